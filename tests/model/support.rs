//! A world with one NPC in it, and comparisons with a tolerance.

use demeanor::affect::{Emotion, Personality};
use demeanor::body::{Gaze, Posture};
use demeanor::cube::{Family, Label};
use demeanor::math::Vec3;
use demeanor::world::{Body, Event, Expression, FeelingReading, Id, NpcHandle, Source, Space, World};

pub const GAME: &str = "";
pub const PAPER: &str = "preset = 'paper'\n";
/// For a rule that is measured over several events, with no others to colour, soothe or hold them.
pub const CLASSIC: &str = "preset = 'classic'\n";
pub const FRAME: f32 = 1.0 / 60.0;

pub const STILL: Vec3 = Vec3::ZERO;
pub const AHEAD: Vec3 = xyz(0.0, 0.0, 1.0);
pub const BACK: Vec3 = xyz(0.0, 0.0, -1.0);
pub const RIGHT: Vec3 = xyz(1.0, 0.0, 0.0);

/// The id of a scene's own NPC, and those of two others.
pub const SELF: Id = 1;
pub const WOLF: Id = 7;
pub const FRIEND: Id = 8;

/// One emotion of each family.
pub const ONE_OF_EACH: [(Emotion, Family); 7] = [
    (Emotion::Joy, Family::Joy),
    (Emotion::Hope, Family::Anticipation),
    (Emotion::Distress, Family::Sadness),
    (Emotion::Anger, Family::Anger),
    (Emotion::Disliking, Family::Disgust),
    (Emotion::Fear, Family::Fear),
    (Emotion::Surprise, Family::Surprise),
];

pub const fn xyz(x: f32, y: f32, z: f32) -> Vec3 {
    Vec3::new(x, y, z)
}

pub fn at(x: f32, y: f32, z: f32) -> Source {
    Source::at(xyz(x, y, z))
}

pub fn actor_at(actor: Id, x: f32, y: f32, z: f32) -> Source {
    Source { actor, position: Some(xyz(x, y, z)) }
}

/// A place 4 m away, this many degrees to the right of straight ahead.
pub fn bearing(degrees: f32) -> Source {
    let (right, ahead) = degrees.to_radians().sin_cos();
    at(4.0 * right, 0.0, 4.0 * ahead)
}

/// Openness, conscientiousness, extraversion, agreeableness and neuroticism.
pub fn ocean(traits: [f32; 5]) -> Personality {
    let [openness, conscientiousness, extraversion, agreeableness, neuroticism] = traits;
    Personality { openness, conscientiousness, extraversion, agreeableness, neuroticism }
}

/// A config in which the default archetype has these keys changed.
pub fn tuned(preset: &str, keys: &str) -> String {
    format!("{preset}[archetypes.default]\n{keys}\n")
}

pub fn world(config: &str) -> World {
    World::new(config, 0, Space::default()).unwrap()
}

/// The cells of each row below the heading.
pub fn csv_rows(text: &str) -> Vec<Vec<&str>> {
    text.lines().skip(1).map(|line| line.split(',').collect()).collect()
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_all_near<const N: usize>(actual: [f32; N], expected: [f32; N], tolerance: f32) {
    let near = actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() <= tolerance);
    assert!(near, "{actual:?} is not within {tolerance} of {expected:?}");
}

#[track_caller]
pub fn assert_point(actual: Vec3, expected: Vec3) {
    assert_all_near(actual.to_array(), expected.to_array(), 1e-5);
}

/// Every number of an expression but the tremble, with angles in units of 100°.
pub fn numbers(expression: Expression) -> [f32; 9] {
    let Expression { speed_multiplier, gaze, posture, feeling_magnitude, .. } = expression;
    [
        speed_multiplier,
        gaze.yaw_degrees / 100.0,
        gaze.pitch_degrees / 100.0,
        gaze.weight,
        posture.mood,
        posture.magnitude,
        posture.weight,
        posture.torso_swing,
        feeling_magnitude,
    ]
}

/// One NPC, standing at the origin and facing along z. Every call must succeed.
pub struct Scene {
    pub world: World,
    pub npc: NpcHandle,
}

impl Scene {
    pub fn new(config: &str) -> Self {
        Self::of(config, None)
    }

    pub fn of(config: &str, archetype: Option<&str>) -> Self {
        let mut world = world(config);
        let npc = world.create_npc(SELF, archetype).unwrap();
        let mut scene = Self { world, npc };
        scene.walk(STILL);
        scene
    }

    /// Sets the intended movement, and stays at the origin.
    pub fn walk(&mut self, movement: Vec3) -> &mut Self {
        self.world.set_body(self.npc, &Body { position: Vec3::ZERO, forward: AHEAD, movement }).unwrap();
        self
    }

    pub fn feel(&mut self, emotion: Emotion, intensity: f32) -> &mut Self {
        self.feel_from(emotion, intensity, Source::NONE)
    }

    pub fn feel_from(&mut self, emotion: Emotion, intensity: f32, source: Source) -> &mut Self {
        self.world.feel(self.npc, emotion, intensity, source).unwrap();
        self
    }

    pub fn sustain(&mut self, emotion: Emotion, intensity: f32) -> &mut Self {
        self.world.sustain(self.npc, emotion, intensity, Source::NONE).unwrap();
        self
    }

    pub fn undergo(&mut self, action: &str) -> &mut Self {
        self.undergo_from(action, 1.0, Source::NONE)
    }

    pub fn undergo_from(&mut self, action: &str, scale: f32, source: Source) -> &mut Self {
        let action = self.world.find_action(action).unwrap();
        self.world.feed_action(self.npc, action, scale, source).unwrap();
        self
    }

    pub fn perceive(&mut self, mood: f32, magnitude: f32, source: Source) -> &mut Self {
        self.world.perceive(self.npc, mood, magnitude, source).unwrap();
        self
    }

    pub fn watch(&mut self, source: Source) -> &mut Self {
        self.perceive(0.0, 0.0, source)
    }

    pub fn place(&mut self, actor: Source) -> &mut Self {
        self.world.set_actor(actor).unwrap();
        self
    }

    pub fn set_chemistry(&mut self, levels: Vec3) -> &mut Self {
        self.world.set_chemistry(self.npc, levels).unwrap();
        self
    }

    pub fn set_mood(&mut self, mood: Vec3) -> &mut Self {
        self.world.set_mood(self.npc, mood).unwrap();
        self
    }

    pub fn set_traits(&mut self, traits: [f32; 5]) -> &mut Self {
        self.world.set_personality(self.npc, ocean(traits)).unwrap();
        self
    }

    pub fn step(&mut self, seconds: f32) -> &mut Self {
        self.world.step(seconds).unwrap();
        self
    }

    pub fn skip(&mut self, seconds: f64) -> &mut Self {
        self.world.skip(seconds).unwrap();
        self
    }

    /// Brings the body to its targets before anything can fade.
    pub fn settle(&mut self) -> &mut Self {
        self.skip(1e-6)
    }

    /// Steps at 60 frames a second.
    pub fn play(&mut self, seconds: f32) -> &mut Self {
        self.record(seconds);
        self
    }

    /// Steps at 60 frames a second, and returns what each frame showed.
    pub fn record(&mut self, seconds: f32) -> Vec<Expression> {
        (0..(seconds / FRAME).round() as usize).map(|_| self.step(FRAME).expression()).collect()
    }

    pub fn poll(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.world.poll_event()).collect()
    }

    pub fn chemistry(&self) -> Vec3 {
        self.world.chemistry(self.npc).unwrap()
    }

    pub fn feeling(&self) -> FeelingReading {
        self.world.feeling(self.npc).unwrap()
    }

    pub fn label(&self) -> Label {
        self.feeling().label
    }

    pub fn emotion(&self, emotion: Emotion) -> f32 {
        self.world.emotions(self.npc).unwrap()[emotion]
    }

    /// Those above 0.
    pub fn emotions(&self) -> Vec<(Emotion, f32)> {
        self.world.emotions(self.npc).unwrap().active().collect()
    }

    pub fn mood(&self) -> Vec3 {
        self.world.mood(self.npc).unwrap().point
    }

    pub fn expression(&self) -> Expression {
        self.world.expression(self.npc).unwrap()
    }

    pub fn speed(&self) -> f32 {
        self.expression().speed_multiplier
    }

    pub fn gaze(&self) -> Gaze {
        self.expression().gaze
    }

    pub fn yaw(&self) -> f32 {
        self.gaze().yaw_degrees
    }

    pub fn posture(&self) -> Posture {
        self.expression().posture
    }

    /// Everything that lasts, to compare before and after something that should change nothing.
    pub fn state(&self) -> (Vec3, FeelingReading, Vec<(Emotion, f32)>, Vec3, Expression) {
        (self.chemistry(), self.feeling(), self.emotions(), self.mood(), self.expression())
    }
}
