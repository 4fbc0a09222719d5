#nullable enable

using System;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Someone whom characters can look at and remember, such as the player. Any Transform will do for that; this
    /// component adds a key that lasts from scene to scene, and a head to look at.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Actor"), DisallowMultipleComponent, DefaultExecutionOrder(-900)]
    public class DemeanorActor : MonoBehaviour, ITrackedActor
    {
        [SerializeField, Tooltip("A unique name, for saves and memories. With none, its path in the scene.")]
        private string key = "";
        [SerializeField, Tooltip("What descriptions call it. The object's name is never used.")]
        private string displayName = "";
        [SerializeField, Tooltip("The world to join. With none, the scene's.")]
        private DemeanorWorld? world;
        [SerializeField, Tooltip("Where it sees from and is looked at. A humanoid's is found for you.")]
        private Transform? head;
        [SerializeField, Tooltip("The height of the eyes above the pivot, used if there is no head.")]
        private float eyeHeight = 1.6f;

        // The editor keeps these two across a recompile during Play.
        private DemeanorWorld? joined;
        private ulong id;
        [NonSerialized]
        private int joinedInPlay = -1, destroyedInPlay = -1;
        [NonSerialized]
        private int enabledInFrame = -1, displacedInFrame = -1;
        private WorldDriver? driver;

        // Internal, since a game's subclass with a Start or OnEnable of its own would silently hide those below.
        internal DemeanorActor() { }

        /// <summary>
        /// The actor's lasting name, or empty. Set it before the actor's Start, as straight after Instantiate.
        /// </summary>
        public string Key
        {
            get => key;
            set => key = BeforeJoining(value ?? "");
        }

        /// <summary>
        /// What descriptions call the actor, in at most 256 bytes. Unless it is empty, it replaces the name in a save
        /// that is loaded.
        /// </summary>
        public string DisplayName
        {
            get => displayName;
            set
            {
                if (HasJoined)
                {
                    driver!.World.SetActorName(id, value ?? "");
                }
                displayName = value ?? "";
            }
        }

        /// <summary>The world that the actor is in. Set it before the actor's Start.</summary>
        public DemeanorWorld World
        {
            get
            {
                Join();
                return joined!;
            }
            set => world = BeforeJoining(value);
        }

        /// <summary>The actor's id in the library, made from its key.</summary>
        public ulong Id
        {
            get
            {
                Join();
                return id;
            }
        }

        /// <summary>Where the actor sees from and is looked at. If null, a point above its pivot is used.</summary>
        public Transform? Head { get => head; set => head = value; }

        internal virtual Vector3 HeadPosition =>
            head != null ? head.position : transform.position + (Vector3.up * eyeHeight);

        internal bool HasJoined => driver != null && !driver.IsClosed;

        internal float UnitsPerMeter => joined!.UnitsPerMeter;

        internal long EnableOrder { get; private set; }

        internal ulong LastId => id;

        /// <summary>
        /// Whether it is too late to join a world. A scene's objects are destroyed in any order, and their scripts
        /// still call one another meanwhile.
        /// </summary>
        internal bool HasEnded =>
            IsGone ||
            (!HasJoined && (PlaySession.IsQuitting || (joinedInPlay == PlaySession.PlayNumber && !IsInLoadedScene)));

        private protected bool IsDisplaced => displacedInFrame >= 0;

        private bool IsInLoadedScene => gameObject.scene.isLoaded;

        bool ITrackedActor.IsGone => IsGone;

        Vec3? ITrackedActor.Position => isActiveAndEnabled ? HeadPosition : default(Vec3?);

        private protected bool IsGone => destroyedInPlay == PlaySession.PlayNumber || this == null;

        /// <summary>The id of whoever has this key, even if they are in no scene.</summary>
        public static ulong IdOf(string key) => IdRegistry.Of(key ?? throw new ArgumentNullException(nameof(key)));

        /// <summary>
        /// Makes characters take the actor for an alias, which is a key that nobody need have. With an empty one they
        /// take it for nobody. A UnityEvent can call this.
        /// </summary>
        public void SetDisguise(string alias)
        {
            if (!HasEnded)
            {
                World.Native.SetActorDisguise(Id, IdOfAlias(alias));
            }
        }

        /// <summary>Takes the disguise off. What was done in it is still held against the alias.</summary>
        public void RemoveDisguise()
        {
            if (!HasEnded)
            {
                World.Native.SetActorDisguise(Id, Id);
            }
        }

        void ITrackedActor.OnLoaded() => SendDisplayName();

        internal static ulong IdOfAlias(string alias) =>
            (alias ?? throw new ArgumentNullException(nameof(alias))).Length > 0 ? IdRegistry.Of(alias) : 0;

        /// <summary>
        /// Joins the world, unless another actor holds the key. That actor may have been destroyed in this frame,
        /// which Unity carries out only at the frame's end. It is called at Start and at a step, so that a script has
        /// had time to set the key.
        /// </summary>
        internal void JoinIfReady()
        {
            if (HasJoined || HasEnded)
            {
                return;
            }
            if (displacedInFrame == Time.frameCount || KeyHolder(ChooseDriver()) != null)
            {
                PlaySession.NoteWaitingActors();
                return;
            }
            Join();
        }

        /// <summary>
        /// Logs an error if this actor lost its key and was then not destroyed. Returns false during the frame in
        /// which it lost the key, when it is too soon to tell.
        /// </summary>
        internal bool ReportIfStillAlive()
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

        /// <summary>Joins the world at once, taking the key from an actor that is being replaced.</summary>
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
            WorldDriver joining = ChooseDriver();
            DemeanorActor? holder = KeyHolder(joining);
            if (holder != null)
            {
                if (holder.RaiseLastEvents())
                {
                    // The handlers may have changed anything, so start over.
                    Join();
                    return;
                }
                holder.Displace();
            }
            id = joining.TryTake(id) ? id : TakeId(joining);
            if (head == null)
            {
                head = Humanoid.Bone(this, HumanBodyBones.Head);
            }
            Enter(joining, id);
            (driver, joinedInPlay) = (joining, PlaySession.PlayNumber);
        }

        private protected T BeforeJoining<T>(T value) =>
            HasJoined ? throw new InvalidOperationException($"{name} has already joined its world.") : value;

        private protected virtual void Enter(WorldDriver joining, ulong taken)
        {
            joining.Actors.Add(taken, this, this);
            SendDisplayName();
        }

        private protected void SendDisplayName()
        {
            if (displayName.Length == 0 || IsGone)
            {
                return;
            }
            try
            {
                joined!.Native.SetActorName(id, displayName);
            }
            catch (DemeanorException refusal) when (refusal.Status == Status.InvalidString)
            {
                Debug.LogError($"Demeanor: the display name of {name} was refused: {refusal.Message}", this);
            }
        }

        private protected virtual void SetPresent(bool present) { }

        /// <summary>Raises the events that are due before leaving the world. False if none can be due.</summary>
        private protected virtual bool RaiseLastEvents() => false;

        private protected virtual void Leave()
        {
            if (HasJoined && !driver!.World.IsDisposed)
            {
                driver.Actors.Remove(id, driver.World, driver.Ids);
            }
        }

        private protected void OnEnable()
        {
            (EnableOrder, enabledInFrame) = (PlaySession.AddEnabled(this), Time.frameCount);
            SetPresent(true);
        }

        private protected void Start() => JoinIfReady();

        private protected void OnDisable()
        {
            PlaySession.Actors.Remove(this);
            SetPresent(false);
        }

        private protected void OnDestroy()
        {
            RaiseLastEvents();
            Leave();
            (destroyedInPlay, displacedInFrame, driver, joined) = (PlaySession.PlayNumber, -1, null, null);
        }

        private WorldDriver ChooseDriver()
        {
            if (joined == null)
            {
                (joined, id) = (world != null ? world : DemeanorWorld.CurrentOrNew(), 0);
            }
            return joined.Driver;
        }

        /// <summary>
        /// The actor that holds this one's key, if this one is new in this frame and so may be its replacement.
        /// </summary>
        private DemeanorActor? KeyHolder(WorldDriver joining)
        {
            bool isNew = id == 0 && !IsDisplaced && (enabledInFrame < 0 || enabledInFrame == Time.frameCount);
            return isNew && key.Length > 0 ? joining.OwnerOf(IdRegistry.Of(key)) as DemeanorActor : null;
        }

        private void Displace()
        {
            Leave();
            (driver, id, displacedInFrame) = (null, 0, Time.frameCount);
            PlaySession.Displaced.Add(this);
            PlaySession.NoteWaitingActors();
        }

        private ulong TakeId(WorldDriver joining)
        {
            if (key.Length > 0 && !IsDisplaced)
            {
                if (joining.TryTake(IdRegistry.Of(key)))
                {
                    return IdRegistry.Of(key);
                }
                Debug.LogError($"Demeanor: {name} has the key \"{key}\", which is in use. It goes by its path.", this);
            }
            return joining.Ids.TakeNumbered(TrackedTransform.PathOf(transform));
        }
    }
}
