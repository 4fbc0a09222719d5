#nullable enable

using System;
using System.Collections.Generic;
using NUnit.Framework;
using Runner;

namespace Demeanor.Suite
{
    /// <summary>Mara is robbed at x = 3. Hilda looks on, and so would Ann, but for a wall where x is 0.</summary>
    public sealed class Town : Fixture
    {
        private const ulong Mask = 2000;

        private readonly Source thief = new Source(Player, new Vec3(2, 1.6f, 0));
        private readonly SightLine[] lines = new SightLine[8];
        private readonly SightAnswer[] answers = new SightAnswer[8];
        private Npc mara, hilda, ann;

        private FactionHandle Watch => World.FindFaction("watch");

        [Test]
        public void ATheftIsSeenOrOnlyHeard()
        {
            Build();
            DeedReach reach = World.ReportDeed(new Deed(Steal, thief, mara.Id));
            Assert.AreEqual((true, 2, 0), (reach.ReachedVictim, reach.InView, reach.InEarshot));
            Assert.AreEqual(2, TestLines());
            Assert.AreEqual(Player, lines[0].Target);
            Assert.AreNotEqual(answers[0].IsClear, answers[1].IsClear);
            var each = new Status[2];
            Assert.IsFalse(World.AnswerSightLines(answers.AsSpan(0, 2), each));
            Assert.AreEqual(Status.InvalidTicket, each[1]);

            var events = new List<SocialEvent>();
            foreach (SocialEvent news in World.DrainSocialEvents())
            {
                events.Add(news);
            }
            SocialEvent sound = events.Find(news => news.Npc == ann.Handle);
            Assert.AreEqual((SocialEventKind.SoundHeard, 3f), (sound.Kind, sound.Position.X));
            SocialEvent seen = events.Find(news => news.Id == hilda.Id && news.Kind == SocialEventKind.DeedLearnt);
            Assert.AreEqual(
                (Player, mara.Id, Steal, Origin.Witnessed), (seen.Toward, seen.Victim, seen.Action, seen.Origin));
            SocialEvent turn = events.Find(news => news.Id == mara.Id && news.Kind == SocialEventKind.AttitudeChanged);
            Assert.AreEqual((Band.Neutral, mara.GetBand(Player)), (turn.PreviousBand, turn.Band));
            Assert.IsFalse(World.TryPollSocialEvent(out _));
            Assert.AreEqual(CauseKind.Sound, ann.FeelingCause.Kind);
            Assert.AreEqual((CauseKind.Witnessed, Player), (hilda.FeelingCause.Kind, hilda.FeelingCause.Actor));
        }

        [Test]
        public void AMaskedThiefIsRevealedAndPardoned()
        {
            Build();
            World.SetActorDisguise(Player, Mask);
            Assert.AreEqual(Mask, World.GetActorApparentId(Player));
            Rob();
            Assert.Less(World.GetFactionStanding(Watch, Mask), 0);
            Assert.AreEqual(Band.Neutral, mara.GetBand(Player));

            Assert.AreEqual(0, mara.Reveal(new Revelation(Mask, Player, action: World.FindAction("kill"))));
            Assert.AreEqual(1, mara.Reveal(new Revelation(Mask, Player, mara.Id, Steal)));
            Assert.AreEqual(1, World.Reveal(new Revelation(Mask, Player)));
            Assert.Less(World.GetFactionStanding(Watch, Player), 0);

            World.Forgive(Watch, Player, Steal);
            Assert.AreEqual(0, World.GetFactionStanding(Watch, Player), 1e-6);
            Assert.AreNotEqual(Band.Neutral, mara.GetBand(Player));
            mara.Forgive(Player, Steal);
            Assert.AreEqual(Band.Neutral, mara.GetBand(Player));
            World.SetFactionStanding(Watch, Player, 0.75f);
            Assert.AreEqual(0.75f, World.GetFactionStanding(Watch, Player));
            Refused(Status.OutOfRange, () => mara.Forgive(Player, Steal, 2));
        }

        [Test]
        public void GossipOfADeedByNobodyIsNotTakenForSilence()
        {
            Build();
            World.SetActorDisguise(Player, 0);
            Rob();
            Memory? told = mara.Gossip(ann);
            Assert.AreEqual((0ul, mara.Id), (told?.Actor ?? 1, told?.Victim ?? 0));
            Assert.IsFalse(mara.Gossip(ann).HasValue);
        }

        [Test]
        public void ADescriptionHasNamesAndFitsItsLimit()
        {
            Build();
            World.SetActorName(Player, "鴉");
            World.SetActorName(mara.Id, "Mara");
            Assert.AreEqual(("鴉", ""), (World.GetActorName(Player), World.GetActorName(Mask)));
            Rob();
            string whole = hilda.Describe(Player);
            StringAssert.Contains("鴉 stole money from Mara", whole);
            Assert.Less(hilda.Describe(Player, maxBytes: whole.Length - 1).Length, whole.Length);
            Assert.AreEqual('{', hilda.Describe(format: DescriptionFormat.Json)[0]);
            Assert.Throws<ArgumentOutOfRangeException>(() => hilda.Describe(maxBytes: -1));
            Refused(Status.InvalidString, () => World.SetActorName(Player, new string('a', 257)));
        }

        [Test]
        public void WarmFramesOfSensesAndSteeringAllocateNothing()
        {
            Build();
            NpcHandle[] npcs = { ann.Handle, mara.Handle };
            var steerings = new Steering[2];
            var insult = new Deed(World.FindAction("insult"), thief, mara.Id);
            int tested = 0, heard = 0;
            void Frames()
            {
                for (int frame = 0; frame < 1000; frame++)
                {
                    World.ReportDeed(insult);
                    tested += TestLines();
                    ann.Sustain(Emotion.Fear, 0.9f, thief);
                    World.Step(1f / 60);
                    World.GetSteerings(npcs, steerings);
                    foreach (SocialEvent news in World.DrainSocialEvents())
                    {
                        heard += news.Kind == SocialEventKind.SoundHeard ? 1 : 0;
                    }
                }
            }
            Frames();
            Assert.AreEqual((0L, 0L), Allocations.During(Frames));
            Assert.IsTrue(tested >= 4000 && heard == 2000);
            Assert.AreEqual(ann.Steering, steerings[0]);
            Assert.AreEqual((Intent.Flee, Player), (ann.Steering.Intent, ann.Steering.About));
            Assert.AreEqual(-1, ann.Steering.Direction.X, 1e-6);
        }

        private void Build()
        {
            World.ReloadConfig("preset = 'town'\n[factions.watch]");
            World.SetTestsSightLines(true);
            (mara, hilda, ann) = (Place(11, 3, -1), Place(12, 8, -1), Place(13, -2, 1));
            hilda.SetFaction(Watch);
        }

        private Npc Place(ulong id, float x, float facing)
        {
            Npc npc = World.CreateNpc(id);
            npc.SetBody(new Body(new Vec3(x, 1.6f, 0), new Vec3(facing, 0, 0)));
            return npc;
        }

        private void Rob()
        {
            World.ReportDeed(new Deed(Steal, thief, mara.Id));
            TestLines();
        }

        private int TestLines()
        {
            int count = World.PollSightLines(lines);
            for (int index = 0; index < count; index++)
            {
                SightLine line = lines[index];
                answers[index] = new SightAnswer(line.Ticket, (line.From.X < 0) == (line.To.X < 0));
            }
            Assert.IsTrue(World.AnswerSightLines(answers.AsSpan(0, count)));
            return count;
        }
    }
}
