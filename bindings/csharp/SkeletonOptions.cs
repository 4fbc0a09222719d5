#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>
    /// How to make a skeleton. Vectors and lengths are in the skeleton's space, which is that of its roots' parent.
    /// </summary>
    public sealed class SkeletonOptions
    {
        /// <summary>At most 4096 bones, in any order.</summary>
        public IReadOnlyList<RestBone> Bones { get; set; } = Array.Empty<RestBone>();

        /// <summary>An engine's humanoid map, or corrections to what is found.</summary>
        public IReadOnlyList<BoneChoice> Choices { get; set; } = Array.Empty<BoneChoice>();

        /// <summary>The body's up. Zero means the world's, and a whole body that stands another way wins.</summary>
        public Vec3 Up { get; set; }

        /// <summary>The way that the body faces. Zero means that it is found from the bones.</summary>
        public Vec3 Forward { get; set; }

        /// <summary>How high the top of the head's skin is along up. 0 means a guess.</summary>
        public float Crown { get; set; }
    }
}
