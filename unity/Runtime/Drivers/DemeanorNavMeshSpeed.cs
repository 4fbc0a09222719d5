#nullable enable

using UnityEngine;
using UnityEngine.AI;

namespace Demeanor
{
    /// <summary>
    /// Multiplies a NavMeshAgent's speed, and tells the character where the agent means to go. A speed that the
    /// game gives the agent is taken as its calm speed.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Nav Mesh Speed"), DisallowMultipleComponent, DefaultExecutionOrder(800)]
    [RequireComponent(typeof(DemeanorCharacter), typeof(NavMeshAgent))]
    public sealed class DemeanorNavMeshSpeed : MonoBehaviour
    {
        private DemeanorCharacter character = null!;
        private NavMeshAgent agent = null!;
        private SpeedScale scale;

        private void Awake() => (character, agent) = (GetComponent<DemeanorCharacter>(), GetComponent<NavMeshAgent>());

        // This runs after the game's scripts, which may set the speed every frame.
        private void Update()
        {
            agent.speed = scale.Apply(agent.speed, character.Expression.SpeedMultiplier);
            character.IntendedMovement = agent.isActiveAndEnabled ? agent.desiredVelocity : default(Vector3?);
        }

        private void OnDisable()
        {
            character.IntendedMovement = null;
            if (agent != null)
            {
                agent.speed = scale.Release(agent.speed);
            }
        }
    }
}
