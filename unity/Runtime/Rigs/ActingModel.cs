#nullable enable

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Demeanor
{
    /// <summary>All that acting needs of a character's model: its bones, its blend shapes and its hands.</summary>
    internal sealed class ActingModel
    {
        private readonly RestPose rest;
        private readonly ModelSkeleton skeleton;
        private readonly HeldProps props;
        private readonly ShapeBuffer shapes;
        private readonly BoneTransform[] pose;
        private BoneBuffer? bones;
        private Transform? leftHand, rightHand;

        public ActingModel(
            DemeanorCharacter character, StartPose start, IEnumerable<BoneOverride> boneOverrides,
            IEnumerable<ShapeOverride> shapeOverrides)
        {
            var parts = new ModelParts(character.transform);
            Dictionary<BoneRole, Transform?> roles = Humanoid.Map(parts.Humanoid);
            foreach (BoneOverride choice in boneOverrides)
            {
                ModelSkeleton.Choose(roles, choice.Role, choice.Bone);
            }
            var list = new BoneList(character.transform, parts.Bones().Concat(roles.Values));
            // A model forward that is still the default says nothing, so the bones decide.
            bool isDefault = (character.LocalForward - Vector3.forward).magnitude < 1e-5f;
            Vector3 forward = isDefault ? Vector3.zero : character.LocalForward;
            (rest, props) = (new RestPose(list, parts, start), new HeldProps(parts));
            shapes = new ShapeBuffer(parts.AllSkins);
            skeleton = new ModelSkeleton(character, start, list, rest.Locals, roles, forward);
            skeleton.Options.Shapes = shapes.Names();
            skeleton.Options.ShapeChoices = shapeOverrides.Where(choice => !string.IsNullOrEmpty(choice.Shape))
                .Select(choice => new ShapeChoice(choice.Shape, choice.ActsAs, choice.Gain)).ToArray();
            (pose, IsOptimized) = (skeleton.CopyRest(), parts.IsOptimized);
        }

        public bool IsOptimized { get; }

        /// <summary>Whether the library found a head.</summary>
        public bool HasHead { get; private set; }

        /// <summary>Makes the library's skeleton. The crown can be measured only once the head is known.</summary>
        public NpcSkeleton Describe(World world)
        {
            NpcSkeleton first = world.CreateSkeleton(skeleton.Options);
            (int head, Vec3 up) = (first.GetBone(BoneRole.Head), first.Info.Up);
            first.Destroy();
            HasHead = head >= 0;
            skeleton.Options.Crown = HasHead ? rest.Crown(head, up) : 0;

            NpcSkeleton described = world.CreateSkeleton(skeleton.Options);
            bones = new BoneBuffer(skeleton, described);
            shapes.Use(described.GetUsedShapes());
            (leftHand, rightHand) = (BoneIn(described, BoneRole.LeftHand), BoneIn(described, BoneRole.RightHand));
            return described;
        }

        public Transform? BoneIn(NpcSkeleton described, BoneRole role) =>
            skeleton.Bones.Transforms.ElementAtOrDefault(described.GetBone(role));

        public void NoticeProps(NpcRig rig, HandHolding left, HandHolding right) =>
            rig.SetHolding(props.IsHolding(leftHand, left), props.IsHolding(rightHand, right));

        /// <summary>Lays the frame that the rig has begun over the animation. Returns false if it is refused.</summary>
        public bool Pose(CharacterRig rig)
        {
            bones!.Read(pose);
            shapes.Read();
            if (!rig.Pose(skeleton.Model, pose, shapes.Weights))
            {
                return false;
            }
            bones.Write(pose);
            shapes.Write();
            return true;
        }

        /// <summary>Leaves the bones and the blend shapes as the game has set them.</summary>
        public void Restore()
        {
            bones?.Restore();
            shapes.Restore();
        }
    }
}
