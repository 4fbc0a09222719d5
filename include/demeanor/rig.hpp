// The owners of a skeleton and of a rig. Part of demeanor.hpp.

#ifndef DEMEANOR_RIG_HPP
#define DEMEANOR_RIG_HPP

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "npc.hpp"

namespace demeanor {

/// DmnSkeletonDef and DmnShapesDef. It borrows its arrays, which World::create_skeleton only reads.
struct SkeletonDef {
    Span<const BoneDef> bones{};
    Span<const BoneChoice> choices{};
    Vec3 up{}, forward{};
    float crown = 0.0f;
    Span<const char *const> shapes{};
    Span<const ShapeMapping> mappings{};
    Span<const VrmBind> vrm_binds{};
    Span<const std::uint8_t> gltf{};
};

namespace impl {

/// Owns a handle within a world. It may outlive that world.
template <class Handle, DmnStatus (*destroy)(DmnWorld, Handle)>
class Owned {
public:
    /// Owns nothing, like one that was moved from, and refuses every call.
    Owned() noexcept = default;
    /// Takes over one that was made through the C interface.
    Owned(WorldHandle world, Handle owned) noexcept : world_(world), handle_(owned) {}
    Owned(Owned &&other) noexcept : world_(other.world_), handle_(other.release()) {}
    Owned &operator=(Owned &&other) noexcept {
        Owned taken(std::move(other));
        std::swap(world_, taken.world_);
        std::swap(handle_, taken.handle_);
        return *this;
    }
    ~Owned() {
        if (handle_.bits != 0) {
            destroy(world_, handle_);
        }
    }

    /// For batches and for the C interface.
    Handle handle() const noexcept { return handle_; }
    /// Gives up the handle without destroying it.
    [[nodiscard]] Handle release() noexcept { return std::exchange(handle_, Handle{}); }

protected:
    template <class Function, class... Args>
    Status call(Function function, Args... args) const noexcept {
        return impl::call(function, world_, handle_, args...);
    }
    template <class T, class Function, class... Args>
    Result<T> get(Function function, Args... args) const noexcept {
        return impl::get<T>(function, world_, handle_, args...);
    }

    WorldHandle world_{};
    Handle handle_{};
};

} // namespace impl

/// Owns the acting of one character that is seen. It can be moved but not copied.
class Rig : public impl::Owned<RigHandle, dmn_rig_destroy> {
public:
    using Owned::Owned;

    /// Lays an NPC's feelings over the clip's bones, and its face over the weights if there are any.
    Status pose(Npc npc, float seconds, const BoneTransform &model, Span<BoneTransform> bones,
                Span<float> weights = {}) noexcept {
        const RigFrame frame = {npc.handle(),         bones.data(), weights.data(), impl::count(bones),
                                impl::count(weights), seconds,      model};
        return call(dmn_rig_pose, &frame);
    }
    Result<bool> may_skip(Npc npc) noexcept {
        const auto may = get<std::uint32_t>(dmn_rig_may_skip, npc.handle());
        return {may.status(), *may != 0};
    }
    Status remove_face(Span<float> weights) noexcept {
        return call(dmn_rig_remove_face, weights.data(), impl::count(weights));
    }

    // Directing it.
    Status set_weight(RigChannel channel, float to, float seconds = 0.0f) noexcept {
        return call(dmn_rig_set_weight, channel, to, seconds);
    }
    Result<float> weight(RigChannel channel) const noexcept { return get<float>(dmn_rig_weight, channel); }
    Status set_holding(bool left, bool right) noexcept { return call(dmn_rig_set_holding, left, right); }
    Status set_lean(float degrees) noexcept { return call(dmn_rig_set_lean, degrees); }
    Status set_speaking(bool speaking) noexcept { return call(dmn_rig_set_speaking, speaking); }
    Status set_exertion(float exertion) noexcept { return call(dmn_rig_set_exertion, exertion); }
    Status flinch(float strength = 1.0f) noexcept { return call(dmn_rig_flinch, strength); }

    // Its last frame.
    Result<Sight> sight() const noexcept { return get<Sight>(dmn_rig_sight); }
    Result<RigAim> aim() const noexcept { return get<RigAim>(dmn_rig_aim); }
    Result<Face> face() const noexcept { return get<Face>(dmn_rig_face); }
    Result<Breath> breath() const noexcept { return get<Breath>(dmn_rig_breath); }
};

/// Owns the description of a set of bones and blend shapes. Its rigs may outlive it.
class Skeleton : public impl::Owned<SkeletonHandle, dmn_skeleton_destroy> {
public:
    using Owned::Owned;

    /// dmn_rig_create.
    Result<Rig> create_rig(RigKind kind = RigKind::acting) const noexcept {
        const auto made = get<RigHandle>(dmn_rig_create, kind);
        return {made.status(), Rig(world_, *made)};
    }

    Result<SkeletonInfo> info() const noexcept { return get<SkeletonInfo>(dmn_skeleton_info); }
    /// -1 if no bone has the role.
    Result<std::int32_t> bone(BoneRole role) const noexcept {
        return get<std::int32_t>(dmn_skeleton_bone, role);
    }
    Result<std::vector<std::uint32_t>> input_bones() const { return indices(dmn_skeleton_input_bones); }
    Result<std::vector<std::uint32_t>> posed_bones() const { return indices(dmn_skeleton_posed_bones); }
    Result<std::vector<std::uint32_t>> used_shapes() const { return indices(dmn_skeleton_used_shapes); }
    Result<std::string> report() const { return impl::text(dmn_skeleton_report, world_, handle_); }
    Result<std::string> warnings() const { return impl::text(dmn_skeleton_warnings, world_, handle_); }

private:
    template <class Function>
    Result<std::vector<std::uint32_t>> indices(Function function) const {
        return impl::list<std::uint32_t>(function, world_, handle_);
    }
};

} // namespace demeanor

#endif // DEMEANOR_RIG_HPP
