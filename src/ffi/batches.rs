//! The batch forms of calls on one NPC.

use super::pointers::Array;
use super::registry::call;
use super::*;
use crate::world::{Access, Deed, Expression, NpcHandle, Result, Town, World, known};

/// The arguments of dmn_npc_perceive.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnPerception {
    /// -1..1.
    pub mood: f32,
    /// 0..1.
    pub magnitude: f32,
    /// What is perceived.
    pub source: DmnSource,
}

/// The arguments of dmn_npc_feed_action.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnActionInput {
    /// What is done.
    pub action: DmnAction,
    /// 0..4.
    pub scale: f32,
    /// Who does it.
    pub source: DmnSource,
}

/// The arguments of dmn_npc_feel and dmn_npc_sustain.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnEmotionInput {
    /// What is felt.
    pub emotion: DmnEmotion,
    /// 0..1.
    pub intensity: f32,
    /// Its cause.
    pub source: DmnSource,
}

/// The arguments that every batch has.
#[derive(Clone, Copy)]
struct Batch {
    world: DmnWorld,
    npcs: *const DmnNpc,
    count: u32,
    each: *mut DmnStatus,
}

/// A batch looks over this many entries before it works on them. It waits on memory more than it
/// computes, and so has many reads under way at once.
const GROUP: usize = 32;

type Group = [NpcHandle; GROUP];

impl Batch {
    /// Runs `work` on each NPC. `prepare` checks the other arguments, once. `survey` looks over each group.
    #[inline(always)]
    unsafe fn in_groups<T, S: Copy + Default>(
        self,
        prepare: impl FnOnce(&mut World) -> Result<T>,
        survey: impl Fn(&World, &Group) -> [S; GROUP],
        mut work: impl FnMut(&mut World, NpcHandle, &T, usize, S) -> Result,
    ) -> DmnStatus {
        let Self { world, npcs, count, each } = self;
        call(world, |world| {
            let (npcs, prepared) = (Array::new("npcs", npcs, count)?, prepare(world)?);
            let (mut group, mut found) = (Group::default(), [S::default(); GROUP]);
            pointers::batch(count, each, |entry| {
                if entry % GROUP == 0 {
                    group =
                        std::array::from_fn(|place| npcs.get((entry + place).min(count as usize - 1)).into());
                    found = survey(world, &group);
                }
                work(world, group[entry % GROUP], &prepared, entry, found[entry % GROUP])
            })
        })
    }

    unsafe fn run<T>(
        self,
        prepare: impl FnOnce(&mut World) -> Result<T>,
        work: impl Fn(&mut World, NpcHandle, &T, usize) -> Result,
    ) -> DmnStatus {
        self.in_groups(
            prepare,
            |_, _| [(); GROUP],
            |world, npc, prepared, entry, ()| work(world, npc, prepared, entry),
        )
    }

    unsafe fn give<T>(
        self,
        name: &'static str,
        inputs: *const T,
        work: impl Fn(&mut World, NpcHandle, T) -> Result,
    ) -> DmnStatus {
        self.run(
            |_| Array::new(name, inputs, self.count),
            |world, npc, inputs, entry| work(world, npc, inputs.get(entry)),
        )
    }

    /// A refused entry gets zeros.
    unsafe fn read<T: Default, V: Into<T>>(
        self,
        out: *mut T,
        query: impl Fn(&World, NpcHandle) -> Result<V>,
    ) -> DmnStatus {
        self.run(
            |_| Array::new("out", out, self.count),
            |world, npc, out, entry| put(out, entry, query(world, npc), T::default),
        )
    }
}

/// Writes an entry's result, or what stands in for a refused one.
#[inline(always)]
fn put<T, V: Into<T>>(out: &Array<T>, entry: usize, result: Result<V>, resting: impl Fn() -> T) -> Result {
    result.map(|value| out.set(entry, value.into())).inspect_err(|_| out.set(entry, resting()))
}

/// # Batches
///
/// Creates count NPCs of one archetype. ids may be NULL, for NPCs without. A refused entry gets a zero handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_create_npcs(
    world: DmnWorld,
    archetype: *const c_char,
    ids: *const DmnId,
    out: *mut DmnNpc,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    call(world, |world| {
        let (archetype, out) =
            (pointers::optional_name("archetype", archetype)?, Array::new("out", out, count)?);
        let ids = Array::new("ids", ids, count).ok();
        crate::world::make_room_for_npcs(world, archetype, count as usize)?;
        pointers::batch(count, each, |entry| {
            let created = world.create_npc(ids.as_ref().map_or(0, |ids| ids.get(entry)), archetype);
            out.set(entry, created.as_ref().map_or(DmnNpc::default(), |&npc| npc.into()));
            created.map(drop)
        })
    })
}

/// dmn_npc_destroy for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_destroy_npcs(
    world: DmnWorld,
    npcs: *const DmnNpc,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.run(|_| Ok(()), |world, npc, (), _| world.destroy_npc(npc))
}

/// dmn_npc_set_body for each. A refused entry keeps its last body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_set_bodies(
    world: DmnWorld,
    npcs: *const DmnNpc,
    bodies: *const DmnBody,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.in_groups(
        |_| Array::new("bodies", bodies, count),
        |world, group| group.map(|npc| world.prefetch(npc, Access::Body)),
        |world, npc, bodies, entry, ()| world.set_body(npc, &bodies.get(entry).into()),
    )
}

/// dmn_npc_perceive for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_perceive_batch(
    world: DmnWorld,
    npcs: *const DmnNpc,
    perceptions: *const DmnPerception,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.give("perceptions", perceptions, |world, npc, seen| {
        world.perceive(npc, seen.mood, seen.magnitude, seen.source.into())
    })
}

/// dmn_npc_feed_action for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_feed_actions(
    world: DmnWorld,
    npcs: *const DmnNpc,
    inputs: *const DmnActionInput,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.give("inputs", inputs, |world, npc, input| {
        world.feed_action(npc, input.action.into(), input.scale, input.source.into())
    })
}

/// dmn_npc_feel for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_feel_batch(
    world: DmnWorld,
    npcs: *const DmnNpc,
    inputs: *const DmnEmotionInput,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.give("inputs", inputs, |world, npc, input| {
        world.feel(npc, known(input.emotion)?, input.intensity, input.source.into())
    })
}

/// dmn_npc_sustain for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_sustain_batch(
    world: DmnWorld,
    npcs: *const DmnNpc,
    inputs: *const DmnEmotionInput,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.give("inputs", inputs, |world, npc, input| {
        world.sustain(npc, known(input.emotion)?, input.intensity, input.source.into())
    })
}

/// dmn_npc_witness for each, of one deed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_witness_batch(
    world: DmnWorld,
    deed: *const DmnDeed,
    npcs: *const DmnNpc,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.run(
        |world| {
            if count == 0 {
                Ok(Deed::default())
            } else {
                pointers::read("deed", deed).and_then(|deed| world.check_deed(deed.into()))
            }
        },
        |world, npc, deed, _| world.witness(npc, deed),
    )
}

/// dmn_npc_tick_tree for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_tick_trees(
    world: DmnWorld,
    npcs: *const DmnNpc,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.run(|_| Ok(()), |world, npc, (), _| world.tick(npc).map(drop))
}

/// dmn_npc_expression for each. A refused entry gets a resting expression.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_expressions(
    world: DmnWorld,
    npcs: *const DmnNpc,
    out: *mut DmnExpression,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.in_groups(
        |_| Array::new("out", out, count),
        |world, group| {
            group.iter().for_each(|&npc| world.prefetch(npc, Access::Expression));
            world.moods_left(group)
        },
        |world, npc, out, entry, left| {
            put(out, entry, world.expression_with(npc, left), || Expression::RESTING.into())
        },
    )
}

/// dmn_npc_look_direction for each. A refused entry gets zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_look_directions(
    world: DmnWorld,
    npcs: *const DmnNpc,
    out: *mut DmnVec3,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.read(out, World::look_direction)
}

/// dmn_npc_feeling for each. A refused entry gets zeros, which are neutral.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_feelings(
    world: DmnWorld,
    npcs: *const DmnNpc,
    out: *mut DmnFeeling,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.read(out, World::feeling)
}

/// dmn_npc_mood for each. A refused entry gets zeros, which are neutral.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_moods(
    world: DmnWorld,
    npcs: *const DmnNpc,
    out: *mut DmnMood,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.read(out, World::mood)
}

/// dmn_npc_plain_face for each. A refused entry gets zeros, which are a face at rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_plain_faces(
    world: DmnWorld,
    npcs: *const DmnNpc,
    out: *mut DmnPlainFace,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.read(out, World::plain_face)
}

/// dmn_npc_steering for count NPCs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_steerings(
    world: DmnWorld,
    npcs: *const DmnNpc,
    out: *mut DmnSteering,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    Batch { world, npcs, count, each }.read(out, |world, npc| Town(world).steering(npc))
}
