#nullable enable

using System;
using UnityEngine;
using UnityEngine.Events;

namespace Demeanor
{
    /// <summary>
    /// Gives a GameObject feelings. The drivers beside it show them. It keeps its feelings, memories and running
    /// task while it is disabled or moved.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Character"), DefaultExecutionOrder(-900)]
    public sealed class DemeanorCharacter : DemeanorActor, IPerformer
    {
        [SerializeField, Tooltip("Of the world's config. With none, the default.")]
        private string archetype = "";
        [SerializeField, Tooltip("The way that the model faces, in this object's axes.")]
        private Vector3 modelForward = Vector3.forward;
        [SerializeField, Tooltip("Leaves its state in the world, for the next character with its key.")]
        private bool keepWhenDestroyed;
        [SerializeField, Range(0, 256), Tooltip("How many events the inspector explains. Only the editor keeps them.")]
        private int traceLength = 16;

        [SerializeField]
        private UnityEvent<FeelingLabel> feelingChanged = new UnityEvent<FeelingLabel>();
        [SerializeField]
        private UnityEvent<Mood> moodChanged = new UnityEvent<Mood>();
        [SerializeField]
        private UnityEvent<string, string> lineSpoken = new UnityEvent<string, string>();
        [SerializeField]
        private UnityEvent<NpcTask> taskStarted = new UnityEvent<NpcTask>();
        [SerializeField]
        private UnityEvent<NpcTask> taskAborted = new UnityEvent<NpcTask>();
        [SerializeField]
        private UnityEvent<NpcDialogue> dialogueStarted = new UnityEvent<NpcDialogue>();
        [SerializeField]
        private UnityEvent<NpcDialogue> dialogueAborted = new UnityEvent<NpcDialogue>();
        [SerializeField]
        private UnityEvent<TreeState> treeEnded = new UnityEvent<TreeState>();

        private Role? role;
        private Heading heading;

        /// <summary>Its archetype in the config, or empty. Set it before its Start.</summary>
        public string Archetype
        {
            get => archetype;
            set => archetype = BeforeJoining(value ?? "");
        }

        /// <summary>
        /// The way that the model faces, in this object's axes. Set it before the drivers wake.
        /// </summary>
        public Vector3 ModelForward { get => modelForward; set => modelForward = value; }

        /// <summary>
        /// Whether its state stays in the world when it is destroyed, for the next character with its key.
        /// </summary>
        public bool KeepWhenDestroyed { get => keepWhenDestroyed; set => keepWhenDestroyed = value; }

        /// <summary>
        /// The way that it means to go. While this is null, that is the way that it has been going.
        /// </summary>
        public Vector3? IntendedMovement { get; set; }

        /// <summary>All that the library can do with it. Read it anew after a load.</summary>
        public Npc Npc
        {
            get
            {
                Join();
                role!.Stage.Sync();
                return role.Npc;
            }
        }

        /// <summary>What its body shows, as of the last step. While it is disabled, it rests.</summary>
        public NpcExpression Expression => role?.Expression ?? NpcExpression.Resting;

        /// <summary>What it feels at this moment.</summary>
        public Feeling Feeling => Npc.Feeling;

        /// <summary>Its mood, which lasts for minutes.</summary>
        public Mood Mood => Npc.Mood;

        /// <summary>Its feeling has a new label.</summary>
        public UnityEvent<FeelingLabel> FeelingChanged => feelingChanged;

        /// <summary>Its mood has a new octant or strength.</summary>
        public UnityEvent<Mood> MoodChanged => moodChanged;

        /// <summary>Its tree says something: the words, and the key by which to localise them.</summary>
        public UnityEvent<string, string> LineSpoken => lineSpoken;

        /// <summary>Its tree waits for the game to do something.</summary>
        public UnityEvent<NpcTask> TaskStarted => taskStarted;

        /// <summary>The game is to drop that task.</summary>
        public UnityEvent<NpcTask> TaskAborted => taskAborted;

        /// <summary>Its tree waits for the player to choose.</summary>
        public UnityEvent<NpcDialogue> DialogueStarted => dialogueStarted;

        /// <summary>Those choices are withdrawn.</summary>
        public UnityEvent<NpcDialogue> DialogueAborted => dialogueAborted;

        /// <summary>Its tree has succeeded, failed or been aborted.</summary>
        public UnityEvent<TreeState> TreeEnded => treeEnded;

        internal Vector3 Forward => transform.TransformDirection(modelForward);

        /// <summary>The frame of its gaze's angles.</summary>
        internal System.Numerics.Quaternion GazeFrame => Joint.Frame(Forward.Plain());

        /// <summary>
        /// The library has no batch for these, so only a character that looks at something asks.
        /// </summary>
        internal JointWeights JointWeights => Expression.Gaze.Weight > 0 && Npc.Exists ? Npc.JointWeights : default;

        bool IPerformer.IsGone => IsGone;

        /// <summary>
        /// Raises an emotion once, by an intensity in 0..1. Repeats add up, so do not call it every frame.
        /// </summary>
        public void Feel(Emotion emotion, float intensity, Transform? cause = null)
        {
            if (!HasEnded)
            {
                Npc.Feel(emotion, intensity, World.SourceOf(cause));
            }
        }

        /// <summary>
        /// Raises an emotion to an intensity in 0..1, and no further. Call it every frame while the cause lasts.
        /// </summary>
        public void Sustain(Emotion emotion, float intensity, Transform? cause = null)
        {
            if (!HasEnded)
            {
                Npc.Sustain(emotion, intensity, World.SourceOf(cause));
            }
        }

        /// <summary>
        /// Has nobody in particular do an action of the config to it. A UnityEvent can call this.
        /// </summary>
        public void FeedAction(string action) => FeedAction(action, null);

        /// <summary>
        /// Has someone do an action of the config to it, such as "steal_item". The scale lies in 0..4.
        /// </summary>
        public void FeedAction(string action, Transform? doer, float scale = 1)
        {
            if (!HasEnded)
            {
                Npc.FeedAction(World.Native.FindAction(action), scale, World.SourceOf(doer));
            }
        }

        /// <summary>
        /// Says what it perceives, until replaced. That moves its body but not its feelings. The mood lies in
        /// -1..1 and the magnitude in 0..1.
        /// </summary>
        public void Perceive(float mood, float magnitude, Transform? target = null)
        {
            if (!HasEnded)
            {
                Npc.Perceive(mood, magnitude, World.SourceOf(target));
            }
        }

        /// <summary>Has it merely watch something, in place of what it perceived. Null stops that.</summary>
        public void LookAt(Transform? target) => Perceive(0, 0, target);

        /// <summary>It meets someone, and feels its strongest memory of them again.</summary>
        public void Meet(Transform who)
        {
            if (!HasEnded)
            {
                Npc.Meet(World.SourceOf(who));
            }
        }

        /// <summary>What it thinks of someone, in -1..1.</summary>
        public float GetAttitude(Transform toward) => Npc.GetAttitude(World.SourceOf(toward).Actor);

        /// <summary>Gives it a tree of the config, with no partner. A UnityEvent can call this.</summary>
        public void StartTree(string tree) => StartTree(tree, null);

        /// <summary>Gives it a tree of the config, and someone for that to deal with.</summary>
        public void StartTree(string tree, Transform? partner)
        {
            if (!HasEnded)
            {
                Npc.StartTree(World.Native.FindTree(tree), World.SourceOf(partner).Actor);
            }
        }

        /// <summary>Aborts its tree, if one is running.</summary>
        public void StopTree()
        {
            if (!HasEnded)
            {
                Npc.StopTree();
            }
        }

        /// <summary>
        /// The joint of a bone that is now at rest, as two rotations that the editor can carry.
        /// </summary>
        internal (Quaternion InBody, Quaternion Local) RestOf(Transform bone)
        {
            Quaternion body = Joint.RestFrame(transform.rotation.Plain(), modelForward.Plain()).ForEngine();
            return (Quaternion.Inverse(body) * bone.rotation, bone.localRotation);
        }

        private protected override void Enter(Stage entered, ulong taken)
        {
            role = entered.Join(taken, archetype.Length > 0 ? archetype : null, this);
            SetPresent(Session.Actors.Contains(this));
        }

        private protected override void SetPresent(bool present)
        {
            heading = default;
            role?.Stage.SetPresent(role, present);
        }

        private protected override void Leave()
        {
            role?.Stage.Leave(role, keepWhenDestroyed && !IsDisplaced);
            role = null;
        }

        Body IPerformer.ReadBody(float seconds)
        {
            Vec3 going = heading.Follow(transform.position.Plain(), seconds, UnitsPerMeter);
            return new Body(HeadPosition, Forward, IntendedMovement ?? going);
        }

        void IPerformer.Bound(Npc npc) => npc.SetTrace(Application.isEditor ? traceLength : 0);

        void IPerformer.Receive(in NpcEvent news)
        {
            switch (news.Kind)
            {
                case EventKind.Line:
                    lineSpoken.Invoke(World.Native.ReadText(news.Text), World.Native.ReadText(news.Key));
                    break;
                case EventKind.TreeEnded:
                    treeEnded.Invoke(news.TreeState);
                    break;
            }
        }

        void IPerformer.ChangeFeeling(FeelingLabel feeling) => feelingChanged.Invoke(feeling);

        void IPerformer.ChangeMood(Mood mood) => moodChanged.Invoke(mood);

        void IPerformer.StartTask(NpcTask task) => taskStarted.Invoke(task);

        void IPerformer.AbortTask(NpcTask task) => taskAborted.Invoke(task);

        void IPerformer.StartDialogue(NpcDialogue dialogue) => dialogueStarted.Invoke(dialogue);

        void IPerformer.AbortDialogue(NpcDialogue dialogue) => dialogueAborted.Invoke(dialogue);

        void IPerformer.Complain(string message) => Debug.LogError($"Demeanor: {name}: {message}", this);

        void IPerformer.Complain(Exception fromHandler) => Debug.LogException(fromHandler, this);
    }
}
