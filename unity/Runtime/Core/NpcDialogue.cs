#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>One answer that the player may give.</summary>
    public readonly struct DialogueChoice
    {
        internal DialogueChoice(string key, string text) => (Key, Text) = (key, text);

        /// <summary>The key by which to localise it.</summary>
        public string Key { get; }

        /// <summary>Its words in the config.</summary>
        public string Text { get; }
    }

    /// <summary>
    /// A choice that a character's tree puts to the player. Keep it until the player answers.
    /// </summary>
    public readonly struct NpcDialogue
    {
        private readonly Inbox? inbox;
        private readonly int serial;
        private readonly DialogueChoice[]? choices;

        internal NpcDialogue(Inbox inbox, int serial, DialogueChoice[] choices, ulong partner) =>
            (this.inbox, this.serial, this.choices, Partner) = (inbox, serial, choices, partner);

        /// <summary>What the player may answer.</summary>
        public IReadOnlyList<DialogueChoice> Choices => choices ?? Array.Empty<DialogueChoice>();

        /// <summary>The id of whom the tree is dealing with, or 0.</summary>
        public ulong Partner { get; }

        /// <summary>
        /// False once it is answered or aborted, its character is destroyed, or a save is loaded.
        /// </summary>
        public bool IsOpen => inbox != null && inbox.IsOpen(serial);

        /// <summary>
        /// Answers with an index into <see cref="Choices"/>. If it is no longer open, does nothing and gives
        /// false.
        /// </summary>
        public bool Choose(int index) => inbox != null && inbox.Choose(serial, index);
    }
}
