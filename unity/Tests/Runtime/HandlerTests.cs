#nullable enable

using System;
using System.Collections.Generic;
using NUnit.Framework;
using Object = UnityEngine.Object;

namespace Demeanor.Tests
{
    /// <summary>What a UnityEvent's handler may do.</summary>
    public sealed class HandlerTests : SceneFixture
    {
        [Test]
        public void ItMayDestroyItsCharacterAndOthers()
        {
            var crowd = new List<DemeanorCharacter>();
            int raised = 0;
            for (int index = 0; index < 200; index++)
            {
                crowd.Add(Character());
                crowd[index].Feel(Emotion.Fear, 1);
                crowd[index].FeelingChanged.AddListener(_ =>
                {
                    raised++;
                    crowd.ForEach(member => Object.DestroyImmediate(member.gameObject));
                });
            }
            Guard.Feel(Emotion.Joy, 1);
            Step(2);
            Assert.AreEqual((1, 1), (raised, World.Native.GetCounters().Npcs));
            Assert.AreEqual(FeelingLabel.Ecstasy, Guard.Expression.FeelingLabel);
        }

        [Test]
        public void ItMayCauseTheSameEventEveryTime()
        {
            int raised = 0;
            World.Config = DemeanorConfig.FromText("preset = 'classic'" + Config);
            Guard.FeelingChanged.AddListener(_ => Guard.Feel(++raised % 2 == 0 ? Emotion.Fear : Emotion.Hate, 1));
            Guard.Feel(Emotion.Fear, 1);
            Step(10);
            Assert.AreEqual(10, raised);
        }

        [Test]
        public void ItMayAnswerAtOnceAndSpawn()
        {
            Guard.TaskStarted.AddListener(task => Assert.IsTrue(task.Succeed() && Character().Npc.Exists));
            Expect("start patrol");
            Expect("start patrol");
            Assert.AreEqual(3, World.Native.GetCounters().Npcs);
        }

        [Test]
        public void ItMayDisableItsCharacterAndLoseNothing()
        {
            Guard.LineSpoken.AddListener((text, key) => Guard.enabled = false);
            Guard.FeedAction("steal_money");
            Expect("halt: Halt!");
            Guard.enabled = true;
            Expect("start chase");
        }

        [Test]
        public void ItMayLoadASaveWhichDropsTheOldTimelinesNews()
        {
            Expect("start patrol");
            byte[] save = World.Save();
            Guard.LineSpoken.AddListener((text, key) => World.Load(save));
            Guard.FeedAction("steal_money");
            Expect("abort patrol", "halt: Halt!");
            Expect("start patrol");
        }

        [Test]
        public void ItMayDestroyTheWorld()
        {
            World native = World.Native;
            Guard.LineSpoken.AddListener((text, key) => Object.DestroyImmediate(World.gameObject));
            Guard.FeedAction("steal_money");
            Expect("halt: Halt!");
            Assert.IsTrue(native.IsDisposed);
            Assert.AreEqual(NpcExpression.Resting, Guard.Expression);
        }

        [Test]
        public void ItMayNotStep()
        {
            Guard.TaskStarted.AddListener(
                _ => Heard.Add(Assert.Throws<InvalidOperationException>(() => Step()).GetType().Name));
            Expect("start patrol", nameof(InvalidOperationException));
        }
    }
}
