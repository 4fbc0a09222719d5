//! Loading a config or a save, against loading one of the same shape and ten times the size.

use std::hint::black_box;

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::world::{Body, Source, Space, World};
use serde_json::{Map, Value, json};

use crate::timing::{figure, in_turns, target};

const TURNS: usize = 7;

/// A table of `count` entries named `n0`, `n1` and so on.
fn table(count: usize, entry: impl Fn(usize) -> Value) -> Value {
    Value::Object((0..count).map(|index| (format!("n{index}"), entry(index))).collect::<Map<_, _>>())
}

fn archetypes(count: usize) -> Value {
    json!({ "archetypes": table(count, |_| json!({ "mood": { "gain": 0.5 } })) })
}

fn actions(count: usize) -> Value {
    json!({ "actions": table(count, |_| json!({ "emotions": { "joy": 0.5 } })) })
}

fn factions(count: usize) -> Value {
    json!({ "factions": table(count, |index| json!({ "likes": { format!("n{}", index / 2): 1 } })) })
}

fn trees(count: usize) -> Value {
    json!({ "trees": table(count, |index| json!({ "root": { "say": format!("Line {index}") } })) })
}

/// Each node leads to ten later ones, or is a line.
fn nodes(count: usize) -> Value {
    let mut nodes = table(count, |index| {
        let children: Vec<_> = (10 * index + 1..count).take(10).map(|child| format!("n{child}")).collect();
        if children.is_empty() { json!({ "say": "Hello" }) } else { json!({ "random": children }) }
    });
    nodes["root"] = json!({ "inverter": "n0" });
    json!({ "trees": { "big": nodes } })
}

fn inherited_goals(count: usize) -> Value {
    let mut config = archetypes(count);
    config["archetypes"]["default"] = json!({ "goals": table(count / 10, |_| json!(0.5)) });
    config
}

/// Each value that is no table gets a line, under its dotted key.
fn toml(key: &str, value: &Value) -> String {
    match value.as_object() {
        Some(table) => table.iter().map(|(name, value)| toml(&format!("{key}.{name}"), value)).collect(),
        None => format!("{} = {value}\n", &key[1..]),
    }
}

fn world(config: &str) -> World {
    World::new(config, 1, Space::default()).unwrap()
}

/// A turn loads one large input, or ten separate small ones, so that a busy machine interrupts both as often and
/// neither has its world in the nearest cache already.
fn compare<Load: FnMut()>(what: &str, count: usize, loader: impl Fn(usize) -> Load) {
    let mut small: Vec<_> = (0..10).map(|_| loader(count / 10)).collect();
    let times = in_turns(TURNS, &mut [&mut || small.iter_mut().for_each(|load| load()), &mut loader(count)]);
    figure(&format!("{count} {what}"), times[1] / 1e6, "ms");
    target("against a tenth as many", 10.0 * times[1] / times[0], ..=15.0);
}

fn creating(config: String) -> impl FnMut() {
    move || drop(black_box(world(&config)))
}

fn restoring(mut world: World) -> impl FnMut() {
    let save = world.save().unwrap();
    move || assert_eq!(world.load(&save), Ok(0))
}

/// Each has a body, a feeling, a memory, a liking, a goal and an open task.
fn townsfolk(count: usize) -> impl FnMut() {
    let mut world = world("archetypes.default = { tree = 't', goals.live = 1 }\ntrees.t.root.task = 'work'");
    for id in 1..=count as u64 {
        let npc = world.create_npc(id, None).unwrap();
        let position = Vec3::new((id % 300) as f32, 0.0, (id / 300) as f32);
        world.set_body(npc, &Body { position, ..Body::default() }).unwrap();
        world.feel(npc, Emotion::Fear, 0.5, Source::actor(id + 1)).unwrap();
        world.set_liking(npc, id + 2, Some(0.5)).and(world.tick(npc)).unwrap();
    }
    restoring(world)
}

fn one_of_each_archetype(count: usize) -> impl FnMut() {
    let mut world = world(&archetypes(count).to_string());
    (0..count).for_each(|index| world.create_npc(0, Some(&format!("n{index}"))).map(drop).unwrap());
    restoring(world)
}

fn one_in_each_tree(count: usize) -> impl FnMut() {
    let mut world = world(&trees(count).to_string());
    for tree in world.trees().collect::<Vec<_>>() {
        world.create_npc(0, None).and_then(|npc| world.start_tree(npc, tree, 0)).unwrap();
    }
    restoring(world)
}

fn goals_of_one_npc(count: usize) -> impl FnMut() {
    let mut world = world("");
    let npc = world.create_npc(1, None).unwrap();
    for index in 0..count {
        world
            .define_goal(&format!("n{index}"))
            .and_then(|goal| world.set_goal(npc, goal, 1.0, false))
            .unwrap();
    }
    restoring(world)
}

pub fn at_ten_times_the_size() {
    let config = |what: &str, count, shape: fn(usize) -> Value| {
        compare(&format!("{what}, TOML"), count, |count| creating(toml("", &shape(count))));
        compare(&format!("{what}, JSON"), count, |count| creating(shape(count).to_string()));
    };
    config("archetypes", 4000, archetypes);
    config("actions", 20_000, actions);
    config("factions", 4000, factions);
    config("trees", 20_000, trees);
    config("nodes in one tree", 20_000, nodes);
    config("archetypes that inherit a tenth as many goals", 2500, inherited_goals);
    compare("NPCs in a save", 50_000, townsfolk);
    compare("archetypes in a save, with an NPC each", 2000, one_of_each_archetype);
    compare("trees in a save, with an NPC each", 20_000, one_in_each_tree);
    compare("goals of one NPC in a save", 20_000, goals_of_one_npc);
}
