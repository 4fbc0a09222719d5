//! The keys of an archetype.

use std::ops::RangeInclusive;

use super::document::Node;
use super::fields::{
    self, ByName, Field, Known, Responses, SIGNED, Slot, UNIT, field, flag, half_life, number, section,
};
use super::{ConfigError, DEFAULT_ARCHETYPE, Faction, Faults, Table, extends, extends_field, mind, town};
use crate::affect::{Action, AffectParams, Personality};
use crate::body::{BodyParams, GazeParams, MovementParams, PostureParams, StimulusParams, TrembleParams};
use crate::cube::CubeParams;
use crate::memory::MemoryParams;
use crate::senses::{SenseParams, SteeringParams};
use crate::tree::NodeId;

const MAX_ARCHETYPES: usize = 4096;
/// An archetype that adds a goal copies the default's, so without a limit a short text could fill the memory.
const MAX_GOALS: usize = 256;
/// The same holds for tastes and values.
const MAX_RESPONSES: usize = 256;
const INTENSIFY: RangeInclusive<f32> = 0.25..=4.0;

/// Everything that the NPCs of one kind share, and what each starts with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archetype {
    pub personality: Personality,
    pub personality_randomness: f32,
    pub faction: Option<String>,
    pub tree: Option<String>,
    /// Whether an answer from the game takes effect when its branch is interrupted before the next tick.
    pub answers_count: bool,
    /// Utilities, by the goal's name.
    pub goals: ByName,
    pub maintenance_goals: ByName,
    pub susceptibility: f32,
    pub expressiveness: f32,
    pub cube: CubeParams,
    pub affect: AffectParams,
    pub memory: MemoryParams,
    pub body: BodyParams,
    pub senses: SenseParams,
    pub steering: SteeringParams,
    /// What it feels when an action is done to it, and when it learns that one was done to another.
    pub tastes: Responses,
    pub values: Responses,
}

/// The definitions that an archetype can name.
#[derive(Clone, Copy)]
pub struct Referents<'a> {
    pub actions: &'a Table<Action>,
    pub factions: &'a Table<Faction>,
    pub trees: &'a Table<NodeId>,
}

impl Archetype {
    /// Layers the default over the preset's, and each other archetype over the one that it extends, or else
    /// over the default.
    pub(super) fn read_all(
        archetypes: &mut Table<Self>,
        node: &Node,
        referents: Referents<'_>,
    ) -> Result<(), ConfigError> {
        let (mut names, mut faults) = (Table::default(), Faults::default());
        names.insert(DEFAULT_ARCHETYPE, ());
        names.read(node, MAX_ARCHETYPES, |_, _| Ok(()))?;

        let preset = archetypes.get(DEFAULT_ARCHETYPE).cloned().unwrap_or_default();
        let default = node.read_key(DEFAULT_ARCHETYPE, |node| {
            let refusal = "the default cannot extend an archetype, since every other starts from it";
            node.read_key(extends::KEY, |key| Err::<(), _>(key.error(refusal)))?;
            preset.clone().read(node, referents, &names)
        });
        let default = faults.keep(default).flatten().unwrap_or(preset);
        names.names().for_each(|name| archetypes.insert(name, default.clone()));

        faults.keep(extends::read_parents_first(node, &mut |name, parent, node| {
            if name != DEFAULT_ARCHETYPE {
                let base = parent.and_then(|parent| archetypes.get(parent)).unwrap_or(&default);
                archetypes.insert(name, base.clone().read(node, referents, &names)?);
            }
            Ok(())
        }));
        faults.finish()
    }

    fn read(mut self, node: &Node, referents: Referents<'_>, names: &Table<()>) -> Result<Self, ConfigError> {
        let mut parent = None;
        let mut keys = self.fields(referents);
        keys.push(extends_field("archetype", &mut parent, names));
        fields::read(&mut keys, node)?;
        drop(keys);
        if self.tastes.len() + self.values.len() > MAX_RESPONSES {
            return Err(node.error(format!("an archetype has at most {MAX_RESPONSES} tastes and values")));
        }
        if self.goals.len() + self.maintenance_goals.len() > MAX_GOALS {
            return Err(node.error(format!("an archetype has at most {MAX_GOALS} goals")));
        }
        Ok(self)
    }

    pub fn fields<'a>(&'a mut self, Referents { actions, factions, trees }: Referents<'a>) -> Vec<Field<'a>> {
        let Self {
            personality: traits,
            personality_randomness,
            faction,
            tree,
            answers_count,
            goals,
            maintenance_goals,
            susceptibility,
            expressiveness,
            cube,
            affect,
            memory: recall,
            body,
            senses,
            steering,
            tastes,
            values,
        } = self;
        let [emotions, mood, coping] = mind::affect_sections(affect);
        vec![
            section("personality", personality(traits, personality_randomness))
                .about("The Big Five, which set the resting mood and scale emotions."),
            field("faction", Slot::Name(faction, Known::of("faction", factions)))
                .about("The faction that a new NPC joins."),
            field("tree", Slot::Name(tree, Known::of("tree", trees)))
                .about("The tree that a new NPC starts with."),
            field("answers_count", Slot::Flag(answers_count))
                .about("Whether a task's report or a choice takes effect even if its branch is interrupted."),
            field("goals", Slot::ByName(goals, SIGNED, None))
                .about("A new NPC's achievement goals, each with its utility."),
            field("maintenance_goals", Slot::ByName(maintenance_goals, SIGNED, None))
                .about("The same, for goals that never end."),
            number("susceptibility", susceptibility, 0.0..=4.0)
                .about("How readily it catches a neighbour's feeling."),
            section("chemistry", chemistry(cube))
                .about("How a feeling is read from the chemistry, and how it fades."),
            emotions,
            mood,
            coping,
            section("memory", mind::memory(recall))
                .about("What is remembered and for how long; habituation, witnessing and gossip."),
            field("tastes", Slot::Responses(tastes, Known::of("action", actions)))
                .about("For each action named, the emotions that it raises in this archetype instead."),
            field("values", Slot::Responses(values, Known::of("action", actions)))
                .about("For each action named, the emotions that seeing it or hearing of it raises instead."),
            section("senses", town::senses(senses))
                .about("What it sees and hears by itself, and how it gossips."),
            section("steering", town::steering(steering)).about("Where its feelings would have it move."),
            number("expression_scale", &mut body.expression_scale, UNIT)
                .about("Scales every output of the body."),
            number("expressiveness", expressiveness, 0.0..=3.0)
                .about("Scales the emotions that a rig acts: 0.4 is stoic, and 2 theatrical."),
            section("stimuli", stimuli(&mut body.stimuli))
                .about("Whether the body shows what is felt or what is perceived, and how strongly."),
            section("movement", movement(&mut body.movement)).about("The speed multiplier."),
            section("gaze", gaze(&mut body.gaze))
                .about("How far and how fast the head turns, and toward what."),
            section("posture", posture(&mut body.posture))
                .about("The parameters of the blend tree of poses."),
            section("tremble", tremble(&mut body.tremble)).about("The shaking of the lower spine."),
        ]
    }
}

fn smoothing(rate: &mut f32) -> Field<'_> {
    number("smoothing_per_second", rate, 0.01..=1000.0).about("How fast it eases toward its target.")
}

fn personality<'a>(traits: &'a mut Personality, randomness: &'a mut f32) -> Vec<Field<'a>> {
    let traits =
        traits.traits_mut().map(|(name, value)| number(name, value, SIGNED).about("A new NPC's trait."));
    let randomness = number("randomness", randomness, UNIT)
        .about("Each trait is drawn from within this distance of its value.");
    traits.into_iter().chain([randomness]).collect()
}

fn chemistry(params: &mut CubeParams) -> Vec<Field<'_>> {
    vec![
        half_life(&mut params.half_life).about("How fast a feeling fades."),
        number("intensify", &mut params.intensify, INTENSIFY)
            .about("Above 1, small changes of chemistry count for more."),
        flag("face_rules", &mut params.face_rules).about("Adds six fuzzy rules to the paper's 21."),
        flag("tabulated", &mut params.tabulated)
            .about("Reads the cube from a table, which is quicker. It needs `intensify` 2 and `face_rules`."),
        number("label_margin", &mut params.label_margin, 0.0..=0.1)
            .about("How far an axis must fall past a boundary before its label goes."),
    ]
}

fn stimuli(params: &mut StimulusParams) -> Vec<Field<'_>> {
    vec![
        number("mood_intensify", &mut params.mood_intensify, INTENSIFY)
            .about("Above 1, a faint valence shows more."),
        number("magnitude_intensify", &mut params.magnitude_intensify, INTENSIFY)
            .about("Above 1, a faint magnitude shows more."),
        number("switch_margin", &mut params.switch_margin, UNIT)
            .about("The share by which the leading stimulus must be beaten."),
    ]
}

fn movement(params: &mut MovementParams) -> Vec<Field<'_>> {
    vec![
        number("range_meters", &mut params.range_meters, 0.01..=100_000.0)
            .about("The distance at which a source no longer draws or repels."),
        number("directional_max", &mut params.directional_max, 1.0..=10.0)
            .about("The factor for nearing what is liked, or leaving what is not."),
        number("directional_min", &mut params.directional_min, UNIT).about("The factor for the opposite."),
        number("constant_max", &mut params.constant_max, 1.0..=10.0)
            .about("The factor for a pleasant stimulus, in any direction."),
        number("constant_min", &mut params.constant_min, UNIT).about("The factor for an unpleasant one."),
        number("floor", &mut params.floor, UNIT).about("The lowest speed multiplier."),
        smoothing(&mut params.smoothing_per_second),
        flag("fight_or_flight", &mut params.fight_or_flight)
            .about("Anger speeds the approach, and a charge or a flight is fast at any distance."),
        flag("stronger_steers", &mut params.stronger_steers)
            .about("With both sources in range the stronger stimulus steers, not always the feeling."),
    ]
}

fn gaze(params: &mut GazeParams) -> Vec<Field<'_>> {
    vec![
        number("max_yaw_degrees", &mut params.max_yaw_degrees, 0.0..=180.0)
            .about("The limit to either side."),
        number("max_up_degrees", &mut params.max_up_degrees, 0.0..=90.0).about("The limit upward."),
        number("max_down_degrees", &mut params.max_down_degrees, 0.0..=90.0).about("The limit downward."),
        smoothing(&mut params.smoothing_per_second),
        field("joint_weights", Slot::Numbers(&mut params.joint_weights, UNIT))
            .about("Head, neck and three spine joints."),
        flag("follows_feeling", &mut params.follows_feeling)
            .about("With nothing perceived, look at the source of the feeling."),
        flag("stabilize", &mut params.stabilize).about("Turns on the next three keys."),
        number("max_turn_degrees_per_second", &mut params.max_turn_degrees_per_second, 1.0..=10_000.0)
            .about("The head's top speed."),
        number("behind_degrees", &mut params.behind_degrees, 30.0..=180.0)
            .about("Past this yaw the gaze holds its side, or lets go."),
        number("hold_magnitude", &mut params.hold_magnitude, UNIT).about("From this magnitude on, it holds."),
    ]
}

fn posture(params: &mut PostureParams) -> Vec<Field<'_>> {
    vec![
        smoothing(&mut params.smoothing_per_second),
        number("mood_influence", &mut params.mood_influence, UNIT)
            .about("How much of the mood's pleasure shows in a calm NPC."),
        number("torso_swing", &mut params.torso_swing, UNIT).about("The swing at mood 1 and magnitude 1."),
    ]
}

fn tremble(params: &mut TrembleParams) -> Vec<Field<'_>> {
    vec![
        number("amplitude_degrees", &mut params.amplitude_degrees, 0.0..=90.0).about("The widest swing."),
        number("frequency_hertz", &mut params.frequency_hertz, 0.0..=100.0)
            .about("Capped at 0.4 cycles a frame."),
        number("noise_scale", &mut params.noise_scale, 0.0..=100.0)
            .about("How fast the shaking swells and ebbs."),
        number("noise_power", &mut params.noise_power, 0.1..=8.0).about("Higher gives rarer, sharper bouts."),
        flag("fear_only", &mut params.fear_only)
            .about("A feeling trembles by its fear alone, not by any unpleasantness."),
        number("fear_threshold", &mut params.fear_threshold, 0.0..=0.95)
            .about("The fear below which there is then no tremble."),
    ]
}
