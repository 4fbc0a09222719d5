#nullable enable

using System;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Creates an NPC for each entry of <paramref name="npcs"/>, with these ids or with none.
        /// </summary>
        /// <remarks>
        /// Every batch goes on past a bad entry, and then returns false. <paramref name="each"/>, unless it is
        /// empty, gets every entry's status. The spans must be of one length.
        /// </remarks>
        public bool CreateNpcs(
            Span<NpcHandle> npcs,
            ReadOnlySpan<ulong> ids = default,
            string? archetype = null,
            Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, ids.IsEmpty ? npcs.Length : ids.Length, each);
            fixed (byte* utf8 = Utf8.Optional(archetype, stackalloc byte[Utf8.StackBytes]))
            fixed (NpcHandle* handles = npcs)
            fixed (ulong* values = ids.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_create_npcs(Handle, utf8, values, handles, count, statuses));
            }
        }

        /// <summary>
        /// Sets the positions of actors that are not NPCs, such as the player, so that NPCs can follow them. An actor
        /// with no position is out of the scene. False if any was refused.
        /// </summary>
        public bool SetActors(ReadOnlySpan<Source> actors, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(actors.Length, actors.Length, each);
            fixed (Source* values = actors.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_set_actors(Handle, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Destroy"/> for each. False if any was refused.</summary>
        public bool DestroyNpcs(ReadOnlySpan<NpcHandle> npcs, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, npcs.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_destroy_npcs(Handle, handles, count, statuses));
            }
        }

        /// <summary><see cref="Npc.SetBody"/> for each. False if any was refused.</summary>
        public bool SetBodies(ReadOnlySpan<NpcHandle> npcs, ReadOnlySpan<Body> bodies, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, bodies.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Body* values = bodies.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_set_bodies(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Perceive"/> for each. False if any was refused.</summary>
        public bool Perceive(
            ReadOnlySpan<NpcHandle> npcs, ReadOnlySpan<Perception> perceptions, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, perceptions.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Perception* values = perceptions.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_perceive_batch(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.FeedAction"/> for each. False if any was refused.</summary>
        public bool FeedActions(
            ReadOnlySpan<NpcHandle> npcs, ReadOnlySpan<ActionInput> inputs, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, inputs.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (ActionInput* values = inputs.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_feed_actions(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Feel"/> for each. False if any was refused.</summary>
        public bool Feel(
            ReadOnlySpan<NpcHandle> npcs, ReadOnlySpan<EmotionInput> inputs, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, inputs.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (EmotionInput* values = inputs.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_feel_batch(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Sustain"/> for each. False if any was refused.</summary>
        public bool Sustain(
            ReadOnlySpan<NpcHandle> npcs, ReadOnlySpan<EmotionInput> inputs, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, inputs.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (EmotionInput* values = inputs.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_sustain_batch(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Witness"/> for each. False if any was refused.</summary>
        public bool Witness(Deed deed, ReadOnlySpan<NpcHandle> npcs, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, npcs.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_witness_batch(Handle, &deed, handles, count, statuses));
            }
        }

        /// <summary><see cref="Npc.TickTree"/> for each. False if any was refused.</summary>
        public bool TickTrees(ReadOnlySpan<NpcHandle> npcs, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, npcs.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_tick_trees(Handle, handles, count, statuses));
            }
        }

        /// <summary>
        /// <see cref="Npc.Expression"/> for each. False if any was refused; that entry gets the resting expression.
        /// </summary>
        public bool GetExpressions(
            ReadOnlySpan<NpcHandle> npcs, Span<NpcExpression> expressions, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, expressions.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (NpcExpression* values = expressions)
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_expressions(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.LookDirection"/> for each. False if any was refused.</summary>
        public bool GetLookDirections(
            ReadOnlySpan<NpcHandle> npcs, Span<Vec3> directions, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, directions.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Vec3* values = directions)
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_look_directions(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Feeling"/> for each. False if any was refused.</summary>
        public bool GetFeelings(ReadOnlySpan<NpcHandle> npcs, Span<Feeling> feelings, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, feelings.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Feeling* values = feelings)
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_feelings(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Mood"/> for each. False if any was refused.</summary>
        public bool GetMoods(ReadOnlySpan<NpcHandle> npcs, Span<Mood> moods, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, moods.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Mood* values = moods)
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_moods(Handle, handles, values, count, statuses));
            }
        }

        /// <summary><see cref="Npc.Steering"/> for each. False if any was refused.</summary>
        public bool GetSteerings(ReadOnlySpan<NpcHandle> npcs, Span<Steering> steerings, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, steerings.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (Steering* values = steerings)
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_steerings(Handle, handles, values, count, statuses));
            }
        }

        private bool AllAccepted(Status status) => Handle.Accepts(status, Status.Partial);
    }
}
