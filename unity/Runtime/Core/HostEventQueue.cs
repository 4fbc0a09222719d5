#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>
    /// Turns one NPC's events into calls on its host, and knows its open task or dialogue.
    /// </summary>
    internal sealed class HostEventQueue
    {
        private readonly NpcBinding binding;
        private readonly List<NpcEvent> held = new List<NpcEvent>();
        // Made only when a social event has to wait.
        private Queue<SocialEvent>? heldSocial;

        // Counts requests. Tickets cannot, since a load gives them out again.
        private int serial;
        private ulong ticket;
        private bool isOpen;
        // The ticket of the request that a load has closed, until the library's abort for it is delivered.
        private ulong abandonedTicket;
        private bool isClosed;
        private NpcTask? task;
        private NpcDialogue? dialogue;
        private DialogueChoice[]? gathering;

        // What the host last heard, which is behind what was polled if the host is disabled or new to its NPC.
        private FeelingLabel heardFeeling;
        private Mood heardMood;
        private bool owesFeeling, owesMood;

        public HostEventQueue(NpcBinding binding) => this.binding = binding;

        private bool HoldsSocial => heldSocial?.Count > 0;

        /// <summary>The mood that a new NPC starts in is no change.</summary>
        public void StartIn(Mood mood) => heardMood = mood;

        /// <summary>Has the host told of the feeling and mood of an NPC that it has taken over.</summary>
        public void Recheck() => (owesFeeling, owesMood) = (true, true);

        public void Post(in NpcEvent next)
        {
            if (next.Kind is EventKind.FeelingChanged or EventKind.MoodChanged)
            {
                // A later notice gives the state now, so an absent host needs only the last.
                for (int index = held.Count - 1; index >= 0; index--)
                {
                    if (held[index].Kind == next.Kind)
                    {
                        held.RemoveAt(index);
                    }
                }
            }
            held.Add(next);
            CatchUp();
        }

        public void Post(in SocialEvent next)
        {
            if (isClosed || !binding.IsPresent || HoldsSocial)
            {
                (heldSocial ??= new Queue<SocialEvent>()).Enqueue(next);
                CatchUp();
                return;
            }
            try
            {
                binding.Host.RaiseSocialEvent(next);
            }
            catch (Exception fromHandler)
            {
                binding.Host.LogError(fromHandler);
            }
        }

        /// <summary>Delivers what waits, for as long as the host stays in the scene.</summary>
        public void CatchUp()
        {
            while (true)
            {
                binding.Driver.RebindAfterLoad();
                if (isClosed || !binding.IsPresent || !(owesFeeling || owesMood || held.Count > 0 || HoldsSocial))
                {
                    return;
                }
                try
                {
                    DeliverNext();
                }
                catch (Exception fromHandler)
                {
                    binding.Host.LogError(fromHandler);
                }
            }
        }

        /// <summary>
        /// Whether an event that was polled before a load is still delivered after it. The library takes the game to
        /// know of every abort and change that it has polled, and does not send those again.
        /// </summary>
        public static bool OutlastsLoad(in NpcEvent polled) =>
            IsAbort(polled) || polled.Kind is EventKind.FeelingChanged or EventKind.MoodChanged;

        /// <summary>Closes the open request after a load, and drops the waiting events that are outdated.</summary>
        public void NoteLoad()
        {
            held.RemoveAll(waiting => !OutlastsLoad(waiting));
            heldSocial?.Clear();
            abandonedTicket = isOpen ? ticket : abandonedTicket;
            (isOpen, ticket, gathering) = (false, 0, null);
        }

        /// <summary>Whether an event aborts the request that a load has closed. Its NPC handle may be stale.</summary>
        public bool AbortsAbandonedRequest(in NpcEvent polled) => IsAbort(polled) && polled.Ticket == abandonedTicket;

        /// <summary>
        /// Raises what a handler may be waiting for, although the host is disabled: the abort of its open request,
        /// and the end of its tree. Nothing is raised afterwards. Returns false if it was already closed.
        /// </summary>
        public bool Close(bool abortsTree)
        {
            if (isClosed)
            {
                return false;
            }
            bool mustAbort = isOpen || abandonedTicket != 0;
            (isClosed, isOpen, abandonedTicket) = (true, false, 0);
            if (mustAbort)
            {
                LogFailureOf(Abort);
            }
            foreach (NpcEvent ended in held.FindAll(waiting => waiting.Kind == EventKind.TreeEnded))
            {
                LogFailureOf(() => binding.Host.EndTree(ended.TreeState));
            }
            if (abortsTree)
            {
                LogFailureOf(() => binding.Host.EndTree(TreeState.Aborted));
            }
            return true;
        }

        public bool IsOpen(int request)
        {
            binding.Driver.RebindAfterLoad();
            return isOpen && request == serial && !binding.HasLeft;
        }

        public bool Report(int request, bool succeeded) =>
            IsOpen(request) && binding.Npc.Exists && Answered(binding.Npc.ReportTask(ticket, succeeded));

        public bool Choose(int request, int choice) =>
            IsOpen(request) && binding.Npc.Exists && Answered(binding.Npc.Choose(ticket, choice));

        private static bool IsAbort(in NpcEvent polled) =>
            polled.Kind is EventKind.TaskAborted or EventKind.DialogueAborted;

        // A refused answer leaves the request open, since its abort is on the way.
        private bool Answered(bool accepted)
        {
            isOpen &= !accepted;
            return accepted;
        }

        private void LogFailureOf(Action raise)
        {
            try
            {
                raise();
            }
            catch (Exception fromHandler)
            {
                binding.Host.LogError(fromHandler);
            }
        }

        private void DeliverNext()
        {
            if (held.Count == 0 && HoldsSocial)
            {
                binding.Host.RaiseSocialEvent(heldSocial!.Dequeue());
                return;
            }
            if (held.Count == 0)
            {
                DeliverRecheck();
                return;
            }
            NpcEvent next = held[0];
            held.RemoveAt(0);
            World world = binding.Driver.World;
            switch (next.Kind)
            {
                case EventKind.FeelingChanged:
                    Tell(next.FeelingLabel);
                    break;
                case EventKind.MoodChanged:
                    TellMood();
                    break;
                case EventKind.TaskStarted when next.Ticket != ticket:
                    Open(next);
                    task = new NpcTask(this, serial, world.ReadText(next.Key), next.Argument, next.Toward);
                    binding.Host.StartTask(task.Value);
                    break;
                case EventKind.DialogueStarted when next.Ticket != ticket:
                    Open(next);
                    gathering = new DialogueChoice[next.Count];
                    break;
                case EventKind.Choice when gathering != null:
                    gathering[next.Choice] = new DialogueChoice(world.ReadText(next.Key), world.ReadText(next.Text));
                    if (next.Choice == next.Count - 1)
                    {
                        (dialogue, gathering) = (new NpcDialogue(this, serial, gathering, next.Toward), null);
                        binding.Host.StartDialogue(dialogue.Value);
                    }
                    break;
                case EventKind.TaskAborted or EventKind.DialogueAborted when AbortsAbandonedRequest(next):
                    abandonedTicket = 0;
                    Abort();
                    break;
                case EventKind.TaskAborted or EventKind.DialogueAborted when isOpen && next.Ticket == ticket:
                    isOpen = false;
                    Abort();
                    break;
                case EventKind.Line:
                    binding.Host.Say(world.ReadText(next.Text), world.ReadText(next.Key));
                    break;
                case EventKind.TreeEnded:
                    binding.Host.EndTree(next.TreeState);
                    break;
            }
        }

        private void DeliverRecheck()
        {
            if (owesFeeling)
            {
                owesFeeling = false;
                Tell(binding.Npc.Exists ? binding.Npc.Feeling.Label : heardFeeling);
                return;
            }
            owesMood = false;
            TellMood();
        }

        private void Tell(FeelingLabel feeling)
        {
            if (feeling != heardFeeling)
            {
                binding.Host.ChangeFeeling(heardFeeling = feeling);
            }
        }

        private void TellMood()
        {
            Mood mood = binding.Npc.Exists ? binding.Npc.Mood : heardMood;
            bool hasOtherOctant = mood.Strength != Strength.Neutral && mood.Octant != heardMood.Octant;
            if (hasOtherOctant || mood.Strength != heardMood.Strength)
            {
                binding.Host.ChangeMood(heardMood = mood);
            }
        }

        private void Open(in NpcEvent next)
        {
            serial++;
            (ticket, abandonedTicket, isOpen, task, dialogue) = (next.Ticket, 0, true, null, null);
        }

        private void Abort()
        {
            if (task is NpcTask dropped)
            {
                binding.Host.AbortTask(dropped);
            }
            else if (dialogue is NpcDialogue withdrawn)
            {
                binding.Host.AbortDialogue(withdrawn);
            }
        }
    }
}
