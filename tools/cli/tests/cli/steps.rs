//! What a scenario's cast and steps do.

use serde_json::json;

use crate::support::{Desk, Scene, assert_in_order};

const KEEPER: &str = "config = 'shopkeeper.toml'\nnpcs.keeper.archetype = 'shopkeeper'\nactors.player = {}\n";

fn shop(rest: &str) -> Scene {
    Scene::of(&format!("{KEEPER}{rest}"))
}

#[test]
fn the_cast_starts_with_its_personality_mood_faction_and_likings() {
    let desk =
        Desk::new().with("town.toml", "factions.watch.likes.thieves = -0.8\nfactions.thieves = {}").with(
            "scene.toml",
            "config = 'town.toml'
        npcs.guard = { faction = 'watch', likes = { 'Old Baker' = 0.4 }, mood = { arousal = -0.5 } }
        npcs.old-baker.personality = { agreeableness = 1 }
        actors.thief.faction = 'thieves'
        steps = []",
        );
    let scene = desk.play("scene.toml");
    assert_eq!(scene.state("guard", 0.0)["attitudes"], json!({ "old_baker": 0.4, "thief": -0.8 }));
    assert_eq!(scene.number("guard", 0.0, "/mood/arousal"), -0.5);
    assert_eq!(scene.number("old_baker", 0.0, "/mood/pleasure"), 0.59);
}

#[test]
fn a_felt_emotion_fades_and_a_sustained_one_holds_until_it_is_released() {
    let scene = Scene::of(
        "npcs = { startled = {}, cornered = {} }
        steps = [
            { npc = 'startled', feel = 'fear', intensity = 0.8 },
            { npc = 'cornered', sustain = 'fear', intensity = 0.8, source = [0, 0, 2] },
            { wait = 15 },
            { npc = 'cornered', sustain = 'fear', intensity = 0 },
            { wait = '0.25 minutes' },
        ]",
    );
    let fear = |npc, time| scene.number(npc, time, "/emotions/fear");
    assert_eq!([fear("startled", 15.0), fear("cornered", 15.0), fear("cornered", 30.0)], [0.4, 0.8, 0.4]);
}

#[test]
fn the_gaze_follows_someone_who_moves_and_lets_go_when_he_leaves() {
    let scene = Scene::of(
        "npcs.guard = {}
        actors.cat.position = [-3, 0, 3]
        steps = [
            { perceive = 'cat' }, { wait = 2 },
            { move = 'cat', to = [3, 0, 3], seconds = 10 }, { wait = 12 },
            { leave = 'cat' }, { wait = 3 },
        ]",
    );
    let yaws = [2.0, 7.1, 14.0].map(|time| scene.number("guard", time, "/body/gaze_yaw_degrees").round());
    assert_eq!(yaws, [-45.0, 0.0, 45.0]);
    assert_eq!(scene.number("guard", 17.0, "/body/gaze_weight"), 0.0);
}

#[test]
fn a_deed_reaches_a_witness_and_then_a_listener_once() {
    let scene = Scene::of(
        "npcs = { baker = {}, witness.likes.baker = 1, listener.likes.baker = 1 }
        actors.thief = {}
        steps = [
            { npc = 'witness', witness = 'steal_item', by = 'thief', victim = 'baker' },
            { gossip = 'witness', to = 'listener', about = 'thief' },
            { gossip = 'witness', to = 'listener' },
            { npc = 'listener', why = true },
        ]",
    );
    let [seen, heard] = ["witness", "listener"].map(|npc| scene.number(npc, 0.0, "/attitudes/thief"));
    assert!(seen < heard && heard < 0.0, "{seen} {heard}");
    assert_eq!(scene.field("step", "description")[2], "witness tells listener nothing new");
    assert_in_order(
        &scene.field("why", "lines")[0].to_string(),
        &["heard from witness of steal_item by thief on baker"],
    );
}

#[test]
fn a_belief_moves_the_owner_of_a_goal_against_its_cause() {
    let scene = Scene::of(
        "npcs.farmer.goals = { harvest = 0.8 }
        actors.player = {}
        steps = [{ belief = { harvest = -1 }, by = 'player' }]",
    );
    assert_eq!(scene.state("farmer", 0.0)["emotions"], json!({ "distress": 0.4, "anger": 0.4 }));
}

#[test]
fn a_skip_of_years_is_one_jump() {
    let scene = shop("steps = [{ action = 'insult', by = 'player' }, { skip = '50 years' }]");
    assert_eq!(scene.field("skip", "seconds"), [50.0 * 365.0 * 86_400.0]);
    assert_eq!(scene.state("keeper", f64::MAX)["attitudes"], json!({}));
    assert!(scene.all("state").len() < 5);
}

#[test]
fn tasks_finish_by_themselves_after_their_seconds() {
    let finishes = |times| {
        shop(&format!("task_seconds = {times}\nsteps = [{{ wait = 5 }}]")).field("task_finished", "time")
    };
    assert_eq!(finishes("2"), [2.0, 4.0]);
    assert_eq!(finishes("{ Sweep = 2.5 }"), [2.5, 5.0]);
    assert!(finishes("{ charge = 1 }").is_empty());
}

#[test]
fn a_task_reported_as_failed_fails_its_tree() {
    let scene = shop(
        "steps = [{ start_tree = 'sale', partner = 'player' }, { choose = 3 }, { report = 'charge', succeeded = false }]",
    );
    assert_eq!(scene.field("task_finished", "succeeded"), [false]);
    assert_eq!(scene.field("tree_ended", "result"), ["aborted", "failed"]);
}

#[test]
fn a_choice_is_made_by_number_key_or_text() {
    for choice in ["2", "'sale.insult'", "'I have seen cleaner pigsties.'"] {
        let scene = shop(&format!("steps = [{{ start_tree = 'sale' }}, {{ choose = {choice} }}]"));
        assert_eq!(scene.field("chosen", "key"), ["sale.insult"]);
    }
}

#[test]
fn stopping_a_tree_aborts_its_task() {
    let scene = shop("steps = [{ wait = 1 }, { stop_tree = true }, { wait = 1 }]");
    assert_eq!(scene.field("task_started", "task"), ["sweep"]);
    assert_eq!(scene.field("task_aborted", "time"), [1.0]);
}

#[test]
fn the_seed_decides_what_is_random() {
    let mood = |seed| {
        let desk = Desk::new().with("wild.toml", "archetypes.default.personality.randomness = 1");
        let scenario = format!("config = 'wild.toml'\nseed = {seed}\nnpcs.anyone = {{}}\nsteps = []");
        desk.with("scene.toml", scenario).play("scene.toml").field("state", "mood")
    };
    assert_eq!(mood(1), mood(1));
    assert_ne!(mood(1), mood(2));
}

#[test]
fn the_order_of_a_tables_keys_does_not_change_a_scene() {
    let play = |npcs: &str| {
        let desk = Desk::new().with("wild.toml", "archetypes.default.personality.randomness = 1");
        desk.with("scene.toml", format!("config = 'wild.toml'\nnpcs = {npcs}\nsteps = []"))
            .play("scene.toml")
            .0
    };
    assert_eq!(
        play("{ a.emotions = { joy = 0.5, fear = 0.5 }, b = {} }"),
        play("{ b = {}, a.emotions = { fear = 0.5, joy = 0.5 } }")
    );
}

#[test]
fn a_scenario_may_be_json_as_windows_saves_it_with_its_config_beside_it() {
    let scenario = "\u{feff}{\r\n\"Config\": \"..\\\\shopkeeper.toml\",\r\n\"npcs\": {\"Keeper\": {}},\r\n\
        \"steps\": [{\"Action\": \"Insult\"}]}\r\n";
    let scene = Desk::new().with("scenes/one.json", scenario).play("scenes/one.json");
    assert_eq!(scene.field("feeling_changed", "label"), ["anger"]);
}

#[test]
fn a_task_that_takes_never_does_not_finish() {
    let finished = |time| {
        let heading = format!("config = 'shopkeeper.toml'\ntask_seconds.sweep = '{time}'");
        let scene = Scene::of(&format!(
            "{heading}\nnpcs.a.archetype = 'shopkeeper'\nsteps = [{{ skip = '2 weeks' }}]"
        ));
        scene.all("task_finished").len()
    };
    assert_eq!([finished("1 week"), finished("never")], [1, 0]);
}
