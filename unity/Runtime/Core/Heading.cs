#nullable enable

using System.Numerics;

namespace Demeanor
{
    /// <summary>Tells which way something is going from where it has been.</summary>
    internal struct Heading
    {
        // Slower than this is the sway of standing still.
        private const float LeastMetersPerSecond = 0.05f;
        // A body that physics moves stands still in the frames between two physics steps.
        private const float HoldSeconds = 0.1f;

        private Vector3? last;
        private Vector3 direction;
        private float stillSeconds;

        public Vector3 Follow(Vector3 position, float seconds, float unitsPerMeter)
        {
            Vector3 moved = position - (last ?? position);
            last = position;
            if (seconds > 0 && moved.Length() > LeastMetersPerSecond * unitsPerMeter * seconds)
            {
                (direction, stillSeconds) = (moved, 0);
            }
            else if ((stillSeconds += seconds) > HoldSeconds)
            {
                direction = default;
            }
            return direction;
        }
    }
}
