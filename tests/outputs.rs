//! Fixed scenarios give the outputs that they gave in release 0.1.0, bit for bit, under `classic` and `paper`.
//!
//! The digests cover only what a game can read. Unlike the state hash, they do not change when the
//! library's state or its save format grows.

use demeanor::affect::Emotion;
use demeanor::ffi::DmnEvent;
use demeanor::math::{Vec3, mix_bits, mix_text};
use demeanor::names::Named;
use demeanor::world::{
    Area, Belief, Body, Deed, EventKind, Id, NpcHandle, Result, Source, Space, World, known,
};

const VILLAGE: &str = include_str!("data/village.toml");
const SHOPKEEPER: &str = include_str!("../examples/shopkeeper/shopkeeper.toml");
const PAPER: &str = include_str!("../examples/paper/paper.toml");
const COUNT: u64 = 40;
const FRAMES: u64 = 480;
/// The actors from 1 to this do most of the deeds.
const DOERS: u64 = 7;

#[derive(Default)]
struct Digest(u64);

impl Digest {
    fn integers<const N: usize>(&mut self, values: [u64; N]) {
        self.0 = values.into_iter().fold(self.0, mix_bits);
    }

    fn floats<const N: usize>(&mut self, values: [f32; N]) {
        self.integers(values.map(|value| value.to_bits().into()));
    }

    fn text(&mut self, text: &str) {
        self.0 = mix_text(self.0, text);
    }

    fn body(&mut self, world: &World, npc: NpcHandle) -> Result {
        let shown = world.expression(npc)?;
        let (gaze, posture) = (shown.gaze, shown.posture);
        self.floats([shown.speed_multiplier, shown.tremble_degrees, shown.feeling_magnitude]);
        self.floats([gaze.yaw_degrees, gaze.pitch_degrees, gaze.weight]);
        self.floats([posture.mood, posture.magnitude, posture.weight, posture.torso_swing]);
        self.floats(world.look_direction(npc)?.to_array());
        self.floats(world.joint_weights(npc)?);
        self.integers([shown.feeling_label as u64]);
        Ok(())
    }

    fn feelings(&mut self, world: &World, npc: NpcHandle) -> Result {
        let (feeling, mood, emotions) = (world.feeling(npc)?, world.mood(npc)?, world.emotions(npc)?);
        self.floats([feeling.valence, feeling.magnitude]);
        self.integers([
            feeling.label as u64,
            feeling.toward,
            mood.name.octant as u64,
            mood.name.strength as u64,
        ]);
        self.floats(world.chemistry(npc)?.to_array());
        self.floats(mood.point.to_array());
        for (emotion, intensity) in emotions.active() {
            self.integers([emotion as u64, intensity.to_bits().into()]);
        }
        Ok(())
    }

    fn relations(&mut self, world: &World, npc: NpcHandle) -> Result {
        for doer in 1..=DOERS {
            self.floats([world.attitude(npc, doer)?, world.liking(npc, doer)?]);
        }
        for memory in world.memories(npc)? {
            self.integers([
                memory.actor,
                memory.victim,
                memory.action.0.into(),
                memory.age_seconds.to_bits(),
            ]);
            self.integers([memory.emotion as u64, memory.origin as u64, memory.long_term.into()]);
            self.integers([memory.times, memory.retellings, memory.strength.to_bits()].map(u64::from));
        }
        for (handle, goal) in world.goals(npc)? {
            self.text(world.goal_name(handle)?);
            self.floats([goal.utility, goal.likelihood]);
        }
        world.branch(npc)?.into_iter().for_each(|(node, _)| self.text(node));
        self.text(&world.trace(npc)?);
        Ok(())
    }

    fn event(&mut self, event: &DmnEvent) {
        let DmnEvent { kind, value, previous, strength, previous_strength, count, .. } = *event;
        self.integers([kind, value, previous, strength, previous_strength, count].map(u64::from));
        self.integers([event.tree.bits, event.key.bits, event.text.bits].map(u64::from));
        self.integers([event.id, event.toward, event.ticket]);
        self.floats([event.magnitude, event.argument]);
    }
}

fn place(id: Id, frame: u64) -> Vec3 {
    let part = |axis| (mix_bits(id, axis) % 1400) as f32 / 100.0 - 7.0;
    Vec3::new(part(0) + frame as f32 * part(1) / 900.0, part(2) / 10.0, part(3))
}

/// Makes one call, of another kind in each frame.
fn act(world: &mut World, frame: u64) -> Result {
    let pick = |purpose| mix_bits(frame, purpose) % COUNT;
    let (npc, other) = (world.find_npc(1 + pick(0) % 12)?, world.find_npc(1 + pick(1))?);
    let doer = Source::actor(1 + pick(2) % DOERS);
    let action = world.actions().nth(pick(3) as usize % world.actions().len()).expect("an action");
    let area = Area { center: place(pick(4), 0), radius: 4.0, falloff: 0.5 };
    let deed = Deed { action, scale: 1.0, doer, victim: 1 + pick(7) };
    let (unit, signed) = (pick(5) as f32 / COUNT as f32, pick(6) as f32 / 20.0 - 1.0);
    let (emotion, goal) = (Emotion::ALL[pick(8) as usize % 25], world.define_goal("survive")?);
    let belief = Belief { likelihood: unit, cause: doer.actor, ..Belief::default() };
    match frame % 21 {
        0 | 10 => world.feed_action(npc, action, 0.1 + unit, doer),
        1 => world.witness_in_area(&area, &deed).map(drop),
        2 => world.gossip(npc, other, 0).map(drop),
        3 => world.perceive(npc, signed, unit, doer),
        4 => world.meet(npc, doer).and(world.set_blackboard(other, "alert", 1.0)),
        5 => world.appraise(&belief, [(goal, signed)].into_iter()),
        6 => world.feel_in_area(&area, Emotion::Fear, unit, Source::NONE).map(drop),
        7 => world.feel(npc, emotion, unit, doer),
        8 => world.sustain(npc, emotion, unit, Source::at(area.center)),
        9 => world.hear(other, &deed),
        11 => world.feed_action_in_area(&area, action, unit, doer).map(drop),
        12 => world.set_liking(other, doer.actor, Some(signed)),
        13 => world.set_goal(npc, goal, signed, unit > 0.5),
        14 => world.set_chemistry(npc, Vec3::new(unit, 1.0 - unit, signed.abs())),
        15 => world.set_mood(other, Vec3::new(signed, unit, -unit)),
        16 => world.set_expression_frozen(npc, unit > 0.7).and(world.set_npc_expression_scale(other, unit)),
        17 if unit > 0.5 => world.set_expression_scale(unit).and(world.forget(npc, doer.actor)),
        18 if unit > 0.7 => world.skip(30.0 * frame as f64),
        19 => start_a_tree(world, npc, doer.actor),
        20 => stream_out_and_in(world, other),
        _ => Ok(()),
    }
}

fn start_a_tree(world: &mut World, npc: NpcHandle, partner: Id) -> Result {
    let tree = world.trees().last();
    tree.map_or(Ok(()), |tree| world.start_tree(npc, tree, partner))
}

fn stream_out_and_in(world: &mut World, npc: NpcHandle) -> Result {
    let save = world.save_npc(npc)?;
    world.destroy_npc(npc).and(world.step(0.25))?;
    world.load_npc(&save).map(drop)
}

/// Polls every event, and answers most tasks and dialogues. An answer to one that has ended is refused.
fn answer_trees(world: &mut World, digest: &mut Digest) -> Result {
    while let Some(event) = world.poll_event() {
        let (npc, event) = (event.npc, DmnEvent::from(event));
        digest.event(&event);
        let answer = match known(event.kind)? {
            EventKind::TaskStarted if event.ticket % 3 > 0 => world.report_task(npc, event.ticket, true),
            EventKind::DialogueStarted => world.choose(npc, event.ticket, event.ticket as u32 % event.count),
            _ => Ok(()),
        };
        digest.integers([answer.is_ok().into()]);
    }
    Ok(())
}

/// Half-way through, the game is saved and goes on in a new world.
fn digest_of(config: &str) -> Result<u64> {
    let (mut world, mut digest) = (World::new(config, 2026, Space::default())?, Digest::default());
    let archetypes: Vec<String> = world.config().archetypes.names().map(str::to_owned).collect();
    for id in 1..=COUNT {
        world.create_npc(id, Some(&archetypes[id as usize % archetypes.len()]))?;
    }
    for frame in 0..FRAMES {
        for (npc, id) in world.npcs().collect::<Vec<_>>() {
            let (position, forward, movement) = (place(id, frame), place(id + 1, frame), place(id + 2, 0));
            world.set_body(npc, &Body { position, forward, movement })?;
            world.set_trace(npc, if id < 4 { 8 } else { 0 })?;
            world.tick(npc)?;
        }
        act(&mut world, frame)?;
        if frame == FRAMES / 2 {
            let save = world.save()?;
            world = World::new(config, 1, Space::default())?;
            world.load(&save)?;
        }
        world.step(if frame % 100 > 90 { 5.0 } else { 1.0 / 60.0 })?;
        answer_trees(&mut world, &mut digest)?;
        for (npc, _) in world.npcs() {
            digest.body(&world, npc).and(digest.feelings(&world, npc))?;
            if frame % 10 == 9 {
                digest.relations(&world, npc)?;
            }
        }
    }
    Ok(digest.0)
}

fn classic(config: &str) -> String {
    format!("preset = 'classic'\n{config}")
}

#[test]
fn the_classic_preset_gives_the_released_outputs() {
    assert_eq!(digest_of(&classic("")), Ok(776_259_852_834_994_758));
}

#[test]
fn the_paper_preset_gives_the_released_outputs() {
    assert_eq!(digest_of(PAPER), Ok(7_847_266_982_925_209_811));
}

#[test]
fn a_village_with_factions_trees_and_contagion_gives_the_released_outputs() {
    assert_eq!(digest_of(&classic(VILLAGE)), Ok(13_545_394_373_007_855_436));
}

#[test]
fn the_shopkeeper_gives_the_released_outputs() {
    assert_eq!(digest_of(&classic(SHOPKEEPER)), Ok(16_231_120_175_443_826_926));
}
