//! The examples do what they say.

use serde_json::{Value, json};

use crate::support::{Desk, Scene, assert_in_order, repository};

fn example(name: &str) -> String {
    repository(&format!("examples/{name}.toml")).display().to_string()
}

fn play(name: &str) -> Scene {
    Desk::new().play(&example(name))
}

fn prices(scene: &Scene) -> Vec<Value> {
    let charges = scene.all("task_started").into_iter().filter(|task| task["task"] == "charge");
    charges.map(|task| task["argument"].clone()).collect()
}

/// The mood at the start and after each of the two choices.
#[track_caller]
fn assert_moods(scene: &Scene, npc: &str, expected: [(&str, &str, [f64; 3]); 3]) {
    for (time, (strength, octant, point)) in [0.0, 2.0, 4.0].into_iter().zip(expected) {
        let mood = &scene.state(npc, time)["mood"];
        assert_eq!([&mood["strength"], &mood["octant"]], [strength, octant], "at {time} s");
        for (axis, wanted) in ["pleasure", "arousal", "dominance"].into_iter().zip(point) {
            assert!((mood[axis].as_f64().unwrap() - wanted).abs() < 2e-4, "at {time} s: {mood}");
        }
    }
}

#[test]
fn the_shopkeeper_charges_each_customer_by_what_she_thinks_of_him() {
    let scene = play("shopkeeper/scenario");
    assert_eq!(scene.field("chosen", "by"), ["friend", "lout", "friend", "lout"]);
    assert_eq!(prices(&scene), [5, 10, 5, 10]);
    assert_eq!(scene.state("keeper", 43.0)["feeling"]["toward"], "lout");
}

#[test]
fn the_shopkeeper_reacts_flees_and_calms_down() {
    let timeline = Desk::new().run(&["run", &example("shopkeeper/scenario")]).success();
    let story = [
        "How kind of you.",
        "keeper feels joy",
        "Then shop elsewhere.",
        "keeper feels anger",
        "1:01.0 > threaten by robber",
        "keeper feels terror",
        "1:01.0   keeper drops task sweep",
        "1:01.0   keeper starts task flee",
        "shop.day (reactive_selector) chose shop.flee",
        "keeper drops task flee",
        "keeper starts task sweep",
        "keeper feels neutral",
        "skip 1 day",
    ];
    assert_in_order(&timeline, &story);
    assert!(play("shopkeeper/scenario").number("keeper", 62.0, "/body/speed_multiplier") > 1.3);
}

#[test]
fn the_papers_shopkeeper_charges_5_after_praise_and_10_after_an_insult() {
    let scene = play("paper/figure-1b");
    assert_eq!(scene.field("chosen", "key"), ["praise", "insult"]);
    assert_eq!(prices(&scene), [5, 10]);
}

#[test]
fn the_son_stays_exuberant_and_answers_warmly_twice() {
    let scene = play("paper/scenario-1");
    assert_eq!(scene.field("line", "key"), ["son.proud", "son.glad"]);
    let points = [[0.495, 0.115, 0.268], [0.555, 0.145, 0.283], [0.6075, 0.145, 0.3205]];
    assert_moods(&scene, "son", points.map(|point| ("moderate", "exuberant", point)));
}

#[test]
fn the_colleague_turns_anxious_and_eats_cake() {
    let scene = play("paper/scenario-2");
    assert_eq!(scene.field("line", "key"), ["colleague.glad"]);
    assert_eq!(scene.field("task_started", "task"), ["eat_cake"]);
    let moods = [
        ("slight", "dependent", [0.197881, 0.14233, -0.38621]),
        ("moderate", "dependent", [0.219621, 0.169634, -0.425234]),
        ("slight", "anxious", [-0.012386, 0.042807, -0.015391]),
    ];
    assert_moods(&scene, "colleague", moods);
}

#[test]
fn the_quarrel_leaves_the_friend_slightly_exuberant_and_eating_salad() {
    let scene = play("paper/scenario-3");
    assert_eq!(scene.field("line", "key"), ["friend.open"]);
    assert_eq!(scene.field("task_started", "task"), ["eat_salad"]);
    let moods = [
        ("moderate", "exuberant", [0.625314, 0.190067, 0.285713]),
        ("moderate", "exuberant", [0.501517, 0.116557, 0.212856]),
        ("slight", "exuberant", [0.388789, 0.069073, 0.195928]),
    ];
    assert_moods(&scene, "friend", moods);
}

#[test]
fn the_mood_from_a_quarrel_raises_the_price_in_the_next_tree() {
    let scene = play("paper/carry-over");
    assert_eq!(scene.field("tree_ended", "tree"), ["quarrel", "shopkeeper"]);
    assert_eq!(
        (scene.field("chosen", "key").pop(), prices(&scene)),
        (Some(json!("praise")), vec![json!(10)])
    );
}

#[test]
fn the_theft_meets_its_expectations_whether_or_not_it_is_plotted() {
    let (desk, theft) = (Desk::new(), example("town/theft"));
    assert!(desk.run(&["run", &theft]).success().ends_with("13 of 13 expectations met\n"));
    let plotted = desk.run(&["run", &theft, "--json", "--history", "theft.svg"]).success();
    assert!(plotted == desk.run(&["run", &theft, "--json"]).success());
}
