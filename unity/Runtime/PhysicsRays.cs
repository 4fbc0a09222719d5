#nullable enable

#if DEMEANOR_PHYSICS
using System;
using UnityEngine;

namespace Demeanor
{
    /// <summary>Tests lines of sight against the colliders of the default physics scene.</summary>
    internal sealed class PhysicsRays : ISightRays
    {
        // A ray stops this far short, or the floor could hide a target whose pivot lies on it.
        private const float MarginMeters = 0.02f;

        private readonly DemeanorWorld world;
        private RaycastHit[] hits = Array.Empty<RaycastHit>();

        private PhysicsRays(DemeanorWorld world) => this.world = world;

        public static ISightRays? For(DemeanorWorld world) => new PhysicsRays(world);

        public bool IsClear(in SightLine line)
        {
            Vector3 from = line.From, along = (Vector3)line.To - from;
            float length = along.magnitude - (MarginMeters * world.UnitsPerMeter);
            if (length <= 0)
            {
                return true;
            }
            (Transform? looker, Transform? target) = (world.TransformOf(line.Id), world.TransformOf(line.Target));
            hits = hits.Length > 0 ? hits : new RaycastHit[16];
            while (true)
            {
                int count = Physics.RaycastNonAlloc(
                    from, along.normalized, hits, length, world.SightBlockers, QueryTriggerInteraction.Ignore);
                for (int index = 0; index < count; index++)
                {
                    Transform struck = hits[index].collider.transform;
                    if (!IsPartOf(struck, looker) && !IsPartOf(struck, target))
                    {
                        return false;
                    }
                }
                if (count < hits.Length)
                {
                    return true;
                }
                // Hits come in no order, so a buffer full of the two bodies' colliders may have left out a wall.
                hits = new RaycastHit[2 * count];
            }
        }

        private static bool IsPartOf(Transform part, Transform? whole) => whole != null && part.IsChildOf(whole);
    }
}
#else
namespace Demeanor
{
    /// <summary>A project without the physics module has no rays.</summary>
    internal static class PhysicsRays
    {
        public static ISightRays? For(DemeanorWorld world) => null;
    }
}
#endif
