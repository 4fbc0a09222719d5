#nullable enable

using System;

namespace UnityEngine
{
    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, extents) = (center, size * 0.5f);

        public Vector3 center { get; set; }
        public Vector3 extents { get; set; }
    }

    public sealed class Mesh : Object
    {
        public Matrix4x4[] bindposes { get; set; } = Array.Empty<Matrix4x4>();
        public Bounds bounds { get; set; }
        public int blendShapeCount => Shapes.Length;

        internal (string Name, float FullWeight)[] Shapes { get; set; } = Array.Empty<(string, float)>();

        public string GetBlendShapeName(int shapeIndex) => Shapes[shapeIndex].Name;

        public int GetBlendShapeFrameCount(int shapeIndex) => Shapes.AsSpan(shapeIndex, 1).Length;

        public float GetBlendShapeFrameWeight(int shapeIndex, int frameIndex) =>
            frameIndex == 0 ? Shapes[shapeIndex].FullWeight : throw new ArgumentOutOfRangeException(nameof(frameIndex));
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; } = null!;
    }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MeshRenderer : Renderer { }

    public class SkinnedMeshRenderer : Renderer
    {
        private Mesh mesh = null!;
        private float[] weights = Array.Empty<float>();

        public Transform[] bones { get; set; } = Array.Empty<Transform>();

        public Mesh sharedMesh
        {
            get => Alive(mesh);
            set => (mesh, weights) = (value, new float[value != null ? value.blendShapeCount : 0]);
        }

        internal int WeightsSet { get; private set; }

        public float GetBlendShapeWeight(int index) => Alive(weights)[index];

        public void SetBlendShapeWeight(int index, float value)
        {
            Alive(weights)[index] = value;
            WeightsSet++;
        }
    }
}
