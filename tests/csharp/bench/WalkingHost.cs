#nullable enable

using System;

namespace Demeanor.Bench
{
    /// <summary>A host with no engine behind it, which walks to and fro and ignores its events.</summary>
    internal sealed class WalkingHost : INpcHost
    {
        private Body body;
        private float stride = 0.1f;

        public WalkingHost(Body body) => this.body = body;

        public bool IsGone => false;

        public Body ReadBody(float seconds)
        {
            body.Position.X += stride = -stride;
            return body;
        }

        public void OnBound(Npc npc) { }

        public void Say(string text, string key) { }

        public void EndTree(TreeState state) { }

        public void ChangeFeeling(FeelingLabel feeling) { }

        public void ChangeMood(Mood mood) { }

        public void StartTask(NpcTask task) { }

        public void AbortTask(NpcTask task) { }

        public void StartDialogue(NpcDialogue dialogue) { }

        public void AbortDialogue(NpcDialogue dialogue) { }

        public void RaiseSocialEvent(in SocialEvent polled) { }

        public void LogError(string message) => throw new InvalidOperationException(message);

        public void LogError(Exception fromHandler) => throw fromHandler;
    }
}
