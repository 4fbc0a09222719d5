#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Demeanor
{
    /// <summary>How near a chemistry is to each point of the cube.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Classification
    {
        /// <summary>The index of the best score. Below 8 it is a <see cref="CubeCorner"/>.</summary>
        public readonly int Point;
        /// <summary>The strongest feeling at the best-scoring point.</summary>
        public readonly FeelingLabel Label;
        /// <summary>The number of scores: 8 or 21.</summary>
        public readonly int Count;
        private fixed float scores[21];

        /// <summary>A point's score. The scores are percentages that add up to 100.</summary>
        public float this[int point] =>
            (uint)point < Count ? scores[point] : throw new ArgumentOutOfRangeException(nameof(point));
    }
}
