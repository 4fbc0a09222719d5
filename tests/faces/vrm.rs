//! The expressions and eyes of VRM 0 and 1, from a file's JSON or from an importer's binds.

use demeanor::acting::Channel;
use demeanor::acting::face::{FaceStyle, Shapes, ShapesDef, VrmBind, VrmOverride, VrmRules};
use demeanor::affect::Emotion;
use demeanor::world::Source;
use serde_json::{Value, json};

use crate::support::*;

const TARGETS: [&str; 7] = ["grin", "glare", "pout", "lids", "round", "aside", "gasp"];

/// A hat with two targets and a face with seven, listed face first by an importer that lost their names.
fn file(extensions: Value) -> ShapesDef<'static> {
    let mesh = |count| json!({ "primitives": [{ "targets": vec![json!({}); count] }] });
    let gltf = json!({ "meshes": [mesh(2), mesh(7)], "nodes": [{ "mesh": 1 }], "extensions": extensions });
    let names = (0..7).chain(0..2).map(|target| format!("morph_{target}")).collect();
    ShapesDef { gltf: gltf.to_string().leak().as_bytes(), ..def(names) }
}

fn version_0() -> ShapesDef<'static> {
    let presets = ["joy", "angry", "sorrow", "blink", "o", "lookleft"];
    let group = |(index, preset)| json!({ "presetName": preset, "binds": [{ "mesh": 1, "index": index, "weight": 80 }] });
    let groups: Vec<Value> = presets.into_iter().enumerate().map(group).collect();
    let eyes =
        json!({ "lookAtTypeName": "BlendShape", "lookAtHorizontalOuter": { "xRange": 40, "yRange": 1 } });
    file(json!({ "VRM": { "blendShapeMaster": { "blendShapeGroups": groups }, "firstPerson": eyes } }))
}

/// `keys` are added to the happy expression.
fn version_1(keys: Value) -> ShapesDef<'static> {
    let presets = ["happy", "angry", "sad", "blink", "oh", "lookLeft", "surprised"];
    let expression =
        |(index, name)| (name, json!({ "morphTargetBinds": [{ "node": 0, "index": index, "weight": 1 }] }));
    let mut presets: Value = presets.into_iter().enumerate().map(expression).collect();
    presets["happy"].as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    let eyes =
        json!({ "type": "bone", "rangeMapHorizontalOuter": { "inputMaxValue": 40, "outputScale": 12 } });
    file(json!({ "VRMC_vrm": { "expressions": { "preset": presets }, "lookAt": eyes } }))
}

fn shape(target: &str) -> usize {
    TARGETS.iter().position(|&name| name == target).unwrap()
}

fn shown(def: &ShapesDef, emotion: Emotion) -> Vec<&'static str> {
    let mut actor = Actor::wearing(def);
    actor.channels.set(Channel::Blinks, 0.0, 0.0);
    actor.feel(emotion, 0.9).run(1.0);
    assert_eq!(actor.weights[7..], [0.0; 2]);
    TARGETS.into_iter().filter(|&target| target != "aside" && actor.weights[shape(target)] > 0.15).collect()
}

/// The highest weights of the happy shape and the blink while joy is kept at an intensity.
fn happy_and_blink(def: &ShapesDef, intensity: f32, is_speaking: bool) -> (f32, f32) {
    let mut actor = Actor::wearing(def);
    actor.face.is_speaking = is_speaking;
    let frames = actor.record(30.0, |actor| {
        actor.world.sustain(actor.npc, Emotion::Joy, intensity, Source::default()).unwrap();
        (actor.weights[shape("grin")], actor.weights[shape("lids")])
    });
    frames[600..].iter().fold((0.0, 0.0), |most, frame| (frame.0.max(most.0), frame.1.max(most.1)))
}

#[test]
fn an_index_may_be_written_as_a_whole_decimal() {
    let bind = |index: f32| json!({ "mesh": 1.0, "index": index, "weight": 100.0 });
    let group = json!({ "presetName": "joy", "binds": [bind(0.0), bind(1.5), bind(-2.0)] });
    let def = file(json!({ "VRM": { "blendShapeMaster": { "blendShapeGroups": [group] } } }));
    assert_eq!(shown(&def, Emotion::Joy), ["grin"]);
}

#[test]
fn a_vrm_acts_through_its_binds_and_makes_do_where_it_has_no_expression() {
    for def in [version_0(), version_1(json!({}))] {
        assert_eq!(Shapes::new(&def, NO_BONES).unwrap().style(), FaceStyle::WholeExpressions);
        assert_eq!(shown(&def, Emotion::Joy), ["grin"]);
        assert_eq!(shown(&def, Emotion::Anger), ["glare"]);
        // Its lids droop a little too, by as much as the blink's bind allows.
        assert!(matches!(shown(&def, Emotion::Satisfaction)[..], ["grin"] | ["grin", "lids"]));
        assert_eq!(shown(&def, Emotion::Disliking), ["glare", "pout"]);
    }
    assert_eq!(shown(&version_0(), Emotion::Fear), ["pout", "round"]);
    assert_eq!(shown(&version_1(json!({})), Emotion::Fear), ["pout", "gasp"]);
}

#[test]
fn overrides_of_the_blink_are_honoured_and_a_trace_of_joy_blocks_nothing() {
    let with = |rule: &str, intensity| {
        happy_and_blink(&version_1(json!({ "overrideBlink": rule })), intensity, false)
    };
    assert_eq!(with("none", 0.9).1, 1.0);
    assert!(matches!(with("block", 0.9), (0.5.., 0.0)));
    assert_eq!(with("block", 0.05), (0.0, 1.0));
    let (happy, blink) = with("blend", 0.9);
    assert_within(happy + blink, 0.99..=1.01);
}

#[test]
fn a_binary_expression_is_all_or_nothing() {
    let def = version_1(json!({ "isBinary": true, "overrideBlink": "blend" }));
    assert_eq!(happy_and_blink(&def, 0.9, false), (1.0, 0.0));
    assert_eq!(happy_and_blink(&def, 0.3, false), (0.0, 1.0));
}

#[test]
fn an_expression_that_would_override_speech_gives_way_to_it() {
    assert_within(happy_and_blink(&version_1(json!({})), 0.9, true).0, 0.2..=0.4);
    assert_eq!(happy_and_blink(&version_1(json!({ "overrideMouth": "block" })), 0.9, true).0, 0.0);
}

#[test]
fn the_eyes_turn_by_the_files_means_and_ranges() {
    let looking = |def: &ShapesDef| {
        let mut actor = Actor::with(1, "", def, BONES);
        actor.focus = focus(20.0, 0.0);
        actor.run(0.3);
        (
            actor.weights[shape("aside")],
            actor.shapes.eye_bone_angles(actor.face.state()).map(|eyes| eyes[0].left),
        )
    };
    assert_eq!(looking(&version_0()), (0.4, None));
    assert_eq!(looking(&version_1(json!({}))), (0.0, Some(6.0)));
}

#[test]
fn an_importers_binds_do_what_the_json_does() {
    let bind = |expression: &str, shape, blink| VrmBind {
        expression: expression.into(),
        shape,
        weight: 1.0,
        rules: VrmRules { blink, ..VrmRules::default() },
    };
    let vrm_binds = vec![bind("Happy", 0, VrmOverride::Block), bind("Blink", 3, VrmOverride::None)];
    let def = ShapesDef { vrm_binds, ..def(TARGETS.map(str::to_owned).into()) };
    let from_json = version_1(json!({ "overrideBlink": "block" }));
    assert_eq!(happy_and_blink(&def, 0.9, false), happy_and_blink(&from_json, 0.9, false));
}

#[test]
fn names_that_an_importer_lost_are_taken_from_the_file() {
    let primitive = json!({ "targets": vec![json!({}); 52], "extras": { "targetNames": arkit() } });
    let json = json!({ "meshes": [{ "primitives": [primitive] }] }).to_string();
    let length = (json.len() as u32).to_le_bytes();
    let binary = [&b"glTF\x02\0\0\0\0\0\0\0"[..], &length, b"JSON", json.as_bytes(), b"\0\xffBIN"].concat();
    for gltf in [json.as_bytes(), format!("\u{feff}{json}\r\n").as_bytes(), &binary] {
        let def = ShapesDef { gltf, ..def((0..52).map(|target| format!("morph_{target}")).collect()) };
        assert_eq!(Shapes::new(&def, NO_BONES).unwrap().moved(), Actor::new(1).shapes.moved());
    }
}

#[test]
fn binds_to_shapes_that_are_not_there_are_reported() {
    let def = ShapesDef { names: names("other"), ..version_0() };
    assert!(Shapes::new(&def, NO_BONES).unwrap().warning().unwrap().starts_with("6 binds"));
}

#[test]
fn an_expression_made_with_a_vowel_leaves_it_to_speech_and_keeps_the_rest() {
    let binds = [("joy", 0), ("angry", 0), ("angry", 1), ("o", 0), ("blink", 2)];
    let bind = |(expression, shape): (&str, usize)| VrmBind {
        expression: expression.into(),
        shape,
        weight: 1.0,
        ..VrmBind::default()
    };
    let def = ShapesDef { vrm_binds: binds.map(bind).into(), ..def(names("round glare lids")) };
    let mut angry = Actor::wearing(&def);
    assert!(angry.feel(Emotion::Anger, 0.9).run(1.0).weight("round") > 0.9);
    angry.face.is_speaking = true;
    assert!(angry.run(0.8).weight("round") == 0.0 && angry.weight("glare") > 0.9);

    // A joy that is only a vowel cannot shut the eyes, and neither can lip sync.
    let mut glad = Actor::wearing(&def);
    glad.play("round", 0.8);
    assert_eq!(glad.feel(Emotion::Joy, 0.9).run(1.0).peak("lids", 12.0), 1.0);
}
