#nullable enable

using System;

namespace Demeanor
{
    /// <summary>
    /// A rig that does not act, for the drivers that show only gaze, swing and tremble. It follows its character from
    /// world to world, and keeps the world's time.
    /// </summary>
    internal sealed class GazeRig : IDisposable
    {
        private readonly SkeletonOptions options;
        private readonly float gazeWeight;
        private NpcBinding? binding;
        private BoundRig? bound;
        private double time;
        private float seconds;

        public GazeRig(SkeletonOptions options, float gazeWeight = 1) =>
            (this.options, this.gazeWeight) = (options, gazeWeight);

        public NpcSkeleton Skeleton => bound!.Skeleton;

        public RigAim Aim => bound!.Rig.Aim;

        /// <summary>Begins a frame. Returns false if there is nothing to show, and so no need to pose.</summary>
        public bool BeginFrame(DemeanorCharacter character)
        {
            if (binding != character.PresentBinding)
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
            return binding.Npc.Exists && !bound.Rig.MaySkip(binding.Npc);
        }

        /// <summary>Poses the frame that was begun. Returns false if the library refuses it.</summary>
        public bool Pose(in BoneTransform model, Span<BoneTransform> pose)
        {
            Span<RigHandle> rigs = stackalloc[] { bound!.Rig.Handle };
            Span<RigInput> inputs = stackalloc[] { new RigInput(binding!.Npc.Handle, seconds, model, pose.Length) };
            Span<Status> statuses = stackalloc Status[1];
            binding.Driver.World.PoseRigs(rigs, inputs, pose, statuses);
            return bound.Accepts(statuses[0]);
        }

        /// <summary>Frees the library's rig. The next frame makes a new one.</summary>
        public void Dispose() => Bind(null);

        private void Bind(NpcBinding? next)
        {
            bound?.Dispose();
            (binding, bound) = (next, null);
            if (next != null)
            {
                bound = BoundRig.Create(next, world => world.CreateSkeleton(options), RigKind.Gaze);
                bound?.Rig.SetWeight(RigChannel.Gaze, gazeWeight);
                time = next.Driver.World.Time;
            }
        }
    }
}
