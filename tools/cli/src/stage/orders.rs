//! Carrying out an order for one NPC.

use anyhow::{Context, Result, bail};
use demeanor::names::{Named, canonical};
use demeanor::world::{Minds, Source, Town};

use super::event::{name, with};
use super::{Answer, Audience, Felt, Happening, Order, Recollection, Request, Stage, Who, id};

impl<A: Audience> Stage<A> {
    /// Returns the sentences that announce it, which call the NPC `subject`. An order that is for one NPC alone
    /// tells the audience itself, and has none.
    pub(super) fn obey(&mut self, who: Who, subject: &str, order: &Order) -> Result<Vec<String>> {
        let npc = self.cast.handle(who)?;
        let told = |()| Vec::new();
        Ok(vec![match *order {
            Order::Action(act) => {
                self.world.feed_action(npc, act.action, act.scale, Source::actor(id(act.by)))?;
                self.words().act_on(act, &format!(" on {subject}"))?
            }
            Order::Witness(act) => {
                self.world.witness(npc, &act.into())?;
                format!("{subject} sees {}", self.words().act(act)?)
            }
            Order::Hear(act) => {
                self.world.hear(npc, &act.into())?;
                format!("{subject} is told of {}", self.words().act(act)?)
            }
            Order::Feel(felt) => {
                self.world.feel(npc, felt.emotion, felt.intensity, felt.source.into())?;
                format!("{subject} is struck by {}", self.words().felt(felt))
            }
            Order::Sustain(Felt { emotion, intensity: 0.0, .. }) => {
                self.sustained.remove(&(who, emotion));
                format!("{subject} no longer sustains {}", emotion.name())
            }
            Order::Sustain(felt) => {
                self.world.sustain(npc, felt.emotion, felt.intensity, felt.source.into())?;
                self.sustained.insert((who, felt.emotion), felt);
                format!("{subject} sustains {}", self.words().felt(felt))
            }
            Order::Perceive { source, mood, magnitude } => {
                self.world.perceive(npc, mood, magnitude, source.into())?;
                let force = (magnitude > 0.0).then(|| format!(" (mood {mood}, magnitude {magnitude})"));
                format!("{subject} perceives {}{}", self.words().cause(source), force.unwrap_or_default())
            }
            Order::Meet(other) => {
                self.world.meet(npc, Source::actor(other.id()))?;
                format!("{subject} meets {}", self.cast[other].name)
            }
            Order::Forget(other) => {
                self.world.forget(npc, other.id())?;
                format!("{subject} forgets {}", self.cast[other].name)
            }
            Order::Reveal(unmasking) => {
                Town(&mut self.world).reveal_to(npc, &unmasking.into())?;
                format!("{subject} learns {}", self.words().unmasking(unmasking)?)
            }
            Order::Forgive(pardon) => {
                Town(&mut self.world).forgive(npc, pardon.who.id(), pardon.action, pardon.share)?;
                format!("{subject} forgives {}", self.words().pardon(pardon)?)
            }
            Order::Coping(coping) => {
                Minds(&mut self.world).set_coping(npc, coping)?;
                format!("{subject}'s coping is {coping}")
            }
            Order::Condition { condition, strength, about } => {
                let mut minds = Minds(&mut self.world);
                minds.set_condition(npc, condition, strength, id(about))?;
                let about = with(" about ", &self.cast, about);
                format!("{subject}'s {}{about} is {strength}", minds.condition_name(condition)?)
            }
            Order::StartTree { tree, partner } => {
                let partner = partner.unwrap_or(self.partner(who)?);
                self.world.start_tree(npc, tree, id(partner))?;
                // The old tree's last events come before the new one's start.
                self.poll()?;
                let (tree, partner) = (self.world.tree_name(tree)?, with(" with ", &self.cast, partner));
                format!("{subject} starts tree {tree}{partner}")
            }
            Order::StopTree => {
                self.world.stop_tree(npc)?;
                format!("{subject}'s tree is stopped")
            }
            Order::Partner(partner) => {
                self.world.set_partner(npc, id(partner))?;
                format!("{subject}'s partner is {}", name(&self.cast, partner))
            }
            Order::Set(ref values) => {
                values.iter().try_for_each(|(name, value)| self.world.set_blackboard(npc, name, *value))?;
                return Ok(values
                    .iter()
                    .map(|(name, value)| format!("{subject}'s {name} is {value}"))
                    .collect());
            }
            Order::Choose(ref answer) => return self.choose(who, answer).map(told),
            Order::Report { ref task, succeeded } => return self.report(who, task, succeeded).map(told),
            Order::Why(count) => return self.tell_why(who, count).map(told),
            Order::Memories => return self.tell_memories(who).map(told),
            Order::Describe { toward, format, max_bytes } => {
                let text = Town(&self.world).describe(npc, id(toward), format, max_bytes as usize)?;
                return self.tell(Some(who), Happening::Description { toward, text }).map(told);
            }
        }])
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

    fn tell_why(&mut self, who: Who, count: usize) -> Result<()> {
        self.settle()?;
        let trace = self.world.trace(self.cast.handle(who)?)?;
        let lines = trace.lines().skip(trace.lines().count().saturating_sub(count));
        self.tell(Some(who), Happening::Why(lines.map(|line| self.cast.with_names(line)).collect()))
    }

    fn tell_memories(&mut self, who: Who) -> Result<()> {
        let memories = self.world.memories(self.cast.handle(who)?)?;
        let memories = memories.iter().map(|memory| Recollection::of(memory, &self.world, &self.cast));
        self.tell(Some(who), Happening::Memories(memories.collect()))
    }
}
