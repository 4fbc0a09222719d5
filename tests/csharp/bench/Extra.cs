#nullable enable

using System;

namespace Demeanor.Bench
{
    /// <summary>A performer with no engine behind it, which walks to and fro and ignores its news.</summary>
    internal sealed class Extra : IPerformer
    {
        private Body body;
        private float stride = 0.1f;

        public Extra(Body body) => this.body = body;

        public bool IsGone => false;

        public Body ReadBody(float seconds)
        {
            body.Position.X += stride = -stride;
            return body;
        }

        public void Bound(Npc npc) { }

        public void Receive(in NpcEvent news) { }

        public void ChangeFeeling(FeelingLabel feeling) { }

        public void ChangeMood(Mood mood) { }

        public void StartTask(NpcTask task) { }

        public void AbortTask(NpcTask task) { }

        public void StartDialogue(NpcDialogue dialogue) { }

        public void AbortDialogue(NpcDialogue dialogue) { }

        public void Complain(string message) => throw new InvalidOperationException(message);

        public void Complain(Exception fromHandler) => throw fromHandler;
    }
}
