//! `demeanor run --plot`.

use crate::support::{Desk, texts};

fn plot(npcs: &str, steps: &str) -> Vec<(String, f64)> {
    texts(&Desk::new().with("scene.toml", format!("npcs = {npcs}\nsteps = [{steps}]")).plot("scene.toml"))
}

fn places(texts: &[(String, f64)], wanted: &str) -> Vec<f64> {
    texts.iter().filter(|(text, _)| text == wanted).map(|&(_, x)| x).collect()
}

#[test]
fn each_npc_gets_its_panels_and_its_own_events() {
    let texts =
        plot("{ a = {}, b = {} }", "{ note = 'Dawn' }, { npc = 'b', action = 'attack' }, { wait = 5 }");
    let counts =
        ["Feeling", "Mood", "Speed", "Dawn", "attack on b", "rage"].map(|text| places(&texts, text).len());
    assert_eq!(counts, [2, 2, 2, 2, 1, 1]);
}

#[test]
fn a_long_skip_takes_no_more_room_than_a_short_one() {
    let notes = |skip| {
        let steps = format!(
            "{{ note = 'x' }}, {{ wait = 9 }}, {{ note = 'x' }}, {{ skip = '{skip}' }}, {{ wait = 9 }}"
        );
        places(&plot("{ a = {} }", &steps), "x")
    };
    let (short, long) = (notes("1 minute"), notes("30 years"));
    assert!(short.iter().zip(&long).all(|(short, long)| (short - long).abs() <= 0.25), "{short:?} {long:?}");
    assert!(long[1] - long[0] > 250.0, "{long:?}");
}

#[test]
fn a_scene_in_which_no_time_passes_is_still_drawn() {
    for steps in ["", "{ action = 'attack' }", "{ skip = 0 }, { skip = 5 }, { wait = 0 }"] {
        assert_eq!(places(&plot("{ a = {} }", steps), "Feeling").len(), 1, "{steps}");
    }
}

#[test]
fn labels_that_find_no_room_are_counted() {
    let texts = plot("{ a = {} }", &"{ note = 'Again' },".repeat(20));
    assert_eq!(places(&texts, "Again").len(), 12);
    assert_eq!(places(&texts, "no room to label 8 of the events; see the timeline").len(), 1);
}

#[test]
fn a_plot_cannot_overwrite_a_scenario() {
    let scenario = "npcs.a = {}\nsteps = []";
    let desk = Desk::new().with("scene.toml", scenario);
    assert_eq!(desk.run(&["run", "scene.toml", "--plot", "scene.toml"]).code, 2);
    assert_eq!(std::fs::read_to_string(desk.path("scene.toml")).unwrap(), scenario);
}

fn history(steps: &str) -> String {
    let cast = "preset = 'town'\nactors.rook = {}\ngroups.folk.count = 4";
    Desk::new().with("scene.toml", format!("{cast}\nsteps = [{steps}]")).history("scene.toml")
}

#[test]
fn the_history_has_the_calendar_to_scale() {
    let texts = texts(&history(
        "{ note = 'x' }, { skip = '1 week' }, { note = 'x' }, { calendar_rate = 86400 }, { wait = 21 }, { note = 'y' }",
    ));
    let (notes, ticks) = (places(&texts, "x"), ["0 days", "7 days"].map(|tick| places(&texts, tick)[0]));
    assert_eq!([notes[1] - notes[0], ticks[1] - ticks[0]], [210.0; 2]);
}

#[test]
fn the_history_follows_an_attitude_through_a_skip_and_says_who_knows() {
    let svg = history("{ npc = 'folk_1', action = 'attack', by = 'rook' }, { skip = '8 weeks' }");
    for text in ["folk, the mean of 4", "to rook", "Who knows of attack by rook on folk", "up to 1 of 4"] {
        assert_eq!(places(&texts(&svg), text).len(), 1, "{text}");
    }
    let document = roxmltree::Document::parse(&svg).unwrap();
    let lines = document.descendants().filter(|node| node.has_tag_name("polyline"));
    assert!(lines.filter_map(|line| line.attribute("points")).any(|points| points.split(' ').count() > 50));
}

#[test]
fn a_history_in_which_no_time_passes_is_still_drawn() {
    for steps in
        ["", "{ action = 'attack', by = 'rook' }", "{ calendar_rate = 0 }, { wait = 1 }, { skip = 0 }"]
    {
        let svg = history(steps);
        assert!(places(&texts(&svg), "Mood").len() == 1 && !svg.contains("NaN"), "{steps}");
    }
}
