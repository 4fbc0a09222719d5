#nullable enable

using System;

namespace Demeanor
{
    /// <summary>Owns a skeleton and a rig in the world of one host's NPC.</summary>
    internal sealed class BoundRig : IDisposable
    {
        private bool hasLoggedRefusal;

        private BoundRig(NpcBinding binding, NpcSkeleton skeleton, NpcRig rig) =>
            (Binding, Skeleton, Rig) = (binding, skeleton, rig);

        public NpcBinding Binding { get; }

        public NpcSkeleton Skeleton { get; }

        public NpcRig Rig { get; }

        /// <summary>Makes a rig. If the library refuses the skeleton, this logs why and returns null.</summary>
        public static BoundRig? Create(NpcBinding binding, Func<World, NpcSkeleton> describe, RigKind kind)
        {
            try
            {
                NpcSkeleton skeleton = describe(binding.Driver.World);
                return new BoundRig(binding, skeleton, skeleton.CreateRig(kind));
            }
            catch (DemeanorException refusal)
            {
                binding.Host.LogError($"its skeleton was refused: {refusal.Message}");
                return null;
            }
        }

        /// <summary>Whether a frame was posed. Logs the first refusal, unless the step logs it too.</summary>
        public bool Accepts(Status status)
        {
            if (status is not (Status.Ok or Status.InvalidNpc) && !hasLoggedRefusal)
            {
                hasLoggedRefusal = true;
                Binding.Host.LogError($"its pose was refused: {Names.Describe(status)}");
            }
            return status == Status.Ok;
        }

        public void Dispose()
        {
            if (!Binding.Driver.World.IsDisposed)
            {
                Rig.Destroy();
                Skeleton.Destroy();
            }
        }
    }
}
