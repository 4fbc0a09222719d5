#nullable enable

using System;

namespace Demeanor
{
    /// <summary>A rig that follows its character from world to world, and keeps the world's time.</summary>
    internal sealed class CharacterRig : IDisposable
    {
        private readonly Func<World, NpcSkeleton> describe;
        private readonly RigKind kind;
        private readonly Action<NpcRig>? prepare;
        private NpcBinding? binding;
        private BoundRig? bound;
        private double time;
        private float seconds;

        /// <summary>Each time that the library's rig is made anew, it is given to <c>prepare</c>.</summary>
        public CharacterRig(Func<World, NpcSkeleton> describe, RigKind kind, Action<NpcRig>? prepare = null) =>
            (this.describe, this.kind, this.prepare) = (describe, kind, prepare);

        /// <summary>Whether the library has the rig now.</summary>
        public bool Exists => bound != null && !bound.Binding.Driver.World.IsDisposed;

        public NpcSkeleton Skeleton => bound!.Skeleton;

        public NpcRig Native => bound!.Rig;

        /// <summary>A rig that does not act, for the drivers that show only gaze, swing and tremble.</summary>
        public static CharacterRig ForGaze(SkeletonOptions options, float gazeWeight = 1) => new CharacterRig(
            world => world.CreateSkeleton(options), RigKind.Gaze, rig => rig.SetWeight(RigChannel.Gaze, gazeWeight));

        /// <summary>Whether it is in the character's present world, so that the next frame keeps it.</summary>
        public bool Serves(DemeanorCharacter character) => binding == character.PresentBinding;

        /// <summary>Begins a frame. Returns false if there is nothing to show, and so no need to pose.</summary>
        public bool BeginFrame(DemeanorCharacter character)
        {
            if (!Serves(character))
            {
                Bind(character.PresentBinding);
            }
            if (binding == null || bound == null)
            {
                return false;
            }
            binding.Driver.RebindAfterLoad();
            // A load can set the clock back.
            double now = binding.Driver.World.Time;
            (seconds, time) = ((float)Math.Max(now - time, 0), now);
            return binding.Npc.Exists && (kind == RigKind.Acting || !bound.Rig.MaySkip(binding.Npc));
        }

        /// <summary>Poses the frame that was begun. Returns false if the library refuses it.</summary>
        public bool Pose(in BoneTransform model, Span<BoneTransform> pose, Span<float> weights = default)
        {
            Span<RigHandle> rigs = stackalloc[] { bound!.Rig.Handle };
            Span<RigInput> inputs =
                stackalloc[] { new RigInput(binding!.Npc.Handle, seconds, model, pose.Length, weights.Length) };
            Span<Status> statuses = stackalloc Status[1];
            binding.Driver.World.PoseRigs(rigs, inputs, pose, weights, statuses);
            return bound.Accepts(statuses[0]);
        }

        /// <summary>Frees the library's rig. The next frame makes a new one.</summary>
        public void Dispose() => Bind(null);

        private void Bind(NpcBinding? next)
        {
            bound?.Dispose();
            (binding, bound) = (next, next != null ? BoundRig.Create(next, describe, kind) : null);
            if (bound != null)
            {
                prepare?.Invoke(bound.Rig);
                time = bound.Binding.Driver.World.Time;
            }
        }
    }
}
