//! Taking a step, and saying so.

use anyhow::Result;
use demeanor::math::Vec3;
use demeanor::world::{Belief, GoalHandle, TreeState};

use super::event::with;
use super::words::place_words;
use super::{Act, Audience, Happening, Order, Party, Request, Stage, Step, Subject, Walk, Who, id};
use crate::time;

impl<A: Audience> Stage<A> {
    pub fn perform(&mut self, step: &Step) -> Result<()> {
        match *step {
            Step::Wait(seconds) => self.wait(seconds)?,
            Step::Skip(seconds) => self.skip(seconds)?,
            Step::Note(ref text) => self.tell(None, Happening::Note(text.clone()))?,
            Step::Move { who, to, seconds, facing } => self.walk(who, to, seconds, facing)?,
            Step::Leave(party) => self.leave(party)?,
            Step::Gossip { teller, listener, about } => self.gossip(teller, listener, about)?,
            Step::Belief(ref belief, ref effects) => self.believe(belief, effects)?,
            Step::CalendarRate(rate) => {
                self.world.set_calendar_rate(rate)?;
                self.arrange(None, format!("the calendar runs at a rate of {rate}"))?;
            }
            Step::Town(ref step) => {
                let words = self.perform_in_town(step)?;
                self.announce(None, words, true)?;
            }
            Step::Expect(ref expectation) => {
                let npc = if let Subject::Npc(who, _) = expectation.subject { Some(who) } else { None };
                self.tell(npc, Happening::Expectation(expectation.test(&self.world, &self.cast)?))?;
            }
            Step::Order(who, ref order) => self.give_order(Party::One(who), order)?,
            Step::GroupOrder(group, ref order) => self.give_order(group, order)?,
        }
        self.poll_town()?;
        self.poll()?;
        self.take_samples()
    }

    /// An order to a group is announced once, under the group's name.
    fn give_order(&mut self, party: Party, order: &Order) -> Result<()> {
        let (subject, mut sentences) = (self.cast.name(party).to_owned(), Vec::new());
        for who in self.cast.members(party) {
            sentences = self.obey(who, &subject, order)?;
        }
        let npc = if let Party::One(who) = party { Some(who) } else { None };
        let stirring = !matches!(order, Order::Partner(_) | Order::Set(_));
        sentences.into_iter().try_for_each(|words| self.announce(npc, words, stirring))
    }

    pub fn partner(&self, who: Who) -> Result<Option<Who>> {
        let (.., partner) = self.world.tree(self.cast.handle(who)?)?;
        Ok(self.cast.with_id(partner))
    }

    fn walk(&mut self, party: Party, middle: Vec3, seconds: f64, facing: Option<Vec3>) -> Result<()> {
        let mut is_walked = false;
        for who in self.cast.members(party) {
            let member = &mut self.cast[who];
            let to = middle + member.offset;
            let from = member.position.unwrap_or(to);
            let ahead = Vec3 { y: 0.0, ..to - from }.direction().filter(|_| seconds > 0.0);
            member.facing = facing.or(ahead).unwrap_or(member.facing);
            is_walked |= ahead.is_some();
            self.walks.insert(who, Walk { from, to, started: self.world.time(), seconds });
        }
        self.carry_walkers()?;
        let pace = if is_walked { format!(" in {}", time::span(seconds)) } else { String::new() };
        self.arrange(None, format!("{} moves to {}{pace}", self.cast.name(party), place_words(middle)))
    }

    fn leave(&mut self, party: Party) -> Result<()> {
        for who in self.cast.members(party) {
            self.walks.remove(&who);
            self.cast[who].position = None;
            self.cast.place(&mut self.world, who, Vec3::ZERO)?;
        }
        self.arrange(None, format!("{} leaves", self.cast.name(party)))
    }

    fn gossip(&mut self, teller: Who, listener: Who, about: Option<Who>) -> Result<()> {
        let (from, to) = (self.cast.handle(teller)?, self.cast.handle(listener)?);
        let story = match self.world.gossip(from, to, id(about))? {
            Some(story) => {
                let [by, victim] = [story.actor, story.victim].map(|id| self.cast.with_id(id));
                format!("of {}", self.words().act(Act { action: story.action, scale: 1.0, by, victim })?)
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
}
