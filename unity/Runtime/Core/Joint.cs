#nullable enable

using System;
using System.Numerics;

namespace Demeanor
{
    /// <summary>
    /// The maths of one joint, which holds however its bone's axes lie. A body's frame has x to the right, y up
    /// and z forward.
    /// </summary>
    internal readonly struct Joint
    {
        private const float Radians = MathF.PI / 180;
        private const float MostSwingRadians = 25 * Radians;

        private readonly Quaternion restLocal;
        private readonly Vector3 right;

        /// <summary>Takes the joint's rotation at rest, both in the body's frame and in its parent's.</summary>
        public Joint(Quaternion restInBody, Quaternion restLocal)
        {
            this.restLocal = restLocal;
            Quaternion toBone = Quaternion.Conjugate(restInBody);
            right = Vector3.Transform(Vector3.UnitX, toBone);
            Forward = Vector3.Transform(Vector3.UnitZ, toBone);
        }

        /// <summary>The direction in the bone's own axes that, at rest, is the body's forward.</summary>
        public Vector3 Forward { get; }

        /// <summary>
        /// The upright frame of a body that faces this way, which is the frame of a gaze's angles.
        /// </summary>
        public static Quaternion Frame(Vector3 forward) => Turn(MathF.Atan2(forward.X, forward.Z), 0);

        /// <summary>
        /// The frame of a body at rest, from its root's rotation and its forward in the root's axes. Its up is the
        /// root's axis nearest to upright, so the root may stand on a slope or be a model with z up.
        /// </summary>
        public static Quaternion RestFrame(Quaternion root, Vector3 forward)
        {
            forward = forward == Vector3.Zero ? Vector3.UnitZ : Vector3.Normalize(forward);
            Vector3 upright = Vector3.Transform(Vector3.UnitY, Quaternion.Conjugate(root));
            Vector3 up = default;
            float best = -1;
            foreach (Vector3 axis in new[] { Vector3.UnitY, Vector3.UnitZ, Vector3.UnitX })
            {
                float lean = Vector3.Dot(axis, upright);
                // The margin gives a tie to y, as for a body that lies on its back.
                if (MathF.Abs(Vector3.Dot(axis, forward)) < 0.8f && MathF.Abs(lean) > best + 0.1f)
                {
                    (up, best) = (lean < -0.1f ? -axis : axis, MathF.Abs(lean));
                }
            }
            // CreateWorld makes a matrix that faces its own -z.
            return root * Quaternion.CreateFromRotationMatrix(Matrix4x4.CreateWorld(default, -forward, up));
        }

        public static Vector3 Direction(Quaternion frame, Gaze gaze) =>
            Vector3.Transform(Vector3.UnitZ, frame * Turn(gaze.YawDegrees * Radians, gaze.PitchDegrees * Radians));

        /// <summary>
        /// The joint's rotation in the world, blended toward full aim. Yaw and pitch blend apart, which adds no
        /// roll and keeps the animation's.
        /// </summary>
        public Quaternion Aim(Quaternion rotation, Quaternion frame, Gaze gaze, float weight)
        {
            Quaternion inBody = Quaternion.Conjugate(frame) * rotation;
            Vector3 facing = Vector3.Transform(Forward, inBody);
            float yaw = MathF.Atan2(facing.X, facing.Z);
            float pitch = MathF.Atan2(facing.Y, MathF.Sqrt((facing.X * facing.X) + (facing.Z * facing.Z)));
            Quaternion aimed = Turn(
                yaw + (((gaze.YawDegrees * Radians) - yaw) * weight),
                pitch + (((gaze.PitchDegrees * Radians) - pitch) * weight));
            return Quaternion.Normalize(frame * aimed * Quaternion.Conjugate(Turn(yaw, pitch)) * inBody);
        }

        /// <summary>
        /// What to apply after the joint's animated local rotation: its swing from side to side again, times a
        /// weight (Patrício, section 6.3.1), and the tremble's roll (section 6.4).
        /// </summary>
        public Quaternion Sway(Quaternion local, float swing, float trembleDegrees)
        {
            Quaternion fromRest = Quaternion.Conjugate(restLocal) * local;
            var axis = new Vector3(fromRest.X, fromRest.Y, fromRest.Z) * (fromRest.W < 0 ? -1 : 1);
            // Bending forward or back does not count as swing.
            axis -= right * Vector3.Dot(axis, right);
            Quaternion tremble = Quaternion.CreateFromAxisAngle(Forward, trembleDegrees * Radians);
            float length = axis.Length();
            if (length < 1e-6f)
            {
                return tremble;
            }
            float extra = MathF.Min(2 * MathF.Atan2(length, MathF.Abs(fromRest.W)) * swing, MostSwingRadians);
            return Quaternion.CreateFromAxisAngle(axis / length, extra) * tremble;
        }

        private static Quaternion Turn(float yaw, float pitch) =>
            Quaternion.CreateFromAxisAngle(Vector3.UnitY, yaw) * Quaternion.CreateFromAxisAngle(Vector3.UnitX, -pitch);
    }
}
