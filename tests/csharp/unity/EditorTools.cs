#nullable enable

using System;
using System.IO;
using System.Reflection;
using Demeanor.Tests;
using NUnit.Framework;
using StandIn;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEditor.Build;

namespace Demeanor.Suite
{
    public sealed class EditorTools : SceneFixture
    {
        [Test]
        public void TheImporterReportsAFaultsLineAndStillMakesTheAsset()
        {
            const string Bad = "# A slip.\n[archetypes.coward]\npersonalty = {}";
            Assert.AreEqual(Bad, Import(Bad).Text);
            Host.ExpectComplaints(".demeanor: line 3");
        }

        [Test]
        public void TheTemplateAndJsonImportCleanly()
        {
            FieldInfo template = TypeOf("ConfigImporter")
                .GetField("Template", BindingFlags.NonPublic | BindingFlags.Static);
            Assert.IsTrue(new World(Import((string)template.GetValue(null)).Text).FindAction("threaten") != default);
            Assert.AreEqual("{ \"preset\": \"paper\" }", Import("\ufeff{ \"preset\": \"paper\" }").Text);
        }

        [Test]
        public void TheInspectorShowsFeelingMoodMemoriesAndWhyAndChangesNothing()
        {
            var inspector = (Editor)Activator.CreateInstance(TypeOf("CharacterInspector"));
            inspector.target = Guard;
            inspector.OnInspectorGUI();
            Assert.AreEqual((0, 0), (Engine.Notes.Count, World.Native.GetCounters().Npcs));

            Guard.FeedAction("steal_money", Player);
            Step();
            ulong hash = World.Native.GetStateHash();
            inspector.OnInspectorGUI();
            string Under(string title) => Engine.Notes[Engine.Notes.IndexOf(title) + 1];
            StringAssert.Contains("toward Player", Under("Feeling"));
            StringAssert.Contains("slight", Under("Mood"));
            StringAssert.Contains("Player: steal_money, anger", Under("Memories"));
            StringAssert.Contains("(task)", Under("Tree"));
            StringAssert.Contains("steal_money", Under("Why"));
            Assert.AreEqual(hash, World.Native.GetStateHash());
        }

        [Test]
        public void ABuildWarnsIfItsPlatformHasNoLibraryThatItWouldUse()
        {
            const string Plugins = "Packages/org.demeanor.unity/Runtime/Plugins/";
            var check = (IPreprocessBuildWithReport)Activator.CreateInstance(TypeOf("BuildCheck"));
            EditorEngine.BeginBuild(check, BuildTarget.iOS, Plugins + "iOS/libdemeanor.a");
            EditorEngine.BeginBuild(check, BuildTarget.StandaloneWindows64, "Assets/Plugins/demeanor.dll");
            Host.ExpectComplaints();

            EditorEngine.BeginBuild(check, BuildTarget.iOS);
            EditorEngine.BeginBuild(check, BuildTarget.WebGL, "Assets/demeanor/other.a");
            EditorEngine.BeginBuild(check, BuildTarget.iOS, "Assets/Plugins/iOS/libdemeanor.a");
            Host.ExpectComplaints("no library for iOS", "no library for WebGL", "DEMEANOR_STATIC");
        }

        private static Type TypeOf(string name) =>
            Type.GetType($"Demeanor.{name}, Demeanor.Editor", throwOnError: true);

        private static DemeanorConfig Import(string text)
        {
            string path = Path.Combine(Path.GetTempPath(), $"{Guid.NewGuid()}.demeanor");
            File.WriteAllText(path, text);
            try
            {
                var importer = (ScriptedImporter)Activator.CreateInstance(TypeOf("ConfigImporter"));
                return (DemeanorConfig)EditorEngine.Import(importer, path)!;
            }
            finally
            {
                File.Delete(path);
            }
        }
    }
}
