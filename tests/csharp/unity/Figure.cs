#nullable enable

using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Demeanor.Suite
{
    /// <summary>
    /// A generated person, 1.75 tall and in a T-pose, who faces +z. Its bones have unlike rest orientations.
    /// </summary>
    public sealed class Figure
    {
        private readonly Dictionary<string, Transform> bones = new Dictionary<string, Transform>();
        // Each bone at rest: its local position and rotation, and its rotation in the model.
        private readonly Dictionary<Transform, (Vector3 Position, Quaternion Local, Quaternion InModel)> rests =
            new Dictionary<Transform, (Vector3, Quaternion, Quaternion)>();
        private readonly System.Random random;

        /// <summary>In a Biped, the thighs hang from the lowest spine bone.</summary>
        public Figure(Transform character, int seed = 1, bool isBiped = false)
        {
            random = new System.Random(seed);
            Model = new GameObject("Model").transform;
            Add("Hips", null, 0, 0.95f);
            Add("Spine", "Hips", 0, 1.05f);
            Add("Chest", "Spine", 0, 1.2f);
            Add("UpperChest", "Chest", 0, 1.35f);
            Add("Neck", "UpperChest", 0, 1.5f);
            Add("Head", "Neck", 0, 1.58f);
            foreach ((string side, float x) in new[] { ("Left", -1f), ("Right", 1f) })
            {
                Add($"{side}Eye", "Head", 0.03f * x, 1.65f, 0.08f);
                Add($"{side}Shoulder", "UpperChest", 0.04f * x, 1.44f);
                Add($"{side}UpperArm", $"{side}Shoulder", 0.18f * x, 1.44f);
                Add($"{side}LowerArm", $"{side}UpperArm", 0.46f * x, 1.44f, -0.01f);
                Add($"{side}Hand", $"{side}LowerArm", 0.72f * x, 1.44f);
                Add($"{side}UpperLeg", isBiped ? "Spine" : "Hips", 0.1f * x, 0.9f);
                Add($"{side}LowerLeg", $"{side}UpperLeg", 0.1f * x, 0.5f, 0.02f);
                Add($"{side}Foot", $"{side}LowerLeg", 0.1f * x, 0.08f);
                Add($"{side}Toes", $"{side}Foot", 0.1f * x, 0.01f, 0.14f);
            }
            Model.SetParent(character, false);
        }

        public Transform Model { get; }

        public Transform[] Bones => bones.Values.ToArray();

        /// <summary>Where the face points.</summary>
        public Vector3 Look => Frame("Head") * Vector3.forward;

        public Vector3 Eyes => (this["LeftEye"].position + this["RightEye"].position) * 0.5f;

        /// <summary>A bone by the name that it was made with.</summary>
        public Transform this[string name] => bones[name];

        /// <summary>The rotation in the world of a frame that is fixed to a bone, and is the model's at rest.</summary>
        public Quaternion Frame(string name) => this[name].rotation * Quaternion.Inverse(rests[this[name]].InModel);

        /// <summary>Turns a bone from its rest, about the model's axes, as a clip would.</summary>
        public void Turn(string name, float pitch, float yaw, float roll)
        {
            (_, Quaternion local, Quaternion inModel) = rests[this[name]];
            Quaternion turn = Quaternion.Euler(pitch, yaw, roll);
            this[name].localRotation = local * Quaternion.Inverse(inModel) * turn * inModel;
        }

        /// <summary>Writes every bone, as an idle clip with hanging arms would.</summary>
        public void Idle()
        {
            foreach (Transform bone in bones.Values)
            {
                (bone.localPosition, bone.localRotation, _) = rests[bone];
            }
            Turn("LeftUpperArm", 0, 0, 78);
            Turn("RightUpperArm", 0, 0, -78);
        }

        /// <summary>Binds a mesh to the bones as they now stand, with its top at a height.</summary>
        public SkinnedMeshRenderer Skin(float top = 1.75f)
        {
            SkinnedMeshRenderer skin = new GameObject("Skin").AddComponent<SkinnedMeshRenderer>();
            skin.transform.SetParent(Model, false);
            skin.bones = Bones;
            skin.sharedMesh = new Mesh
            {
                bindposes = Bones.Select(bone => bone.worldToLocalMatrix * Model.localToWorldMatrix).ToArray(),
                bounds = new Bounds(Vector3.up * (top / 2), new Vector3(1.6f, top, 0.4f)),
            };
            return skin;
        }

        private void Add(string name, string? parent, float x, float y, float z = 0)
        {
            Transform bone = bones[name] = new GameObject(name).transform;
            bone.position = new Vector3(x, y, z);
            bone.rotation = Quaternion.Euler(random.Next(360), random.Next(360), random.Next(360));
            bone.SetParent(parent != null ? bones[parent] : Model, true);
            rests[bone] = (bone.localPosition, bone.localRotation, bone.rotation);
        }
    }
}
