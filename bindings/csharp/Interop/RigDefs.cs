#nullable enable

namespace Demeanor.Interop
{
    /// <summary>The C form of <see cref="RestBone"/>.</summary>
    public unsafe struct BoneDef
    {
        /// <summary>The name as NUL-terminated UTF-8, or null.</summary>
        public byte* Name;
        /// <summary>See <see cref="RestBone.Parent"/>.</summary>
        public int Parent;
        /// <summary>See <see cref="RestBone.Rest"/>.</summary>
        public BoneTransform Rest;
    }

    /// <summary>The C form of <see cref="ShapeChoice"/>.</summary>
    public unsafe struct ShapeMapping
    {
        /// <summary>A name as NUL-terminated UTF-8.</summary>
        public byte* Shape, ActsAs;
        /// <summary>See <see cref="ShapeChoice.Gain"/>.</summary>
        public float Gain;
    }

    /// <summary>The C form of <see cref="VrmShape"/>.</summary>
    public unsafe struct VrmBind
    {
        /// <summary>The name as NUL-terminated UTF-8.</summary>
        public byte* Expression;
        /// <summary>See <see cref="VrmShape.Shape"/>.</summary>
        public uint Shape;
        /// <summary>See <see cref="VrmShape.Weight"/>.</summary>
        public float Weight;
        /// <summary>See <see cref="VrmShape.IsBinary"/>.</summary>
        public uint IsBinary;
        /// <summary>See <see cref="VrmShape.OverrideBlink"/>.</summary>
        public VrmOverride OverrideBlink, OverrideLookAt, OverrideMouth;
    }

    /// <summary>The C form of the blend shapes in <see cref="SkeletonOptions"/>.</summary>
    public unsafe struct ShapesDef
    {
        /// <summary>See <see cref="SkeletonOptions.Shapes"/>.</summary>
        public byte** Names;
        /// <summary>See <see cref="SkeletonOptions.ShapeChoices"/>.</summary>
        public ShapeMapping* Mappings;
        /// <summary>See <see cref="SkeletonOptions.VrmShapes"/>.</summary>
        public VrmBind* VrmBinds;
        /// <summary>See <see cref="SkeletonOptions.Gltf"/>.</summary>
        public byte* Gltf;
        /// <summary>The length of <see cref="Gltf"/>.</summary>
        public ulong GltfSize;
        /// <summary>The length of an array above.</summary>
        public uint NameCount, MappingCount, VrmBindCount;
    }

    /// <summary>The C form of <see cref="SkeletonOptions"/>.</summary>
    public unsafe struct SkeletonDef
    {
        /// <summary>See <see cref="SkeletonOptions.Bones"/>.</summary>
        public BoneDef* Bones;
        /// <summary>See <see cref="SkeletonOptions.Choices"/>.</summary>
        public BoneChoice* Choices;
        /// <summary>The blend shapes, or null.</summary>
        public ShapesDef* Shapes;
        /// <summary>The length of an array above.</summary>
        public uint BoneCount, ChoiceCount;
        /// <summary>See <see cref="SkeletonOptions.Up"/>.</summary>
        public Vec3 Up;
        /// <summary>See <see cref="SkeletonOptions.Forward"/>.</summary>
        public Vec3 Forward;
        /// <summary>See <see cref="SkeletonOptions.Crown"/>.</summary>
        public float Crown;
    }

    /// <summary>The C form of the arguments of <see cref="NpcRig.Pose"/>.</summary>
    public unsafe struct RigFrame
    {
        /// <summary>The NPC whose feelings the rig acts.</summary>
        public NpcHandle Npc;
        /// <summary>The clip's pose, which becomes the acted pose.</summary>
        public BoneTransform* Bones;
        /// <summary>The weights of the blend shapes, to which the face is added.</summary>
        public float* Weights;
        /// <summary>The length of <see cref="Bones"/>, which must be that of the skeleton.</summary>
        public uint BoneCount;
        /// <summary>The skeleton's number of shapes, or 0 to leave the shapes out.</summary>
        public uint WeightCount;
        /// <summary>The time since the rig's last frame.</summary>
        public float Seconds;
        /// <summary>The skeleton's place in the world.</summary>
        public BoneTransform Model;
    }
}
