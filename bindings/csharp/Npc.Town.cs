#nullable enable

using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public readonly unsafe partial struct Npc
    {
        /// <summary>
        /// The way to flee, keep away or approach, for the game's own mover. It is zero unless the NPC's archetype has
        /// ranges for steering.
        /// </summary>
        public Steering Steering
        {
            get
            {
                Steering result;
                return world.Check(dmn_npc_steering(world, Handle, &result), in result);
            }
        }

        /// <summary>
        /// The cause of the present feeling. It is all 0 while the NPC is calm, and unless its archetype has
        /// <c>emotions.keeps_cause</c>.
        /// </summary>
        public FeelingCause FeelingCause
        {
            get
            {
                FeelingCause result;
                return world.Check(dmn_npc_feeling_cause(world, Handle, &result), in result);
            }
        }

        /// <summary>The band in which the NPC's attitude toward someone lies.</summary>
        public Band GetBand(ulong toward)
        {
            Band result;
            return world.Check(dmn_npc_band(world, Handle, toward, &result), in result);
        }

        /// <summary>
        /// Forgives a share, in 0..1, of what an actor has done so far by one action. Other deeds still count, and so
        /// does the faction's standing.
        /// </summary>
        public void Forgive(ulong actor, ActionHandle action, float share = 1) =>
            world.Check(dmn_npc_forgive(world, Handle, actor, action, share));

        /// <summary>
        /// The NPC learns who did some deeds, and holds them against the culprit from then on. Returns how many of its
        /// memories this concerns.
        /// </summary>
        public int Reveal(Revelation revelation)
        {
            uint result;
            return (int)world.Check(dmn_npc_reveal(world, Handle, &revelation, &result), in result);
        }

        /// <summary>
        /// Describes the NPC in everyday words: its feeling, mood and conditions, and its stance toward someone with
        /// the memories behind that.
        /// </summary>
        /// <param name="toward">Someone's id, or 0 for its strongest memories of anyone.</param>
        /// <param name="format">English sentences, or JSON.</param>
        /// <param name="maxBytes">
        /// The least important parts are left out until the text fits in so many bytes of UTF-8. 0 sets no limit.
        /// </param>
        public string Describe(
            ulong toward = 0, DescriptionFormat format = DescriptionFormat.Sentences, int maxBytes = 0)
        {
            (Npc npc, uint limit) = (this, Buffers.Count(maxBytes, nameof(maxBytes)));
            return world.ReadString((buffer, capacity, size) =>
                dmn_npc_describe(npc.world, npc.Handle, toward, format, limit, buffer, capacity, size));
        }
    }
}
