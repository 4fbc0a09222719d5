#nullable enable

using System.Runtime.InteropServices;
using System.Text;
using NUnit.Framework;

namespace Demeanor.Suite
{
    public sealed class Scenario
    {
        [Test]
        public void GivesTheSameStateHashAsFromC()
        {
            ulong fromC = twin_scenario(Encoding.UTF8.GetBytes(Fixture.Config + "\0"));
            Assert.AreEqual(fromC, Play(fear: 0.75f));
            Assert.AreNotEqual(fromC, Play(fear: 0.7501f));
        }

        private static ulong Play(float fear)
        {
            using var world = new World(new WorldOptions
            {
                Config = Fixture.Config,
                Seed = 7,
                UpAxis = UpAxis.Z,
                Handedness = Handedness.Right,
                UnitsPerMeter = 2,
            });
            Npc guard = world.CreateNpc(1, "guard"), witness = world.CreateNpc(2);
            ActionHandle steal = world.FindAction("steal_money");
            GoalHandle goal = world.DefineGoal("peace");

            Source thief = new Source(99, new Vec3(3, 4, 1)), bang = new Source(new Vec3(-2, 1, 0));
            witness.SetPersonality(new Personality
            {
                Openness = 0.1f,
                Conscientiousness = 0.2f,
                Extraversion = 0.3f,
                Agreeableness = 0.4f,
                Neuroticism = 0.5f,
            });
            witness.SetChemistry(new Chemistry(0.9f, 0.1f, 0.8f));
            witness.SetMood(0.5f, -0.25f, 0.125f);
            witness.SetLiking(1, 0.5f);
            witness.SetGoal(goal, 0.75f, GoalFlags.Maintenance);
            guard.SetBlackboard("coins", 12.5);
            world.SetCalendarRate(72);

            NpcHandle[] npcs = { guard.Handle, witness.Handle };
            for (int frame = 0; frame < 120; frame++)
            {
                Assert.IsTrue(world.SetBodies(npcs, new[]
                {
                    new Body(new Vec3(frame / 16f, 0, 3), new Vec3(0, 1, 0), new Vec3(1, 0, 0)),
                    new Body(new Vec3(5, 5, 3), new Vec3(1, 0, 0)),
                }));
                if (frame == 10)
                {
                    guard.FeedAction(steal, 1.5f, thief);
                    witness.Witness(new Deed(steal, thief, victim: 1, scale: 1.5f));
                    world.Appraise(new Belief(0.25f, cause: 99, owner: 2, BeliefFlags.Incremental), goal, -0.75f);
                }
                else if (frame == 50)
                {
                    world.FeelInArea(new Area(default, 30, 0.5f), Emotion.Surprise, 0.5f, bang);
                    witness.Perceive(-0.5f, 0.25f, bang);
                    world.Skip(2.5);
                }
                else if (frame > 90)
                {
                    witness.Sustain(Emotion.Fear, fear, thief);
                }
                world.Step(1f / 64);
                Assert.IsTrue(world.TickTrees(npcs));
            }
            return world.GetStateHash();
        }

        [DllImport("twin")]
        private static extern ulong twin_scenario(byte[] config);
    }
}
