#nullable enable

using UnityEditor;
using UnityEngine;

namespace Demeanor
{
    /// <summary>During Play, shows a character's feeling, mood, memories and the trace of why.</summary>
    [CustomEditor(typeof(DemeanorCharacter)), CanEditMultipleObjects]
    internal sealed class CharacterInspector : Editor
    {
        private (string Title, string Text)[] report = System.Array.Empty<(string, string)>();

        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            // A repaint must draw the controls that its layout pass counted.
            if (Event.current.type == EventType.Layout)
            {
                report = Read((DemeanorCharacter)target);
            }
            foreach ((string title, string text) in report)
            {
                EditorGUILayout.LabelField(title, EditorStyles.boldLabel);
                EditorGUILayout.LabelField(text.Length > 0 ? text : "none", EditorStyles.wordWrappedLabel);
            }
            DrawDefaultInspector();
        }

        // Looking must not make a character join a world.
        private static (string, string)[] Read(DemeanorCharacter character) =>
            character.HasJoined && character.Npc.Exists
                ? Report.Of(character.World.Native, character.Npc, id => NameOf(character.World.Stage, id))
                : System.Array.Empty<(string, string)>();

        private static string NameOf(Stage stage, ulong id) =>
            stage.OwnerOf(id) is Object owner && owner != null ? owner.name : $"actor {id}";
    }
}
