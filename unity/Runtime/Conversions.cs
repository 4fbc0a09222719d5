#nullable enable

using UnityEngine;
using Numerics = System.Numerics;

namespace Demeanor
{
    public partial struct Vec3
    {
        /// <summary>Copies the coordinates.</summary>
        public static implicit operator Vec3(Vector3 vector) => new Vec3(vector.x, vector.y, vector.z);

        /// <summary>Copies the coordinates.</summary>
        public static implicit operator Vector3(Vec3 vector) => new Vector3(vector.X, vector.Y, vector.Z);
    }

    public partial struct Quat
    {
        /// <summary>Copies the components.</summary>
        public static implicit operator Quat(Quaternion turn) => new Quat(turn.x, turn.y, turn.z, turn.w);

        /// <summary>Copies the components.</summary>
        public static implicit operator Quaternion(Quat turn) => new Quaternion(turn.X, turn.Y, turn.Z, turn.W);
    }

    /// <summary>Converts between Unity's types, the binding's and those of System.Numerics.</summary>
    internal static class Conversions
    {
        public static Numerics.Vector3 Plain(this Vector3 v) => new Numerics.Vector3(v.x, v.y, v.z);

        /// <summary>The same transformation for row vectors, so that a product is read from left to right.</summary>
        public static Numerics.Matrix4x4 Plain(this Matrix4x4 m) => new Numerics.Matrix4x4(
            m.m00, m.m10, m.m20, m.m30, m.m01, m.m11, m.m21, m.m31,
            m.m02, m.m12, m.m22, m.m32, m.m03, m.m13, m.m23, m.m33);

        public static Numerics.Matrix4x4 Matrix(this BoneTransform bone) =>
            Numerics.Matrix4x4.CreateScale(bone.Scale) * Numerics.Matrix4x4.CreateFromQuaternion(bone.Rotation) *
            Numerics.Matrix4x4.CreateTranslation(bone.Position);

        public static BoneTransform Local(this Transform bone) =>
            new BoneTransform(bone.localPosition, bone.localRotation, bone.localScale);

        // Unity's own comparisons allow for a small difference, and these two allow for none.
        public static bool IsExactly(this Vec3 a, Vec3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;

        public static bool IsExactly(this Quat a, Quat b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z && a.W == b.W;
    }
}
