#nullable enable

using UnityEngine;

namespace Demeanor
{
    /// <summary>A plain Transform that stimuli follow.</summary>
    internal sealed class TransformMark : IMark
    {
        private readonly Transform transform;

        public TransformMark(Transform transform) => this.transform = transform;

        public bool IsGone => transform == null;

        public Vec3? Position => transform.gameObject.activeInHierarchy ? transform.position : default(Vec3?);

        /// <summary>The names from the scene down, which are the same in every run.</summary>
        public static string PathOf(Transform transform)
        {
            string above = transform.parent != null ? PathOf(transform.parent) : transform.gameObject.scene.name;
            return $"{above}/{transform.name}";
        }
    }
}
