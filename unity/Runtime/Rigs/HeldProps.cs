#nullable enable

using System.Collections.Generic;
using UnityEngine;

namespace Demeanor
{
    /// <summary>Notices the props in a character's hands.</summary>
    internal sealed class HeldProps
    {
        private readonly HashSet<Renderer> body;
        private readonly List<Renderer> found = new List<Renderer>();

        public HeldProps(ModelParts parts) => body = new HashSet<Renderer>(parts.BodyRenderers());

        /// <summary>Whether a hand holds something. An effect, such as a trail or particles, is no prop.</summary>
        public bool IsHolding(Transform? hand, HandHolding setting)
        {
            if (setting != HandHolding.Detect || hand == null)
            {
                return setting == HandHolding.Holding;
            }
            hand.GetComponentsInChildren(false, found);
            foreach (Renderer renderer in found)
            {
                if (renderer is MeshRenderer or SkinnedMeshRenderer && renderer.enabled && !body.Contains(renderer))
                {
                    return true;
                }
            }
            return false;
        }
    }
}
