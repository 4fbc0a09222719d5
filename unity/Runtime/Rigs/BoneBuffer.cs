#nullable enable

using System;
using System.Linq;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Copies a pose between Transforms and the library's array. A Transform keeps what is written to it until an
    /// animation writes it again, so this can also undo its own changes. A destroyed bone counts as being at rest.
    /// </summary>
    internal sealed class BoneBuffer
    {
        private readonly Transform[] transforms;
        private readonly int[] inputBones;
        private readonly Change[] changes;
        // The pose that was last read, in which the bones that posing does not use are at rest.
        private readonly BoneTransform[] clip;

        public BoneBuffer(ModelSkeleton model, NpcSkeleton skeleton)
        {
            (transforms, clip) = (model.Bones.Transforms.ToArray(), model.CopyRest());
            inputBones = skeleton.GetInputBones().Where(bone => bone < transforms.Length).ToArray();
            changes = skeleton.GetPosedBones().Where(bone => bone < transforms.Length)
                .Select(bone => new Change { Bone = bone }).ToArray();
        }

        public int Count => clip.Length;

        /// <summary>Fills a pose with the clip's, without the last frame's changes.</summary>
        public void Read(Span<BoneTransform> pose)
        {
            Restore();
            foreach (int bone in inputBones)
            {
                if (transforms[bone] != null)
                {
                    clip[bone] = transforms[bone].Local();
                }
            }
            clip.CopyTo(pose);
        }

        /// <summary>Writes the rotations and positions that differ from those that were read.</summary>
        public void Write(Span<BoneTransform> pose)
        {
            foreach (ref Change change in changes.AsSpan())
            {
                (Transform bone, BoneTransform posed) = (transforms[change.Bone], pose[change.Bone]);
                // Unity may round what it is given, so each value is read back.
                if (!posed.Rotation.IsExactly(clip[change.Bone].Rotation) && bone != null)
                {
                    bone.localRotation = posed.Rotation;
                    (change.IsTurned, change.Rotation) = (true, bone.localRotation);
                }
                if (!posed.Position.IsExactly(clip[change.Bone].Position) && bone != null)
                {
                    bone.localPosition = posed.Position;
                    (change.IsMoved, change.Position) = (true, bone.localPosition);
                }
            }
        }

        /// <summary>Undoes the last <see cref="Write"/> on each bone that nothing else has written since.</summary>
        public void Restore()
        {
            foreach (ref Change change in changes.AsSpan())
            {
                Transform bone = transforms[change.Bone];
                if (change.IsTurned && bone != null && change.Rotation.IsExactly(bone.localRotation))
                {
                    bone.localRotation = clip[change.Bone].Rotation;
                }
                if (change.IsMoved && bone != null && change.Position.IsExactly(bone.localPosition))
                {
                    bone.localPosition = clip[change.Bone].Position;
                }
                (change.IsTurned, change.IsMoved) = (false, false);
            }
        }

        private struct Change
        {
            public int Bone;
            public bool IsTurned, IsMoved;
            public Quat Rotation;
            public Vec3 Position;
        }
    }
}
