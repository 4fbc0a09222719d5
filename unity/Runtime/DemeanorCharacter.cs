#nullable enable

using System;
using UnityEngine;
using UnityEngine.Events;

namespace Demeanor
{
    /// <summary>
    /// Gives a GameObject feelings, which components such as <see cref="DemeanorActing"/> show. The character
    /// keeps its feelings, memories and running task while it is disabled or moved.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Character"), DefaultExecutionOrder(-900)]
    public sealed class DemeanorCharacter : DemeanorActor, INpcHost
    {
        [SerializeField, Tooltip("An archetype of the world's config. With none, the default.")]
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
        [SerializeField]
        private UnityEvent<SocialEvent> deedLearnt = new UnityEvent<SocialEvent>();
        [SerializeField]
        private UnityEvent<SocialEvent> attitudeChanged = new UnityEvent<SocialEvent>();
        [SerializeField]
        private UnityEvent<SocialEvent> soundHeard = new UnityEvent<SocialEvent>();
        [SerializeField]
        private UnityEvent<SocialEvent> noticed = new UnityEvent<SocialEvent>();

        private NpcBinding? binding;
        private MovementTracker movement;

        /// <summary>
        /// The character's archetype in the config, or empty for the default. Set it before the character's Start.
        /// </summary>
        public string Archetype
        {
            get => archetype;
            set => archetype = BeforeJoining(value ?? "");
        }

        /// <summary>
        /// The direction that the model faces, in this object's axes. Set it before the Awake of the components that
        /// move its bones.
        /// </summary>
        public Vector3 ModelForward { get => modelForward; set => modelForward = value; }

        /// <summary>
        /// Whether the character's state stays in the world when it is destroyed, for the next character with its
        /// key.
        /// </summary>
        public bool KeepWhenDestroyed { get => keepWhenDestroyed; set => keepWhenDestroyed = value; }

        /// <summary>
        /// The direction in which the character means to go. While null, its change of position is used.
        /// </summary>
        public Vector3? IntendedMovement { get; set; }

        /// <summary>
        /// The character's NPC, for all that this component does not offer. Read it again after a load.
        /// </summary>
        public Npc Npc
        {
            get
            {
                Join();
                binding!.Driver.RebindAfterLoad();
                return binding.Npc;
            }
        }

        /// <summary>What the character's body shows, as of the last step. A disabled character is at rest.</summary>
        public NpcExpression Expression => binding?.Expression ?? NpcExpression.Resting;

        /// <summary>What the character feels at this moment.</summary>
        public Feeling Feeling => Npc.Feeling;

        /// <summary>The character's mood, which lasts for minutes.</summary>
        public Mood Mood => Npc.Mood;

        /// <summary>The event that the character's present feeling comes from.</summary>
        public FeelingCause FeelingCause => Npc.FeelingCause;

        /// <summary>Where the character's feeling would have it move, for the game's own mover.</summary>
        public Steering Steering => Npc.Steering;

        /// <summary>Raised when the character's feeling has a new label.</summary>
        public UnityEvent<FeelingLabel> FeelingChanged => feelingChanged;

        /// <summary>Raised when the character's mood has a new octant or strength.</summary>
        public UnityEvent<Mood> MoodChanged => moodChanged;

        /// <summary>Raised when the tree says a line. Gives the text, and the key by which to localise it.</summary>
        public UnityEvent<string, string> LineSpoken => lineSpoken;

        /// <summary>Raised when the tree starts a task, and waits for the game to do it.</summary>
        public UnityEvent<NpcTask> TaskStarted => taskStarted;

        /// <summary>
        /// Raised when the game is to drop an unfinished task, also because the character or its world is destroyed.
        /// </summary>
        public UnityEvent<NpcTask> TaskAborted => taskAborted;

        /// <summary>Raised when the tree offers choices, and waits for the player to pick one.</summary>
        public UnityEvent<NpcDialogue> DialogueStarted => dialogueStarted;

        /// <summary>
        /// Raised when an unanswered dialogue is withdrawn, also because the character or its world is destroyed.
        /// </summary>
        public UnityEvent<NpcDialogue> DialogueAborted => dialogueAborted;

        /// <summary>Raised when the tree has succeeded, failed or been aborted.</summary>
        public UnityEvent<TreeState> TreeEnded => treeEnded;

        /// <summary>Raised when the character sees a deed, is told of it, or learns who did it.</summary>
        public UnityEvent<SocialEvent> DeedLearnt => deedLearnt;

        /// <summary>Raised when the character's attitude toward someone moves into another band.</summary>
        public UnityEvent<SocialEvent> AttitudeChanged => attitudeChanged;

        /// <summary>Raised when the character hears a deed that it does not see.</summary>
        public UnityEvent<SocialEvent> SoundHeard => soundHeard;

        /// <summary>Raised when someone comes into view, if the config's <c>events.noticing</c> is on.</summary>
        public UnityEvent<SocialEvent> Noticed => noticed;

        /// <summary>The model's forward as a unit vector, in this object's axes.</summary>
        internal Vector3 LocalForward => modelForward.magnitude > 0 ? modelForward.normalized : Vector3.forward;

        /// <summary>The link to the NPC, while the character is enabled and in a world.</summary>
        internal NpcBinding? PresentBinding => binding != null && binding.IsPresent ? binding : null;

        /// <summary>
        /// While <see cref="DemeanorActing"/> poses a head: where the eyes are, and which way the body faces, in this
        /// object's space.
        /// </summary>
        internal (Vector3 Eyes, Vector3 Forward)? ActedBody { get; set; }

        internal override Vector3 HeadPosition =>
            ActedBody.HasValue ? transform.TransformPoint(ActedBody.Value.Eyes) : base.HeadPosition;

        private Vector3 Forward => transform.TransformDirection(ActedBody?.Forward ?? modelForward);

        private bool KeepsNpc => keepWhenDestroyed && !IsDisplaced;

        bool INpcHost.IsGone => IsGone;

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

        /// <summary>Does an action of the config to the character, with no doer. A UnityEvent can call this.</summary>
        public void FeedAction(string action) => FeedAction(action, null);

        /// <summary>
        /// Does an action of the config to the character, such as "steal_item". The scale lies in 0..4.
        /// </summary>
        public void FeedAction(string action, Transform? doer, float scale = 1)
        {
            if (!HasEnded)
            {
                Npc.FeedAction(World.Native.FindAction(action), scale, World.SourceOf(doer));
            }
        }

        /// <summary>
        /// Sets what the character perceives, until the next call. That moves its body but not its feelings. The mood
        /// lies in -1..1 and the magnitude in 0..1.
        /// </summary>
        public void Perceive(float mood, float magnitude, Transform? target = null)
        {
            if (!HasEnded)
            {
                Npc.Perceive(mood, magnitude, World.SourceOf(target));
            }
        }

        /// <summary>Makes the character look at something, in place of what it perceived. Null stops that.</summary>
        public void LookAt(Transform? target) => Perceive(0, 0, target);

        /// <summary>The character meets someone, and feels its strongest memory of them again.</summary>
        public void Meet(Transform who)
        {
            if (!HasEnded)
            {
                Npc.Meet(World.SourceOf(who));
            }
        }

        /// <summary>What the character thinks of someone, in -1..1.</summary>
        public float GetAttitude(Transform toward) => Npc.GetAttitude(World.SourceOf(toward).Actor);

        /// <summary>How the character stands toward someone: its liking, fear, trust and familiarity.</summary>
        public Stance GetStance(Transform toward) => Npc.GetStance(World.SourceOf(toward).Actor);

        /// <summary>The band in which the character's attitude toward someone lies.</summary>
        public Band GetBand(Transform toward) => Npc.GetBand(World.SourceOf(toward).Actor);

        /// <summary>The character forgives a share, in 0..1, of what someone has done so far by one action.</summary>
        public void Forgive(Transform who, string action, float share = 1)
        {
            if (!HasEnded)
            {
                Npc.Forgive(World.SourceOf(who).Actor, World.Native.FindAction(action), share);
            }
        }

        /// <summary>
        /// Says how the character feels, and what it thinks of someone. See <see cref="Demeanor.Npc.Describe"/>.
        /// </summary>
        public string Describe(
            Transform? toward = null, DescriptionFormat format = DescriptionFormat.Sentences, int maxBytes = 0) =>
            Npc.Describe(World.SourceOf(toward).Actor, format, maxBytes);

        /// <summary>Starts a tree of the config, with no partner. A UnityEvent can call this.</summary>
        public void StartTree(string tree) => StartTree(tree, null);

        /// <summary>Starts a tree of the config, with a partner for it to deal with, such as the player.</summary>
        public void StartTree(string tree, Transform? partner)
        {
            if (!HasEnded)
            {
                Npc.StartTree(World.Native.FindTree(tree), World.SourceOf(partner).Actor);
            }
        }

        /// <summary>Pushes a tree of the config, with no partner. A UnityEvent can call this.</summary>
        public void PushTree(string tree) => PushTree(tree, null);

        /// <summary>Suspends the character's tree until another has ended, as for a conversation.</summary>
        public void PushTree(string tree, Transform? partner)
        {
            if (!HasEnded)
            {
                Npc.PushTree(World.Native.FindTree(tree), World.SourceOf(partner).Actor);
            }
        }

        /// <summary>Aborts only the running tree, so that the one suspended under it resumes.</summary>
        public void PopTree()
        {
            if (!HasEnded)
            {
                Npc.PopTree();
            }
        }

        /// <summary>Aborts the character's tree, if one is running, and any that are suspended under it.</summary>
        public void StopTree()
        {
            if (!HasEnded)
            {
                Npc.StopTree();
            }
        }

        private protected override void Enter(WorldDriver joining, ulong taken)
        {
            binding = joining.Join(taken, archetype.Length > 0 ? archetype : null, this);
            SetPresent(PlaySession.Actors.Contains(this));
        }

        private protected override void SetPresent(bool present)
        {
            movement = default;
            binding?.Driver.SetPresent(binding, present);
        }

        private protected override bool RaiseLastEvents() =>
            HasJoined && !PlaySession.IsQuitting && binding!.Driver.RaiseLastEvents(binding, KeepsNpc);

        private protected override void Leave()
        {
            binding?.Driver.Leave(binding, KeepsNpc);
            binding = null;
        }

        Body INpcHost.ReadBody(float seconds)
        {
            Vec3 going = movement.Update(transform.position.Plain(), seconds, UnitsPerMeter);
            return new Body(HeadPosition, Forward, IntendedMovement ?? going);
        }

        void INpcHost.OnBound(Npc npc)
        {
            npc.SetTrace(Application.isEditor ? traceLength : 0);
            SendDisplayName();
        }

        void INpcHost.ChangeFeeling(FeelingLabel feeling) => feelingChanged.Invoke(feeling);

        void INpcHost.ChangeMood(Mood mood) => moodChanged.Invoke(mood);

        void INpcHost.Say(string text, string key) => lineSpoken.Invoke(text, key);

        void INpcHost.StartTask(NpcTask task) => taskStarted.Invoke(task);

        void INpcHost.AbortTask(NpcTask task) => taskAborted.Invoke(task);

        void INpcHost.StartDialogue(NpcDialogue dialogue) => dialogueStarted.Invoke(dialogue);

        void INpcHost.AbortDialogue(NpcDialogue dialogue) => dialogueAborted.Invoke(dialogue);

        void INpcHost.EndTree(TreeState state) => treeEnded.Invoke(state);

        void INpcHost.RaiseSocialEvent(in SocialEvent polled)
        {
            UnityEvent<SocialEvent>? raised = polled.Kind switch
            {
                SocialEventKind.DeedLearnt => deedLearnt,
                SocialEventKind.AttitudeChanged => attitudeChanged,
                SocialEventKind.SoundHeard => soundHeard,
                SocialEventKind.Noticed => noticed,
                _ => null,
            };
            raised?.Invoke(polled);
        }

        void INpcHost.LogError(string message) => Debug.LogError($"Demeanor: {name}: {message}", this);

        void INpcHost.LogError(Exception fromHandler) => Debug.LogException(fromHandler, this);
    }
}
