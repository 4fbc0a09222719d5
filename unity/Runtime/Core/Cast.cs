#nullable enable

using System;
using Demeanor.Interop;

namespace Demeanor
{
    /// <summary>The roles that are in the scene, in the arrays that the batches take.</summary>
    internal sealed class Cast
    {
        private Role[] roles = new Role[16];
        private NpcHandle[] npcs = new NpcHandle[16];
        private Body[] bodies = new Body[16];
        private NpcExpression[] expressions = new NpcExpression[16];
        private Status[] statuses = new Status[16];
        private int count;

        public NpcExpression ExpressionAt(int slot) => expressions[slot];

        public void Add(Role role)
        {
            if (count == roles.Length)
            {
                Array.Resize(ref roles, 2 * count);
                Array.Resize(ref npcs, 2 * count);
                Array.Resize(ref bodies, 2 * count);
                Array.Resize(ref expressions, 2 * count);
                Array.Resize(ref statuses, 2 * count);
            }
            role.Slot = count++;
            roles[role.Slot] = role;
            Refresh(role);
        }

        /// <summary>Takes note of a role's new NPC.</summary>
        public void Refresh(Role role)
        {
            npcs[role.Slot] = role.Npc.Handle;
            expressions[role.Slot] = role.Npc.Exists ? role.Npc.Expression : NpcExpression.Resting;
        }

        public void Remove(Role role)
        {
            int slot = role.Slot, last = --count;
            (roles[slot], npcs[slot], expressions[slot]) = (roles[last], npcs[last], expressions[last]);
            roles[slot].Slot = slot;
            roles[last] = null!;
            role.Slot = -1;
        }

        public void WriteBodies(World world, float seconds)
        {
            for (int slot = 0; slot < count; slot++)
            {
                bodies[slot] = roles[slot].Performer.ReadBody(seconds);
            }
            if (!world.SetBodies(npcs.AsSpan(0, count), bodies.AsSpan(0, count), statuses.AsSpan(0, count)))
            {
                ReportRefusals();
            }
        }

        // These two refuse only an NPC that is gone, which writing its body has reported.
        public unsafe void TickTrees(World world)
        {
            // Asked each frame, since the game may reload the config, and without a list, which would be garbage.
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
                if (statuses[slot] != Status.Ok && !roles[slot].WasRefused)
                {
                    roles[slot].WasRefused = true;
                    roles[slot].Performer.Complain($"its body was refused: {Names.Describe(statuses[slot])}");
                }
            }
        }
    }
}
