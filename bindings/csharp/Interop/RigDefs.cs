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

    /// <summary>The C form of <see cref="SkeletonOptions"/>.</summary>
    public unsafe struct SkeletonDef
    {
        /// <summary>See <see cref="SkeletonOptions.Bones"/>.</summary>
        public BoneDef* Bones;
        /// <summary>See <see cref="SkeletonOptions.Choices"/>.</summary>
        public BoneChoice* Choices;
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
        /// <summary>The length of <see cref="Bones"/>, which must be that of the skeleton.</summary>
        public uint BoneCount;
        /// <summary>The time since the rig's last frame.</summary>
        public float Seconds;
        /// <summary>The skeleton's place in the world.</summary>
        public BoneTransform Model;
    }
}
