#nullable enable

using System;
using System.Diagnostics;
using System.Linq;

namespace Demeanor.Bench
{
    /// <summary>
    /// Times equal crowds' frames from C and from C#, in turns. A figure is the median of the rounds' ratios.
    /// </summary>
    internal static class Program
    {
        private const int WarmRounds = 20, Rounds = 600;
        private const double Target = 1.3;

        private static int Main()
        {
            using Crowd first = new Crowd(), second = new Crowd(), driven = new Crowd();
            Crowd inC = first, inCSharp = second;
            using var driver = new WorldDriver(driven.World);
            for (int index = 0; index < Crowd.Count; index++)
            {
                driver.SetPresent(driver.Join((ulong)index + 1, null, new WalkingHost(driven.Bodies[index])), true);
            }
            Action[][] sides =
            {
                new Action[] { () => inC.CallsInC(), () => inC.MoveInC() },
                new Action[] { () => inCSharp.Calls(), () => inCSharp.Move() },
                new Action[] { () => driver.Step(Crowd.Seconds, tickTrees: true) },
            };
            // By round, side and part. Each side goes first as often as the others.
            var times = new double[Rounds, 3, 2];
            for (int round = -WarmRounds; round < Rounds; round++)
            {
                // The two swap crowds, since where a crowd lies in memory is worth several percent.
                (inC, inCSharp) = round / 6 % 2 == 0 ? (first, second) : (second, first);
                for (int turn = 0; turn < sides.Length; turn++)
                {
                    int side = (round + WarmRounds + (round % 2 == 0 ? turn : 2 - turn)) % sides.Length;
                    for (int part = 0; part < sides[side].Length; part++)
                    {
                        long start = Stopwatch.GetTimestamp();
                        sides[side][part]();
                        times[Math.Max(round, 0), side, part] =
                            (Stopwatch.GetTimestamp() - start) * 1e3 / Stopwatch.Frequency;
                    }
                }
            }
            if ((inC.World.GetStateHash(), inC.Events) != (inCSharp.World.GetStateHash(), inCSharp.Events))
            {
                Console.Error.WriteLine("C and C# did not do the same work");
                return 1;
            }

            double Whole(int round, int side) => times[round, side, 0] + times[round, side, 1];
            double ratio = Median(round => Whole(round, 1) / Whole(round, 0));
            Console.WriteLine($"{Crowd.Count} NPCs, {Rounds} frames: C {Median(round => Whole(round, 0)):0.00} ms, " +
                $"C# {Median(round => Whole(round, 1)):0.00} ms");
            Console.WriteLine(
                $"{ratio:0.00} times C: the whole frame (target {Target}: {(ratio <= Target ? "met" : "MISSED")})");
            Console.WriteLine(
                $"{Median(round => times[round, 1, 0] / times[round, 0, 0]):0.00} times C: the library's calls alone");
            Console.WriteLine($"{Median(round => Whole(round, 2) / Whole(round, 0)):0.00} times C: " +
                "the Unity package's frame, through a host for each NPC, without the engine's part");
            return 0;
        }

        private static double Median(Func<int, double> ofRound) =>
            Enumerable.Range(0, Rounds).Select(ofRound).OrderBy(value => value).ElementAt(Rounds / 2);
    }
}
