#nullable enable

using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Warns of a build whose platform has no native library. The build goes on, since the game may not use Demeanor
    /// there.
    /// </summary>
    internal sealed class BuildCheck : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            BuildTarget platform = report.summary.platform;
            string[] libraries = PluginImporter.GetImporters(platform).Select(plugin => plugin.assetPath)
                .Where(path => Path.GetFileNameWithoutExtension(path) is "demeanor" or "libdemeanor").ToArray();
            if (libraries.Length == 0)
            {
                Debug.LogWarning(
                    $"Demeanor: this package has no library for {platform}. The game will build, but its Demeanor " +
                    "components will throw DllNotFoundException. Use a package that was built with this platform.");
            }
#if !DEMEANOR_STATIC
            else if (platform is BuildTarget.iOS or BuildTarget.WebGL &&
                !libraries.Any(path => path.Contains("/Runtime/Plugins/", StringComparison.Ordinal)))
            {
                Debug.LogWarning(
                    $"Demeanor: to use {libraries[0]}, add the scripting symbol DEMEANOR_STATIC for {platform}.");
            }
#endif
        }
    }
}
