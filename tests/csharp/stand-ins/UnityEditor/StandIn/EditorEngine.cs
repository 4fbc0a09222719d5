#nullable enable

using System.Linq;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace StandIn
{
    /// <summary>What the editor does of its own accord. None of this is in Unity.</summary>
    public static class EditorEngine
    {
        public static void AnnounceReload() => AssemblyReloadEvents.Raise();

        /// <summary>Begins a build, for a platform that has the plugins at these paths.</summary>
        public static void BeginBuild(IPreprocessBuildWithReport check, BuildTarget platform, params string[] plugins)
        {
            PluginImporter.All = plugins.Select(path => (platform, new PluginImporter { assetPath = path })).ToArray();
            check.OnPreprocessBuild(new BuildReport { summary = new BuildSummary { platform = platform } });
        }

        public static UnityEngine.Object? Import(ScriptedImporter importer, string path)
        {
            var context = new AssetImportContext(path);
            importer.OnImportAsset(context);
            return context.mainObject;
        }
    }
}
