#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Demeanor.Interop
{
    /// <summary>Explains a native library that is missing or too old.</summary>
    internal static class NativeLibraryCheck
    {
        public static void Require()
        {
            uint version;
            try
            {
                version = NativeMethods.dmn_abi_version();
            }
            catch (DllNotFoundException missing)
            {
                throw new DllNotFoundException(
                    "Demeanor's native library is missing for this platform, or cannot be loaded " +
                    $"({RuntimeInformation.OSDescription}, {RuntimeInformation.ProcessArchitecture}). In Unity, use " +
                    "a package that was built with this platform. Elsewhere, put the library beside the program.",
                    missing);
            }
            if (version < NativeMethods.AbiVersion)
            {
                throw new DllNotFoundException(
                    $"The Demeanor library has interface {version}, and this binding needs " +
                    $"{NativeMethods.AbiVersion}. Update it, and restart any editor that has loaded it.");
            }
        }
    }
}
