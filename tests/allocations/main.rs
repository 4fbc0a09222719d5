//! What the library allocates, counted through the C interface.

#![allow(unsafe_code, reason = "it calls the C interface, and is the allocator")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is null, or to as many items as stated")]

macro_rules! ok {
    ($call:expr) => {
        assert_eq!(unsafe { $call }, DMN_OK)
    };
}

mod frames;
mod memory;
mod repeats;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

use demeanor::ffi::*;

thread_local! {
    /// This thread's allocations, and the bytes that it holds.
    static TALLY: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
    /// The most bytes that this thread may hold.
    static CAP: Cell<isize> = const { Cell::new(isize::MAX) };
}

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if held().saturating_add_unsigned(layout.size()) > CAP.get() {
            return null_mut();
        }
        TALLY.set((allocations() + 1, held() + layout.size() as isize));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        TALLY.set((allocations(), held() - layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations() -> usize {
    TALLY.get().0
}

fn held() -> isize {
    TALLY.get().1
}

fn create(config: &CStr) -> DmnWorld {
    let mut world = DmnWorld::default();
    ok!(dmn_world_create(
        &DmnWorldDef { config: config.as_ptr(), ..Default::default() },
        &mut world,
        null_mut(),
        0
    ));
    world
}

fn body(index: usize, frame: usize) -> DmnBody {
    let position = DmnVec3 { x: (index % 50) as f32 + frame as f32 * 0.05, y: 0.0, z: (index / 50) as f32 };
    DmnBody { position, forward: position, movement: position }
}

/// A skeleton of three bones and two shapes, and the rest pose of each bone.
fn bust_skeleton(world: DmnWorld) -> (DmnSkeleton, DmnBoneTransform) {
    let rest = DmnBoneTransform { position: DmnVec3 { x: 0.0, y: 0.2, z: 0.0 }, ..Default::default() };
    let bones = [(c"chest", -1), (c"neck", 0), (c"head", 1)].map(|(name, parent)| DmnBoneDef {
        name: name.as_ptr(),
        parent,
        rest,
    });
    let names = [c"browInnerUp".as_ptr(), c"eyeBlinkLeft".as_ptr()];
    let shapes = DmnShapesDef { names: names.as_ptr(), name_count: 2, ..Default::default() };
    let def = DmnSkeletonDef { bones: bones.as_ptr(), bone_count: 3, shapes: &shapes, ..Default::default() };
    let mut skeleton = DmnSkeleton::default();
    ok!(dmn_skeleton_create(world, &def, &mut skeleton));
    (skeleton, rest)
}

/// A rig of [`bust_skeleton`], and the rest pose of each bone.
fn bust(world: DmnWorld) -> (DmnRig, DmnBoneTransform) {
    let ((skeleton, rest), mut rig) = (bust_skeleton(world), DmnRig::default());
    ok!(dmn_rig_create(world, skeleton, DMN_RIG_ACTING, &mut rig));
    (rig, rest)
}
