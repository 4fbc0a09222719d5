//! Feeding and reading a crowd through packed arrays.

use demeanor::world::{Body, Expression, NpcHandle, Result, Town, World};
use godot::prelude::*;

use super::DemeanorCrowd;
use crate::convert::{
    Optional, area, invalid_argument, named, script_id, to_2d, to_vec3, to_vector3, to_vector4, vectors,
};
use crate::world::registry::NodeRegistry;

fn steering(world: &World, npc: NpcHandle) -> Result<Vector3> {
    Town(world).steering(npc).map(|steering| to_vector3(steering.direction) * steering.urgency)
}

#[godot_api(secondary)]
impl DemeanorCrowd {
    /// Places every member: where it stands, the way it faces, and the way it means to move. With no `forwards`, or
    /// a zero one, a member keeps facing as it did.
    #[func]
    fn set_bodies(
        &mut self,
        positions: Variant,
        #[opt(default = &Optional::default())] forwards: Optional,
        #[opt(default = &Optional::default())] movements: Optional,
    ) {
        let size = self.members.len();
        let sized = |name, value: &Variant, optional| match vectors(name, value)? {
            array if array.len() == size || optional && array.is_empty() => Ok(array),
            array => Err(invalid_argument(format!("{name} has {} entries for {size} members", array.len()))),
        };
        let arrays = self.call("set_bodies", |_, _| {
            Ok([
                sized("positions", &positions, false)?,
                sized("forwards", &forwards.0, true)?,
                sized("movements", &movements.0, true)?,
            ])
        });
        let Some([positions, forwards, movements]) =
            arrays.as_ref().map(|arrays| arrays.each_ref().map(|array| array.as_slice()))
        else {
            return;
        };
        let eyes = if self.is_2d() { Vector3::ZERO } else { Vector3::UP * self.eye_height };
        let mut placements = std::mem::take(&mut self.placements);
        self.for_each("set_bodies", self.members.iter().copied().map(Ok), |world, member, npc| {
            let [forward, movement] =
                [forwards, movements].map(|array| array.get(member).copied().unwrap_or_default());
            let position = positions[member];
            world.set_body(
                npc,
                &Body {
                    position: to_vec3(position + eyes),
                    forward: to_vec3(forward),
                    movement: to_vec3(movement),
                },
            )?;
            placements[member] =
                (position, if forward == Vector3::ZERO { placements[member].1 } else { forward });
            Ok(())
        });
        self.placements = placements;
    }

    /// Does an action to the members listed. For all who are near a place, see `DemeanorWorld.feed_action_in_area`.
    #[func]
    fn feed_action(
        &self,
        members: PackedInt32Array,
        action: StringName,
        #[opt(default = &Optional::default())] source: Optional,
        #[opt(default = 1.0)] scale: f32,
    ) {
        self.for_listed(
            ("feed_action", &members),
            |world, registry| {
                Ok((world.find_action(&action.to_string())?, registry.source("source", &source.0)?))
            },
            |world, npc, &(action, source)| world.feed_action(npc, action, scale, source),
        );
    }

    /// Raises an emotion once in the members listed.
    #[func]
    fn feel(
        &self,
        members: PackedInt32Array,
        emotion: StringName,
        intensity: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.for_listed(
            ("feel", &members),
            |_, registry| Ok((named(&emotion)?, registry.source("source", &source.0)?)),
            |world, npc, &(emotion, source)| world.feel(npc, emotion, intensity, source),
        );
    }

    /// Raises an emotion to an intensity, and no further, in the members listed.
    #[func]
    fn sustain(
        &self,
        members: PackedInt32Array,
        emotion: StringName,
        intensity: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.for_listed(
            ("sustain", &members),
            |_, registry| Ok((named(&emotion)?, registry.source("source", &source.0)?)),
            |world, npc, &(emotion, source)| world.sustain(npc, emotion, intensity, source),
        );
    }

    /// Says what the members listed perceive. A magnitude of 0 with no source clears that.
    #[func]
    fn perceive(
        &self,
        members: PackedInt32Array,
        valence: f32,
        magnitude: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.for_listed(
            ("perceive", &members),
            |_, registry| registry.source("source", &source.0),
            |world, npc, &source| world.perceive(npc, valence, magnitude, source),
        );
    }

    /// The members listed see a deed.
    #[func]
    fn witness(
        &self,
        members: PackedInt32Array,
        action: StringName,
        doer: Variant,
        #[opt(default = &Optional::default())] victim: Optional,
        #[opt(default = 1.0)] scale: f32,
    ) {
        self.for_listed(
            ("witness", &members),
            |world, registry| registry.deed(world, &action, (&doer, &victim.0), scale),
            World::witness,
        );
    }

    /// Runs every member's behaviour tree until that must wait, or ends.
    #[func]
    fn tick_trees(&self) {
        self.tick_members();
    }

    /// The members whose heads are within `radius` of `center`.
    #[func]
    fn get_members_in_area(&self, center: Variant, radius: f32) -> PackedInt32Array {
        let members = self.call("get_members_in_area", |world, _| {
            let found = world.npcs_in_area(&area(&center, radius, 0.0)?)?;
            Ok(found
                .map(|(_, id)| self.find_member(script_id(id)) as i32)
                .filter(|&member| member >= 0)
                .collect())
        });
        members.unwrap_or_default()
    }

    /// What to multiply each member's speed by.
    #[func]
    fn get_speed_multipliers(&self) -> PackedFloat32Array {
        self.read_expression("get_speed_multipliers", |expression| expression.speed_multiplier).into()
    }

    /// The way that each member's feeling would have it move: a level, global vector whose length is the urgency, from
    /// 0 to 1. It needs `steering` in the config, as in the town preset.
    #[func]
    fn get_steerings(&self) -> PackedVector3Array {
        self.read("get_steerings", steering).into()
    }

    /// `get_steerings` in a 2D world.
    #[func]
    fn get_steerings_2d(&self) -> PackedVector2Array {
        self.read("get_steerings_2d", |world, npc| steering(world, npc).map(to_2d)).into()
    }

    /// Each member's feeling, as an index into `DemeanorWorld.get_feeling_names`. 0 is neutral.
    #[func]
    fn get_feelings(&self) -> PackedInt32Array {
        self.read_expression("get_feelings", |expression| expression.feeling_label as i32).into()
    }

    /// The magnitude of each member's feeling, from 0 to 1.
    #[func]
    fn get_feeling_magnitudes(&self) -> PackedFloat32Array {
        self.read_expression("get_feeling_magnitudes", |expression| expression.feeling_magnitude).into()
    }

    /// Each member's pleasure, arousal and dominance.
    #[func]
    fn get_mood_points(&self) -> PackedVector3Array {
        self.read("get_mood_points", |world, npc| Ok(to_vector3(world.mood(npc)?.point))).into()
    }

    /// Each member's gaze: yaw to the right and pitch upward, in degrees, and its weight.
    #[func]
    fn get_gazes(&self) -> PackedVector3Array {
        self.read_expression("get_gazes", |Expression { gaze, .. }| {
            Vector3::new(gaze.yaw_degrees, gaze.pitch_degrees, gaze.weight)
        })
        .into()
    }

    /// Each member's gaze as a global unit vector.
    #[func]
    fn get_look_directions(&self) -> PackedVector3Array {
        self.read("get_look_directions", |world, npc| world.look_direction(npc).map(to_vector3)).into()
    }

    /// Each member's posture: its mood, its magnitude, its weight, and the torso's swing.
    #[func]
    fn get_postures(&self) -> PackedVector4Array {
        self.read_expression("get_postures", |Expression { posture, .. }| {
            Vector4::new(posture.mood, posture.magnitude, posture.weight, posture.torso_swing)
        })
        .into()
    }

    /// Each member's face, as `DemeanorNpc.plain_face` gives it: the brow, the lids, the smile and the mouth's opening.
    #[func]
    fn get_plain_faces(&self) -> PackedVector4Array {
        self.read("get_plain_faces", |world, npc| world.plain_face(npc).map(to_vector4)).into()
    }

    /// Each member's tremble, in degrees.
    #[func]
    fn get_trembles(&self) -> PackedFloat32Array {
        self.read_expression("get_trembles", |expression| expression.tremble_degrees).into()
    }
}

impl DemeanorCrowd {
    pub(super) fn is_2d(&self) -> bool {
        self.get_world().is_some_and(|world| world.bind().is_2d())
    }

    /// Runs `work` on each NPC with its index. It goes on past an entry that fails, and reports the first failure.
    pub(super) fn for_each(
        &self,
        method: &str,
        npcs: impl Iterator<Item = Result<NpcHandle>>,
        mut work: impl FnMut(&mut World, usize, NpcHandle) -> Result,
    ) {
        self.call(method, |world, _| {
            let mut outcome = Ok(());
            for (entry, npc) in npcs.enumerate() {
                if let Err(error) = npc.and_then(|npc| work(world, entry, npc)) {
                    outcome = outcome.and(Err(error.in_batch(entry as u32)));
                }
            }
            outcome
        });
    }

    /// Runs `prepare` once to convert the arguments, and then `work` on each member listed.
    fn for_listed<T>(
        &self,
        (method, members): (&str, &PackedInt32Array),
        prepare: impl FnOnce(&mut World, &mut NodeRegistry) -> Result<T>,
        work: impl Fn(&mut World, NpcHandle, &T) -> Result,
    ) {
        if let Some(prepared) = self.call(method, prepare) {
            let npcs = members.as_slice().iter().map(|&member| self.member(member.into()));
            self.for_each(method, npcs, |world, _, npc| work(world, npc, &prepared));
        }
    }

    /// Reads one value for each member. A failure gives a default value, so that a script's loop stays within its arrays.
    pub(super) fn read<T: Clone + Default>(
        &self,
        method: &str,
        query: impl Fn(&World, NpcHandle) -> Result<T>,
    ) -> Vec<T> {
        let mut values = vec![T::default(); self.members.len()];
        self.for_each(method, self.members.iter().copied().map(Ok), |world, member, npc| {
            query(world, npc).map(|value| values[member] = value)
        });
        values
    }

    /// Reads one part of each member's expression.
    fn read_expression<T: Clone + Default>(&self, method: &str, part: impl Fn(Expression) -> T) -> Vec<T> {
        self.read(method, |world, npc| world.expression(npc).map(&part))
    }
}
