#nullable enable

namespace Demeanor
{
    /// <summary>
    /// Something that a character's tree wants the game to do. Keep it until the work is done.
    /// </summary>
    public readonly struct NpcTask
    {
        private readonly HostEventQueue? queue;
        private readonly int serial;
        private readonly string? name;

        internal NpcTask(HostEventQueue queue, int serial, string name, float argument, ulong partner) =>
            (this.queue, this.serial, this.name, Argument, Partner) = (queue, serial, name, argument, partner);

        /// <summary>The task's name in the config.</summary>
        public string Name => name ?? "";

        /// <summary>The task's argument in the config, such as a price.</summary>
        public float Argument { get; }

        /// <summary>The id of the tree's partner, such as the player, or 0.</summary>
        public ulong Partner { get; }

        /// <summary>
        /// False once the task is answered or aborted, its character is destroyed, or a save is loaded.
        /// </summary>
        public bool IsOpen => queue != null && queue.IsOpen(serial);

        /// <summary>Reports that the task is done. If it is no longer open, does nothing and returns false.</summary>
        public bool Succeed() => queue != null && queue.Report(serial, true);

        /// <summary>
        /// Reports that the task has failed. If it is no longer open, does nothing and returns false.
        /// </summary>
        public bool Fail() => queue != null && queue.Report(serial, false);
    }
}
