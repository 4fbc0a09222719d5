#nullable enable

using UnityEditor;
using UnityEngine;

namespace Demeanor
{
    /// <summary>During Play, shows the bones and the blend shapes that were found.</summary>
    [CustomEditor(typeof(DemeanorActing)), CanEditMultipleObjects]
    internal sealed class ActingInspector : Editor
    {
        private string report = "";

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            // A repaint must draw the text that its layout pass measured.
            if (Event.current.type == EventType.Layout)
            {
                report = ((DemeanorActing)target).GetReport();
            }
            EditorGUILayout.LabelField("Found", EditorStyles.boldLabel);
            EditorGUILayout.LabelField(report.Length > 0 ? report : "Press Play.", EditorStyles.wordWrappedLabel);
        }
    }
}
