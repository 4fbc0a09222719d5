#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>How to make a world. The defaults are the game preset, in Unity's axes and units.</summary>
    public sealed class WorldOptions
    {
        /// <summary>The config as TOML or JSON text, not a path.</summary>
        public string? Config { get; set; }

        /// <summary>More texts. Each adds to <see cref="Config"/> and to those before it, and overrides them.</summary>
        public IReadOnlyList<ConfigLayer> Layers { get; set; } = Array.Empty<ConfigLayer>();

        /// <summary>Seeds all random choices. The same seed and calls give the same results.</summary>
        public ulong Seed { get; set; }

        /// <summary>The game's up axis.</summary>
        public UpAxis UpAxis { get; set; }

        /// <summary>The handedness of the game's axes.</summary>
        public Handedness Handedness { get; set; }

        /// <summary>The game's units in a metre, from 0.001 to 1e6, such as a 2D game's pixels per metre.</summary>
        public float UnitsPerMeter { get; set; } = 1;
    }
}
