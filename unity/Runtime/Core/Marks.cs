#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>Someone or something that stimuli can follow, and that is no NPC.</summary>
    internal interface IMark
    {
        bool IsGone { get; }

        /// <summary>Null while it is out of the scene.</summary>
        Vec3? Position { get; }
    }

    /// <summary>Tells a world each frame where its marks are.</summary>
    internal sealed class Marks
    {
        private readonly List<(ulong Id, object Owner, IMark Mark)> all = new List<(ulong, object, IMark)>();
        private readonly Dictionary<object, ulong> byOwner = new Dictionary<object, ulong>();
        private readonly Dictionary<ulong, int> indices = new Dictionary<ulong, int>();
        private Source[] places = Array.Empty<Source>();

        public object? OwnerOf(ulong id) => indices.TryGetValue(id, out int index) ? all[index].Owner : null;

        public bool IsGone(ulong id) => indices.TryGetValue(id, out int index) && all[index].Mark.IsGone;

        public bool TryFind(object owner, out ulong id) => byOwner.TryGetValue(owner, out id);

        public void Add(ulong id, object owner, IMark mark)
        {
            byOwner.Add(owner, id);
            indices.Add(id, all.Count);
            all.Add((id, owner, mark));
        }

        /// <summary>Sets one absent, and frees its id.</summary>
        public void Remove(ulong id, World world, Ids ids)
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

        /// <summary>Removes those that are gone.</summary>
        public void Sweep(World world, Ids ids)
        {
            for (int index = all.Count - 1; index >= 0; index--)
            {
                if (all[index].Mark.IsGone)
                {
                    Remove(all[index].Id, world, ids);
                }
            }
        }

        /// <summary>One whose position is not finite is refused, and stays where it was.</summary>
        public void Write(World world)
        {
            if (places.Length < all.Count)
            {
                places = new Source[all.Capacity];
            }
            for (int index = 0; index < all.Count; index++)
            {
                (ulong id, _, IMark mark) = all[index];
                places[index] = mark.Position is Vec3 position ? new Source(id, position) : new Source(id);
            }
            world.SetActors(places.AsSpan(0, all.Count));
        }

        private static void SetAbsent(World world, ulong id) => world.SetActors(stackalloc[] { new Source(id) });
    }
}
