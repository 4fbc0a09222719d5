#nullable enable

using UnityEditor;
using UnityEditor.AssetImporters;

namespace StandIn
{
    /// <summary>What the editor does of its own accord. None of this is in Unity.</summary>
    public static class EditorEngine
    {
        public static void AnnounceReload() => AssemblyReloadEvents.Raise();

        public static UnityEngine.Object? Import(ScriptedImporter importer, string path)
        {
            var context = new AssetImportContext(path);
            importer.OnImportAsset(context);
            return context.mainObject;
        }
    }
}
