//! Skeletons: describing one, and asking what was found in it.

use super::pointers::Array;
use super::registry::{call, call_with_rigs};
use super::*;
use crate::acting::{Axes, Bone, MAX_BONES, ROLE_COUNT, Role, Skeleton, SkeletonDef};
use crate::world::{Error, Guarded, Result, Status, known};

/// A bone's index, or None for -1.
fn index(name: &'static str, bone: i32) -> Result<Option<usize>> {
    match bone {
        ..-1 => Err(Error::argument(Status::OutOfRange, name, "is below -1")),
        _ => Ok(usize::try_from(bone).ok()),
    }
}

unsafe fn read_skeleton(def: *const DmnSkeletonDef, axes: Axes) -> Result<Skeleton> {
    let def = pointers::read("def", def)?;
    let bones = Array::at_most("bones", def.bones, def.bone_count, MAX_BONES)?;
    let bones = bones.iter().map(|bone| {
        let name = pointers::optional_name("a bone's name", bone.name)?.unwrap_or_default();
        Ok(Bone { name, parent: index("a bone's parent", bone.parent)?, rest: bone.rest.into() })
    });
    let choices = Array::at_most("choices", def.choices, def.choice_count, ROLE_COUNT)?;
    let roles = choices.iter().map(|choice| Ok((known(choice.role)?, index("a chosen bone", choice.bone)?)));
    let (bones, roles) = (bones.collect::<Result<Vec<_>>>()?, roles.collect::<Result<Vec<_>>>()?);
    let (up, forward) = (def.up.into(), def.forward.into());
    let skeleton =
        Skeleton::new(&SkeletonDef { bones: &bones, roles: &roles, up, forward, crown: def.crown }, axes)?;
    Ok(skeleton.with_shapes(&faces::read_shapes(pointers::read_or_zeroed(def.shapes))?)?)
}

fn query(world: DmnWorld, skeleton: DmnSkeleton, work: impl FnOnce(&Skeleton) -> Result) -> DmnStatus {
    call_with_rigs(world, |_, rigs| work(rigs.skeleton(skeleton)?))
}

unsafe fn write_indices(indices: &[usize], buffer: *mut u32, capacity: u32, count: *mut u32) -> Result {
    pointers::write_list(buffer, capacity, count, indices.len(), indices.iter().map(|&index| index as u32))
}

/// # Skeletons
///
/// Finds the parts of a body among some bones, the way that it faces, and what its blend shapes do. A skeleton
/// that lacks parts is accepted, and its report says what is left out. A cycle of parents gives DMN_OUT_OF_RANGE.
/// Other threads may use the world meanwhile. A world can have 65,536 skeletons.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_create(
    world: DmnWorld,
    def: *const DmnSkeletonDef,
    out: *mut DmnSkeleton,
) -> DmnStatus {
    let mut axes = None;
    let status = call(world, |world| Ok(world.space().axes()).map(|found| axes = Some(found)));
    let Some(axes) = axes else { return status };
    let skeleton = Guarded::catch(|| read_skeleton(def, axes));
    call_with_rigs(world, |_, rigs| pointers::write("out", out, || rigs.add_skeleton(skeleton?)))
}

/// Gives up the handle. The rigs that were made from the skeleton go on working.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_skeleton_destroy(world: DmnWorld, skeleton: DmnSkeleton) -> DmnStatus {
    call_with_rigs(world, |_, rigs| rigs.remove_skeleton(skeleton))
}

/// The kind of body that was found, its axes and its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_info(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    out: *mut DmnSkeletonInfo,
) -> DmnStatus {
    query(world, skeleton, |skeleton| {
        let info = DmnSkeletonInfo {
            kind: skeleton.kind.into(),
            bone_count: skeleton.bone_count as u32,
            shape_count: skeleton.shapes.count() as u32,
            up: skeleton.up.into(),
            forward: skeleton.forward.into(),
            size: skeleton.size,
        };
        pointers::write("out", out, || Ok(info))
    })
}

/// The index of the bone in a role, or -1 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_bone(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    role: DmnBoneRole,
    out: *mut i32,
) -> DmnStatus {
    query(world, skeleton, |skeleton| {
        pointers::write(
            "out",
            out,
            || Ok(skeleton.roles[known::<Role>(role)?].map_or(-1, |bone| bone as i32)),
        )
    })
}

/// The bones that posing reads, in ascending order. A game need copy no others into a frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_input_bones(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    buffer: *mut u32,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    query(world, skeleton, |skeleton| write_indices(&skeleton.input_bones(), buffer, capacity, count))
}

/// The bones that posing may turn or move, in ascending order. A game need copy no others back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_posed_bones(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    buffer: *mut u32,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    query(world, skeleton, |skeleton| write_indices(&skeleton.posed_bones(), buffer, capacity, count))
}

/// The blend shapes that posing reads or changes, in ascending order. A game need copy no others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_used_shapes(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    buffer: *mut u32,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    query(world, skeleton, |skeleton| write_indices(&skeleton.shapes.used(), buffer, capacity, count))
}

/// The kind of body, its facing, each role's bone, the matched shapes, and what is missing with its
/// consequence, a line each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_report(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    query(world, skeleton, |skeleton| pointers::write_text(buffer, capacity, size, &skeleton.report()))
}

/// The lines of the report that a person should see. It is empty for a whole humanoid or quadruped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_skeleton_warnings(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    query(world, skeleton, |skeleton| {
        pointers::write_text(buffer, capacity, size, &skeleton.warnings().join("\n"))
    })
}
