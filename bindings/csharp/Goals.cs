#nullable enable

namespace Demeanor
{
    /// <summary>One of an NPC's goals: how much the NPC wants it, and how likely it seems.</summary>
    public readonly struct GoalState
    {
        /// <summary>The goal's handle.</summary>
        public readonly GoalHandle Goal;
        /// <summary>How much the NPC wants the goal: from -1, dreaded, to 1, wanted.</summary>
        public readonly float Utility;
        /// <summary>How likely the NPC thinks the goal is, in 0..1. It starts at 0.5.</summary>
        public readonly float Likelihood;
        /// <summary>The kind of goal.</summary>
        public readonly GoalFlags Flags;
    }

    /// <summary>A belief that something has happened or may happen, for the world to appraise.</summary>
    public struct Belief
    {
        /// <summary>How certain the belief is, in 0..1.</summary>
        public float Likelihood;
        /// <summary>The kind of belief.</summary>
        public BeliefFlags Flags;
        /// <summary>The id of the actor who caused the event, or 0.</summary>
        public ulong Cause;
        /// <summary>The id of the one NPC whose goals are affected, or 0 for every NPC that has those goals.</summary>
        public ulong Owner;

        /// <summary>Sets every field.</summary>
        public Belief(float likelihood, ulong cause = 0, ulong owner = 0, BeliefFlags flags = BeliefFlags.None) =>
            (Likelihood, Flags, Cause, Owner) = (likelihood, flags, cause, owner);
    }

    /// <summary>What a belief means for one goal.</summary>
    public struct GoalEffect
    {
        /// <summary>The goal that the belief affects.</summary>
        public GoalHandle Goal;
        /// <summary>
        /// How the belief affects the goal: from -1, which rules it out, to 1, which brings it about.
        /// </summary>
        public float Congruence;

        /// <summary>Sets every field.</summary>
        public GoalEffect(GoalHandle goal, float congruence) => (Goal, Congruence) = (goal, congruence);
    }
}
