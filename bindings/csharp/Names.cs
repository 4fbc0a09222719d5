#nullable enable

using Demeanor.Interop;
using static Demeanor.Interop.NativeMethods;

namespace Demeanor
{
    /// <summary>
    /// Converts enum values to and from the names that a config uses, such as "happy_for". A value with no name is
    /// "unknown".
    /// </summary>
    public static unsafe class Names
    {
        /// <summary>What a status means, as a phrase.</summary>
        public static string Describe(Status status) => Utf8.Decode(dmn_status_message(status));

        /// <summary>The emotion with this name. Letter case, spaces and hyphens do not matter.</summary>
        public static Emotion ParseEmotion(string name) =>
            TryParseEmotion(name, out Emotion emotion)
                ? emotion
                : throw new DemeanorException(Status.UnknownName, $"no emotion is called \"{name}\"");

        /// <summary>Like <see cref="ParseEmotion"/>, but returns false for an unknown name.</summary>
        public static bool TryParseEmotion(string? name, out Emotion emotion)
        {
            Emotion found = default;
            fixed (byte* text = Utf8.Optional(name, stackalloc byte[Utf8.StackBytes]))
            {
                Status status = dmn_emotion_find(text, &found);
                emotion = found;
                return status == Status.Ok;
            }
        }

        /// <summary>A status's name, such as "not_finite".</summary>
        public static string Of(Status value) => Utf8.Decode(dmn_status_name(value));

        /// <summary>An emotion's name, such as "happy_for".</summary>
        public static string Of(Emotion value) => Utf8.Decode(dmn_emotion_name(value));

        /// <summary>A feeling's name, such as "terror".</summary>
        public static string Of(FeelingLabel value) => Utf8.Decode(dmn_feeling_name(value));

        /// <summary>The name of a kind of mood, such as "anxious".</summary>
        public static string Of(Octant value) => Utf8.Decode(dmn_octant_name(value));

        /// <summary>The name of a mood's strength, such as "slight".</summary>
        public static string Of(Strength value) => Utf8.Decode(dmn_strength_name(value));

        /// <summary>The name of a kind of event, such as "mood_changed".</summary>
        public static string Of(EventKind value) => Utf8.Decode(dmn_event_kind_name(value));

        /// <summary>The name of a memory's origin, such as "witnessed".</summary>
        public static string Of(Origin value) => Utf8.Decode(dmn_origin_name(value));

        /// <summary>The name of a tree's state, such as "running".</summary>
        public static string Of(TreeState value) => Utf8.Decode(dmn_tree_state_name(value));

        /// <summary>A classifier's name, such as "corners".</summary>
        public static string Of(Classifier value) => Utf8.Decode(dmn_classifier_name(value));

        /// <summary>The name of a corner of the cube, such as "shame".</summary>
        public static string Of(CubeCorner value) => Utf8.Decode(dmn_corner_name(value));

        /// <summary>An up axis's name, such as "z".</summary>
        public static string Of(UpAxis value) => Utf8.Decode(dmn_up_axis_name(value));

        /// <summary>The name of a handedness, such as "left".</summary>
        public static string Of(Handedness value) => Utf8.Decode(dmn_handedness_name(value));

        /// <summary>The name of a bone's role, such as "left_hand".</summary>
        public static string Of(BoneRole value) => Utf8.Decode(dmn_bone_role_name(value));

        /// <summary>The name of a kind of body, such as "humanoid".</summary>
        public static string Of(BodyKind value) => Utf8.Decode(dmn_body_kind_name(value));

        /// <summary>A channel's name, such as "left_arm".</summary>
        public static string Of(RigChannel value) => Utf8.Decode(dmn_rig_channel_name(value));

        /// <summary>The name of a kind of rig, such as "gaze".</summary>
        public static string Of(RigKind value) => Utf8.Decode(dmn_rig_kind_name(value));

        /// <summary>An action unit's name, such as "jaw_drop".</summary>
        public static string Of(ActionUnit value) => Utf8.Decode(dmn_action_unit_name(value));

        /// <summary>The name of a kind of breath, such as "gasp".</summary>
        public static string Of(BreathKind value) => Utf8.Decode(dmn_breath_kind_name(value));

        /// <summary>The name of a VRM expression's override, such as "block".</summary>
        public static string Of(VrmOverride value) => Utf8.Decode(dmn_vrm_override_name(value));

        /// <summary>For example "keep_away".</summary>
        public static string Of(Intent value) => Utf8.Decode(dmn_intent_name(value));

        /// <summary>For example "cold".</summary>
        public static string Of(Band value) => Utf8.Decode(dmn_band_name(value));

        /// <summary>For example "deed_learnt".</summary>
        public static string Of(SocialEventKind value) => Utf8.Decode(dmn_social_event_kind_name(value));

        /// <summary>For example "witnessed".</summary>
        public static string Of(CauseKind value) => Utf8.Decode(dmn_cause_kind_name(value));

        /// <summary>For example "json".</summary>
        public static string Of(DescriptionFormat value) => Utf8.Decode(dmn_description_format_name(value));
    }
}
