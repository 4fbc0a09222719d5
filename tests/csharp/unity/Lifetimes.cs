#nullable enable

using System;
using Demeanor.Tests;
using NUnit.Framework;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Demeanor.Suite
{
    /// <summary>Spawning, replacing and destroying, as games do it.</summary>
    public sealed class Lifetimes : SceneFixture
    {
        public sealed class LastWords : MonoBehaviour
        {
            public Action? Say { get; set; }

            public void OnDestroy() => Say?.Invoke();
        }

        private sealed class CountingActor : ITrackedActor
        {
            public int Visits { get; private set; }

            public bool IsGone => ++Visits < 0;

            public Vec3? Position => null;

            public void OnLoaded() { }
        }

        [Test]
        public void ASpawnVisitsNobodyElse()
        {
            var bystander = new CountingActor();
            World.Driver.Actors.Add(World.Driver.Ids.TakeNumbered("bystander"), bystander, bystander);
            for (int spawn = 0; spawn < 100; spawn++)
            {
                Assert.IsTrue(Character().Npc.Exists);
            }
            Assert.AreEqual(0, bystander.Visits);
        }

        [Test]
        public void AskingForTheWorldMakesNoneButACharacterDoes()
        {
            Clear();
            Assert.IsTrue(DemeanorWorld.Current is null);
            Assert.AreEqual(0, Engine.Objects.Count);
            DemeanorCharacter first = Character();
            Engine.Frames(1);
            Assert.AreEqual(1, DemeanorWorld.Current!.Native.GetCounters().Npcs);
            Assert.AreEqual(first.World, DemeanorWorld.Current);
        }

        [Test]
        public void AWorldThatNeverWokeIsForgottenWhenDestroyed()
        {
            GameObject unseen = Make("Unseen");
            unseen.SetActive(false);
            World native = unseen.AddComponent<DemeanorWorld>().Native;
            Object.DestroyImmediate(unseen);
            Assert.AreEqual(World, DemeanorWorld.Current);
            Assert.IsTrue(native.IsDisposed);
        }

        [Test]
        public void ScriptsThatTidyUpAfterTheWorldHasGoneMakeNoNewOne()
        {
            foreach (Action end in new Action[] { Engine.UnloadScene, Engine.Stop })
            {
                LastWords script = Make("Script").AddComponent<LastWords>();
                DemeanorCharacter late = Character();
                Engine.Frames(1);
                script.Say = () =>
                {
                    late.LookAt(null);
                    late.StopTree();
                    Heard.Add(Assert.Throws<InvalidOperationException>(() => late.World.Save()).Message);
                };
                end();
                Assert.AreEqual(0, Engine.Objects.Count);
                StringAssert.Contains("has ended", Heard[^1]);
                Host.Play();
                Build();
            }
        }

        [Test]
        public void ACharacterCanBeBlamedFromItsOwnOnDestroy()
        {
            DemeanorCharacter bomber = Character("bomber");
            Step();
            bomber.gameObject.AddComponent<LastWords>().Say = () =>
            {
                bomber.StopTree();
                Guard.FeedAction("attack", bomber.transform);
            };
            Object.DestroyImmediate(bomber.gameObject);
            Assert.Less(Guard.Npc.GetAttitude(DemeanorActor.IdOf("bomber")), 0);
        }

        [Test]
        public void AReplacementInTheSameFrameGetsTheKeyAndOnlyAKeptState()
        {
            World.AutoStep = true;
            DemeanorCharacter old = Guard;
            (bool, bool)[] cases = { (true, false), (true, true), (false, false), (false, true) };
            foreach ((bool keep, bool useAtOnce) in cases)
            {
                old.KeepWhenDestroyed = keep;
                old.FeedAction("steal_money", Player);
                Engine.Frames(1);
                Object.Destroy(old.gameObject);
                DemeanorCharacter next = Character("guard");
                if (useAtOnce)
                {
                    next.Feel(Emotion.Joy, 1);
                    old.Feel(Emotion.Fear, 1);
                }
                Engine.Frames(2);
                Assert.AreEqual(
                    (DemeanorActor.IdOf("guard"), keep, useAtOnce, 1),
                    (next.Id, next.GetAttitude(Player) < 0, next.Npc.GetIntensity(Emotion.Joy) > 0,
                        World.Native.GetCounters().Npcs));
                old = next;
            }
        }

        [Test]
        public void AReplacedCharacterAbortsItsTaskOnceAndTheHandlerMayUseTheNewOne()
        {
            Expect("start patrol");
            Object.Destroy(Guard.gameObject);
            DemeanorCharacter next = Character("guard");
            Guard.TaskAborted.AddListener(task => next.Feel(Emotion.Joy, 1));
            Assert.AreEqual(DemeanorActor.IdOf("guard"), next.Id);
            Engine.Frames(2);
            Expect("abort patrol", "tree Aborted");
            Assert.AreEqual((FeelingLabel.Ecstasy, 1), (next.Feeling.Label, World.Native.GetCounters().Npcs));
        }

        [Test]
        public void UnloadingASceneAbortsOpenRequestsButQuittingRaisesNothing()
        {
            Expect("start patrol");
            Engine.UnloadScene();
            Assert.AreEqual("abort patrol", string.Join(", ", Heard));
            Build();
            Expect("start patrol");
            Engine.Stop();
            Assert.AreEqual(0, Heard.Count);
        }

        [Test]
        public void AnActorCanBeReplacedInTheSameFrame()
        {
            DemeanorActor old = Make("Hero").AddComponent<DemeanorActor>();
            old.Key = "hero";
            World.AutoStep = true;
            Engine.Frames(1);
            Object.Destroy(old.gameObject);
            DemeanorActor next = Player.gameObject.AddComponent<DemeanorActor>();
            next.Key = "hero";
            Guard.LookAt(Player);
            Engine.Frames(120);
            Assert.AreEqual(DemeanorActor.IdOf("hero"), next.Id);
            Assert.AreEqual(45, Guard.Expression.Gaze.YawDegrees, 0.1);
        }
    }
}
