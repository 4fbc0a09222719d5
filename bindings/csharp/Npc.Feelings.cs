#nullable enable

using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public readonly unsafe partial struct Npc
    {
        /// <summary>
        /// What the NPC feels at this moment, and toward whom. A feeling fades within a minute or two.
        /// </summary>
        public Feeling Feeling
        {
            get
            {
                Feeling result;
                return world.Check(dmn_npc_feeling(world, Handle, &result), in result);
            }
        }

        /// <summary>The NPC's mood, which each event moves a little and which lasts for minutes.</summary>
        public Mood Mood
        {
            get
            {
                Mood result;
                return world.Check(dmn_npc_mood(world, Handle, &result), in result);
            }
        }

        /// <summary>
        /// The mean of the NPC's active emotions in pleasure-arousal-dominance space, weighted by intensity.
        /// </summary>
        public Mood EmotionCenter
        {
            get
            {
                Mood result;
                return world.Check(dmn_npc_emotion_center(world, Handle, &result), in result);
            }
        }

        /// <summary>The NPC's neurotransmitter levels, which decide its feeling.</summary>
        public Chemistry Chemistry
        {
            get
            {
                Chemistry result;
                return world.Check(dmn_npc_chemistry(world, Handle, &result), in result);
            }
        }

        /// <summary>
        /// The NPC's personality: its archetype's, with any random variation, or the one that was set.
        /// </summary>
        public Personality Personality
        {
            get
            {
                Personality result;
                return world.Check(dmn_npc_personality(world, Handle, &result), in result);
            }
        }

        /// <summary>Multiplies how readily the NPC's archetype catches the feelings of neighbours.</summary>
        public float Susceptibility
        {
            get
            {
                float result;
                return world.Check(dmn_npc_susceptibility(world, Handle, &result), in result);
            }
        }

        /// <summary>The intensity of one emotion, in 0..1.</summary>
        public float GetIntensity(Emotion emotion)
        {
            float result;
            return world.Check(dmn_npc_emotion(world, Handle, emotion, &result), in result);
        }

        /// <summary>
        /// Does an action of the config to the NPC. The scale lies in 0..4. Feeling and mood change at once, and the
        /// body follows in the next step.
        /// </summary>
        public void FeedAction(ActionHandle action, float scale = 1, Source source = default) =>
            world.Check(dmn_npc_feed_action(world, Handle, action, scale, &source));

        /// <summary>
        /// Raises an emotion once, by an intensity in 0..1. Repeats add up, so do not call it every frame.
        /// </summary>
        public void Feel(Emotion emotion, float intensity, Source source = default) =>
            world.Check(dmn_npc_feel(world, Handle, emotion, intensity, &source));

        /// <summary>
        /// Raises an emotion to an intensity in 0..1, and no further. Call it every frame while the cause lasts.
        /// </summary>
        public void Sustain(Emotion emotion, float intensity, Source source = default) =>
            world.Check(dmn_npc_sustain(world, Handle, emotion, intensity, &source));

        /// <summary>
        /// Sets what the NPC perceives, until the next call. That moves the body but not the feelings. The mood lies
        /// in -1..1 and the magnitude in 0..1. Magnitude 0 with no source clears the perception; with a source, the
        /// NPC only looks at it.
        /// </summary>
        public void Perceive(float mood, float magnitude, Source source = default) =>
            world.Check(dmn_npc_perceive(world, Handle, mood, magnitude, &source));

        /// <summary>
        /// Sets the chemistry, and so the feeling. It raises no emotion and leaves the mood alone.
        /// </summary>
        public void SetChemistry(Chemistry chemistry) =>
            world.Check(dmn_npc_set_chemistry(world, Handle, &chemistry));

        /// <summary>
        /// Sets the personality. That moves the resting mood, and the present mood moves by the same amount.
        /// </summary>
        public void SetPersonality(Personality personality) =>
            world.Check(dmn_npc_set_personality(world, Handle, &personality));

        /// <summary>
        /// Sets the mood, which then drifts back to the personality's resting mood. Each number lies in -1..1.
        /// </summary>
        public void SetMood(float pleasure, float arousal, float dominance)
        {
            var mood = new Mood(pleasure, arousal, dominance);
            world.Check(dmn_npc_set_mood(world, Handle, &mood));
        }

        /// <summary>Sets <see cref="Susceptibility"/>, which lies in 0..4 and starts at 1.</summary>
        public void SetSusceptibility(float susceptibility) =>
            world.Check(dmn_npc_set_susceptibility(world, Handle, susceptibility));

        /// <summary>
        /// Sets how many recent events <see cref="GetTrace"/> keeps, up to 4096. The default, 0, keeps none.
        /// </summary>
        public void SetTrace(int capacity) =>
            world.Check(dmn_npc_set_trace(world, Handle, Buffers.Count(capacity, nameof(capacity))));

        /// <summary>
        /// Explains the NPC's feelings, one event to a line. The wording is for people, and may change.
        /// </summary>
        public string GetTrace()
        {
            Npc npc = this;
            return world.ReadString((buffer, capacity, count) =>
                dmn_npc_trace(npc.world, npc.Handle, buffer, capacity, count));
        }
    }
}
