#nullable enable

using System.Collections.Generic;
using UnityEngine;

namespace Demeanor
{
    /// <summary>Finds bones through a humanoid avatar.</summary>
    internal static class Humanoid
    {
        // The jaw is left to be found by its name, since an avatar's automatic map can take a lock of hair for it.
        private static readonly (BoneRole Role, HumanBodyBones Bone)[] Roles =
        {
            (BoneRole.Hips, HumanBodyBones.Hips),
            (BoneRole.Spine, HumanBodyBones.Spine),
            (BoneRole.Chest, HumanBodyBones.Chest),
            (BoneRole.UpperChest, HumanBodyBones.UpperChest),
            (BoneRole.Neck, HumanBodyBones.Neck),
            (BoneRole.Head, HumanBodyBones.Head),
            (BoneRole.LeftEye, HumanBodyBones.LeftEye),
            (BoneRole.RightEye, HumanBodyBones.RightEye),
            (BoneRole.LeftShoulder, HumanBodyBones.LeftShoulder),
            (BoneRole.RightShoulder, HumanBodyBones.RightShoulder),
            (BoneRole.LeftUpperArm, HumanBodyBones.LeftUpperArm),
            (BoneRole.RightUpperArm, HumanBodyBones.RightUpperArm),
            (BoneRole.LeftLowerArm, HumanBodyBones.LeftLowerArm),
            (BoneRole.RightLowerArm, HumanBodyBones.RightLowerArm),
            (BoneRole.LeftHand, HumanBodyBones.LeftHand),
            (BoneRole.RightHand, HumanBodyBones.RightHand),
            (BoneRole.LeftUpperLeg, HumanBodyBones.LeftUpperLeg),
            (BoneRole.RightUpperLeg, HumanBodyBones.RightUpperLeg),
            (BoneRole.LeftLowerLeg, HumanBodyBones.LeftLowerLeg),
            (BoneRole.RightLowerLeg, HumanBodyBones.RightLowerLeg),
            (BoneRole.LeftFoot, HumanBodyBones.LeftFoot),
            (BoneRole.RightFoot, HumanBodyBones.RightFoot),
        };

        /// <summary>Finds a bone. Null if there is no humanoid at or below the owner, or it lacks this bone.</summary>
        public static Transform? Bone(Component owner, HumanBodyBones bone)
        {
            Animator animator = owner.GetComponentInChildren<Animator>();
            return animator != null && animator.isHuman ? animator.GetBoneTransform(bone) : null;
        }

        /// <summary>A humanoid's bone for each role that it maps. Without a humanoid, the map is empty.</summary>
        public static Dictionary<BoneRole, Transform?> Map(Animator? humanoid)
        {
            var map = new Dictionary<BoneRole, Transform?>();
            foreach ((BoneRole role, HumanBodyBones name) in Roles)
            {
                Transform? bone = humanoid != null ? humanoid.GetBoneTransform(name) : null;
                // A spine bone that was found could lie out of order among those of the map.
                bool staysEmpty = role is BoneRole.Chest or BoneRole.UpperChest && map.ContainsKey(BoneRole.Spine);
                if (bone != null || staysEmpty)
                {
                    map[role] = bone;
                }
            }
            return map;
        }
    }
}
