#nullable enable

using System;

namespace Demeanor
{
    /// <summary>
    /// The engine object that owns an NPC: it gives the body, and receives the events. The code in this folder
    /// reaches the engine only through interfaces such as this one.
    /// </summary>
    internal interface INpcHost
    {
        /// <summary>True once the object is destroyed. Unity sends no OnDestroy if it was never active.</summary>
        bool IsGone { get; }

        Body ReadBody(float seconds);

        /// <summary>Called when the host gets an NPC: when it joins a world, and after each load.</summary>
        void OnBound(Npc npc);

        void ChangeFeeling(FeelingLabel feeling);

        void ChangeMood(Mood mood);

        void Say(string text, string key);

        void StartTask(NpcTask task);

        void AbortTask(NpcTask task);

        void StartDialogue(NpcDialogue dialogue);

        void AbortDialogue(NpcDialogue dialogue);

        void EndTree(TreeState state);

        void RaiseSocialEvent(in SocialEvent polled);

        void LogError(string message);

        void LogError(Exception fromHandler);
    }
}
