#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Demeanor.Interop
{
    /// <summary>Keeps any number of strings in native memory, as terminated UTF-8, until it is disposed.</summary>
    internal sealed unsafe class NativeStrings : IDisposable
    {
        private readonly List<IntPtr> blocks = new List<IntPtr>();

        /// <summary>Copies a string. Null gives a null pointer.</summary>
        public byte* Add(string? text)
        {
            Span<byte> bytes = Utf8.Optional(text, default);
            if (bytes.IsEmpty)
            {
                return null;
            }
            blocks.Add(Marshal.AllocHGlobal(bytes.Length));
            var copy = (byte*)blocks[^1];
            bytes.CopyTo(new Span<byte>(copy, bytes.Length));
            return copy;
        }

        public void Dispose()
        {
            blocks.ForEach(Marshal.FreeHGlobal);
            blocks.Clear();
        }
    }
}
