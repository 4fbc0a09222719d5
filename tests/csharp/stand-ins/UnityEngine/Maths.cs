#nullable enable

using System;
using Plain = System.Numerics;

namespace UnityEngine
{
    public struct Mathf
    {
        public static float Abs(float f) => MathF.Abs(f);

        public static float Clamp01(float value) => value < 0 ? 0 : value > 1 ? 1 : value;

        public static float Cos(float f) => MathF.Cos(f);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public static Vector3 back => new Vector3(0, 0, -1);
        public float magnitude => Value.Length();
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : zero;

        internal Plain.Vector3 Value => new Plain.Vector3(x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => Of(a.Value + b.Value);
        public static Vector3 operator -(Vector3 a, Vector3 b) => Of(a.Value - b.Value);
        public static Vector3 operator *(Vector3 a, float d) => Of(a.Value * d);

        public static float Dot(Vector3 lhs, Vector3 rhs) => Plain.Vector3.Dot(lhs.Value, rhs.Value);

        public static float Angle(Vector3 from, Vector3 to) =>
            MathF.Atan2(Plain.Vector3.Cross(from.Value, to.Value).Length(), Plain.Vector3.Dot(from.Value, to.Value))
                * Quaternion.Degrees;

        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
        {
            float distance = (target - current).magnitude;
            return distance <= maxDistanceDelta
                ? target : current + ((target - current) * (maxDistanceDelta / distance));
        }

        internal static Vector3 Of(Plain.Vector3 v) => new Vector3(v.X, v.Y, v.Z);
    }

    public struct Quaternion
    {
        internal const float Degrees = 180 / MathF.PI;

        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        public Vector3 eulerAngles
        {
            get
            {
                Vector3 ahead = this * Vector3.forward;
                float roll = MathF.Atan2((this * Vector3.right).y, (this * Vector3.up).y);
                return new Vector3(-MathF.Asin(ahead.y), MathF.Atan2(ahead.x, ahead.z), roll) * Degrees;
            }
        }

        internal Plain.Quaternion Value => new Plain.Quaternion(x, y, z, w);

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs) => Of(lhs.Value * rhs.Value);

        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            Vector3.Of(Plain.Vector3.Transform(point.Value, rotation.Value));

        public static Quaternion Inverse(Quaternion rotation) => Of(Plain.Quaternion.Conjugate(rotation.Value));

        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            Of(Plain.Quaternion.CreateFromAxisAngle(Plain.Vector3.Normalize(axis.Value), angle / Degrees));

        public static Quaternion Euler(float x, float y, float z) =>
            AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

        // CreateWorld makes a matrix that faces its own -z.
        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards) => Of(
            Plain.Quaternion.CreateFromRotationMatrix(
                Plain.Matrix4x4.CreateWorld(default, -forward.Value, upwards.Value)));

        public static float Angle(Quaternion a, Quaternion b)
        {
            Quaternion between = Inverse(a) * b;
            return 2 * Degrees * MathF.Atan2(
                new Vector3(between.x, between.y, between.z).magnitude, MathF.Abs(between.w));
        }

        private static Quaternion Of(Plain.Quaternion q) => new Quaternion(q.X, q.Y, q.Z, q.W);
    }

    /// <summary>For column vectors. A field's name gives its row, and then its column.</summary>
    public struct Matrix4x4
    {
        public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;

        private Plain.Matrix4x4 Value =>
            new Plain.Matrix4x4(m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33);

        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs) => Of(rhs.Value * lhs.Value);

        internal static Matrix4x4 Of(Plain.Matrix4x4 m)
        {
            Matrix4x4 made;
            (made.m00, made.m10, made.m20, made.m30) = (m.M11, m.M12, m.M13, m.M14);
            (made.m01, made.m11, made.m21, made.m31) = (m.M21, m.M22, m.M23, m.M24);
            (made.m02, made.m12, made.m22, made.m32) = (m.M31, m.M32, m.M33, m.M34);
            (made.m03, made.m13, made.m23, made.m33) = (m.M41, m.M42, m.M43, m.M44);
            return made;
        }
    }
}
