#nullable enable

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Demeanor
{
    /// <summary>A character's Transforms, and the description from which the library makes their skeleton.</summary>
    internal sealed class ModelSkeleton
    {
        /// <summary>The roles of <see cref="JointWeights"/>' joints, from the head down.</summary>
        private static readonly BoneRole[] JointRoles =
            { BoneRole.Head, BoneRole.Neck, BoneRole.UpperChest, BoneRole.Chest, BoneRole.Spine };

        // A gaze needs none of these, and without them it reads no fingers.
        private static readonly BoneRole[] RolesWithoutGaze =
            { BoneRole.LeftHand, BoneRole.RightHand, BoneRole.LeftEye, BoneRole.RightEye, BoneRole.Jaw };

        /// <summary>Describes bones. The forward is in the character's axes, and zero has it found.</summary>
        public ModelSkeleton(
            DemeanorCharacter character, StartPose start, BoneList bones, IList<BoneTransform> rest,
            Dictionary<BoneRole, Transform?> roles, Vector3 forward)
        {
            Bones = bones;
            Quaternion toSpace = start.Rotation(character.transform, bones.Space);
            Options = new SkeletonOptions
            {
                Bones = bones.Transforms.Select((bone, at) => new RestBone(bone.name, bones.Parents[at], rest[at]))
                    .ToArray(),
                Choices = roles.Select(role => new BoneChoice(role.Key, bones.IndexOf(role.Value))).ToArray(),
                Up = toSpace * start.UpOf(character),
                Forward = toSpace * forward,
            };
        }

        public BoneList Bones { get; }

        public SkeletonOptions Options { get; }

        /// <summary>The skeleton's place in the world.</summary>
        public BoneTransform Model => Bones.Space != null
            ? new BoneTransform(Bones.Space.position, Bones.Space.rotation, Bones.Space.lossyScale)
            : default;

        /// <summary>Gives a role to a bone, or with null to none. The bone gives up any other role.</summary>
        public static void Choose(Dictionary<BoneRole, Transform?> roles, BoneRole role, Transform? bone)
        {
            foreach (BoneRole other in roles.Keys.Where(other => bone != null && roles[other] == bone).ToList())
            {
                roles[other] = null;
            }
            roles[role] = bone;
        }

        /// <summary>
        /// The skeleton for a gaze that turns only these joints, given from the head down. The start pose is its rest.
        /// The limbs are in it too, so that the library knows which joints carry them.
        /// </summary>
        public static ModelSkeleton ForGaze(DemeanorCharacter character, StartPose start, params Transform?[] joints)
        {
            var parts = new ModelParts(character.transform);
            Dictionary<BoneRole, Transform?> roles = Humanoid.Map(parts.Humanoid);
            foreach (BoneRole role in RolesWithoutGaze)
            {
                roles[role] = null;
            }
            for (int joint = JointRoles.Length - 1; joint >= 0; joint--)
            {
                Choose(roles, JointRoles[joint], joints[joint]);
            }
            var bones = new BoneList(character.transform, parts.Bones().Concat(roles.Values));
            var skeleton = new ModelSkeleton(
                character, start, bones, bones.Transforms.ConvertAll(start.Local), roles, character.LocalForward);
            if (joints[0] == null)
            {
                skeleton.AddHead(bones.IndexOf(joints.FirstOrDefault(joint => joint != null)));
            }
            return skeleton;
        }

        /// <summary>A new array that holds the rest pose.</summary>
        public BoneTransform[] CopyRest() => Options.Bones.Select(bone => bone.Rest).ToArray();

        // The library moves nothing in a skeleton with no head. This one has no Transform, and is never shown.
        private void AddHead(int parent)
        {
            var head = new BoneChoice(BoneRole.Head, Options.Bones.Count);
            Options.Choices = Options.Choices.Select(choice => choice.Role == head.Role ? head : choice).ToArray();
            Options.Bones = Options.Bones.Append(new RestBone(null, parent, default)).ToArray();
        }
    }
}
