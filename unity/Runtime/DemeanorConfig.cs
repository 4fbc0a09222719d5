#nullable enable

using System;
using UnityEngine;

namespace Demeanor
{
    /// <summary>A config's text, as imported from a <c>.demeanor</c> file.</summary>
    public sealed class DemeanorConfig : ScriptableObject
    {
        [SerializeField, TextArea(4, 40)]
        private string text = "";

        /// <summary>The config, in TOML or JSON.</summary>
        public string Text => text;

        /// <summary>
        /// Makes a config at run time, as from a mod's file. The text is checked when a world takes it.
        /// </summary>
        public static DemeanorConfig FromText(string text)
        {
            _ = text ?? throw new ArgumentNullException(nameof(text));
            DemeanorConfig config = CreateInstance<DemeanorConfig>();
            config.text = text;
            return config;
        }
    }
}
