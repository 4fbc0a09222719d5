#nullable enable

using Demeanor.Interop;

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

    /// <summary>The arguments of <see cref="NpcRig.Pose"/>, for a batch.</summary>
    public struct RigInput
    {
        /// <summary>The NPC whose feelings the rig acts.</summary>
        public NpcHandle Npc;
        /// <summary>The time since the rig's last frame.</summary>
        public float Seconds;
        /// <summary>The skeleton's place in the world.</summary>
        public BoneTransform Model;
        /// <summary>How many of the batch's bones are this rig's.</summary>
        public int BoneCount;
        /// <summary>How many of the batch's weights are this rig's. 0 leaves its blend shapes out.</summary>
        public int WeightCount;

        /// <summary>Sets every field.</summary>
        public RigInput(NpcHandle npc, float seconds, BoneTransform model, int boneCount, int weightCount = 0) =>
            (Npc, Seconds, Model, BoneCount, WeightCount) = (npc, seconds, model, boneCount, weightCount);

        internal readonly unsafe RigFrame ToFrame(BoneTransform* bones, float* weights) => new RigFrame
        {
            Npc = Npc,
            Bones = bones,
            Weights = weights,
            BoneCount = Buffers.Count(BoneCount, nameof(BoneCount)),
            WeightCount = Buffers.Count(WeightCount, nameof(WeightCount)),
            Seconds = Seconds,
            Model = Model,
        };
    }
}
