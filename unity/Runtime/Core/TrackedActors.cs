#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>An actor that is not an NPC, such as the player or a prop, and that NPCs can look at.</summary>
    internal interface ITrackedActor
    {
        bool IsGone { get; }

        /// <summary>The actor's position, or null while it is disabled.</summary>
        Vec3? Position { get; }

        /// <summary>Called after each load.</summary>
        void OnLoaded();
    }

    /// <summary>Tells a world each frame where the actors that are not NPCs are.</summary>
    internal sealed class TrackedActors
    {
        private readonly List<(ulong Id, object Owner, ITrackedActor Actor)> all =
            new List<(ulong, object, ITrackedActor)>();
        private readonly Dictionary<object, ulong> byOwner = new Dictionary<object, ulong>();
        private readonly Dictionary<ulong, int> indices = new Dictionary<ulong, int>();
        private Source[] places = Array.Empty<Source>();

        public object? OwnerOf(ulong id) => indices.TryGetValue(id, out int index) ? all[index].Owner : null;

        public bool IsGone(ulong id) => indices.TryGetValue(id, out int index) && all[index].Actor.IsGone;

        public bool TryFind(object owner, out ulong id) => byOwner.TryGetValue(owner, out id);

        public void Add(ulong id, object owner, ITrackedActor actor)
        {
            byOwner.Add(owner, id);
            indices.Add(id, all.Count);
            all.Add((id, owner, actor));
        }

        /// <summary>Tells the world that an actor has left the scene, and frees its id.</summary>
        public void Remove(ulong id, World world, IdRegistry ids)
        {
            int index = indices[id], last = all.Count - 1;
            SetAbsent(world, id);
            byOwner.Remove(all[index].Owner);
            ids.Release(id);
            all[index] = all[last];
            indices[all[index].Id] = index;
            indices.Remove(id);
            all.RemoveAt(last);
        }

        /// <summary>Removes the actors whose objects were destroyed.</summary>
        public void RemoveDestroyed(World world, IdRegistry ids)
        {
            for (int index = all.Count - 1; index >= 0; index--)
            {
                if (all[index].Actor.IsGone)
                {
                    Remove(all[index].Id, world, ids);
                }
            }
        }

        public void NoteLoad() => all.ForEach(entry => entry.Actor.OnLoaded());

        /// <summary>Sends all positions. An actor whose position is not finite stays where it was.</summary>
        public void Write(World world)
        {
            if (places.Length < all.Count)
            {
                places = new Source[all.Capacity];
            }
            for (int index = 0; index < all.Count; index++)
            {
                (ulong id, _, ITrackedActor actor) = all[index];
                places[index] = actor.Position is Vec3 position ? new Source(id, position) : new Source(id);
            }
            world.SetActors(places.AsSpan(0, all.Count));
        }

        private static void SetAbsent(World world, ulong id) => world.SetActors(stackalloc[] { new Source(id) });
    }
}
