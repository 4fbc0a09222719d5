#nullable enable

using System;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Someone whom characters can look at and remember, such as the player. Any Transform will do for that; this
    /// adds a key that lasts from scene to scene, and a head.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Actor"), DisallowMultipleComponent, DefaultExecutionOrder(-900)]
    public class DemeanorActor : MonoBehaviour, IMark
    {
        [SerializeField, Tooltip("A unique name, for saves and memories. With none, its path in the scene.")]
        private string key = "";
        [SerializeField, Tooltip("With none, the scene's.")]
        private DemeanorWorld? world;
        [SerializeField, Tooltip("Where it sees from and is looked at. A humanoid's is found for you.")]
        private Transform? head;
        [SerializeField, Tooltip("Above the pivot, if there is no head.")]
        private float eyeHeight = 1.6f;

        // The editor carries these two across a recompile during Play.
        private DemeanorWorld? joined;
        private ulong id;
        [NonSerialized]
        private int joinedInPlay = -1, destroyedInPlay = -1;
        private Stage? stage;

        /// <summary>
        /// Its lasting name, or empty. Set it before its Start, as straight after Instantiate.
        /// </summary>
        public string Key
        {
            get => key;
            set => key = BeforeJoining(value ?? "");
        }

        /// <summary>The world that it is in. Set it before its Start.</summary>
        public DemeanorWorld World
        {
            get
            {
                Join();
                return joined!;
            }
            set => world = BeforeJoining(value);
        }

        /// <summary>Its id in the library, made from its key.</summary>
        public ulong Id
        {
            get
            {
                Join();
                return id;
            }
        }

        /// <summary>Where it sees from and is looked at. With none, a point above its pivot.</summary>
        public Transform? Head { get => head; set => head = value; }

        internal Vector3 HeadPosition => head != null ? head.position : transform.position + (Vector3.up * eyeHeight);

        internal bool HasJoined => stage != null && !stage.IsClosed;

        internal float UnitsPerMeter => joined!.UnitsPerMeter;

        internal long Arrival { get; private set; }

        internal ulong LastId => id;

        /// <summary>
        /// Whether it is too late to join a world. A scene's objects are destroyed in any order, and their scripts
        /// still call one another meanwhile.
        /// </summary>
        internal bool HasEnded =>
            IsGone || (!HasJoined && (Session.IsQuitting || (joinedInPlay == Session.Play && !IsInLoadedScene)));

        private bool IsInLoadedScene => gameObject.scene.isLoaded;

        bool IMark.IsGone => IsGone;

        Vec3? IMark.Position => isActiveAndEnabled ? HeadPosition : default(Vec3?);

        private protected bool IsGone => destroyedInPlay == Session.Play || this == null;

        /// <summary>The id of whoever has this key, even if they are in no scene.</summary>
        public static ulong IdOf(string key) => Ids.Of(key ?? throw new ArgumentNullException(nameof(key)));

        /// <summary>Happens at Start or at first use, so that a script has time to set it up.</summary>
        internal void Join()
        {
            if (HasEnded)
            {
                throw new InvalidOperationException("This Demeanor actor is destroyed, or its scene has ended.");
            }
            if (HasJoined)
            {
                return;
            }
            if (joined == null)
            {
                (joined, id) = (world != null ? world : DemeanorWorld.CurrentOrNew(), 0);
            }
            Stage entered = joined.Stage;
            id = entered.TryTake(id) ? id : TakeId(entered);
            if (head == null)
            {
                head = Humanoid.Bone(this, HumanBodyBones.Head);
            }
            Enter(entered, id);
            (stage, joinedInPlay) = (entered, Session.Play);
        }

        private protected T BeforeJoining<T>(T value) =>
            HasJoined ? throw new InvalidOperationException($"{name} has already joined its world.") : value;

        private protected virtual void Enter(Stage entered, ulong taken) => entered.Marks.Add(taken, this, this);

        private protected virtual void SetPresent(bool present) { }

        private protected virtual void Leave() { }

        private protected void OnEnable()
        {
            Arrival = Session.Arrive(this);
            SetPresent(true);
        }

        private protected void Start() => Join();

        private protected void OnDisable()
        {
            Session.Actors.Remove(this);
            SetPresent(false);
        }

        private protected void OnDestroy()
        {
            Leave();
            (destroyedInPlay, stage, joined) = (Session.Play, null, null);
        }

        private ulong TakeId(Stage entered)
        {
            if (key.Length > 0)
            {
                if (entered.TryTake(Ids.Of(key)))
                {
                    return Ids.Of(key);
                }
                Debug.LogError($"Demeanor: {name} has the key \"{key}\", which is in use. It goes by its path.", this);
            }
            return entered.Ids.TakeNumbered(TransformMark.PathOf(transform));
        }
    }
}
