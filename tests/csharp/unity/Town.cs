#nullable enable

using System;
using Demeanor.Tests;
using NUnit.Framework;
using Runner;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Demeanor.Suite
{
    /// <summary>
    /// Rook robs Mara. Hilda of the watch looks on, and so would Ann, but for a wall. Everyone has a collider.
    /// </summary>
    public sealed class Town : SceneFixture
    {
        private const string TownConfig = @"
preset = 'town'
events.noticing = true
[factions.watch]
[archetypes.guard]
faction = 'watch'
";

        private DemeanorActor rook = null!;
        private DemeanorCharacter mara = null!, hilda = null!, ann = null!;
        private BoxCollider wall = null!;

        [Test]
        public void AMaskedTheftBehindAWallIsHeardToldRevealedAndPardoned()
        {
            BuildTown();
            ulong mask = DemeanorActor.IdOf("mask");
            World.Native.SetActorName(mask, "a masked figure");
            ann.SoundHeard.AddListener(news => Heard.Add($"Ann hears {World.Native.GetName(news.Action)}"));
            ann.DeedLearnt.AddListener(news => Heard.Add($"Ann {news.Origin} {World.TransformOf(news.Teller)?.name}"));
            hilda.DeedLearnt.AddListener(news => Heard.Add($"Hilda {news.Origin} {news.Toward == mask}"));
            rook.SetDisguise("mask");
            Assert.AreEqual(2, Rob().InView);
            Step();
            Heard.Sort(StringComparer.Ordinal);
            Expect("Ann hears steal_item", "Hilda Witnessed True");
            Assert.AreEqual(CauseKind.Sound, ann.FeelingCause.Kind);
            StringAssert.Contains("masked figure stole from Mara", hilda.Describe());
            Assert.AreEqual((0f, Band.Neutral), (World.GetStanding("watch", Player), mara.GetBand(Player)));

            hilda.transform.position = ann.transform.position + Vector3.forward;
            for (int second = 0; second < 300 && Heard.Count == 0; second++)
            {
                Step(60);
            }
            Expect("Ann Heard Hilda");

            Band band = Band.Neutral;
            mara.AttitudeChanged.AddListener(news => band = news.Toward == rook.Id ? news.Band : band);
            Assert.AreEqual(3, World.Reveal("mask", Player));
            Step();
            Assert.IsTrue(band < Band.Neutral && band == mara.GetBand(Player));
            Assert.Less(World.GetStanding("watch", Player), 0);
            StringAssert.Contains("Rook stole from Mara", ann.Describe(Player));

            World.Forgive(Player, "steal_item", faction: "watch");
            Assert.AreEqual(0, World.GetStanding("watch", Player), 1e-6);
            Assert.AreEqual(band, mara.GetBand(Player));
            mara.Forgive(Player, "steal_item");
            Step();
            Assert.AreEqual(Band.Neutral, band);
            World.SetStanding("watch", Player, 0.5f);
            Assert.AreEqual(0.5f, World.GetStanding("watch", Player));
        }

        [Test]
        public void AnEmptyAliasIsNobody()
        {
            BuildTown();
            rook.SetDisguise("");
            Rob();
            rook.RemoveDisguise();
            Assert.AreEqual(rook.Id, World.Native.GetActorApparentId(rook.Id));
            Assert.AreEqual(0f, mara.GetAttitude(Player));
            Assert.AreEqual(1, World.Reveal("", Player));
            Assert.Less(mara.GetAttitude(Player), 0);
        }

        [Test]
        public void ATriggerAnotherLayerOrTheSwitchLetsTheViewThrough()
        {
            BuildTown();
            int sights = 0;
            ann.DeedLearnt.AddListener(news => sights++);
            bool Sees(string action)
            {
                sights = 0;
                World.ReportDeed(action, Player, mara.transform);
                Step();
                return sights > 0;
            }
            Assert.IsFalse(Sees("steal_item"));
            wall.isTrigger = true;
            Assert.IsTrue(Sees("steal_money"));
            (wall.isTrigger, wall.gameObject.layer) = (false, 2);
            Assert.IsTrue(Sees("cheat"));
            World.SightBlockers = 1 << 2;
            Assert.IsFalse(Sees("vandalize"));
            (World.TestsSightLines, Rays.Cast) = (false, 0);
            Assert.IsTrue(Sees("insult"));
            Assert.AreEqual(0, Rays.Cast);
        }

        [Test]
        public void ManyOwnCollidersNeitherBlockNorHideAWall()
        {
            BuildTown();
            for (int limb = 0; limb < 40; limb++)
            {
                Box(Player, new Vector3(0, 1.6f, 0), Vector3.one * 0.3f);
                Box(hilda.transform, new Vector3(0, 1.6f, 0.5f), Vector3.one * 0.3f);
            }
            Object.DestroyImmediate(wall.gameObject);
            Box(null, Vector3.zero, new Vector3(0.2f, 8, 40));
            Rob();
            Step();
            Assert.AreEqual((1, 0), (hilda.Npc.GetMemories().Length, ann.Npc.GetMemories().Length));
        }

        [Test]
        public void TheFloorDoesNotHideADoerWhosePivotIsOnIt()
        {
            BuildTown();
            Box(null, new Vector3(0, -0.5f, 0), new Vector3(40, 1, 40));
            Transform dog = Make("Dog").transform;
            dog.position = new Vector3(6, 0, 0);
            World.ReportDeed("steal_item", dog, mara.transform);
            Step();
            Assert.Less(hilda.GetAttitude(dog), 0);
        }

        [Test]
        public void RaysKeepToTheirBudgetAndALongFrameLosesNoLine()
        {
            BuildTown();
            World.RaysPerFrame = 1;
            Rob();
            Rays.Cast = 0;
            Step();
            Assert.AreEqual(1, Rays.Cast);
            World.Step(5);
            Assert.AreEqual((2, 1), (Rays.Cast, hilda.Npc.GetMemories().Length));
            Assert.Throws<ArgumentOutOfRangeException>(() => World.RaysPerFrame = 0);
        }

        [Test]
        public void AGameCanTestTheLinesItself()
        {
            BuildTown();
            World.TestsSightLines = false;
            World.Native.SetTestsSightLines(true);
            Step();
            Rob();
            Step();
            Assert.Greater(World.Native.PollSightLines(new SightLine[8]), 1);
        }

        [Test]
        public void AConfigWithNoSensesCastsNoRays()
        {
            Rays.Cast = 0;
            Step();
            Assert.IsTrue(World.ReportDeed("steal_item", Player, Guard.transform).ReachedVictim);
            Step(120);
            Assert.AreEqual(0, Rays.Cast);
        }

        [Test]
        public void AnActorThatNoCallHasNamedIsNoticedOnceItComesRoundTheWall()
        {
            BuildTown();
            ann.Noticed.AddListener(news => Heard.Add($"{World.TransformOf(news.Toward)?.name}"));
            Step(120);
            Expect();
            Player.position = new Vector3(-1, 0, 0);
            Step(120);
            Expect("Player");
        }

        [Test]
        public void DisplayNamesSurviveALoadAndARecompile()
        {
            World.Config = DemeanorConfig.FromText(TownConfig);
            byte[] nameless = World.Save();
            BuildTown();
            Assert.AreEqual("", World.Native.GetActorName(Guard.Id));
            World.Native.Load(nameless);
            Step();
            Assert.AreEqual(("Rook", "Mara"), (World.Native.GetActorName(rook.Id), World.Native.GetActorName(mara.Id)));

            (rook.DisplayName, mara.DisplayName) = ("Crow", "");
            Host.Recompile();
            Step();
            Assert.AreEqual(("Crow", ""), (World.Native.GetActorName(rook.Id), World.Native.GetActorName(mara.Id)));
            Rob();
            Step();
            Assert.AreEqual((1, 0), (hilda.Npc.GetMemories().Length, ann.Npc.GetMemories().Length));
        }

        [Test]
        public void ANameThatIsTooLongIsLoggedOrThrown()
        {
            Guard.DisplayName = new string('a', 257);
            Step();
            Host.ExpectComplaints("display name");
            Guard.DisplayName = "Bob";
            Assert.Throws<DemeanorException>(() => Guard.DisplayName = new string('a', 257));
            Assert.AreEqual("Bob", Guard.DisplayName);
        }

        [Test]
        public void EventsWaitForADisabledCharacterAndReachTheWorldForAnNpcWithNone()
        {
            BuildTown();
            World.Native.CreateNpc(7).SetBody(new Body(new Vec3(9, 1.6f, 5), new Vec3(1, 0, 0)));
            World.NativeSocialEvent.AddListener(news => Heard.Add($"{news.Id} {news.Kind}"));
            mara.AttitudeChanged.AddListener(news => Heard.Add($"Mara {news.PreviousBand}"));
            Rob();
            mara.enabled = false;
            Expect("7 SoundHeard");
            mara.enabled = true;
            Expect("Mara Neutral");
        }

        [Test]
        public void AHandlerThatThrowsLosesNoEventAndALoadDropsTheRest()
        {
            BuildTown();
            byte[] save = World.Save();
            bool loads = false;
            mara.AttitudeChanged.AddListener(news =>
                World.Load(loads ? save : throw new InvalidOperationException("from the handler")));
            ann.SoundHeard.AddListener(news => Heard.Add("sound"));
            Rob();
            Expect("sound");
            Host.ExpectComplaints("from the handler");

            World.Load(save);
            loads = true;
            Rob();
            Expect();
        }

        [Test]
        public void ADeedAfterTheWorldHasGoneDoesNothing()
        {
            BuildTown();
            Object.DestroyImmediate(World.gameObject);
            Assert.IsFalse(Rob().ReachedVictim);
        }

        [Test]
        public void WarmFramesOfATownAllocateNothing()
        {
            BuildTown();
            int sounds = 0;
            float urgency = 0;
            ann.SoundHeard.AddListener(news => sounds++);
            void Frames()
            {
                for (int frame = 0; frame < 1000; frame++)
                {
                    World.ReportDeed("insult", Player, mara.transform);
                    ann.Sustain(Emotion.Fear, 0.9f, Player);
                    Step();
                    urgency = ann.Steering.Urgency;
                }
            }
            Frames();
            Assert.AreEqual((0L, 0L), Allocations.During(Frames));
            Assert.IsTrue(sounds == 2000 && urgency > 0);
        }

        private DeedReach Rob() => World.ReportDeed("steal_item", Player, mara.transform);

        private void BuildTown()
        {
            World.Config = DemeanorConfig.FromText(TownConfig);
            Guard.transform.position = new Vector3(500, 0, 0);
            Player.position = new Vector3(2, 0, 0);
            rook = Player.gameObject.AddComponent<DemeanorActor>();
            (rook.Key, rook.DisplayName) = ("rook", "Rook");
            Box(Player, Vector3.up, new Vector3(0.6f, 2, 0.6f));
            mara = Person("Mara", "", new Vector3(2, 0, 1.5f), 180);
            hilda = Person("Hilda", "guard", new Vector3(9, 0, 0), -90);
            ann = Person("Ann", "", new Vector3(-3, 0, 0), 90);
            wall = Box(null, Vector3.zero, new Vector3(0.2f, 8, 40));
            Step();
        }

        private DemeanorCharacter Person(string name, string archetype, Vector3 place, float degrees)
        {
            DemeanorCharacter person = Character(name, archetype);
            (person.name, person.DisplayName) = (name, name);
            (person.transform.position, person.transform.rotation) = (place, Quaternion.Euler(0, degrees, 0));
            Box(person.transform, Vector3.up, new Vector3(0.6f, 2, 0.6f));
            return person;
        }

        private BoxCollider Box(Transform? parent, Vector3 center, Vector3 size)
        {
            BoxCollider box = Make("Box").AddComponent<BoxCollider>();
            box.transform.SetParent(parent, false);
            (box.transform.localPosition, box.size) = (center, size);
            return box;
        }
    }
}
