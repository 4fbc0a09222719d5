#nullable enable

using System;
using System.Buffers;
using System.Linq;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Finds the parts of a body among some bones. A skeleton that lacks parts is accepted, and its report says
        /// what is left out.
        /// </summary>
        public NpcSkeleton CreateSkeleton(SkeletonOptions options)
        {
            _ = options ?? throw new ArgumentNullException(nameof(options));
            using var strings = new NativeStrings();
            BoneDef[] bones = options.Bones
                .Select(bone => new BoneDef { Name = strings.Add(bone.Name), Parent = bone.Parent, Rest = bone.Rest })
                .ToArray();
            BoneChoice[] choices = options.Choices.ToArray();
            IntPtr[] names = options.Shapes.Select(name => (IntPtr)strings.Add(name)).ToArray();
            ShapeMapping[] mappings = options.ShapeChoices.Select(choice => MappingOf(choice, strings)).ToArray();
            VrmBind[] binds = options.VrmShapes.Select(shape => BindOf(shape, strings)).ToArray();
            SkeletonHandle result;
            fixed (BoneDef* firstBone = bones)
            fixed (BoneChoice* firstChoice = choices)
            fixed (IntPtr* firstName = names)
            fixed (ShapeMapping* firstMapping = mappings)
            fixed (VrmBind* firstBind = binds)
            fixed (byte* gltf = options.Gltf.Span.Pinnable())
            {
                var shapes = new ShapesDef
                {
                    Names = (byte**)firstName,
                    Mappings = firstMapping,
                    VrmBinds = firstBind,
                    Gltf = gltf,
                    GltfSize = (ulong)options.Gltf.Length,
                    NameCount = (uint)names.Length,
                    MappingCount = (uint)mappings.Length,
                    VrmBindCount = (uint)binds.Length,
                };
                var def = new SkeletonDef
                {
                    Bones = firstBone,
                    Choices = firstChoice,
                    Shapes = &shapes,
                    BoneCount = (uint)bones.Length,
                    ChoiceCount = (uint)choices.Length,
                    Up = options.Up,
                    Forward = options.Forward,
                    Crown = options.Crown,
                };
                return new NpcSkeleton(Handle, Handle.Check(dmn_skeleton_create(Handle, &def, &result), in result));
            }
        }

        /// <summary>
        /// <see cref="NpcRig.Pose"/> for each. <paramref name="bones"/> holds the rigs' poses one after another, and
        /// <paramref name="weights"/> their weights. False if any was refused; that entry keeps its clip's pose.
        /// </summary>
        public bool PoseRigs(
            ReadOnlySpan<RigHandle> rigs,
            ReadOnlySpan<RigInput> inputs,
            Span<BoneTransform> bones,
            Span<float> weights = default,
            Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(rigs.Length, inputs.Length, each);
            RigFrame[] frames = ArrayPool<RigFrame>.Shared.Rent(rigs.Length);
            try
            {
                fixed (RigHandle* handles = rigs.Pinnable())
                fixed (RigInput* values = inputs.Pinnable())
                fixed (RigFrame* firstFrame = frames)
                fixed (BoneTransform* firstBone = bones)
                fixed (float* firstWeight = weights)
                fixed (Status* statuses = each)
                {
                    long boneCount = 0, weightCount = 0;
                    for (int entry = 0; entry < count; entry++)
                    {
                        frames[entry] = values[entry].ToFrame(firstBone + boneCount, firstWeight + weightCount);
                        boneCount += frames[entry].BoneCount;
                        weightCount += frames[entry].WeightCount;
                    }
                    Buffers.RequireLength(bones.Length, boneCount, nameof(bones));
                    Buffers.RequireLength(weights.Length, weightCount, nameof(weights));
                    return AllAccepted(dmn_world_pose_rigs(Handle, handles, firstFrame, count, statuses));
                }
            }
            finally
            {
                ArrayPool<RigFrame>.Shared.Return(frames);
            }
        }

        /// <summary><see cref="Npc.PlainFace"/> for each. False if any was refused.</summary>
        public bool GetPlainFaces(ReadOnlySpan<NpcHandle> npcs, Span<PlainFace> faces, Span<Status> each = default)
        {
            uint count = Buffers.BatchLength(npcs.Length, faces.Length, each);
            fixed (NpcHandle* handles = npcs.Pinnable())
            fixed (PlainFace* values = faces)
            fixed (Status* statuses = each)
            {
                return AllAccepted(dmn_world_plain_faces(Handle, handles, values, count, statuses));
            }
        }

        private static ShapeMapping MappingOf(ShapeChoice choice, NativeStrings strings) => new ShapeMapping
        {
            Shape = strings.Add(choice.Shape),
            ActsAs = strings.Add(choice.ActsAs),
            Gain = choice.Gain,
        };

        private static VrmBind BindOf(VrmShape shape, NativeStrings strings) => new VrmBind
        {
            Expression = strings.Add(shape.Expression),
            Shape = Buffers.Count(shape.Shape, nameof(shape.Shape)),
            Weight = shape.Weight,
            IsBinary = shape.IsBinary ? 1u : 0u,
            OverrideBlink = shape.OverrideBlink,
            OverrideLookAt = shape.OverrideLookAt,
            OverrideMouth = shape.OverrideMouth,
        };
    }
}
