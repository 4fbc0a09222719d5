#nullable enable

using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>Turns names into ids, and knows which are in use.</summary>
    internal sealed class IdRegistry
    {
        // Counts the objects that share one name. While any of them lives, no number is used again, so a fresh clone
        // does not inherit what others remember of a destroyed one.
        private sealed class SharedName
        {
            public ulong Next;
            public int Living;
        }

        private readonly Dictionary<ulong, SharedName> sharedNames = new Dictionary<ulong, SharedName>();
        // Maps each id in use to the id of its name if it came from TakeNumbered, and otherwise to 0.
        private readonly Dictionary<ulong, ulong> taken = new Dictionary<ulong, ulong>();

        /// <summary>
        /// The id of a name: FNV-1a over its UTF-16 units. Saves hold these ids, so this must never change.
        /// </summary>
        public static ulong Of(string name)
        {
            ulong hash = 0xcbf29ce484222325;
            foreach (char letter in name)
            {
                hash = unchecked((hash ^ letter) * 0x100000001b3);
            }
            return hash == 0 ? 1 : hash;
        }

        public bool TryTake(ulong id) => id != 0 && taken.TryAdd(id, 0);

        /// <summary>
        /// Takes a free id for a name that several objects may share. The first of them gets <see cref="Of"/>, and
        /// each later one the next number.
        /// </summary>
        public ulong TakeNumbered(string name)
        {
            ulong first = Of(name);
            if (!sharedNames.TryGetValue(first, out SharedName? shared))
            {
                sharedNames[first] = shared = new SharedName();
            }
            ulong id;
            do
            {
                id = unchecked(first + (shared.Next++ * 0x9e3779b97f4a7c15));
            }
            while (id == 0 || !taken.TryAdd(id, first));
            shared.Living++;
            return id;
        }

        public void Release(ulong id)
        {
            if (taken.Remove(id, out ulong first) && first != 0 && --sharedNames[first].Living == 0)
            {
                sharedNames.Remove(first);
            }
        }
    }
}
