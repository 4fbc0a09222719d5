#nullable enable

using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>Turns names into ids, and knows which are in use.</summary>
    internal sealed class Ids
    {
        // Those who were numbered because they share a name. While one of them lives, no number is used
        // again, so a fresh clone does not inherit what others remember of a dead one.
        private sealed class Namesakes
        {
            public ulong Next;
            public int Living;
        }

        private readonly Dictionary<ulong, Namesakes> namesakes = new Dictionary<ulong, Namesakes>();
        // Each id, and the id of its name if it was numbered.
        private readonly Dictionary<ulong, ulong> taken = new Dictionary<ulong, ulong>();

        /// <summary>FNV-1a over the UTF-16 units. Saves hold these ids, so it must never change.</summary>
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

        /// <summary>The name's own id for the first to ask, and another for each after.</summary>
        public ulong TakeNumbered(string name)
        {
            ulong first = Of(name);
            if (!namesakes.TryGetValue(first, out Namesakes? family))
            {
                namesakes[first] = family = new Namesakes();
            }
            ulong id;
            do
            {
                id = unchecked(first + (family.Next++ * 0x9e3779b97f4a7c15));
            }
            while (id == 0 || !taken.TryAdd(id, first));
            family.Living++;
            return id;
        }

        public void Release(ulong id)
        {
            if (taken.Remove(id, out ulong first) && first != 0 && --namesakes[first].Living == 0)
            {
                namesakes.Remove(first);
            }
        }
    }
}
