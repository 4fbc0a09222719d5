//! Bad scenarios.

use crate::support::{Desk, Outcome, assert_in_order};

fn run(scenario: &str) -> Outcome {
    let outcome = Desk::new().with("scene.toml", scenario).run(&["run", "scene.toml"]);
    assert_eq!(outcome.code, 1, "{scenario}");
    outcome
}

/// The step stands on line 6, after one that is sound.
fn run_step(step: &str) -> Outcome {
    let cast = "npcs.keeper = { archetype = 'shopkeeper', goals.profit = 1 }\nactors.player = {}";
    run(&format!("config = 'shopkeeper.toml'\n{cast}\nsteps = [\n{{ wait = 1 }},\n{step}\n]"))
}

#[test]
fn a_bad_step_is_named_before_anything_runs() {
    for (step, key, message) in [
        ("{ wiat = 1 }", ".wiat", "did you mean \"wait\"?"),
        ("{ action = 'insolt' }", ".action", "did you mean \"insult\"?"),
        ("{ action = 'insult', by = 'playr' }", ".by", "did you mean \"player\"?"),
        ("{ action = 'insult', scael = 2 }", ".scael", "did you mean \"scale\"?"),
        ("{ action = 'insult', npc = 'player' }", ".npc", "is no NPC"),
        ("{ action = 'insult', wait = 1 }", "", "must be steps of their own"),
        ("{ feel = 'feer', intensity = 1 }", ".feel", "did you mean \"fear\"?"),
        ("{ feel = 'fear', intensity = 80 }", ".intensity", "from 0 to 1"),
        ("{ feel = 'fear' }", "", "\"intensity\" is missing"),
        ("{ start_tree = 'sail' }", ".start_tree", "did you mean \"sale\"?"),
        ("{ stop_tree = false }", ".stop_tree", "expected true"),
        ("{ set = { customer = true } }", ".set.customer", "did you mean \"customer_waiting\"?"),
        ("{ choose = 'sale.prase' }", ".choose", "did you mean \"sale.praise\"?"),
        ("{ choose = 0 }", ".choose", "from 1 to 3"),
        ("{ report = 'swep' }", ".report", "did you mean \"sweep\"?"),
        ("{ belief = { proft = 1 } }", ".belief.proft", "did you mean \"profit\"?"),
        ("{ move = 'player', to = [1, 2] }", ".to", "[x, y, z]"),
        ("{ move = 'player', to = [1, 2, 3], facing = [0, 1, 0] }", ".facing", "a direction needs"),
        ("{ npc = 'keeper' }", "", "a key that says its kind"),
        ("'wait'", "", "expected a step"),
        ("{ wait = -1 }", ".wait", "from 0 to 1 hour"),
        ("{ wait = nan }", ".wait", "expected seconds"),
        ("{ wait = '3 fortnights' }", ".wait", "expected seconds"),
        ("{ wait = '5 months' }", ".wait", "expected seconds"),
        ("{ wait = 1e300 }", ".wait", "use skip"),
        ("{ wait = '1 hour' }", "", "the waits add up to more than 1 hour"),
        ("{ skip = 1e300 }", ".skip", "from 0 to 100 years"),
    ] {
        let outcome = run_step(step);
        assert_eq!(outcome.out, "", "{step}");
        assert_in_order(&outcome.err, &[&format!("scene.toml:6: steps[2]{key}: "), message]);
    }
}

#[test]
fn a_step_that_does_not_fit_the_moment_stops_the_scene_and_says_what_is_running() {
    for (step, fault) in [
        (
            "{ choose = 1 }",
            "scene.toml:6: steps[2].choose: there is nothing to choose: keeper is at task sweep\n",
        ),
        (
            "{ report = 'flee' }",
            "scene.toml:6: steps[2].report: the task flee is not running: keeper is at task sweep\n",
        ),
    ] {
        let outcome = run_step(step);
        assert_eq!(outcome.err, fault);
        assert!(outcome.out.contains("keeper starts task sweep"));
    }
}

#[test]
fn a_bad_heading_or_cast_is_named() {
    for (scenario, fault) in [
        ("[actions.shout]", "1: this is no scenario"),
        ("npcs.a = {}", "1: the key \"steps\" is missing"),
        ("npcs = {}\nsteps = []", "1: npcs: a scene needs at least one NPC"),
        ("steps = []\nsead = 1", "2: sead: unknown key \"sead\"; did you mean \"seed\"?"),
        ("config = 'nowhere.toml'", "1: config: there is no file nowhere.toml"),
        ("config = 'shopkeeper.toml'\npreset = 'paper'", "1: config: give a config or a preset, not both"),
        ("npcs.a.archetype = 'defalt'", "1: npcs.a.archetype: unknown archetype \"defalt\"; did you mean"),
        ("npcs.a.mood.plesure = 1", "1: npcs.a.mood.plesure: unknown key \"plesure\"; did you mean"),
        ("npcs.a = {}\nactors.A = {}", "2: actors.a: the cast already has someone of this name"),
        ("npcs.nobody = {}", "1: npcs.nobody: \"nobody\" means no one"),
        ("[npcs.a]\nsteps = []", "2: npcs.a.steps: in TOML, `steps = [...]` must stand above"),
        ("npcs = { a = {}, b = {} }\nsteps = [{ why = true }]", "2: steps[1]: the key \"npc\" is missing"),
    ] {
        assert_in_order(&run(scenario).err, &[&format!("scene.toml:{fault}")]);
    }
}

#[test]
fn a_fault_in_the_config_is_laid_at_the_config() {
    let desk = Desk::new().with("bad.toml", "\npreset = 3").with("scene.toml", "config = 'bad.toml'");
    assert!(desk.run(&["run", "scene.toml"]).err.starts_with("bad.toml:2: preset: "));
}

#[test]
fn a_tree_that_chatters_at_every_tick_is_cut_short() {
    let desk = Desk::new()
        .with("noise.toml", "trees.t.root = { repeat = 'forever', child = { say = 'La.' } }")
        .with(
            "scene.toml",
            "config = 'noise.toml'\nnpcs.a = {}\nsteps = [{ start_tree = 't' }, { wait = 3600 }]",
        );
    assert!(
        desk.run(&["run", "scene.toml"]).err.starts_with("scene.toml:3: steps[2].wait: over 200000 events")
    );
}
