//! Setting the bodies of a group.

use std::hint::black_box;

use super::{GROUP, Vectors, places};
use crate::body::Pose;
use crate::math::{Job, Real, Vec3};
use crate::world::crowd::Grid;
use crate::world::scene::is_upright;
use crate::world::storage::{Column, GroupRows, Lanes, Row};
use crate::world::{NpcHandle, Population, Space, World};

impl World {
    /// [`Self::set_body`] for each. `vector` counts through the first body's position, forward and movement, then
    /// the second's, and so on. Returns `false` if it declines, and then nothing has changed.
    #[inline]
    pub fn set_group_bodies(&mut self, npcs: &[NpcHandle; GROUP], vector: impl Fn(usize) -> Vec3) -> bool {
        let mut is_done = false;
        let Self { population, crowd, backend, .. } = self;
        backend.run(SetBodies { population, grid: &mut crowd.grid, npcs, vector, is_done: &mut is_done });
        is_done
    }
}

struct SetBodies<'a, F> {
    population: &'a mut Population,
    grid: &'a mut Grid,
    npcs: &'a [NpcHandle; GROUP],
    vector: F,
    is_done: &'a mut bool,
}

impl<F: Fn(usize) -> Vec3> Job for SetBodies<'_, F> {
    #[inline(always)]
    fn run<R: Real>(self, zero: R) {
        let Self { population, grid, npcs, vector, is_done } = self;
        if R::WIDTH != GROUP {
            return;
        }
        let mut rows = GroupRows::default();
        if !population.npcs.find_rows(npcs, &mut rows) {
            return;
        }
        let ([mut positions, mut forwards, mut movements], mut former) =
            (in_columns(vector), Vectors::default());
        let given = [positions.get(0, zero), forwards.get(0, zero), movements.get(0, zero)];
        let Some((pose, turns)) = usual_pose(&population.space, given) else { return };

        let left = if Row::fill_a_block(&rows.rows) {
            let mut lanes = Lanes::new(population.rows.block_mut(rows.rows[0]), 0, zero);
            let left = lanes.vector(Column::Position);
            lanes.set_pose(&pose, turns);
            positions.set(0, pose.position);
            left
        } else {
            positions.set(0, pose.position);
            forwards.set(0, Vec3::new(pose.forward_x, zero.splat(1.0).only_if(turns), pose.forward_z));
            movements.set(0, pose.movement);
            for (place, &row) in rows.rows.iter().enumerate() {
                let (mut lane, forward) = (population.rows.lane_mut(row), forwards.get(place, 0.0));
                let (position, movement) = (positions.get(place, 0.0), movements.get(place, 0.0));
                former.set(place, lane.vector(Column::Position));
                lane.set_pose(
                    &Pose { position, forward_x: forward.x, forward_z: forward.z, movement },
                    forward.y > 0.0,
                );
            }
            former.get(0, zero)
        };

        for place in places(R::lanes(Grid::changes_cell(left, pose.position))) {
            grid.relink(npcs[place].index(), positions.get(place, 0.0));
        }
        if rows.has_actors {
            for (place, npc) in npcs.iter().enumerate() {
                population.move_own_actor(npc.index(), positions.get(place, 0.0));
            }
        }
        *is_done = true;
    }
}

/// The positions, forwards and movements of a group. Taking every third number, in two passes that are kept apart,
/// compiles to shuffles. Taking every ninth would compile to gathers, which are slow.
#[inline(always)]
fn in_columns(vector: impl Fn(usize) -> Vec3) -> [Vectors; 3] {
    let (mut xs, mut ys, mut zs) = ([0.0; 3 * GROUP], [0.0; 3 * GROUP], [0.0; 3 * GROUP]);
    for index in 0..3 * GROUP {
        Vec3 { x: xs[index], y: ys[index], z: zs[index] } = vector(index);
    }
    let mut columns = [Vectors::default(); 3];
    for (axis, numbers) in black_box([&xs, &ys, &zs]).into_iter().enumerate() {
        for place in 0..GROUP {
            for (kind, vectors) in columns.iter_mut().enumerate() {
                vectors.0[axis][place] = numbers[3 * place + kind];
            }
        }
    }
    columns
}

/// The poses of bodies, and the lanes that have a new forward. There are none unless every position is in range,
/// and every direction is zero or of a moderate length.
#[inline(always)]
fn usual_pose<R: Real>(
    space: &Space,
    [position, forward, movement]: [Vec3<R>; 3],
) -> Option<(Pose<R>, R::Mask)> {
    let is_near = Space::is_near(position);
    let (forward, movement) = (space.inward(forward), space.inward(movement));
    let level = Vec3 { y: forward.y.splat(0.0), ..forward };
    let turns = is_upright(forward) & level.is_moderate();
    let is_usual = is_near
        & (turns | forward.reach().equals(0.0))
        & (movement.is_moderate() | movement.reach().equals(0.0));
    let (position, level, movement) =
        (space.unchecked_position(position), level.snap(1e-9), movement.snap(1e-9));
    if R::lanes(!is_usual) != 0 {
        return None;
    }
    Some((Pose { position, forward_x: level.x, forward_z: level.z, movement }, turns))
}
