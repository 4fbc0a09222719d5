//! What a valid config defines, for the workbench's menus and its graphs of trees.

use std::collections::BTreeSet;

use demeanor::affect::Emotion;
use demeanor::config::{Archetype, Config, ConfigError, Layer, Layers, feeling_keys};
use demeanor::cube::{Family, Label};
use demeanor::names::Named;
use demeanor::tree::{Forest, Kind, Node, Quantity, Test};
use serde_json::{Value, json};

use crate::condition_text;

pub fn of(layers: &[Layer<'_>], config: &Config) -> Value {
    let Forest { nodes, lines, .. } = &*config.forest;
    // The forest counts lines through all the texts, as the faults do until they are located.
    let places = Layers(layers).locate_each(lines.iter().map(|&line| ConfigError::at(line, "")).collect());
    let archetypes = config.archetypes.names().zip(config.archetypes.values());
    let trees = config.trees.names().zip(config.trees.values());
    json!({
        "archetypes": archetypes.map(archetype).collect::<Value>(),
        "actions": config.actions.names().collect::<Value>(),
        "conditions": config.conditions.names().collect::<Value>(),
        "factions": config.factions.names().collect::<Value>(),
        "families": Family::ALL.iter().map(family).collect::<Value>(),
        "feelings": feeling_keys(),
        "trees": trees.map(|(name, root)| json!({ "name": name, "root": root })).collect::<Value>(),
        "nodes": nodes.iter().zip(&places).map(|(item, place)| node(config, item, place)).collect::<Value>(),
    })
}

fn family(&family: &Family) -> Value {
    let emotions = Emotion::ALL.iter().filter(|emotion| emotion.family() == family);
    let labels = Label::ALL.iter().filter(|label| label.family() == Some(family));
    json!({
        "name": family.name(),
        "emotions": emotions.map(|emotion| emotion.name()).collect::<Value>(),
        "labels": labels.map(|label| label.name()).collect::<Value>(),
    })
}

fn archetype((name, archetype): (&str, &Archetype)) -> Value {
    let senses = &archetype.senses;
    let has_senses = senses.sight_meters > 0.0 || senses.gossips_per_minute > 0.0;
    json!({ "name": name, "tree": archetype.tree, "hasSenses": has_senses })
}

fn node(config: &Config, node: &Node, place: &ConfigError) -> Value {
    json!({
        "name": &*node.name,
        "keyword": node.keyword,
        "detail": detail(config, &node.kind),
        "children": node.children,
        "branches": branches(config, &node.kind),
        "blackboard": blackboard_names(&node.kind),
        "file": place.layer,
        "line": place.line,
    })
}

/// For each child of a node that chooses one, what it is chosen by.
fn branches(config: &Config, kind: &Kind) -> Vec<String> {
    let words = |condition| condition_text::of(config, condition);
    match kind {
        Kind::Dialogue(choices) => choices
            .iter()
            .map(|choice| match (&config.forest.texts[choice.text], words(&choice.when)) {
                (text, when) if when.is_empty() => format!("“{text}”"),
                (text, when) => format!("“{text}” if {when}"),
            })
            .collect(),
        Kind::ESelector(_) | Kind::Random(_) => kind.conditions().into_iter().map(words).collect(),
        _ => Vec::new(),
    }
}

/// What a node is given beside its children, in a few words.
fn detail(config: &Config, kind: &Kind) -> String {
    let text = |id: usize| config.forest.texts[id].clone();
    match kind {
        Kind::Say(line) => text(line.text),
        &Kind::Task { key, argument: 0.0 } => text(key),
        &Kind::Task { key, argument } => format!("{} {argument}", text(key)),
        Kind::Repeat { times, until } => {
            let rounds = times.map_or("forever".to_owned(), |times| format!("{times} times"));
            rounds + &until.map(|until| format!(", until {}", until.name())).unwrap_or_default()
        }
        Kind::Cooldown(seconds) | Kind::Timeout(seconds) | Kind::Wait(seconds) => format!("{seconds} s"),
        Kind::WaitBetween(shortest, longest) => format!("{shortest} to {longest} s"),
        Kind::Push { tree, when: None } => config.trees.name(*tree).to_owned(),
        Kind::Push { tree, when: Some(when) } => {
            format!("{} if {}", config.trees.name(*tree), condition_text::of(config, when))
        }
        Kind::Condition(condition) => condition_text::of(config, condition),
        &Kind::Action(action) => config.actions.name(action).to_owned(),
        Kind::Set(values) => list(values.iter().map(|(name, value)| format!("{name} = {value}"))),
        Kind::EmotionAdder(emotions) => {
            list(emotions.active().map(|(emotion, intensity)| format!("{} {intensity}", emotion.name())))
        }
        _ => String::new(),
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

/// The names on the blackboard that a node tests or sets.
fn blackboard_names(kind: &Kind) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    let mut tests: Vec<&Test> = kind.conditions().iter().flat_map(|condition| &condition.0).collect();
    while let Some(test) = tests.pop() {
        match test {
            Test::Flag(name, _) | Test::Within(Quantity::Blackboard(name), _) => {
                names.extend([name.as_str()])
            }
            Test::Not(condition) => tests.extend(&condition.0),
            _ => {}
        }
    }
    if let Kind::Set(values) = kind {
        names.extend(values.iter().map(|(name, _)| name.as_str()));
    }
    names
}
