#nullable enable

using UnityEngine;

namespace Demeanor
{
    /// <summary>A Transform with no Demeanor component, which NPCs can look at.</summary>
    internal sealed class TrackedTransform : ITrackedActor
    {
        private readonly Transform transform;

        public TrackedTransform(Transform transform) => this.transform = transform;

        public bool IsGone => transform == null;

        public Vec3? Position => transform.gameObject.activeInHierarchy ? transform.position : default(Vec3?);

        public void OnLoaded() { }

        /// <summary>
        /// The scene's name and the names down to a Transform. Ids in saves are made from this, so its form must
        /// never change.
        /// </summary>
        public static string PathOf(Transform transform)
        {
            string above = transform.parent != null ? PathOf(transform.parent) : transform.gameObject.scene.name;
            return $"{above}/{transform.name}";
        }
    }
}
