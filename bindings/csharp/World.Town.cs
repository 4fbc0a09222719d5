#nullable enable

using System;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Reports a deed once, for everyone. Its victim suffers it, if that is an NPC. NPCs whose archetypes have
        /// senses see it, or else may hear it. The doer needs no position if the world knows where they are.
        /// </summary>
        public DeedReach ReportDeed(Deed deed)
        {
            DeedReach result;
            return Handle.Check(dmn_world_report_deed(Handle, &deed, &result), in result);
        }

        /// <summary>
        /// Says whether the game tests lines of sight. Until it does, nothing blocks the view. A load keeps this.
        /// </summary>
        public void SetTestsSightLines(bool tests) =>
            Handle.Check(dmn_world_set_tests_sight_lines(Handle, tests ? 1u : 0));

        /// <summary>
        /// Polls as many lines to test as fit, those about deeds first, and returns their number. A line that is not
        /// answered within the config's <c>sensing.answer_seconds</c> counts as blocked.
        /// </summary>
        public int PollSightLines(Span<SightLine> buffer)
        {
            uint count;
            fixed (SightLine* first = buffer)
            {
                Handle.Check(dmn_world_poll_sight_lines(Handle, first, (uint)buffer.Length, &count));
            }
            return (int)count;
        }

        /// <summary>
        /// Answers for lines of sight, and what depended on each happens at once. False if any was overdue or already
        /// answered, which does no harm.
        /// </summary>
        public bool AnswerSightLines(ReadOnlySpan<SightAnswer> answers, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(answers.Length, answers.Length, each);
            fixed (SightAnswer* values = answers.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_answer_sight_lines(Handle, values, count, statuses));
            }
        }

        /// <summary>
        /// Makes the senses take an actor for an alias, which is any id of the game's, or with 0 for nobody. The
        /// actor's own id takes the disguise off.
        /// </summary>
        public void SetActorDisguise(ulong actor, ulong alias) =>
            Handle.Check(dmn_actor_set_disguise(Handle, actor, alias));

        /// <summary>Whom the senses take an actor for: itself, its alias, or 0.</summary>
        public ulong GetActorApparentId(ulong actor)
        {
            ulong result;
            return Handle.Check(dmn_actor_apparent_id(Handle, actor, &result), in result);
        }

        /// <summary>A faction's standing toward someone, in -1..1. Each member takes on a share of it.</summary>
        public float GetFactionStanding(FactionHandle faction, ulong toward)
        {
            float result;
            return Handle.Check(dmn_faction_standing(Handle, faction, toward, &result), in result);
        }

        /// <summary>Replaces a faction's standing by one that does not fade. Later deeds add to it.</summary>
        public void SetFactionStanding(FactionHandle faction, ulong toward, float standing) =>
            Handle.Check(dmn_faction_set_standing(Handle, faction, toward, standing));

        /// <summary>
        /// <see cref="Npc.Forgive"/> for a faction and all its members, as when a fine is paid. With the default
        /// handle, everyone forgives.
        /// </summary>
        public void Forgive(FactionHandle faction, ulong actor, ActionHandle action, float share = 1) =>
            Handle.Check(dmn_world_forgive(Handle, faction, actor, action, share));

        /// <summary>
        /// Every NPC and faction learns who did some deeds. With no action and no victim, a culprit who is disguised as
        /// the alias loses the disguise. Returns how many NPCs knew of such a deed.
        /// </summary>
        public int Reveal(Revelation revelation)
        {
            uint result;
            return (int)Handle.Check(dmn_world_reveal(Handle, &revelation, &result), in result);
        }

        /// <summary>
        /// Says what descriptions call someone, in at most 256 bytes. An empty name takes the name away. A save keeps
        /// it.
        /// </summary>
        public void SetActorName(ulong actor, string name)
        {
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                Handle.Check(dmn_actor_set_name(Handle, actor, utf8));
            }
        }

        /// <summary>The name that was set, or an empty string.</summary>
        public string GetActorName(ulong actor) =>
            Handle.ReadString((buffer, capacity, size) => dmn_actor_name(Handle, actor, buffer, capacity, size));
    }
}
