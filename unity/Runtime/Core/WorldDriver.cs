#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Demeanor
{
    /// <summary>
    /// Runs a world for an engine: links hosts to NPCs, steps them all each frame, and delivers events.
    /// </summary>
    internal sealed class WorldDriver : IDisposable
    {
        private readonly Dictionary<ulong, NpcBinding> bindings = new Dictionary<ulong, NpcBinding>();
        // The bindings whose queues may hold events from while they were disabled.
        private readonly Queue<NpcBinding> backlog = new Queue<NpcBinding>();
        private readonly Action<NpcEvent>? onHostlessEvent;
        private readonly Action<SocialEvent>? onHostlessSocialEvent;
        private NpcEvent[] events = new NpcEvent[64];
        private SocialEvent[] socialEvents = new SocialEvent[16];
        private ulong epoch;
        private bool isStepping;
        private bool hasSteppedSinceLoad;

        /// <summary>Takes over a world. The callbacks get the events of NPCs that have no host.</summary>
        public WorldDriver(
            World world, Action<NpcEvent>? onHostlessEvent = null, Action<SocialEvent>? onHostlessSocialEvent = null)
        {
            (World, epoch) = (world, world.Epoch);
            (this.onHostlessEvent, this.onHostlessSocialEvent) = (onHostlessEvent, onHostlessSocialEvent);
            world.ReconcilesEveryLoad = true;
        }

        public World World { get; }

        public IdRegistry Ids { get; } = new IdRegistry();

        public TrackedActors Actors { get; } = new TrackedActors();

        public NpcBatch Batch { get; } = new NpcBatch();

        public SightLineTester Sight { get; } = new SightLineTester();

        public bool IsClosed { get; private set; }

        /// <summary>The host or tracked object with this id, if there is one.</summary>
        public object? OwnerOf(ulong id) =>
            bindings.TryGetValue(id, out NpcBinding? binding) ? binding.Host : Actors.OwnerOf(id);

        /// <summary>Takes an id if it is free, or if the object that had it was destroyed.</summary>
        public bool TryTake(ulong id)
        {
            if (Ids.TryTake(id))
            {
                return true;
            }
            if (Actors.IsGone(id))
            {
                Actors.Remove(id, World, Ids);
            }
            if (bindings.TryGetValue(id, out NpcBinding? holder) && holder.Host.IsGone)
            {
                Leave(holder, keepNpc: true);
            }
            return Ids.TryTake(id);
        }

        /// <summary>
        /// Links a host to the NPC with an id that the host has taken. The NPC is made if there is none.
        /// </summary>
        public NpcBinding Join(ulong id, string? archetype, INpcHost host)
        {
            RebindAfterLoad();
            var binding = new NpcBinding(this, id, archetype, host);
            if (Bind(binding))
            {
                binding.Npc.ResendRequest();
                binding.Events.Recheck();
            }
            else
            {
                binding.Events.StartIn(binding.Npc.Mood);
            }
            bindings.Add(id, binding);
            return binding;
        }

        /// <summary>
        /// Enables or disables a host. A disabled host's NPC keeps its state, but has no body, its tree is not
        /// ticked, and its events wait.
        /// </summary>
        public void SetPresent(NpcBinding binding, bool present)
        {
            if (binding.HasLeft || binding.IsPresent == present)
            {
                return;
            }
            RebindAfterLoad();
            if (present)
            {
                Batch.Add(binding);
                backlog.Enqueue(binding);
                return;
            }
            Batch.Remove(binding);
            if (binding.Npc.Exists)
            {
                binding.Npc.ClearBody();
            }
        }

        /// <summary>
        /// Raises a host's last events, before <see cref="Leave"/> and while handlers can still use the NPC.
        /// Returns false if that was already done.
        /// </summary>
        public bool RaiseLastEvents(NpcBinding binding, bool keepNpc)
        {
            RebindAfterLoad();
            bool abortsTree = DestroysNpc(binding, keepNpc) && binding.Npc.TreeRun.State == TreeState.Running;
            return binding.Events.Close(abortsTree);
        }

        /// <summary>Raises every host's last events, before <see cref="Dispose"/>.</summary>
        public void RaiseLastEvents() => BindingsById().ForEach(binding => binding.Events.Close(abortsTree: false));

        /// <summary>Unlinks a host and frees its id. Its NPC is destroyed, unless it is to be kept.</summary>
        public void Leave(NpcBinding binding, bool keepNpc)
        {
            if (binding.HasLeft)
            {
                return;
            }
            RebindAfterLoad();
            SetPresent(binding, false);
            binding.HasLeft = true;
            bindings.Remove(binding.Id);
            Ids.Release(binding.Id);
            if (DestroysNpc(binding, keepNpc))
            {
                binding.Npc.Destroy();
            }
        }

        /// <summary>Finds every host's NPC again, if a save was loaded since the last call.</summary>
        public void RebindAfterLoad()
        {
            if (IsClosed || World.IsDisposed || World.Epoch == epoch)
            {
                return;
            }
            (epoch, hasSteppedSinceLoad) = (World.Epoch, false);
            Actors.NoteLoad();
            // In order of id, so that the NPCs which the save lacks are made alike on every machine.
            foreach (NpcBinding binding in BindingsById())
            {
                binding.Events.NoteLoad();
                binding.WasLoaded = Bind(binding);
                if (binding.IsPresent)
                {
                    Batch.Refresh(binding);
                }
            }
        }

        /// <summary>
        /// Runs one frame: writes bodies, tests lines of sight, steps, ticks trees, reads expressions and delivers
        /// events.
        /// </summary>
        public void Step(float seconds, bool tickTrees)
        {
            if (isStepping)
            {
                throw new InvalidOperationException("A world cannot be stepped from one of its own events.");
            }
            isStepping = true;
            try
            {
                RebindAfterLoad();
                hasSteppedSinceLoad = true;
                Actors.RemoveDestroyed(World, Ids);
                Actors.Write(World);
                Batch.WriteBodies(World, seconds);
                // Before the step, or a long frame would make the lines overdue.
                Sight.Test(World);
                World.Step(seconds);
                if (tickTrees)
                {
                    Batch.TickTrees(World);
                }
                Batch.ReadExpressions(World);
                (ulong polledIn, int socialCount) = (epoch, PollSocial());
                Deliver(Poll());
                DeliverSocial(socialCount, polledIn);
            }
            finally
            {
                isStepping = false;
            }
        }

        public void Dispose()
        {
            IsClosed = true;
            foreach (NpcBinding binding in bindings.Values)
            {
                (binding.HasLeft, binding.Slot) = (true, -1);
            }
            bindings.Clear();
            World.Dispose();
        }

        private List<NpcBinding> BindingsById() => bindings.Values.OrderBy(binding => binding.Id).ToList();

        // An NPC that was loaded since the last step is kept: the old scene must not destroy the next scene's state.
        private bool DestroysNpc(NpcBinding binding, bool keepNpc) =>
            !keepNpc && (hasSteppedSinceLoad || !binding.WasLoaded) && binding.Npc.Exists;

        /// <summary>Finds or creates a binding's NPC. Returns whether the world already had it.</summary>
        private bool Bind(NpcBinding binding)
        {
            bool found = World.TryFindNpc(binding.Id, out Npc npc);
            if (!found)
            {
                npc = Create(binding);
            }
            else if (!binding.IsPresent)
            {
                npc.ClearBody();
            }
            binding.Npc = npc;
            binding.Host.OnBound(npc);
            return found;
        }

        private Npc Create(NpcBinding binding)
        {
            try
            {
                return World.CreateNpc(binding.Id, binding.Archetype);
            }
            catch (DemeanorException refusal) when (refusal.Status is Status.UnknownName or Status.InvalidString)
            {
                binding.Host.LogError($"it takes the default archetype: {refusal.Message}");
                return World.CreateNpc(binding.Id);
            }
        }

        // All events are polled before any is delivered, so those that handlers cause wait for the next frame.
        private int Poll()
        {
            int count = 0;
            while ((count += World.PollEvents(events.AsSpan(count))) == events.Length)
            {
                Array.Resize(ref events, 2 * count);
            }
            return count;
        }

        private int PollSocial()
        {
            int count = 0;
            while ((count += World.PollSocialEvents(socialEvents.AsSpan(count))) == socialEvents.Length)
            {
                Array.Resize(ref socialEvents, 2 * count);
            }
            return count;
        }

        // A load drops the rest, as it does those that wait in the library.
        private void DeliverSocial(int count, ulong polledIn)
        {
            for (int index = 0; index < count && !IsClosed; index++)
            {
                RebindAfterLoad();
                if (epoch != polledIn)
                {
                    return;
                }
                SocialEvent polled = socialEvents[index];
                if (bindings.TryGetValue(polled.Id, out NpcBinding? binding) && binding.Npc.Handle == polled.Npc)
                {
                    binding.Events.Post(polled);
                }
                else
                {
                    onHostlessSocialEvent?.Invoke(polled);
                }
            }
        }

        // A handler may do anything: disable or destroy anyone, load a save, or close the driver.
        private void Deliver(int count)
        {
            ulong polledIn = epoch;
            for (int waiting = backlog.Count; waiting > 0 && !IsClosed; waiting--)
            {
                backlog.Dequeue().Events.CatchUp();
            }
            for (int index = 0; index < count && !IsClosed; index++)
            {
                RebindAfterLoad();
                NpcEvent polled = events[index];
                bool predatesLoad = epoch != polledIn;
                if (predatesLoad && !HostEventQueue.OutlastsLoad(polled))
                {
                    continue;
                }
                // A load changes handles. Otherwise, a stale handle is that of an earlier NPC with the same id.
                if (bindings.TryGetValue(polled.Id, out NpcBinding? binding) &&
                    (predatesLoad || binding.Npc.Handle == polled.Npc || binding.Events.AbortsAbandonedRequest(polled)))
                {
                    binding.Events.Post(polled);
                }
                else
                {
                    onHostlessEvent?.Invoke(polled);
                }
            }
        }
    }
}
