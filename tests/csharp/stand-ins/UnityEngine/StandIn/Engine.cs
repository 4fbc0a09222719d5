#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>The player loop, for tests to turn by hand. None of this is in Unity.</summary>
    public static class Engine
    {
        public const float FrameSeconds = 1f / 60;

        private static readonly List<Script> Scripts = new List<Script>();
        private static readonly List<Script> Snapshot = new List<Script>();
        private static readonly List<string> Complaints = new List<string>();

        public static bool IsPlaying { get; private set; }

        /// <summary>What a test does between two frames belongs to the second.</summary>
        public static int FrameCount { get; private set; }

        public static bool IsUnloading { get; private set; }

        /// <summary>Runs where Unity animates: between Update and LateUpdate.</summary>
        public static Action? Animate { get; set; }

        /// <summary>What was logged or drawn, short of a warning.</summary>
        public static List<string> Notes { get; } = new List<string>();

        public static List<GameObject> Objects { get; } = new List<GameObject>();

        internal static Queue<Object> Doomed { get; } = new Queue<Object>();

        public static void Complain(string message) => Complaints.Add(message);

        /// <summary>The warnings and errors since the last call.</summary>
        public static string[] TakeComplaints()
        {
            string[] taken = Complaints.ToArray();
            Complaints.Clear();
            return taken;
        }

        public static void CallMarked<TAttribute>(Assembly assembly) where TAttribute : Attribute
        {
            const BindingFlags Static = BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public;
            foreach (MethodInfo method in assembly.GetTypes().SelectMany(type => type.GetMethods(Static)))
            {
                if (method.IsDefined(typeof(TAttribute)))
                {
                    method.Invoke(null, null);
                }
            }
        }

        public static void Play(Assembly game)
        {
            (IsPlaying, Animate) = (true, null);
            Notes.Clear();
            CallMarked<RuntimeInitializeOnLoadMethodAttribute>(game);
        }

        public static void Stop()
        {
            Application.RaiseQuitting();
            Objects.ToList().ForEach(Destroy);
            IsPlaying = false;
        }

        /// <summary>Destroys the scene's objects one by one, the oldest first.</summary>
        public static void UnloadScene()
        {
            IsUnloading = true;
            try
            {
                Objects.ToList().ForEach(Destroy);
            }
            finally
            {
                IsUnloading = false;
            }
        }

        public static void Frames(int count)
        {
            for (int frame = 0; frame < count; frame++)
            {
                Broadcast(null);
                Broadcast("Update");
                Animate?.Invoke();
                Broadcast("LateUpdate");
                while (Doomed.Count > 0)
                {
                    Destroy(Doomed.Dequeue());
                }
                FrameCount++;
            }
        }

        /// <summary>
        /// What scripts meet in a recompile during Play. They are disabled, forget, and are enabled.
        /// </summary>
        public static void Recompile(Action forgetStatics)
        {
            List<Script> enabled = Scripts.FindAll(script => script.IsEnabled);
            enabled.ForEach(script => script.SetEnabled(false));
            Scripts.ForEach(script => script.ForgetUnserializable());
            forgetStatics();
            enabled.ForEach(script => script.SetEnabled(true));
        }

        internal static void Refresh(GameObject top)
        {
            List<Script> scripts = ScriptsOf(top);
            foreach (Script script in scripts.Where(script => !script.Behaviour.IsDestroyed))
            {
                if (!script.IsAwake && script.Behaviour.gameObject.activeInHierarchy)
                {
                    script.IsAwake = true;
                    Scripts.Insert(Scripts.FindLastIndex(other => other.Order <= script.Order) + 1, script);
                    script.Send("Awake");
                }
                script.SetEnabled(script.Behaviour.isActiveAndEnabled);
            }
        }

        internal static void Destroy(Object doomed)
        {
            if (doomed.IsDestroyed)
            {
                return;
            }
            List<Script> scripts = doomed switch
            {
                GameObject top => ScriptsOf(top),
                MonoBehaviour { Script: Script script } => new List<Script> { script },
                _ => new List<Script>(),
            };
            scripts.ForEach(script => script.SetEnabled(false));
            scripts.FindAll(Scripts.Remove).ForEach(script => script.Send("OnDestroy"));
            (doomed as Component)?.Owner.Components.Remove((Component)doomed);
            if (doomed is GameObject root)
            {
                root.transform.parent?.Children.Remove(root.transform);
                foreach (GameObject member in root.Family)
                {
                    member.Components.ForEach(component => component.IsDestroyed = true);
                    member.IsDestroyed = Objects.Remove(member);
                }
            }
            doomed.IsDestroyed = true;
        }

        private static List<Script> ScriptsOf(GameObject top) =>
            top.Family.SelectMany(member => member.Components).OfType<MonoBehaviour>()
                .Select(behaviour => behaviour.Script ??= new Script(behaviour)).OrderBy(script => script.Order)
                    .ToList();

        // A script gets Start before its first message of a frame.
        private static void Broadcast(string? message)
        {
            Snapshot.Clear();
            foreach (Script script in Scripts)
            {
                Snapshot.Add(script);
            }
            foreach (Script script in Snapshot)
            {
                if (script.IsEnabled && !script.HasStarted)
                {
                    script.HasStarted = true;
                    script.Send("Start");
                }
                if (script.IsEnabled && message != null)
                {
                    script.Send(message);
                }
            }
        }
    }
}
