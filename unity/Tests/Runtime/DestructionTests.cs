#nullable enable

using NUnit.Framework;
using UnityEngine;

namespace Demeanor.Tests
{
    /// <summary>Every task and dialogue that was raised gets an answer or one abort, whatever is destroyed.</summary>
    public sealed class DestructionTests : SceneFixture
    {
        [Test]
        public void ADestroyedCharacterWithdrawsItsDialogueAtOnce()
        {
            Guard.StartTree("toll", Player);
            Expect("tree Aborted", "ask 2");
            Object.DestroyImmediate(Guard.gameObject);
            Assert.AreEqual("withdraw, tree Aborted", string.Join(", ", Heard));
            Assert.IsFalse(LastDialogue.IsOpen || LastDialogue.Choose(0));
            Expect("withdraw", "tree Aborted");
        }

        [Test]
        public void TheLastHandlersCanStillUseTheCharacter()
        {
            Expect("start patrol");
            Guard.TaskAborted.AddListener(task => Heard.Add($"{Guard.Feeling.Label} {task.IsOpen}"));
            Guard.TreeEnded.AddListener(state => Guard.StartTree("toll"));
            Object.DestroyImmediate(Guard.gameObject);
            Expect("abort patrol", "Neutral False", "tree Aborted");
            Assert.AreEqual(0, World.Native.GetCounters().Npcs);
        }

        [Test]
        public void AnAnsweredTaskIsNotAborted()
        {
            Expect("start patrol");
            Assert.IsTrue(LastTask.Succeed());
            Object.DestroyImmediate(Guard.gameObject);
            Expect("tree Aborted");
        }

        [Test]
        public void ADisabledCharacterRaisesTheEndsThatItWasHolding()
        {
            Expect("start patrol");
            Guard.enabled = false;
            Guard.StopTree();
            Expect();
            Object.DestroyImmediate(Guard.gameObject);
            Expect("abort patrol", "tree Aborted");
        }

        [Test]
        public void ACharacterDestroyedStraightAfterALoadAbortsItsOldTask()
        {
            Expect("start patrol");
            World.Load(World.Save());
            Object.DestroyImmediate(Guard.gameObject);
            Expect("abort patrol");
        }

        [Test]
        public void AHandlerMayDestroyTheCharacterThatAsks()
        {
            Guard.StartTree("toll");
            Guard.DialogueStarted.AddListener(dialogue => Object.DestroyImmediate(Guard.gameObject));
            Expect("tree Aborted", "ask 2", "withdraw", "tree Aborted");
        }

        [Test]
        public void ADestroyedWorldAbortsItsCharactersRequests()
        {
            Expect("start patrol");
            Object.DestroyImmediate(World.gameObject);
            Object.DestroyImmediate(Guard.gameObject);
            Assert.AreEqual("abort patrol", string.Join(", ", Heard));
        }
    }
}
