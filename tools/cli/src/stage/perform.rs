//! Taking a step, and saying so.

use anyhow::{Context, Result, bail};
use demeanor::math::Vec3;
use demeanor::names::{Named, canonical};
use demeanor::world::{ActionHandle, Belief, Deed, GoalHandle, Source, TreeState};

use super::event::{name, with};
use super::{Answer, Audience, Cause, Felt, Happening, Order, Request, Stage, Step, Walk, Who};
use crate::time;

fn source(who: Option<Who>) -> Source {
    Source::actor(who.map_or(0, Who::id))
}

fn place_words(Vec3 { x, y, z }: Vec3) -> String {
    format!("[{x}, {y}, {z}]")
}

impl<A: Audience> Stage<A> {
    pub fn perform(&mut self, step: &Step) -> Result<()> {
        match *step {
            Step::Wait(seconds) => self.wait(seconds)?,
            Step::Skip(seconds) => self.skip(seconds)?,
            Step::Note(ref text) => self.tell(None, Happening::Note(text.clone()))?,
            Step::Move { who, to, seconds, facing } => self.walk(who, to, seconds, facing)?,
            Step::Leave(who) => {
                self.walks.remove(&who);
                self.cast[who].position = None;
                self.cast.place(&mut self.world, who, Vec3::ZERO)?;
                self.arrange(None, format!("{} leaves", self.cast[who].name))?;
            }
            Step::Gossip { teller, listener, about } => self.gossip(teller, listener, about)?,
            Step::Belief(ref belief, ref effects) => self.believe(belief, effects)?,
            Step::Order(who, ref order) => self.obey(who, order)?,
        }
        self.poll()?;
        self.take_samples()
    }

    fn obey(&mut self, who: Who, order: &Order) -> Result<()> {
        let (npc, subject) = (self.cast.handle(who)?, self.cast[who].name.clone());
        match *order {
            Order::Action { action, scale, by } => {
                self.world.feed_action(npc, action, scale, source(by))?;
                self.stir(who, self.deed_words(action, scale, by, Some(who))?)
            }
            Order::Witness { action, scale, by, victim } => {
                self.world
                    .witness(npc, &Deed { action, scale, doer: source(by), victim: source(victim).actor })?;
                self.stir(who, format!("{subject} sees {}", self.deed_words(action, scale, by, victim)?))
            }
            Order::Feel(felt) => {
                self.world.feel(npc, felt.emotion, felt.intensity, felt.source.into())?;
                self.stir(who, format!("{subject} is struck by {}", self.felt_words(felt)))
            }
            Order::Sustain(Felt { emotion, intensity: 0.0, .. }) => {
                self.sustained.remove(&(who, emotion));
                self.stir(who, format!("{subject} no longer sustains {}", emotion.name()))
            }
            Order::Sustain(felt) => {
                self.world.sustain(npc, felt.emotion, felt.intensity, felt.source.into())?;
                self.sustained.insert((who, felt.emotion), felt);
                self.stir(who, format!("{subject} sustains {}", self.felt_words(felt)))
            }
            Order::Perceive { source, mood, magnitude } => {
                self.world.perceive(npc, mood, magnitude, source.into())?;
                let force = (magnitude > 0.0).then(|| format!(" (mood {mood}, magnitude {magnitude})"));
                let seen = self.cause_words(source) + &force.unwrap_or_default();
                self.stir(who, format!("{subject} perceives {seen}"))
            }
            Order::Meet(other) => {
                self.world.meet(npc, source(Some(other)))?;
                self.stir(who, format!("{subject} meets {}", self.cast[other].name))
            }
            Order::StartTree { tree, partner } => {
                let partner = partner.unwrap_or(self.partner(who)?);
                self.world.start_tree(npc, tree, source(partner).actor)?;
                // The old tree's last events come before the new one's start.
                self.poll()?;
                let (tree, partner) = (self.world.tree_name(tree)?, with(" with ", &self.cast, partner));
                self.stir(who, format!("{subject} starts tree {tree}{partner}"))
            }
            Order::StopTree => {
                self.world.stop_tree(npc)?;
                self.stir(who, format!("{subject}'s tree is stopped"))
            }
            Order::Partner(partner) => {
                self.world.set_partner(npc, source(partner).actor)?;
                self.arrange(Some(who), format!("{subject}'s partner is {}", name(&self.cast, partner)))
            }
            Order::Set(ref values) => values.iter().try_for_each(|(name, value)| {
                self.world.set_blackboard(npc, name, *value)?;
                self.arrange(Some(who), format!("{subject}'s {name} is {value}"))
            }),
            Order::Choose(ref answer) => self.choose(who, answer),
            Order::Report { ref task, succeeded } => self.report(who, task, succeeded),
            Order::Why(count) => {
                self.settle()?;
                let trace = self.world.trace(npc)?;
                let lines = trace.lines().skip(trace.lines().count().saturating_sub(count));
                self.tell(Some(who), Happening::Why(lines.map(|line| self.cast.with_names(line)).collect()))
            }
        }
    }

    pub fn partner(&self, who: Who) -> Result<Option<Who>> {
        let (.., partner) = self.world.tree(self.cast.handle(who)?)?;
        Ok(self.cast.with_id(partner))
    }

    fn walk(&mut self, who: Who, to: Vec3, seconds: f64, facing: Option<Vec3>) -> Result<()> {
        let member = &mut self.cast[who];
        let from = member.position.unwrap_or(to);
        let ahead = Vec3 { y: 0.0, ..to - from }.direction().filter(|_| seconds > 0.0);
        member.facing = facing.or(ahead).unwrap_or(member.facing);
        let pace = ahead.map(|_| format!(" in {}", time::span(seconds))).unwrap_or_default();
        let words = format!("{} moves to {}{pace}", member.name, place_words(to));
        self.walks.insert(who, Walk { from, to, started: self.world.time(), seconds });
        self.carry_walkers()?;
        self.arrange(None, words)
    }

    fn gossip(&mut self, teller: Who, listener: Who, about: Option<Who>) -> Result<()> {
        let (from, to) = (self.cast.handle(teller)?, self.cast.handle(listener)?);
        let story = match self.world.gossip(from, to, source(about).actor)? {
            Some(story) => {
                let [by, victim] = [story.actor, story.victim].map(|id| self.cast.with_id(id));
                format!("of {}", self.deed_words(story.action, 1.0, by, victim)?)
            }
            None => "nothing new".to_owned(),
        };
        self.stir(listener, format!("{} tells {} {story}", self.cast[teller].name, self.cast[listener].name))
    }

    fn believe(&mut self, belief: &Belief, effects: &[(GoalHandle, f32)]) -> Result<()> {
        self.world.appraise(belief, effects.iter().copied())?;
        let mut goals = Vec::new();
        for &(goal, congruence) in effects {
            goals.push(format!("{} {congruence:+}", self.world.goal_name(goal)?));
        }
        let party = |words, id| with(words, &self.cast, self.cast.with_id(id));
        let parties = party(", for ", belief.owner) + &party(", caused by ", belief.cause);
        let words = format!("belief of likelihood {}: {}{parties}", belief.likelihood, goals.join(", "));
        self.announce(None, words, true)
    }

    fn choose(&mut self, who: Who, answer: &Answer) -> Result<()> {
        self.settle()?;
        let Some(Request::Dialogue { ticket, choices }) = self.requests.get(&who) else {
            bail!("there is nothing to choose: {}", self.doing(who)?);
        };
        let index = match answer {
            Answer::Number(number) => number.checked_sub(1).filter(|&index| index < choices.len()),
            Answer::Words(words) => {
                choices.iter().position(|choice| [&choice.key, &choice.text].contains(&words))
            }
        };
        let index = index.with_context(|| {
            let keys =
                choices.iter().zip(1..).map(|(choice, number)| format!("{number} or {:?}", choice.key));
            format!("that is not on offer; choose {}", keys.collect::<Vec<_>>().join(", "))
        })?;
        self.world.choose(self.cast.handle(who)?, *ticket, index as u32)?;
        let chosen =
            Happening::Chosen { number: index + 1, choice: choices[index].clone(), by: self.partner(who)? };
        self.requests.remove(&who);
        self.tell(Some(who), chosen)?;
        self.tick()
    }

    fn report(&mut self, who: Who, name: &str, succeeded: bool) -> Result<()> {
        self.settle()?;
        if !matches!(self.request(who), Some(Request::Task { task, .. }) if canonical(&task.name) == name) {
            bail!("the task {name} is not running: {}", self.doing(who)?);
        }
        self.finish_task(who, succeeded)?;
        self.tick()
    }

    /// What the NPC's tree is at.
    pub fn doing(&self, who: Who) -> Result<String> {
        let (npc, name) = (self.cast.handle(who)?, &self.cast[who].name);
        Ok(match (self.request(who), self.world.tree(npc)?.1, self.world.branch(npc)?.last()) {
            (Some(Request::Task { task, .. }), ..) => format!("{name} is at task {}", task.words()),
            (Some(Request::Dialogue { .. }), ..) => format!("{name} waits for an answer"),
            (None, TreeState::Running, Some((node, keyword))) => format!("{name} is at {node} ({keyword})"),
            _ => format!("{name} runs no tree"),
        })
    }

    fn stir(&mut self, who: Who, words: String) -> Result<()> {
        self.announce(Some(who), words, true)
    }

    fn arrange(&mut self, npc: Option<Who>, words: String) -> Result<()> {
        self.announce(npc, words, false)
    }

    fn announce(&mut self, npc: Option<Who>, words: String, stirring: bool) -> Result<()> {
        self.stirred = true;
        self.tell(npc, Happening::Step { words, stirring })
    }

    fn deed_words(
        &self,
        action: ActionHandle,
        scale: f32,
        by: Option<Who>,
        on: Option<Who>,
    ) -> Result<String> {
        let scale = if scale == 1.0 { String::new() } else { format!(" (scale {scale})") };
        let parties = with(" by ", &self.cast, by) + &with(" on ", &self.cast, on);
        Ok(format!("{}{parties}{scale}", self.world.action_name(action)?))
    }

    fn felt_words(&self, Felt { emotion, intensity, source }: Felt) -> String {
        match source {
            Cause::Nothing => format!("{} {intensity}", emotion.name()),
            _ => format!("{} {intensity} from {}", emotion.name(), self.cause_words(source)),
        }
    }

    fn cause_words(&self, cause: Cause) -> String {
        match cause {
            Cause::Nothing => name(&self.cast, None).to_owned(),
            Cause::Member(who) => self.cast[who].name.clone(),
            Cause::Place(position) => place_words(position),
        }
    }
}
