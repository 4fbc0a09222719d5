#nullable enable

using NUnit.Framework;
using UnityEngine;

namespace Demeanor.Tests
{
    /// <summary>The events of NPCs that have no character.</summary>
    public sealed class NativeEventTests : SceneFixture
    {
        [Test]
        public void AnNpcMadeThroughNativeRaisesItsEventsOnTheWorld()
        {
            Expect("start patrol");
            ListenToTheWorld();
            Npc npc = World.Native.CreateNpc(7, "guard");
            npc.TickTree();
            npc.Feel(Emotion.Joy, 0.3f);
            Guard.Feel(Emotion.Joy, 1);
            Expect("7 TaskStarted", "7 FeelingChanged", "7 MoodChanged");
            npc.Destroy();
            Expect("7 TaskAborted", "7 TreeEnded");
        }

        [Test]
        public void ALoadAbortsAndRestartsTheTaskOfAnNpcMadeThroughNative()
        {
            World.Native.CreateNpc(7, "guard").TickTree();
            Expect("start patrol");
            ListenToTheWorld();
            Guard.enabled = false;
            World.Load(World.Save());
            Expect("7 TaskAborted", "7 TaskStarted");
        }

        [Test]
        public void AHandlerCanAnswerAnNpcThatHasNoId()
        {
            Expect("start patrol");
            Npc npc = World.Native.CreateNpc();
            npc.StartTree(World.Native.FindTree("toll"));
            npc.TickTree();
            World.NativeEvent.AddListener(polled =>
            {
                if (polled.Kind == EventKind.Choice && World.Native.ReadText(polled.Text) == "Pay")
                {
                    Heard.Add($"{World.Native.GetNpc(polled.Npc).Choose(polled.Ticket, polled.Choice)}");
                }
            });
            Expect("True");
            npc.TickTree();
            Assert.AreEqual(TreeState.Succeeded, npc.TreeRun.State);
        }

        [Test]
        public void ADestroyedCharactersLastEventsReachTheWorld()
        {
            Expect("start patrol");
            ulong id = Guard.Id;
            ListenToTheWorld();
            Guard.StopTree();
            Object.DestroyImmediate(Guard.gameObject);
            Expect("abort patrol", $"{id} TaskAborted", $"{id} TreeEnded");
        }

        private void ListenToTheWorld() =>
            World.NativeEvent.AddListener(polled => Heard.Add($"{polled.Id} {polled.Kind}"));
    }
}
