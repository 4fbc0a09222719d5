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

    /// <summary>Converts between Unity's vectors and rotations and those of System.Numerics, which Core uses.</summary>
    internal static class Conversions
    {
        public static Numerics.Vector3 Plain(this Vector3 v) => new Numerics.Vector3(v.x, v.y, v.z);

        public static Vector3 ForEngine(this Numerics.Vector3 v) => new Vector3(v.X, v.Y, v.Z);

        public static Numerics.Quaternion Plain(this Quaternion q) => new Numerics.Quaternion(q.x, q.y, q.z, q.w);

        public static Quaternion ForEngine(this Numerics.Quaternion q) => new Quaternion(q.X, q.Y, q.Z, q.W);
    }
}
