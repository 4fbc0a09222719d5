#nullable enable

using System;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    /// <summary>
    /// Refers to the acting of one character that is seen. It belongs to no NPC, is not saved, and lasts until
    /// <see cref="Destroy"/> or the end of its world.
    /// </summary>
    public readonly unsafe partial struct NpcRig
    {
        private readonly WorldHandle world;

        internal NpcRig(WorldHandle world, RigHandle handle) => (this.world, Handle) = (world, handle);

        /// <summary>The rig's handle, for batches.</summary>
        public RigHandle Handle { get; }

        /// <summary>Where the last frame left the head and the eyes, and whether the body should turn.</summary>
        public NpcSight Sight
        {
            get
            {
                NpcSight result;
                return world.Check(dmn_rig_sight(world, Handle, &result), in result);
            }
        }

        /// <summary>The last frame's gaze, for aim constraints. Its limits follow the posed torso.</summary>
        public RigAim Aim
        {
            get
            {
                RigAim result;
                return world.Check(dmn_rig_aim(world, Handle, &result), in result);
            }
        }

        /// <summary>The last frame's face, for a game that draws faces itself.</summary>
        public NpcFace Face
        {
            get
            {
                NpcFace result;
                return world.Check(dmn_rig_face(world, Handle, &result), in result);
            }
        }

        /// <summary>The last frame's breath, for sound.</summary>
        public NpcBreath Breath
        {
            get
            {
                NpcBreath result;
                return world.Check(dmn_rig_breath(world, Handle, &result), in result);
            }
        }

        /// <summary>Destroys the rig.</summary>
        public void Destroy() => world.Check(dmn_rig_destroy(world, Handle));

        /// <summary>
        /// Lays an NPC's feelings over one frame of a clip. Call it after the step and the animation. Several
        /// threads can pose rigs at once.
        /// </summary>
        /// <param name="npc">The NPC whose feelings the rig acts.</param>
        /// <param name="seconds">The time since the rig's last frame.</param>
        /// <param name="model">The skeleton's place in the world.</param>
        /// <param name="bones">
        /// The clip's pose, with each bone in its parent's space. It becomes the acted pose, so fill it anew in each
        /// frame.
        /// </param>
        /// <param name="weights">
        /// The weights of the skeleton's blend shapes, or none. The face is added to them, in place of the last
        /// frame's if they still have that.
        /// </param>
        public void Pose(
            Npc npc, float seconds, in BoneTransform model, Span<BoneTransform> bones, Span<float> weights = default)
        {
            var input = new RigInput(npc.Handle, seconds, model, bones.Length, weights.Length);
            fixed (BoneTransform* firstBone = bones)
            fixed (float* firstWeight = weights)
            {
                RigFrame frame = input.ToFrame(firstBone, firstWeight);
                world.Check(dmn_rig_pose(world, Handle, &frame));
            }
        }

        /// <summary>Takes the last frame's face out of the weights, for a character that stops acting.</summary>
        public void RemoveFace(Span<float> weights)
        {
            fixed (float* first = weights)
            {
                world.Check(dmn_rig_remove_face(world, Handle, first, (uint)weights.Length));
            }
        }

        /// <summary>
        /// For a rig of <see cref="RigKind.Gaze"/>: whether posing it now would change no bone, so that the game
        /// may leave this frame out.
        /// </summary>
        public bool MaySkip(Npc npc)
        {
            uint result;
            return world.Check(dmn_rig_may_skip(world, Handle, npc.Handle, &result), in result) != 0;
        }

        /// <summary>Eases a channel's weight to a value in 0..1 over 0..1000 seconds.</summary>
        public void SetWeight(RigChannel channel, float weight, float seconds = 0) =>
            world.Check(dmn_rig_set_weight(world, Handle, channel, weight, seconds));

        /// <summary>The weight that was last set for a channel.</summary>
        public float GetWeight(RigChannel channel)
        {
            float result;
            return world.Check(dmn_rig_weight(world, Handle, channel, &result), in result);
        }

        /// <summary>Says which hands hold something. Such an arm moves little, and keeps its grip.</summary>
        public void SetHolding(bool left, bool right) =>
            world.Check(dmn_rig_set_holding(world, Handle, left ? 1u : 0u, right ? 1u : 0u));

        /// <summary>
        /// Leans the spine with the posture's blend tree by up to this much, in -90..90. It is for a rig of
        /// <see cref="RigKind.Gaze"/> whose game has no poses.
        /// </summary>
        public void SetLean(float degrees) => world.Check(dmn_rig_set_lean(world, Handle, degrees));

        /// <summary>Says whether the character speaks. While it does, its mouth gives way to lip sync.</summary>
        public void SetSpeaking(bool speaking) => world.Check(dmn_rig_set_speaking(world, Handle, speaking ? 1u : 0u));

        /// <summary>Says how hard the body works, in 0..1, which quickens and deepens its breath.</summary>
        public void SetExertion(float exertion) => world.Check(dmn_rig_set_exertion(world, Handle, exertion));

        /// <summary>Makes the body start, as at a blow. The strength lies in 0..1.</summary>
        public void Flinch(float strength = 1) => world.Check(dmn_rig_flinch(world, Handle, strength));
    }
}
