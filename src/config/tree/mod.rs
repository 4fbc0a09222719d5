//! Reading the trees. Each is a table of named nodes, of which `root` is where it starts.

mod condition;
pub mod keys;
mod node;
mod warnings;

pub use warnings::warnings;

use std::sync::Arc;

use super::document::Node;
use super::{Config, ConfigError, Faults, Table};
use crate::tree::{self, Fault, Forest, MAX_COST, MAX_DEPTH, MAX_SUSPENDED, NodeId, TextId};
use keys::Key;

const MAX_TREES: usize = 65_536;

/// What reading a node needs, and adds to.
struct Planter<'a> {
    /// Has the actions, conditions and factions that nodes may name.
    config: &'a Config,
    /// Each tree's root, and its nodes by name.
    roots: Table<NodeId>,
    named: Vec<Table<NodeId>>,
    forest: Forest,
}

/// Every node, and the root of each tree.
pub(super) fn read(trees: &Node, config: &Config) -> Result<(Forest, Table<NodeId>), ConfigError> {
    let mut planter =
        Planter { config, roots: Table::default(), named: Vec::new(), forest: Forest::default() };
    // A node may name one that stands later, so every named node has its place before any is read.
    let (mut roots, mut faults) = (Table::default(), Faults::default());
    faults.keep(roots.read(trees, MAX_TREES, |tree, nodes| {
        let mut named = Table::default();
        let placed = named.read(nodes, usize::MAX, |name, node| {
            check_name(name, node).and(Ok(planter.place(format!("{tree}.{name}"), node.line)))
        });
        let root = named.get("root").copied().ok_or_else(|| nodes.error("a tree needs a node named root"));
        planter.named.push(named);
        check_name(tree, nodes).and(placed).and(root)
    }));
    // Past either limit some nodes have no place, and none is read.
    let is_placed = !faults.is_full() && roots.len() <= MAX_TREES;
    planter.roots = roots;

    let (mut tree, mut id) = (0, 0);
    if is_placed {
        faults.keep(trees.read_entries(|_, nodes| {
            tree += 1;
            nodes.read_entries(|_, written| {
                id += 1;
                node::read(&mut planter, tree - 1, id - 1, written)
            })
        }));
    }
    faults.finish()?;
    planter.forest.depth =
        tree::measure(&mut planter.forest.nodes).map_err(|fault| planter.explain(&fault))?;
    planter.forest.cost = planter.forest.nodes.iter().map(|node| node.cost).max().unwrap_or(0);
    let roots: Vec<_> = planter.roots.values().copied().collect();
    tree::check_pushes(&planter.forest.nodes, &roots).map_err(|fault| planter.explain(&fault))?;
    Ok((planter.forest, planter.roots))
}

impl Planter<'_> {
    fn place(&mut self, name: String, line: usize) -> NodeId {
        self.forest.nodes.push(tree::Node { name: name.into(), ..tree::Node::default() });
        self.forest.lines.push(line);
        self.forest.lines.len() - 1
    }

    /// A designer's text, which reaches the game exactly as written.
    fn text(&mut self, written: &Node) -> Result<TextId, ConfigError> {
        match written.text()? {
            text if text.contains('\0') => Err(written.error("a text cannot hold a zero character")),
            text => Ok(self.intern(text)),
        }
    }

    fn intern(&mut self, text: &str) -> TextId {
        Arc::make_mut(&mut self.forest.texts).push(text.to_owned());
        self.forest.texts.len() - 1
    }

    fn explain(&self, fault: &Fault) -> ConfigError {
        let name = |id: &NodeId| &*self.forest.nodes[*id].name;
        let circle = |ids: &[NodeId]| ids.iter().chain(&ids[..1]).map(name).collect::<Vec<_>>().join(" -> ");
        let (id, message) = match fault {
            Fault::Cycle(ids) => {
                (ids[0], format!("this node runs itself: {}; use repeat for a loop", circle(ids)))
            }
            Fault::PushCycle(ids) => {
                let advice = "a pushed tree returns to the one beneath by ending";
                (
                    ids[0],
                    format!("these nodes push one another's trees in a cycle: {}; {advice}", circle(ids)),
                )
            }
            Fault::TooManyPushes(id) => {
                (*id, format!("more than {MAX_SUSPENDED} trees could be pushed over one another from here"))
            }
            Fault::NothingToRecheck(id) => {
                (*id, "a selector with recheck must begin with a guard, such as a condition".into())
            }
            Fault::TooDeep(id) => (*id, format!("nodes nest more than {MAX_DEPTH} deep from here")),
            Fault::TooCostly(id) => {
                (*id, format!("one tick of this node could visit more than {MAX_COST} nodes"))
            }
        };
        let mut error = ConfigError::at(self.forest.lines[id], message);
        error.key = name(&id).to_owned();
        error
    }
}

/// Dots join the parts of a node's full name, which must be its own: its cooldown and its key go by it.
fn check_name(name: &str, written: &Node) -> Result<(), ConfigError> {
    match name.contains('.') {
        true => Err(written.error("the name of a tree or a node cannot hold a dot")),
        false => Ok(()),
    }
}

/// Refuses a table with a key that is not among `keys`, or without one that is required.
#[inline(never)]
fn check_keys(written: &Node, keys: &[Key]) -> Result<(), ConfigError> {
    written.refuse_other_keys(&keys.iter().map(|key| key.key).collect::<Vec<_>>())?;
    let entries = written.entries()?;
    match keys.iter().find(|key| key.required && entries.iter().all(|(name, _)| name != key.key)) {
        Some(missing) => Err(written.error(format!("the key {:?} is missing", missing.key))),
        None => Ok(()),
    }
}

/// The position in `table` of the definition that `written` names.
fn position<T>(table: &Table<T>, kind: &str, written: &Node) -> Result<usize, ConfigError> {
    table.find(kind, written.text()?).map_err(|message| written.error(message))
}

fn seconds(written: &Node) -> Result<f32, ConfigError> {
    written.seconds(&(0.0..=keys::MAX_SECONDS))
}

/// Reads a list that must not be empty.
fn some<T>(list: &Node, read: impl FnMut(&Node) -> Result<T, ConfigError>) -> Result<Vec<T>, ConfigError> {
    let items = list.read_items(read)?;
    if items.is_empty() { Err(list.error("the list is empty")) } else { Ok(items) }
}
