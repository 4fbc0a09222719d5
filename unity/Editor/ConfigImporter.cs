#nullable enable

using System;
using System.IO;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Imports a <c>.demeanor</c> file, in TOML or JSON, and reports its errors in the console.
    /// </summary>
    [ScriptedImporter(1, "demeanor")]
    internal sealed class ConfigImporter : ScriptedImporter
    {
        private const string Template = @"# Layered over the game preset, so write only what differs.

[archetypes.coward]
personality = { neuroticism = 0.8, extraversion = -0.4 }

[actions.threaten]
emotions = { fear = 0.7 }
";

        [SerializeField, Tooltip("Turn it off for a layer that names what another config defines.")]
        private bool checkAlone = true;

        public override void OnImportAsset(AssetImportContext ctx)
        {
            // The asset is made even from an invalid text, so that a typing mistake breaks no reference to it.
            DemeanorConfig config = DemeanorConfig.FromText(File.ReadAllText(ctx.assetPath));
            ctx.AddObjectToAsset("config", config);
            ctx.SetMainObject(config);
            if (!checkAlone)
            {
                return;
            }
            try
            {
                new World(config.Text).Dispose();
            }
            catch (DemeanorException refusal)
            {
                ctx.LogImportError($"{ctx.assetPath}: {refusal.Message}", config);
            }
            catch (DllNotFoundException missing)
            {
                ctx.LogImportWarning($"{ctx.assetPath} was not checked: {missing.Message}", config);
            }
        }

        [MenuItem("Assets/Create/Demeanor Config")]
        private static void Create()
        {
            string selected = AssetDatabase.GetAssetPath(Selection.activeObject);
            string folder = AssetDatabase.IsValidFolder(selected) ? selected : "Assets";
            string path = AssetDatabase.GenerateUniqueAssetPath($"{folder}/Characters.demeanor");
            File.WriteAllText(path, Template);
            AssetDatabase.ImportAsset(path);
            Selection.activeObject = AssetDatabase.LoadAssetAtPath<DemeanorConfig>(path);
        }
    }
}
