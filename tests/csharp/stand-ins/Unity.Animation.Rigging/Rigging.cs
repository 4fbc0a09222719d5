#nullable enable

using System.Collections;
using System.Collections.Generic;
using StandIn;
using UnityEngine.Playables;

namespace UnityEngine.Animations.Rigging
{
#pragma warning disable CA1707, CA1708, CA1710, CA1010 // The names are Unity's.

    public struct WeightedTransform
    {
        public Transform transform;
        public float weight;

        public WeightedTransform(Transform transform, float weight) =>
            (this.transform, this.weight) = (transform, weight);
    }

    /// <summary>Like Unity's, a value: adding to a copy leaves the original alone.</summary>
    public struct WeightedTransformArray : IEnumerable
    {
        private WeightedTransform[]? items;

        public int Count => items?.Length ?? 0;

        public WeightedTransform this[int index] => items![index];

        public void Add(WeightedTransform value) =>
            items = new List<WeightedTransform>(items ?? System.Array.Empty<WeightedTransform>()) { value }.ToArray();

        IEnumerator IEnumerable.GetEnumerator() => (items ?? System.Array.Empty<WeightedTransform>()).GetEnumerator();
    }

    public struct MultiAimConstraintData
    {
        public enum Axis { X, X_NEG, Y, Y_NEG, Z, Z_NEG }

        public enum WorldUpType { None, SceneUp, ObjectUp, ObjectRotationUp, Vector }

        public Transform constrainedObject { get; set; }
        public WeightedTransformArray sourceObjects { get; set; }
        public bool maintainOffset { get; set; }
        public Axis aimAxis { get; set; }
        public Axis upAxis { get; set; }
        public WorldUpType worldUpType { get; set; }
        public Axis worldUpAxis { get; set; }
        public Transform worldUpObject { get; set; }
        public bool constrainedXAxis { get; set; }
        public bool constrainedYAxis { get; set; }
        public bool constrainedZAxis { get; set; }
    }

    public struct OverrideTransformData
    {
        public enum Space { World, Local, Pivot }

        public Transform constrainedObject { get; set; }
        public Transform? sourceObject { get; set; }
        public Space space { get; set; }
        public Vector3 rotation { get; set; }
        public float positionWeight { get; set; }
        public float rotationWeight { get; set; }
    }

    public class MultiAimConstraint : MonoBehaviour
    {
        private MultiAimConstraintData settings;

        public ref MultiAimConstraintData data => ref settings;
        public float weight { get; set; } = 1;

        public void Reset()
        {
            (settings, weight) = (default, 1);
            settings.constrainedXAxis = settings.constrainedYAxis = settings.constrainedZAxis = true;
        }
    }

    public class OverrideTransform : MonoBehaviour
    {
        private OverrideTransformData settings;

        public ref OverrideTransformData data => ref settings;
    }

    public class RigBuilder : MonoBehaviour
    {
        public PlayableGraph graph { get; private set; }

        public bool Build()
        {
            Engine.Notes.Add("rig built");
            graph = Props.BuiltGraph;
            return true;
        }

        private void OnEnable() => Build();
    }
}
