#nullable enable

using System;
using Demeanor.Interop;

namespace Demeanor
{
    /// <summary>
    /// The NPCs of the enabled characters, in the parallel arrays that the library's batch calls take.
    /// </summary>
    internal sealed class NpcBatch
    {
        private NpcBinding[] bindings = new NpcBinding[16];
        private NpcHandle[] npcs = new NpcHandle[16];
        private Body[] bodies = new Body[16];
        private NpcExpression[] expressions = new NpcExpression[16];
        private Status[] statuses = new Status[16];
        private int count;

        public NpcExpression ExpressionAt(int slot) => expressions[slot];

        public void Add(NpcBinding binding)
        {
            if (count == bindings.Length)
            {
                Array.Resize(ref bindings, 2 * count);
                Array.Resize(ref npcs, 2 * count);
                Array.Resize(ref bodies, 2 * count);
                Array.Resize(ref expressions, 2 * count);
                Array.Resize(ref statuses, 2 * count);
            }
            binding.Slot = count++;
            bindings[binding.Slot] = binding;
            Refresh(binding);
        }

        /// <summary>Copies a binding's NPC handle and expression into its slot.</summary>
        public void Refresh(NpcBinding binding)
        {
            npcs[binding.Slot] = binding.Npc.Handle;
            expressions[binding.Slot] = binding.Npc.Exists ? binding.Npc.Expression : NpcExpression.Resting;
        }

        public void Remove(NpcBinding binding)
        {
            int slot = binding.Slot, last = --count;
            (bindings[slot], npcs[slot], expressions[slot]) = (bindings[last], npcs[last], expressions[last]);
            bindings[slot].Slot = slot;
            bindings[last] = null!;
            binding.Slot = -1;
        }

        public void WriteBodies(World world, float seconds)
        {
            for (int slot = 0; slot < count; slot++)
            {
                bodies[slot] = bindings[slot].Host.ReadBody(seconds);
            }
            if (!world.SetBodies(npcs.AsSpan(0, count), bodies.AsSpan(0, count), statuses.AsSpan(0, count)))
            {
                ReportRefusals();
            }
        }

        // TickTrees and ReadExpressions ignore refusals. They refuse only an NPC that was destroyed, and WriteBodies
        // has already logged that.
        public unsafe void TickTrees(World world)
        {
            // The trees are counted each frame, since the game may reload the config. GetTrees would allocate.
            uint trees = 0;
            world.Handle.Check(NativeMethods.dmn_world_trees(world.Handle, null, 0, &trees));
            if (trees > 0)
            {
                world.TickTrees(npcs.AsSpan(0, count));
            }
        }

        public void ReadExpressions(World world) =>
            world.GetExpressions(npcs.AsSpan(0, count), expressions.AsSpan(0, count));

        private void ReportRefusals()
        {
            for (int slot = 0; slot < count; slot++)
            {
                if (statuses[slot] != Status.Ok && !bindings[slot].HasLoggedRefusal)
                {
                    bindings[slot].HasLoggedRefusal = true;
                    bindings[slot].Host.LogError($"its body was refused: {Names.Describe(statuses[slot])}");
                }
            }
        }
    }
}
