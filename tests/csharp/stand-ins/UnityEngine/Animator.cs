#nullable enable

using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum HumanBodyBones
    {
        Hips, LeftUpperLeg, RightUpperLeg, LeftLowerLeg, RightLowerLeg, LeftFoot, RightFoot, Spine, Chest, Neck, Head,
        LeftShoulder, RightShoulder, LeftUpperArm, RightUpperArm, LeftLowerArm, RightLowerArm, LeftHand, RightHand,
        LeftEye = 21, RightEye, Jaw, UpperChest = 54,
    }

    public struct SkeletonBone
    {
        public string name;
        public Vector3 position;
        public Quaternion rotation;
        public Vector3 scale;
    }

    public struct HumanDescription
    {
        public SkeletonBone[] skeleton;
    }

    public class Avatar : Object
    {
        public HumanDescription humanDescription { get; internal set; }
    }

#pragma warning disable CA1720 // The names are Unity's.
    public enum AnimatorControllerParameterType { Float = 1, Int = 3 }

    public class AnimatorControllerParameter
    {
        public string name { get; set; } = "";
        public AnimatorControllerParameterType type { get; set; }
        public int nameHash => Animator.StringToHash(name);
    }

    public class RuntimeAnimatorController : Object
    {
        internal AnimatorControllerParameter[] Parameters { get; set; } = Array.Empty<AnimatorControllerParameter>();
        internal string[] Layers { get; set; } = Array.Empty<string>();
    }

    public class Animator : Behaviour
    {
        private readonly Dictionary<int, float> floats = new Dictionary<int, float>();
        private readonly float[] layerWeights = new float[8];

        public RuntimeAnimatorController? runtimeAnimatorController { get; set; }
        public AnimatorControllerParameter[] parameters => runtimeAnimatorController!.Parameters;
        public bool isHuman => Bones.Count > 0;
        public Avatar avatar { get; set; } = null!;
        public bool hasTransformHierarchy { get; internal set; } = true;

        internal Dictionary<HumanBodyBones, Transform> Bones { get; } = new Dictionary<HumanBodyBones, Transform>();

        public static int StringToHash(string name) => name.GetHashCode(StringComparison.Ordinal);

        // Unity 6 throws for an avatar that is not humanoid.
        public Transform? GetBoneTransform(HumanBodyBones humanBoneId) =>
            isHuman ? Bones.GetValueOrDefault(humanBoneId) : throw new InvalidOperationException("It is no humanoid.");

        public float GetFloat(string name) => floats[StringToHash(name)];

        public void SetFloat(int id, float value) => floats[id] = value;

        public int GetLayerIndex(string layerName) => Array.IndexOf(runtimeAnimatorController!.Layers, layerName);

        public float GetLayerWeight(int layerIndex) => layerWeights[layerIndex];

        public void SetLayerWeight(int layerIndex, float weight) => layerWeights[layerIndex] = weight;
    }
}
