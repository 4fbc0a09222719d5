#nullable enable

using Demeanor.Tests;
using NUnit.Framework;

namespace Demeanor.Suite
{
    /// <summary>Spawning, replacing and destroying, as games do it.</summary>
    public sealed class Lifetimes : SceneFixture
    {
        private sealed class CountingMark : IMark
        {
            public int Visits { get; private set; }

            public bool IsGone => ++Visits < 0;

            public Vec3? Position => null;
        }

        [Test]
        public void ASpawnVisitsNobodyElse()
        {
            var bystander = new CountingMark();
            World.Stage.Marks.Add(World.Stage.Ids.TakeNumbered("bystander"), bystander, bystander);
            for (int spawn = 0; spawn < 100; spawn++)
            {
                Assert.IsTrue(Character().Npc.Exists);
            }
            Assert.AreEqual(0, bystander.Visits);
        }
    }
}
