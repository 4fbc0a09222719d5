//! Reading a condition.

use super::check_keys;
use super::keys::{BOUNDS, CONDITION, Tone};
use crate::affect::Emotion;
use crate::config::ConfigError;
use crate::config::document::{Node, Value};
use crate::names::Named;
use crate::tree::{Bounds, Condition, Quantity, Test};

pub(super) fn read(node: &Node) -> Result<Condition, ConfigError> {
    check_keys(node, CONDITION)?;
    let mut tests = Vec::new();
    node.read_entries(|key, node| {
        let within =
            |quantity, lowest| Ok::<_, ConfigError>(Test::Within(quantity, feelings_bounds(node, lowest)?));
        let test = match key {
            "mood" => Test::NegativeMood(node.named::<Tone>()? == Tone::Negative),
            "octant" => Test::Octant(one_or_more(node)?),
            "strength" => Test::Strength(one_or_more(node)?),
            "feeling" => Test::Feeling(one_or_more(node)?),
            "magnitude" => within(Quantity::Magnitude, 0.0)?,
            "pleasure" => within(Quantity::Mood(0), -1.0)?,
            "arousal" => within(Quantity::Mood(1), -1.0)?,
            "dominance" => within(Quantity::Mood(2), -1.0)?,
            "attitude" => within(Quantity::Attitude, -1.0)?,
            "emotions" => {
                return node.read_entries(|name, node| {
                    let emotion = Emotion::from_name(name).map_err(|message| node.error(message))?;
                    feelings_bounds(node, 0.0)
                        .map(|bounds| tests.push(Test::Within(Quantity::Emotion(emotion), bounds)))
                });
            }
            _ => return node.read_entries(|name, node| blackboard(name, node).map(|test| tests.push(test))),
        };
        tests.push(test);
        Ok(())
    })?;
    if tests.is_empty() {
        Err(node.error("a condition needs at least one test"))
    } else {
        Ok(Condition(tests))
    }
}

fn one_or_more<T: Named>(node: &Node) -> Result<Vec<T>, ConfigError> {
    match node.value {
        Value::List(_) => super::some(node, Node::named),
        _ => Ok(vec![node.named()?]),
    }
}

fn blackboard(name: &str, node: &Node) -> Result<Test, ConfigError> {
    let quantity = Quantity::Blackboard(name.to_owned());
    Ok(match node.value {
        Value::Flag(set) => Test::Flag(name.to_owned(), set),
        Value::Table(_) => Test::Within(quantity, bounds(node, Node::any_number)?),
        _ => node.any_number().map(|number| Test::Within(quantity, Bounds { low: number, high: number }))?,
    })
}

/// Feelings are `f32`s, so their bounds are too: an emotion of 0.7 is then at least 0.7.
fn feelings_bounds(node: &Node, lowest: f32) -> Result<Bounds, ConfigError> {
    bounds(node, |node| node.number(&(lowest..=1.0)).map(f64::from))
}

fn bounds(node: &Node, number: impl Fn(&Node) -> Result<f64, ConfigError>) -> Result<Bounds, ConfigError> {
    if node.entries().is_ok_and(<[_]>::is_empty) || node.entries().is_err() {
        return Err(node.expected("bounds, such as { at_least = 0.5 } or { below = 0 }"));
    }
    check_keys(node, BOUNDS)?;
    let mut bounds = Bounds { low: f64::NEG_INFINITY, high: f64::INFINITY };
    node.read_entries(|key, node| {
        let limit = number(node)?;
        // The neighbour of 0 is a denormal, which a game may have its CPU read as 0.
        let step = |next: f64, sign: f64| if limit == 0.0 { f64::MIN_POSITIVE * sign } else { next };
        match key {
            "at_least" => bounds.low = bounds.low.max(limit),
            "above" => bounds.low = bounds.low.max(step(limit.next_up(), 1.0)),
            "at_most" => bounds.high = bounds.high.min(limit),
            _ => bounds.high = bounds.high.min(step(limit.next_down(), -1.0)),
        }
        Ok(())
    })?;
    if bounds.low > bounds.high { Err(node.error("no value lies within these bounds")) } else { Ok(bounds) }
}
