#nullable enable

using UnityEngine;
using UnityEngine.Animations.Rigging;

namespace Demeanor
{
    /// <summary>Code that both Animation Rigging drivers use.</summary>
    internal static class Rigs
    {
        /// <summary>
        /// A rig binds its constraints' Transforms when it is built, so one that is running must be built again.
        /// </summary>
        public static void Rebuild(Transform? within)
        {
            RigBuilder? builder = within != null ? within.GetComponentInParent<RigBuilder>(true) : null;
            if (builder != null && builder.graph.IsValid())
            {
                builder.Build();
            }
        }
    }
}
