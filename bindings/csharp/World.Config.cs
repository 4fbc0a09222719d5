#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Replaces the config, and keeps every NPC's state. Returns the number of lines in
        /// <see cref="GetMigrationReport"/>.
        /// </summary>
        public int ReloadConfig(string config)
        {
            uint result;
            fixed (byte* utf8 = Utf8.Required(config, stackalloc byte[Utf8.StackBytes], nameof(config)))
            {
                return (int)Handle.Check(dmn_world_reload_config(Handle, utf8, &result), in result);
            }
        }

        /// <summary>
        /// Like <see cref="ReloadConfig"/>, with several texts. Each adds to those before it, and overrides them.
        /// </summary>
        public int ReloadLayers(IEnumerable<ConfigLayer> layers)
        {
            using var strings = new NativeStrings();
            LayerDef[] defs = DefsOf(layers, strings);
            uint result;
            fixed (LayerDef* first = defs)
            {
                return (int)Handle.Check(dmn_world_reload_layers(Handle, first, (uint)defs.Length, &result), in result);
            }
        }

        private static LayerDef[] DefsOf(IEnumerable<ConfigLayer> layers, NativeStrings strings) =>
            (layers ?? throw new ArgumentNullException(nameof(layers)))
                .Select(layer => new LayerDef { Name = strings.Add(layer?.Name), Text = strings.Add(layer?.Text) })
                .ToArray();

        /// <summary>
        /// What the last reload or load could not carry over, a line each. It is empty if all was.
        /// </summary>
        public string GetMigrationReport() =>
            Handle.ReadString((buffer, capacity, count) =>
                dmn_world_migration_report(Handle, buffer, capacity, count));

        /// <summary>The names of the config's archetypes. The default is first.</summary>
        public string[] GetArchetypes()
        {
            uint count;
            var names = new string[Handle.Check(dmn_world_archetype_count(Handle, &count), in count)];
            for (uint index = 0; index < names.Length; index++)
            {
                names[index] = Handle.ReadString((buffer, capacity, size) =>
                    dmn_world_archetype_name(Handle, index, buffer, capacity, size));
            }
            return names;
        }

        /// <summary>Lists the config's actions.</summary>
        public ActionHandle[] GetActions() =>
            Handle.ReadList<ActionHandle>((buffer, capacity, count) =>
                dmn_world_actions(Handle, buffer, capacity, count));

        /// <summary>Lists the config's factions.</summary>
        public FactionHandle[] GetFactions() =>
            Handle.ReadList<FactionHandle>((buffer, capacity, count) =>
                dmn_world_factions(Handle, buffer, capacity, count));

        /// <summary>Lists the config's trees.</summary>
        public TreeHandle[] GetTrees() =>
            Handle.ReadList<TreeHandle>((buffer, capacity, count) =>
                dmn_world_trees(Handle, buffer, capacity, count));

        /// <summary>Finds an action of the config. Letter case, spaces and hyphens do not matter.</summary>
        public ActionHandle FindAction(string name)
        {
            ActionHandle result;
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                return Handle.Check(dmn_action_find(Handle, utf8, &result), in result);
            }
        }

        /// <summary>Finds a condition of the config, such as "grief".</summary>
        public ConditionHandle FindCondition(string name)
        {
            ConditionHandle result;
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                return Handle.Check(dmn_condition_find(Handle, utf8, &result), in result);
            }
        }

        /// <summary>Finds a faction of the config.</summary>
        public FactionHandle FindFaction(string name)
        {
            FactionHandle result;
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                return Handle.Check(dmn_faction_find(Handle, utf8, &result), in result);
            }
        }

        /// <summary>Finds a tree of the config.</summary>
        public TreeHandle FindTree(string name)
        {
            TreeHandle result;
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                return Handle.Check(dmn_tree_find(Handle, utf8, &result), in result);
            }
        }

        /// <summary>Finds the goal with this name, or adds it.</summary>
        public GoalHandle DefineGoal(string name)
        {
            GoalHandle result;
            fixed (byte* utf8 = Utf8.Required(name, stackalloc byte[Utf8.StackBytes]))
            {
                return Handle.Check(dmn_goal_define(Handle, utf8, &result), in result);
            }
        }

        /// <summary>The name of an action.</summary>
        public string GetName(ActionHandle action) =>
            Handle.ReadString((buffer, capacity, count) =>
                dmn_action_name(Handle, action, buffer, capacity, count));

        /// <summary>The name of a condition.</summary>
        public string GetName(ConditionHandle condition) =>
            Handle.ReadString((buffer, capacity, count) =>
                dmn_condition_name(Handle, condition, buffer, capacity, count));

        /// <summary>The name of a faction.</summary>
        public string GetName(FactionHandle faction) =>
            Handle.ReadString((buffer, capacity, count) =>
                dmn_faction_name(Handle, faction, buffer, capacity, count));

        /// <summary>The name of a tree, also of one that a reload has removed.</summary>
        public string GetName(TreeHandle tree) =>
            Handle.ReadString((buffer, capacity, count) =>
                dmn_tree_name(Handle, tree, buffer, capacity, count));

        /// <summary>The name of a goal.</summary>
        public string GetName(GoalHandle goal) =>
            Handle.ReadString((buffer, capacity, count) =>
                dmn_goal_name(Handle, goal, buffer, capacity, count));
    }
}
