#nullable enable

using System;
using System.Numerics;

namespace Demeanor
{
    /// <summary>A rotation, as a quaternion of any length. The default is no turn.</summary>
    public partial struct Quat
    {
        /// <summary>A component.</summary>
        public float X, Y, Z, W;

        /// <summary>Sets every field.</summary>
        public Quat(float x, float y, float z, float w) => (X, Y, Z, W) = (x, y, z, w);

        /// <summary>Copies the components.</summary>
        public static implicit operator Quat(Quaternion turn) => new Quat(turn.X, turn.Y, turn.Z, turn.W);

        /// <summary>Copies the components.</summary>
        public static implicit operator Quaternion(Quat turn) => new Quaternion(turn.X, turn.Y, turn.Z, turn.W);

        /// <inheritdoc/>
        public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }

    /// <summary>A scale, then a rotation, then a move. The default changes nothing.</summary>
    public struct BoneTransform
    {
        /// <summary>The position in the parent's space.</summary>
        public Vec3 Position;
        /// <summary>The rotation in the parent's space.</summary>
        public Quat Rotation;
        /// <summary>The scale along each axis. Three zeros mean three ones.</summary>
        public Vec3 Scale;

        /// <summary>Sets every field.</summary>
        public BoneTransform(Vec3 position, Quat rotation = default, Vec3 scale = default) =>
            (Position, Rotation, Scale) = (position, rotation, scale);
    }

    /// <summary>One bone of a skeleton, at rest.</summary>
    public struct RestBone
    {
        /// <summary>The bone's name, which is only a hint.</summary>
        public string? Name;
        /// <summary>The parent's index, or -1 for a root.</summary>
        public int Parent;
        /// <summary>The bone in its parent's space, in the pose that the skin was bound in.</summary>
        public BoneTransform Rest;

        /// <summary>Sets every field.</summary>
        public RestBone(string? name, int parent, BoneTransform rest) => (Name, Parent, Rest) = (name, parent, rest);
    }

    /// <summary>The game's own choice of a bone, in place of the one that would be found.</summary>
    public struct BoneChoice
    {
        /// <summary>The part of the body.</summary>
        public BoneRole Role;
        /// <summary>The bone's index, or -1 to leave the role empty.</summary>
        public int Bone;

        /// <summary>Sets every field.</summary>
        public BoneChoice(BoneRole role, int bone) => (Role, Bone) = (role, bone);
    }
}
