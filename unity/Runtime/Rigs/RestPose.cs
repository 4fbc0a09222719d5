#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Matrix = System.Numerics.Matrix4x4;
using Point = System.Numerics.Vector3;

namespace Demeanor
{
    /// <summary>
    /// A model's rest pose, whatever it is playing. Each bone's comes from the humanoid avatar, or else from a skin's
    /// bind poses, or else from the start pose.
    /// </summary>
    internal sealed class RestPose
    {
        // How much nearer to the start pose another space must put the bones, to be taken for the mesh's.
        private const float ClearlyNearer = 0.2f;

        private readonly BoneList bones;
        private readonly StartPose start;
        private readonly List<Skin> skins;
        // Each bone in the skeleton's space.
        private readonly Matrix[] places;

        public RestPose(BoneList bones, ModelParts parts, StartPose start)
        {
            (this.bones, this.start) = (bones, start);
            skins = parts.BodySkins.Select(renderer => new Skin(renderer, bones)).Where(skin => skin.Binds.Count > 0)
                .ToList();
            (places, Locals) = (new Matrix[bones.Transforms.Count], new BoneTransform[bones.Transforms.Count]);
            Dictionary<int, BoneTransform> ofAvatar = FromAvatar(parts.Humanoid);
            for (int bone = 0; bone < places.Length; bone++)
            {
                Matrix above = bones.Parents[bone] < 0 ? Matrix.Identity : places[bones.Parents[bone]];
                Locals[bone] = ofAvatar.TryGetValue(bone, out BoneTransform local)
                    ? local
                    : FromSkin(bone, above) ?? start.Local(bones.Transforms[bone]);
                places[bone] = Locals[bone].Matrix() * above;
            }
        }

        /// <summary>Each bone in its parent's space.</summary>
        public BoneTransform[] Locals { get; }

        /// <summary>How high the skins and the meshes on the head reach along up, or 0 if there are none.</summary>
        public float Crown(int head, Point up)
        {
            Transform skull = bones.Transforms[head];
            // The model may have lost parts since its rest pose was read.
            if (skull == null)
            {
                return 0;
            }
            IEnumerable<float> ofSkins = skins
                .Where(skin => skin.Renderer != null && skin.Renderer.sharedMesh != null)
                .Select(skin =>
                {
                    int top = skin.Binds.Keys.Min();
                    return Top(skin.Renderer.sharedMesh, skin.Binds[top] * places[top], up);
                });
            IEnumerable<float> ofRigidParts = skull.GetComponentsInChildren<MeshFilter>(false)
                .Where(part => part.sharedMesh != null)
                .Select(part => Top(part.sharedMesh, start.Place(part.transform, skull) * places[head], up));
            return ofSkins.Concat(ofRigidParts).Where(float.IsFinite).DefaultIfEmpty().Max();
        }

        private static float Top(Mesh mesh, Matrix place, Point up)
        {
            Vector3 half = mesh.bounds.extents;
            float Reach(Point edge) => Math.Abs(Point.Dot(Point.TransformNormal(edge, place), up));
            return Point.Dot(Point.Transform(mesh.bounds.center.Plain(), place), up) +
                Reach(Point.UnitX * half.x) + Reach(Point.UnitY * half.y) + Reach(Point.UnitZ * half.z);
        }

        // A matrix that has no inverse gives NaNs, which no later step accepts.
        private static Matrix Inverse(Matrix matrix)
        {
            Matrix.Invert(matrix, out Matrix inverse);
            return inverse;
        }

        // An avatar knows its bones by name, so a name that stands twice says nothing.
        private Dictionary<int, BoneTransform> FromAvatar(Animator? humanoid)
        {
            var locals = new Dictionary<int, BoneTransform>();
            if (humanoid == null || humanoid.avatar == null)
            {
                return locals;
            }
            ILookup<string, SkeletonBone> described =
                (humanoid.avatar.humanDescription.skeleton ?? Array.Empty<SkeletonBone>()).ToLookup(bone => bone.name);
            IEnumerable<Transform> inModel =
                bones.Transforms.Where(bone => bone != humanoid.transform && bone.IsChildOf(humanoid.transform));
            foreach (IGrouping<string, Transform> namesakes in inModel.GroupBy(bone => bone.name))
            {
                if (namesakes.Count() == 1 && described[namesakes.Key].Count() == 1)
                {
                    SkeletonBone rest = described[namesakes.Key].First();
                    locals[bones.IndexOf(namesakes.First())] =
                        new BoneTransform(rest.position, rest.rotation, rest.scale);
                }
            }
            return locals;
        }

        private BoneTransform? FromSkin(int bone, Matrix above)
        {
            Skin? skin = skins.Find(candidate => candidate.Binds.ContainsKey(bone));
            if (skin == null)
            {
                return null;
            }
            int ancestor = bones.Parents[bone];
            while (ancestor >= 0 && !skin.Binds.ContainsKey(ancestor))
            {
                ancestor = bones.Parents[ancestor];
            }
            Matrix mesh = ancestor >= 0 ? skin.Binds[ancestor] * places[ancestor] : MeshSpace(skin);
            Matrix local = Inverse(skin.Binds[bone]) * mesh * Inverse(above);
            return float.IsFinite(local.GetDeterminant()) &&
                Matrix.Decompose(local, out Point scale, out System.Numerics.Quaternion rotation, out Point position)
                ? new BoneTransform(position, rotation, scale)
                : default(BoneTransform?);
        }

        // A mesh was usually bound in the space of its renderer's Transform. One from a glTF file need not have
        // been, and then the space of an object above the renderer fits the start pose far better.
        private Matrix MeshSpace(Skin skin)
        {
            float Misfit(Matrix mesh) => skin.Binds.Sum(bind => Point.Distance(
                (Inverse(bind.Value) * mesh).Translation,
                start.Place(bones.Transforms[bind.Key], bones.Space).Translation));

            Matrix best = start.Place(skin.Renderer.transform, bones.Space);
            for (Transform? inner = skin.Renderer.transform; inner != bones.Space; inner = inner.parent)
            {
                Matrix outer = start.Place(inner!.parent, bones.Space);
                best = Misfit(outer) < ClearlyNearer * Misfit(best) ? outer : best;
            }
            return best;
        }

        private sealed class Skin
        {
            public Skin(SkinnedMeshRenderer renderer, BoneList bones)
            {
                Renderer = renderer;
                foreach ((int bone, Matrix4x4 bind) in
                    renderer.bones.Zip(renderer.sharedMesh.bindposes, (bone, bind) => (bones.IndexOf(bone), bind)))
                {
                    Binds[bone] = bind.Plain();
                }
                Binds.Remove(-1);
            }

            public SkinnedMeshRenderer Renderer { get; }

            /// <summary>For each bone's index, the matrix that takes the mesh's space to the bone's.</summary>
            public Dictionary<int, Matrix> Binds { get; } = new Dictionary<int, Matrix>();
        }
    }
}
