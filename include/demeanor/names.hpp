// The names of constants, and what else needs no world. Part of demeanor.hpp.

#ifndef DEMEANOR_NAMES_HPP
#define DEMEANOR_NAMES_HPP

#include <cstdint>

#include "calls.hpp"

namespace demeanor {

inline std::uint32_t abi_version() noexcept { return dmn_abi_version(); }

inline const char *name(Code value) noexcept { return dmn_status_name(impl::raw(value)); }
inline const char *name(Emotion value) noexcept { return dmn_emotion_name(impl::raw(value)); }
inline const char *name(FeelingLabel value) noexcept { return dmn_feeling_name(impl::raw(value)); }
inline const char *name(Octant value) noexcept { return dmn_octant_name(impl::raw(value)); }
inline const char *name(Strength value) noexcept { return dmn_strength_name(impl::raw(value)); }
inline const char *name(Classifier value) noexcept { return dmn_classifier_name(impl::raw(value)); }
inline const char *name(Corner value) noexcept { return dmn_corner_name(impl::raw(value)); }
inline const char *name(UpAxis value) noexcept { return dmn_up_axis_name(impl::raw(value)); }
inline const char *name(Handedness value) noexcept { return dmn_handedness_name(impl::raw(value)); }
inline const char *name(EventKind value) noexcept { return dmn_event_kind_name(impl::raw(value)); }
inline const char *name(TreeState value) noexcept { return dmn_tree_state_name(impl::raw(value)); }
inline const char *name(Origin value) noexcept { return dmn_origin_name(impl::raw(value)); }
inline const char *name(BoneRole value) noexcept { return dmn_bone_role_name(impl::raw(value)); }
inline const char *name(BodyKind value) noexcept { return dmn_body_kind_name(impl::raw(value)); }
inline const char *name(RigChannel value) noexcept { return dmn_rig_channel_name(impl::raw(value)); }
inline const char *name(RigKind value) noexcept { return dmn_rig_kind_name(impl::raw(value)); }
inline const char *name(ActionUnit value) noexcept { return dmn_action_unit_name(impl::raw(value)); }
inline const char *name(BreathKind value) noexcept { return dmn_breath_kind_name(impl::raw(value)); }
inline const char *name(Intent value) noexcept { return dmn_intent_name(impl::raw(value)); }
inline const char *name(Band value) noexcept { return dmn_band_name(impl::raw(value)); }
inline const char *name(SocialEventKind value) noexcept {
    return dmn_social_event_kind_name(impl::raw(value));
}
inline const char *name(CauseKind value) noexcept { return dmn_cause_kind_name(impl::raw(value)); }
inline const char *name(DescriptionFormat value) noexcept {
    return dmn_description_format_name(impl::raw(value));
}
inline const char *name(VrmOverride value) noexcept { return dmn_vrm_override_name(impl::raw(value)); }

inline Result<Emotion> find_emotion(Text text) noexcept { return impl::get<Emotion>(dmn_emotion_find, text); }

} // namespace demeanor

#endif // DEMEANOR_NAMES_HPP
