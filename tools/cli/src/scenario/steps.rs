//! Reading one step.

use std::collections::BTreeMap;

use demeanor::config::document::{Node, Value};
use demeanor::config::fields::{SIGNED, UNIT};
use demeanor::names;
use demeanor::world::{ActionHandle, Belief, GoalHandle, World};

use super::values::{at, by_name, facing, has, required, vector};
use super::{MAX_SKIPPED_SECONDS, MAX_WAITED_SECONDS, Parsed, Written};
use crate::stage::{Answer, Cast, Cause, Felt, NOBODY, Order, Step, TRACE_LENGTH, Who};
use crate::time::duration;
use crate::vocabulary::{self, Vocabulary};

/// Each kind of step: the key that marks it, and then the others that it takes.
const KINDS: &[&[&str]] = &[
    &["wait"],
    &["skip"],
    &["note"],
    &["move", "to", "seconds", "facing"],
    &["leave"],
    &["gossip", "to", "about"],
    &["belief", "likelihood", "incremental", "by", "owner"],
    &["action", "npc", "by", "scale"],
    &["witness", "npc", "by", "victim", "scale"],
    &["feel", "npc", "intensity", "source"],
    &["sustain", "npc", "intensity", "source"],
    &["perceive", "npc", "mood", "magnitude"],
    &["meet", "npc"],
    &["start_tree", "npc", "partner"],
    &["stop_tree", "npc"],
    &["partner", "npc"],
    &["set", "npc"],
    &["choose", "npc"],
    &["report", "npc", "succeeded"],
    &["why", "npc"],
];

/// Knows every name that a step may use.
pub struct Reader<'a> {
    world: &'a World,
    cast: &'a Cast,
    pub(super) vocabulary: Vocabulary,
    /// Those that someone in the cast has.
    goals: BTreeMap<&'a str, GoalHandle>,
}

impl<'a> Reader<'a> {
    pub fn new(world: &'a World, cast: &'a Cast) -> Self {
        let held = cast.npcs().flat_map(|(_, npc)| world.goals(npc).unwrap_or_default());
        let goals = held.filter_map(|(goal, _)| Some((world.goal_name(goal).ok()?, goal))).collect();
        Self { world, cast, vocabulary: Vocabulary::of(&world.config().forest), goals }
    }

    pub fn step(&self, node: &Node) -> Parsed<Written> {
        let keys = keys_of(node)?;
        node.refuse_other_keys(keys)?;
        let key = keys[0];
        let step = match key {
            "wait" => Step::Wait(required(node, key, wait)?),
            "skip" => Step::Skip(required(node, key, |time| duration(time, MAX_SKIPPED_SECONDS))?),
            "note" => Step::Note(required(node, key, |text| text.text().map(str::to_owned))?),
            "move" => self.walk(node)?,
            "leave" => Step::Leave(required(node, key, |name| self.member(name))?),
            "gossip" => Step::Gossip {
                teller: required(node, key, |name| self.npc(name))?,
                listener: required(node, "to", |name| self.npc(name))?,
                about: self.someone(node, "about")?,
            },
            "belief" => self.belief(node)?,
            _ => Step::Order(self.subject(node)?, self.order(key, node)?),
        };
        Ok(Written { line: node.line, key, step })
    }

    fn order(&self, key: &str, node: &Node) -> Parsed<Order> {
        let scale = || Ok(node.read_key("scale", |scale| scale.number(&(0.0..=4.0)))?.unwrap_or(1.0));
        Ok(match key {
            "action" => Order::Action {
                action: self.action(node, key)?,
                scale: scale()?,
                by: self.someone(node, "by")?,
            },
            "witness" => Order::Witness {
                action: self.action(node, key)?,
                scale: scale()?,
                by: self.someone(node, "by")?,
                victim: self.someone(node, "victim")?,
            },
            "feel" => Order::Feel(self.felt(node, key)?),
            "sustain" => Order::Sustain(self.felt(node, key)?),
            "perceive" => Order::Perceive {
                source: required(node, key, |source| self.cause(source))?,
                mood: node.read_key("mood", |mood| mood.number(&SIGNED))?.unwrap_or(0.0),
                magnitude: node.read_key("magnitude", |magnitude| magnitude.number(&UNIT))?.unwrap_or(0.0),
            },
            "meet" => Order::Meet(required(node, key, |name| self.member(name))?),
            "start_tree" => Order::StartTree {
                tree: required(node, key, |name| at(name, self.world.find_tree(name.text()?)))?,
                partner: node.read_key("partner", |name| self.member_or_nobody(name))?,
            },
            "stop_tree" => required(node, key, only_true).map(|()| Order::StopTree)?,
            "partner" => Order::Partner(self.someone(node, key)?),
            "set" => Order::Set(required(node, key, |values| {
                let find =
                    |name: &str| vocabulary::find(&self.vocabulary.blackboard, "blackboard name", name);
                by_name(values, find, |value| value.flag().map(f64::from).or_else(|_| value.any_number()))
            })?),
            "choose" => Order::Choose(required(node, key, |choice| self.answer(choice))?),
            "report" => Order::Report {
                task: required(node, key, |name| {
                    at(name, vocabulary::find(&self.vocabulary.tasks, "task", name.text()?))
                })?,
                succeeded: node.read_key("succeeded", Node::flag)?.unwrap_or(true),
            },
            _ => Order::Why(required(node, key, |count| {
                let all = only_true(count).map(|()| TRACE_LENGTH);
                let some =
                    all.or_else(|_| count.count(&(1..=TRACE_LENGTH as u32)).map(|count| count as usize));
                some.map_err(|_| count.expected(&format!("true, or a number of events up to {TRACE_LENGTH}")))
            })?),
        })
    }

    fn walk(&self, node: &Node) -> Parsed<Step> {
        Ok(Step::Move {
            who: required(node, "move", |name| self.member(name))?,
            to: required(node, "to", vector)?,
            seconds: node.read_key("seconds", |time| duration(time, MAX_SKIPPED_SECONDS))?.unwrap_or(0.0),
            facing: node.read_key("facing", facing)?,
        })
    }

    fn belief(&self, node: &Node) -> Parsed<Step> {
        let goal = |name: &str| {
            let unknown = || names::unknown("goal", name, self.goals.keys().copied());
            self.goals.get(name).copied().ok_or_else(unknown)
        };
        let effects =
            required(node, "belief", |goals| by_name(goals, goal, |number| number.number(&SIGNED)))?;
        let belief = Belief {
            likelihood: node.read_key("likelihood", |likelihood| likelihood.number(&UNIT))?.unwrap_or(1.0),
            incremental: node.read_key("incremental", Node::flag)?.unwrap_or(false),
            cause: self.someone(node, "by")?.map_or(0, Who::id),
            owner: node.read_key("owner", |name| self.npc(name))?.map_or(0, Who::id),
        };
        Ok(Step::Belief(belief, effects))
    }

    fn felt(&self, node: &Node, key: &str) -> Parsed<Felt> {
        Ok(Felt {
            emotion: required(node, key, Node::named)?,
            intensity: required(node, "intensity", |intensity| intensity.number(&UNIT))?,
            source: node.read_key("source", |source| self.cause(source))?.unwrap_or(Cause::Nothing),
        })
    }

    fn action(&self, node: &Node, key: &str) -> Parsed<ActionHandle> {
        required(node, key, |name| at(name, self.world.find_action(name.text()?)))
    }

    fn answer(&self, choice: &Node) -> Parsed<Answer> {
        match (&choice.value, self.vocabulary.most_choices) {
            (_, 0) => Err(choice.error("the config has no dialogue")),
            (Value::Text(text), _) => {
                at(choice, vocabulary::find(&self.vocabulary.choices, "choice", text)).map(Answer::Words)
            }
            (_, most) => choice.count(&(1..=most as u32)).map(|number| Answer::Number(number as usize)),
        }
    }

    /// The NPC that the step is for. With one NPC in the cast, it goes without saying.
    fn subject(&self, node: &Node) -> Parsed<Who> {
        let npcs: Vec<_> = self.cast.npcs().collect();
        match (node.read_key("npc", |name| self.npc(name))?, &npcs[..]) {
            (Some(who), _) | (None, &[(who, _)]) => Ok(who),
            _ => Err(node.error("the key \"npc\" is missing, and the cast has more than one")),
        }
    }

    fn member(&self, name: &Node) -> Parsed<Who> {
        at(name, self.cast.find(name.text()?))
    }

    fn npc(&self, name: &Node) -> Parsed<Who> {
        let who = self.member(name)?;
        at(name, self.cast.handle(who)).map(|_| who)
    }

    fn member_or_nobody(&self, name: &Node) -> Parsed<Option<Who>> {
        if names::canonical(name.text()?) == NOBODY { Ok(None) } else { self.member(name).map(Some) }
    }

    fn someone(&self, node: &Node, key: &str) -> Parsed<Option<Who>> {
        node.read_key(key, |name| self.member_or_nobody(name)).map(Option::flatten)
    }

    fn cause(&self, source: &Node) -> Parsed<Cause> {
        match source.value {
            Value::List(_) => vector(source).map(Cause::Place),
            Value::Text(_) => Ok(self.member_or_nobody(source)?.map_or(Cause::Nothing, Cause::Member)),
            _ => Err(source.expected("a name in quotes, or [x, y, z]")),
        }
    }
}

/// The keys of the one kind of step that `node` is marked as.
fn keys_of(node: &Node) -> Parsed<&'static [&'static str]> {
    node.entries().map_err(|_| node.expected("a step, such as { wait = 2 }"))?;
    let mut marked = KINDS.iter().filter(|keys| has(node, keys[0]));
    let Some(keys) = marked.next() else {
        node.refuse_other_keys(&KINDS.concat())?;
        return Err(node.error("a step needs a key that says its kind, such as wait, action or choose"));
    };
    match marked.find(|other| !keys.contains(&other[0])) {
        Some(other) => Err(node.error(format!("{} and {} must be steps of their own", keys[0], other[0]))),
        None => Ok(keys),
    }
}

fn wait(time: &Node) -> Parsed<f64> {
    duration(time, MAX_WAITED_SECONDS).map_err(|mut error| {
        if duration(time, f64::INFINITY).is_ok() {
            error.message += "; use skip for a long time";
        }
        error
    })
}

fn only_true(node: &Node) -> Parsed<()> {
    if node.value == Value::Flag(true) { Ok(()) } else { Err(node.expected("true")) }
}
