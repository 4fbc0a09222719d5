#nullable enable

namespace UnityEngine.AI
{
    public sealed class NavMeshAgent : Behaviour
    {
        public float speed { get; set; } = 3.5f;
        public Vector3 desiredVelocity { get; internal set; }
    }
}
