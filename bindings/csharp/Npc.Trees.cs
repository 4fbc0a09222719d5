#nullable enable

using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public readonly unsafe partial struct Npc
    {
        /// <summary>The NPC's present or last behaviour tree, and its state.</summary>
        public TreeRun TreeRun
        {
            get
            {
                TreeRun result;
                return world.Check(dmn_npc_tree(world, Handle, &result), in result);
            }
        }

        /// <summary>The ticket of the task or dialogue that the NPC is waiting on, or 0.</summary>
        public ulong OpenTicket
        {
            get
            {
                ulong result;
                return world.Check(dmn_npc_open_ticket(world, Handle, &result), in result);
            }
        }

        /// <summary>
        /// Gives the NPC a tree, and aborts the one that it was running. Nothing runs until a tick. The partner is
        /// the id of the actor whom the tree deals with, such as the player in a dialogue.
        /// </summary>
        public void StartTree(TreeHandle tree, ulong partner = 0) =>
            world.Check(dmn_npc_start_tree(world, Handle, tree, partner));

        /// <summary>
        /// Suspends the NPC's tree until another has ended. Its open task or dialogue is aborted now, and starts
        /// again then. Throws if the NPC is already in that tree, or has 8 suspended.
        /// </summary>
        public void PushTree(TreeHandle tree, ulong partner = 0) =>
            world.Check(dmn_npc_push_tree(world, Handle, tree, partner));

        /// <summary>Aborts only the running tree, so that the one suspended under it resumes.</summary>
        public void PopTree() => world.Check(dmn_npc_pop_tree(world, Handle));

        /// <summary>Aborts the NPC's tree, if one is running, and any that are suspended under it.</summary>
        public void StopTree() => world.Check(dmn_npc_stop_tree(world, Handle));

        /// <summary>Changes the partner, and leaves the tree running.</summary>
        public void SetPartner(ulong partner) => world.Check(dmn_npc_set_partner(world, Handle, partner));

        /// <summary>
        /// Runs the NPC's tree until the tree must wait, or ends. <see cref="World.Step"/> ticks no tree.
        /// </summary>
        public void TickTree() => world.Check(dmn_npc_tick_tree(world, Handle));

        /// <summary>
        /// Reports that a task has ended. The tree goes on at its next tick. Returns false if the ticket is not
        /// open, as when the task was aborted a moment ago.
        /// </summary>
        public bool ReportTask(ulong ticket, bool succeeded) =>
            world.Accepts(dmn_npc_report_task(world, Handle, ticket, succeeded ? 1u : 0u), Status.InvalidTicket);

        /// <summary>
        /// Answers a dialogue with an <see cref="NpcEvent.Choice"/>. Returns false if the ticket is not open.
        /// </summary>
        public bool Choose(ulong ticket, int choice)
        {
            Status status = dmn_npc_choose(world, Handle, ticket, Buffers.Count(choice, nameof(choice)));
            return world.Accepts(status, Status.InvalidTicket);
        }

        /// <summary>
        /// Sends the events of the NPC's open task or dialogue again, as a game may want after a load.
        /// </summary>
        public void ResendRequest() => world.Check(dmn_npc_resend_request(world, Handle));

        /// <summary>The tree's running nodes from the root down, one to a line.</summary>
        public string GetTreeBranch()
        {
            Npc npc = this;
            return world.ReadString((buffer, capacity, count) =>
                dmn_npc_tree_branch(npc.world, npc.Handle, buffer, capacity, count));
        }

        /// <summary>Reads a named number that the NPC's trees can test. It is 0 until it is set.</summary>
        public double GetBlackboard(string name)
        {
            double result;
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                return world.Check(dmn_npc_blackboard(world, Handle, utf8, &result), in result);
            }
        }

        /// <summary>Sets a named number that the NPC's trees can test. Use 1 and 0 for true and false.</summary>
        public void SetBlackboard(string name, double value)
        {
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                world.Check(dmn_npc_set_blackboard(world, Handle, utf8, value));
            }
        }
    }
}
