#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Copies the weights of blend shapes between SkinnedMeshRenderers and the library's array. Unity counts a weight
    /// up to that of the shape's last frame, usually 100, and the library up to 1.
    /// </summary>
    internal sealed class ShapeBuffer
    {
        private readonly Shape[] shapes;
        private int[] used = Array.Empty<int>();

        public ShapeBuffer(IEnumerable<SkinnedMeshRenderer> skins)
        {
            shapes = skins.Where(skin => skin.sharedMesh != null)
                .SelectMany(skin => Enumerable.Range(0, skin.sharedMesh.blendShapeCount),
                    (skin, at) => new Shape(skin, at))
                .ToArray();
            Weights = new float[shapes.Length];
        }

        /// <summary>What <see cref="Read"/> fills, and <see cref="Write"/> sends.</summary>
        public float[] Weights { get; }

        public string[] Names() => Array.ConvertAll(shapes, shape => shape.Name);

        /// <summary>Says which shapes are to be copied.</summary>
        public void Use(int[] usedShapes) => used = usedShapes;

        public void Read()
        {
            SkinnedMeshRenderer? live = null;
            foreach (int index in used)
            {
                ref Shape shape = ref shapes[index];
                // A mesh's shapes lie together, so each renderer is checked once.
                if (ReferenceEquals(shape.Skin, live) || shape.IsLive)
                {
                    (live, shape.Read) = (shape.Skin, shape.Skin.GetBlendShapeWeight(shape.Index));
                    Weights[index] = shape.Read / shape.FullWeight;
                }
            }
        }

        /// <summary>Sends the weights that differ from those that were read.</summary>
        public void Write()
        {
            foreach (int index in used)
            {
                ref Shape shape = ref shapes[index];
                if (Weights[index] != shape.Read / shape.FullWeight && shape.IsLive)
                {
                    shape.Skin.SetBlendShapeWeight(shape.Index, Weights[index] * shape.FullWeight);
                    // The game's weight is kept here too, since the library's rig may be gone when it is restored.
                    shape.Own = shape.HasFace && shape.Read == shape.Written ? shape.Own : shape.Read;
                    (shape.Written, shape.HasFace) = (shape.Skin.GetBlendShapeWeight(shape.Index), true);
                }
            }
        }

        /// <summary>Gives the game's own weight back to each shape not set since <see cref="Write"/>.</summary>
        public void Restore()
        {
            foreach (ref Shape shape in shapes.AsSpan())
            {
                if (shape.HasFace && shape.IsLive && shape.Skin.GetBlendShapeWeight(shape.Index) == shape.Written)
                {
                    shape.Skin.SetBlendShapeWeight(shape.Index, shape.Own);
                }
                shape.HasFace = false;
            }
        }

        private struct Shape
        {
            public readonly SkinnedMeshRenderer Skin;
            public readonly int Index;
            public readonly float FullWeight;
            public readonly string Name;
            /// <summary>On Unity's scale: the weight last read, that last written, and the game's own.</summary>
            public float Read, Written, Own;
            public bool HasFace;
            private readonly Mesh mesh;

            public Shape(SkinnedMeshRenderer skin, int index) : this()
            {
                (Skin, mesh, Index, Name) = (skin, skin.sharedMesh, index, skin.sharedMesh.GetBlendShapeName(index));
                float last = mesh.GetBlendShapeFrameWeight(index, mesh.GetBlendShapeFrameCount(index) - 1);
                FullWeight = last > 0 ? last : 100;
            }

            /// <summary>Whether its renderer still exists, and still shows the same mesh.</summary>
            public readonly bool IsLive => Skin != null && Skin.sharedMesh == mesh;
        }
    }
}
