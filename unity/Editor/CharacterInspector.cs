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

        // Inspecting a character must not make it join a world.
        private static (string, string)[] Read(DemeanorCharacter character) =>
            character.HasJoined && character.Npc.Exists
                ? NpcReport.Of(character.World.Native, character.Npc, id => NameOf(character.World.Driver, id))
                : System.Array.Empty<(string, string)>();

        private static string NameOf(WorldDriver driver, ulong id) =>
            driver.OwnerOf(id) is Object owner && owner != null ? owner.name : $"actor {id}";
    }
}
