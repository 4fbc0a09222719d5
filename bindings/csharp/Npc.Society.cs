#nullable enable

using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public readonly unsafe partial struct Npc
    {
        /// <summary>The NPC's faction, or none.</summary>
        public FactionHandle Faction
        {
            get
            {
                FactionHandle result;
                return world.Check(dmn_npc_faction(world, Handle, &result), in result);
            }
        }

        /// <summary>Puts the NPC in a faction. The default handle takes it out of its faction.</summary>
        public void SetFaction(FactionHandle faction) =>
            world.Check(dmn_npc_set_faction(world, Handle, faction));

        /// <summary>
        /// The NPC meets someone, and feels its strongest memory of them again. A second call adds nothing.
        /// </summary>
        public void Meet(Source who) => world.Check(dmn_npc_meet(world, Handle, &who));

        /// <summary>
        /// What the NPC thinks of someone, in -1..1: its liking plus what it remembers of them. Prices and dialogue
        /// should follow this.
        /// </summary>
        public float GetAttitude(ulong toward)
        {
            float result;
            return world.Check(dmn_npc_attitude(world, Handle, toward, &result), in result);
        }

        /// <summary>How the NPC stands toward someone: its liking, fear, trust and familiarity.</summary>
        public Stance GetStance(ulong toward)
        {
            Stance result;
            return world.Check(dmn_npc_stance(world, Handle, toward, &result), in result);
        }

        /// <summary>The NPC's memories, strongest first.</summary>
        public Memory[] GetMemories()
        {
            Npc npc = this;
            return world.ReadList<Memory>((buffer, capacity, count) =>
                dmn_npc_memories(npc.world, npc.Handle, buffer, capacity, count));
        }

        /// <summary>Erases the memories of an actor, and the relationship. A liking that the game set stays.</summary>
        public void Forget(ulong actor) => world.Check(dmn_npc_forget(world, Handle, actor));

        /// <summary>The NPC sees a deed, reacts by its attitude to the victim, and remembers the doer.</summary>
        public void Witness(Deed deed) => world.Check(dmn_npc_witness(world, Handle, &deed));

        /// <summary>The NPC hears of a fresh deed from someone who is no NPC, such as the player.</summary>
        public void Hear(Deed deed) => world.Check(dmn_npc_hear(world, Handle, &deed));

        /// <summary>
        /// Tells another NPC the most striking deed that the listener does not know of. Returns the listener's new
        /// memory, or null if there was nothing to tell.
        /// </summary>
        /// <param name="listener">An NPC of the same world.</param>
        /// <param name="about">The id of the doer, or 0 for anyone.</param>
        public Memory? Gossip(Npc listener, ulong about = 0)
        {
            // Two worlds that loaded one save have the same NPC handles, so the library cannot tell.
            if (listener.world != world)
            {
                throw new DemeanorException(Status.InvalidNpc, "the listener is not of the teller's world");
            }
            Memory told;
            world.Check(dmn_npc_gossip(world, Handle, listener.Handle, about, &told));
            // The actor cannot tell, since a deed may be by nobody.
            return told.Origin == Origin.Heard ? told : default(Memory?);
        }

        /// <summary>
        /// The NPC's attitude to someone, leaving out memories: its own liking, or else its faction's, or else 0.
        /// </summary>
        public float GetLiking(ulong toward)
        {
            float result;
            return world.Check(dmn_npc_liking(world, Handle, toward, &result), in result);
        }

        /// <summary>Gives the NPC a liking of its own for someone, in -1..1, in place of its faction's.</summary>
        public void SetLiking(ulong toward, float liking) =>
            world.Check(dmn_npc_set_liking(world, Handle, toward, liking));

        /// <summary>Removes the NPC's own liking for someone, so that its faction's applies again.</summary>
        public void ClearLiking(ulong toward) => world.Check(dmn_npc_clear_liking(world, Handle, toward));

        /// <summary>The NPC's goals, in the order of their names.</summary>
        public GoalState[] GetGoals()
        {
            Npc npc = this;
            return world.ReadList<GoalState>((buffer, capacity, count) =>
                dmn_npc_goals(npc.world, npc.Handle, buffer, capacity, count));
        }

        /// <summary>Gives the NPC a goal, or changes one. The utility runs from -1, dreaded, to 1, wanted.</summary>
        public void SetGoal(GoalHandle goal, float utility, GoalFlags flags = GoalFlags.None) =>
            world.Check(dmn_npc_set_goal(world, Handle, goal, utility, (uint)flags));

        /// <summary>Removes a goal from the NPC, if it has that goal.</summary>
        public void RemoveGoal(GoalHandle goal) => world.Check(dmn_npc_remove_goal(world, Handle, goal));
    }
}
