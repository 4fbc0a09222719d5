#nullable enable

namespace Demeanor
{
    /// <summary>An entry in a list of NPCs.</summary>
    public readonly struct NpcEntry
    {
        /// <summary>The NPC's handle.</summary>
        public readonly NpcHandle Npc;
        /// <summary>The NPC's id, or 0 if it has none.</summary>
        public readonly ulong Id;
    }

    /// <summary>How many NPCs a world has, and how much memory it uses.</summary>
    public readonly struct Counters
    {
        /// <summary>The number of NPCs.</summary>
        public readonly int Npcs;
        /// <summary>The number of NPCs that a step updates. The others are at rest.</summary>
        public readonly int Awake;
        /// <summary>The bytes allocated for NPCs and the world's state, not counting the config.</summary>
        public readonly long Bytes;
    }
}
