#nullable enable

using System.Runtime.InteropServices;

namespace Demeanor
{
    /// <summary>Whom a deed reached.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DeedReach
    {
        private readonly uint reachedVictim;
        /// <summary>
        /// How many NPCs had it in range and in their field of view. A line of sight may yet block any of them.
        /// </summary>
        public readonly int InView;
        /// <summary>How many others heard it.</summary>
        public readonly int InEarshot;

        /// <summary>Whether its victim is an NPC.</summary>
        public bool ReachedVictim => reachedVictim != 0;
    }

    /// <summary>A line of sight for the game to test.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SightLine
    {
        /// <summary>What the answer must name.</summary>
        public readonly ulong Ticket;
        /// <summary>The NPC that looks.</summary>
        public readonly NpcHandle Npc;
        /// <summary>That NPC's id. Its own collider must not block the line.</summary>
        public readonly ulong Id;
        /// <summary>Whom it looks at, under any disguise, or 0. Their collider must not block it either.</summary>
        public readonly ulong Target;
        /// <summary>The NPC's head.</summary>
        public readonly Vec3 From;
        /// <summary>What it looks at.</summary>
        public readonly Vec3 To;
    }

    /// <summary>The game's answer for a line of sight.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SightAnswer
    {
        /// <summary>The line's ticket.</summary>
        public readonly ulong Ticket;
        private readonly uint isClear;
        private readonly uint padding;

        /// <summary>Sets every field.</summary>
        public SightAnswer(ulong ticket, bool isClear) : this() => (Ticket, this.isClear) = (ticket, isClear ? 1u : 0);

        /// <summary>Whether nothing stands between.</summary>
        public bool IsClear => isClear != 0;
    }

    /// <summary>Where an NPC's feeling would have it move. It knows nothing of walls.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Steering
    {
        /// <summary>The id of whom it moves from or to, or 0.</summary>
        public readonly ulong About;
        /// <summary>A level unit vector, or zero if it would stay.</summary>
        public readonly Vec3 Direction;
        /// <summary>The share of its top speed to move at, in 0..1.</summary>
        public readonly float Urgency;
        /// <summary>Why it would move.</summary>
        public readonly Intent Intent;
        private readonly uint padding;
    }
}
