#nullable enable

using System;
using System.Collections.Generic;

namespace Demeanor
{
    /// <summary>One answer that the player may give.</summary>
    public readonly struct DialogueChoice
    {
        internal DialogueChoice(string key, string text) => (Key, Text) = (key, text);

        /// <summary>The key by which to localise the answer.</summary>
        public string Key { get; }

        /// <summary>The answer's text, as written in the config.</summary>
        public string Text { get; }
    }

    /// <summary>
    /// A choice that a character's tree puts to the player. Keep it until the player answers.
    /// </summary>
    public readonly struct NpcDialogue
    {
        private readonly HostEventQueue? queue;
        private readonly int serial;
        private readonly DialogueChoice[]? choices;

        internal NpcDialogue(HostEventQueue queue, int serial, DialogueChoice[] choices, ulong partner) =>
            (this.queue, this.serial, this.choices, Partner) = (queue, serial, choices, partner);

        /// <summary>What the player may answer.</summary>
        public IReadOnlyList<DialogueChoice> Choices => choices ?? Array.Empty<DialogueChoice>();

        /// <summary>The id of the tree's partner, such as the player, or 0.</summary>
        public ulong Partner { get; }

        /// <summary>
        /// False once the dialogue is answered or aborted, its character is destroyed, or a save is loaded.
        /// </summary>
        public bool IsOpen => queue != null && queue.IsOpen(serial);

        /// <summary>
        /// Answers with an index into <see cref="Choices"/>. If the dialogue is no longer open, does nothing and
        /// returns false.
        /// </summary>
        public bool Choose(int index) => queue != null && queue.Choose(serial, index);
    }
}
