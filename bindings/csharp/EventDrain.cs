#nullable enable

namespace Demeanor
{
    /// <summary>
    /// Polls a world's events in a <c>foreach</c>, without allocating. If the loop ends early, the other events stay
    /// in the queue.
    /// </summary>
    public struct EventDrain
    {
        private readonly World world;
        private NpcEvent current;

        internal EventDrain(World world) => (this.world, current) = (world, default);

        /// <summary>The event last taken.</summary>
        public readonly NpcEvent Current => current;

        /// <summary>Lets <c>foreach</c> use this struct.</summary>
        public readonly EventDrain GetEnumerator() => this;

        /// <summary>Takes the next event, if there is one.</summary>
        public bool MoveNext() => world.TryPollEvent(out current);
    }

    /// <summary>As <see cref="EventDrain"/>, for social events.</summary>
    public struct SocialEventDrain
    {
        private readonly World world;
        private SocialEvent current;

        internal SocialEventDrain(World world) => (this.world, current) = (world, default);

        /// <summary>The event last taken.</summary>
        public readonly SocialEvent Current => current;

        /// <summary>Lets <c>foreach</c> use this struct.</summary>
        public readonly SocialEventDrain GetEnumerator() => this;

        /// <summary>Takes the next event, if there is one.</summary>
        public bool MoveNext() => world.TryPollSocialEvent(out current);
    }
}
