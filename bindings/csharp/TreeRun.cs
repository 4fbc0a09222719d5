#nullable enable

namespace Demeanor
{
    /// <summary>An NPC's present or last tree.</summary>
    public readonly struct TreeRun
    {
        /// <summary>The tree, or none if the NPC has never had one.</summary>
        public readonly TreeHandle Tree;
        /// <summary>Whether the tree is running, or how it ended.</summary>
        public readonly TreeState State;
        /// <summary>The id of whom the tree is dealing with, or 0.</summary>
        public readonly ulong Partner;
    }
}
