//! Random calls, and a stage on which to play them.

use demeanor::affect::{Emotion, Personality};
use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{Body, Expression, FeelingReading, MoodReading, NpcHandle, Source, Space, World};
use proptest::collection::vec;
use proptest::prelude::*;

/// More than one vector of NPCs, so that some calls meet a vector that is partly at rest.
pub const CAST: usize = 23;

const ARCHETYPES: &str = r#"
[archetypes.odd]
personality.randomness = 1
expression_scale = 0.8
chemistry.intensify = 1.7
stimuli = { mood_intensify = 3, magnitude_intensify = 1.5 }
tremble = { noise_power = 2.5, noise_scale = 3 }

[actions.ale]
chemistry = { dopamine = 0.2, noradrenaline = -0.1 }
"#;

pub fn config(preset: &str) -> String {
    format!("preset = {preset:?}\n{ARCHETYPES}")
}

#[derive(Clone, Debug)]
pub enum Call {
    /// In sixths of a second: a whole number of frames at 30, 60 and 144 fps.
    Wait(u32),
    Skip(f64),
    Reload(&'static str),
    ScaleAll(f32),
    Shift(Vec3),
    Actor(Source),
    To(usize, Deed),
}

#[derive(Clone, Debug)]
pub enum Deed {
    Replace,
    Action(usize, f32, Source),
    Feel(Emotion, f32, Source),
    Sustain(Emotion, f32, Source),
    Perceive(f32, f32, Source),
    Body(Option<Body>),
    Chemistry(Vec3),
    Personality(Vec3),
    Mood(Vec3),
    Scale(f32),
    Freeze(bool),
}

/// A number in the range, and often one of its ends.
pub fn number(low: f32, high: f32) -> impl Strategy<Value = f32> + Clone {
    prop_oneof![8 => low..=high, 1 => Just(low), 1 => Just(high)]
}

pub fn vector(part: impl Strategy<Value = f32> + Clone) -> impl Strategy<Value = Vec3> {
    [part.clone(), part.clone(), part].prop_map(|[x, y, z]| Vec3::new(x, y, z))
}

pub fn place() -> impl Strategy<Value = Vec3> {
    vector(-6.0_f32..6.0)
}

pub fn emotion() -> impl Strategy<Value = Emotion> {
    prop_oneof![3 => prop::sample::select(Emotion::ALL), 1 => Just(Emotion::Fear), 1 => Just(Emotion::Anger)]
}

pub fn body() -> impl Strategy<Value = Body> {
    let movement = prop_oneof![4 => place(), 1 => Just(Vec3::ZERO)];
    (place(), place(), movement).prop_map(|(position, forward, movement)| Body {
        position,
        forward,
        movement,
    })
}

/// Ids past the cast's are actors that are no NPC.
fn source(first_id: u64) -> impl Strategy<Value = Source> {
    let actor = prop_oneof![1 => Just(first_id), 2 => first_id..CAST as u64 + 4];
    (actor, prop::option::weighted(0.7, place())).prop_map(|(actor, position)| Source { actor, position })
}

fn deed() -> impl Strategy<Value = Deed> {
    let (unit, signed) = (number(0.0, 1.0), number(-1.0, 1.0));
    prop_oneof![
        1 => Just(Deed::Replace),
        4 => (0..8_usize, number(0.0, 4.0), source(0)).prop_map(|(action, scale, by)| Deed::Action(action, scale, by)),
        4 => (emotion(), unit.clone(), source(0)).prop_map(|(emotion, size, by)| Deed::Feel(emotion, size, by)),
        2 => (emotion(), unit.clone(), source(0)).prop_map(|(emotion, size, by)| Deed::Sustain(emotion, size, by)),
        3 => (signed.clone(), unit.clone(), source(0)).prop_map(|(mood, size, by)| Deed::Perceive(mood, size, by)),
        1 => Just(Deed::Perceive(0.0, 0.0, Source::NONE)),
        4 => prop::option::weighted(0.9, body()).prop_map(Deed::Body),
        1 => vector(unit.clone()).prop_map(Deed::Chemistry),
        1 => vector(signed.clone()).prop_map(Deed::Personality),
        1 => vector(signed).prop_map(Deed::Mood),
        1 => unit.prop_map(Deed::Scale),
        1 => any::<bool>().prop_map(Deed::Freeze),
    ]
}

pub fn preset() -> impl Strategy<Value = &'static str> {
    prop_oneof![3 => Just("game"), 1 => Just("paper")]
}

#[derive(Clone, Debug)]
pub struct Script {
    pub preset: &'static str,
    pub calls: Vec<Call>,
}

pub fn script() -> impl Strategy<Value = Script> {
    let who = prop_oneof![0..3_usize, 0..CAST];
    let call = prop_oneof![
        60 => (who, deed()).prop_map(|(who, deed)| Call::To(who, deed)),
        14 => (1..12_u32).prop_map(Call::Wait),
        2 => (30..150_u32).prop_map(Call::Wait),
        2 => prop_oneof![0.0..120.0, 0.0..1e8].prop_map(Call::Skip),
        1 => preset().prop_map(Call::Reload),
        1 => number(0.0, 1.0).prop_map(Call::ScaleAll),
        1 => place().prop_map(Call::Shift),
        5 => source(1).prop_map(Call::Actor),
    ];
    (preset(), vec(body(), CAST), vec(call, 1..60)).prop_map(|(preset, bodies, calls)| {
        let entrances =
            bodies.into_iter().enumerate().map(|(who, body)| Call::To(who, Deed::Body(Some(body))));
        Script { preset, calls: entrances.chain(calls).collect() }
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub feeling: FeelingReading,
    pub mood: MoodReading,
    pub expression: Expression,
}

/// A world that plays calls at its own frame rate, in a scene that may be turned and moved.
pub struct Stage {
    pub world: World,
    pub cast: Vec<NpcHandle>,
    pub frames_per_second: u32,
    pub turn: f32,
    pub origin: Vec3,
}

impl Stage {
    pub fn new(preset: &str) -> Self {
        let mut world = World::new(&config(preset), 7, Space::default()).unwrap();
        let cast = (0..CAST).map(|who| Self::enter(&mut world, who)).collect();
        Self { world, cast, frames_per_second: 30, turn: 0.0, origin: Vec3::ZERO }
    }

    fn enter(world: &mut World, who: usize) -> NpcHandle {
        world.create_npc(who as u64 + 1, (who % 5 == 1).then_some("odd")).unwrap()
    }

    fn turned(&self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        let (sin, cos) = self.turn.sin_cos();
        Vec3::new(x * cos + z * sin, y, z * cos - x * sin)
    }

    fn moved(&self, source: Source) -> Source {
        Source { position: source.position.map(|position| self.turned(position) + self.origin), ..source }
    }

    pub fn play(&mut self, call: &Call) {
        let frame = 1.0 / self.frames_per_second as f32;
        match *call {
            Call::Wait(sixths) => {
                (0..sixths * self.frames_per_second / 6).try_for_each(|_| self.world.step(frame))
            }
            Call::Skip(seconds) => self.world.skip(seconds),
            Call::Reload(preset) => self.world.reload(&config(preset)).map(drop),
            Call::ScaleAll(scale) => self.world.set_expression_scale(scale),
            Call::Shift(translation) => self.world.shift_origin(self.turned(translation)),
            Call::Actor(actor) => self.world.set_actor(self.moved(actor)),
            Call::To(who, ref deed) => self.do_to(who, deed),
        }
        .unwrap();
    }

    fn do_to(&mut self, who: usize, deed: &Deed) -> demeanor::world::Result {
        let npc = self.cast[who];
        match *deed {
            Deed::Replace => {
                self.world.destroy_npc(npc).map(|()| self.cast[who] = Self::enter(&mut self.world, who))
            }
            Deed::Action(number, scale, by) => {
                let action = self.world.actions().nth(number).unwrap();
                self.world.feed_action(npc, action, scale, self.moved(by))
            }
            Deed::Feel(emotion, intensity, by) => self.world.feel(npc, emotion, intensity, self.moved(by)),
            Deed::Sustain(emotion, intensity, by) => {
                self.world.sustain(npc, emotion, intensity, self.moved(by))
            }
            Deed::Perceive(mood, magnitude, by) => self.world.perceive(npc, mood, magnitude, self.moved(by)),
            Deed::Body(None) => self.world.clear_body(npc),
            Deed::Body(Some(body)) => {
                let [position, forward, movement] =
                    [body.position, body.forward, body.movement].map(|v| self.turned(v));
                self.world.set_body(npc, &Body { position: position + self.origin, forward, movement })
            }
            Deed::Chemistry(levels) => self.world.set_chemistry(npc, levels),
            Deed::Personality(Vec3 { x, y, z }) => {
                let traits = Personality {
                    extraversion: x,
                    agreeableness: y,
                    neuroticism: z,
                    ..Personality::default()
                };
                self.world.set_personality(npc, traits)
            }
            Deed::Mood(mood) => self.world.set_mood(npc, mood),
            Deed::Scale(scale) => self.world.set_npc_expression_scale(npc, scale),
            Deed::Freeze(frozen) => self.world.set_expression_frozen(npc, frozen),
        }
    }

    pub fn read(&self) -> Vec<Reading> {
        let world = &self.world;
        let read = |&npc| Reading {
            feeling: world.feeling(npc).unwrap(),
            mood: world.mood(npc).unwrap(),
            expression: world.expression(npc).unwrap(),
        };
        self.cast.iter().map(read).collect()
    }
}
