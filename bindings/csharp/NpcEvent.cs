#nullable enable

using System.Runtime.InteropServices;

namespace Demeanor
{
    /// <summary>
    /// Something that the game may want to react to. Members that its kind does not use are 0.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NpcEvent
    {
        /// <summary>What happened.</summary>
        public readonly EventKind Kind;
        private readonly int value;
        private readonly int previous;
        /// <summary>The strength of the new mood.</summary>
        public readonly Strength Strength;
        /// <summary>The mood's strength in the last event that the game polled.</summary>
        public readonly Strength PreviousStrength;
        /// <summary>The magnitude of the new feeling, in 0..1.</summary>
        public readonly float Magnitude;
        /// <summary>
        /// The NPC that the event is about. An NPC's last tree events can come after it is destroyed.
        /// </summary>
        public readonly NpcHandle Npc;
        /// <summary>That NPC's id.</summary>
        public readonly ulong Id;
        /// <summary>The id of who caused the new feeling, or of a tree's partner.</summary>
        public readonly ulong Toward;
        /// <summary>Identifies one start of a task or a dialogue. Pass it back with the answer.</summary>
        public readonly ulong Ticket;
        /// <summary>The tree that the NPC was given, even if the event comes from a subtree.</summary>
        public readonly TreeHandle Tree;
        /// <summary>The key by which to localise the text, or a task's name.</summary>
        public readonly TextHandle Key;
        /// <summary>The text of a line or a choice, as written in the config.</summary>
        public readonly TextHandle Text;
        /// <summary>The number of a dialogue's choices.</summary>
        public readonly int Count;
        /// <summary>A task's number, such as a price.</summary>
        public readonly float Argument;
        private readonly uint padding;

        /// <summary>The new feeling.</summary>
        public FeelingLabel FeelingLabel => (FeelingLabel)(Kind == EventKind.FeelingChanged ? value : 0);

        /// <summary>The feeling in the last event that the game polled.</summary>
        public FeelingLabel PreviousFeelingLabel => (FeelingLabel)(Kind == EventKind.FeelingChanged ? previous : 0);

        /// <summary>The kind of the new mood.</summary>
        public Octant Octant => (Octant)(Kind == EventKind.MoodChanged ? value : 0);

        /// <summary>The kind of mood in the last event that the game polled.</summary>
        public Octant PreviousOctant => (Octant)(Kind == EventKind.MoodChanged ? previous : 0);

        /// <summary>A choice's number, for <see cref="Demeanor.Npc.Choose"/>.</summary>
        public int Choice => Kind == EventKind.Choice ? value : 0;

        /// <summary>How the tree ended.</summary>
        public TreeState TreeState => (TreeState)(Kind == EventKind.TreeEnded ? value : 0);
    }
}
