//! The names that a config's trees use, against which a scenario's are checked before it runs.

use std::collections::BTreeSet;

use demeanor::names::{self, canonical};
use demeanor::tree::{Condition, Forest, Kind, Quantity, Test};

#[derive(Default)]
pub struct Vocabulary {
    /// Canonical.
    pub tasks: BTreeSet<String>,
    pub blackboard: BTreeSet<String>,
    /// The key and the text of every choice, as written.
    pub choices: BTreeSet<String>,
    /// In any one dialogue.
    pub most_choices: usize,
}

impl Vocabulary {
    pub fn of(forest: &Forest) -> Self {
        let mut words = Self::default();
        for node in &forest.nodes {
            node.kind.conditions().into_iter().for_each(|condition| words.learn(condition));
            match &node.kind {
                Kind::Task { key, .. } => words.tasks.extend([canonical(&forest.texts[*key]).into_owned()]),
                Kind::Set(values) => words.blackboard.extend(values.iter().map(|(name, _)| name.clone())),
                Kind::Dialogue(choices) => {
                    let texts = choices.iter().flat_map(|choice| [choice.key, choice.text]);
                    words.choices.extend(texts.map(|text| forest.texts[text].clone()));
                    words.most_choices = words.most_choices.max(choices.len());
                }
                _ => {}
            }
        }
        words
    }

    fn learn(&mut self, condition: &Condition) {
        for test in &condition.0 {
            if let Test::Flag(name, _) | Test::Within(Quantity::Blackboard(name), _) = test {
                self.blackboard.insert(name.clone());
            } else if let Test::Not(negated) = test {
                self.learn(negated);
            }
        }
    }
}

/// The name as `known` spells it, or a message that gives the nearest.
pub fn find(known: &BTreeSet<String>, kind: &str, name: &str) -> Result<String, String> {
    let found = known.get(name).or_else(|| known.get(&*canonical(name)));
    found.cloned().ok_or_else(|| names::unknown(kind, name, known.iter().map(String::as_str)))
}
