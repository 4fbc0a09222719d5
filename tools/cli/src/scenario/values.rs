//! Small values that several parts of a scenario are written with.

use std::fmt::Display;

use demeanor::config::document::{Node, Value};
use demeanor::math::Vec3;

use super::Parsed;
use super::keys::METERS;

pub fn has(table: &Node, key: &str) -> bool {
    table.entries().is_ok_and(|entries| entries.iter().any(|(name, _)| name == key))
}

pub fn required<T>(table: &Node, key: &str, read: impl FnOnce(&Node) -> Parsed<T>) -> Parsed<T> {
    table.read_key(key, read)?.ok_or_else(|| table.error(format!("the key {key:?} is missing")))
}

/// Lays a refusal at the node's line.
pub fn at<T>(node: &Node, result: Result<T, impl Display>) -> Parsed<T> {
    result.map_err(|refusal| node.error(refusal.to_string()))
}

/// The table in the order of its keys. Tools reorder a table's keys, which must not change a scene.
pub fn sorted(table: &Node) -> Parsed<Node> {
    let mut entries = table.entries()?.to_vec();
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(Node { line: table.line, value: Value::Table(entries) })
}

/// A table whose keys are names to be found.
pub fn by_name<K, V>(
    table: &Node,
    find: impl Fn(&str) -> Result<K, String>,
    read: impl Fn(&Node) -> Parsed<V>,
) -> Parsed<Vec<(K, V)>> {
    let mut pairs = Vec::new();
    sorted(table)?.read_entries(|name, node| {
        pairs.push((at(node, find(name))?, read(node)?));
        Ok(())
    })?;
    Ok(pairs)
}

pub fn vector(node: &Node) -> Parsed<Vec3> {
    match node.read_items(|item| item.number(&METERS))?[..] {
        [x, y, z] => Ok(Vec3::new(x, y, z)),
        _ => Err(node.expected("[x, y, z] in metres")),
    }
}

/// The way that a body faces.
pub fn facing(node: &Node) -> Parsed<Vec3> {
    let level = Vec3 { y: 0.0, ..vector(node)? };
    level.direction().ok_or_else(|| node.error("a direction needs an x or a z that is not 0"))
}
