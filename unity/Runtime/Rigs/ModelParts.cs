#nullable enable

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Demeanor
{
    /// <summary>Sorts the objects below a character into its bones, its skins and its Animator.</summary>
    internal sealed class ModelParts
    {
        private readonly Transform root;
        // The root and the objects below it that are not switched off, parents first.
        private readonly List<Transform> active = new List<Transform>();

        public ModelParts(Transform root)
        {
            this.root = root;
            Visit(root, isActive: true);
            Humanoid = Components<Animator>(active).FirstOrDefault(animator => animator.isHuman);
            List<SkinnedMeshRenderer> skins = Components<SkinnedMeshRenderer>(active)
                .Where(skin => skin.sharedMesh != null && skin.bones.Any(bone => bone != null))
                .OrderByDescending(skin => skin.bones.Length).ToList();
            var main = new HashSet<Transform>(skins.Take(1).SelectMany(OwnBones));
            BodySkins = skins.FindAll(skin => skin == skins[0] || !IsAttachment(skin, main));
        }

        /// <summary>The first Animator that has a humanoid avatar.</summary>
        public Animator? Humanoid { get; }

        /// <summary>Every skinned mesh, including those that are switched off.</summary>
        public List<SkinnedMeshRenderer> AllSkins { get; } = new List<SkinnedMeshRenderer>();

        /// <summary>The skins that make up the body, starting with the one that has the most bones.</summary>
        public List<SkinnedMeshRenderer> BodySkins { get; }

        /// <summary>Whether the importer has removed the bones' Transforms.</summary>
        public bool IsOptimized =>
            Components<Animator>(active).Any(animator => animator.avatar != null && !animator.hasTransformHierarchy);

        /// <summary>
        /// The skins' bones, and the bare Transforms below them, which no vertex follows. A figure that has no skin
        /// is made of rigid parts, and any of its objects may be a bone.
        /// </summary>
        public IEnumerable<Transform> Bones()
        {
            if (BodySkins.Count == 0)
            {
                return active.Skip(1);
            }
            List<Transform> skinned = BodySkins.SelectMany(OwnBones).ToList();
            var bones = new HashSet<Transform?>(skinned);
            foreach (Transform member in active)
            {
                bool isBare = member.GetComponents<Component>().Length == 1;
                if (isBare && bones.Contains(member.parent) && member.GetComponentInChildren<Renderer>(true) == null)
                {
                    bones.Add(member);
                }
            }
            return active.Where(bones.Contains).Concat(skinned);
        }

        /// <summary>The renderers that are the body itself, and so are never held in a hand.</summary>
        public IEnumerable<Renderer> BodyRenderers() => BodySkins.Count > 0 ? BodySkins : Components<Renderer>(active);

        private static IEnumerable<T> Components<T>(IEnumerable<Transform> members) =>
            members.SelectMany(member => member.GetComponents<T>());

        // A bow or a wig hangs from a bone of the body, and is skinned to bones of its own.
        private static bool IsAttachment(SkinnedMeshRenderer skin, HashSet<Transform> body) =>
            !skin.bones.Any(body.Contains) && body.Any(skin.transform.IsChildOf);

        // A skin may list the model's root among its bones. The root places the skeleton, and is no part of it.
        private IEnumerable<Transform> OwnBones(SkinnedMeshRenderer skin) =>
            skin.bones.Where(bone => bone != null && !root.IsChildOf(bone));

        private void Visit(Transform member, bool isActive)
        {
            AllSkins.AddRange(member.GetComponents<SkinnedMeshRenderer>());
            if (isActive)
            {
                active.Add(member);
            }
            for (int index = 0; index < member.childCount; index++)
            {
                // Another character below this one, such as a rider, acts by itself.
                Transform child = member.GetChild(index);
                if (child.GetComponents<DemeanorCharacter>().Length == 0)
                {
                    Visit(child, isActive && child.gameObject.activeSelf);
                }
            }
        }
    }
}
