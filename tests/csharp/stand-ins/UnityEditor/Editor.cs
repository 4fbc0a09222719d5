#nullable enable

using System;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
#pragma warning disable CA1710, CA1018, CA1822 // The names are Unity's, and so is what is static.

    public class InitializeOnLoadMethodAttribute : Attribute { }

    public sealed class CanEditMultipleObjects : Attribute { }

    public class CustomEditor : Attribute
    {
        public CustomEditor(Type inspectedType) { }
    }

    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName) { }
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback? beforeAssemblyReload;

        internal static void Raise()
        {
            beforeAssemblyReload?.Invoke();
            beforeAssemblyReload = null;
        }
    }

    public class Editor : ScriptableObject
    {
        public Object target { get; set; } = null!;

        public virtual bool RequiresConstantRepaint() => false;

        public virtual void OnInspectorGUI() { }

        public bool DrawDefaultInspector() => false;
    }

    public static class EditorStyles
    {
        public static GUIStyle boldLabel { get; } = new GUIStyle();
        public static GUIStyle wordWrappedLabel { get; } = new GUIStyle();
    }

    public static class EditorGUILayout
    {
        public static void LabelField(string label, GUIStyle style, params GUILayoutOption[] options) =>
            Engine.Notes.Add(label);
    }

    public static class Selection
    {
        public static Object? activeObject { get; set; }
    }

    /// <summary>Declared only: there is no project for it to act on.</summary>
    public static class AssetDatabase
    {
        public static string GetAssetPath(Object? assetObject) => throw new NotSupportedException();

        public static bool IsValidFolder(string path) => throw new NotSupportedException();

        public static string GenerateUniqueAssetPath(string path) => throw new NotSupportedException();

        public static void ImportAsset(string path) => throw new NotSupportedException();

        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => throw new NotSupportedException();
    }
}
