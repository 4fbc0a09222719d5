#nullable enable

using System;
using System.Linq;
using UnityEditor.Build.Reporting;

namespace UnityEditor
{
    public enum BuildTarget { iOS, StandaloneWindows64, WebGL }

    public sealed class PluginImporter : UnityEngine.Object
    {
        public string assetPath { get; internal set; } = "";

        internal static (BuildTarget Platform, PluginImporter Plugin)[] All { get; set; } =
            Array.Empty<(BuildTarget, PluginImporter)>();

        public static PluginImporter[] GetImporters(BuildTarget platform) =>
            All.Where(each => each.Platform == platform).Select(each => each.Plugin).ToArray();
    }
}

namespace UnityEditor.Build
{
    public interface IOrderedCallback
    {
        int callbackOrder { get; }
    }

    public interface IPreprocessBuildWithReport : IOrderedCallback
    {
        void OnPreprocessBuild(BuildReport report);
    }
}

namespace UnityEditor.Build.Reporting
{
    public struct BuildSummary
    {
        public BuildTarget platform { get; internal set; }
    }

    public sealed class BuildReport : UnityEngine.Object
    {
        public BuildSummary summary { get; internal set; }
    }
}
