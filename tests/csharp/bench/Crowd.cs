#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Demeanor.Bench
{
    /// <summary>NPCs who all move, feel and perceive, and their frame in C# and in C.</summary>
    internal sealed unsafe class Crowd : IDisposable
    {
        public const int Count = 20_000;
        public const float Seconds = 1f / 60;

        private readonly NpcHandle[] npcs = new NpcHandle[Count];
        private readonly NpcExpression[] shown = new NpcExpression[Count];
        // To and fro at a run.
        private float stride = 0.1f;

        public Crowd()
        {
            var random = new Random(1);
            float Chance() => (float)random.NextDouble();
            Vec3 Place() => new Vec3((100 * Chance()) - 50, 1.6f, (100 * Chance()) - 50);
            for (int index = 0; index < Count; index++)
            {
                Npc npc = World.CreateNpc((ulong)index + 1);
                float angle = 7 * Chance();
                var heading = new Vec3(MathF.Sin(angle), 0, MathF.Cos(angle));
                (npcs[index], Bodies[index]) = (npc.Handle, new Body(Place(), heading, heading));
                var cause = new Source((ulong)(2 * Count) + (ulong)(index % 16), Place());
                npc.Feel(index % 2 == 0 ? Emotion.Fear : Emotion.Joy, 0.6f + (0.4f * Chance()), cause);
                npc.Perceive((2 * Chance()) - 1, Chance(), new Source(Place()));
            }
        }

        public World World { get; } = new World();

        public Body[] Bodies { get; } = new Body[Count];

        public long Events { get; private set; }

        public void Calls()
        {
            World.SetBodies(npcs, Bodies);
            World.Step(Seconds);
            World.GetExpressions(npcs, shown);
            foreach (NpcEvent _ in World.DrainEvents())
            {
                Events++;
            }
        }

        /// <summary>The game's own part: each NPC moves by its speed.</summary>
        public void Move()
        {
            stride = -stride;
            for (int index = 0; index < Count; index++)
            {
                ref Body body = ref Bodies[index];
                float distance = stride * shown[index].SpeedMultiplier;
                body.Position.X += (float)(body.Movement.X * distance);
                body.Position.Z += (float)(body.Movement.Z * distance);
            }
        }

        public void CallsInC()
        {
            fixed (NpcHandle* handles = npcs)
            fixed (Body* bodies = Bodies)
            fixed (NpcExpression* expressions = shown)
            {
                Events += twin_calls(World.Handle, handles, bodies, expressions, Count);
            }
        }

        public void MoveInC()
        {
            stride = -stride;
            fixed (Body* bodies = Bodies)
            fixed (NpcExpression* expressions = shown)
            {
                twin_move(bodies, expressions, Count, stride);
            }
        }

        public void Dispose() => World.Dispose();

        [DllImport("twin")]
        private static extern uint twin_calls(
            WorldHandle world, NpcHandle* npcs, Body* bodies, NpcExpression* shown, uint count);

        [DllImport("twin")]
        private static extern void twin_move(Body* bodies, NpcExpression* shown, uint count, float stride);
    }
}
