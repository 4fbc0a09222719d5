#nullable enable

namespace Demeanor
{
    /// <summary>An NPC's present or last tree.</summary>
    public readonly struct TreeRun
    {
        /// <summary>None if it has had none.</summary>
        public readonly TreeHandle Tree;
        /// <summary>Whether it is running, or how it ended.</summary>
        public readonly TreeState State;
        /// <summary>The id of whom the tree is dealing with, or 0.</summary>
        public readonly ulong Partner;
    }
}
