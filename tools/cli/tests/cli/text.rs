//! A designer's text passes through unchanged, and is never taken for markup or for a command.

use serde_json::json;

use crate::support::{Desk, texts};

const SCRIPTS: &[&str] = &[
    "<b>&amp; \"it's\" ]]> </text><script/> \\",
    "いらっしゃい、旅人さん",
    "مرحبا\u{200f} بك",
    "👩\u{200d}🌾 Ça ira",
];
const CONTROLS: &str = "a\u{1b}[2J\u{7}\r\n\u{8}\u{7f}\u{9b}31m\u{ffff}\u{202e}\u{2066}z";
const CONTROLS_SHOWN: &str = r"a\u{1b}[2J\u{7}\r\n\u{8}\u{7f}\u{9b}31m\u{ffff}\u{202e}\u{2066}z";

/// The text is the title, a note, a line, a choice, their keys and a task.
fn desk(text: &str) -> Desk {
    let said = json!({ "sequence": [{ "say": text, "key": text }, { "task": text }] });
    let config = json!({ "trees": { "t": { "root": { "dialogue": [{ "text": text, "key": text, "child": said }] } } } });
    let steps = json!([{ "note": text }, { "start_tree": "t" }, { "choose": text }, { "wait": 1 }]);
    let scenario =
        json!({ "title": text, "config": "config.json", "npcs": { "<店主>&": {} }, "steps": steps });
    Desk::new().with("config.json", config.to_string()).with("scene.json", scenario.to_string())
}

/// Each text, and how it is shown.
fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    SCRIPTS.iter().map(|&text| (text, text)).chain([(CONTROLS, CONTROLS_SHOWN)])
}

#[track_caller]
fn assert_inert(printed: &str) {
    assert!(printed.chars().all(|character| character == '\n' || !character.is_control()), "{printed:?}");
    assert!(!printed.contains(['\u{202e}', '\u{2066}']), "{printed:?}");
}

#[test]
fn json_carries_any_text_exactly() {
    for (text, _) in samples() {
        let desk = desk(text);
        let scene = desk.play("scene.json");
        for (kind, field) in [
            ("note", "text"),
            ("line", "text"),
            ("line", "key"),
            ("chosen", "text"),
            ("task_started", "task"),
        ] {
            assert_eq!(scene.field(kind, field), [text]);
        }
        assert_inert(&desk.run(&["run", "scene.json", "--json"]).success());
    }
}

#[test]
fn any_text_stays_text_in_the_plot() {
    for (text, shown) in samples() {
        let svg = desk(text).plot("scene.json");
        let texts: Vec<_> = texts(&svg).into_iter().map(|(text, _)| text).collect();
        assert_eq!(texts.iter().filter(|text| *text == shown).count(), 3, "{texts:?}");
        assert!(texts.contains(&format!("answer: \"{shown}\"")) && texts.contains(&"<店主>&".to_owned()));
        assert!(!svg.contains("<script"));
    }
}

#[test]
fn the_terminal_gets_any_script_but_no_control_character() {
    for (text, shown) in samples() {
        let desk = desk(text);
        for outcome in [
            desk.run(&["run", "scene.json"]),
            desk.type_into(&["talk", "config.json", "t"], "1\n\u{1b}[2J\n"),
        ] {
            let printed = outcome.success();
            assert!(
                printed.contains(&format!(": \"{shown}\"")) && printed.contains(&format!("1. {shown}")),
                "{printed}"
            );
            assert_inert(&printed);
        }
    }
}

#[test]
fn a_fault_quotes_no_control_character() {
    let desk = Desk::new().with("scene.json", json!({ "config": "\u{1b}[2J.toml" }).to_string());
    let outcome = desk.run(&["check", "scene.json"]);
    assert!(outcome.err.contains(r"there is no file \u{1b}[2J.toml"));
    assert_inert(&outcome.err);
}

#[test]
fn a_usage_error_quotes_no_control_character() {
    let flag = format!("--{CONTROLS}");
    for arguments in [&[CONTROLS][..], &["run", "a.toml", &flag], &["run", "a.toml", "--plot", CONTROLS]] {
        let outcome = Desk::new().run(arguments);
        assert!(outcome.code == 2 && outcome.err.contains(CONTROLS_SHOWN), "{outcome:?}");
        assert_inert(&outcome.err);
    }
}

#[test]
fn any_text_stays_text_in_the_history() {
    for (text, shown) in samples() {
        let texts = texts(&desk(text).history("scene.json"));
        assert_eq!(texts.iter().filter(|(text, _)| text == shown).count(), 2, "{texts:?}");
    }
}
