#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Shows gaze, torso swing and tremble on plain bones, after the animation. The bones' axes may lie any way. The
    /// pose at Awake is taken as the rest pose, and must look straight ahead.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Bones"), DisallowMultipleComponent, DefaultExecutionOrder(-800)]
    [RequireComponent(typeof(DemeanorCharacter))]
    [SuppressMessage("Design", "CA1001", Justification = "A component ends by OnDisable, not by Dispose.")]
    public sealed class DemeanorBones : MonoBehaviour
    {
        [SerializeField, Tooltip("With no bones at all, a humanoid's are found for you.")]
        private Transform? head;
        [SerializeField]
        private Transform? neck, upperChest, chest;
        [SerializeField, Tooltip("The lowest of the three spine bones that is set swings and trembles.")]
        private Transform? spine;

        // The editor keeps these two across a recompile during Play, when the bones are no longer at rest.
        private StartPose rest = new StartPose();
        private DemeanorCharacter character = null!;
        private ModelSkeleton? model;
        private CharacterRig? rig;
        private BoneBuffer? buffer;
        [NonSerialized]
        private BoneTransform[] pose = Array.Empty<BoneTransform>();

        /// <summary>Sets the bones from a script. They must be in their rest pose.</summary>
        public void SetBones(
            Transform? head, Transform? neck = null, Transform? upperChest = null, Transform? chest = null,
            Transform? spine = null)
        {
            OnDisable();
            (this.head, this.neck, this.upperChest, this.chest, this.spine) = (head, neck, upperChest, chest, spine);
            character = GetComponent<DemeanorCharacter>();
            (rest, model, rig, buffer) = (new StartPose(), null, null, null);
            Array.ForEach(new[] { transform, spine, chest, upperChest, neck, head }, rest.Record);
            if (character.Head == null)
            {
                character.Head = head;
            }
        }

        private bool HasAny => head != null || neck != null || upperChest != null || chest != null || spine != null;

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

        private void LateUpdate()
        {
            buffer?.Restore();
            // Demeanor Acting shows all that this component does, so the two would turn the head twice.
            if (!HasAny || character.ActedBody.HasValue)
            {
                return;
            }
            model ??= ModelSkeleton.ForGaze(character, rest, head, neck, upperChest, chest, spine);
            rig ??= CharacterRig.ForGaze(model.Options);
            if (!rig.BeginFrame(character))
            {
                return;
            }
            if (buffer == null)
            {
                (buffer, pose) = (new BoneBuffer(model, rig.Skeleton), model.CopyRest());
            }
            buffer.Read(pose);
            if (rig.Pose(model.Model, pose))
            {
                buffer.Write(pose);
            }
        }

        private void OnDisable()
        {
            buffer?.Restore();
            rig?.Dispose();
        }
    }
}
