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

        /// <summary>The names of every mesh's blend shapes, mesh after mesh: at most 4096. A name may repeat.</summary>
        public IReadOnlyList<string> Shapes { get; set; } = Array.Empty<string>();

        /// <summary>The meaning or the gain of shapes, where the game knows better than their names.</summary>
        public IReadOnlyList<ShapeChoice> ShapeChoices { get; set; } = Array.Empty<ShapeChoice>();

        /// <summary>A VRM's expressions. They are not needed if <see cref="Gltf"/> is given.</summary>
        public IReadOnlyList<VrmShape> VrmShapes { get; set; } = Array.Empty<VrmShape>();

        /// <summary>The model's .vrm, .glb or .gltf file, or only its JSON, for a VRM's expressions.</summary>
        public ReadOnlyMemory<byte> Gltf { get; set; }
    }
}
