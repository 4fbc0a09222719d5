#nullable enable

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Demeanor
{
    /// <summary>Numbers some Transforms and their ancestors as a skeleton's bones, parents first.</summary>
    internal sealed class BoneList
    {
        private readonly Dictionary<Transform, int> indices = new Dictionary<Transform, int>();

        public BoneList(Transform character, IEnumerable<Transform?> wanted)
        {
            List<Transform> bones = wanted.Where(bone => bone != null).ToList()!;
            Space = character;
            while (Space != null && !bones.TrueForAll(bone => bone != Space && bone.IsChildOf(Space)))
            {
                Space = Space.parent;
            }
            bones.ForEach(bone => Add(bone));
        }

        /// <summary>
        /// The skeleton's space. It is the character's, unless a bone lies outside the character. Null is the world.
        /// </summary>
        public Transform? Space { get; }

        public List<Transform> Transforms { get; } = new List<Transform>();

        public List<int> Parents { get; } = new List<int>();

        /// <summary>A bone's index, or -1 if it is not in the list.</summary>
        public int IndexOf(Transform? bone) => bone != null && indices.TryGetValue(bone, out int index) ? index : -1;

        private int Add(Transform? bone)
        {
            if (bone == null || bone == Space)
            {
                return -1;
            }
            if (!indices.TryGetValue(bone, out int index))
            {
                Parents.Add(Add(bone.parent));
                index = Transforms.Count;
                indices.Add(bone, index);
                Transforms.Add(bone);
            }
            return index;
        }
    }
}
