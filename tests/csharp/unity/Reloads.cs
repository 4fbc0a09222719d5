#nullable enable

using System;
using System.Collections.Generic;
using System.Reflection;
using Demeanor.Tests;
using NUnit.Framework;
using Runner;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Demeanor.Suite
{
    public sealed class Reloads : SceneFixture
    {
        [Test, MonoOnly]
        public void FiftyDomainReloadsLeaveNoLiveWorld()
        {
            int before = LiveWorldCount();
            for (int reload = 0; reload < 50; reload++)
            {
                InAnotherDomain(nameof(PlayAndReload));
            }
            Assert.AreEqual(before, LiveWorldCount());

            // The control: without the package's hooks, the count does see a world that was left behind.
            InAnotherDomain(nameof(Leak));
            Assert.AreEqual(before + 1, LiveWorldCount());
        }

        [Test]
        public void WithStaticsKeptOldHandlesAreRefusedAndNewOnesWork()
        {
            Engine.Stop();
            int before = LiveWorldCount();
            Npc last = default, forgotten = default;
            for (int play = 0; play < 50; play++)
            {
                Host.Play();
                DemeanorCharacter character = Character("guard");
                Engine.Frames(1);
                Assert.IsFalse(last.Exists || forgotten.Exists);
                Assert.AreEqual(FeelingLabel.Neutral, character.Feeling.Label);
                character.Feel(Emotion.Fear, 1);
                Engine.Frames(1);
                Assert.AreEqual(FeelingLabel.Terror, character.Expression.FeelingLabel);
                (last, forgotten) = (character.Npc, new World().CreateNpc());
                Engine.Stop();
                Assert.Throws<ObjectDisposedException>(() => _ = last.Mood);
                Assert.IsTrue(DemeanorWorld.Current is null);
            }
            Host.Play();
            Assert.AreEqual(before, LiveWorldCount());
        }

        [Test]
        public void ARecompileDuringPlayKeepsStateTasksAndRestPoses()
        {
            var skeleton = new Skeleton(Guard, Vector3.forward, 1);
            skeleton.Drive(Guard);
            Player.position = (Quaternion.Euler(0, 50, 0) * skeleton.Forward * 3) + Vector3.up;
            Player.gameObject.AddComponent<DemeanorActor>().Head = Player;
            DemeanorCharacter sleeper = Character();
            sleeper.Feel(Emotion.Fear, 1);
            sleeper.enabled = false;
            World.AutoStep = true;
            Guard.FeedAction("steal_money", Player);
            Engine.Frames(60);
            World old = World.Native;
            Heard.Clear();

            Host.Recompile();
            Listen(Guard);
            Engine.Frames(60);
            Assert.IsTrue(old.IsDisposed);
            Expect("start chase");
            Assert.Less(Guard.GetAttitude(Player), 0);
            Assert.AreEqual(FeelingLabel.Terror, sleeper.Feeling.Label);
            Assert.Less(Vector3.Angle(skeleton.Look, Player.position - skeleton.Bones[0].position), 1);
        }

        [Test]
        public void ACharacterThatOutlivesItsWorldJoinsTheNext()
        {
            Step();
            Object.Destroy(World.gameObject);
            Engine.Frames(2);
            DemeanorWorld next = Make("Next").AddComponent<DemeanorWorld>();
            next.Config = DemeanorConfig.FromText(Config);
            Engine.Frames(1);
            Assert.AreEqual(1, next.Native.GetCounters().Npcs);
            Assert.AreEqual(next, Guard.World);
        }

        private static void PlayAndReload()
        {
            Host.LoadScripts();
            Host.Play();
            new GameObject().AddComponent<DemeanorCharacter>().Feel(Emotion.Fear, 1);
            var own = new World();
            Engine.Frames(2);
            EditorEngine.AnnounceReload();
            Assert.IsTrue(own.IsDisposed);
            // As a script's OnDisable might.
            Leak();
        }

        private static void Leak() => _ = new World();

        private static void InAnotherDomain(string method)
        {
            AppDomain domain = AppDomain.CreateDomain(method);
            string[] arguments = { "call", typeof(Reloads).Assembly.Location, typeof(Reloads).FullName, method };
            Assert.AreEqual(0, domain.ExecuteAssembly(Assembly.GetEntryAssembly().Location, arguments));
            AppDomain.Unload(domain);
        }

        // The library has room for so many, so those that cannot be made are alive.
        private static int LiveWorldCount()
        {
            var made = new List<World>();
            DemeanorException full = Assert.Throws<DemeanorException>(() =>
            {
                while (true)
                {
                    made.Add(new World());
                }
            });
            made.ForEach(world => world.Dispose());
            Assert.AreEqual(Status.LimitReached, full.Status);
            return 1024 - made.Count;
        }
    }
}
