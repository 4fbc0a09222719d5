#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Owns the world that a scene's characters live in, and steps it once a frame. A character that finds none makes
    /// one, with the game preset.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor World"), DisallowMultipleComponent, DefaultExecutionOrder(-1000)]
    [SuppressMessage("Design", "CA1001", Justification = "A component ends by OnDestroy, not by Dispose.")]
    public sealed class DemeanorWorld : MonoBehaviour
    {
        [SerializeField, Tooltip("A .demeanor file. With none, the game preset. Edits take effect during Play.")]
        private DemeanorConfig? config;
        [SerializeField, Tooltip("For drawn personalities and trees' random choices.")]
        private ulong seed;
        [SerializeField, Min(0.001f)]
        private float unitsPerMeter = 1;
        [SerializeField, Tooltip("Steps by Time.deltaTime in Update. Turn it off to call Step yourself.")]
        private bool autoStep = true;
        [SerializeField, Tooltip("Ticks every character's tree at each step. Turn it off to tick them yourself.")]
        private bool autoTickTrees = true;

        // The editor carries these two across a recompile during Play, as it does every private field that it can.
        private byte[] packed = Array.Empty<byte>();
        private float expressionScale = 1;
        [NonSerialized]
        private string? configText;
        [NonSerialized]
        private int destroyedInPlay = -1;
        private Stage? stage;

        /// <summary>
        /// The world that woke last, which characters join unless they name another. Null if there is none.
        /// </summary>
        public static DemeanorWorld? Current
        {
            get
            {
                // One that was used but never woke gets no OnDestroy.
                while (Session.Worlds.Count > 0 && Session.Worlds[^1] == null)
                {
                    Session.Worlds[^1].OnDestroy();
                }
                return Session.Worlds.Count > 0 ? Session.Worlds[^1] : null;
            }
        }

        /// <summary>The whole library. This component disposes of it, and polls its events.</summary>
        public World Native => Stage.World;

        /// <summary>
        /// Null is the game preset. A change reloads the config and keeps every character's state; an invalid one
        /// is logged, and changes nothing.
        /// </summary>
        public DemeanorConfig? Config
        {
            get => config;
            set
            {
                config = value;
                FollowConfig();
            }
        }

        /// <summary>It can be set only before the world is first used.</summary>
        public ulong Seed
        {
            get => seed;
            set => seed = stage == null ? value : throw new InvalidOperationException("The world is already in use.");
        }

        /// <summary>Whether it steps itself in Update.</summary>
        public bool AutoStep { get => autoStep; set => autoStep = value; }

        /// <summary>Whether a step ticks every character's tree.</summary>
        public bool AutoTickTrees { get => autoTickTrees; set => autoTickTrees = value; }

        /// <summary>
        /// Scales every character's body outputs by 0..1, as for an accessibility slider. It is the player's
        /// setting, so a load keeps it.
        /// </summary>
        public float ExpressionScale
        {
            get => stage != null ? stage.World.ChosenExpressionScale : expressionScale;
            set
            {
                expressionScale = value >= 0 && value <= 1
                    ? value
                    : throw new ArgumentOutOfRangeException(nameof(value), value, "A scale lies in 0..1.");
                stage?.World.SetExpressionScale(value);
            }
        }

        internal float UnitsPerMeter => unitsPerMeter;

        internal Stage Stage => stage ??= Open();

        /// <summary>
        /// Writes every body, advances the world, reads every expression, and raises the characters' events.
        /// </summary>
        public void Step(float seconds)
        {
            Stage stepped = Stage;
            packed = Array.Empty<byte>();
            FollowConfig();
            Session.AdmitNewcomers();
            stepped.Frame(seconds, autoTickTrees);
        }

        /// <summary>The state of every character and of the world, for the game's own save.</summary>
        public byte[] Save()
        {
            Session.AdmitNewcomers();
            return Native.Save();
        }

        /// <summary>
        /// Replaces that state. Each character finds its own by id, now or when it appears. One that the save
        /// lacks starts afresh.
        /// </summary>
        public void Load(ReadOnlySpan<byte> save)
        {
            Native.Load(save);
            Stage.Sync();
            WarnOfLosses();
        }

        /// <summary>
        /// A source that follows a Transform for as long as it lives. Below a character or an actor, it means
        /// that one. Null is nobody.
        /// </summary>
        public Source SourceOf(Transform? target)
        {
            if (target == null)
            {
                return default;
            }
            if (!Stage.Marks.TryFind(target, out ulong id))
            {
                DemeanorActor actor = target.GetComponentInParent<DemeanorActor>(true);
                if (actor != null && actor.HasEnded)
                {
                    return new Source(actor.LastId);
                }
                if (actor != null && actor.World == this)
                {
                    return actor.isActiveAndEnabled ? new Source(actor.Id, actor.HeadPosition) : new Source(actor.Id);
                }
                id = Stage.Ids.TakeNumbered(TransformMark.PathOf(target));
                Stage.Marks.Add(id, target, new TransformMark(target));
            }
            return target.gameObject.activeInHierarchy ? new Source(id, target.position) : new Source(id);
        }

        /// <summary>
        /// Whom an id stands for, such as a task's partner or a feeling's cause. Null if they are in no scene.
        /// </summary>
        public Transform? TransformOf(ulong id) =>
            Stage.OwnerOf(id) is Component owner && owner != null ? owner.transform : null;

        internal static DemeanorWorld CurrentOrNew()
        {
            DemeanorWorld? current = Current;
            if (current == null && !Application.isPlaying)
            {
                throw new InvalidOperationException("There is a Demeanor world only while the game runs.");
            }
            return current != null ? current : new GameObject("Demeanor World").AddComponent<DemeanorWorld>();
        }

        /// <summary>Before a recompile: keeps the state, and frees the world.</summary>
        internal void Pack()
        {
            packed = stage != null ? stage.World.Save() : packed;
            Close();
        }

        internal void Close()
        {
            expressionScale = ExpressionScale;
            stage?.Dispose();
            stage = null;
            Session.ExpectNewcomers();
        }

        private void OnEnable() => Register();

        private void Update()
        {
            if (autoStep)
            {
                Step(Time.deltaTime);
            }
        }

        private void OnDestroy()
        {
            Close();
            (packed, expressionScale, destroyedInPlay) = (Array.Empty<byte>(), 1, Session.Play);
            Session.Worlds.Remove(this);
        }

        private void Register()
        {
            if (!Session.Worlds.Contains(this))
            {
                Session.Worlds.Add(this);
            }
        }

        private Stage Open()
        {
            if (destroyedInPlay == Session.Play || !Application.isPlaying)
            {
                throw new InvalidOperationException("This Demeanor world is destroyed, or the game is not running.");
            }
            Register();
            stage = new Stage(new World(new WorldOptions { Seed = seed, UnitsPerMeter = unitsPerMeter }));
            stage.World.SetExpressionScale(expressionScale);
            configText = "";
            FollowConfig();
            if (packed.Length > 0)
            {
                Load(packed);
            }
            return stage;
        }

        private void FollowConfig()
        {
            string text = config != null ? config.Text : "";
            if (stage == null || text == configText)
            {
                // The same object from now on, so that the next comparison reads no characters.
                configText = text;
                return;
            }
            configText = text;
            try
            {
                stage.World.ReloadConfig(text);
                WarnOfLosses();
            }
            catch (DemeanorException refusal)
            {
                Debug.LogError($"Demeanor: the config of {name} was refused: {refusal.Message}", this);
            }
        }

        private void WarnOfLosses()
        {
            string losses = Native.GetMigrationReport();
            if (losses.Length > 0)
            {
                Debug.LogWarning($"Demeanor: not all could be carried over:\n{losses}", this);
            }
        }
    }
}
