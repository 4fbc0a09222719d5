//! Reading one step.

use std::collections::BTreeMap;

use demeanor::config::document::{Node, Value};
use demeanor::config::fields::{SIGNED, UNIT};
use demeanor::names;
use demeanor::words::Format;
use demeanor::world::{ActionHandle, Belief, ConditionHandle, FactionHandle, GoalHandle, Minds, World};

use super::keys::{self, CALENDAR_RATE, DESCRIPTION_BYTES, Keys, SCALE, STEPS};
use super::limits::{MAX_SKIPPED_SECONDS, MAX_WAITED_SECONDS};
use super::values::{at, by_name, facing, has, required, vector};
use super::{Parsed, expectations};
use crate::stage::{Act, Answer, Cast, Cause, Felt, NOBODY, Order, Party, Step, TRACE_LENGTH, Who};
use crate::time::duration;
use crate::vocabulary::{self, Vocabulary};

/// Knows every name that a step may use.
pub struct Reader<'a> {
    world: &'a World,
    pub(super) cast: &'a Cast,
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

    /// Any step but a `repeat`.
    pub fn step(&self, node: &Node) -> Parsed<Step> {
        let key = kind_of(node)?;
        Ok(match key {
            "wait" => Step::Wait(required(node, key, wait)?),
            "skip" => Step::Skip(required(node, key, |time| duration(time, MAX_SKIPPED_SECONDS))?),
            "note" => Step::Note(required(node, key, |text| text.text().map(str::to_owned))?),
            "move" => self.walk(node)?,
            "leave" => Step::Leave(required(node, key, |name| self.party(name))?),
            "gossip" => Step::Gossip {
                teller: required(node, key, |name| self.npc(name))?,
                listener: required(node, "to", |name| self.npc(name))?,
                about: self.someone(node, "about")?,
            },
            "belief" => self.belief(node)?,
            "calendar_rate" => Step::CalendarRate(required(node, key, |rate| rate.number(&CALENDAR_RATE))?),
            "expect" => Step::Expect(self.expectation(node)?),
            "deed" => Step::Town(self.deed(node)?),
            "disguise" => Step::Town(self.disguise(node)?),
            "standing" => Step::Town(self.standing(node)?),
            "reveal" => self.reveal(node)?,
            "forgive" => self.forgive(node)?,
            _ if has(node, "area") => Step::Town(self.in_area(key, node)?),
            _ => self.addressed(node, self.order(key, node)?)?,
        })
    }

    /// The order, for the NPC or the group that the step names.
    pub(super) fn addressed(&self, node: &Node, order: Order) -> Parsed<Step> {
        match self.subject(node)? {
            Party::One(who) => Ok(Step::Order(who, order)),
            group if order.is_for_one() => {
                let name = self.cast.name(group);
                Err(node.error(format!("this step is for one NPC, such as {name}_1, and {name} is a group")))
            }
            group => Ok(Step::GroupOrder(group, order)),
        }
    }

    fn order(&self, key: &str, node: &Node) -> Parsed<Order> {
        Ok(match key {
            "action" => Order::Action(self.act(node, key)?),
            "witness" => Order::Witness(self.act(node, key)?),
            "hear" => Order::Hear(self.act(node, key)?),
            "feel" => Order::Feel(self.felt(node, key)?),
            "sustain" => Order::Sustain(self.felt(node, key)?),
            "perceive" => Order::Perceive {
                source: required(node, key, |source| self.cause(source))?,
                mood: node.read_key("mood", |mood| mood.number(&SIGNED))?.unwrap_or(0.0),
                magnitude: node.read_key("magnitude", |magnitude| magnitude.number(&UNIT))?.unwrap_or(0.0),
            },
            "meet" => Order::Meet(required(node, key, |name| self.member(name))?),
            "forget" => Order::Forget(required(node, key, |name| self.member(name))?),
            "coping" => Order::Coping(required(node, key, |coping| coping.number(&UNIT))?),
            "condition" => Order::Condition {
                condition: required(node, key, |name| self.condition(name))?,
                strength: node.read_key("strength", |strength| strength.number(&UNIT))?.unwrap_or(1.0),
                about: self.someone(node, "about")?,
            },
            "memories" => required(node, key, only_true).map(|()| Order::Memories)?,
            "describe" => Order::Describe {
                toward: required(node, key, |toward| match toward.value {
                    Value::Flag(true) => Ok(None),
                    Value::Text(_) => self.member_or_nobody(toward),
                    _ => Err(toward.expected("true, or a name in quotes")),
                })?,
                format: node.read_key("format", Node::named)?.unwrap_or(Format::Sentences),
                max_bytes: node.read_key("max_bytes", |bytes| bytes.count(&DESCRIPTION_BYTES))?.unwrap_or(0),
            },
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
            who: required(node, "move", |name| self.party(name))?,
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

    pub(super) fn felt(&self, node: &Node, key: &str) -> Parsed<Felt> {
        Ok(Felt {
            emotion: required(node, key, Node::named)?,
            intensity: required(node, "intensity", |intensity| intensity.number(&UNIT))?,
            source: node.read_key("source", |source| self.cause(source))?.unwrap_or(Cause::Nothing),
        })
    }

    /// `key` holds the action's name.
    pub(super) fn act(&self, node: &Node, key: &str) -> Parsed<Act> {
        Ok(Act {
            action: required(node, key, |name| self.action_named(name))?,
            scale: node.read_key("scale", |scale| scale.number(&SCALE))?.unwrap_or(1.0),
            by: self.someone(node, "by")?,
            victim: self.someone(node, "victim")?,
        })
    }

    pub(super) fn action_named(&self, name: &Node) -> Parsed<ActionHandle> {
        at(name, self.world.find_action(name.text()?))
    }

    pub(super) fn faction(&self, name: &Node) -> Parsed<FactionHandle> {
        at(name, self.world.find_faction(name.text()?))
    }

    pub(super) fn condition(&self, name: &Node) -> Parsed<ConditionHandle> {
        at(name, Minds(self.world).find_condition(name.text()?))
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

    /// The NPC or the group that the step is for. If the cast has only one, it goes without saying.
    pub(super) fn subject(&self, node: &Node) -> Parsed<Party> {
        let named = node.read_key("npc", |name| match self.party(name)? {
            Party::One(_) => self.npc(name).map(Party::One),
            group => Ok(group),
        })?;
        match (named, &self.cast.parties().collect::<Vec<_>>()[..]) {
            (Some(party), _) | (None, &[party]) => Ok(party),
            _ => Err(node.error("the key \"npc\" is missing, and the cast has more than one")),
        }
    }

    fn party(&self, name: &Node) -> Parsed<Party> {
        at(name, self.cast.find_party(name.text()?))
    }

    pub(super) fn member(&self, name: &Node) -> Parsed<Who> {
        at(name, self.cast.find(name.text()?))
    }

    fn npc(&self, name: &Node) -> Parsed<Who> {
        let who = self.member(name)?;
        at(name, self.cast.handle(who)).map(|_| who)
    }

    pub(super) fn member_or_nobody(&self, name: &Node) -> Parsed<Option<Who>> {
        if names::canonical(name.text()?) == NOBODY { Ok(None) } else { self.member(name).map(Some) }
    }

    pub(super) fn someone(&self, node: &Node, key: &str) -> Parsed<Option<Who>> {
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

/// The key that marks a step's kind. The step may have no key that this kind does not take.
pub(super) fn kind_of(node: &Node) -> Parsed<&'static str> {
    node.entries().map_err(|_| node.expected("a step, such as { wait = 2 }"))?;
    let keys = if has(node, "expect") { expectations::kind_of(node)?.1 } else { keys_of(node)? };
    node.refuse_other_keys(&keys::names(keys)).map(|()| keys[0][0].name)
}

fn keys_of(node: &Node) -> Parsed<Keys> {
    let mut marked = STEPS.iter().map(|&keys| (keys[0][0].name, keys)).filter(|(mark, _)| has(node, mark));
    let Some((mark, keys)) = marked.next() else {
        let known: Vec<_> = STEPS.iter().copied().flat_map(keys::names).chain(["expect"]).collect();
        node.refuse_other_keys(&known)?;
        return Err(node.error("a step needs a key that says its kind, such as wait, action or choose"));
    };
    match marked.find(|(other, _)| !keys::names(keys).contains(other)) {
        Some((other, _)) => Err(node.error(format!("{mark} and {other} must be steps of their own"))),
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
