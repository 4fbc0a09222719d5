#nullable enable

namespace Demeanor
{
    /// <summary>
    /// Something that a character's tree wants the game to do. Keep it until the work is done.
    /// </summary>
    public readonly struct NpcTask
    {
        private readonly Inbox? inbox;
        private readonly int serial;
        private readonly string? name;

        internal NpcTask(Inbox inbox, int serial, string name, float argument, ulong partner) =>
            (this.inbox, this.serial, this.name, Argument, Partner) = (inbox, serial, name, argument, partner);

        /// <summary>Its name in the config.</summary>
        public string Name => name ?? "";

        /// <summary>Its number in the config, such as a price.</summary>
        public float Argument { get; }

        /// <summary>The id of whom the tree is dealing with, or 0.</summary>
        public ulong Partner { get; }

        /// <summary>
        /// False once it is answered or aborted, its character is destroyed, or a save is loaded.
        /// </summary>
        public bool IsOpen => inbox != null && inbox.IsOpen(serial);

        /// <summary>Reports that it is done. If it is no longer open, does nothing and gives false.</summary>
        public bool Succeed() => inbox != null && inbox.Report(serial, true);

        /// <summary>Reports that it cannot be done, in the same way.</summary>
        public bool Fail() => inbox != null && inbox.Report(serial, false);
    }
}
