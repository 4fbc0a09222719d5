// The plain structs of skeletons, rigs and faces. Part of demeanor.hpp.

#ifndef DEMEANOR_RIG_DATA_HPP
#define DEMEANOR_RIG_DATA_HPP

#include <cstdint>

#include "data.hpp"

namespace demeanor {

using SkeletonHandle = DmnSkeleton;
using RigHandle = DmnRig;
using Quat = DmnQuat;
using BoneTransform = DmnBoneTransform;
using BoneDef = DmnBoneDef;
using RigFrame = DmnRigFrame;
using Sight = DmnSight;
using RigAim = DmnRigAim;
using PlainFace = DmnPlainFace;
using Face = DmnFace;

// Each struct below has the layout of its C namesake, with typed enums.

struct BoneChoice {
    BoneRole role{};
    std::int32_t bone = -1;
};

struct ShapeMapping {
    const char *shape = nullptr;
    const char *acts_as = nullptr;
    float gain = 1.0f;
};

struct VrmBind {
    const char *expression = nullptr;
    std::uint32_t shape = 0;
    float weight = 1.0f;
    std::uint32_t is_binary = 0;
    VrmOverride override_blink{}, override_look_at{}, override_mouth{};
};

struct SkeletonInfo {
    BodyKind kind{};
    std::uint32_t bone_count{}, shape_count{};
    Vec3 up{}, forward{};
    float size{};
};

struct Breath {
    float phase{}, fill{}, seconds{};
    BreathKind kind{};
};

} // namespace demeanor

#endif // DEMEANOR_RIG_DATA_HPP
