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
        private Source[] places = Array.Empty<Source>();

        public object? OwnerOf(ulong id) => all.Find(entry => entry.Id == id).Owner;

        public bool TryFind(object owner, out ulong id) => byOwner.TryGetValue(owner, out id);

        public void Add(ulong id, object owner, IMark mark)
        {
            byOwner.Add(owner, id);
            all.Add((id, owner, mark));
        }

        /// <summary>Sets absent those that are gone, and frees their ids.</summary>
        public void Sweep(World world, Ids ids)
        {
            for (int index = all.Count - 1; index >= 0; index--)
            {
                (ulong id, object owner, IMark mark) = all[index];
                if (mark.IsGone)
                {
                    SetAbsent(world, id);
                    byOwner.Remove(owner);
                    ids.Release(id);
                    all[index] = all[all.Count - 1];
                    all.RemoveAt(all.Count - 1);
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
