#nullable enable

namespace Demeanor.Interop
{
    /// <summary>The C form of <see cref="ConfigLayer"/>.</summary>
    public unsafe struct LayerDef
    {
        /// <summary>The name as NUL-terminated UTF-8, or null.</summary>
        public byte* Name;
        /// <summary>The text as NUL-terminated UTF-8.</summary>
        public byte* Text;
    }
}
