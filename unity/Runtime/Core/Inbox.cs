#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>
    /// Turns one NPC's events into calls on its performer, and knows its open task or dialogue.
    /// </summary>
    internal sealed class Inbox
    {
        private readonly Role role;
        private readonly List<NpcEvent> held = new List<NpcEvent>();

        // Counts requests. Tickets cannot, since a load gives them out again.
        private int serial;
        private ulong ticket;
        private bool isOpen;
        private bool owesAbort;
        private NpcTask? task;
        private NpcDialogue? dialogue;
        private DialogueChoice[]? gathering;

        // What the performer last heard. The library knows only what it told the game that made a save.
        private FeelingLabel heardFeeling;
        private Mood heardMood;
        private bool owesFeeling, owesMood;

        public Inbox(Role role) => this.role = role;

        /// <summary>The mood that a new NPC starts in is no change.</summary>
        public void StartIn(Mood mood) => heardMood = mood;

        /// <summary>Its NPC has a past that the performer has not heard of.</summary>
        public void Recheck() => (owesFeeling, owesMood) = (true, true);

        public void Post(in NpcEvent news)
        {
            if (news.Kind is EventKind.FeelingChanged or EventKind.MoodChanged)
            {
                // A later notice gives the state now, so an absent performer needs only the last.
                for (int index = held.Count - 1; index >= 0; index--)
                {
                    if (held[index].Kind == news.Kind)
                    {
                        held.RemoveAt(index);
                    }
                }
            }
            held.Add(news);
            CatchUp();
        }

        /// <summary>Delivers what waits, for as long as the performer stays in the scene.</summary>
        public void CatchUp()
        {
            while (true)
            {
                role.Stage.Sync();
                if (!role.IsPresent || !(owesAbort || owesFeeling || owesMood || held.Count > 0))
                {
                    return;
                }
                try
                {
                    DeliverNext();
                }
                catch (Exception fromHandler)
                {
                    role.Performer.Complain(fromHandler);
                }
            }
        }

        /// <summary>After a load: what was waiting or open belongs to another timeline.</summary>
        public void Reset()
        {
            held.Clear();
            owesAbort |= isOpen;
            (isOpen, ticket, gathering) = (false, 0, null);
            Recheck();
        }

        public bool IsOpen(int request)
        {
            role.Stage.Sync();
            return isOpen && request == serial && !role.HasLeft;
        }

        public bool Report(int request, bool succeeded) =>
            IsOpen(request) && role.Npc.Exists && Answered(role.Npc.ReportTask(ticket, succeeded));

        public bool Choose(int request, int choice) =>
            IsOpen(request) && role.Npc.Exists && Answered(role.Npc.Choose(ticket, choice));

        // A refused answer leaves the request open, since its abort is on the way.
        private bool Answered(bool accepted)
        {
            isOpen &= !accepted;
            return accepted;
        }

        private void DeliverNext()
        {
            if (owesAbort)
            {
                owesAbort = false;
                Abort();
                return;
            }
            if (held.Count == 0)
            {
                DeliverRecheck();
                return;
            }
            NpcEvent news = held[0];
            held.RemoveAt(0);
            World world = role.Stage.World;
            switch (news.Kind)
            {
                case EventKind.FeelingChanged:
                    Tell(news.FeelingLabel);
                    break;
                case EventKind.MoodChanged:
                    TellMood();
                    break;
                case EventKind.TaskStarted when news.Ticket != ticket:
                    Open(news);
                    task = new NpcTask(this, serial, world.ReadText(news.Key), news.Argument, news.Toward);
                    role.Performer.StartTask(task.Value);
                    break;
                case EventKind.DialogueStarted when news.Ticket != ticket:
                    Open(news);
                    gathering = new DialogueChoice[news.Count];
                    break;
                case EventKind.Choice when gathering != null:
                    gathering[news.Choice] = new DialogueChoice(world.ReadText(news.Key), world.ReadText(news.Text));
                    if (news.Choice == news.Count - 1)
                    {
                        (dialogue, gathering) = (new NpcDialogue(this, serial, gathering, news.Toward), null);
                        role.Performer.StartDialogue(dialogue.Value);
                    }
                    break;
                case EventKind.TaskAborted or EventKind.DialogueAborted when isOpen && news.Ticket == ticket:
                    isOpen = false;
                    Abort();
                    break;
                // Otherwise these are repeats: a save may hold a request's events, which are then sent again.
                case >= EventKind.TaskStarted and <= EventKind.DialogueAborted:
                    break;
                default:
                    role.Performer.Receive(news);
                    break;
            }
        }

        private void DeliverRecheck()
        {
            if (owesFeeling)
            {
                owesFeeling = false;
                Tell(role.Npc.Exists ? role.Npc.Feeling.Label : heardFeeling);
                return;
            }
            owesMood = false;
            TellMood();
        }

        private void Tell(FeelingLabel feeling)
        {
            if (feeling != heardFeeling)
            {
                role.Performer.ChangeFeeling(heardFeeling = feeling);
            }
        }

        private void TellMood()
        {
            Mood mood = role.Npc.Exists ? role.Npc.Mood : heardMood;
            bool hasOtherOctant = mood.Strength != Strength.Neutral && mood.Octant != heardMood.Octant;
            if (hasOtherOctant || mood.Strength != heardMood.Strength)
            {
                role.Performer.ChangeMood(heardMood = mood);
            }
        }

        private void Open(in NpcEvent news)
        {
            serial++;
            (ticket, isOpen, task, dialogue) = (news.Ticket, true, null, null);
        }

        private void Abort()
        {
            if (task is NpcTask dropped)
            {
                role.Performer.AbortTask(dropped);
            }
            else if (dialogue is NpcDialogue withdrawn)
            {
                role.Performer.AbortDialogue(withdrawn);
            }
        }
    }
}
