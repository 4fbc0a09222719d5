#nullable enable

using System;
using NUnit.Framework;

namespace Demeanor.Suite
{
    public sealed class Refusals : Fixture
    {
        [Test]
        public void AnExceptionCarriesTheLibrarysMessageAndChangesNothing()
        {
            ulong before = World.GetStateHash();
            StringAssert.Contains("intensity is 2.0", Refused(Status.OutOfRange, () => Guard.Feel(Emotion.Joy, 2)));
            StringAssert.Contains("steal_money", Refused(Status.UnknownName, () => World.FindAction("steal_mony")));
            Refused(Status.NotFinite, () => World.Step(float.NaN));
            Refused(Status.UnknownEnum, () => Guard.Feel((Emotion)(-1), 1));
            Refused(Status.DuplicateId, () => World.CreateNpc(1));
            Refused(Status.UnknownId, () => World.FindNpc(5));
            Refused(Status.InvalidAction, () => Guard.FeedAction(default));
            Refused(Status.UnknownName, () => Names.ParseEmotion("glee"));
            Assert.AreEqual(before, World.GetStateHash());
        }

        [Test]
        public void ABadConfigNamesItsLine()
        {
            const string Bad = "\n[actions.hug]\nemotions = { lvoe = 1 }";
            StringAssert.Contains("line 3", Refused(Status.InvalidConfig, () => new World(Bad).Dispose()));
            StringAssert.Contains("line 3", Refused(Status.InvalidConfig, () => World.ReloadConfig(Bad)));
        }

        [Test]
        public void ABadLayerIsNamedAndGoodOnesAddUp()
        {
            var baker = new ConfigLayer("base.toml", "[archetypes.baker]");
            var cook = new ConfigLayer("mod.toml", "\narchetypes.cook.extends = 'baker'");
            string detail = Refused(Status.InvalidConfig, () => World.ReloadLayers(new[] { cook }));
            StringAssert.Contains("mod.toml, line 2", detail);
            World.ReloadLayers(new[] { baker, cook });
            StringAssert.Contains("cook", string.Join(" ", World.GetArchetypes()));
            using var layered = new World(new WorldOptions { Config = baker.Text, Layers = new[] { cook } });
            Assert.AreEqual("default baker cook", string.Join(" ", layered.GetArchetypes()));
        }

        [Test]
        public void TextThatCCannotHoldIsRefusedRatherThanCut()
        {
            Refused(Status.InvalidString, () => World.FindAction("attack\0x"));
            Refused(Status.InvalidString, () => World.DefineGoal("\ud800"));
            Assert.Throws<ArgumentNullException>(() => World.FindAction(null!));
            Assert.Throws<ArgumentNullException>(() => World.ReloadConfig(null!));
            Assert.Throws<ArgumentOutOfRangeException>(() => World.Reserve(-1));
            Assert.IsFalse(Names.TryParseEmotion(null, out _));
        }

        [Test]
        public void ANameOfAnyLengthNearTheStackBuffersIsFound()
        {
            for (int padding = 240; padding < 270; padding++)
            {
                Assert.AreEqual(Steal, World.FindAction($"steal{new string(' ', padding)}money"));
            }
        }

        [Test]
        public void ABatchGoesOnPastABadEntry()
        {
            NpcHandle[] npcs = { default, Guard.Handle };
            var each = new Status[2];
            var shown = new NpcExpression[2];
            Assert.IsFalse(World.Feel(npcs, new[] { default, new EmotionInput(Emotion.Fear, 1) }, each));
            Assert.AreEqual(new[] { Status.InvalidNpc, Status.Ok }, each);
            StringAssert.Contains("entry 0", World.LastError);
            Assert.IsFalse(World.GetExpressions(npcs, shown));
            Assert.AreEqual(NpcExpression.Resting, shown[0]);
            Assert.AreEqual(FeelingLabel.Terror, shown[1].FeelingLabel);
        }

        [Test]
        public void SpansOfUnlikeLengthsNeverReachTheLibrary()
        {
            NpcHandle[] two = { Guard.Handle, Guard.Handle };
            Assert.Throws<ArgumentException>(() => World.GetExpressions(two, new NpcExpression[1]));
            Assert.Throws<ArgumentException>(() => World.TickTrees(two, new Status[1]));
            Assert.Throws<ArgumentException>(() => World.CreateNpcs(two, new ulong[1]));
            Assert.IsTrue(World.SetBodies(default, default));
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = Guard.JointWeights[JointWeights.Count]);
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = World.Classify(default, Classifier.Corners)[8]);
        }

        [Test]
        public void AnNpcThatIsGoneOrWasNeverMadeSaysSo()
        {
            Assert.IsTrue(Guard.Exists);
            Guard.Destroy();
            Assert.IsFalse(Guard.Exists || default(Npc).Exists || World.TryFindNpc(1, out _));
            Refused(Status.InvalidNpc, () => _ = Guard.Mood);
            Refused(Status.InvalidWorld, () => _ = default(Npc).Mood);
        }

        [Test]
        public void GossipWithAnotherWorldsNpcIsRefused()
        {
            World.CreateNpc(2);
            using var other = new World(Config);
            other.Load(World.Save());
            Refused(Status.InvalidNpc, () => Guard.Gossip(other.FindNpc(2)));
        }
    }
}
