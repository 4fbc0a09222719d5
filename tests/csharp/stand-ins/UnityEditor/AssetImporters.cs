#nullable enable

using System;
using StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor.AssetImporters
{
#pragma warning disable CA1018, CA1822 // As in Unity.

    public class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string ext) { }
    }

    public abstract class ScriptedImporter : Object
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class AssetImportContext
    {
        internal AssetImportContext(string path) => assetPath = path;

        public string assetPath { get; }
        public Object? mainObject { get; private set; }

        public void AddObjectToAsset(string identifier, Object obj) { }

        public void SetMainObject(Object obj) => mainObject = obj;

        public void LogImportError(string msg, Object? obj = null) => Engine.Complain($"error: {msg}");

        public void LogImportWarning(string msg, Object? obj = null) => Engine.Complain($"warning: {msg}");
    }
}
