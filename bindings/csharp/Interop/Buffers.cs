#nullable enable

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Demeanor.Interop
{
    /// <summary>Calls C functions that write a list, a text or a save into the caller's buffer.</summary>
    internal static unsafe class Buffers
    {
        private const int FirstBytes = 512;

        public delegate Status Reader<T>(T* buffer, uint capacity, uint* count) where T : unmanaged;

        public delegate Status Saver(byte* buffer, ulong capacity, ulong* size);

        public static T[] ReadList<T>(this WorldHandle world, Reader<T> read) where T : unmanaged
        {
            var items = new T[FirstBytes / sizeof(T)];
            // A loop, since another thread can lengthen the list between two calls.
            while (true)
            {
                uint count = 0;
                bool fitted;
                fixed (T* first = items)
                {
                    fitted = world.Accepts(read(first, (uint)items.Length, &count), Status.BufferTooSmall);
                }
                Array.Resize(ref items, checked((int)count));
                if (fitted)
                {
                    return items;
                }
            }
        }

        public static string ReadString(this WorldHandle world, Reader<byte> read)
        {
            byte[] terminated = world.ReadList(read);
            return Encoding.UTF8.GetString(terminated, 0, terminated.Length - 1);
        }

        public static byte[] ReadSave(this WorldHandle world, Saver save)
        {
            byte[] bytes = Array.Empty<byte>();
            while (true)
            {
                bool fitted = world.TrySave(save, bytes, out int size);
                Array.Resize(ref bytes, size);
                if (fitted)
                {
                    return bytes;
                }
            }
        }

        public static bool TrySave(this WorldHandle world, Saver save, Span<byte> buffer, out int size)
        {
            ulong needed = 0;
            fixed (byte* first = buffer)
            {
                world.Accepts(save(first, (ulong)buffer.Length, &needed), Status.BufferTooSmall);
            }
            size = checked((int)needed);
            return size <= buffer.Length;
        }

        /// <summary>The same items, for <c>fixed</c>. Mono 6.8 cannot pin a read-only span.</summary>
        public static Span<T> Pinnable<T>(this ReadOnlySpan<T> items) =>
            MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(items), items.Length);

        public static uint Count(int number, string argument) =>
            number >= 0 ? (uint)number : throw new ArgumentOutOfRangeException(argument, number, "It is negative.");

        /// <summary>Checks that a span is as long as the parts that a batch's entries take from it.</summary>
        public static void RequireLength(int length, long needed, string argument)
        {
            if (length != needed)
            {
                throw new ArgumentException($"The entries need {needed} items, and the span has {length}.", argument);
            }
        }

        /// <summary>Checks that a batch's spans have equal lengths, so that the library overruns none.</summary>
        public static uint BatchLength(int entries, int values, Span<Status> each)
        {
            if (values != entries || (each.Length != entries && !each.IsEmpty))
            {
                int other = values != entries ? values : each.Length;
                throw new ArgumentException($"A batch of {entries} was given a span of {other}.");
            }
            return (uint)entries;
        }
    }
}
