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
    assert!(short.iter().zip(&long).all(|(short, long)| (short - long).abs() <= 1.0), "{short:?} {long:?}");
    assert!(long[1] - long[0] > 1000.0, "{long:?}");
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
