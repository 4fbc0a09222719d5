#nullable enable

using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public readonly unsafe partial struct Npc
    {
        /// <summary>Every output of the body, as of the last step.</summary>
        public NpcExpression Expression
        {
            get
            {
                NpcExpression result;
                return world.Check(dmn_npc_expression(world, Handle, &result), in result);
            }
        }

        /// <summary>
        /// What to multiply the NPC's speed by: exactly 1 at rest, and 0.5 to 1.8 in the game preset.
        /// </summary>
        public float SpeedMultiplier
        {
            get
            {
                float result;
                return world.Check(dmn_npc_movement(world, Handle, &result), in result);
            }
        }

        /// <summary>A face with no rig, for one of a crowd. It blinks, but does not ease.</summary>
        public PlainFace PlainFace
        {
            get
            {
                PlainFace result;
                return world.Check(dmn_npc_plain_face(world, Handle, &result), in result);
            }
        }

        /// <summary>Where the NPC's head points.</summary>
        public Gaze Gaze
        {
            get
            {
                Gaze result;
                return world.Check(dmn_npc_gaze(world, Handle, &result), in result);
            }
        }

        /// <summary>The gaze as a unit vector in the game's axes, for a look-at target.</summary>
        public Vec3 LookDirection
        {
            get
            {
                Vec3 result;
                return world.Check(dmn_npc_look_direction(world, Handle, &result), in result);
            }
        }

        /// <summary>
        /// How far each joint turns toward the gaze: the archetype's joint weights times the gaze's weight.
        /// </summary>
        public JointWeights JointWeights
        {
            get
            {
                JointWeights result;
                return world.Check(dmn_npc_joint_weights(world, Handle, &result), in result);
            }
        }

        /// <summary>The parameters of the posture's blend tree.</summary>
        public Posture Posture
        {
            get
            {
                Posture result;
                return world.Check(dmn_npc_posture(world, Handle, &result), in result);
            }
        }

        /// <summary>The weight of each of the four poses.</summary>
        public PoseWeights PoseWeights
        {
            get
            {
                PoseWeights result;
                return world.Check(dmn_npc_pose_weights(world, Handle, &result), in result);
            }
        }

        /// <summary>The angle by which to roll the lower spine about the forward axis.</summary>
        public float TrembleDegrees
        {
            get
            {
                float result;
                return world.Check(dmn_npc_tremble(world, Handle, &result), in result);
            }
        }

        /// <summary>
        /// Sets the NPC's position and directions. An NPC with no body has no gaze, and is in no area.
        /// </summary>
        public void SetBody(Body body) => world.Check(dmn_npc_set_body(world, Handle, &body));

        /// <summary>Removes the NPC's body, as when it leaves the scene. Its feelings go on.</summary>
        public void ClearBody() => world.Check(dmn_npc_clear_body(world, Handle));

        /// <summary>Scales the NPC's body outputs. The scale lies in 0..1, and starts at 1.</summary>
        public void SetExpressionScale(float scale) =>
            world.Check(dmn_npc_set_expression_scale(world, Handle, scale));

        /// <summary>While frozen, the NPC's body outputs hold still, as for a cutscene. Its feelings go on.</summary>
        public void SetExpressionFrozen(bool frozen) =>
            world.Check(dmn_npc_set_expression_frozen(world, Handle, frozen ? 1u : 0u));
    }
}
