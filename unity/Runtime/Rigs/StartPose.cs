#nullable enable

using System;
using System.Collections.Generic;
using UnityEngine;
using Matrix = System.Numerics.Matrix4x4;

namespace Demeanor
{
    /// <summary>
    /// The pose that each Transform of a character had when it was first seen, before any animation. The editor keeps
    /// it across a recompile during Play.
    /// </summary>
    [Serializable]
    internal sealed class StartPose
    {
        [SerializeField]
        private List<Transform> transforms = new List<Transform>();
        [SerializeField]
        private List<Vector3> positions = new List<Vector3>();
        [SerializeField]
        private List<Quaternion> rotations = new List<Quaternion>();
        [NonSerialized]
        private Dictionary<Transform, int>? indices;

        /// <summary>Records a Transform, all above it and all below it, unless they are recorded already.</summary>
        public void Record(Transform? root)
        {
            if (root == null)
            {
                return;
            }
            for (Transform? above = root.parent; above != null; above = above.parent)
            {
                IndexOf(above);
            }
            Array.ForEach(root.GetComponentsInChildren<Transform>(true), below => IndexOf(below));
        }

        public BoneTransform Local(Transform bone)
        {
            int index = IndexOf(bone);
            return new BoneTransform(positions[index], rotations[index], bone.localScale);
        }

        /// <summary>A Transform's place in the space of one above it, or with null in the world.</summary>
        public Matrix Place(Transform? bone, Transform? space) =>
            bone == null || bone == space ? Matrix.Identity : Local(bone).Matrix() * Place(bone.parent, space);

        /// <summary>A Transform's rotation in the space of one above it, or with null in the world.</summary>
        public Quaternion Rotation(Transform? bone, Transform? space) =>
            bone == null || bone == space ? Quaternion.identity : Rotation(bone.parent, space) * Local(bone).Rotation;

        /// <summary>
        /// A character's up, in its own axes: the axis that was nearest to upright and is not its forward. So it may
        /// stand on a slope, or be a model with z up.
        /// </summary>
        public Vector3 UpOf(DemeanorCharacter character)
        {
            Vector3 upright = Quaternion.Inverse(Rotation(character.transform, null)) * Vector3.up;
            (Vector3 up, float best) = (Vector3.up, -1);
            foreach (Vector3 axis in new[] { Vector3.up, Vector3.forward, Vector3.right })
            {
                float lean = Vector3.Dot(axis, upright);
                // The margin gives a tie to y, as for a body that lies on its back.
                if (Mathf.Abs(Vector3.Dot(axis, character.LocalForward)) < 0.8f && Mathf.Abs(lean) > best + 0.1f)
                {
                    (up, best) = (axis * (lean < -0.1f ? -1 : 1), Mathf.Abs(lean));
                }
            }
            return up;
        }

        private int IndexOf(Transform bone)
        {
            if (indices == null)
            {
                indices = new Dictionary<Transform, int>();
                for (int known = 0; known < transforms.Count; known++)
                {
                    if (transforms[known] != null)
                    {
                        indices[transforms[known]] = known;
                    }
                }
            }
            if (indices.TryAdd(bone, transforms.Count))
            {
                transforms.Add(bone);
                positions.Add(bone.localPosition);
                rotations.Add(bone.localRotation);
            }
            return indices[bone];
        }
    }
}
