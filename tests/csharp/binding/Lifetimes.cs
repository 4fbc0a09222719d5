#nullable enable

using System;
using System.IO;
using System.Linq;
using System.Threading;
using NUnit.Framework;
using Runner;

namespace Demeanor.Suite
{
    public sealed class Lifetimes : Fixture
    {
        [Test]
        public void ADoubleOrLateDisposeHarmsNoOtherWorld()
        {
            World.Dispose();
            using var next = new World();
            World.Dispose();
            next.Step(1);
            Assert.AreEqual((true, false, 1.0), (World.IsDisposed, next.IsDisposed, next.Time));
            Assert.Throws<ObjectDisposedException>(() => World.Step(1));
            Assert.Throws<ObjectDisposedException>(() => _ = Guard.Feeling);
            Assert.IsFalse(Guard.Exists);
        }

        [Test]
        public void OtherThreadsMayDisposeOfAWorldInUse()
        {
            for (int round = 0; round < 20; round++)
            {
                var world = new World();
                Npc npc = world.CreateNpc();
                Thread[] threads = { new Thread(world.Dispose), new Thread(world.Dispose) };
                Array.ForEach(threads, thread => thread.Start());
                Assert.Throws<ObjectDisposedException>(() =>
                {
                    while (true)
                    {
                        npc.Sustain(Emotion.Fear, 1);
                        world.Step(0.01f);
                    }
                });
                Array.ForEach(threads, thread => thread.Join());
            }
        }

        [Test]
        public void TheLibraryStartsNoThread()
        {
            string[] before = Directory.GetDirectories("/proc/self/task");
            using var world = new World(Config);
            world.CreateNpcs(new NpcHandle[5000]);
            world.BeginStep(1, 8).Dispose();
            world.Load(world.Save());
            // An earlier test's threads may still be ending, so it is new ones that count.
            Assert.AreEqual(Array.Empty<string>(), Directory.GetDirectories("/proc/self/task").Except(before));
        }

        [Test]
        public void ASplitStepOnThreadsEqualsAStep()
        {
            var npcs = new NpcHandle[3000];
            World.CreateNpcs(npcs);
            World.Feel(npcs, Enumerable.Repeat(new EmotionInput(Emotion.Fear, 1), npcs.Length).ToArray());
            using var twin = new World(Config);
            twin.Load(World.Save());
            twin.Step(0.1f);
            using (SplitStep step = World.BeginStep(0.1f, 4))
            {
                Refused(Status.Busy, () => World.Step(1));
                Thread[] threads = Enumerable.Range(0, 3).Select(part => new Thread(() => step.RunPart(part)))
                    .ToArray();
                Array.ForEach(threads, thread => thread.Start());
                Array.ForEach(threads, thread => thread.Join());
            }
            Assert.AreEqual(twin.GetStateHash(), World.GetStateHash());
        }

        [Test]
        public void AnEndedSplitStepCannotTouchTheNext()
        {
            SplitStep first = World.BeginStep(0.1f, 1);
            first.Dispose();
            using SplitStep second = World.BeginStep(0.1f, 1);
            first.Dispose();
            Refused(Status.NoStep, () => first.RunPart(0));
            Refused(Status.Busy, () => World.Step(1));
        }

        [Test]
        public void TheCountersSeeBothKindsOfAllocation()
        {
            (long managed, long native) = Allocations.During(() => World.Load(World.Save()));
            Assert.IsTrue(managed > 0 && native > 0);
        }

        [Test]
        public void AThousandWarmFramesAllocateNothing()
        {
            var npcs = new NpcHandle[50];
            var bodies = new Body[50];
            var shown = new NpcExpression[50];
            var near = new NpcEntry[50];
            Source[] actors = { new Source(Player, Ahead) };
            World.CreateNpcs(npcs, archetype: "guard");
            int tasks = 0;
            void Frames()
            {
                for (int frame = 0; frame < 1000; frame++)
                {
                    World.SetActors(actors);
                    World.SetBodies(npcs, bodies);
                    Guard.Sustain(Emotion.Fear, 0.8f, new Source(Player));
                    Guard.SetBlackboard("frame", frame);
                    World.Step(1f / 60);
                    World.TickTrees(npcs);
                    World.GetExpressions(npcs, shown);
                    World.TryGetNpcsInArea(new Area(default, 1), near, out _);
                    foreach (NpcEvent news in World.DrainEvents())
                    {
                        if (news.Kind == EventKind.TaskStarted && World.ReadText(news.Key) == "patrol")
                        {
                            tasks += World.GetNpc(news.Npc).ReportTask(news.Ticket, true) ? 1 : 0;
                        }
                    }
                }
            }
            Frames();
            Assert.AreEqual((0L, 0L), Allocations.During(Frames));
            Assert.Greater(tasks, 50_000);
        }
    }
}
