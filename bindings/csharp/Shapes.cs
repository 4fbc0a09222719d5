#nullable enable

namespace Demeanor
{
    /// <summary>What the game says that every blend shape of one name does.</summary>
    public struct ShapeChoice
    {
        /// <summary>The shape's name.</summary>
        public string Shape;
        /// <summary>
        /// Any name that is understood, such as "mouthSmileLeft" or "angry". With none, the shape keeps its meaning.
        /// </summary>
        public string? ActsAs;
        /// <summary>A factor on the weight, in 0..4. At 0 the shape is left alone.</summary>
        public float Gain;

        /// <summary>Sets every field.</summary>
        public ShapeChoice(string shape, string? actsAs = null, float gain = 1) =>
            (Shape, ActsAs, Gain) = (shape, actsAs, gain);
    }

    /// <summary>One blend shape of one VRM expression, as an engine's importer has read it.</summary>
    public struct VrmShape
    {
        /// <summary>A preset of VRM 0 or 1, such as "joy" or "happy".</summary>
        public string Expression;
        /// <summary>An index into <see cref="SkeletonOptions.Shapes"/>.</summary>
        public int Shape;
        /// <summary>The shape's weight in the full expression, in 0..1.</summary>
        public float Weight;
        /// <summary>Whether the expression shows fully or not at all. Its first shape decides.</summary>
        public bool IsBinary;
        /// <summary>What the expression does to blinks, gaze or speech. Its first shape decides.</summary>
        public VrmOverride OverrideBlink, OverrideLookAt, OverrideMouth;

        /// <summary>A shape of an expression that overrides nothing.</summary>
        public VrmShape(string expression, int shape, float weight = 1) : this() =>
            (Expression, Shape, Weight) = (expression, shape, weight);
    }
}
