#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using UnityEngine;

namespace Demeanor
{
    /// <summary>
    /// Makes a rigged character act its feelings, in its body, face, eyes and breath, on top of its animation. Add it
    /// to the character's root, and set nothing: it finds the bones and the blend shapes.
    /// </summary>
    [AddComponentMenu("Demeanor/Demeanor Acting"), DisallowMultipleComponent, DefaultExecutionOrder(-810)]
    [RequireComponent(typeof(DemeanorCharacter))]
    [SuppressMessage("Design", "CA1001", Justification = "A component ends by OnDisable, not by Dispose.")]
    public sealed class DemeanorActing : MonoBehaviour
    {
        private const int FramesBetweenLooksAtHands = 15;

        [SerializeField, Tooltip("While it is on, the mouth gives way to lip sync.")]
        private bool speaking;
        [SerializeField, Range(0, 1), Tooltip("How hard the body works. It breathes faster and deeper.")]
        private float exertion;
        [SerializeField, Tooltip("An arm whose hand holds something moves little, and keeps its grip.")]
        private HandHolding leftHand, rightHand;
        [SerializeField, Min(0), Tooltip("How long a weight takes to reach a new value.")]
        private float fadeSeconds = 0.25f;
        [SerializeField]
        private ChannelWeights weights = ChannelWeights.Full();
        [Header("Corrections")]
        [SerializeField, Tooltip("Bones to use in place of the avatar's, or of those that are found.")]
        private List<BoneOverride> bones = new List<BoneOverride>();
        [SerializeField, Tooltip("The meaning or the gain of blend shapes, where their names do not serve.")]
        private List<ShapeOverride> shapes = new List<ShapeOverride>();

        // The editor keeps these two across a recompile during Play, when the bones are no longer at rest.
        private StartPose start = new StartPose();
        private DemeanorCharacter character = null!;
        private ActingModel? model;
        private CharacterRig? rig;
        // What the rig was last told. A clip or the inspector changes the fields without notice.
        [NonSerialized]
        private ChannelWeights sentWeights;
        [NonSerialized]
        private (bool Speaking, float Exertion, HandHolding Left, HandHolding Right)? sent;
        [NonSerialized]
        private int framesToNextLook;

        /// <summary>While true, the mouth gives way to lip sync, and the eyes meet the listener's less.</summary>
        public bool Speaking { get => speaking; set => speaking = value; }

        /// <summary>How hard the body works, in 0..1. It breathes faster and deeper.</summary>
        public float Exertion { get => exertion; set => exertion = InRange(value, 1); }

        /// <summary>Whether the left hand holds something.</summary>
        public HandHolding LeftHand { get => leftHand; set => leftHand = value; }

        /// <summary>Whether the right hand holds something.</summary>
        public HandHolding RightHand { get => rightHand; set => rightHand = value; }

        /// <summary>How long a weight takes to reach a new value, in 0..1000.</summary>
        public float FadeSeconds { get => fadeSeconds; set => fadeSeconds = InRange(value, 1000); }

        /// <summary>Bones to use in place of those that are found. Call <see cref="Refresh"/> after a change.</summary>
        public IList<BoneOverride> Bones => bones;

        /// <summary>The meaning or the gain of blend shapes. Call <see cref="Refresh"/> after a change.</summary>
        public IList<ShapeOverride> Shapes => shapes;

        /// <summary>Where the last frame left the head and the eyes, and whether the body should turn.</summary>
        public NpcSight Sight => HasRig ? rig!.Native.Sight : default;

        /// <summary>The last frame's face, for one that a shader or a sprite draws.</summary>
        public NpcFace Face => HasRig ? rig!.Native.Face : default;

        /// <summary>The last frame's breath, for sound.</summary>
        public NpcBreath Breath => HasRig ? rig!.Native.Breath : default;

        private bool HasRig => rig != null && rig.Exists;

        /// <summary>The weight that was last set for a channel.</summary>
        public float GetWeight(RigChannel channel) => ChannelWeights.AsSpan(ref weights)[(int)channel];

        /// <summary>Eases a channel's weight to a value in 0..1, over <see cref="FadeSeconds"/>.</summary>
        public void SetWeight(RigChannel channel, float weight) =>
            ChannelWeights.AsSpan(ref weights)[(int)channel] = InRange(weight, 1);

        /// <summary>Eases every channel's weight to a value in 0..1. At 0 the animation is left alone.</summary>
        public void SetAllWeights(float weight) => ChannelWeights.AsSpan(ref weights).Fill(InRange(weight, 1));

        /// <summary>Makes the body start, as at a blow, with a strength in 0..1. A sudden fright does so too.</summary>
        public void Flinch(float strength = 1)
        {
            if (HasRig)
            {
                rig!.Native.Flinch(strength);
            }
        }

        /// <summary>The bone in a role. It is null if there is none, and before the first frame.</summary>
        public Transform? GetBone(BoneRole role) => HasRig ? model!.BoneIn(rig!.Skeleton, role) : null;

        /// <summary>What was found and what is missing, a line each. It is empty before the first frame.</summary>
        public string GetReport() => HasRig ? rig!.Skeleton.GetReport() : "";

        /// <summary>Searches the model again at the next frame. Call it after changing its meshes or bones.</summary>
        public void Refresh()
        {
            OnDisable();
            start.Record(transform);
            (model, rig) = (null, null);
        }

        private static float InRange(float value, float most) =>
            value >= 0 && value <= most ? value : throw new ArgumentOutOfRangeException(nameof(value), value, null);

        // A clip can take a field out of its range.
        private static float Limited(float value, float most) => value > 0 ? Math.Min(value, most) : 0;

        private void Awake()
        {
            character = GetComponent<DemeanorCharacter>();
            start.Record(transform);
        }

        private void LateUpdate()
        {
            if (model == null || rig == null)
            {
                model = new ActingModel(character, start, bones, shapes);
                rig = new CharacterRig(model.Describe, RigKind.Acting, Prepare);
            }
            if (!rig.Serves(character))
            {
                StopShowing();
            }
            if (!rig.BeginFrame(character))
            {
                StopShowing();
                return;
            }
            SendControls(rig.Native, Limited(fadeSeconds, 1000));
            if (model.Pose(rig) && model.HasHead)
            {
                NpcSight sight = rig.Native.Sight;
                character.ActedBody =
                    (transform.InverseTransformPoint(sight.Eyes), transform.InverseTransformDirection(sight.Forward));
            }
        }

        private void Prepare(NpcRig made)
        {
            (sentWeights, sent) = (ChannelWeights.Full(), null);
            SendControls(made, seconds: 0);
            string warnings = model!.IsOptimized
                ? "its bones have no Transforms. Turn off Optimize Game Objects in the model's import settings."
                : rig!.Skeleton.GetWarnings();
            if (warnings.Length > 0)
            {
                Debug.LogWarning($"Demeanor: {name}: {warnings}", this);
            }
        }

        private void SendControls(NpcRig native, float seconds)
        {
            Span<float> wanted = ChannelWeights.AsSpan(ref weights), last = ChannelWeights.AsSpan(ref sentWeights);
            for (int channel = 0; channel < ChannelWeights.Count; channel++)
            {
                if (wanted[channel] != last[channel])
                {
                    native.SetWeight((RigChannel)channel, Limited(wanted[channel], 1), seconds);
                }
            }
            if (sent != (speaking, exertion, leftHand, rightHand) || --framesToNextLook <= 0)
            {
                native.SetSpeaking(speaking);
                native.SetExertion(Limited(exertion, 1));
                model!.NoticeProps(native, leftHand, rightHand);
                framesToNextLook = FramesBetweenLooksAtHands;
            }
            (sentWeights, sent) = (weights, (speaking, exertion, leftHand, rightHand));
        }

        private void StopShowing()
        {
            model?.Restore();
            if (character != null)
            {
                character.ActedBody = null;
            }
        }

        private void OnDisable()
        {
            StopShowing();
            rig?.Dispose();
        }
    }
}
