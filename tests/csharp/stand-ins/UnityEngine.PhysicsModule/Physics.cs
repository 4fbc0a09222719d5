#nullable enable

using System;
using StandIn;

namespace UnityEngine
{
#pragma warning disable CA1052 // Unity's Physics is not static.

    public enum QueryTriggerInteraction { UseGlobal = 0, Ignore = 1 }

    public class Collider : Component
    {
        public bool isTrigger { get; set; }
    }

    public class BoxCollider : Collider
    {
        public Vector3 size { get; set; } = Vector3.one;

        /// <summary>As in Unity, a ray that starts inside does not hit.</summary>
        internal bool IsEnteredBy(Vector3 from, Vector3 to)
        {
            (from, to) = (transform.InverseTransformPoint(from), transform.InverseTransformPoint(to));
            float enters = float.NegativeInfinity, leaves = float.PositiveInfinity;
            void Clip(float start, float end, float width)
            {
                float first = ((-width / 2) - start) / (end - start), second = ((width / 2) - start) / (end - start);
                enters = MathF.Max(enters, MathF.Min(first, second));
                leaves = MathF.Min(leaves, MathF.Max(first, second));
            }
            Clip(from.x, to.x, size.x);
            Clip(from.y, to.y, size.y);
            Clip(from.z, to.z, size.z);
            return enters >= 0 && enters <= 1 && enters <= leaves;
        }
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
    }

    public class Physics
    {
        /// <summary>It knows one box for each object, and gives the hits in the order of the objects' making.</summary>
        public static int RaycastNonAlloc(
            Vector3 origin,
            Vector3 direction,
            RaycastHit[] results,
            float maxDistance,
            int layerMask,
            QueryTriggerInteraction queryTriggerInteraction)
        {
            Rays.Cast++;
            int count = 0;
            foreach (GameObject thing in Engine.Objects)
            {
                if (count < results.Length && thing.activeInHierarchy && (layerMask & (1 << thing.layer)) != 0 &&
                    thing.transform.GetComponent<BoxCollider>() is BoxCollider box &&
                    !(box.isTrigger && queryTriggerInteraction == QueryTriggerInteraction.Ignore) &&
                    box.IsEnteredBy(origin, origin + (direction.normalized * maxDistance)))
                {
                    results[count++] = new RaycastHit { collider = box };
                }
            }
            return count;
        }
    }
}

namespace StandIn
{
    public static class Rays
    {
        /// <summary>How many rays have been cast.</summary>
        public static int Cast { get; set; }
    }
}
