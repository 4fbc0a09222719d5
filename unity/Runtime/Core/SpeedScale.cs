#nullable enable

namespace Demeanor
{
    /// <summary>
    /// Multiplies a speed that the game may also set. A value that the game sets becomes the speed to multiply.
    /// </summary>
    internal struct SpeedScale
    {
        private float calm;
        private float? written;

        public float Apply(float present, float multiplier)
        {
            calm = present == written ? calm : present;
            written = calm * multiplier;
            return written.Value;
        }

        public float Release(float present)
        {
            float restored = Apply(present, 1);
            written = null;
            return restored;
        }
    }
}
