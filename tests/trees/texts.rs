//! Lines, and the keys by which a game localises them.

use demeanor::world::{Status, TextHandle, TreeEvent};
use serde_json::json;

use crate::stage::*;

/// The key and the text of each line and choice of one tick.
fn speeches(stage: &mut Stage) -> Vec<[String; 2]> {
    stage.world.tick(stage.npc).unwrap();
    let handles = stage.signals().into_iter().filter_map(|signal| match signal {
        TreeEvent::Line { key, text } | TreeEvent::Choice { key, text, .. } => Some([key, text]),
        _ => None,
    });
    handles.map(|pair| pair.map(|handle| stage.world.text(handle).unwrap().to_owned())).collect()
}

#[test]
fn lines_choices_and_keys_in_any_script_pass_through_unchanged() {
    let long = "長".repeat(5000);
    let texts = [
        "いらっしゃいませ",
        "\u{200f}أهلاً وسهلاً",
        "İyi GÜNLER-ß",
        "e\u{301} é 👩‍🌾",
        "  <b>\"a\" & \\ %s {0}</b>\r\n\t",
        "",
        &long,
    ];
    for text in texts {
        let quoted = json!(text);
        let toml = tree(&format!(
            "{{ sequence = [{{ say = {quoted}, key = {quoted} }},
                {{ dialogue = [{{ text = {quoted}, key = {quoted} }}] }}] }}"
        ));
        let nodes = json!([{ "say": text, "key": text }, { "dialogue": [{ "text": text, "key": text }] }]);
        for config in [toml, json!({ "trees": { "t": { "root": { "sequence": nodes } } } }).to_string()] {
            assert_eq!(speeches(&mut Stage::playing(&config)), [[text; 2]; 2]);
        }
    }
}

#[test]
fn a_default_key_is_the_nodes_name_or_its_place_in_a_named_one() {
    let mut stage = play(
        "{ sequence = ['Good Day', { sequence = [{ say = 'b' }] }, { subtree = '店' }] }
         'Good Day'.say = 'a'
         [trees.'店']
         root.dialogue = [{ text = 'c' }, { text = 'd', key = 'Own Key' }, { text = 'e', child.say = 'f' }]",
    );
    let keys: Vec<_> = speeches(&mut stage).into_iter().map(|[key, _]| key).collect();
    assert_eq!(keys, ["t.good_day", "t.root.2.1", "店.root.choice_1", "Own Key", "店.root.choice_3"]);
    stage.world.choose(stage.npc, stage.ticket, 2).unwrap();
    assert_eq!(speeches(&mut stage), [["店.root.3", "f"]]);
}

#[test]
fn a_task_is_found_by_exactly_its_name_and_keeps_its_handle_across_a_reload() {
    let mut stage = play("{ task = 'Open Door' }");
    let door = stage.world.find_text("Open Door").unwrap();
    assert_eq!(refusal(stage.world.find_text("open_door")), Status::UnknownName);
    stage.world.reload(&tree("{ sequence = [{ say = 'a' }, { task = 'Open Door' }] }")).unwrap();
    stage.start("t");
    stage.world.tick(stage.npc).unwrap();
    assert!(matches!(stage.signals().pop(), Some(TreeEvent::TaskStarted { key, .. }) if key == door));
}

#[test]
fn a_zero_handle_is_the_empty_text_and_an_unknown_one_is_refused() {
    let stage = play("{ say = 'a' }");
    assert_eq!(stage.world.text(TextHandle::NONE).unwrap(), "");
    assert_eq!(refusal(stage.world.text(TextHandle(7))), Status::InvalidText);
}
