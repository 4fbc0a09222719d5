#nullable enable

using System;
using System.Linq;
using static System.FormattableString;

namespace Demeanor
{
    /// <summary>Describes an NPC's state in words, for the inspector. It changes nothing in the world.</summary>
    internal static class NpcReport
    {
        public static (string Title, string Text)[] Of(World world, Npc npc, Func<ulong, string> nameOf)
        {
            Feeling feeling = npc.Feeling;
            Mood mood = npc.Mood;
            NpcExpression shown = npc.Expression;
            string toward = feeling.Toward == 0 ? "" : $", toward {nameOf(feeling.Toward)}";
            string moodName = mood.Strength == Strength.Neutral
                ? "neutral"
                : $"{Names.Of(mood.Strength)} {Names.Of(mood.Octant)}";
            return new[]
            {
                ("Feeling", Invariant($"{Names.Of(feeling.Label)} {feeling.Magnitude:0.00}{toward}")),
                ("Mood",
                    Invariant($"{moodName}: P {mood.Pleasure:0.00}, A {mood.Arousal:0.00}, D {mood.Dominance:0.00}")),
                ("Body", Invariant($"speed {shown.SpeedMultiplier:0.00}, gaze {shown.Gaze.YawDegrees:0}° right and ") +
                    Invariant($"{shown.Gaze.PitchDegrees:0}° up, posture {shown.Posture.Mood:0.00}")),
                ("Memories", string.Join("\n", npc.GetMemories().Select(memory => Describe(world, memory, nameOf)))),
                ("Tree", npc.GetTreeBranch().TrimEnd()),
                ("Why", npc.GetTrace().TrimEnd()),
            };
        }

        private static string Describe(World world, Memory memory, Func<ulong, string> nameOf)
        {
            // A memory can refer to an action that a reload has removed from the config.
            string deed = world.GetActions().Contains(memory.Action) ? $"{world.GetName(memory.Action)}, " : "";
            return Invariant($"{nameOf(memory.Actor)}: {deed}{Names.Of(memory.Emotion)} {memory.Strength:0.00}, ") +
                Invariant($"{Names.Of(memory.Origin)} {memory.AgeSeconds:0} s ago");
        }
    }
}
