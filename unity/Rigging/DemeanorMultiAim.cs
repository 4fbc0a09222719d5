#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using UnityEngine;
using UnityEngine.Animations.Rigging;
using Axis = UnityEngine.Animations.Rigging.MultiAimConstraintData.Axis;

namespace Demeanor
{
    /// <summary>
    /// Shows the gaze through Multi-Aim constraints (Patrício, section 6.2.2). Give each constraint its bone;
    /// this sets its source, its aim axis and its weight.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Multi-Aim"), DisallowMultipleComponent, DefaultExecutionOrder(-800)]
    [RequireComponent(typeof(DemeanorCharacter))]
    [SuppressMessage("Design", "CA1001", Justification = "A component ends by OnDisable, not by Dispose.")]
    public sealed class DemeanorMultiAim : MonoBehaviour
    {
        // The target is so far away that its direction is nearly the same from every joint.
        private const float TargetMeters = 50;
        private const string TargetName = "Demeanor Gaze Target";

        [SerializeField, Tooltip("Any may be left out. In the rig, put the spine's first and the head's last.")]
        private MultiAimConstraint? head;
        [SerializeField]
        private MultiAimConstraint? neck, upperChest, chest, spine;

        private DemeanorCharacter character = null!;
        private StartPose rest = new StartPose();
        private Transform? target;
        private ConstraintAim? aim;

        /// <summary>Sets the constraints from a script. Their bones must be in the rest pose.</summary>
        public void SetConstraints(
            MultiAimConstraint? head, MultiAimConstraint? neck = null, MultiAimConstraint? upperChest = null,
            MultiAimConstraint? chest = null, MultiAimConstraint? spine = null)
        {
            OnDisable();
            (this.head, this.neck, this.upperChest, this.chest, this.spine) = (head, neck, upperChest, chest, spine);
            (character, rest, aim) = (GetComponent<DemeanorCharacter>(), new StartPose(), null);
            Array.ForEach(Bones().Append(transform).ToArray(), rest.Record);
            for (int joint = 0; joint < JointWeights.Count; joint++)
            {
                MultiAimConstraint? constraint = At(joint);
                if (constraint != null)
                {
                    Prepare(constraint);
                }
            }
            Rigs.Rebuild(target);
        }

        private void Awake() => SetConstraints(head, neck, upperChest, chest, spine);

        private void Start()
        {
            if (target == null)
            {
                Debug.LogWarning($"Demeanor: {name} has no Multi-Aim constraint with a bone to drive.", this);
            }
        }

        private void Update()
        {
            RigAim aimed = target != null ? (aim ??= new ConstraintAim(character, rest, Bones())).Advance() : default;
            if (target != null && !aimed.Direction.IsExactly(default))
            {
                Vector3 look = aimed.Direction;
                target.position = character.HeadPosition + (look * (TargetMeters * character.UnitsPerMeter));
                target.rotation = aim!.BodyRotation;
            }
            Weigh(aimed.JointWeights);
        }

        private void OnDisable()
        {
            Weigh(default);
            aim?.Dispose();
        }

        private Transform?[] Bones() => Enumerable.Range(0, JointWeights.Count).Select(At)
            .Select(constraint => constraint != null ? constraint.data.constrainedObject : null).ToArray();

        private MultiAimConstraint? At(int joint) =>
            joint switch { 0 => head, 1 => neck, 2 => upperChest, 3 => chest, _ => spine };

        private void Weigh(JointWeights weights)
        {
            for (int joint = 0; joint < JointWeights.Count; joint++)
            {
                MultiAimConstraint? constraint = At(joint);
                if (constraint != null)
                {
                    constraint.weight = aim != null && aim.MayTurn(joint) ? weights[joint] : 0;
                }
            }
        }

        private void Prepare(MultiAimConstraint constraint)
        {
            Transform bone = constraint.data.constrainedObject;
            if (bone == null)
            {
                Debug.LogWarning($"Demeanor: {constraint.name} has no constrained object.", constraint);
                return;
            }
            // Unity calls Reset only when editing, so a constraint that a script adds has no axes, and limits of 0.
            if (!(constraint.data.constrainedXAxis || constraint.data.constrainedYAxis ||
                constraint.data.constrainedZAxis))
            {
                constraint.Reset();
                constraint.data.constrainedObject = bone;
            }
            // A clone of a live character already has a target. An Animator cannot tell two of one name apart.
            target = target != null ? target : constraint.transform.Find(TargetName);
            if (target == null)
            {
                target = new GameObject(TargetName).transform;
                target.SetParent(constraint.transform, false);
            }
            // sourceObjects is a struct, so it must be assigned as a whole.
            constraint.data.sourceObjects = new WeightedTransformArray { new WeightedTransform(target, 1) };
            constraint.data.maintainOffset = false;
            constraint.weight = 0;

            Quaternion toBone = Quaternion.Inverse(bone.rotation) * transform.rotation;
            constraint.data.aimAxis = Nearest(toBone * character.LocalForward);
            constraint.data.upAxis = Nearest(toBone * rest.UpOf(character));
            // With no world up, the constraint ignores its up axis, and rolls a bone that aims both aside and up.
            // The head would inherit that roll from any joint below it.
            if (constraint.data.worldUpType == MultiAimConstraintData.WorldUpType.None)
            {
                constraint.data.worldUpType = MultiAimConstraintData.WorldUpType.ObjectRotationUp;
                (constraint.data.worldUpObject, constraint.data.worldUpAxis) = (target, Axis.Y);
            }
            if (constraint == head && character.Head == null)
            {
                character.Head = bone;
            }
        }

        private static Axis Nearest(Vector3 direction)
        {
            float x = Mathf.Abs(direction.x), y = Mathf.Abs(direction.y), z = Mathf.Abs(direction.z);
            if (x >= y && x >= z)
            {
                return direction.x > 0 ? Axis.X : Axis.X_NEG;
            }
            return y >= z ? (direction.y > 0 ? Axis.Y : Axis.Y_NEG) : (direction.z > 0 ? Axis.Z : Axis.Z_NEG);
        }
    }
}
