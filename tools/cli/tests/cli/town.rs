//! Scenarios that play a town.

use crate::support::{Desk, Scene, assert_in_order};

const CONFIG: &str = "preset = 'town'\nfactions.watch = {}\nevents.noticing = true";
const CAST: &str = "config = 'town.toml'
npcs.mara = { name = 'Mara', position = [0, 0, 1], faces = [0, 0, 0] }
npcs.tom = { position = [5, 0, 0], faces = [0, 0, 0], faction = 'watch' }
actors.rook = { name = 'Rook', position = [0, 0, 0] }
actors.mask = {}
groups.crowd = { name = 'Shopper', count = 9, position = [100, 0, 0] }";

fn desk(heading: &str, steps: &str) -> Desk {
    Desk::new().with("town.toml", CONFIG).with("scene.toml", format!("{CAST}\n{heading}\nsteps = [{steps}]"))
}

/// The timeline of a scene whose expectations must all be met.
#[track_caller]
fn play(steps: &str) -> String {
    desk("", steps).run(&["run", "scene.toml"]).success()
}

#[test]
fn a_group_stands_in_rows_around_its_position() {
    play(
        "{ feel = 'fear', intensity = 1, area = { center = [98, 0, -2], radius = 0.1 } },
          { expect = 'emotion', name = 'fear', npc = 'crowd_1', above = 0.5 },
          { expect = 'emotion', name = 'fear', npc = 'crowd', above = 0, count = 1 },
          { action = 'shove', by = 'rook', area = { center = [100, 0, 0], radius = 2.1 } },
          { expect = 'memory', npc = 'crowd', action = 'shove', is = 'experienced', count = 5 },
          { witness = 'kill', by = 'rook', victim = 'mara', area = { center = [100, 0, 0], radius = 9 } },
          { expect = 'memory', npc = 'crowd', action = 'kill', is = 'witnessed' }",
    );
}

#[test]
fn a_step_for_a_group_reaches_every_member_and_takes_one_line() {
    let timeline = play(
        "{ npc = 'crowd', action = 'insult', by = 'rook' },
         { expect = 'attitude', npc = 'crowd', toward = 'rook', below = 0 },
         { npc = 'crowd_9', describe = 'rook' }, { npc = 'crowd_9', why = true }",
    );
    let story = ["> insult by rook on crowd\n", "Shopper 9 ", "insult by rook", "= crowd ends: feeling "];
    assert_in_order(&timeline, &story);
    assert!(!timeline.contains("crowd_1"), "{timeline}");
}

#[test]
fn a_group_leaves_and_comes_back_in_its_rows() {
    let probe =
        |center| format!("{{ feel = 'joy', intensity = 0.1, area = {{ center = {center}, radius = 2.1 }} }}");
    let timeline = play(&format!(
        "{{ leave = 'crowd' }}, {}, {{ move = 'crowd', to = [50, 0, 0] }},
         {{ move = 'crowd', to = [70, 0, 0], seconds = 2 }}, {{ wait = 1 }}, {}",
        probe("[100, 0, 0]"),
        probe("[60, 0, 0]"),
    ));
    assert_in_order(&timeline, &["crowd leaves", "strikes 0 NPCs", "in 2 seconds", "strikes 5 NPCs"]);
}

#[test]
fn repeats_nest_and_keep_their_order() {
    let steps = "{ repeat = 2, steps = [{ note = 'a' }, { repeat = 2, steps = [{ note = 'b' }] }] }";
    let scene = Scene::of(&format!("npcs.a = {{}}\nsteps = [{steps}]"));
    assert_eq!(scene.field("note", "text"), ["a", "b", "b", "a", "b", "b"]);
}

#[test]
fn the_calendars_rate_ages_memories() {
    let steps = "{ calendar_rate = 100 }, { npc = 'mara', action = 'kill', by = 'rook' }, { wait = 6 },
                 { npc = 'mara', memories = true }";
    let age = desk("", steps).play("scene.toml").all("memories")[0]["memories"][0]["age_seconds"].clone();
    assert!((age.as_f64().unwrap() - 600.0).abs() < 0.1, "{age}");
}

#[test]
fn a_wall_blocks_the_sight_of_a_deed_but_not_its_sound() {
    let witnesses = |walls: &str| {
        let scene = desk(walls, "{ deed = 'steal_item', by = 'rook', victim = 'mara' }").play("scene.toml");
        (scene.field("deed_learnt", "npc").len(), scene.field("sound_heard", "npc").len())
    };
    assert_eq!(witnesses(""), (1, 0));
    assert_eq!(witnesses("walls = [{ from = [2, 0, -1], to = [2, 0, 1] }]"), (0, 1));
    assert_eq!(witnesses("walls = [{ from = [2, 0, 0], to = [2, 0, 1] }]"), (0, 1));
    assert_eq!(witnesses("walls = [{ from = [2, 0, 0.5], to = [2, 0, 1] }]"), (1, 0));
    assert_eq!(witnesses("walls = [{ from = [6, 0, -1], to = [6, 0, 1] }]"), (1, 0));
}

#[test]
fn a_placed_actor_is_noticed() {
    let scene = desk("", "{ wait = 2 }").play("scene.toml");
    assert!(scene.all("noticed").iter().any(|event| event["npc"] == "tom" && event["who"] == "rook"));
}

#[test]
fn a_disguise_takes_the_blame_until_it_is_revealed() {
    play(
        "{ disguise = 'rook', as = 'mask' }, { deed = 'steal_item', by = 'rook', victim = 'mara' },
          { expect = 'memory', npc = 'mara', by = 'rook', is = 'none' },
          { reveal = 'mask', culprit = 'rook', npc = 'mara' },
          { expect = 'memory', npc = 'mara', by = 'rook' }, { expect = 'memory', npc = 'tom', by = 'mask' },
          { reveal = 'mask', culprit = 'rook' }, { expect = 'memory', npc = 'tom', by = 'rook' }",
    );
}

#[test]
fn a_deed_by_nobody_can_be_laid_at_a_culprit() {
    play(
        "{ deed = 'vandalize', victim = 'mara', at = [0, 0, 0] },
          { expect = 'memory', npc = 'tom', by = 'nobody', victim = 'mara' },
          { reveal = 'nobody', culprit = 'rook', action = 'kill' },
          { expect = 'memory', npc = 'tom', by = 'rook', is = 'none' },
          { reveal = 'nobody', culprit = 'rook', action = 'vandalize', victim = 'mara' },
          { expect = 'memory', npc = 'tom', by = 'rook' }",
    );
}

#[test]
fn one_npc_a_faction_or_everyone_forgives() {
    for (who, mara, tom) in [
        (", npc = 'mara'", "is", "is_not"),
        (", faction = 'watch'", "is_not", "is"),
        ("", "is", "is"),
        (", share = 0.1", "is_not", "is_not"),
    ] {
        play(&format!(
            "{{ deed = 'steal_item', by = 'rook', victim = 'mara' }},
             {{ forgive = 'rook', action = 'steal_item'{who} }},
             {{ expect = 'attitude', npc = 'mara', toward = 'rook', {mara} = 'neutral' }},
             {{ expect = 'attitude', npc = 'tom', toward = 'rook', {tom} = 'neutral' }}"
        ));
    }
}

#[test]
fn coping_conditions_and_standings_can_be_set() {
    play(
        "{ expect = 'morale', npc = 'tom', at_least = 1 }, { npc = 'tom', coping = 0 },
          { expect = 'morale', npc = 'tom', at_most = 0 },
          { npc = 'mara', condition = 'hunger', strength = 0.5 },
          { expect = 'condition', name = 'hunger', npc = 'mara', at_least = 0.5, at_most = 0.5 },
          { expect = 'pleasure', npc = 'mara', below = -0.1 },
          { standing = 0.8, faction = 'watch', toward = 'rook' },
          { expect = 'standing', faction = 'watch', toward = 'rook', above = 0.79 },
          { expect = 'attitude', npc = 'tom', toward = 'rook', above = 0.3 }",
    );
}

#[test]
fn an_npc_can_be_told_of_a_deed_and_made_to_forget_it() {
    play(
        "{ npc = 'tom', hear = 'attack', by = 'rook', victim = 'mara' },
          { expect = 'memory', npc = 'tom', is = 'heard' },
          { npc = 'tom', forget = 'rook' }, { expect = 'memory', npc = 'tom', is = 'none' }",
    );
}

#[test]
fn a_description_has_the_casts_names_in_either_format() {
    let steps = "{ deed = 'steal_item', by = 'rook', victim = 'mara' }, { npc = 'tom', describe = 'rook' },
                 { npc = 'tom', describe = true, format = 'json' }, { npc = 'tom', describe = true, max_bytes = 80 }";
    let texts = desk("", steps).play("scene.toml").field("description", "text");
    let texts: Vec<_> = texts.iter().map(|text| text.as_str().unwrap()).collect();
    assert!(texts[0].contains("Rook stole from Mara"), "{}", texts[0]);
    assert!(serde_json::from_str::<serde_json::Value>(texts[1]).unwrap().is_object());
    assert!(texts[2].len() <= 80);
}

#[test]
fn a_bad_step_or_too_large_a_scene_is_refused_before_it_starts() {
    let nested = "{ repeat = 1000, steps = [{ repeat = 1000, steps = [{ note = 'x' }] }] }";
    let wall = "{ from = [0, 0, 0], to = [1, 0, 0] },";
    let groups: String = (0..32).map(|number| format!("groups.g{number}.count = 1\n")).collect();
    for (heading, steps, fault) in [
        ("groups.more.count = 2001", "", "groups.more.count: expected a whole number from 1 to 2000"),
        ("groups.more.count = 2000", "", "groups.more: the groups have room for 2000 NPCs in all"),
        (&groups, "", "a cast has room for 32 groups"),
        ("groups.more.count = 1989", "{ wait = 501 }", "a scene of 2000 NPCs may wait for 500 seconds"),
        ("groups.more.count = 1991", "{ repeat = 5001, steps = [{ skip = 1 }] }", "may take 5000 steps"),
        ("actors.crowd_2 = {}", "", "crowd_2: the cast already has someone of this name"),
        ("npcs.a = { facing = [1, 0, 0], faces = [1, 0, 0] }", "", "give facing or faces, not both"),
        (&format!("walls = [{}]", wall.repeat(257)), "", "there is room for 256 walls"),
        ("walls = [{ from = [0, 0, 0], to = [0, 1, 0] }]", "", "walls[1]: a wall's ends must differ"),
        ("", nested, "steps[1]: the repeats add up to more than 100000 steps"),
        ("", "{ repeat = 61, steps = [{ wait = 60 }] }", "the waits add up to more than 1 hour"),
        ("", "{ repeat = 2, steps = [{ wiat = 1 }] }", "steps[1].steps[1].wiat: unknown key"),
        ("", "{ npc = 'crowd', why = true }", "this step is for one NPC, such as crowd_1"),
        ("", "{ npc = 'tom', meet = 'crowd' }", "\"crowd\" is a group"),
        ("", "{ npc = 'tom', action = 'kill', area = {} }", "give an npc or an area, not both"),
        ("", "{ forgive = 'rook', action = 'kill', npc = 'tom', faction = 'watch' }", "not both"),
        ("", "{ reveal = 'rook', culprit = 'rook' }", "the culprit must be someone else"),
        ("", "{ npc = 'tom', condition = 'hungr' }", "did you mean \"hunger\"?"),
        ("", "{ expect = 'moral' }", "did you mean \"morale\"?"),
        ("", "{ expect = 'morale', npc = 'tom' }", "say what is expected, with any of: at_least"),
        ("", "{ expect = 'morale', npc = 'tom', above = 0, count = 1 }", "npc must name a group"),
        ("", "{ expect = 'morale', npc = 'crowd', above = 0, count = 10 }", "from 0 to 9"),
        ("", "{ expect = 'steering', npc = 'tom', is = 'run' }", "it is one of: stay, flee"),
    ] {
        let outcome = desk(heading, steps).run(&["run", "scene.toml"]);
        assert_eq!((outcome.code, &*outcome.out), (1, ""), "{fault}");
        assert_in_order(&outcome.err, &["scene.toml:", fault]);
    }
}

#[test]
fn a_list_of_configs_is_layered_and_a_fault_names_its_file() {
    let scenario =
        "config = ['town.toml', 'mod.toml']\nnpcs.a.faction = 'watch'\nsteps = [{ action = 'hex' }]";
    let desk = desk("", "").with("scene.toml", scenario).with("mod.toml", "actions.hex.emotions.fear = 1");
    assert_in_order(&desk.run(&["run", "scene.toml"]).success(), &["hex on a", "a feels terror"]);
    let outcome = desk.with("mod.toml", "\nactions.hex.emotions.fear = 9").run(&["run", "scene.toml"]);
    assert!(outcome.err.starts_with("mod.toml:2: actions.hex"), "{}", outcome.err);
}
