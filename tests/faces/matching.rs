//! Finding shapes by name, and the game's own mappings.

use demeanor::acting::face::{FaceStyle, MAX_SHAPES, ShapeMapping, Shapes, ShapesDef};
use demeanor::affect::Emotion;
use demeanor::world::{Error, Status};

use crate::support::*;

const CC4_PAIRS: &str = "Brow_Raise_Inner Brow_Raise_Outer Brow_Drop Brow_Compress Eye_Blink Eye_Squint Eye_Wide \
    Cheek_Raise Nose_Sneer Mouth_Smile Mouth_Smile_Sharp Mouth_Frown Mouth_Dimple Mouth_Stretch Mouth_Press \
    Mouth_Up_Upper Mouth_Down_Lower Eye_L_Look Eye_R_Look";

fn cc4() -> Vec<String> {
    [sided(CC4_PAIRS, ["_L", "_R"]), names("Mouth_Shrug_Lower Jaw_Open V_Open Eye_L_Look_Up Eye_R_Look_Down")]
        .concat()
}

fn uses(names: Vec<String>) -> Vec<String> {
    let shapes = Shapes::new(&def(names), NO_BONES).unwrap();
    (0..shapes.count()).map(|shape| shapes.uses(shape).join(" ")).collect()
}

/// `eyeBlinkLeft` as `eye_Blink_Left`.
fn underscored(name: &str) -> String {
    name.chars()
        .map(|letter| if letter.is_uppercase() { format!("_{letter}") } else { letter.into() })
        .collect()
}

fn mapping(shape: &str, acts_as: &str, gain: f32) -> ShapeMapping {
    ShapeMapping { shape: shape.into(), acts_as: acts_as.into(), gain }
}

#[test]
fn arkit_is_found_in_every_spelling() {
    let plain = uses(arkit());
    assert_eq!(plain.iter().filter(|used| !used.is_empty()).count(), 41);
    assert_eq!(
        plain[..6],
        names(
            "eyes_closed_left eyes_closed_right look_down_left look_down_right look_right_left look_left_right"
        )
    );
    let spellings: [fn(&str) -> String; 8] = [
        |name| name[..1].to_uppercase() + &name[1..],
        |name| name.replace("Left", "_L").replace("Right", "_R"),
        |name| name.replace("Left", ".l").replace("Right", ".r"),
        |name| format!("blendShape1.AK_09_{name}"),
        |name| format!("A14_{}", underscored(name)),
        |name| format!("Head Mesh:{}", underscored(name).replace('_', " ")),
        |name| name.to_lowercase(),
        |name| underscored(name).to_uppercase(),
    ];
    for spell in spellings {
        assert_eq!(
            uses(arkit().iter().map(|name| spell(name)).collect()),
            plain,
            "{}",
            spell("eyeBlinkLeft")
        );
    }
}

#[test]
fn a_shape_moves_on_every_mesh_that_has_it() {
    let on = |mesh: &str| arkit().iter().map(|name| format!("{mesh}{name}")).collect::<Vec<_>>();
    let mut actor = Actor::wearing(&def([on(""), on(""), on("Lashes_")].concat()));
    actor.feel(Emotion::Fear, 0.9).run(1.0);
    assert!(
        actor.weights.chunks(52).all(|mesh| mesh == &actor.weights[..52]) && actor.weight("jawOpen") > 0.1
    );
}

#[test]
fn of_several_spellings_of_one_movement_only_one_is_used() {
    let numbered = |set: &str| arkit().iter().map(|name| format!("{set}_12_{name}")).collect::<Vec<_>>();
    for (first, extra) in [
        (arkit(), names("mouthSmile mouthOpen eyesClosed eyesLookUp viseme_aa viseme_O Happy")),
        (arkit(), vroid()),
        (numbered("A"), cc4()),
        (numbered("AK"), [numbered("SR"), names("AU_01_InnerBrowRaiser AU_45_Blink")].concat()),
    ] {
        assert_eq!(uses([extra.clone(), first].concat())[..extra.len()], vec![String::new(); extra.len()]);
    }
}

#[test]
fn names_that_only_resemble_a_movement_are_left_alone() {
    let others = names("Hat_Fun Body_A Eye_Smile Brow_Frown_L Mouth_Smile_Sharp_L mouthFunnel 目 . _");
    assert_eq!(
        uses([others.clone(), names("Angry")].concat())[..others.len()],
        vec![String::new(); others.len()]
    );
}

#[test]
fn eye_and_jaw_bones_turn_in_place_of_shapes_but_character_creator_needs_both() {
    let turned = |names: Vec<String>, look: &str| {
        let mut actor = Actor::with(1, "", &def(names), BONES);
        actor.focus = focus(20.0, 0.0);
        actor.feel(Emotion::Surprise, 0.9).run(1.0);
        let eyes = actor.shapes.eye_bone_angles(actor.face.state()).unwrap();
        let jaw = actor.shapes.jaw_bone_degrees(actor.face.state());
        (
            (eyes[0].left / 5.0).round() * 5.0,
            actor.weight(look) > 0.5,
            jaw.is_some_and(|degrees| degrees > 5.0),
        )
    };
    assert_eq!(turned(arkit(), "eyeLookOutLeft"), (20.0, false, false));
    assert_eq!(turned(cc4(), "Eye_L_Look_L"), (20.0, true, true));
    assert_eq!(turned(names("Blink"), "Blink"), (20.0, false, true));
    assert_eq!(turned(vroid(), "EYE_Spread"), (5.0, false, false));
}

#[test]
fn vroid_shows_fear_with_its_parts_and_keeps_them_while_it_speaks() {
    let mut actor = Actor::wearing(&def(vroid()));
    assert_eq!(actor.shapes.style(), FaceStyle::Vroid);
    actor.feel(Emotion::Fear, 0.9).run(0.6);
    assert!(["BRW_Sorrow", "EYE_Surprised", "MTH_Sorrow"].iter().all(|name| actor.weight(name) > 0.7));
    assert!(actor.weights[..5].iter().all(|&whole| whole == 0.0));
    actor.face.is_speaking = true;
    assert!(actor.run(0.8).weight("MTH_Sorrow") == 0.0 && actor.weight("BRW_Sorrow") > 0.7);
}

#[test]
fn a_game_maps_a_shape_sets_a_gain_or_keeps_a_shape_for_itself() {
    let mappings = vec![
        mapping("Whiskers", "mouthSmile", 0.5),
        mapping("cheekSquintLeft", "", 0.5),
        mapping("mouthSmileLeft", "", 0.0),
        mapping("jawOpen", "angry", 1.0),
    ];
    let names = [arkit(), names("Whiskers")].concat();
    let [mut plain, mut mapped] =
        [Vec::new(), mappings].map(|mappings| Actor::wearing(&ShapesDef { mappings, ..def(names.clone()) }));
    [&mut plain, &mut mapped].into_iter().for_each(|actor| _ = actor.feel(Emotion::Joy, 0.9).run(1.0));
    assert_within(mapped.weight("Whiskers"), 0.45..=0.5);
    assert_eq!(mapped.weight("cheekSquintLeft"), 0.5 * plain.weight("cheekSquintLeft"));
    assert_eq!(mapped.weight("mouthSmileRight"), plain.weight("mouthSmileRight"));
    assert_eq!((mapped.weight("mouthSmileLeft"), mapped.weight("jawOpen")), (0.0, 0.0));
}

#[test]
fn the_report_lists_what_was_not_matched_and_what_follows() {
    let report = |names| Shapes::new(&def(names), NO_BONES).unwrap().to_string();
    let some = report(names("Smile_Left Smile_Right BrowsDown_Left Cape"));
    for line in [
        "lip_corner_puller (left): Smile_Left",
        "not used: Cape",
        "nose_wrinkler",
        "does not blink",
        "do not turn",
    ] {
        assert!(some.contains(line), "{line:?} is not in {some}");
    }
    assert!(
        report(names("happy angry sad surprised"))
            .contains("no shape for afraid: it is made of sad, surprised")
    );
    assert!(report(names("Blink")).contains("shows no feeling"));
    assert_eq!(Shapes::new(&def(arkit()), NO_BONES).unwrap().missing(), Vec::<String>::new());
}

#[test]
fn a_bad_description_is_refused_with_its_reason() {
    let mapped = |mapping| ShapesDef { mappings: vec![mapping], ..def(arkit()) };
    for (def, status, hint) in [
        (mapped(mapping("jawOpn", "", 1.0)), Status::UnknownName, "jawOpen"),
        (mapped(mapping("jawOpen", "jaw_drp", 1.0)), Status::UnknownName, "jaw_drop"),
        (mapped(mapping("jawOpen", "", f32::NAN)), Status::NotFinite, "gain"),
        (mapped(mapping("jawOpen", "", -1.0)), Status::OutOfRange, "0..4"),
        (def(vec![String::new(); MAX_SHAPES + 1]), Status::LimitReached, "4096"),
        (ShapesDef { gltf: b"Kaydara FBX", ..def(arkit()) }, Status::InvalidString, "line 1"),
        (ShapesDef { gltf: b"[]", ..def(arkit()) }, Status::InvalidString, "meshes"),
        (
            ShapesDef { gltf: b"glTF\x02\0\0\0\xff\0\0\0\x09\0\0\0JSON{}", ..def(arkit()) },
            Status::InvalidString,
            "cut short",
        ),
    ] {
        let error = Error::from(Shapes::new(&def, NO_BONES).unwrap_err());
        assert!(error.status == status && error.to_string().contains(hint), "{error}");
    }
}
