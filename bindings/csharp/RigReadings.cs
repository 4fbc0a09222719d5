#nullable enable

namespace Demeanor
{
    /// <summary>Where a rig's last frame left its head, in the world. It is zero before the first frame.</summary>
    public readonly struct NpcSight
    {
        /// <summary>The point between the eyes. Give it to <see cref="Npc.SetBody"/>, and others look there.</summary>
        public readonly Vec3 Eyes;
        /// <summary>The unit vector along which the body faces.</summary>
        public readonly Vec3 Forward;
        /// <summary>The unit vector along which the head points.</summary>
        public readonly Vec3 Look;
        /// <summary>How much the head follows a target, in 0..1.</summary>
        public readonly float GazeWeight;
        /// <summary>
        /// How far the game should turn the body to its right, to face a target that the head cannot. Otherwise 0.
        /// </summary>
        public readonly float TurnDegrees;
    }

    /// <summary>A rig's gaze, for a game that turns the joints with aim constraints.</summary>
    public readonly struct RigAim
    {
        /// <summary>The unit vector in the world along which a joint points at a weight of 1.</summary>
        public readonly Vec3 Direction;
        /// <summary>The weight of each joint's constraint.</summary>
        public readonly JointWeights JointWeights;
    }
}
