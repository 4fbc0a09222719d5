//! Reading one node, and those written inside it.
//!
//! The reading recurses, so what needs no recursion is in functions that are never inlined. That keeps the stack small.

use std::sync::Arc;

use super::keys::{BRANCH, BY_TONE, CHOICE, Key, MAX_TIMES, MAX_WEIGHT, NODES};
use super::{Planter, check_keys, condition, position, seconds, some};
use crate::config::ConfigError;
use crate::config::document::{Node, Value};
use crate::config::fields::Slot;
use crate::names;
use crate::tree::{self, Choice, Condition, Forest, HiddenChoices, Kind, Lottery, NodeId, Speech, Test};

/// The node being read, and the children found so far.
struct Draft<'a, 'b> {
    planter: &'a mut Planter<'b>,
    tree: usize,
    name: &'a str,
    children: Vec<NodeId>,
}

/// Reads `written` into the place `id`, which has its name already.
pub(super) fn read(
    planter: &mut Planter<'_>,
    tree: usize,
    id: NodeId,
    written: &Node,
) -> Result<(), ConfigError> {
    let keys = keys_of(written)?;
    check_keys(written, keys)?;
    let (keyword, name) = (keys[0].key, planter.forest.nodes[id].name.clone());
    let mut draft = Draft { planter, tree, name: &name, children: Vec::new() };
    let mut kind = written.read_key(keyword, |value| draft.kind(keyword, value))?.unwrap_or_default();
    written.read_key("child", |child| draft.child(child))?;
    draft.finish(&mut kind, written)?;
    draft.store(id, keyword, kind, written);
    Ok(())
}

/// The keys of the one kind of node that `written` is marked as.
#[inline(never)]
fn keys_of(written: &Node) -> Result<&'static [Key], ConfigError> {
    let entries = written.entries().map_err(|_| written.expected("a node, such as { task = \"work\" }"))?;
    let mut kinds = NODES.iter().filter(|keys| entries.iter().any(|(key, _)| key == keys[0].key));
    match (kinds.next(), kinds.next()) {
        (Some(keys), None) => Ok(keys),
        (Some(first), Some(second)) => Err(written.error(format!(
            "a node is of one kind, but this has {} and {}; put them in a sequence",
            first[0].key, second[0].key
        ))),
        (None, _) => {
            written.refuse_other_keys(&NODES.concat().iter().map(|key| key.key).collect::<Vec<_>>())?;
            Err(written.error("a node needs a key that says its kind, such as sequence, task or say"))
        }
    }
}

impl Draft<'_, '_> {
    /// What the marking key says.
    fn kind(&mut self, keyword: &str, value: &Node) -> Result<Kind, ConfigError> {
        let reactive = keyword.starts_with("reactive");
        Ok(match keyword {
            "sequence" | "reactive_sequence" => {
                some(value, |child| self.child(child)).map(|_| Kind::Sequence { reactive })?
            }
            "selector" | "reactive_selector" => {
                some(value, |child| self.child(child)).map(|_| Kind::Selector { reactive, recheck: None })?
            }
            "random" => {
                let conditions = some(value, |item| self.random_branch(item))?;
                Kind::Random(Box::new(Lottery::even(conditions, true)))
            }
            "inverter" => self.child(value).map(|()| Kind::Inverter)?,
            "dialogue" => Kind::Dialogue(self.choices(value)?),
            "e_selector" => Kind::ESelector(self.branches(value)?),
            _ => return self.plain_kind(keyword, value),
        })
    }

    /// What a marking key says that has no nodes written under it.
    #[inline(never)]
    fn plain_kind(&mut self, keyword: &str, value: &Node) -> Result<Kind, ConfigError> {
        let is_list = matches!(value.value, Value::List(_));
        Ok(match keyword {
            "repeat" => Kind::Repeat { times: times(value)?, until: None },
            "cooldown" => Kind::Cooldown(seconds(value)?),
            "timeout" => Kind::Timeout(seconds(value)?),
            "wait" if is_list => match value.read_items(seconds)?[..] {
                [shortest, longest] if shortest <= longest => Kind::WaitBetween(shortest, longest),
                _ => {
                    return Err(
                        value.error("a range is the shortest wait and then the longest, such as [2, 5]")
                    );
                }
            },
            "wait" => Kind::Wait(seconds(value)?),
            "push" => Kind::Push { tree: position(&self.planter.roots, "tree", value)?, when: None },
            "subtree" => {
                let tree = position(&self.planter.roots, "tree", value)?;
                self.children.push(self.planter.roots[tree]);
                Kind::Subtree
            }
            "condition" => Kind::Condition(condition::read(value, self.planter.config)?),
            "say" if is_list => {
                let conditions = some(value, |line| self.line(line).map(|()| Condition::default()))?;
                Kind::Random(Box::new(Lottery::even(conditions, false)))
            }
            "say" => Kind::Say(Speech { text: self.planter.text(value)?, key: 0 }),
            "task" if value.text()?.is_empty() => return Err(value.error("a task needs a name")),
            "task" => Kind::Task { key: self.planter.text(value)?, argument: 0.0 },
            "set" => {
                let mut values = Vec::new();
                value.read_entries(|name, node| {
                    let number = node.flag().map(f64::from).or_else(|_| node.any_number())?;
                    values.push((name.to_owned(), number));
                    Ok(())
                })?;
                Kind::Set(values)
            }
            "emotion_adder" => {
                let mut emotions = Box::default();
                Slot::Emotions(&mut emotions).read(value)?;
                Kind::EmotionAdder(emotions)
            }
            _ => Kind::Action(position(&self.planter.config.actions, "action", value)?),
        })
    }

    #[inline(never)]
    fn store(self, id: NodeId, keyword: &'static str, kind: Kind, written: &Node) {
        let forest = &mut self.planter.forest;
        let name = forest.nodes[id].name.clone();
        if let Kind::Cooldown(seconds) = kind {
            forest.cooldowns.insert(name.clone(), seconds);
        }
        if matches!(&kind, Kind::Random(lottery) if !lottery.repeats) {
            forest.unrepeating.insert(name.clone());
        }
        let (children, fingerprint) = (self.children, written.fingerprint());
        forest.nodes[id] = tree::Node { name, keyword, kind, children, fingerprint, ..tree::Node::default() };
    }

    /// What the keys other than the marking one and `child` add.
    #[inline(never)]
    fn finish(&mut self, kind: &mut Kind, written: &Node) -> Result<(), ConfigError> {
        match kind {
            Kind::Repeat { until, .. } => *until = written.read_key("until", Node::named)?,
            Kind::Selector { recheck, .. } => *recheck = written.read_key("recheck", Node::flag)?,
            Kind::Push { when, .. } => {
                *when = self.when(written)?;
                if when.is_some() == self.children.is_empty() {
                    return Err(written.error("a push takes both when and child, or neither"));
                }
            }
            Kind::Say(line) => line.key = self.key(written, self.name)?,
            Kind::Task { argument, .. } => {
                *argument =
                    written.read_key("argument", |node| node.number(&(f32::MIN..=f32::MAX)))?.unwrap_or(0.0);
            }
            Kind::Random(lottery) => {
                written.read_key("key", |key| self.number_keys(key))?;
                lottery.repeats = written.read_key("repeats", Node::flag)?.unwrap_or(lottery.repeats);
                written.read_key("weights", |node| {
                    let given = node.read_items(|weight| weight.number(&(0.0..=MAX_WEIGHT)))?;
                    if given.len() != lottery.weights.len() || given.iter().all(|&weight| weight == 0.0) {
                        return Err(node.expected(&format!("{} weights, not all 0", lottery.weights.len())));
                    }
                    lottery.weights = given;
                    Ok(())
                })?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The name that the next child gets if it is written in place.
    fn next_name(&self) -> String {
        format!("{}.{}", self.name, self.children.len() + 1)
    }

    fn child(&mut self, written: &Node) -> Result<(), ConfigError> {
        let id = if let Value::Text(name) = &written.value {
            let named = &self.planter.named[self.tree];
            named[named.find("node", name).map_err(|message| written.error(message))?]
        } else {
            let id = self.planter.place(self.next_name(), written.line);
            read(self.planter, self.tree, id, written).map(|()| id)?
        };
        self.children.push(id);
        Ok(())
    }

    fn key(&mut self, written: &Node, default: &str) -> Result<tree::TextId, ConfigError> {
        Ok(written
            .read_key("key", |key| self.planter.text(key))?
            .unwrap_or_else(|| self.planter.intern(default)))
    }

    #[inline(never)]
    fn when(&self, written: &Node) -> Result<Option<Condition>, ConfigError> {
        written.read_key("when", |when| condition::read(when, self.planter.config))
    }

    /// Adds a child that speaks one line of a list. Its key is its name.
    fn line(&mut self, written: &Node) -> Result<(), ConfigError> {
        let name = self.next_name();
        let line = Speech { text: self.planter.text(written)?, key: self.planter.intern(&name) };
        let id = self.planter.place(name, written.line);
        let node = &mut self.planter.forest.nodes[id];
        (node.keyword, node.kind) = ("say", Kind::Say(line));
        self.children.push(id);
        Ok(())
    }

    /// Gives the lines of a list the keys `key.1`, `key.2` and so on.
    fn number_keys(&mut self, key: &Node) -> Result<(), ConfigError> {
        let key = self.planter.text(key)?;
        let Forest { nodes, texts, .. } = &mut self.planter.forest;
        for (&child, number) in self.children.iter().zip(1..) {
            if let Kind::Say(line) = nodes[child].kind {
                Arc::make_mut(texts)[line.key] = format!("{}.{number}", texts[key]);
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn choices(&mut self, written: &Node) -> Result<Vec<Choice>, ConfigError> {
        let (choices, most) = (some(written, |choice| self.choice(choice))?, HiddenChoices::CAPACITY);
        if choices.len() > most && choices.iter().any(|choice| !choice.when.0.is_empty()) {
            return Err(written.error(format!("a dialogue that uses when has at most {most} choices")));
        }
        Ok(choices)
    }

    fn choice(&mut self, written: &Node) -> Result<Choice, ConfigError> {
        check_keys(written, CHOICE)?;
        let key = self.key(written, &format!("{}.choice_{}", self.name, self.children.len() + 1))?;
        let text = written.read_key("text", |text| self.planter.text(text))?.unwrap_or_default();
        if written.read_key("child", |child| self.child(child))?.is_none() {
            // A node with no child and nothing to do succeeds.
            let id = self.planter.place(self.next_name(), written.line);
            self.children.push(id);
        }
        Ok(Choice { key, text, when: self.when(written)?.unwrap_or_default() })
    }

    #[inline(never)]
    fn branches(&mut self, written: &Node) -> Result<Vec<Condition>, ConfigError> {
        if matches!(written.value, Value::Table(_)) {
            check_keys(written, BY_TONE)?;
            BY_TONE
                .iter()
                .try_for_each(|key| written.read_key(key.key, |child| self.child(child)).map(drop))?;
            return Ok(vec![Condition(vec![Test::NegativeMood(false)]), Condition::default()]);
        }
        some(written, |branch| self.branch(branch))
    }

    /// Adds a branch's child, and returns its condition.
    fn branch(&mut self, written: &Node) -> Result<Condition, ConfigError> {
        check_keys(written, BRANCH)?;
        written.read_key("child", |child| self.child(child))?;
        Ok(self.when(written)?.unwrap_or_default())
    }

    /// An item of `random` is a branch if it has a branch's keys and no others, and otherwise a child.
    fn random_branch(&mut self, written: &Node) -> Result<Condition, ConfigError> {
        let is_of_branch = |(name, _): &(String, Node)| BRANCH.iter().any(|key| key.key == name);
        match written.entries() {
            Ok(entries) if !entries.is_empty() && entries.iter().all(is_of_branch) => self.branch(written),
            _ => self.child(written).map(|()| Condition::default()),
        }
    }
}

fn times(value: &Node) -> Result<Option<u32>, ConfigError> {
    if value.text().is_ok_and(|text| names::canonical(text) == "forever") {
        return Ok(None);
    }
    value
        .count(&(1..=MAX_TIMES))
        .map(Some)
        .map_err(|_| value.expected(&format!("a whole number from 1 to {MAX_TIMES}, or \"forever\"")))
}
