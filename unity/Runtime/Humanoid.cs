#nullable enable

using UnityEngine;

namespace Demeanor
{
    /// <summary>Finds bones through a humanoid avatar.</summary>
    internal static class Humanoid
    {
        /// <summary>Finds a bone. Null if there is no humanoid at or below the owner, or it lacks this bone.</summary>
        public static Transform? Bone(Component owner, HumanBodyBones bone)
        {
            Animator animator = owner.GetComponentInChildren<Animator>();
            return animator != null && animator.isHuman ? animator.GetBoneTransform(bone) : null;
        }
    }
}
