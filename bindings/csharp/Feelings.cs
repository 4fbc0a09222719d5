#nullable enable

using System.Runtime.InteropServices;

namespace Demeanor
{
    /// <summary>The levels of the three neurotransmitters, which are a point in the cube of emotion.</summary>
    public struct Chemistry
    {
        /// <summary>A level in 0..1, which is 0.5 at rest.</summary>
        public float Serotonin, Noradrenaline, Dopamine;

        /// <summary>Sets every field.</summary>
        public Chemistry(float serotonin, float noradrenaline, float dopamine) =>
            (Serotonin, Noradrenaline, Dopamine) = (serotonin, noradrenaline, dopamine);
    }

    /// <summary>A personality, as the Big Five traits.</summary>
    public struct Personality
    {
        /// <summary>A trait in -1..1, where 0 is average.</summary>
        public float Openness, Conscientiousness, Extraversion, Agreeableness, Neuroticism;
    }

    /// <summary>A mood: a point in pleasure-arousal-dominance (PAD) space, and its name.</summary>
    public readonly struct Mood
    {
        /// <summary>A coordinate in -1..1.</summary>
        public readonly float Pleasure, Arousal, Dominance;
        /// <summary>The kind of mood. Ignore it while <see cref="Strength"/> is neutral.</summary>
        public readonly Octant Octant;
        /// <summary>How far the mood is from neutral.</summary>
        public readonly Strength Strength;

        internal Mood(float pleasure, float arousal, float dominance) : this() =>
            (Pleasure, Arousal, Dominance) = (pleasure, arousal, dominance);
    }

    /// <summary>What an NPC feels at this moment.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Feeling
    {
        /// <summary>An axis in -0.75..0.75, whose first name is positive.</summary>
        public readonly float JoySadness, AngerFear, TrustDisgust, AnticipationSurprise;
        /// <summary>How pleasant the feeling is, in -1..1.</summary>
        public readonly float Valence;
        /// <summary>How strong the feeling is, in 0..1. It is exactly 0 at rest.</summary>
        public readonly float Magnitude;
        /// <summary>The feeling's name.</summary>
        public readonly FeelingLabel Label;
        private readonly uint padding;
        /// <summary>The id of the actor who caused the feeling, or 0.</summary>
        public readonly ulong Toward;
    }

    /// <summary>The event that a feeling comes from. Members that its kind does not use are 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct FeelingCause
    {
        /// <summary>The id of the deed's doer, of who was met, or of whom the feeling was caught from.</summary>
        public readonly ulong Actor;
        /// <summary>The id of the deed's victim.</summary>
        public readonly ulong Victim;
        /// <summary>The kind of event.</summary>
        public readonly CauseKind Kind;
        /// <summary>The action of the deed or the sound.</summary>
        public readonly ActionHandle Action;
        /// <summary>The emotion that the event raised most.</summary>
        public readonly Emotion Emotion;
        private readonly uint padding;
    }
}
