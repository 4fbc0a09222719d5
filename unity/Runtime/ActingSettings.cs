#nullable enable

using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Demeanor
{
    /// <summary>Whether a hand holds something. Such an arm moves little, and keeps its grip.</summary>
    public enum HandHolding
    {
        /// <summary>It does while a mesh that is no part of the body is shown below the hand's bone.</summary>
        Detect,
        /// <summary>It does not.</summary>
        Empty,
        /// <summary>It does.</summary>
        Holding,
    }

    /// <summary>The game's own choice of a bone, in place of the avatar's or the one that would be found.</summary>
    [Serializable]
    public struct BoneOverride
    {
        /// <summary>The part of the body.</summary>
        public BoneRole Role;
        /// <summary>The bone, or null to leave the role empty.</summary>
        public Transform? Bone;

        /// <summary>Sets every field.</summary>
        public BoneOverride(BoneRole role, Transform? bone) => (Role, Bone) = (role, bone);
    }

    /// <summary>What the game says that every blend shape of one name does.</summary>
    [Serializable]
    public struct ShapeOverride
    {
        /// <summary>The shape's name.</summary>
        public string Shape;
        /// <summary>
        /// Any name that is understood, such as "mouthSmileLeft" or "angry". If empty, the shape keeps its meaning.
        /// </summary>
        public string ActsAs;
        /// <summary>A factor on the weight, usually 1. At 0 the shape is left alone.</summary>
        [Range(0, 4)]
        public float Gain;

        /// <summary>Sets every field.</summary>
        public ShapeOverride(string shape, string actsAs = "", float gain = 1) =>
            (Shape, ActsAs, Gain) = (shape, actsAs, gain);
    }

    /// <summary>The weight of each <see cref="RigChannel"/>, as fields that the inspector and a clip can set.</summary>
    [Serializable]
    internal struct ChannelWeights
    {
        public const int Count = (int)RigChannel.Breath + 1;

        // In the order of RigChannel.
        [Range(0, 1)]
        public float gaze, head, spine, leftArm, rightArm, legs, tremble, swing, face, mouth, eyes, blinks, breath;

        public static ChannelWeights Full()
        {
            ChannelWeights weights = default;
            AsSpan(ref weights).Fill(1);
            return weights;
        }

        public static Span<float> AsSpan(ref ChannelWeights weights) =>
            MemoryMarshal.CreateSpan(ref weights.gaze, Count);
    }
}
