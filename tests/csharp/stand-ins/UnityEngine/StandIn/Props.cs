#nullable enable

using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Playables;

namespace StandIn
{
    /// <summary>Sets what Unity would take from assets, or work out itself.</summary>
    public static class Props
    {
        public static PlayableGraph BuiltGraph => new PlayableGraph { IsBuilt = true };

        public static RuntimeAnimatorController Controller(
            string[] layers, params AnimatorControllerParameter[] parameters) =>
            new RuntimeAnimatorController { Layers = layers, Parameters = parameters };

        public static void MapBone(Animator animator, HumanBodyBones name, Transform bone) =>
            animator.Bones[name] = bone;

        public static void Steer(NavMeshAgent agent, Vector3 velocity) => agent.desiredVelocity = velocity;
    }
}
