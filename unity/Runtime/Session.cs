#nullable enable

using System.Collections.Generic;
using Demeanor.Interop;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// All of the package's static state. The editor never unloads a native library, and may keep statics from
    /// one Play to the next, so both are reset here.
    /// </summary>
    internal static class Session
    {
        /// <summary>In the order in which they woke.</summary>
        public static readonly List<DemeanorWorld> Worlds = new List<DemeanorWorld>();

        /// <summary>Those that are enabled. Any without a world joins one at the next step.</summary>
        public static readonly HashSet<DemeanorActor> Actors = new HashSet<DemeanorActor>();

        /// <summary>Those whose key a newcomer has taken, and who are expected to be destroyed.</summary>
        public static readonly List<DemeanorActor> Displaced = new List<DemeanorActor>();

        private static bool hasNewcomers;
        private static long arrivals;

        /// <summary>Counts Plays. With scene reload off, a component destroyed in one is in the next.</summary>
        public static int Play { get; private set; }

        public static bool IsQuitting { get; private set; }

        /// <summary>Takes note of an actor that is enabled, and gives its place in the order of arrival.</summary>
        public static long Arrive(DemeanorActor actor)
        {
            Actors.Add(actor);
            hasNewcomers |= !actor.HasJoined;
            return ++arrivals;
        }

        public static void ExpectNewcomers() => hasNewcomers = true;

        public static void AdmitNewcomers()
        {
            if (!hasNewcomers)
            {
                return;
            }
            Displaced.RemoveAll(actor => actor.SettleDisplacement());
            hasNewcomers = Displaced.Count > 0;
            var newcomers = new List<DemeanorActor>();
            foreach (DemeanorActor actor in Actors)
            {
                if (!actor.HasJoined)
                {
                    newcomers.Add(actor);
                }
            }
            // A set has no order, and the order of joining decides ids and drawn personalities.
            newcomers.Sort((first, second) => first.Arrival.CompareTo(second.Arrival));
            newcomers.ForEach(actor => actor.Admit());
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void Begin()
        {
            foreach (DemeanorWorld world in Worlds)
            {
                world.Close();
            }
            Worlds.Clear();
            Actors.Clear();
            Displaced.Clear();
            LiveWorlds.DestroyAll();
            (Play, IsQuitting) = (Play + 1, false);
            Application.quitting -= Quit;
            Application.quitting += Quit;
        }

        // Each world is freed by its OnDestroy, which follows.
        private static void Quit() => IsQuitting = true;

#if UNITY_EDITOR
        [UnityEditor.InitializeOnLoadMethod]
        private static void WatchForReloads()
        {
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += BeforeReload;
            Application.quitting -= Quit;
            Application.quitting += Quit;
            // For a world that a script's OnDisable makes after that.
            System.AppDomain.CurrentDomain.DomainUnload += (sender, arguments) => LiveWorlds.DestroyAll();
        }

        private static void BeforeReload()
        {
            try
            {
                Worlds.ForEach(world => world.Pack());
            }
            finally
            {
                LiveWorlds.DestroyAll();
            }
        }
#endif
    }
}
