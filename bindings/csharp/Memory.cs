#nullable enable

using System.Runtime.InteropServices;

namespace Demeanor
{
    /// <summary>How an NPC stands toward someone. Toward a stranger, all is 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Stance
    {
        /// <summary>The attitude, in -1..1.</summary>
        public readonly float Liking;
        /// <summary>How afraid of them it is, in 0..1, whether it likes them or not.</summary>
        public readonly float Fear;
        /// <summary>The liking without recent kindnesses, in -1..1. Only time earns it.</summary>
        public readonly float Trust;
        /// <summary>In 0..1. It grows with each day on which they have to do with each other.</summary>
        public readonly float Familiarity;
    }

    /// <summary>Something that an NPC remembers someone doing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Memory
    {
        /// <summary>The id of the actor who did it.</summary>
        public readonly ulong Actor;
        /// <summary>The id of the victim. That is the NPC's own id if the deed was done to it.</summary>
        public readonly ulong Victim;
        /// <summary>Calendar seconds since it last happened.</summary>
        public readonly double AgeSeconds;
        /// <summary>
        /// The action that was done. It is none if the memory comes from a plain emotion or a belief.
        /// </summary>
        public readonly ActionHandle Action;
        /// <summary>What the NPC feels toward the actor for it.</summary>
        public readonly Emotion Emotion;
        /// <summary>The memory's present strength, from 0.02 to 1.</summary>
        public readonly float Strength;
        /// <summary>How the NPC came to know.</summary>
        public readonly Origin Origin;
        private readonly uint longTerm;
        /// <summary>How many similar deeds were merged into this memory.</summary>
        public readonly int Times;
        /// <summary>How many times the deed was retold before this NPC heard of it.</summary>
        public readonly int Retellings;
        private readonly uint padding;

        /// <summary>Whether the memory fades over weeks, and not over minutes.</summary>
        public bool IsLongTerm => longTerm != 0;
    }

    /// <summary>An action that someone did to someone else.</summary>
    public struct Deed
    {
        /// <summary>What was done.</summary>
        public ActionHandle Action;
        /// <summary>
        /// Multiplies the action's emotions. It lies in 0..4, and is usually 1. At 0 the deed has no effect.
        /// </summary>
        public float Scale;
        /// <summary>Who did it, and where.</summary>
        public Source Doer;
        /// <summary>The id of the victim, or 0 for a stranger.</summary>
        public ulong Victim;

        /// <summary>Sets every field.</summary>
        public Deed(ActionHandle action, Source doer, ulong victim = 0, float scale = 1) =>
            (Action, Scale, Doer, Victim) = (action, scale, doer, victim);
    }

    /// <summary>That some deeds, which were put down to an alias or to nobody, were a culprit's.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Revelation
    {
        /// <summary>The id of who seemed to do them, or 0 for deeds by nobody.</summary>
        public ulong Alias;
        /// <summary>The id of who did.</summary>
        public ulong Culprit;
        /// <summary>Only deeds to this victim, or with 0, to anyone.</summary>
        public ulong Victim;
        /// <summary>Only deeds of this action, or with the default handle, of any.</summary>
        public ActionHandle Action;
        private readonly uint padding;

        /// <summary>Sets every field.</summary>
        public Revelation(ulong alias, ulong culprit, ulong victim = 0, ActionHandle action = default) : this() =>
            (Alias, Culprit, Victim, Action) = (alias, culprit, victim, action);
    }
}
