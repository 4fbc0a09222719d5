#nullable enable

namespace Demeanor
{
    /// <summary>The arguments of <see cref="Npc.Perceive"/>, for a batch.</summary>
    public struct Perception
    {
        /// <summary>How pleasant the perceived thing is, in -1..1.</summary>
        public float Mood;
        /// <summary>How strongly it is perceived, in 0..1.</summary>
        public float Magnitude;
        /// <summary>What is perceived.</summary>
        public Source Source;

        /// <summary>Sets every field.</summary>
        public Perception(float mood, float magnitude, Source source = default) =>
            (Mood, Magnitude, Source) = (mood, magnitude, source);
    }

    /// <summary>The arguments of <see cref="Npc.FeedAction"/>, for a batch.</summary>
    public struct ActionInput
    {
        /// <summary>The action that is done to the NPC.</summary>
        public ActionHandle Action;
        /// <summary>Multiplies the action's emotions. It lies in 0..4, and is usually 1.</summary>
        public float Scale;
        /// <summary>Who does the action.</summary>
        public Source Source;

        /// <summary>Sets every field.</summary>
        public ActionInput(ActionHandle action, float scale = 1, Source source = default) =>
            (Action, Scale, Source) = (action, scale, source);
    }

    /// <summary>The arguments of <see cref="Npc.Feel"/> and <see cref="Npc.Sustain"/>, for a batch.</summary>
    public struct EmotionInput
    {
        /// <summary>The emotion to raise.</summary>
        public Emotion Emotion;
        /// <summary>The emotion's intensity, in 0..1.</summary>
        public float Intensity;
        /// <summary>Who or what causes the emotion.</summary>
        public Source Source;

        /// <summary>Sets every field.</summary>
        public EmotionInput(Emotion emotion, float intensity, Source source = default) =>
            (Emotion, Intensity, Source) = (emotion, intensity, source);
    }
}
