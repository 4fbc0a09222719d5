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
            SkeletonHandle result;
            fixed (BoneDef* firstBone = bones)
            fixed (BoneChoice* firstChoice = choices)
            {
                var def = new SkeletonDef
                {
                    Bones = firstBone,
                    Choices = firstChoice,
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
        /// <see cref="NpcRig.Pose"/> for each. <paramref name="bones"/> holds the rigs' poses one after another.
        /// False if any was refused; that entry keeps its clip's pose.
        /// </summary>
        public bool PoseRigs(
            ReadOnlySpan<RigHandle> rigs,
            ReadOnlySpan<RigInput> inputs,
            Span<BoneTransform> bones,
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
                fixed (Status* statuses = each)
                {
                    long boneCount = 0;
                    for (int entry = 0; entry < count; entry++)
                    {
                        frames[entry] = values[entry].ToFrame(firstBone + boneCount);
                        boneCount += frames[entry].BoneCount;
                    }
                    Buffers.RequireLength(bones.Length, boneCount, nameof(bones));
                    return AllAccepted(dmn_world_pose_rigs(Handle, handles, firstFrame, count, statuses));
                }
            }
            finally
            {
                ArrayPool<RigFrame>.Shared.Return(frames);
            }
        }
    }
}
