#nullable enable

using System.Numerics;

namespace Demeanor
{
    /// <summary>Works out an object's direction of movement from its position in each frame.</summary>
    internal struct MovementTracker
    {
        // Slower movement is taken for the swaying of an idle animation.
        private const float LeastMetersPerSecond = 0.05f;
        // How long a direction is kept, since a physics body stands still in the frames between two physics steps.
        private const float HoldSeconds = 0.1f;

        private Vector3? last;
        private Vector3 direction;
        private float stillSeconds;

        public Vector3 Update(Vector3 position, float seconds, float unitsPerMeter)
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
