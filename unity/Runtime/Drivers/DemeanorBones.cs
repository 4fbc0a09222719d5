#nullable enable

using System;
using UnityEngine;
using Plain = System.Numerics.Quaternion;

namespace Demeanor
{
    /// <summary>
    /// Shows gaze, torso swing and tremble on plain bones, after the animation. The bones' axes may lie any way. The
    /// pose at Awake is taken as the rest pose, and must look straight ahead.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Bones"), DisallowMultipleComponent, DefaultExecutionOrder(-800)]
    [RequireComponent(typeof(DemeanorCharacter))]
    public sealed class DemeanorBones : MonoBehaviour, IBones
    {
        [SerializeField, Tooltip("With no bones at all, a humanoid's are found for you.")]
        private Transform? head;
        [SerializeField]
        private Transform? neck, upperChest, chest;
        [SerializeField, Tooltip("The lowest of the three spine bones that is set swings and trembles.")]
        private Transform? spine;

        // The editor keeps these across a recompile during Play, when the bones are no longer at rest.
        private Quaternion[] restsInBody = Array.Empty<Quaternion>(), restsLocal = Array.Empty<Quaternion>();
        private DemeanorCharacter character = null!;
        private BoneChain? chain;

        /// <summary>Sets the bones from a script. They must be in their rest pose.</summary>
        public void SetBones(
            Transform? head, Transform? neck = null, Transform? upperChest = null, Transform? chest = null,
            Transform? spine = null)
        {
            chain?.Restore();
            (this.head, this.neck, this.upperChest, this.chest, this.spine) = (head, neck, upperChest, chest, spine);
            character = GetComponent<DemeanorCharacter>();
            (restsInBody, restsLocal) = (new Quaternion[JointWeights.Count], new Quaternion[JointWeights.Count]);
            for (int joint = 0; joint < JointWeights.Count; joint++)
            {
                if (Has(joint))
                {
                    (restsInBody[joint], restsLocal[joint]) = character.RestOf(Bone(joint));
                }
            }
            if (character.Head == null)
            {
                character.Head = head;
            }
            chain = null;
        }

        private bool HasAny => Has(0) || Has(1) || Has(2) || Has(3) || Has(4);

        private void Awake()
        {
            if (HasAny)
            {
                SetBones(head, neck, upperChest, chest, spine);
            }
            else
            {
                FindBones();
            }
        }

        private void Start()
        {
            // An Animator whose Awake came after this component's had no bones to give then.
            if (!HasAny)
            {
                FindBones();
            }
            if (!HasAny)
            {
                Debug.LogWarning($"Demeanor: {name} has no humanoid avatar, so assign its bones.", this);
            }
        }

        private void FindBones() => SetBones(
            Humanoid.Bone(this, HumanBodyBones.Head),
            Humanoid.Bone(this, HumanBodyBones.Neck),
            Humanoid.Bone(this, HumanBodyBones.UpperChest),
            Humanoid.Bone(this, HumanBodyBones.Chest),
            Humanoid.Bone(this, HumanBodyBones.Spine));

        private void LateUpdate() =>
            (chain ??= MakeChain()).Pose(character.GazeFrame, character.Expression, character.JointWeights);

        private void OnDisable() => chain?.Restore();

        private BoneChain MakeChain()
        {
            var joints = new Joint[JointWeights.Count];
            for (int joint = 0; joint < joints.Length; joint++)
            {
                joints[joint] = new Joint(restsInBody[joint].Plain(), restsLocal[joint].Plain());
            }
            return new BoneChain(this, joints);
        }

        private Transform Bone(int joint) =>
            (joint switch { 0 => head, 1 => neck, 2 => upperChest, 3 => chest, _ => spine })!;

        private bool Has(int joint) => Bone(joint) != null;

        bool IBones.Has(int joint) => Has(joint);

        Plain IBones.GetRotation(int joint) => Bone(joint).rotation.Plain();

        void IBones.SetRotation(int joint, Plain rotation) => Bone(joint).rotation = rotation.ForEngine();

        Plain IBones.GetLocalRotation(int joint) => Bone(joint).localRotation.Plain();

        void IBones.SetLocalRotation(int joint, Plain rotation) => Bone(joint).localRotation = rotation.ForEngine();
    }
}
