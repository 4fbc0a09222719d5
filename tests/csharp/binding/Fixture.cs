#nullable enable

using NUnit.Framework;

namespace Demeanor.Suite
{
    /// <summary>A world with one guard, for each test.</summary>
    public abstract class Fixture
    {
        public const ulong Player = 99;
        public const string Config = @"
[archetypes.guard]
tree = 'watch'

[factions.watch]
[factions.thieves]

[trees.watch]
root = { repeat = 'forever', child = { reactive_selector = ['challenge', { task = 'patrol', argument = 2.5 }] } }
challenge = { sequence = [
    { condition = { feeling = 'anger' } }, { say = 'Halt! 止まれ', key = 'halt' }, { task = 'chase' },
] }

[trees.toll]
root = { dialogue = [{ text = 'Pay' }, { text = 'Refuse', child = { action = 'talk_rudely' } }] }
";

        protected static readonly Vec3 Ahead = new Vec3(0, 0, 1);

        protected World World { get; private set; } = null!;
        protected Npc Guard { get; private set; }
        protected ActionHandle Steal => World.FindAction("steal_money");

        [SetUp]
        public void CreateWorld()
        {
            World = new World(Config);
            Guard = World.CreateNpc(1, "guard");
        }

        [TearDown]
        public void DisposeWorld() => World.Dispose();

        protected static string Refused(Status status, TestDelegate call)
        {
            DemeanorException refusal = Assert.Throws<DemeanorException>(call);
            Assert.AreEqual(status, refusal.Status, refusal.Message);
            return refusal.Message;
        }
    }
}
