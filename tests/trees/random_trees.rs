//! Random configs of three trees, whose nodes are shared and run or push one another.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub const TREES: usize = 3;
const NODES: usize = 7;

/// Each `@` is a child, and `#` a later tree.
const BRANCHES: &[&str] = &[
    "{ sequence = [@, @, @] }",
    "{ selector = [@, @] }",
    "{ reactive_sequence = [@, @, @] }",
    "{ reactive_sequence = [{ condition.blackboard.flag = false }, @] }",
    "{ reactive_selector = [@, @, @] }",
    "{ reactive_selector = [{ sequence = [{ condition.blackboard.flag = true }, @] }, @] }",
    "{ random = [@, @], weights = [1, 2] }",
    "{ inverter = @ }",
    "{ repeat = 'forever', child = @ }",
    "{ repeat = 3, until = 'failure', child = @ }",
    "{ cooldown = 1, child = @ }",
    "{ dialogue = [{ text = 'a', child = @ }, { text = 'b' }, { text = 'c', child = @ }] }",
    "{ emotion_adder.joy = 0.4, child = @ }",
    "{ e_selector = { positive = @, negative = @ } }",
    "{ e_selector = [{ when.feeling = 'fear', child = @ }, { when.attitude.at_least = 0, child = @ }] }",
    "{ subtree = # }",
    "{ timeout = 1, child = @ }",
    "{ random = [{ when.blackboard.flag = true, child = @ }, @], repeats = false }",
    "{ dialogue = [{ text = 'a', when.blackboard.flag = true, child = @ }, { text = 'b', when.mood = 'positive' }] }",
    "{ reactive_sequence = [{ selector = [{ condition.blackboard.flag = true }, @], recheck = true }, @, @] }",
    "{ sequence = [@, { push = # }, @] }",
    "{ push = #, when.blackboard.flag = true, child = @ }",
];

const LEAVES: &[&str] = &[
    "{ task = 'work' }",
    "{ task = 'rest' }",
    "{ dialogue = [{ text = 'a' }] }",
    "{ say = 'a' }",
    "{ wait = 0.5 }",
    "{ action = 'attack' }",
    "{ set.flag = true }",
    "{ set.flag = false }",
    "{ condition.blackboard.flag = true }",
    "{ condition.mood = 'negative' }",
    "{ condition = { toward = 'partner', not.remembers.action = 'attack' } }",
    "{ say = ['a', 'b'] }",
    "{ wait = [0.2, 1] }",
];

/// A node's form, and a number for each of its children.
type Draft = (&'static str, Vec<usize>);

/// A child is a leaf or a later node, and a subtree or a pushed tree a later tree, so that there is no cycle.
fn node(tree: usize, index: usize, (form, picks): &Draft) -> String {
    let (later_nodes, later_trees) = (NODES - 1 - index, TREES - 1 - tree);
    let mut text = match later_trees {
        0 if form.contains('#') => "{ inverter = @ }".to_owned(),
        0 => (*form).to_owned(),
        _ => form.replace('#', &format!("'t{}'", tree + 1 + picks[0] % later_trees)),
    };
    for pick in picks {
        let child = match LEAVES.get(pick % (2 * LEAVES.len())) {
            None if later_nodes > 0 => format!("'n{}'", index + 1 + pick / (2 * LEAVES.len()) % later_nodes),
            _ => LEAVES[pick % LEAVES.len()].to_owned(),
        };
        text = text.replacen('@', &child, 1);
    }
    text
}

/// The text of one tree, `t0`, `t1` or `t2`.
fn tree(tree: usize) -> impl Strategy<Value = String> {
    vec((select(BRANCHES), vec(0..1200_usize, 3)), NODES).prop_map(move |drafts| {
        let lines = drafts.iter().enumerate().map(|(index, draft)| {
            let name = if index == 0 { "root".to_owned() } else { format!("n{index}") };
            format!("{name} = {}\n", node(tree, index, draft))
        });
        format!("[trees.t{tree}]\n{}", lines.collect::<String>())
    })
}

pub fn forest() -> impl Strategy<Value = [String; TREES]> {
    std::array::from_fn(tree)
}
