#nullable enable

using System;

namespace Demeanor
{
    /// <summary>The engine's side of an NPC. Nothing in this folder knows the engine otherwise.</summary>
    internal interface IPerformer
    {
        /// <summary>Whether it was destroyed without leaving its stage.</summary>
        bool IsGone { get; }

        Body ReadBody(float seconds);

        /// <summary>Its role has a new NPC, or one from a save.</summary>
        void Bound(Npc npc);

        void Receive(in NpcEvent news);

        void ChangeFeeling(FeelingLabel feeling);

        void ChangeMood(Mood mood);

        void StartTask(NpcTask task);

        void AbortTask(NpcTask task);

        void StartDialogue(NpcDialogue dialogue);

        void AbortDialogue(NpcDialogue dialogue);

        void Complain(string message);

        void Complain(Exception fromHandler);
    }
}
