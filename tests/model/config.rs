//! Config texts as people write them, rightly and wrongly.

use demeanor::affect::Emotion;
use demeanor::config::{Config, ConfigError, decode};
use demeanor::math::Vec3;
use demeanor::world::Status;

use crate::support::*;

const TOML: &str = r#"preset = "game"

[archetypes.town_coward]
personality = { neuroticism = 0.8, extraversion = -0.4 }
tremble.amplitude_degrees = 5
mood = { center = "all", half_life_seconds = "never" }
gaze = { stabilize = false, joint_weights = [1, 0.4, 0.2, 0, 0] }

[actions.threaten]
emotions = { fears_confirmed = 0.7 }

[actions.buy_ale]
chemistry = { dopamine = 0.2 }
"#;

const JSON: &str = r#"{
  "preset": "game",
  "archetypes": {
    "town_coward": {
      "personality": { "neuroticism": 0.8, "extraversion": -0.4 },
      "tremble": { "amplitude_degrees": 5 },
      "mood": { "center": "all", "half_life_seconds": "never" },
      "gaze": { "stabilize": false, "joint_weights": [1, 0.4, 0.2, 0, 0] }
    }
  },
  "actions": {
    "threaten": { "emotions": { "fears_confirmed": 0.7 } },
    "buy_ale": { "chemistry": { "dopamine": 0.2 } }
  }
}"#;

fn parsed(text: &str) -> Config {
    Config::parse(text).unwrap()
}

#[track_caller]
fn assert_refused(text: &str, line: usize, key: &str, words: &str) {
    let error = Config::parse(text).map(drop).unwrap_err();
    assert_eq!((error.line, error.key.as_str()), (line, key), "{error}");
    assert!(error.message.contains(words), "{error}");
}

/// Makes one edit to both texts, with either line ending, and expects an error on the edited line.
#[track_caller]
fn assert_edit_refused(right: &str, wrong: &str, key: &str, words: &str) {
    for text in [TOML, JSON] {
        let line = text.lines().position(|line| line.contains(right)).unwrap() + 1;
        let edited = text.replacen(right, wrong, 1);
        assert_refused(&edited, line, key, words);
        assert_refused(&format!("\u{feff}{}", edited.replace('\n', "\r\n")), line, key, words);
    }
}

#[test]
fn an_empty_text_is_the_game_preset() {
    for text in ["", " \n", "# nothing yet", "{}", "\u{feff}"] {
        assert_eq!(parsed(text), parsed("preset = 'game'"));
    }
    assert_ne!(parsed(GAME), parsed(PAPER));
}

#[test]
fn toml_and_json_say_the_same() {
    assert_eq!(parsed(TOML), parsed(JSON));
    let mut scene = Scene::of(JSON, Some("town_coward"));
    assert_eq!(scene.world.personality(scene.npc), Ok(ocean([0.0, 0.0, -0.4, 0.0, 0.8])));
    assert_point(scene.undergo("buy_ale").chemistry(), xyz(0.5, 0.5, 0.7));
    assert!(scene.undergo("threaten").emotion(Emotion::FearsConfirmed) > 0.7);
}

#[test]
fn a_byte_order_mark_crlf_and_either_way_of_writing_a_number_change_nothing() {
    for text in [TOML, JSON] {
        assert_eq!(parsed(&format!("\u{feff}{text}")), parsed(text));
        assert_eq!(parsed(&text.replace('\n', "\r\n")), parsed(text));
        assert_eq!(parsed(&text.replace(" 5", " 5.0").replace("[1,", "[1e0,")), parsed(text));
    }
}

#[test]
fn names_may_be_in_any_case_with_spaces_hyphens_or_underscores() {
    let respelt = |text: &str, quote: &str| {
        let names = [
            ("town_coward", "Town Coward"),
            ("fears_confirmed", "Fears-Confirmed"),
            ("amplitude_degrees", "AMPLITUDE degrees"),
            ("buy_ale", "Buy-Ale"),
        ];
        let text = text.replace("game", "GAME").replace("never", "Never").replace("all", "All");
        names
            .iter()
            .fold(text, |text, (name, spelling)| text.replace(name, &format!("{quote}{spelling}{quote}")))
    };
    assert_eq!(parsed(&respelt(TOML, "'")), parsed(TOML));
    assert_eq!(parsed(&respelt(JSON, "")), parsed(TOML));

    let scene = Scene::of(TOML, Some("TOWN-coward"));
    assert_eq!(scene.world.npc_archetype(scene.npc), Ok("town_coward"));
    assert_eq!(scene.world.find_action("Buy Ale").unwrap(), scene.world.find_action("buy_ale").unwrap());
}

#[test]
fn an_unknown_key_or_name_gives_its_line_its_key_and_the_nearest_name() {
    for (right, wrong, key) in [
        ("preset", "perset", "perset"),
        ("game", "gaem", "preset"),
        ("archetypes", "archetype", "archetype"),
        ("tremble", "tremor", "archetypes.town_coward.tremor"),
        ("neuroticism", "neurotic", "archetypes.town_coward.personality.neurotic"),
        ("extraversion", "extroversion", "archetypes.town_coward.personality.extroversion"),
        ("center", "centre", "archetypes.town_coward.mood.centre"),
        ("half_life_seconds", "half_life", "archetypes.town_coward.mood.half_life"),
        ("emotions", "emotion", "actions.threaten.emotion"),
        ("fears_confirmed", "fear_confirmed", "actions.threaten.emotions.fear_confirmed"),
        ("dopamine", "dopamin", "actions.buy_ale.chemistry.dopamin"),
    ] {
        assert_edit_refused(right, wrong, key, &format!("did you mean {right:?}"));
    }
}

#[test]
fn looking_up_an_unknown_action_or_archetype_gives_the_nearest_name() {
    let mut world = world(TOML);
    for (error, nearest) in [
        (world.find_action("steal_monye").unwrap_err(), "steal_money"),
        (world.create_npc(0, Some("coward")).unwrap_err(), "town_coward"),
    ] {
        assert_eq!(error.status, Status::UnknownName);
        assert!(error.to_string().contains(nearest), "{error}");
    }
}

#[test]
fn a_value_of_the_wrong_type_says_what_was_expected() {
    for (right, wrong, key, words) in [
        ("0.8", "\"high\"", "personality.neuroticism", "a number"),
        ("0.8", "true", "personality.neuroticism", "a number"),
        ("false", "0", "gaze.stabilize", "true or false"),
        ("\"all\"", "3", "mood.center", "a text"),
        ("\"never\"", "\"forever\"", "mood.half_life_seconds", "never"),
        ("[1, 0.4, 0.2, 0, 0]", "1", "gaze.joint_weights", "a list"),
        ("[1, 0.4, 0.2, 0, 0]", "[1, 0.4]", "gaze.joint_weights", "5 numbers"),
    ] {
        assert_edit_refused(right, wrong, &format!("archetypes.town_coward.{key}"), words);
    }
    assert_refused("actions = ['wave']", 1, "actions", "a table");
    assert_refused("[[archetypes.guard]]", 1, "archetypes.guard", "a table");
    assert_refused("preset = 2024-01-01", 1, "preset", "a date");
    assert_refused("{\n\"preset\": null}", 2, "preset", "null");
}

#[test]
fn a_number_out_of_range_gives_the_range() {
    for (right, wrong, key, range) in [
        ("0.8", "1.01", "archetypes.town_coward.personality.neuroticism", "-1 to 1"),
        ("0.8", "1e300", "archetypes.town_coward.personality.neuroticism", "-1 to 1"),
        ("\"never\"", "0", "archetypes.town_coward.mood.half_life_seconds", "seconds"),
        ("[1, 0.4", "[1, 4", "archetypes.town_coward.gaze.joint_weights[2]", "0 to 1"),
        ("0.7", "-0.1", "actions.threaten.emotions.fears_confirmed", "0 to 1"),
        ("0.2 }", "20 }", "actions.buy_ale.chemistry.dopamine", "-1 to 1"),
    ] {
        assert_edit_refused(right, wrong, key, range);
    }
    for number in ["nan", "inf", "-inf", "99999999999999999999"] {
        let ConfigError { line, .. } =
            Config::parse(&tuned(GAME, &format!("mood.gain = {number}"))).unwrap_err();
        assert_eq!(line, 2);
    }
}

#[test]
fn a_key_may_stand_only_once_however_it_is_spelt() {
    assert_refused("[actions.buy_ale]\n\n[actions.Buy-Ale]", 3, "actions.buy_ale", "line 1");
    assert_refused("{\"preset\": \"game\",\n\"preset\": \"paper\"}", 2, "preset", "line 1");
    assert_refused("preset = 'game'\npreset = 'paper'", 2, "", "duplicate");
}

#[test]
fn a_fault_of_syntax_or_encoding_gives_its_line() {
    assert_refused("\n\n[actions.wave\n", 3, "", "TOML");
    assert_refused("{\n\"preset\": \"game\",\n}", 3, "", "JSON");
    assert_refused("{}\n{}", 2, "", "JSON");
    assert_eq!(decode(b"# one\n# caf\xe9\n").unwrap_err().line, 2);
}

#[test]
fn an_empty_or_overlong_name_is_refused() {
    assert_refused("\n[actions.' ']", 2, "actions", "empty");
    assert!(Config::parse(&format!("[actions.{}]", "a".repeat(128))).is_ok());
    assert!(Config::parse(&format!("[actions.{}]", "a".repeat(129))).unwrap_err().message.contains("128"));
}

#[test]
fn deep_nesting_is_refused_and_does_not_overflow_the_stack() {
    for depth in [70, 20_000] {
        let nested = |open: &str, close: &str| format!("{}1{}", open.repeat(depth), close.repeat(depth));
        for text in [
            format!("actions = {}", nested("[", "]")),
            format!("actions = {}", nested("{ a = ", " }")),
            format!("{}a = 1", "a.".repeat(depth)),
            format!("[{}a]", "a.".repeat(depth)),
            format!("{{\"actions\": {}}}", nested("[", "]")),
            nested("{\"a\":", "}"),
        ] {
            assert_eq!(Config::parse(&text).map(drop).unwrap_err().line, 1);
        }
    }
}

#[test]
fn an_archetype_is_layered_over_the_default_wherever_that_stands_and_it_over_the_preset() {
    let text = "preset = 'paper'
        [archetypes.coward]
        tremble.amplitude_degrees = 5
        [archetypes.default]
        tremble = { amplitude_degrees = 1, frequency_hertz = 6 }";
    let (config, mut expected) = (parsed(text), parsed(PAPER).archetypes[0].clone());
    expected.body.tremble.frequency_hertz = 6.0;
    for (name, amplitude) in [("default", 1.0), ("coward", 5.0)] {
        expected.body.tremble.amplitude_degrees = amplitude;
        assert_eq!(config.archetypes.get(name), Some(&expected));
    }
    assert_eq!(config.actions, parsed(PAPER).actions);
}

#[test]
fn the_preset_applies_wherever_it_stands() {
    assert_eq!(
        parsed("archetypes.guard = {}\npreset = 'paper'"),
        parsed("preset = 'paper'\n[archetypes.guard]")
    );
}

#[test]
fn an_action_replaces_the_preset_s_whole_and_leaves_the_others() {
    let mut scene = Scene::new("[actions.steal_item]\nemotions.shame = 0.1");
    assert_eq!(scene.undergo("steal_item").emotions(), [(Emotion::Shame, 0.1)]);
    assert_ne!(scene.chemistry(), Vec3::all(0.5));
    assert_eq!(scene.skip(1e6).undergo("give_item").emotion(Emotion::Gratitude), 0.5);
}

#[test]
fn brackets_and_dotted_keys_together_cannot_overflow_a_small_stack() {
    let key = ["k"; 70].join(".");
    let text = format!("{}1{}", format!("{key} = {{ ").repeat(70) + "x = ", " }".repeat(70));
    let parse = move || demeanor::config::Config::parse(&text).unwrap_err().to_string();
    let error = std::thread::Builder::new().stack_size(64 << 10).spawn(parse).unwrap().join().unwrap();
    assert_eq!(error, "line 1: tables and lists nest more than 64 deep");
}

#[test]
fn a_trailing_comma_or_a_comment_in_json_is_named() {
    let error = |text| demeanor::config::Config::parse(text).unwrap_err().to_string();
    for text in ["{\"actions\": {},\n }", "{\n\"contagion\": {\"emotions\": [\"fear\", ]}}"] {
        assert_eq!(error(text), "line 2: not valid JSON: no comma may follow the last item");
    }
    assert_eq!(error("\n// mine\n{}"), "line 2: JSON has no comments, and TOML's start with #");
}
