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
    internal static class PlaySession
    {
        /// <summary>The worlds, in the order in which they were first enabled or used.</summary>
        public static readonly List<DemeanorWorld> Worlds = new List<DemeanorWorld>();

        /// <summary>The enabled actors and characters. Any without a world joins one at the next step.</summary>
        public static readonly HashSet<DemeanorActor> Actors = new HashSet<DemeanorActor>();

        /// <summary>
        /// Actors whose key a newer actor has taken, and which are expected to be destroyed in that frame.
        /// </summary>
        public static readonly List<DemeanorActor> Displaced = new List<DemeanorActor>();

        private static bool hasWaitingActors;
        private static long enableCount;

        /// <summary>
        /// Counts how often Play mode has started. With scene reload off, a component that was destroyed in one Play
        /// is used again in the next.
        /// </summary>
        public static int PlayNumber { get; private set; }

        public static bool IsQuitting { get; private set; }

        /// <summary>Records that an actor was enabled, and returns a number that rises with each call.</summary>
        public static long AddEnabled(DemeanorActor actor)
        {
            Actors.Add(actor);
            hasWaitingActors |= !actor.HasJoined;
            return ++enableCount;
        }

        public static void NoteWaitingActors() => hasWaitingActors = true;

        public static void JoinWaitingActors()
        {
            if (!hasWaitingActors)
            {
                return;
            }
            Displaced.RemoveAll(actor => actor.ReportIfStillAlive());
            hasWaitingActors = Displaced.Count > 0;
            var waiting = new List<DemeanorActor>();
            foreach (DemeanorActor actor in Actors)
            {
                if (!actor.HasJoined)
                {
                    waiting.Add(actor);
                }
            }
            // A set has no order, and the order of joining decides ids and drawn personalities.
            waiting.Sort((first, second) => first.EnableOrder.CompareTo(second.EnableOrder));
            waiting.ForEach(actor => actor.JoinIfReady());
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
            (PlayNumber, IsQuitting) = (PlayNumber + 1, false);
            Application.quitting -= Quit;
            Application.quitting += Quit;
        }

        // Each world is freed by its own OnDestroy, which Unity calls after this.
        private static void Quit() => IsQuitting = true;

#if UNITY_EDITOR
        [UnityEditor.InitializeOnLoadMethod]
        private static void WatchForReloads()
        {
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += BeforeReload;
            Application.quitting -= Quit;
            Application.quitting += Quit;
            // Frees any world that a script's OnDisable creates after BeforeReload.
            System.AppDomain.CurrentDomain.DomainUnload += (sender, arguments) => LiveWorlds.DestroyAll();
        }

        private static void BeforeReload()
        {
            try
            {
                Worlds.ForEach(world => world.SaveAndClose());
            }
            finally
            {
                LiveWorlds.DestroyAll();
            }
        }
#endif
    }
}
