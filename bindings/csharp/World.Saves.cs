#nullable enable

using System;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public sealed unsafe partial class World
    {
        /// <summary>How many loads have succeeded. When it changes, find your NPCs again by id.</summary>
        public ulong Epoch
        {
            get
            {
                ulong result;
                return Handle.Check(dmn_world_epoch(Handle, &result), in result);
            }
        }

        /// <summary>Set for an engine's world, whose characters rely on the events of a reconciled load.</summary>
        internal bool ReconcilesEveryLoad { get; set; }

        /// <summary>A hash of the state, for lockstep games and replays. It costs less than a save.</summary>
        public ulong GetStateHash()
        {
            ulong result;
            return Handle.Check(dmn_world_state_hash(Handle, &result), in result);
        }

        /// <summary>Saves the world's whole state, except the config and traces.</summary>
        public byte[] Save() => Handle.ReadSave(WriteSave);

        /// <summary>
        /// Saves into your buffer, and allocates no array. If the buffer is too short, returns false
        /// and the size that it needs.
        /// </summary>
        public bool TrySave(Span<byte> buffer, out int size) => Handle.TrySave(WriteSave, buffer, out size);

        /// <summary>
        /// Replaces the state and keeps the config. The saved NPCs' handles work again, and all others are stale.
        /// </summary>
        public void Load(ReadOnlySpan<byte> save)
        {
            if (ReconcilesEveryLoad)
            {
                LoadReconciled(save);
                return;
            }
            fixed (byte* first = save.Pinnable())
            {
                Handle.Check(dmn_world_load(Handle, first, (ulong)save.Length));
            }
        }

        /// <summary>
        /// Loads a save into a running game. Unlike <see cref="Load"/>, it keeps the expression scale and the traces'
        /// sizes, and queues events that abort the game's open requests, start the saved ones and report changed
        /// feelings and moods.
        /// </summary>
        public void LoadReconciled(ReadOnlySpan<byte> save)
        {
            fixed (byte* first = save.Pinnable())
            {
                Handle.Check(dmn_world_load_reconciled(Handle, first, (ulong)save.Length));
            }
        }

        /// <summary>Adds an NPC from <see cref="Npc.Save"/>, with its id and a new handle.</summary>
        public Npc LoadNpc(ReadOnlySpan<byte> save)
        {
            NpcHandle result;
            fixed (byte* first = save.Pinnable())
            {
                return GetNpc(Handle.Check(dmn_npc_load(Handle, first, (ulong)save.Length, &result), in result));
            }
        }

        private Status WriteSave(byte* buffer, ulong capacity, ulong* size) =>
            dmn_world_save(Handle, buffer, capacity, size);
    }
}
