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

        public static Avatar Avatar(params SkeletonBone[] skeleton) =>
            new Avatar { humanDescription = new HumanDescription { skeleton = skeleton } };

        /// <summary>Does what the importer's Optimize Game Objects tells of itself.</summary>
        public static void Optimize(Animator animator) => animator.hasTransformHierarchy = false;

        /// <summary>Gives a mesh blend shapes of one frame each.</summary>
        public static void SetShapes(Mesh mesh, float fullWeight, params string[] names) =>
            mesh.Shapes = System.Array.ConvertAll(names, name => (name, fullWeight));

        /// <summary>How often a weight has been sent to a renderer.</summary>
        public static int WeightsSet(SkinnedMeshRenderer renderer) => renderer.WeightsSet;

        public static void Steer(NavMeshAgent agent, Vector3 velocity) => agent.desiredVelocity = velocity;
    }
}
