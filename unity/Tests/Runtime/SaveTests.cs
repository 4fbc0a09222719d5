#nullable enable

using NUnit.Framework;
using UnityEngine;

namespace Demeanor.Tests
{
    public sealed class SaveTests : SceneFixture
    {
        [Test]
        public void AfterALoadEachCharacterFindsItsOwnState()
        {
            Guard.FeedAction("steal_money", Player);
            Expect("halt: Halt!", "start chase");
            NpcTask before = LastTask;
            byte[] save = World.Save();
            DemeanorCharacter newcomer = Character();
            newcomer.Feel(Emotion.Joy, 1);
            Guard.Npc.Forget(World.SourceOf(Player).Actor);

            // Straight to the library, which the components must notice too.
            World.Native.Load(save);
            Assert.IsFalse(before.IsOpen);
            Expect("abort chase", "start chase");
            Assert.Less(Guard.GetAttitude(Player), 0);
            Assert.AreEqual(FeelingLabel.Neutral, newcomer.Feeling.Label);
            Assert.IsFalse(before.Succeed());
            Assert.IsTrue(LastTask.Succeed());
        }

        [Test]
        public void ASaveLoadsIntoAFreshSceneBeforeItsCharactersWake()
        {
            Guard.FeedAction("steal_money", Player);
            Guard.StartTree("toll", Player);
            Expect("tree Aborted", "ask 2");
            byte[] save = World.Save();
            Clear();
            Build();
            World.Load(save);
            Expect("ask 2");
            Assert.Less(Guard.GetAttitude(Player), 0);
            Assert.IsTrue(LastDialogue.Choose(0));
        }

        [Test]
        public void ARequestThatWasSavedUnheardComesOnce()
        {
            Guard.StartTree("toll");
            Guard.Npc.TickTree();
            World.Load(World.Save());
            Expect("tree Aborted", "ask 2");
            World.Load(World.Save());
            Expect("withdraw", "ask 2");
        }

        [Test]
        public void AKeptCharacterReturnsWithItsMemoryAndItsTask()
        {
            Guard.KeepWhenDestroyed = true;
            Guard.FeedAction("steal_money", Player);
            Expect("halt: Halt!", "start chase");
            Object.DestroyImmediate(Guard.gameObject);
            Assert.IsFalse(LastTask.IsOpen);
            Expect("abort chase");
            DemeanorCharacter returned = Character("guard");
            Listen(returned);
            Expect("start chase");
            Assert.Less(returned.GetAttitude(Player), 0);
        }

        [Test]
        public void ALoadAnnouncesWhatItChangesAndNothingElse()
        {
            DemeanorCharacter villager = Character("villager");
            Step();
            byte[] calm = World.Save();
            villager.Feel(Emotion.Fear, 1);
            villager.Npc.SetMood(-0.9f, 0.9f, -0.9f);
            Expect("start patrol");
            byte[] afraid = World.Save();
            Object.DestroyImmediate(Guard.gameObject);
            Expect("abort patrol", "tree Aborted");
            ListenToFeelings(villager);

            World.Load(calm);
            Expect("Neutral", "mood Neutral");
            World.Native.Load(afraid);
            Expect("Terror", "mood Anxious");
            World.Load(afraid);
            Expect();

            villager.KeepWhenDestroyed = true;
            Object.DestroyImmediate(villager.gameObject);
            ListenToFeelings(Character("villager"));
            Expect("Terror", "mood Anxious");
        }

        [Test]
        public void ACharacterThatTheSaveLacksAbortsItsTaskAndCalmsDown()
        {
            byte[] save = World.Save();
            Expect("start patrol");
            DemeanorCharacter recruit = Character("recruit", "guard");
            recruit.Feel(Emotion.Fear, 0.9f);
            Listen(recruit);
            Expect("start patrol");
            Guard.enabled = false;
            recruit.FeelingChanged.AddListener(feeling => Heard.Add($"{feeling}"));
            World.Load(save);
            Expect("abort patrol", "start patrol", "Neutral");
        }

        [Test]
        public void ADisabledCharacterRaisesOneAbortAndOneStartAfterManyLoads()
        {
            Expect("start patrol");
            byte[] save = World.Save();
            Guard.enabled = false;
            Guard.StopTree();
            for (int load = 0; load < 3; load++)
            {
                Expect();
                World.Load(save);
            }
            Guard.enabled = true;
            Expect("abort patrol", "start patrol");
            Assert.IsTrue(LastTask.Succeed());
        }

        [Test]
        public void ALoadFromAHandlerLosesNoAbortOfAnotherCharacter()
        {
            byte[] save = World.Save();
            DemeanorCharacter second = Character("second", "guard");
            Listen(second);
            Expect("start patrol", "start patrol");
            Guard.TaskAborted.AddListener(task => World.Load(save));
            Guard.StopTree();
            second.StopTree();
            Expect("abort patrol", "abort patrol");
        }

        [Test]
        public void ALoadKeepsThePlayersExpressionScale()
        {
            Guard.LookAt(Player);
            byte[] atFullScale = World.Save();
            World.Native.SetExpressionScale(0);
            World.Load(atFullScale);
            Step(120);
            Assert.AreEqual((0f, 0f), (World.ExpressionScale, Guard.Expression.Gaze.Weight));

            byte[] atNone = World.Save();
            World.ExpressionScale = 1;
            World.Native.Load(atNone);
            Step(120);
            Assert.AreEqual(1, Guard.Expression.Gaze.Weight, 0.01);
        }

        [Test]
        public void CharactersDestroyedStraightAfterALoadLeaveItsStateForTheNext()
        {
            Guard.FeedAction("steal_money", Player);
            byte[] save = World.Save();
            World.Load(save);
            Object.DestroyImmediate(Guard.gameObject);
            DemeanorCharacter next = Character("guard");
            Assert.Less(next.GetAttitude(Player), 0);

            World.Load(save);
            Step();
            Object.DestroyImmediate(next.gameObject);
            Assert.AreEqual(0, World.Native.GetCounters().Npcs);
        }

        private void ListenToFeelings(DemeanorCharacter character)
        {
            character.FeelingChanged.AddListener(feeling => Heard.Add($"{feeling}"));
            character.MoodChanged.AddListener(
                mood => Heard.Add(mood.Strength == Strength.Neutral ? "mood Neutral" : $"mood {mood.Octant}"));
        }
    }
}
