#nullable enable

using System;
using NUnit.Framework;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Demeanor.Tests
{
    public sealed class CharacterTests : SceneFixture
    {
        [Test]
        public void TheGazeFollowsAPlainTransformUntilItIsGone()
        {
            Guard.LookAt(Player);
            Step(120);
            Assert.AreEqual(45, Guard.Expression.Gaze.YawDegrees, 0.1);
            Player.position = new Vector3(-3, 1.6f, 3);
            Step(120);
            Assert.AreEqual(-45, Guard.Expression.Gaze.YawDegrees, 0.1);
            Player.gameObject.SetActive(false);
            Step(120);
            Assert.AreEqual(0, Guard.Expression.Gaze.Weight, 0.01);
            Player.gameObject.SetActive(true);
            Step(120);
            Assert.AreEqual(1, Guard.Expression.Gaze.Weight, 0.01);
            Object.DestroyImmediate(Player.gameObject);
            Step(120);
            Assert.AreEqual(0, Guard.Expression.Gaze.Weight, 0.01);
        }

        [Test]
        public void AnActorsChildStandsForTheActorWhoIsLookedInTheEye()
        {
            DemeanorActor hero = Make("Hero").AddComponent<DemeanorActor>();
            hero.Key = "hero";
            hero.transform.position = new Vector3(0, 0, 2);
            Transform sword = Make("Sword").transform;
            sword.SetParent(hero.transform, false);
            Guard.FeedAction("attack", sword);
            Step(120);
            Assert.AreEqual(DemeanorActor.IdOf("hero"), Guard.Feeling.Toward);
            Assert.Less(Guard.GetAttitude(hero.transform), 0);
            Assert.AreEqual(1, Guard.Expression.Gaze.Weight, 0.01);
            Assert.AreEqual(0, Guard.Expression.Gaze.PitchDegrees, 0.1);
        }

        [Test]
        public void FearHastensFlightAndSlowsTheApproach()
        {
            float SpeedGoing(float direction)
            {
                for (int frame = 0; frame < 90; frame++)
                {
                    // As physics moves a body: not in every frame.
                    Guard.transform.position += new Vector3(1, 0, 1) * (frame % 3 == 0 ? 0.03f * direction : 0);
                    Guard.Sustain(Emotion.Fear, 1, Player);
                    Step();
                }
                return Guard.Expression.SpeedMultiplier;
            }
            Assert.Greater(SpeedGoing(-1), 1.3);
            Assert.Less(SpeedGoing(1), 0.65);
            Guard.IntendedMovement = Vector3.back;
            Assert.Greater(SpeedGoing(0), 1.2);
        }

        [Test]
        public void InsultingOneOfTwoLeavesTheOtherUnchanged()
        {
            DemeanorCharacter first = Character(), second = Character();
            first.FeedAction("talk_rudely", Player);
            Step();
            Assert.AreEqual(
                (FeelingLabel.Annoyance, FeelingLabel.Neutral), (first.Feeling.Label, second.Feeling.Label));
            Assert.AreEqual(0f, second.GetAttitude(Player));
        }

        [Test]
        public void MemoryAndTheRunningTaskSurviveDisablingAndReparenting()
        {
            Guard.FeedAction("steal_money", Player);
            Expect("halt: Halt!", "start chase");
            GameObject cart = Make("Cart");
            cart.SetActive(false);
            Guard.transform.SetParent(cart.transform, true);
            Expect();
            Assert.AreEqual(NpcExpression.Resting, Guard.Expression);
            Assert.AreEqual(0, World.Native.GetNpcsInArea(new Area(default, 100)).Length);
            cart.SetActive(true);
            Guard.enabled = false;
            Guard.enabled = true;
            Expect();
            Assert.Less(Guard.GetAttitude(Player), 0);
            Assert.AreEqual(FeelingLabel.Anger, Guard.Expression.FeelingLabel);
            Assert.IsTrue(LastTask.Succeed());
        }

        [Test]
        public void ATaskStartsAgainAfterAPushedTree()
        {
            Expect("start patrol");
            Guard.PushTree("toll", Player);
            Guard.PopTree();
            Expect("abort patrol", "tree Aborted", "start patrol");
        }

        [Test]
        public void NewsWaitsForADisabledCharacter()
        {
            Guard.FeelingChanged.AddListener(feeling => Heard.Add($"{feeling}"));
            Expect("start patrol");
            Guard.enabled = false;
            Guard.StopTree();
            Guard.Feel(Emotion.Joy, 0.5f);
            Expect();
            Guard.Feel(Emotion.Fear, 1);
            Expect();
            Guard.enabled = true;
            Expect("abort patrol", "tree Aborted", "Terror");
        }

        [Test]
        public void ALateAnswerDoesNotEndTheNextTask()
        {
            Expect("start patrol");
            NpcTask patrol = LastTask;
            Assert.AreEqual((true, 2f), (patrol.IsOpen, patrol.Argument));
            Guard.FeedAction("steal_money");
            Expect("abort patrol", "halt: Halt!", "start chase");
            Assert.IsFalse(patrol.IsOpen || patrol.Succeed() || default(NpcTask).Fail());
            Assert.IsTrue(LastTask.Fail());
            Assert.IsFalse(LastTask.Fail());
        }

        [Test]
        public void ADialogueComesWholeAndTakesOneAnswer()
        {
            Guard.StartTree("toll", Player);
            Expect("tree Aborted", "ask 2");
            Assert.AreEqual(("pay", "Refuse"), (LastDialogue.Choices[0].Key, LastDialogue.Choices[1].Text));
            Assert.AreEqual(World.SourceOf(Player).Actor, LastDialogue.Partner);
            Assert.IsTrue(LastDialogue.Choose(1));
            Assert.IsFalse(LastDialogue.Choose(0));
            Expect("tree Succeeded");
            Assert.Less(Guard.GetAttitude(Player), 0);
        }

        [Test]
        public void ACloneDoesNotInheritADeadOnesGrudges()
        {
            DemeanorCharacter first = Character(), second = Character();
            Guard.FeedAction("attack", second.transform);
            Assert.AreNotEqual(first.Id, second.Id);
            Object.DestroyImmediate(second.gameObject);
            Assert.AreEqual(0f, Guard.GetAttitude(Character().transform));
        }

        [Test]
        public void ACharacterThatHasJoinedKeepsItsKey()
        {
            Step();
            Assert.Throws<InvalidOperationException>(() => Guard.Key = "another");
            Assert.Throws<InvalidOperationException>(() => World.Seed = 1);
            // Saves hold this number.
            Assert.AreEqual(0xaf63dc4c8601ec8cul, DemeanorActor.IdOf("a"));
        }

        [Test]
        public void AnIdLeadsBackToItsTransformWhileThatLives()
        {
            Guard.StartTree("toll", Player);
            Step();
            Assert.IsTrue(World.TransformOf(LastDialogue.Partner) == Player);
            Assert.IsTrue(World.TransformOf(Guard.Id) == Guard.transform);
            Object.DestroyImmediate(Player.gameObject);
            Assert.IsTrue(World.TransformOf(LastDialogue.Partner) is null && World.TransformOf(0) is null);
        }
    }
}
