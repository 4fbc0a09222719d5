//! A condition in a few words, for a box in the graph of a tree.

use demeanor::config::Config;
use demeanor::names::Named;
use demeanor::tree::{Bounds, Condition, MemoryFilter, Quantity, Test};

/// It is empty for a condition that always holds.
pub fn of(config: &Config, condition: &Condition) -> String {
    condition.0.iter().map(|item| test(config, item)).collect::<Vec<_>>().join(" and ")
}

fn test(config: &Config, test: &Test) -> String {
    let factions = |positions: &[usize]| any_of(positions.iter().map(|&at| config.factions.name(at)));
    match test {
        Test::NegativeMood(true) => "mood is negative".into(),
        Test::NegativeMood(false) => "mood is positive".into(),
        Test::Octant(octants) => format!("mood is {}", any_named(octants)),
        Test::Strength(strengths) => format!("mood is {}", any_named(strengths)),
        Test::Feeling(labels) => format!("feels {}", any_named(labels)),
        Test::Within(measured, limits) => within(&quantity(config, measured), *limits),
        Test::Flag(name, true) => name.clone(),
        Test::Flag(name, false) => format!("not {name}"),
        Test::Toward(targets) => format!("toward {}", any_named(targets)),
        Test::Remembers(filter) => remembers(config, filter),
        Test::Faction(positions) => format!("is in {}", factions(positions)),
        Test::PartnerFaction(positions) => format!("partner is in {}", factions(positions)),
        Test::Not(condition) => format!("not ({})", of(config, condition)),
    }
}

fn any_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.collect::<Vec<_>>().join(" or ")
}

fn any_named<T: Named>(values: &[T]) -> String {
    any_of(values.iter().map(|value| value.name()))
}

fn quantity(config: &Config, quantity: &Quantity) -> String {
    match quantity {
        Quantity::Magnitude => "magnitude".into(),
        &Quantity::Mood(axis) => ["pleasure", "arousal", "dominance"][axis].into(),
        Quantity::Stance(part) => part.name().into(),
        Quantity::Standing(None) => "standing".into(),
        &Quantity::Standing(Some(faction)) => format!("standing with {}", config.factions.name(faction)),
        &Quantity::Condition(condition) => config.conditions.name(condition).into(),
        Quantity::Morale => "morale".into(),
        Quantity::Emotion(emotion) => emotion.name().into(),
        Quantity::Blackboard(name) => name.clone(),
    }
}

fn within(name: &str, Bounds { low, high }: Bounds) -> String {
    if low == high {
        return format!("{name} = {}", shortest(low));
    }
    // `above` and `below` are stored as the next number past the one that was written.
    let limit = |stored: f64, written: f64, [sign, strict_sign]: [&str; 2]| match shortest(written) {
        _ if stored.is_infinite() => None,
        _ if stored.abs() == f64::MIN_POSITIVE => Some(format!("{strict_sign} 0")),
        text if text.len() < shortest(stored).len() => Some(format!("{strict_sign} {text}")),
        _ => Some(format!("{sign} {}", shortest(stored))),
    };
    let limits = [limit(low, low.next_down(), ["≥", ">"]), limit(high, high.next_up(), ["≤", "<"])];
    format!("{name} {}", limits.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

/// The bounds on feelings were read as `f32`s, and so are written as those.
fn shortest(value: f64) -> String {
    if f64::from(value as f32) == value { (value as f32).to_string() } else { value.to_string() }
}

fn remembers(config: &Config, filter: &MemoryFilter) -> String {
    let actions = any_of(filter.actions.iter().map(|&action| config.actions.name(action)));
    let parts = [
        Some(format!("remembers {}", if actions.is_empty() { "a deed" } else { &actions })),
        (!filter.origins.is_empty()).then(|| any_named(&filter.origins)),
        filter.victim.map(|victim| format!("to {}", victim.name())),
        filter.strength.map(|bounds| within("strength", bounds)),
        filter.times.map(|bounds| within("times", bounds)),
        filter.within_seconds.map(|seconds| format!("within {seconds} s")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_reads_as_it_was_written() {
        for (written, wanted) in [
            ("feeling = ['fear', 'anger']", "feels fear or anger"),
            ("attitude = { below = 0 }, morale = { at_least = 0.3 }", "liking < 0 and morale ≥ 0.3"),
            ("pleasure = { above = -0.7, at_most = 0 }", "pleasure > -0.7, ≤ 0"),
            ("blackboard = { gold = { above = 0.1 }, keys = 2 }", "gold > 0.1 and keys = 2"),
            ("not.remembers = { action = 'attack', victim = 'self' }", "not (remembers attack, to self)"),
        ] {
            let config = Config::parse(&format!("trees.a.root.condition = {{ {written} }}")).unwrap();
            assert_eq!(of(&config, config.forest.nodes[0].kind.conditions()[0]), wanted);
        }
    }
}
