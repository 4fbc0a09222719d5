#nullable enable

namespace Demeanor
{
    /// <summary>Links a host to the NPC with its id. The link outlasts a load, unlike the NPC's handle.</summary>
    internal sealed class NpcBinding
    {
        public NpcBinding(WorldDriver driver, ulong id, string? archetype, INpcHost host)
        {
            (Driver, Id, Archetype, Host) = (driver, id, archetype, host);
            Events = new HostEventQueue(this);
        }

        public WorldDriver Driver { get; }

        public ulong Id { get; }

        public string? Archetype { get; }

        public INpcHost Host { get; }

        public HostEventQueue Events { get; }

        /// <summary>The NPC. After a load it is out of date until <see cref="WorldDriver.RebindAfterLoad"/>.</summary>
        public Npc Npc { get; set; }

        /// <summary>The NPC's index in the <see cref="NpcBatch"/>, or -1 while the host is disabled.</summary>
        public int Slot { get; set; } = -1;

        public bool IsPresent => Slot >= 0;

        /// <summary>Whether the last load had an NPC with this id.</summary>
        public bool WasLoaded { get; set; }

        public bool HasLeft { get; set; }

        /// <summary>Whether a refusal of the host's body has been logged, which is done only once.</summary>
        public bool HasLoggedRefusal { get; set; }

        public NpcExpression Expression => IsPresent ? Driver.Batch.ExpressionAt(Slot) : NpcExpression.Resting;
    }
}
