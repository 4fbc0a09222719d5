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
        [NonSerialized]
        private int enabledInFrame = -1, displacedInFrame = -1;
        private Stage? stage;

        // A game's subclass with a Start or OnEnable of its own would silently hide these.
        internal DemeanorActor() { }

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

        private protected bool IsDisplaced => displacedInFrame >= 0;

        private bool IsInLoadedScene => gameObject.scene.isLoaded;

        bool IMark.IsGone => IsGone;

        Vec3? IMark.Position => isActiveAndEnabled ? HeadPosition : default(Vec3?);

        private protected bool IsGone => destroyedInPlay == Session.Play || this == null;

        /// <summary>The id of whoever has this key, even if they are in no scene.</summary>
        public static ulong IdOf(string key) => Ids.Of(key ?? throw new ArgumentNullException(nameof(key)));

        /// <summary>
        /// Joins at Start or at a step, so that a script has had time to set it up. Destroy acts only at the end
        /// of a frame, so until then it waits for a key that is in use.
        /// </summary>
        internal void Admit()
        {
            if (HasJoined || HasEnded)
            {
                return;
            }
            if (displacedInFrame == Time.frameCount || Predecessor(ChooseStage()) != null)
            {
                Session.ExpectNewcomers();
                return;
            }
            Join();
        }

        /// <summary>Gives false while it is too soon to tell whether it was on its way out.</summary>
        internal bool SettleDisplacement()
        {
            if (displacedInFrame == Time.frameCount)
            {
                return false;
            }
            if (!IsGone)
            {
                Debug.LogError($"Demeanor: {name} lost the key \"{key}\" to a newcomer. It goes by its path.", this);
            }
            return true;
        }

        /// <summary>Joins now, since it is being used.</summary>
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
            Stage entered = ChooseStage();
            DemeanorActor? predecessor = Predecessor(entered);
            if (predecessor != null)
            {
                predecessor.Displace();
            }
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

        private protected virtual void Leave()
        {
            if (HasJoined && !stage!.World.IsDisposed)
            {
                stage.Marks.Remove(id, stage.World, stage.Ids);
            }
        }

        private protected void OnEnable()
        {
            (Arrival, enabledInFrame) = (Session.Arrive(this), Time.frameCount);
            SetPresent(true);
        }

        private protected void Start() => Admit();

        private protected void OnDisable()
        {
            Session.Actors.Remove(this);
            SetPresent(false);
        }

        private protected void OnDestroy()
        {
            Leave();
            (destroyedInPlay, displacedInFrame, stage, joined) = (Session.Play, -1, null, null);
        }

        private Stage ChooseStage()
        {
            if (joined == null)
            {
                (joined, id) = (world != null ? world : DemeanorWorld.CurrentOrNew(), 0);
            }
            return joined.Stage;
        }

        /// <summary>Whoever holds its key in the frame of its arrival, and so may be about to go.</summary>
        private DemeanorActor? Predecessor(Stage entered)
        {
            bool isNew = id == 0 && !IsDisplaced && (enabledInFrame < 0 || enabledInFrame == Time.frameCount);
            return isNew && key.Length > 0 ? entered.OwnerOf(Ids.Of(key)) as DemeanorActor : null;
        }

        private void Displace()
        {
            Leave();
            (stage, id, displacedInFrame) = (null, 0, Time.frameCount);
            Session.Displaced.Add(this);
            Session.ExpectNewcomers();
        }

        private ulong TakeId(Stage entered)
        {
            if (key.Length > 0 && !IsDisplaced)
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
