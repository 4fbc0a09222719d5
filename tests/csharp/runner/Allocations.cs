#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Runner
{
    /// <summary>Counts what this thread allocates, in C# and through malloc.</summary>
    public static class Allocations
    {
        public static (long ManagedBytes, long NativeCalls) During(Action work)
        {
            // The first call of an import allocates.
            _ = allocations_so_far();
            (long managed, long native) = (GC.GetAllocatedBytesForCurrentThread(), allocations_so_far());
            work();
            return (GC.GetAllocatedBytesForCurrentThread() - managed, allocations_so_far() - native);
        }

        [DllImport("allocations")]
        private static extern long allocations_so_far();
    }
}
