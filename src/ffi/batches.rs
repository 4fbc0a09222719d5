//! The batch forms of calls on one NPC.

use super::pointers::{Array, Group, Statuses};
use super::registry::call;
use super::*;
use crate::world::{
    Deed, Expression, GROUP, Gathered, NpcHandle, Result, Sustained, Town, World, known, prefetch_group,
};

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

impl Batch {
    /// Runs `work` on each NPC. `prepare` checks the other arguments, once.
    unsafe fn run<T>(
        self,
        prepare: impl FnOnce(&mut World) -> Result<T>,
        work: impl Fn(&mut World, NpcHandle, &T, usize) -> Result,
    ) -> DmnStatus {
        self.in_groups(|_, _| {}, prepare, |_, _, _, _, _| false, work)
    }

    /// The same as [`Self::run`], but each full group is first offered to `work_on_group`, with the number of its
    /// first entry. That returns whether it has dealt with them all, and sets the status of any that failed.
    #[inline(always)]
    unsafe fn in_groups<T>(
        self,
        prefetch: impl Fn(&World, Group<DmnNpc>),
        prepare: impl FnOnce(&mut World) -> Result<T>,
        mut work_on_group: impl FnMut(&mut World, &[NpcHandle; GROUP], &T, usize, &mut Statuses) -> bool,
        work: impl Fn(&mut World, NpcHandle, &T, usize) -> Result,
    ) -> DmnStatus {
        let Self { world, npcs, count, each } = self;
        call(world, |world| {
            let (npcs, prepared) = (Array::new("npcs", npcs, count)?, prepare(world)?);
            let mut statuses = Statuses::new(each, count);
            for first in (0..count as usize).step_by(GROUP) {
                let entries = first..(first + GROUP).min(count as usize);
                let group =
                    npcs.group(first).map(|group| std::array::from_fn(|place| group.get(place).into()));
                if let Some(next) = npcs.group(first + GROUP) {
                    prefetch(world, next);
                }
                statuses.succeed(entries.clone());
                if group.is_some_and(|group| work_on_group(world, &group, &prepared, first, &mut statuses)) {
                    continue;
                }
                for entry in entries {
                    statuses.set(entry, work(world, npcs.get(entry).into(), &prepared, entry));
                }
            }
            statuses.finish()
        })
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

#[inline(always)]
fn prefetch<const LINES: usize>(world: &World, npcs: Group<DmnNpc>) {
    prefetch_group::<LINES>(world, |place| npcs.get(place).into());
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
        prefetch::<0>,
        |_| Array::new("bodies", bodies, count),
        |world, npcs, bodies, first, _| {
            bodies
                .group(first)
                .is_some_and(|group| world.set_group_bodies(npcs, |index| group.vector(index).into()))
        },
        |world, npc, bodies, entry| world.set_body(npc, &bodies.get(entry).into()),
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
    let mut gathered = Gathered::default();
    Batch { world, npcs, count, each }.in_groups(
        prefetch::<3>,
        |_| Array::new("inputs", inputs, count),
        |world, npcs, inputs, first, statuses| {
            inputs.group(first).is_some_and(|group| {
                let input = |place| {
                    let DmnEmotionInput { emotion, intensity, source } = group.get(place);
                    Sustained { emotion, intensity, source: source.into() }
                };
                world.sustain_group(npcs, &mut gathered, input, |place, result| {
                    statuses.set(first + place, result)
                })
            })
        },
        |world, npc, inputs, entry| {
            let input = inputs.get(entry);
            world.sustain(npc, known(input.emotion)?, input.intensity, input.source.into())
        },
    )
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
    let mut gathered = Gathered::default();
    Batch { world, npcs, count, each }.in_groups(
        prefetch::<1>,
        |_| Array::new("out", out, count),
        |world, npcs, out, first, _| {
            let read = |group: Group<_>| {
                world.read_group_expressions(npcs, &mut gathered, |place, shown| {
                    group.set(place, shown.into())
                })
            };
            out.group(first).is_some_and(read)
        },
        |world, npc, out, entry| put(out, entry, world.expression(npc), || Expression::RESTING.into()),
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
