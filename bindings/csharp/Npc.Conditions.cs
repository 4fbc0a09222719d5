#nullable enable

using System.Runtime.InteropServices;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    /// <summary>A condition that an NPC is in.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct HeldCondition
    {
        /// <summary>Who is grieved for, or who did the action that started it, or 0.</summary>
        public readonly ulong About;
        /// <summary>Which condition it is.</summary>
        public readonly ConditionHandle Condition;
        /// <summary>0.01 to 1, as it is now.</summary>
        public readonly float Strength;
        /// <summary>What it now adds to the mood's pleasure.</summary>
        public readonly float Pleasure;
        /// <summary>What it now adds to the mood's arousal.</summary>
        public readonly float Arousal;
        /// <summary>What it now adds to the mood's dominance.</summary>
        public readonly float Dominance;
        private readonly uint padding;
    }

    public readonly unsafe partial struct Npc
    {
        /// <summary>How well the NPC can cope, in 0..1, as from its health or its odds. It starts at 1.</summary>
        public float Coping
        {
            get
            {
                float result;
                return world.Check(dmn_npc_coping(world, Handle, &result), in result);
            }
        }

        /// <summary>Sets <see cref="Coping"/>. Below 0.7 the NPC's morale begins to fail.</summary>
        public void SetCoping(float coping) => world.Check(dmn_npc_set_coping(world, Handle, coping));

        /// <summary>1 if the NPC would stand up to a threat, and 0 if it would be cowed.</summary>
        public float Morale
        {
            get
            {
                float result;
                return world.Check(dmn_npc_morale(world, Handle, &result), in result);
            }
        }

        /// <summary>Sets the strength of a condition, in 0..1, from which it then fades. 0 ends it.</summary>
        public void SetCondition(ConditionHandle condition, float strength, ulong about = 0) =>
            world.Check(dmn_npc_set_condition(world, Handle, condition, strength, about));

        /// <summary>The strength of one condition, which is 0 if the NPC is not in it.</summary>
        public float GetCondition(ConditionHandle condition)
        {
            float result;
            return world.Check(dmn_npc_condition(world, Handle, condition, &result), in result);
        }

        /// <summary>The conditions that the NPC is in, strongest first.</summary>
        public HeldCondition[] GetConditions()
        {
            Npc npc = this;
            return world.ReadList<HeldCondition>((buffer, capacity, count) =>
                dmn_npc_conditions(npc.world, npc.Handle, buffer, capacity, count));
        }
    }
}
