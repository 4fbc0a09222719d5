#nullable enable

using System;
using Plain = System.Numerics;

namespace UnityEngine
{
    public struct Mathf
    {
        public static float Abs(float f) => MathF.Abs(f);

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

        internal Plain.Vector3 Value => new Plain.Vector3(x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => Of(a.Value + b.Value);
        public static Vector3 operator -(Vector3 a, Vector3 b) => Of(a.Value - b.Value);
        public static Vector3 operator *(Vector3 a, float d) => Of(a.Value * d);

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

        private Plain.Quaternion Value => new Plain.Quaternion(x, y, z, w);

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs) => Of(lhs.Value * rhs.Value);

        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            Vector3.Of(Plain.Vector3.Transform(point.Value, rotation.Value));

        public static Quaternion Inverse(Quaternion rotation) => Of(Plain.Quaternion.Conjugate(rotation.Value));

        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            Of(Plain.Quaternion.CreateFromAxisAngle(Plain.Vector3.Normalize(axis.Value), angle / Degrees));

        public static Quaternion Euler(float x, float y, float z) =>
            AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

        public static float Angle(Quaternion a, Quaternion b)
        {
            Quaternion between = Inverse(a) * b;
            return 2 * Degrees * MathF.Atan2(
                new Vector3(between.x, between.y, between.z).magnitude, MathF.Abs(between.w));
        }

        private static Quaternion Of(Plain.Quaternion q) => new Quaternion(q.X, q.Y, q.Z, q.W);
    }
}
