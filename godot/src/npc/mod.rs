//! `DemeanorNpc`: one NPC's properties, and the helpers that call its world.

mod conditions;
mod feeding;
mod memory;
mod town;
mod trees;

use demeanor::body::PoseWeights;
use demeanor::world::{
    Expression, FeelingReading, Id, MoodReading, NpcHandle, Result, SteeringReading, Town, World,
};
use godot::prelude::*;

use crate::convert::{self, invalid_argument, mood_name, name, script_id, to_2d, to_vec3, to_vector3};
use crate::nodes::{describe, live_object};
use crate::personality::DemeanorPersonality;
use crate::world::DemeanorWorld;
use crate::world::registry::NodeRegistry;

/// Everything that can be done to one NPC, or asked of it.
///
/// Get one from `DemeanorCharacter.npc`, `DemeanorCrowd.get_npc` or `DemeanorWorld.create_npc`. It stands for an id in
/// a world, so it goes on working after a load. Dropping it does not destroy the NPC.
#[derive(Default, GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct DemeanorNpc {
    /// Its id, by which others remember it.
    #[var(get, no_set)]
    id: PhantomVar<i64>,
    /// Its world, or null if that was freed.
    #[var(get, no_set)]
    world: PhantomVar<Option<Gd<DemeanorWorld>>>,
    /// The name of its archetype.
    #[var(get, no_set)]
    archetype: PhantomVar<StringName>,
    /// A copy of its traits. Assigning new ones moves the mood's resting point, and the mood by the same amount.
    #[var(get, set)]
    personality: PhantomVar<Option<Gd<DemeanorPersonality>>>,
    /// Its faction, or an empty name.
    #[var(get, set)]
    faction: PhantomVar<StringName>,
    /// How readily it catches its neighbours' feelings, from 0 to 4, on top of its archetype's.
    #[var(get, set)]
    susceptibility: PhantomVar<f32>,

    /// What it feels at this moment, such as `terror`, or `neutral`.
    #[var(get, no_set)]
    feeling: PhantomVar<StringName>,
    /// `joy`, `sadness`, `anger`, `fear`, `disgust`, `anticipation`, `surprise` or `neutral`.
    #[var(get, no_set)]
    feeling_family: PhantomVar<StringName>,
    /// From 0, at rest, to 1.
    #[var(get, no_set)]
    feeling_magnitude: PhantomVar<f32>,
    /// How pleasant the feeling is, from -1 to 1.
    #[var(get, no_set)]
    feeling_valence: PhantomVar<f32>,
    /// Joy to sadness, anger to fear, trust to disgust, and anticipation to surprise, each from 0.75 to -0.75.
    /// The cube has no trust, so the third is at most 0.
    #[var(get, no_set)]
    feeling_axes: PhantomVar<Vector4>,
    /// The id of whoever caused the feeling, or 0.
    #[var(get, no_set)]
    feeling_toward: PhantomVar<i64>,
    /// Serotonin, noradrenaline and dopamine, each from 0 to 1 and at rest at 0.5. Setting it sets the feeling.
    #[var(get, set)]
    chemistry: PhantomVar<Vector3>,
    /// The mood, which lasts for minutes, such as `anxious`, or `neutral`.
    #[var(get, no_set)]
    mood: PhantomVar<StringName>,
    /// `neutral`, `slight`, `moderate` or `full`.
    #[var(get, no_set)]
    mood_strength: PhantomVar<StringName>,
    /// Pleasure, arousal and dominance, each from -1 to 1. After it is set, it drifts back to its resting point.
    #[var(get, set)]
    mood_point: PhantomVar<Vector3>,
    /// The mean pleasure, arousal and dominance of the active emotions, weighted by intensity.
    #[var(get, no_set)]
    emotion_center: PhantomVar<Vector3>,

    /// What to multiply its speed by: exactly 1 at rest.
    #[var(get, no_set)]
    speed_multiplier: PhantomVar<f32>,
    /// The level, global unit vector along which its feeling would have it move, or zero. The game does the moving.
    /// It needs `steering` in the config, as in the town preset.
    #[var(get, no_set)]
    steering_direction: PhantomVar<Vector3>,
    /// `steering_direction` in a 2D world.
    #[var(get, no_set)]
    steering_direction_2d: PhantomVar<Vector2>,
    /// How much it wants to move that way, from 0 to 1.
    #[var(get, no_set)]
    steering_urgency: PhantomVar<f32>,
    /// `stay`, `flee`, `keep_away` or `approach`.
    #[var(get, no_set)]
    steering_intent: PhantomVar<StringName>,
    /// The id of whom it moves from or to, or 0.
    #[var(get, no_set)]
    steering_about: PhantomVar<i64>,
    /// How far the head turns from the body's forward. It is positive to the NPC's right.
    #[var(get, no_set)]
    gaze_yaw_degrees: PhantomVar<f32>,
    /// How far the head tilts. It is positive upward.
    #[var(get, no_set)]
    gaze_pitch_degrees: PhantomVar<f32>,
    /// How far to blend from the animation to the gaze, from 0 to 1.
    #[var(get, no_set)]
    gaze_weight: PhantomVar<f32>,
    /// The gaze as a global unit vector.
    #[var(get, no_set)]
    look_direction: PhantomVar<Vector3>,
    /// The part of `look_direction` that lies in a 2D world's plane.
    #[var(get, no_set)]
    look_direction_2d: PhantomVar<Vector2>,
    /// How far the head, the neck and three spine joints each blend toward the gaze.
    #[var(get, no_set)]
    joint_weights: PhantomVar<PackedFloat32Array>,
    /// The position in a blend space: mood from -1 to 1, and magnitude from 0 to 1.
    #[var(get, no_set)]
    posture: PhantomVar<Vector2>,
    /// The weight of the posture's additive layer, from 0 to 1.
    #[var(get, no_set)]
    posture_weight: PhantomVar<f32>,
    /// The weights of the poses relief, distress, hope and fear. They add up to 1.
    #[var(get, no_set)]
    pose_weights: PhantomVar<Vector4>,
    /// How much to exaggerate the torso's swing, from 0 to 1.
    #[var(get, no_set)]
    torso_swing: PhantomVar<f32>,
    /// The angle by which to roll the lower spine about the forward axis.
    #[var(get, no_set)]
    tremble_degrees: PhantomVar<f32>,
    /// A face for a shader: the brow, the lids and the smile from -1 to 1, and how far the mouth is open from 0 to 1.
    /// It blinks, but does not ease. A `DemeanorFace` gives more.
    #[var(get, no_set)]
    plain_face: PhantomVar<Vector4>,
    /// Scales what its body shows, from 0 to 1.
    #[var(get, set)]
    expression_scale: PhantomVar<f32>,
    /// While it is true the body holds still, as for a cutscene. The feelings go on.
    #[var(get = is_expression_frozen, set)]
    expression_frozen: PhantomVar<bool>,

    /// Its world, or `None` after `detach`.
    world_id: Option<InstanceId>,
    npc_id: Id,
    /// Whether a failed reading gives its default without pushing an error.
    is_silent: bool,
}

#[godot_api]
impl IRefCounted for DemeanorNpc {
    fn to_string(&self) -> GString {
        format!("<DemeanorNpc {}>", self.get_id()).as_str().into()
    }
}

#[godot_api]
impl DemeanorNpc {
    /// Whether its world still holds an NPC with this id.
    #[func]
    pub fn is_valid(&self) -> bool {
        self.call_silently(|_, _| Ok(())).is_some()
    }

    /// Writes the NPC for `DemeanorWorld.load_npc`, as when its level is streamed out.
    #[func]
    fn save_state(&self) -> PackedByteArray {
        self.query("save_state", World::save_npc).unwrap_or_default().into()
    }

    #[func]
    fn get_id(&self) -> i64 {
        script_id(self.npc_id)
    }

    #[func]
    pub fn get_world(&self) -> Option<Gd<DemeanorWorld>> {
        live_object(self.world_id?)
    }

    #[func]
    fn get_archetype(&self) -> StringName {
        self.query("archetype", |world, npc| world.npc_archetype(npc).map(Into::into)).unwrap_or_default()
    }

    #[func]
    fn get_personality(&self) -> Option<Gd<DemeanorPersonality>> {
        self.query("personality", World::personality).map(DemeanorPersonality::of)
    }

    #[func]
    fn set_personality(&self, personality: Option<Gd<DemeanorPersonality>>) {
        self.try_set_personality(personality);
    }

    #[func]
    fn get_faction(&self) -> StringName {
        self.query("faction", |world, npc| {
            Ok(world.faction_name(world.npc_faction(npc)?).unwrap_or_default().into())
        })
        .unwrap_or_default()
    }

    #[func]
    fn set_faction(&self, faction: StringName) {
        self.call("faction", |world, _, npc| world.set_npc_faction(npc, convert::faction(world, &faction)?));
    }

    #[func]
    fn get_susceptibility(&self) -> f32 {
        self.query("susceptibility", World::susceptibility).unwrap_or(1.0)
    }

    #[func]
    fn set_susceptibility(&self, susceptibility: f32) {
        self.call("susceptibility", |world, _, npc| world.set_susceptibility(npc, susceptibility));
    }

    #[func]
    pub fn get_feeling(&self) -> StringName {
        name(self.expression().feeling_label)
    }

    #[func]
    pub fn get_feeling_family(&self) -> StringName {
        let label = self.expression().feeling_label;
        label.family().map_or_else(|| name(label), name)
    }

    #[func]
    pub fn get_feeling_magnitude(&self) -> f32 {
        self.expression().feeling_magnitude
    }

    #[func]
    fn get_feeling_valence(&self) -> f32 {
        self.feeling_reading().map_or(0.0, |feeling| feeling.valence)
    }

    #[func]
    fn get_feeling_axes(&self) -> Vector4 {
        Vector4::from_array(self.feeling_reading().map(|feeling| feeling.axes).unwrap_or_default())
    }

    #[func]
    fn get_feeling_toward(&self) -> i64 {
        self.feeling_reading().map_or(0, |feeling| script_id(feeling.toward))
    }

    #[func]
    fn get_chemistry(&self) -> Vector3 {
        to_vector3(self.query("chemistry", World::chemistry).unwrap_or_default())
    }

    #[func]
    fn set_chemistry(&self, levels: Vector3) {
        self.call("chemistry", |world, _, npc| world.set_chemistry(npc, to_vec3(levels)));
    }

    #[func]
    pub fn get_mood(&self) -> StringName {
        mood_name(self.mood_reading().name)
    }

    #[func]
    fn get_mood_strength(&self) -> StringName {
        name(self.mood_reading().name.strength)
    }

    #[func]
    fn get_mood_point(&self) -> Vector3 {
        to_vector3(self.mood_reading().point)
    }

    #[func]
    fn set_mood_point(&self, point: Vector3) {
        self.call("mood_point", |world, _, npc| world.set_mood(npc, to_vec3(point)));
    }

    #[func]
    fn get_emotion_center(&self) -> Vector3 {
        self.query("emotion_center", World::emotions)
            .map_or(Vector3::ZERO, |emotions| to_vector3(emotions.center()))
    }

    #[func]
    pub fn get_speed_multiplier(&self) -> f32 {
        self.expression().speed_multiplier
    }

    #[func]
    pub fn get_steering_direction(&self) -> Vector3 {
        to_vector3(self.steering().direction)
    }

    #[func]
    pub fn get_steering_direction_2d(&self) -> Vector2 {
        to_2d(self.get_steering_direction())
    }

    #[func]
    pub fn get_steering_urgency(&self) -> f32 {
        self.steering().urgency
    }

    #[func]
    pub fn get_steering_intent(&self) -> StringName {
        name(self.steering().intent)
    }

    #[func]
    fn get_steering_about(&self) -> i64 {
        script_id(self.steering().about)
    }

    #[func]
    fn get_gaze_yaw_degrees(&self) -> f32 {
        self.expression().gaze.yaw_degrees
    }

    #[func]
    fn get_gaze_pitch_degrees(&self) -> f32 {
        self.expression().gaze.pitch_degrees
    }

    #[func]
    fn get_gaze_weight(&self) -> f32 {
        self.expression().gaze.weight
    }

    #[func]
    fn get_look_direction(&self) -> Vector3 {
        to_vector3(self.query("look_direction", World::look_direction).unwrap_or_default())
    }

    #[func]
    fn get_look_direction_2d(&self) -> Vector2 {
        to_2d(self.get_look_direction())
    }

    #[func]
    fn get_joint_weights(&self) -> PackedFloat32Array {
        self.query("joint_weights", World::joint_weights).unwrap_or_default().into()
    }

    #[func]
    fn get_posture(&self) -> Vector2 {
        let posture = self.expression().posture;
        Vector2::new(posture.mood, posture.magnitude)
    }

    #[func]
    fn get_posture_weight(&self) -> f32 {
        self.expression().posture.weight
    }

    #[func]
    fn get_pose_weights(&self) -> Vector4 {
        let PoseWeights { relief, distress, hope, fear } = self.expression().posture.pose_weights();
        Vector4::new(relief, distress, hope, fear)
    }

    #[func]
    fn get_torso_swing(&self) -> f32 {
        self.expression().posture.torso_swing
    }

    #[func]
    fn get_tremble_degrees(&self) -> f32 {
        self.expression().tremble_degrees
    }

    #[func]
    fn get_plain_face(&self) -> Vector4 {
        self.query("plain_face", World::plain_face).map(convert::to_vector4).unwrap_or_default()
    }

    #[func]
    fn get_expression_scale(&self) -> f32 {
        self.query("expression_scale", World::npc_expression_controls).map_or(1.0, |(scale, _)| scale)
    }

    #[func]
    fn set_expression_scale(&self, scale: f32) {
        self.call("expression_scale", |world, _, npc| world.set_npc_expression_scale(npc, scale));
    }

    #[func]
    fn is_expression_frozen(&self) -> bool {
        self.query("expression_frozen", World::npc_expression_controls).is_some_and(|(_, frozen)| frozen)
    }

    #[func]
    fn set_expression_frozen(&self, frozen: bool) {
        self.call("expression_frozen", |world, _, npc| world.set_expression_frozen(npc, frozen));
    }
}

impl DemeanorNpc {
    pub fn new(world_id: InstanceId, npc_id: Id) -> Self {
        Self { world_id: Some(world_id), npc_id, ..Self::default() }
    }

    /// The same NPC, for readings that push no error.
    pub fn silent(&self) -> Self {
        Self { world_id: self.world_id, npc_id: self.npc_id, is_silent: true, ..Self::default() }
    }

    /// Sets the personality, and returns whether it was accepted.
    pub fn try_set_personality(&self, personality: Option<Gd<DemeanorPersonality>>) -> bool {
        let traits = personality.map(|personality| personality.bind().traits());
        self.call("personality", |world, _, npc| {
            world.set_personality(npc, traits.ok_or_else(|| invalid_argument("it cannot be null"))?)
        })
        .is_some()
    }

    /// Makes every later call do nothing, silently. This is for a character that is being freed while a new one
    /// already has its id.
    pub fn detach(&mut self) {
        self.world_id = None;
    }

    /// Runs `work` on the NPC for one of its methods, and pushes its failure as an error.
    pub fn call<T>(
        &self,
        method: &str,
        work: impl FnOnce(&mut World, &mut NodeRegistry, NpcHandle) -> Result<T>,
    ) -> Option<T> {
        let Some(mut world) = live_object::<DemeanorWorld>(self.world_id?) else {
            godot_error!("NPC {}: {method}: its world was freed", self.get_id());
            return None;
        };
        let mut world = world.bind_mut();
        let character = world.registry.character_node(self.npc_id);
        let caller = || {
            character
                .and_then(live_object::<Node>)
                .map_or_else(|| format!("NPC {}", self.get_id()), |node| describe(&node))
        };
        world
            .call_for(Some(&caller), method, |world, registry| {
                work(world, registry, world.find_npc(self.npc_id)?)
            })
            .ok()
    }

    /// Like `call`, for a method that changes nothing.
    fn query<T>(&self, method: &str, query: impl FnOnce(&World, NpcHandle) -> Result<T>) -> Option<T> {
        if self.is_silent {
            return self.call_silently(|world, npc| query(world, npc));
        }
        self.call(method, |world, _, npc| query(world, npc))
    }

    /// Runs `work` on the NPC, and pushes no error if it fails.
    pub fn call_silently<T>(&self, work: impl FnOnce(&mut World, NpcHandle) -> Result<T>) -> Option<T> {
        self.get_world()?.bind_mut().call_silently(|world, _| work(world, world.find_npc(self.npc_id)?)).ok()
    }

    pub fn expression(&self) -> Expression {
        self.query("expression", World::expression).unwrap_or(Expression::RESTING)
    }

    fn steering(&self) -> SteeringReading {
        self.query("steering", |world, npc| Town(world).steering(npc)).unwrap_or_default()
    }

    fn feeling_reading(&self) -> Option<FeelingReading> {
        self.query("feeling", World::feeling)
    }

    fn mood_reading(&self) -> MoodReading {
        self.query("mood", World::mood).unwrap_or_else(|| MoodReading::of(Default::default()))
    }
}
