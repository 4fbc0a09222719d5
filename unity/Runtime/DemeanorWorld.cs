#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;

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
        // Physics.DefaultRaycastLayers, which a project without the physics module lacks.
        private const int AllButIgnoreRaycast = ~(1 << 2);

        [SerializeField, Tooltip("A .demeanor file. With none, the game preset. Edits take effect during Play.")]
        private DemeanorConfig? config;
        [SerializeField, Tooltip("More configs, such as a DLC's. Each adds to those before it, and overrides them.")]
        private DemeanorConfig?[] configLayers = Array.Empty<DemeanorConfig?>();
        [SerializeField, Tooltip("Seeds random personalities and trees' random choices.")]
        private ulong seed;
        [SerializeField, Min(0.001f)]
        private float unitsPerMeter = 1;
        [SerializeField, Tooltip("Steps by Time.deltaTime in Update. Turn it off to call Step yourself.")]
        private bool autoStep = true;
        [SerializeField, Tooltip("Ticks every character's tree at each step. Turn it off to tick them yourself.")]
        private bool autoTickTrees = true;
        [SerializeField, Tooltip("Lets colliders block the view. A config with no senses casts no rays.")]
        private bool testsSightLines = true;
        [SerializeField, Tooltip("The layers whose colliders block the view. Triggers never do.")]
        private LayerMask sightBlockers = AllButIgnoreRaycast;
        [SerializeField, Min(1), Tooltip("The most lines of sight that a step tests. The others wait.")]
        private int raysPerFrame = 64;
        [SerializeField]
        private UnityEvent<NpcEvent> nativeEvent = new UnityEvent<NpcEvent>();
        [SerializeField]
        private UnityEvent<SocialEvent> nativeSocialEvent = new UnityEvent<SocialEvent>();

        // The editor keeps these two across a recompile during Play, as it does every serialisable private field.
        private byte[] recompileSave = Array.Empty<byte>();
        private float expressionScale = 1;
        [NonSerialized]
        private string[] configTexts = Array.Empty<string>();
        [NonSerialized]
        private int destroyedInPlay = -1;
        private WorldDriver? driver;
        private ISightRays? rays;

        /// <summary>
        /// The world that was enabled last, which characters join unless they name another. Null if there is none.
        /// </summary>
        public static DemeanorWorld? Current
        {
            get
            {
                // Unity sends no OnDestroy to a world that was used but never active.
                while (PlaySession.Worlds.Count > 0 && PlaySession.Worlds[^1] == null)
                {
                    PlaySession.Worlds[^1].OnDestroy();
                }
                return PlaySession.Worlds.Count > 0 ? PlaySession.Worlds[^1] : null;
            }
        }

        /// <summary>
        /// The library's own world, for all that the components do not offer. This component disposes of it and polls
        /// its events: see <see cref="NativeEvent"/>.
        /// </summary>
        public World Native => Driver.World;

        /// <summary>
        /// The world's config. Null is the game preset. A change reloads the config and keeps every
        /// character's state; an invalid one is logged, and changes nothing.
        /// </summary>
        public DemeanorConfig? Config
        {
            get => config;
            set
            {
                config = value;
                ReloadConfigIfChanged();
            }
        }

        /// <summary>
        /// More configs, such as a DLC's and a mod's. Each adds to <see cref="Config"/> and to those before it, and
        /// overrides them. Setting the list reloads, as setting <see cref="Config"/> does.
        /// </summary>
        public IReadOnlyList<DemeanorConfig?> ConfigLayers
        {
            get => configLayers;
            set
            {
                configLayers = (value ?? throw new ArgumentNullException(nameof(value))).ToArray();
                ReloadConfigIfChanged();
            }
        }

        /// <summary>
        /// Seeds random personalities and trees' random choices. Set it before the world is first used.
        /// </summary>
        public ulong Seed
        {
            get => seed;
            set => seed = driver == null ? value : throw new InvalidOperationException("The world is already in use.");
        }

        /// <summary>Whether the world steps itself in Update.</summary>
        public bool AutoStep { get => autoStep; set => autoStep = value; }

        /// <summary>Whether a step ticks every character's tree.</summary>
        public bool AutoTickTrees { get => autoTickTrees; set => autoTickTrees = value; }

        /// <summary>
        /// Whether colliders block the view, as found by <c>Physics</c> rays. It does nothing in a project without
        /// the physics module.
        /// </summary>
        public bool TestsSightLines
        {
            get => testsSightLines;
            set
            {
                testsSightLines = value;
                ApplySightSettings();
            }
        }

        /// <summary>
        /// The layers whose colliders block the view. Triggers never do, nor do the colliders at or below the looker
        /// and its target.
        /// </summary>
        public LayerMask SightBlockers { get => sightBlockers; set => sightBlockers = value; }

        /// <summary>The most lines of sight that a step tests. One that waits too long counts as blocked.</summary>
        public int RaysPerFrame
        {
            get => raysPerFrame;
            set => raysPerFrame =
                value >= 1 ? value : throw new ArgumentOutOfRangeException(nameof(value), value, "It is less than 1.");
        }

        /// <summary>
        /// Scales every character's body outputs by 0..1, as for an accessibility slider. It is the player's
        /// setting, so a load keeps it.
        /// </summary>
        public float ExpressionScale
        {
            get => driver != null ? driver.World.ChosenExpressionScale : expressionScale;
            set
            {
                expressionScale = value >= 0 && value <= 1
                    ? value
                    : throw new ArgumentOutOfRangeException(nameof(value), value, "A scale lies in 0..1.");
                driver?.World.SetExpressionScale(value);
            }
        }

        /// <summary>
        /// Raised in a step for each event of an NPC that has no character: one made through
        /// <see cref="Native"/>, or one whose character is destroyed or has yet to appear.
        /// </summary>
        public UnityEvent<NpcEvent> NativeEvent => nativeEvent;

        /// <summary>As <see cref="NativeEvent"/>, for social events.</summary>
        public UnityEvent<SocialEvent> NativeSocialEvent => nativeSocialEvent;

        internal float UnitsPerMeter => unitsPerMeter;

        internal WorldDriver Driver => driver ??= Open();

        private bool IsDestroyed => destroyedInPlay == PlaySession.PlayNumber;

        /// <summary>
        /// Writes every body, advances the world, reads every expression, and raises the characters' events.
        /// </summary>
        public void Step(float seconds)
        {
            WorldDriver stepped = Driver;
            recompileSave = Array.Empty<byte>();
            ReloadConfigIfChanged();
            ApplySightSettings();
            PlaySession.JoinWaitingActors();
            stepped.Step(seconds, autoTickTrees);
        }

        /// <summary>The state of every character and of the world, for the game's own save.</summary>
        public byte[] Save()
        {
            PlaySession.JoinWaitingActors();
            return Native.Save();
        }

        /// <summary>
        /// Restores the state from <see cref="Save"/>. Each character finds its own state by id, now or when it
        /// appears. A character that the save lacks starts afresh.
        /// </summary>
        public void Load(ReadOnlySpan<byte> save)
        {
            Native.Load(save);
            Driver.RebindAfterLoad();
            WarnOfLosses();
        }

        /// <summary>
        /// A source that follows a Transform until it is destroyed. A Transform at or below a character or an actor
        /// stands for that character or actor. Null gives the empty source.
        /// </summary>
        public Source SourceOf(Transform? target)
        {
            if (target == null)
            {
                return default;
            }
            if (!Driver.Actors.TryFind(target, out ulong id))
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
                id = Driver.Ids.TakeNumbered(TrackedTransform.PathOf(target));
                Driver.Actors.Add(id, target, new TrackedTransform(target));
            }
            return target.gameObject.activeInHierarchy ? new Source(id, target.position) : new Source(id);
        }

        /// <summary>
        /// The Transform for an id, such as a task's partner or a feeling's cause. Null if it is in no scene.
        /// </summary>
        public Transform? TransformOf(ulong id) =>
            Driver.OwnerOf(id) is Component owner && owner != null ? owner.transform : null;

        /// <summary>
        /// Reports a deed once, for everyone: its victim suffers it, and characters with senses see it or hear it
        /// from where they stood at the last step. With no doer it is a deed by nobody. The scale lies in 0..4.
        /// </summary>
        public DeedReach ReportDeed(string action, Transform? doer, Transform? victim = null, float scale = 1)
        {
            if (IsDestroyed)
            {
                return default;
            }
            return Native.ReportDeed(
                new Deed(Native.FindAction(action), SourceOf(doer), SourceOf(victim).Actor, scale));
        }

        /// <summary>A faction's standing toward someone, in -1..1.</summary>
        public float GetStanding(string faction, Transform toward) =>
            Native.GetFactionStanding(Native.FindFaction(faction), SourceOf(toward).Actor);

        /// <summary>Replaces a faction's standing toward someone by one that does not fade.</summary>
        public void SetStanding(string faction, Transform toward, float standing)
        {
            if (!IsDestroyed)
            {
                Native.SetFactionStanding(Native.FindFaction(faction), SourceOf(toward).Actor, standing);
            }
        }

        /// <summary>
        /// A faction and its members, or with none everyone, forgive a share of what someone has done so far by one
        /// action.
        /// </summary>
        public void Forgive(Transform who, string action, float share = 1, string? faction = null)
        {
            if (!IsDestroyed)
            {
                FactionHandle forgiving = faction != null ? Native.FindFaction(faction) : default;
                Native.Forgive(forgiving, SourceOf(who).Actor, Native.FindAction(action), share);
            }
        }

        /// <summary>
        /// Everyone learns who is behind an alias of <see cref="DemeanorActor.SetDisguise"/>, or with an empty one,
        /// who did all the deeds by nobody. Returns how many NPCs knew of such a deed.
        /// </summary>
        public int Reveal(string alias, Transform culprit) =>
            IsDestroyed ? 0 : Native.Reveal(new Revelation(DemeanorActor.IdOfAlias(alias), SourceOf(culprit).Actor));

        internal static DemeanorWorld CurrentOrNew()
        {
            DemeanorWorld? current = Current;
            if (current == null && !Application.isPlaying)
            {
                throw new InvalidOperationException("There is a Demeanor world only while the game runs.");
            }
            return current != null ? current : new GameObject("Demeanor World").AddComponent<DemeanorWorld>();
        }

        /// <summary>Saves the state into a field and frees the native world, before a recompile.</summary>
        internal void SaveAndClose()
        {
            recompileSave = driver != null ? driver.World.Save() : recompileSave;
            Close();
        }

        internal void Close()
        {
            expressionScale = ExpressionScale;
            driver?.Dispose();
            driver = null;
            PlaySession.NoteWaitingActors();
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
            if (!PlaySession.IsQuitting)
            {
                driver?.RaiseLastEvents();
            }
            Close();
            (recompileSave, expressionScale, destroyedInPlay) = (Array.Empty<byte>(), 1, PlaySession.PlayNumber);
            PlaySession.Worlds.Remove(this);
        }

        private void Register()
        {
            if (!PlaySession.Worlds.Contains(this))
            {
                PlaySession.Worlds.Add(this);
            }
        }

        private WorldDriver Open()
        {
            if (IsDestroyed || !Application.isPlaying)
            {
                throw new InvalidOperationException("This Demeanor world is destroyed, or the game is not running.");
            }
            Register();
            var options = new WorldOptions { Seed = seed, UnitsPerMeter = unitsPerMeter };
            driver = new WorldDriver(
                new World(options), polled => Raise(nativeEvent, polled), polled => Raise(nativeSocialEvent, polled));
            driver.World.SetExpressionScale(expressionScale);
            ApplySightSettings();
            configTexts = new[] { "" };
            ReloadConfigIfChanged();
            if (recompileSave.Length > 0)
            {
                Load(recompileSave);
            }
            return driver;
        }

        // The inspector changes the fields directly, so this is called at each step.
        private void ApplySightSettings() =>
            driver?.Sight.Use(driver.World, testsSightLines ? rays ??= PhysicsRays.For(this) : null, raysPerFrame);

        private void Raise<T>(UnityEvent<T> raised, T polled)
        {
            try
            {
                raised.Invoke(polled);
            }
            catch (Exception fromHandler)
            {
                Debug.LogException(fromHandler, this);
            }
        }

        // Returns whether the text of the config or of a layer differs from the last time.
        private bool NoteConfigTexts()
        {
            bool changed = configTexts.Length != configLayers.Length + 1;
            Array.Resize(ref configTexts, configLayers.Length + 1);
            for (int index = 0; index < configTexts.Length; index++)
            {
                DemeanorConfig? layer = index == 0 ? config : configLayers[index - 1];
                string text = layer != null ? layer.Text : "";
                changed |= text != configTexts[index];
                // Keeping the same string object makes the next comparison a check of references.
                configTexts[index] = text;
            }
            return changed;
        }

        private void ReloadConfigIfChanged()
        {
            if (!NoteConfigTexts() || driver == null)
            {
                return;
            }
            try
            {
                driver.World.ReloadLayers(configLayers.Prepend(config).Where(layer => layer != null)
                    .Select(layer => new ConfigLayer(layer!.name, layer.Text)));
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
