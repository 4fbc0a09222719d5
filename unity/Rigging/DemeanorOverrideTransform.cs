#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using UnityEngine;
using UnityEngine.Animations.Rigging;

namespace Demeanor
{
    /// <summary>
    /// Shows torso swing and tremble through an Override Transform on the lowest spine bone (Patrício, sections
    /// 6.3.1 and 6.4). Give the constraint its bone; this sets the rest.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Override Transform"), DisallowMultipleComponent]
    [RequireComponent(typeof(DemeanorCharacter)), DefaultExecutionOrder(-800)]
    [SuppressMessage("Design", "CA1001", Justification = "A component ends by OnDisable, not by Dispose.")]
    public sealed class DemeanorOverrideTransform : MonoBehaviour
    {
        [SerializeField, Tooltip("In the rig, put it before the Multi-Aim constraints.")]
        private OverrideTransform? spine;

        private DemeanorCharacter character = null!;
        private StartPose rest = new StartPose();
        private Quaternion lastSway, lastSeen, animated;
        private bool hasCheckedBone;
        private ModelSkeleton? model;
        private CharacterRig? rig;
        [NonSerialized]
        private BoneTransform[] pose = Array.Empty<BoneTransform>();

        /// <summary>Sets the constraint from a script. Its bone must be in the rest pose.</summary>
        public void SetConstraint(OverrideTransform? spine)
        {
            OnDisable();
            (this.spine, rest, model, rig, hasCheckedBone) = (spine, new StartPose(), null, null, false);
            character = GetComponent<DemeanorCharacter>();
            if (spine != null && spine.data.constrainedObject != null)
            {
                rest.Record(transform);
                rest.Record(spine.data.constrainedObject);
                lastSeen = animated = spine.data.constrainedObject.localRotation;
                // In pivot space and with no source, the rotation is applied on top of the animation.
                spine.data.space = OverrideTransformData.Space.Pivot;
                spine.data.sourceObject = null;
                spine.data.positionWeight = 0;
                spine.data.rotationWeight = 1;
                Show(Quaternion.identity);
                Rigs.Rebuild(spine.transform);
            }
        }

        private void Awake() => SetConstraint(spine);

        private void Start()
        {
            if (spine == null || spine.data.constrainedObject == null)
            {
                Debug.LogWarning($"Demeanor: {name} has no Override Transform with a bone to drive.", this);
            }
        }

        private void Update()
        {
            if (spine == null || spine.data.constrainedObject == null)
            {
                return;
            }
            // The bone holds the last frame's pose, so the sway that this component added is taken out first. If the
            // bone has not moved, the Animator is culled or between physics steps, and has not applied that sway.
            Quaternion seen = spine.data.constrainedObject.localRotation;
            if (!((Quat)seen).IsExactly(lastSeen))
            {
                (lastSeen, animated) = (seen, seen * Quaternion.Inverse(lastSway));
            }
            Show(Sway(spine.data.constrainedObject));
        }

        private void OnDisable()
        {
            Show(Quaternion.identity);
            rig?.Dispose();
        }

        // Poses a body that is at rest but for this bone, and returns what the library adds to the bone.
        private Quaternion Sway(Transform bone)
        {
            if (model == null || rig == null)
            {
                model = ModelSkeleton.ForGaze(character, rest, null, null, null, null, bone);
                (rig, pose) = (CharacterRig.ForGaze(model.Options, gazeWeight: 0), model.CopyRest());
            }
            int index = model.Bones.IndexOf(bone);
            if (index < 0 || !rig.BeginFrame(character))
            {
                return Quaternion.identity;
            }
            if (!hasCheckedBone && Array.IndexOf(rig.Skeleton.GetPosedBones(), index) < 0)
            {
                Debug.LogWarning($"Demeanor: {bone.name} carries the legs, so constrain the bone above it.", this);
            }
            hasCheckedBone = true;
            for (int other = 0; other < pose.Length; other++)
            {
                pose[other] = model.Options.Bones[other].Rest;
            }
            pose[index].Rotation = animated;
            rig.Pose(model.Model, pose);
            return Quaternion.Inverse(animated) * pose[index].Rotation;
        }

        private void Show(Quaternion sway)
        {
            lastSway = sway;
            if (spine != null)
            {
                spine.data.rotation = sway.eulerAngles;
            }
        }
    }
}
