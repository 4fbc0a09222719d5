#nullable enable

using System;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Does an action to every NPC in an area except the source's actor. Returns how many it reached.
        /// </summary>
        public int FeedActionInArea(Area area, ActionHandle action, float scale = 1, Source source = default)
        {
            uint result;
            return (int)Handle.Check(dmn_area_feed_action(Handle, &area, action, scale, &source, &result), in result);
        }

        /// <summary>
        /// Raises an emotion once in every NPC in an area except the source's actor. Returns how many it reached.
        /// </summary>
        public int FeelInArea(Area area, Emotion emotion, float intensity, Source source = default)
        {
            uint result;
            return (int)Handle.Check(dmn_area_feel(Handle, &area, emotion, intensity, &source, &result), in result);
        }

        /// <summary>
        /// Every NPC in an area sees a deed, except its doer and its victim. Walls hide nothing. Returns how many saw
        /// it.
        /// </summary>
        public int WitnessInArea(Area area, Deed deed)
        {
            uint result;
            return (int)Handle.Check(dmn_area_witness(Handle, &area, &deed, &result), in result);
        }

        /// <summary>Lists the NPCs in an area.</summary>
        public NpcEntry[] GetNpcsInArea(Area area) =>
            Handle.ReadList<NpcEntry>((buffer, capacity, count) =>
            {
                Area copy = area;
                return dmn_area_npcs(Handle, &copy, buffer, capacity, count);
            });

        /// <summary>
        /// Lists the NPCs in an area into your buffer, without allocating. If the buffer is too short, returns false
        /// and the count that it needs.
        /// </summary>
        public bool TryGetNpcsInArea(Area area, Span<NpcEntry> buffer, out int count)
        {
            uint needed = 0;
            fixed (NpcEntry* first = buffer)
            {
                Status status = dmn_area_npcs(Handle, &area, first, (uint)buffer.Length, &needed);
                Handle.Accepts(status, Status.BufferTooSmall);
            }
            count = (int)needed;
            return count <= buffer.Length;
        }
    }
}
