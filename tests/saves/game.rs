//! A game that makes random calls of every kind, and says all that it can see.

use demeanor::affect::Personality;
use demeanor::memory::Revelation;
use demeanor::words::Format;
use demeanor::world::{
    Area, Belief, Body, Deed, EventData, FactionHandle, Handedness, Id, NpcHandle, Result, Source, Space,
    Status, Town, TreeEvent, UpAxis, World,
};

use crate::dice::Dice;

/// More than one vector of NPCs.
const CAST: usize = 20;
const END_OF_TIME: f64 = 1.001e12_f32 as f64;

pub struct Game {
    pub world: World,
    dice: Dice,
    /// The config in force, and the one that a reload brings.
    configs: [String; 2],
    space: Space,
    cast: Vec<NpcHandle>,
    /// Every NPC so far. Two games call the same NPC by the same place in this list.
    born: Vec<NpcHandle>,
    /// The requests that were polled: the NPC, the ticket and whether it is a task.
    requests: Vec<(NpcHandle, u64, bool)>,
    /// Saves of NPCs that were streamed out.
    shelf: Vec<Vec<u8>>,
}

impl Game {
    pub fn new(seed: u64, forests: [&str; 2]) -> Self {
        let mut dice = Dice::new(seed);
        let configs = forests.map(|trees| dice.config(trees));
        let space = Space::new(UpAxis::Y, Handedness::Left, dice.pick(&[1.0, 1.0, 1.0, 1e-3, 1e6])).unwrap();
        let world = World::new(&configs[0], seed, space).unwrap();
        let (cast, born, requests, shelf) = Default::default();
        let mut game = Self { world, dice, configs, space, cast, born, requests, shelf };
        for who in 0..CAST {
            let npc = game.enter(who).unwrap();
            game.cast.push(npc);
        }
        game
    }

    /// An empty world with the config in force, and another seed.
    pub fn new_world(&self) -> World {
        World::new(&self.configs[0], 99, self.space).unwrap()
    }

    /// Saves, and goes on in a new world.
    pub fn restart(&mut self) {
        let (save, tests_lines) = (self.world.save().unwrap(), Town(&self.world).tests_sight_lines());
        self.world = self.new_world();
        Town(&mut self.world).set_tests_sight_lines(tests_lines);
        self.world.load(&save).unwrap();
    }

    fn enter(&mut self, who: usize) -> Result<NpcHandle> {
        let archetype = self.dice.pick(&[None, Some("guard"), Some("odd")]);
        let npc = self.world.create_npc(if who % 7 == 6 { 0 } else { who as Id + 1 }, archetype)?;
        self.born.push(npc);
        let body = self.body();
        self.world.set_body(npc, &body).map(|()| npc)
    }

    fn body(&mut self) -> Body {
        Body { position: self.dice.place(), forward: self.dice.heading(), movement: self.dice.heading() }
    }

    /// A few get most of the attention.
    fn who(&mut self) -> usize {
        let among = self.dice.pick(&[4, CAST]);
        self.dice.below(among)
    }

    /// Nobody, an NPC, or an actor that is no NPC.
    fn id(&mut self) -> Id {
        let npc = self.who() as Id + 1;
        self.dice.pick(&[0, npc, npc, 100, Id::MAX])
    }

    fn source(&mut self) -> Source {
        Source { actor: self.id(), position: self.dice.one_in(2).then(|| self.dice.place()) }
    }

    fn faction(&mut self) -> FactionHandle {
        self.world.factions().nth(self.dice.below(3)).unwrap_or_default()
    }

    /// Makes one call, and returns its status. Some are of NPCs that are gone.
    pub fn call(&mut self) -> Result<(), Status> {
        let who = self.who();
        let result = match self.dice.below(23) {
            20..=22 => self.live_in_town(self.cast[who]),
            0..=3 => self.pass_time(),
            4..=8 => self.stir(self.cast[who]),
            9..=12 => self.socialize(self.cast[who]),
            13..=16 => self.think(self.cast[who]),
            17 | 18 => self.arrange(self.cast[who]),
            _ => self.churn(who),
        };
        result.map_err(|error| error.status)
    }

    fn pass_time(&mut self) -> Result {
        let Self { world, dice, .. } = self;
        let left = END_OF_TIME - world.time();
        match dice.below(100) {
            0 => world.skip((left - dice.pick(&[0.0, 20.0, 1e6])).max(0.0)),
            1 => world.step((left * 0.999) as f32),
            2..=7 => world.skip(dice.pick(&[0.0, 0.3, 50.0, 1e4, 3e7])),
            8..=11 => world.set_calendar_rate(dice.number(0.0, 1e6)),
            12..=20 => world.begin_step(0.1, 3).and_then(|()| world.end_step()),
            21..=35 => world.step(dice.number(0.0, 5.0)),
            _ => (0..=dice.below(12)).try_for_each(|_| world.step(1.0 / 30.0)),
        }
    }

    fn stir(&mut self, npc: NpcHandle) -> Result {
        let source = self.source();
        let Self { world, dice, .. } = self;
        let (emotion, unit, scale) = (dice.emotion(), dice.number(0.0, 1.0), dice.number(0.0, 4.0));
        let action = world.actions().nth(dice.below(10)).unwrap();
        let area = Area { center: dice.place(), radius: dice.number(0.0, 8.0), falloff: unit };
        match dice.below(15) {
            0..=2 => world.feed_action(npc, action, scale, source),
            3 | 4 => world.feel(npc, emotion, unit, source),
            5 => world.sustain(npc, emotion, unit, source),
            6 | 7 => world.perceive(npc, dice.number(-1.0, 1.0), unit, source),
            8 | 9 => world.perceive(npc, 0.0, 0.0, Source::NONE),
            10 => world.set_chemistry(npc, dice.vector(0.0, 1.0)),
            11 => world.feel_in_area(&area, emotion, unit, source).map(drop),
            12 => world.feed_action_in_area(&area, action, scale, source).map(drop),
            13 => world.set_mood(npc, dice.vector(-1.0, 1.0)),
            _ => {
                let mut personality = Personality::default();
                personality.traits_mut().into_iter().for_each(|(_, value)| *value = dice.number(-1.0, 1.0));
                world.set_personality(npc, personality)?;
                world.set_mood(npc, dice.vector(-1.0, 1.0))
            }
        }
    }

    fn socialize(&mut self, npc: NpcHandle) -> Result {
        let (doer, id, other) = (self.source(), self.id(), self.who());
        let (other, ours, theirs) = (self.cast[other], self.faction(), self.faction());
        let Self { world, dice, .. } = self;
        let action = world.actions().nth(dice.below(10)).unwrap();
        let deed = Deed { action, scale: dice.number(0.0, 4.0), doer, victim: id };
        let (goal, signed) = (world.define_goal(dice.pick(&["win", "live", "Éat"]))?, dice.number(-1.0, 1.0));
        match dice.below(16) {
            0 => world.witness(npc, &deed),
            1 => world.hear(npc, &deed),
            2 => world
                .witness_in_area(&Area { center: dice.place(), radius: 6.0, falloff: 1.0 }, &deed)
                .map(drop),
            3 | 4 => world.gossip(npc, other, 0).map(drop),
            5 | 6 => world.meet(npc, doer),
            7 => world.forget(npc, id),
            8 => world.set_liking(npc, id, (!dice.one_in(4)).then_some(signed)),
            9 => world.set_npc_faction(npc, ours),
            10 => world.set_actor_faction(id, ours),
            11 => world.set_faction_liking(ours, theirs, signed),
            12 if dice.one_in(3) => world.remove_goal(npc, goal),
            12 => world.set_goal(npc, goal, signed, dice.one_in(2)),
            _ => {
                let (likelihood, incremental) = (dice.number(0.0, 1.0), dice.one_in(2));
                let belief = Belief { likelihood, incremental, cause: id, owner: 0 };
                world.appraise(&belief, [(goal, signed), (goal, dice.number(-1.0, 1.0))].into_iter())
            }
        }
    }

    fn live_in_town(&mut self, npc: NpcHandle) -> Result {
        let (doer, one, other, faction) = (self.source(), self.id(), self.id(), self.faction());
        let Self { world, dice, .. } = self;
        let (action, unit) = (world.actions().nth(dice.below(10)).unwrap(), dice.number(0.0, 1.0));
        let revelation = Revelation { alias: one, culprit: other, ..Revelation::default() };
        let mut town = Town(world);
        match dice.below(14) {
            0..=4 => town.report_deed(&Deed { action, scale: 4.0 * unit, doer, victim: one }).map(drop),
            5 => town.set_disguise(one, other),
            6 => town.forgive(npc, one, action, unit),
            7 => town.pardon(faction, one, action, unit),
            8 => town.reveal(&revelation).map(drop),
            9 => town.reveal_to(npc, &revelation).map(drop),
            10 => town.set_standing(faction, one, -unit),
            11 => town.set_name(one, "Éa\n\"the Red\""),
            12 => {
                town.set_tests_sight_lines(dice.one_in(2));
                Ok(())
            }
            _ => {
                // A load offers the open lines again, so each that is polled is answered.
                let lines: Vec<_> = std::iter::from_fn(|| town.poll_sight_line()).take(5).collect();
                lines.iter().try_for_each(|line| town.answer_sight_line(line.ticket, line.ticket % 3 > 0))
            }
        }
    }

    fn think(&mut self, npc: NpcHandle) -> Result {
        let partner = self.id();
        let Self { world, dice, cast, requests, .. } = self;
        match dice.below(16) {
            0 | 1 => world.start_tree(npc, world.find_tree(dice.pick(&["t0", "t1", "t2"]))?, partner),
            2 => world.push_tree(npc, world.find_tree(dice.pick(&["t0", "t1", "t2"]))?, partner),
            3 => world.stop_tree(npc),
            4 => world.set_partner(npc, partner),
            5 => world.set_blackboard(npc, dice.pick(&["flag", "Purse"]), dice.pick(&[0.0, 1.0, f64::MIN])),
            6 => world.resend_request(npc),
            7..=10 => {
                // Some of these tickets are stale.
                let answer = |(npc, ticket, is_task)| match is_task {
                    true => world.report_task(npc, ticket, dice.one_in(2)),
                    false => world.choose(npc, ticket, dice.below(3) as u32),
                };
                requests.drain(..).map(answer).reduce(Result::and).unwrap_or(Ok(()))
            }
            _ => cast.iter().map(|&npc| world.tick(npc).map(drop)).reduce(Result::and).unwrap_or(Ok(())),
        }
    }

    fn arrange(&mut self, npc: NpcHandle) -> Result {
        let (body, source) = (self.body(), self.source());
        let Self { world, dice, .. } = self;
        match dice.below(12) {
            0..=2 => world.set_body(npc, &body),
            3 => world.clear_body(npc),
            4 | 5 => world.set_actor(source),
            6 => (0..dice.pick(&[1, 1, 25])).try_for_each(|_| world.shift_origin(body.position)),
            7 => world.set_expression_scale(dice.number(0.0, 1.0)),
            8 => world.set_npc_expression_scale(npc, dice.number(0.0, 1.0)),
            9 | 10 => world.set_expression_frozen(npc, dice.one_in(2)),
            _ => world.set_susceptibility(npc, dice.number(0.0, 4.0)),
        }
    }

    fn churn(&mut self, who: usize) -> Result {
        match self.dice.below(7) {
            0 => {
                self.configs.swap(0, 1);
                self.world.reload(&self.configs[0]).map(drop)
            }
            1 | 2 => {
                self.shelf.push(self.world.save_npc(self.cast[who])?);
                self.world.destroy_npc(self.cast[who])
            }
            3 | 4 if !self.shelf.is_empty() => {
                let npc = self.world.load_npc(&self.shelf.remove(0))?;
                self.born.push(npc);
                self.cast[who] = npc;
                Ok(())
            }
            _ => {
                if self.world.npc_id(self.cast[who]).is_ok() {
                    self.world.destroy_npc(self.cast[who])?;
                }
                self.enter(who).map(|npc| self.cast[who] = npc)
            }
        }
    }

    /// Up to `most` events.
    pub fn poll(&mut self, most: usize) -> Vec<(Option<usize>, Id, EventData)> {
        let events: Vec<_> = std::iter::from_fn(|| self.world.poll_event()).take(most).collect();
        for event in &events {
            match event.what {
                EventData::Tree { signal: TreeEvent::TaskStarted { ticket, .. }, .. } => {
                    self.requests.push((event.npc, ticket, true))
                }
                EventData::Tree { signal: TreeEvent::DialogueStarted { ticket, .. }, .. } => {
                    self.requests.push((event.npc, ticket, false))
                }
                _ => {}
            }
        }
        let number = |npc| self.born.iter().position(|&born| born == npc);
        events.into_iter().map(|event| (number(event.npc), event.id, event.what)).collect()
    }

    /// Every reading of every NPC, through the handle that it was born with.
    pub fn readings(&self) -> Vec<String> {
        self.born.iter().map(|&npc| readings(&self.world, npc)).collect()
    }
}

/// All that can be read of an NPC, with every digit.
pub fn readings(world: &World, npc: NpcHandle) -> String {
    let read = || -> Result<String> {
        let felt = (world.feeling(npc)?, world.chemistry(npc)?, world.emotions(npc)?, world.mood(npc)?);
        let body = (world.expression(npc)?, world.look_direction(npc)?, world.joint_weights(npc)?);
        let social =
            (world.memories(npc)?, world.attitude(npc, 100)?, world.goals(npc)?, world.npc_faction(npc)?);
        let mind = (world.tree(npc)?, world.branch(npc)?, world.blackboard(npc, "purse")?);
        let nature = (world.npc_id(npc)?, world.npc_archetype(npc)?, world.personality(npc)?);
        let town = (Town(world).steering(npc)?, Town(world).describe(npc, 100, Format::Json, 0)?);
        Ok(format!("{:?}", (nature, felt, body, social, mind, town, world.susceptibility(npc)?)))
    };
    read().unwrap_or_else(|error| error.to_string())
}
