#nullable enable

using System;

namespace Demeanor
{
    /// <summary>The engine's rays.</summary>
    internal interface ISightRays
    {
        bool IsClear(in SightLine line);
    }

    /// <summary>Answers a world's lines of sight, up to a budget in each frame.</summary>
    internal sealed class SightLineTester
    {
        private const int BatchLength = 16;

        private ISightRays? rays;
        private int budget;

        /// <summary>
        /// Sets the rays, or none. The world is told only of a change, so a game that has turned these off can test
        /// the lines itself.
        /// </summary>
        public void Use(World world, ISightRays? chosen, int raysPerFrame)
        {
            if (chosen != rays)
            {
                world.SetTestsSightLines(chosen != null);
            }
            (rays, budget) = (chosen, raysPerFrame);
        }

        public void Test(World world)
        {
            if (rays == null)
            {
                return;
            }
            Span<SightLine> lines = stackalloc SightLine[BatchLength];
            Span<SightAnswer> answers = stackalloc SightAnswer[BatchLength];
            for (int left = budget; left > 0; left -= BatchLength)
            {
                int count = world.PollSightLines(lines.Slice(0, Math.Min(left, BatchLength)));
                if (count == 0)
                {
                    return;
                }
                for (int index = 0; index < count; index++)
                {
                    answers[index] = new SightAnswer(lines[index].Ticket, rays.IsClear(lines[index]));
                }
                world.AnswerSightLines(answers.Slice(0, count));
            }
        }
    }
}
