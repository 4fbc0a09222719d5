#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>A world, those who take part in it, and its frame.</summary>
    internal sealed class Stage : IDisposable
    {
        private readonly Dictionary<ulong, Role> roles = new Dictionary<ulong, Role>();
        // Roles with news that could not be delivered when it came.
        private readonly Queue<Role> overdue = new Queue<Role>();
        private NpcEvent[] events = new NpcEvent[64];
        private ulong epoch;
        private bool inFrame;
        private bool hasSteppedSinceLoad;

        public Stage(World world) => (World, epoch) = (world, world.Epoch);

        public World World { get; }

        public Ids Ids { get; } = new Ids();

        public Marks Marks { get; } = new Marks();

        public Cast Cast { get; } = new Cast();

        public bool IsClosed { get; private set; }

        /// <summary>The performer or the mark's owner with this id, if there is one.</summary>
        public object? OwnerOf(ulong id) => roles.TryGetValue(id, out Role? role) ? role.Performer : Marks.OwnerOf(id);

        /// <summary>Takes an id, which an owner who is gone gives up.</summary>
        public bool TryTake(ulong id)
        {
            if (Ids.TryTake(id))
            {
                return true;
            }
            if (Marks.IsGone(id))
            {
                Marks.Remove(id, World, Ids);
            }
            if (roles.TryGetValue(id, out Role? holder) && holder.Performer.IsGone)
            {
                Leave(holder, keepNpc: true);
            }
            return Ids.TryTake(id);
        }

        /// <summary>
        /// Gives a performer the NPC with an id that it has taken. The NPC is made if there is none.
        /// </summary>
        public Role Join(ulong id, string? archetype, IPerformer performer)
        {
            Sync();
            var role = new Role(this, id, archetype, performer);
            if (Bind(role))
            {
                role.Inbox.Recheck();
            }
            else
            {
                role.Inbox.StartIn(role.Npc.Mood);
            }
            roles.Add(id, role);
            return role;
        }

        /// <summary>
        /// An absent NPC keeps its state. It has no body, its tree is not ticked, and its news waits.
        /// </summary>
        public void SetPresent(Role role, bool present)
        {
            if (role.HasLeft || role.IsPresent == present)
            {
                return;
            }
            Sync();
            if (present)
            {
                Cast.Add(role);
                overdue.Enqueue(role);
                return;
            }
            Cast.Remove(role);
            if (role.Npc.Exists)
            {
                role.Npc.ClearBody();
            }
        }

        public void Leave(Role role, bool keepNpc)
        {
            if (role.HasLeft)
            {
                return;
            }
            Sync();
            SetPresent(role, false);
            role.HasLeft = true;
            roles.Remove(role.Id);
            Ids.Release(role.Id);
            // A scene that is on its way out must not take with it what was loaded for the next.
            keepNpc |= role.WasLoaded && !hasSteppedSinceLoad;
            if (!keepNpc && role.Npc.Exists)
            {
                role.Npc.Destroy();
            }
        }

        /// <summary>After a load, by whatever route, finds every role's NPC again.</summary>
        public void Sync()
        {
            if (IsClosed || World.IsDisposed || World.Epoch == epoch)
            {
                return;
            }
            (epoch, hasSteppedSinceLoad) = (World.Epoch, false);
            World.SetExpressionScale(World.ChosenExpressionScale);
            // In order of id, so that the NPCs which the save lacks are made alike on every machine.
            var ids = new List<ulong>(roles.Keys);
            ids.Sort();
            foreach (ulong id in ids)
            {
                Role role = roles[id];
                role.Inbox.Reset();
                role.WasLoaded = Bind(role);
                if (role.IsPresent)
                {
                    Cast.Refresh(role);
                    overdue.Enqueue(role);
                }
            }
        }

        /// <summary>One batched write, step and read, and then the news.</summary>
        public void Frame(float seconds, bool tickTrees)
        {
            if (inFrame)
            {
                throw new InvalidOperationException("A world cannot be stepped from one of its own events.");
            }
            inFrame = true;
            try
            {
                Sync();
                hasSteppedSinceLoad = true;
                Marks.Sweep(World, Ids);
                Marks.Write(World);
                Cast.WriteBodies(World, seconds);
                World.Step(seconds);
                if (tickTrees)
                {
                    Cast.TickTrees(World);
                }
                Cast.ReadExpressions(World);
                Deliver(Poll());
            }
            finally
            {
                inFrame = false;
            }
        }

        public void Dispose()
        {
            IsClosed = true;
            foreach (Role role in roles.Values)
            {
                (role.HasLeft, role.Slot) = (true, -1);
            }
            roles.Clear();
            World.Dispose();
        }

        /// <summary>Gives whether the world already had its NPC.</summary>
        private bool Bind(Role role)
        {
            bool found = World.TryFindNpc(role.Id, out Npc npc);
            if (found)
            {
                npc.ResendRequest();
                if (!role.IsPresent)
                {
                    npc.ClearBody();
                }
            }
            else
            {
                npc = Create(role);
            }
            role.Npc = npc;
            role.Performer.Bound(npc);
            return found;
        }

        private Npc Create(Role role)
        {
            try
            {
                return World.CreateNpc(role.Id, role.Archetype);
            }
            catch (DemeanorException refusal) when (refusal.Status is Status.UnknownName or Status.InvalidString)
            {
                role.Performer.Complain($"it takes the default archetype: {refusal.Message}");
                return World.CreateNpc(role.Id);
            }
        }

        // All are taken before any is delivered, so those that handlers cause wait for the next frame.
        private int Poll()
        {
            int count = 0;
            while ((count += World.PollEvents(events.AsSpan(count))) == events.Length)
            {
                Array.Resize(ref events, 2 * count);
            }
            return count;
        }

        // A handler may do anything: disable or destroy anyone, load a save, or close the stage.
        private void Deliver(int count)
        {
            ulong polledIn = epoch;
            for (int waiting = overdue.Count; waiting > 0 && !IsClosed; waiting--)
            {
                overdue.Dequeue().Inbox.CatchUp();
            }
            for (int index = 0; index < count; index++)
            {
                Sync();
                if (IsClosed || epoch != polledIn)
                {
                    return;
                }
                if (roles.TryGetValue(events[index].Id, out Role? role) && role.Npc.Handle == events[index].Npc)
                {
                    role.Inbox.Post(events[index]);
                }
            }
        }
    }
}
