#nullable enable

using System;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    /// <summary>What was found in a skeleton.</summary>
    public readonly struct SkeletonInfo
    {
        /// <summary>The sort of body that the skeleton was taken for.</summary>
        public readonly BodyKind Kind;
        /// <summary>How many bones each frame must have.</summary>
        public readonly int BoneCount;
        /// <summary>How many blend shapes it has.</summary>
        public readonly int ShapeCount;
        /// <summary>A unit vector in the skeleton's space.</summary>
        public readonly Vec3 Up, Forward;
        /// <summary>The distance between the furthest bones at rest: about a humanoid's height.</summary>
        public readonly float Size;
    }

    /// <summary>
    /// Refers to the description of a set of bones, which many rigs can share. It lasts until
    /// <see cref="Destroy"/> or the end of its world.
    /// </summary>
    public readonly unsafe partial struct NpcSkeleton
    {
        private readonly WorldHandle world;

        internal NpcSkeleton(WorldHandle world, SkeletonHandle handle) => (this.world, Handle) = (world, handle);

        /// <summary>The skeleton's handle, for calling <see cref="NativeMethods"/> directly.</summary>
        public SkeletonHandle Handle { get; }

        /// <summary>The kind of body that was found, its axes and its size.</summary>
        public SkeletonInfo Info
        {
            get
            {
                SkeletonInfo result;
                return world.Check(dmn_skeleton_info(world, Handle, &result), in result);
            }
        }

        /// <summary>Makes a rig for one character that is seen.</summary>
        public NpcRig CreateRig(RigKind kind = RigKind.Acting)
        {
            RigHandle result;
            return new NpcRig(world, world.Check(dmn_rig_create(world, Handle, kind, &result), in result));
        }

        /// <summary>Gives up the skeleton. The rigs that were made from it go on working.</summary>
        public void Destroy() => world.Check(dmn_skeleton_destroy(world, Handle));

        /// <summary>The index of the bone in a role, or -1 if there is none.</summary>
        public int GetBone(BoneRole role)
        {
            int result;
            return world.Check(dmn_skeleton_bone(world, Handle, role, &result), in result);
        }

        /// <summary>The bones that posing reads, in ascending order. A game need copy no others in.</summary>
        public int[] GetInputBones()
        {
            NpcSkeleton self = this;
            return Indices(world.ReadList<uint>((buffer, capacity, count) =>
                dmn_skeleton_input_bones(self.world, self.Handle, buffer, capacity, count)));
        }

        /// <summary>The bones that posing may change, in ascending order. A game need copy no others back.</summary>
        public int[] GetPosedBones()
        {
            NpcSkeleton self = this;
            return Indices(world.ReadList<uint>((buffer, capacity, count) =>
                dmn_skeleton_posed_bones(self.world, self.Handle, buffer, capacity, count)));
        }

        /// <summary>The blend shapes that posing reads or changes, in ascending order.</summary>
        public int[] GetUsedShapes()
        {
            NpcSkeleton self = this;
            return Indices(world.ReadList<uint>((buffer, capacity, count) =>
                dmn_skeleton_used_shapes(self.world, self.Handle, buffer, capacity, count)));
        }

        /// <summary>What was found, and what is missing with its consequence, a line each.</summary>
        public string GetReport()
        {
            NpcSkeleton self = this;
            return world.ReadString((buffer, capacity, count) =>
                dmn_skeleton_report(self.world, self.Handle, buffer, capacity, count));
        }

        /// <summary>The lines of the report that a person should see. It is empty if nothing is amiss.</summary>
        public string GetWarnings()
        {
            NpcSkeleton self = this;
            return world.ReadString((buffer, capacity, count) =>
                dmn_skeleton_warnings(self.world, self.Handle, buffer, capacity, count));
        }

        private static int[] Indices(uint[] indices) => Array.ConvertAll(indices, index => (int)index);
    }
}
