#nullable enable

using System;
using System.Reflection;
using NUnit.Framework;
using Runner;
using StandIn;
using UnityEditor;

namespace Demeanor.Suite
{
    /// <summary>
    /// Runs each test in a Play of its own with domain reload off. A warning that it does not take fails it.
    /// </summary>
    public sealed class Host : IHost
    {
        public Host() => LoadScripts();

        private static Assembly Package => typeof(DemeanorWorld).Assembly;

        public static void LoadScripts() => Engine.CallMarked<InitializeOnLoadMethodAttribute>(Package);

        public static void Play() => Engine.Play(Package);

        public static void Recompile()
        {
            EditorEngine.AnnounceReload();
            Engine.Recompile(() =>
            {
                PlaySession.Worlds.Clear();
                PlaySession.Actors.Clear();
                LoadScripts();
            });
        }

        /// <summary>Checks the warnings and errors so far, each by a part of its text.</summary>
        public static void ExpectComplaints(params string[] parts)
        {
            string[] complaints = Engine.TakeComplaints();
            Assert.AreEqual(parts.Length, complaints.Length, string.Join("\n", complaints));
            for (int index = 0; index < parts.Length; index++)
            {
                StringAssert.Contains(parts[index], complaints[index]);
            }
        }

        public void BeforeTest() => Play();

        public void NextFrame() => Engine.Frames(1);

        public void AfterTest()
        {
            Engine.Stop();
            ExpectComplaints(Array.Empty<string>());
        }
    }
}
