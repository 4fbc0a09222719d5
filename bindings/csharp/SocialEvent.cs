#nullable enable

using System.Runtime.InteropServices;

namespace Demeanor
{
    /// <summary>
    /// Something that an NPC has learnt, heard or noticed, or a change in its attitude. Members that its kind does not
    /// use are 0.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SocialEvent
    {
        /// <summary>The NPC that it happened to. The event outlives a destroyed NPC.</summary>
        public readonly NpcHandle Npc;
        /// <summary>That NPC's id.</summary>
        public readonly ulong Id;
        /// <summary>The deed's doer as the NPC knows it, whom the attitude is toward, or who was noticed.</summary>
        public readonly ulong Toward;
        /// <summary>The id of the deed's victim.</summary>
        public readonly ulong Victim;
        /// <summary>The id of the NPC that told of the deed.</summary>
        public readonly ulong Teller;
        /// <summary>What happened.</summary>
        public readonly SocialEventKind Kind;
        /// <summary>The action of the deed or the sound.</summary>
        public readonly ActionHandle Action;
        /// <summary>How the NPC knows of the deed.</summary>
        public readonly Origin Origin;
        /// <summary>What it feels toward the doer for it.</summary>
        public readonly Emotion Emotion;
        /// <summary>The strength of that emotion, the new attitude, or the sound's volume in 0..1.</summary>
        public readonly float Value;
        /// <summary>The band of the new attitude.</summary>
        public readonly Band Band;
        /// <summary>The band that the attitude was in.</summary>
        public readonly Band PreviousBand;
        /// <summary>Where the sound came from.</summary>
        public readonly Vec3 Position;
    }
}
