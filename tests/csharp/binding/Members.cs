#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;

namespace Demeanor.Suite
{
    /// <summary>That each member passes its arguments and its result the right way round.</summary>
    public sealed class Members : Fixture
    {
        [Test]
        public void AStanceMoraleAndConditionsReadBack()
        {
            Guard.SetCoping(0.125f);
            Assert.AreEqual((0.125f, 0f), (Guard.Coping, Guard.Morale));
            Guard.Feel(Emotion.Fear, 0.5f, new Source(Player));
            Stance stance = Guard.GetStance(Player);
            Assert.AreEqual((Guard.GetAttitude(Player), Guard.GetIntensity(Emotion.Fear)),
                (stance.Liking, stance.Fear));

            ConditionHandle grief = World.FindCondition("grief");
            Guard.SetCondition(grief, 0.5f, Player);
            HeldCondition held = Guard.GetConditions().Single();
            Assert.AreEqual(("grief", Player, -0.225f), (World.GetName(held.Condition), held.About, held.Pleasure));
            Assert.AreEqual(0.5f, Guard.GetCondition(grief));
        }

        [Test]
        public void QueriesAgreeWithTheExpression()
        {
            Guard.SetBody(new Body(default, Ahead, Ahead));
            Guard.Feel(Emotion.Fear, 1, new Source(Player, new Vec3(1, 0, 1)));
            Assert.AreEqual(1f, Guard.GetIntensity(Emotion.Fear));
            World.Skip(0.01);
            World.Step(0.02f);
            NpcExpression shown = Guard.Expression;
            Assert.AreEqual(
                (shown.SpeedMultiplier, shown.Gaze, shown.Posture, shown.TrembleDegrees, shown.FeelingMagnitude),
                (Guard.SpeedMultiplier, Guard.Gaze, Guard.Posture, Guard.TrembleDegrees, Guard.Feeling.Magnitude));
            Assert.AreEqual(45, shown.Gaze.YawDegrees, 0.01);
            Assert.AreEqual(Math.Sqrt(0.5), Guard.LookDirection.X, 1e-4);
            Assert.AreEqual(0.5, Guard.JointWeights[1], 1e-4);
            Assert.Greater(Guard.PoseWeights.Fear, 0.9);
            Assert.Less(Guard.Chemistry.Serotonin, 0.2);
            Assert.AreEqual((Player, Octant.Anxious), (Guard.Feeling.Toward, Guard.EmotionCenter.Octant));

            World.ShiftOrigin(new Vec3(100, 0, 0));
            Assert.AreEqual(1ul, World.GetNpcsInArea(new Area(new Vec3(100, 0, 0), 1)).Single().Id);
            Guard.ClearBody();
            Assert.AreEqual(0, World.GetNpcsInArea(new Area(default, 1000)).Length);
        }

        [Test]
        public void ScalesAndFreezingReachTheBody()
        {
            float Magnitude()
            {
                World.Skip(0.001);
                return Guard.Posture.Magnitude;
            }
            Guard.Perceive(1, 1);
            Guard.SetExpressionScale(0.5f);
            World.SetExpressionScale(0.5f);
            Assert.AreEqual(0.25f, Magnitude());
            Guard.SetExpressionFrozen(true);
            World.SetExpressionScale(1);
            Assert.AreEqual(0.25f, Magnitude());
            Guard.SetExpressionFrozen(false);
            Assert.AreEqual(0.5f, Magnitude());
        }

        [Test]
        public void WhatIsSetIsReadBack()
        {
            Guard.SetPersonality(new Personality { Neuroticism = 0.5f });
            Guard.SetSusceptibility(2);
            Guard.SetBlackboard("coins", 1e100);
            World.SetCalendarRate(10);
            World.Step(2);
            World.Reserve(1000, "guard");
            long reserved = World.GetCounters().Bytes;
            World.ReserveMemories(100);
            Assert.Greater(World.GetCounters().Bytes, reserved);
            Assert.AreEqual(
                (1ul, "guard", 0.5f, 2f, 1e100, 2.0, 20.0, 1),
                (Guard.Id, Guard.Archetype, Guard.Personality.Neuroticism, Guard.Susceptibility,
                    Guard.GetBlackboard("coins"), World.Time, World.Calendar, World.GetCounters().Npcs));
            Classification joy = World.Classify(new Chemistry(0.9f, 0.1f, 0.8f), Classifier.Points);
            Assert.AreEqual((21, CubeCorner.Joy), (joy.Count, (CubeCorner)joy.Point));
            Assert.AreEqual(100, Enumerable.Range(0, joy.Count).Sum(point => joy[point]), 0.01);
            Assert.AreEqual(Emotion.HappyFor, Names.ParseEmotion("Happy for"));
        }

        [Test]
        public void NamesAreListedAndSurviveAReload()
        {
            ActionHandle steal = Steal;
            Assert.AreEqual(new List<string> { "default", "guard" }, World.GetArchetypes());
            Assert.AreEqual(new List<string> { "watch", "thieves" }, World.GetFactions().Select(World.GetName));
            Assert.AreEqual(new List<string> { "watch", "toll" }, World.GetTrees().Select(World.GetName));
            Assert.IsTrue(World.GetActions().Contains(steal));
            Assert.AreEqual("平和", World.GetName(World.DefineGoal("平和")));
            Assert.Greater(World.ReloadConfig(""), 0);
            StringAssert.Contains("guard", World.GetMigrationReport());
            Assert.AreEqual("steal_money", World.GetName(steal));
        }

        [Test]
        public void ADeedIsRememberedToldAndForgotten()
        {
            Npc listener = World.CreateNpc(2), stranger = World.CreateNpc(3);
            Guard.SetTrace(64);
            Guard.FeedAction(Steal, source: new Source(Player));
            Memory memory = Guard.GetMemories().Single();
            Assert.AreEqual(
                (Player, 1ul, Steal, Emotion.Anger, Origin.Experienced, true, 1),
                (memory.Actor, memory.Victim, memory.Action, memory.Emotion, memory.Origin, memory.IsLongTerm,
                    memory.Times));
            Assert.AreEqual(Origin.Heard, Guard.Gossip(listener, Player)?.Origin);
            Assert.AreEqual(null, Guard.Gossip(listener));
            stranger.Hear(new Deed(Steal, new Source(Player), victim: 1));
            Assert.Less(stranger.GetAttitude(Player), 0);

            World.Skip(3600);
            Guard.Meet(new Source(Player));
            Assert.Greater(Guard.GetIntensity(Emotion.Anger), 0.3);
            Guard.Forget(Player);
            Assert.AreEqual(0f, Guard.GetAttitude(Player));
            for (int repeat = 0; repeat < 40; repeat++)
            {
                Guard.Feel(Emotion.Joy, 0.1f);
            }
            Assert.Greater(Guard.GetTrace().Split('\n').Length, 40);
        }

        [Test]
        public void LikingsComeFromFactionsUnlessTheyAreOwn()
        {
            FactionHandle watch = World.FindFaction("watch"), thieves = World.FindFaction("thieves");
            Assert.IsTrue(Guard.Faction.IsNone);
            Guard.SetFaction(watch);
            World.SetActorFaction(Player, thieves);
            World.SetFactionLiking(watch, thieves, -0.5f);
            Assert.AreEqual((watch, thieves), (Guard.Faction, World.GetActorFaction(Player)));
            Assert.AreEqual(
                (-0.5f, 0f), (World.GetFactionLiking(watch, thieves), World.GetFactionLiking(thieves, watch)));
            Guard.SetLiking(Player, 0.25f);
            Assert.AreEqual(0.25f, Guard.GetLiking(Player));
            Guard.ClearLiking(Player);
            Assert.AreEqual(-0.5f, Guard.GetLiking(Player));
        }

        [Test]
        public void ABeliefMovesAGoal()
        {
            GoalHandle goal = World.DefineGoal("peace");
            Guard.SetGoal(goal, 0.5f, GoalFlags.Maintenance);
            World.Appraise(new Belief(0.5f), goal, 1);
            GoalState state = Guard.GetGoals().Single();
            Assert.AreEqual(
                (goal, 0.5f, 0.75f, GoalFlags.Maintenance), (state.Goal, state.Utility, state.Likelihood, state.Flags));
            Guard.RemoveGoal(goal);
            Assert.AreEqual(0, Guard.GetGoals().Length);
        }

        [Test]
        public void BatchesAndAreasReachEveryone()
        {
            var npcs = new NpcHandle[100];
            T[] All<T>(T value) => Enumerable.Repeat(value, npcs.Length).ToArray();
            var (feelings, moods, looks) = (All(default(Feeling)), All(default(Mood)), All(default(Vec3)));
            var (area, deed) = (new Area(default, 5), new Deed(Steal, new Source(Player)));
            Assert.IsTrue(
                World.CreateNpcs(npcs, Enumerable.Range(100, 100).Select(id => (ulong)id).ToArray()) &&
                World.SetBodies(npcs, All(new Body(default, Ahead))) &&
                World.FeedActions(npcs, All(new ActionInput(Steal))) &&
                World.Sustain(npcs, All(new EmotionInput(Emotion.Hope, 0.125f))) &&
                World.Witness(deed, npcs) &&
                World.Perceive(npcs, All(new Perception(0, 0, new Source(new Vec3(1, 0, 1))))));
            World.Skip(0.001);
            Assert.IsTrue(World.GetFeelings(npcs, feelings) && World.GetMoods(npcs, moods) &&
                World.GetLookDirections(npcs, looks));
            Npc last = World.FindNpc(199);
            Assert.AreEqual((last.Feeling, last.Mood, last.LookDirection), (feelings[99], moods[99], looks[99]));
            Assert.AreEqual(
                (FeelingLabel.Anger, Origin.Witnessed), (feelings[99].Label, last.GetMemories().Single().Origin));
            Assert.AreEqual(0.125, last.GetIntensity(Emotion.Hope), 1e-3);

            Assert.AreEqual((100, 100), (World.FeedActionInArea(area, Steal), World.WitnessInArea(area, deed)));
            Assert.AreEqual((false, 100), (World.TryGetNpcsInArea(area, default, out int count), count));
            Assert.AreEqual((100, 101), (World.GetNpcsInArea(area).Length, World.GetNpcs().Length));
            Assert.IsTrue(World.DestroyNpcs(npcs));
            Assert.AreEqual(Guard, World.GetNpc(World.GetNpcs().Single().Npc));
        }

        [Test]
        public void AnAbortedTaskRefusesItsReportWithoutThrowing()
        {
            Guard.TickTree();
            NpcEvent patrol = Drain().Single();
            Assert.AreEqual((World.FindText("patrol"), 2.5f, 1ul), (patrol.Key, patrol.Argument, patrol.Id));
            Guard.FeedAction(Steal);
            Guard.TickTree();
            Assert.IsFalse(Guard.ReportTask(patrol.Ticket, true));
            StringAssert.Contains("(task)", Guard.GetTreeBranch());

            List<NpcEvent> news = Drain();
            Assert.AreEqual(
                new[] { EventKind.TaskAborted, EventKind.Line, EventKind.TaskStarted, EventKind.FeelingChanged,
                    EventKind.MoodChanged },
                news.Select(one => one.Kind));
            Assert.AreEqual(("halt", "Halt! 止まれ"), (World.ReadText(news[1].Key), World.ReadText(news[1].Text)));
            Assert.AreEqual((FeelingLabel.Anger, Guard.Mood.Octant), (news[3].FeelingLabel, news[4].Octant));
            Guard.StopTree();
            Assert.AreEqual(TreeState.Aborted, Drain().Last().TreeState);
        }

        [Test]
        public void APushedTreeGivesWayToTheOneBeneath()
        {
            Guard.PushTree(World.FindTree("toll"), Player);
            Assert.AreEqual((World.FindTree("toll"), Player), (Guard.TreeRun.Tree, Guard.TreeRun.Partner));
            Guard.PopTree();
            Assert.AreEqual((World.FindTree("watch"), TreeState.Running), (Guard.TreeRun.Tree, Guard.TreeRun.State));
        }

        [Test]
        public void ADialogueGoesOnAfterALoad()
        {
            Guard.StartTree(World.FindTree("toll"), 5);
            Guard.SetPartner(Player);
            Guard.TickTree();
            Drain();
            using var loaded = new World(Config);
            loaded.Load(World.Save());
            Npc guard = loaded.FindNpc(1);
            guard.ResendRequest();
            var news = new NpcEvent[8];
            Assert.AreEqual((3, 1ul), (loaded.PollEvents(news), loaded.Epoch));
            Assert.AreEqual(("Refuse", 1, 2), (loaded.ReadText(news[2].Text), news[2].Choice, news[2].Count));
            Refused(Status.OutOfRange, () => guard.Choose(news[2].Ticket, 2));
            Assert.IsTrue(guard.Choose(news[2].Ticket, news[2].Choice));
            guard.TickTree();
            Assert.AreEqual((TreeState.Succeeded, Player), (guard.TreeRun.State, guard.TreeRun.Partner));
            Assert.Less(guard.GetAttitude(Player), 0);
        }

        [Test]
        public void AReconciledLoadAbortsTheOpenTaskAndStartsTheSavedOne()
        {
            Guard.TickTree();
            ulong ticket = Drain().Single().Ticket;
            byte[] save = World.Save();
            World.Load(save);
            Assert.AreEqual((ticket, 0), (Guard.OpenTicket, Drain().Count));
            World.LoadReconciled(save);
            Assert.AreEqual(new[] { EventKind.TaskAborted, EventKind.TaskStarted }, Drain().Select(one => one.Kind));
            Assert.IsTrue(Guard.ReportTask(ticket, true));
            Assert.AreEqual(0ul, Guard.OpenTicket);
        }

        [Test]
        public void SavesFitBuffersOrSayWhatTheyNeed()
        {
            Guard.FeedAction(Steal, source: new Source(Player));
            byte[] world = World.Save(), npc = Guard.Save(), buffer = new byte[4096];
            Assert.AreEqual((false, world.Length), (World.TrySave(buffer.AsSpan(0, 8), out int size), size));
            Assert.IsTrue(World.TrySave(buffer, out size) && buffer.AsSpan(0, size).SequenceEqual(world));
            Assert.IsTrue(Guard.TrySave(buffer, out size) && buffer.AsSpan(0, size).SequenceEqual(npc));
            Refused(Status.NotASave, () => World.Load(default));
            Refused(Status.DamagedSave, () => World.Load(world.AsSpan(0, world.Length - 1)));
            Guard.Destroy();
            Assert.Less(World.LoadNpc(npc).GetAttitude(Player), 0);
        }

        private List<NpcEvent> Drain()
        {
            var all = new List<NpcEvent>();
            foreach (NpcEvent news in World.DrainEvents())
            {
                all.Add(news);
            }
            return all;
        }
    }
}
