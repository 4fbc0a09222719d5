#nullable enable

using System;
using Demeanor.Tests;
using NUnit.Framework;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Demeanor.Suite
{
    /// <summary>Each is reported once, and stops nobody else.</summary>
    public sealed class Mistakes : SceneFixture
    {
        [Test]
        public void AnUnknownArchetypeGivesTheDefault()
        {
            Assert.AreEqual("default", Character("", "gaurd").Npc.Archetype);
            Host.ExpectComplaints("guard");
        }

        [Test]
        public void ASecondCharacterWithOneKeyGetsAnIdOfItsOwn()
        {
            Guard.FeedAction("steal_money", Player);
            DemeanorCharacter clone = Character("guard");
            World.AutoStep = true;
            Engine.Frames(2);
            Host.ExpectComplaints("\"guard\", which is in use");
            Assert.AreNotEqual(Guard.Id, clone.Id);
            Assert.Less(Guard.GetAttitude(Player), 0);
        }

        [Test]
        public void ACharacterThatOutlivesItsReplacementIsReported()
        {
            Assert.AreEqual(Guard.Id, Character("guard").Id);
            World.AutoStep = true;
            Engine.Frames(3);
            Host.ExpectComplaints("lost the key \"guard\"");
            Assert.AreNotEqual(DemeanorActor.IdOf("guard"), Guard.Id);
        }

        [Test]
        public void ACharacterThatNeverWokeGivesUpItsKey()
        {
            GameObject unseen = Make("Unseen");
            unseen.SetActive(false);
            DemeanorCharacter first = unseen.AddComponent<DemeanorCharacter>();
            first.Key = "ghost";
            ulong id = first.Id;
            Object.DestroyImmediate(unseen);
            Assert.AreEqual(id, Character("ghost").Id);
            Assert.Throws<InvalidOperationException>(() => _ = first.Npc);
        }

        [Test]
        public void LayersAddToTheConfigAndABadOneIsNamed()
        {
            Expect("start patrol");
            DemeanorConfig mod = DemeanorConfig.FromText("\narchetypes.captain.extends = 'gaurd'");
            mod.name = "mod";
            World.ConfigLayers = new[] { mod };
            Host.ExpectComplaints("mod, line 2");
            World.ConfigLayers = new[] { null, DemeanorConfig.FromText("archetypes.captain.extends = 'guard'") };
            StringAssert.Contains("captain", string.Join(" ", World.Native.GetArchetypes()));
            Expect();
        }

        [Test]
        public void ABadConfigKeepsTheOldOne()
        {
            Expect("start patrol");
            World.Config = DemeanorConfig.FromText("\n[archetypes.guard]\ntre = 'watch'");
            Expect();
            Host.ExpectComplaints("line 3");
            World.Config = null;
            Expect("abort patrol", "tree Aborted");
            Host.ExpectComplaints("guard");
        }

        [Test]
        public void ABodyThatIsNotFiniteFreezesNoCrowd()
        {
            Character().transform.position = new Vector3(float.NaN, 0, 0);
            Guard.LookAt(Player);
            Step(120);
            Assert.AreEqual(45, Guard.Expression.Gaze.YawDegrees, 0.1);
            Host.ExpectComplaints("NaN");
        }

        [Test]
        public void AHandlerThatThrowsLosesNoOtherEvent()
        {
            Guard.LineSpoken.AddListener((text, key) => throw new FormatException("a handler's fault"));
            Guard.FeedAction("steal_money");
            Expect("halt: Halt!", "start chase");
            Host.ExpectComplaints("a handler's fault");
        }

        [Test]
        public void HandlersThatThrowDoNotStopACharacterFromLeaving()
        {
            Expect("start patrol");
            Guard.TaskAborted.AddListener(task => throw new FormatException("on the character"));
            World.NativeEvent.AddListener(polled => throw new FormatException($"on the world: {polled.Kind}"));
            Object.DestroyImmediate(Guard.gameObject);
            Expect("abort patrol", "tree Aborted");
            Assert.AreEqual(0, World.Native.GetCounters().Npcs);
            Host.ExpectComplaints("on the character", "on the world: TaskAborted", "on the world: TreeEnded");
        }

        [Test]
        public void AnNpcDestroyedBehindItsCharactersBackRests()
        {
            Guard.gameObject.AddComponent<DemeanorBones>();
            Guard.LookAt(Player);
            World.AutoStep = true;
            Engine.Frames(10);
            Guard.Npc.Destroy();
            Engine.Frames(10);
            Assert.AreEqual(NpcExpression.Resting, Guard.Expression);
            Host.ExpectComplaints("assign its bones", "stale");
        }
    }
}
