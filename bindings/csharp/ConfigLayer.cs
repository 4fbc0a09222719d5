#nullable enable

using System;

namespace Demeanor
{
    /// <summary>One text of a config that has several, such as a DLC's or a mod's.</summary>
    public sealed class ConfigLayer
    {
        /// <summary>Pairs a text with the name that an error calls it by.</summary>
        public ConfigLayer(string? name, string text)
        {
            Name = name;
            Text = text ?? throw new ArgumentNullException(nameof(text));
        }

        /// <summary>What an error calls the text, such as its file's path.</summary>
        public string? Name { get; }

        /// <summary>TOML or JSON text, not a path.</summary>
        public string Text { get; }
    }
}
