#nullable enable

using System;

namespace Demeanor
{
    /// <summary>A world, as the C interface knows it.</summary>
    public readonly struct WorldHandle : IEquatable<WorldHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly ulong Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(WorldHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is WorldHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(WorldHandle left, WorldHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(WorldHandle left, WorldHandle right) => !left.Equals(right);
    }

    /// <summary>
    /// An NPC of one world, for batches. It differs from run to run; use an id for anything that lasts.
    /// </summary>
    public readonly struct NpcHandle : IEquatable<NpcHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly ulong Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(NpcHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is NpcHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(NpcHandle left, NpcHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(NpcHandle left, NpcHandle right) => !left.Equals(right);
    }

    /// <summary>Refers to an action by name. It keeps its meaning across a reload or a load.</summary>
    public readonly struct ActionHandle : IEquatable<ActionHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly uint Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(ActionHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is ActionHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(ActionHandle left, ActionHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(ActionHandle left, ActionHandle right) => !left.Equals(right);
    }

    /// <summary>Refers to a condition by name. It keeps its meaning across a reload or a load.</summary>
    public readonly struct ConditionHandle : IEquatable<ConditionHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly uint Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(ConditionHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is ConditionHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(ConditionHandle left, ConditionHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(ConditionHandle left, ConditionHandle right) => !left.Equals(right);
    }

    /// <summary>Refers to a faction by name. It keeps its meaning across a reload or a load.</summary>
    public readonly struct FactionHandle : IEquatable<FactionHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly uint Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(FactionHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is FactionHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(FactionHandle left, FactionHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(FactionHandle left, FactionHandle right) => !left.Equals(right);
    }

    /// <summary>Refers to a goal by name. It lasts as long as its world.</summary>
    public readonly struct GoalHandle : IEquatable<GoalHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly uint Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(GoalHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is GoalHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(GoalHandle left, GoalHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(GoalHandle left, GoalHandle right) => !left.Equals(right);
    }

    /// <summary>Refers to a tree by name. It keeps its meaning across a reload or a load.</summary>
    public readonly struct TreeHandle : IEquatable<TreeHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly uint Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(TreeHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is TreeHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(TreeHandle left, TreeHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(TreeHandle left, TreeHandle right) => !left.Equals(right);
    }

    /// <summary>Refers to a line, a key or a task's name. Equal texts have equal handles.</summary>
    public readonly struct TextHandle : IEquatable<TextHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly uint Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(TextHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is TextHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(TextHandle left, TextHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(TextHandle left, TextHandle right) => !left.Equals(right);
    }

    /// <summary>A skeleton of one world. A load leaves it as it is.</summary>
    public readonly struct SkeletonHandle : IEquatable<SkeletonHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly ulong Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(SkeletonHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is SkeletonHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(SkeletonHandle left, SkeletonHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(SkeletonHandle left, SkeletonHandle right) => !left.Equals(right);
    }

    /// <summary>A rig of one world, for batches. A load leaves it as it is.</summary>
    public readonly struct RigHandle : IEquatable<RigHandle>
    {
        /// <summary>The handle's value in the C interface.</summary>
        public readonly ulong Bits;

        /// <summary>Whether this is the default handle, which refers to nothing.</summary>
        public bool IsNone => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(RigHandle other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is RigHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether both handles refer to the same thing.</summary>
        public static bool operator ==(RigHandle left, RigHandle right) => left.Equals(right);

        /// <summary>Whether the handles refer to different things.</summary>
        public static bool operator !=(RigHandle left, RigHandle right) => !left.Equals(right);
    }
}
