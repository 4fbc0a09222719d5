#nullable enable

using System;
using System.Linq;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Asks the library where a chain of aim constraints should point. The constrained bones already hold the last
    /// frame's aim, so the rig sees only the bone that carries them, and a head.
    /// </summary>
    internal sealed class ConstraintAim : IDisposable
    {
        private readonly DemeanorCharacter character;
        private readonly StartPose rest;
        private readonly Transform?[] joints;
        private readonly Transform carrier;
        // Takes the body's frame, with y up and z forward, to the carrier's axes.
        private readonly Quaternion bodyInCarrier;
        private readonly CharacterRig rig;
        private readonly BoneTransform[] pose = new BoneTransform[2];
        private bool[]? mayTurn;

        /// <summary>The joints are given from the head down, and any may be null.</summary>
        public ConstraintAim(DemeanorCharacter character, StartPose rest, Transform?[] joints)
        {
            (this.character, this.rest, this.joints) = (character, rest, joints);
            Transform? lowest = joints.LastOrDefault(joint => joint != null);
            carrier = lowest != null && lowest.parent != null ? lowest.parent : character.transform;
            Quaternion carrierAtRest =
                Quaternion.Inverse(rest.Rotation(character.transform, null)) * rest.Rotation(carrier, null);
            Vector3 up = rest.UpOf(character);
            bodyInCarrier = Quaternion.Inverse(carrierAtRest) * Quaternion.LookRotation(character.LocalForward, up);
            rig = CharacterRig.ForGaze(new SkeletonOptions
            {
                Bones = new[]
                {
                    new RestBone(null, -1, new BoneTransform(default, carrierAtRest)),
                    new RestBone(null, 0, default),
                },
                Choices = new[] { BoneRole.Hips, BoneRole.Spine, BoneRole.Neck }
                    .Select(role => new BoneChoice(role, -1)).Append(new BoneChoice(BoneRole.Head, 1)).ToArray(),
                Up = up,
                Forward = character.LocalForward,
            });
        }

        /// <summary>The animated body's rotation in the world, with y up and z forward.</summary>
        public Quaternion BodyRotation => carrier.rotation * bodyInCarrier;

        /// <summary>False for a joint that the library would leave alone, such as one that carries the legs.</summary>
        public bool MayTurn(int joint) => mayTurn != null && mayTurn[joint];

        /// <summary>This frame's aim, which is zero if there is nothing to show.</summary>
        public RigAim Advance()
        {
            if (carrier == null || !rig.BeginFrame(character))
            {
                return default;
            }
            mayTurn ??= FindTurningJoints();
            Quaternion root = character.transform.rotation;
            (pose[0], pose[1]) = (new BoneTransform(default, Quaternion.Inverse(root) * carrier.rotation), default);
            var model = new BoneTransform(character.HeadPosition, root, Vector3.one * character.UnitsPerMeter);
            return rig.Pose(model, pose) ? rig.Native.Aim : default;
        }

        public void Dispose() => rig.Dispose();

        private bool[] FindTurningJoints()
        {
            ModelSkeleton body = ModelSkeleton.ForGaze(character, rest, joints);
            using BoundRig? whole =
                BoundRig.Create(character.PresentBinding!, world => world.CreateSkeleton(body.Options), RigKind.Gaze);
            int[] posed = whole?.Skeleton.GetPosedBones() ?? Array.Empty<int>();
            return Array.ConvertAll(joints, joint => posed.Contains(body.Bones.IndexOf(joint)));
        }
    }
}
