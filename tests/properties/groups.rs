//! A call for a group of NPCs does what the calls for each of them do, to the bit.

use std::cell::RefCell;

use demeanor::affect::Emotion;
use demeanor::math::{Backend, Vec3, mix_bits};
use demeanor::names::Named;
use demeanor::world::{
    Area, Body, GROUP, Gathered, Handedness, Minds, NpcHandle, Result, Source, Space, Sustained, UpAxis,
    World, known,
};

const COUNT: usize = 6 * GROUP;
const ARCHETYPES: [&str; 3] = ["default", "nervous", "exact"];
const CONFIG: &str = "
[conditions.dazed]
mood = [-0.3, 0.1, 0]
[archetypes.nervous]
personality.randomness = 0.9
emotions = { keeps_cause = true, durations.fear = 2 }
posture.mood_influence = 0.6
[archetypes.exact]
chemistry = { tabulated = false, half_life_seconds = 300 }
mood.half_life_seconds = 4
";

/// Fixed random numbers.
#[derive(Clone, Copy)]
struct Dice(u64);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        self.0 = mix_bits(self.0, 1);
        (self.0 >> 20) as usize % end
    }

    fn unit(&mut self) -> f32 {
        self.below(1001) as f32 / 1000.0
    }

    fn vector(&mut self, size: f32) -> Vec3 {
        Vec3::new(self.unit() - 0.5, self.unit() - 0.5, self.unit() - 0.5) * size
    }

    /// Now and then one that is zero, vertical, tiny, huge or no number.
    fn odd_vector(&mut self, size: f32) -> Vec3 {
        let odd = [Vec3::Y, Vec3::all(1e-7), Vec3::all(1e20), Vec3::all(f32::NAN), Vec3::all(-9e8)];
        match self.below(1500) {
            roll @ ..5 => odd[roll],
            5..100 => Vec3::ZERO,
            _ => self.vector(size),
        }
    }

    fn source(&mut self) -> Source {
        Source {
            actor: [0, 3, 1000, 1001][self.below(4)],
            position: (self.below(3) > 0).then(|| self.odd_vector(9.0)),
        }
    }
}

/// How many groups of each kind were not declined.
#[derive(Default)]
struct Taken {
    bodies: usize,
    sustains: usize,
    expressions: usize,
}

struct Game {
    world: World,
    npcs: Vec<NpcHandle>,
    /// What each place in the list sustains.
    threats: Vec<(u32, f32, Source)>,
    dice: Dice,
    in_groups: bool,
    taken: Taken,
    /// All that the game has seen. Debug prints every digit, and tells the two zeros apart.
    seen: Vec<String>,
}

impl Game {
    /// An even seed has one archetype, created and woken in order, so that its groups fill blocks.
    fn new(seed: u64, backend: Backend, in_groups: bool) -> Result<Self> {
        let (mut dice, preset) = (Dice(seed), ["game", "town", "classic", "paper"][seed as usize / 2 % 4]);
        let space =
            Space::new(UpAxis::ALL[dice.below(3)], Handedness::ALL[dice.below(2)], 1.0 + dice.unit())?;
        let mut world = World::new(&format!("preset = '{preset}'{CONFIG}"), seed, space)?;
        world.set_backend(backend);
        let (mut npcs, wolf) = (Vec::new(), dice.source());
        for id in 1..=COUNT as u64 {
            let archetype = if seed.is_multiple_of(2) { seed as usize / 8 % 3 } else { dice.below(3) };
            let npc = world.create_npc(id, Some(ARCHETYPES[archetype]))?;
            if seed.is_multiple_of(2) || dice.below(2) == 0 {
                world.feel(npc, Emotion::ALL[dice.below(25)], dice.unit(), Source::actor(1001))?;
            }
            npcs.push(npc);
        }
        let threats = vec![(Emotion::Fear as u32, 0.7, wolf); COUNT];
        Ok(Self { world, npcs, threats, dice, in_groups, taken: Taken::default(), seen: Vec::new() })
    }

    /// Changes one NPC or one entry. The calls may be refused, as some handles are stale.
    fn disturb(&mut self) {
        let Self { world, npcs, threats, dice, .. } = self;
        let (place, other, unit) = (dice.below(COUNT), dice.below(COUNT), dice.unit());
        let (npc, dazed) = (npcs[place], Minds(&mut *world).find_condition("dazed").unwrap());
        let _ = match dice.below(40) {
            0..4 => world.set_expression_frozen(npc, unit > 0.5),
            4..6 => world.set_npc_expression_scale(npc, unit),
            6..8 => world.set_trace(npc, 4),
            8..10 => Minds(&mut *world).set_condition(npc, dazed, unit, 0),
            10..14 => world.feel(npc, Emotion::ALL[dice.below(25)], unit, dice.source()),
            14..16 => world.set_chemistry(npc, Vec3::all(0.5) + dice.vector(1.0)),
            16 => world.destroy_npc(npc),
            17..19 => world.feed_action(npc, world.find_action("attack").unwrap(), 1.0, Source::actor(1000)),
            _ => Ok(()),
        };
        match dice.below(40) {
            0 => npcs[place] = npcs[(place + 1) % COUNT],
            1 => npcs.swap(place, other),
            2..12 => threats[place] = (dice.below(26) as u32, unit * 1.05, dice.source()),
            12..16 => {
                threats[place.min(other)..place.max(other)].fill((dice.below(25) as u32, unit, dice.source()))
            }
            _ => {}
        }
    }

    fn frame(&mut self) {
        self.disturb();
        let mut gathered = Gathered::default();
        for first in (0..COUNT).step_by(GROUP) {
            let npcs = std::array::from_fn(|place| self.npcs[first + place]);
            self.set_bodies(&npcs);
            self.sustain(&npcs, first, &mut gathered);
        }
        self.world.step([1.0 / 60.0, 1.0 / 60.0, 0.0, 0.4, 3.0][self.dice.below(5)]).unwrap();
        for first in (0..COUNT).step_by(GROUP) {
            self.read_expressions(&std::array::from_fn(|place| self.npcs[first + place]), &mut gathered);
        }
        while let Some(event) = self.world.poll_event() {
            self.seen.push(format!("{} {:?}", event.id, event.what));
        }
        let near = self.world.feel_in_area(
            &Area { center: self.dice.vector(30.0), radius: 9.0, falloff: 0.0 },
            Emotion::Joy,
            0.0,
            Source::NONE,
        );
        self.seen.push(format!("{near:?} {:?} {}", self.world.state_hash(), self.world.awake_count()));
    }

    fn set_bodies(&mut self, npcs: &[NpcHandle; GROUP]) {
        let dice = &mut self.dice;
        let bodies = npcs.map(|_| Body {
            position: dice.odd_vector(40.0),
            forward: dice.odd_vector(2.0),
            movement: dice.odd_vector(2.0),
        });
        let vectors = bodies.map(|body| [body.position, body.forward, body.movement]);
        if self.in_groups && self.world.set_group_bodies(npcs, |index| vectors.as_flattened()[index]) {
            self.taken.bodies += 1;
            return;
        }
        for (place, (&npc, body)) in npcs.iter().zip(&bodies).enumerate() {
            self.seen.extend(self.world.set_body(npc, body).err().map(|error| format!("{place} {error}")));
        }
    }

    fn sustain(&mut self, npcs: &[NpcHandle; GROUP], first: usize, gathered: &mut Gathered) {
        let Self { world, threats, seen, .. } = self;
        let mut report =
            |place, result: Result| seen.extend(result.err().map(|error| format!("{place} {error}")));
        let input = |place: usize| {
            let (emotion, intensity, source) = threats[first + place];
            Sustained { emotion, intensity, source }
        };
        if self.in_groups && world.sustain_group(npcs, gathered, input, &mut report) {
            self.taken.sustains += 1;
            return;
        }
        for (place, &npc) in npcs.iter().enumerate() {
            let Sustained { emotion, intensity, source } = input(place);
            report(place, known(emotion).and_then(|emotion| world.sustain(npc, emotion, intensity, source)));
        }
    }

    fn read_expressions(&mut self, npcs: &[NpcHandle; GROUP], gathered: &mut Gathered) {
        let shown = RefCell::new([None; GROUP]);
        let put = |place: usize, expression| shown.borrow_mut()[place] = Some(expression);
        if self.in_groups && self.world.read_group_expressions(npcs, gathered, put) {
            self.taken.expressions += 1;
        } else {
            shown.replace(npcs.map(|npc| self.world.expression(npc).ok()));
        }
        self.seen.push(format!("{:?}", shown.borrow()));
    }
}

#[test]
fn a_group_gives_the_bits_of_single_calls_on_every_vector_backend() {
    const FRAMES: usize = 60;
    let play = |seed, backend, in_groups| {
        let mut game = Game::new(seed, backend, in_groups).unwrap();
        (0..FRAMES).for_each(|_| game.frame());
        game
    };
    let (mut offered, mut taken) = ([0; 3], [0; 3]);
    for seed in 0..48 {
        let singly = play(seed, Backend::Scalar, false);
        for backend in Backend::available().skip(1) {
            let Game { seen, taken: Taken { bodies, sustains, expressions }, .. } = play(seed, backend, true);
            for (line, (in_groups, singly)) in seen.iter().zip(&singly.seen).enumerate() {
                assert_eq!(in_groups, singly, "seed {seed}, {}, line {line}", backend.name());
            }
            let groups = FRAMES * COUNT / GROUP;
            // SSE2 sustains one by one.
            let to_sustain = if backend.name() == "SSE2" { 0 } else { groups };
            offered = [offered[0] + groups, offered[1] + to_sustain, offered[2] + groups];
            taken = [taken[0] + bodies, taken[1] + sustains, taken[2] + expressions];
        }
    }
    let are_enough = taken.iter().zip(offered).all(|(&taken, offered)| taken >= offered / 3);
    assert!(are_enough, "only {taken:?} of {offered:?} groups were taken");
}
