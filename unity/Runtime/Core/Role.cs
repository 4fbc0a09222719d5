#nullable enable

namespace Demeanor
{
    /// <summary>Ties a performer to the NPC with its id, whatever that NPC's handle becomes.</summary>
    internal sealed class Role
    {
        public Role(Stage stage, ulong id, string? archetype, IPerformer performer)
        {
            (Stage, Id, Archetype, Performer) = (stage, id, archetype, performer);
            Inbox = new Inbox(this);
        }

        public Stage Stage { get; }

        public ulong Id { get; }

        public string? Archetype { get; }

        public IPerformer Performer { get; }

        public Inbox Inbox { get; }

        /// <summary>As of the stage's last check for a load.</summary>
        public Npc Npc { get; set; }

        /// <summary>Its place in the batches, or -1 while it is out of the scene.</summary>
        public int Slot { get; set; } = -1;

        public bool IsPresent => Slot >= 0;

        /// <summary>Whether the last load gave it a saved NPC.</summary>
        public bool WasLoaded { get; set; }

        public bool HasLeft { get; set; }

        /// <summary>Whether its performer has been told that a batch refused it.</summary>
        public bool WasRefused { get; set; }

        public NpcExpression Expression => IsPresent ? Stage.Cast.ExpressionAt(Slot) : NpcExpression.Resting;
    }
}
