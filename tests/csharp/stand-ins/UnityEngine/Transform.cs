#nullable enable

using System.Collections.Generic;
using StandIn;
using Plain = System.Numerics;

namespace UnityEngine
{
    public class Transform : Component
    {
        private Quaternion ownRotation = Quaternion.identity;

        public Transform? parent { get; private set; }
        public int childCount => Children.Count;
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get => Alive(ownRotation); set => ownRotation = Alive(value); }
        public Vector3 localScale { get; set; } = Vector3.one;

        /// <summary>It is right unless an uneven scale lies above a turned object.</summary>
        public Vector3 lossyScale => Vector3.Of(localScale.Value * (parent?.lossyScale ?? Vector3.one).Value);

        public Matrix4x4 localToWorldMatrix => Matrix4x4.Of(ToWorld);

        public Matrix4x4 worldToLocalMatrix
        {
            get
            {
                Plain.Matrix4x4.Invert(ToWorld, out Plain.Matrix4x4 inverse);
                return Matrix4x4.Of(inverse);
            }
        }

        public Vector3 position
        {
            get => parent?.TransformPoint(Alive(localPosition)) ?? Alive(localPosition);
            set => localPosition = parent?.InverseTransformPoint(value) ?? value;
        }

        public Quaternion rotation
        {
            get => Basis * localRotation;
            set => localRotation = Quaternion.Inverse(Basis) * value;
        }

        internal List<Transform> Children { get; } = new List<Transform>();

        private Quaternion Basis => parent?.rotation ?? Quaternion.identity;

        private Plain.Matrix4x4 ToWorld =>
            Plain.Matrix4x4.CreateScale(localScale.Value) * Plain.Matrix4x4.CreateFromQuaternion(localRotation.Value) *
            Plain.Matrix4x4.CreateTranslation(localPosition.Value) * (parent?.ToWorld ?? Plain.Matrix4x4.Identity);

        public Transform? Find(string n) => Children.Find(child => child.name == n);

        public Transform GetChild(int index) => Children[index];

        /// <summary>As in Unity, a Transform is a child of itself.</summary>
        public bool IsChildOf(Transform parent) => this == parent || (this.parent?.IsChildOf(parent) ?? false);

        public Vector3 TransformDirection(Vector3 direction) => rotation * direction;

        public Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;

        public Vector3 TransformPoint(Vector3 position)
        {
            Vector3 inParent = localPosition + (localRotation * Vector3.Of(position.Value * localScale.Value));
            return parent?.TransformPoint(inParent) ?? inParent;
        }

        public Vector3 InverseTransformPoint(Vector3 position)
        {
            Vector3 inParent = parent?.InverseTransformPoint(position) ?? position;
            Vector3 scaled = Quaternion.Inverse(localRotation) * (inParent - localPosition);
            return Vector3.Of(scaled.Value / localScale.Value);
        }

        public void SetParent(Transform? parent, bool worldPositionStays)
        {
            (Vector3 place, Quaternion turn) = (position, rotation);
            this.parent?.Children.Remove(this);
            this.parent = parent;
            parent?.Children.Add(this);
            if (worldPositionStays)
            {
                (position, rotation) = (place, turn);
            }
            Engine.Refresh(Owner);
        }
    }
}
