//! The seven actions of Fernandes et al., in both presets.

use demeanor::affect::Emotion;
use demeanor::cube::{Classifier, Corner, Family, Label};
use demeanor::math::Vec3;
use demeanor::names::Named;

use crate::support::*;

/// In the order of the paper's tables 1, 3 and 4.
const ACTIONS: [&str; 7] =
    ["attack", "give_item", "steal_item", "talk_politely", "talk_rudely", "give_money", "steal_money"];

const TABLE_1: [&str; 7] = [
    "anger fear distress",
    "joy",
    "shame disgust anger",
    "joy distress surprise",
    "shame interest",
    "joy",
    "distress disgust anger surprise fear shame",
];

const TABLE_2: [Vec3; 7] = [
    xyz(-0.3, 0.3, 0.0),
    xyz(0.1, 0.0, 0.3),
    xyz(0.0, 0.0, -0.3),
    xyz(0.3, 0.0, 0.1),
    xyz(-0.3, 0.0, 0.0),
    xyz(0.0, 0.3, 0.0),
    xyz(0.1, -0.3, 0.1),
];

const TABLE_3: [&str; 7] = [
    "anger rage interest serenity annoyance terror distraction grief fear",
    "joy ecstasy interest amazement",
    "sadness apprehension boredom pensiveness disgust annoyance loathing serenity distraction",
    "apprehension boredom pensiveness serenity surprise distraction annoyance grief",
    "pensiveness anticipation vigilance apprehension boredom",
    "amazement interest joy ecstasy",
    "distraction annoyance grief loathing serenity rage interest disgust surprise fear anger",
];

/// The names at each point, as printed.
const FIGURE_6: [&str; 21] = [
    "vigilance",
    "rage interest",
    "distraction annoyance grief",
    "amazement interest",
    "interest ecstasy",
    "terror annoyance serenity",
    "apprehension boredom pensiveness",
    "loathing serenity distraction",
    "anticipation",
    "anger",
    "surprise",
    "anticipation",
    "joy",
    "fear",
    "disgust",
    "joy",
    "anticipation",
    "anger",
    "sadness",
    "surprise",
    "neutral",
];

fn share_a_name(names: &str, others: &str) -> bool {
    names.split(' ').any(|name| others.split(' ').any(|other| other == name))
}

/// For each action, the percentage of an 11×11×11 grid from which it ends in an expected feeling.
/// `results` gives the names of each result, of which there are several in a tie.
fn hit_rates(expected: [&str; 7], results: impl Fn(&Scene) -> Vec<&'static str>) -> [f32; 7] {
    let mut scene = Scene::new(PAPER);
    let level = |index: usize| (index % 11) as f32 / 10.0;
    std::array::from_fn(|action| {
        let hits = (0..1331).map(|index| {
            scene.set_chemistry(xyz(level(index), level(index / 11), level(index / 121)));
            let tied = results(scene.undergo(ACTIONS[action]));
            tied.iter().filter(|names| share_a_name(names, expected[action])).count() as f32
                / tied.len() as f32
        });
        hits.sum::<f32>() * 100.0 / 1331.0
    })
}

fn nearest_points(scene: &Scene, classifier: Classifier) -> impl Iterator<Item = usize> {
    let result = scene.world.classify(scene.chemistry(), classifier).unwrap();
    (0..result.count).filter(move |&point| result.scores[point] > result.scores[result.point] - 1e-4)
}

// The paper's table 4 does not reproduce from its description. These three pin what does come of it.

#[test]
fn the_eight_corners_keep_their_hit_rates() {
    let rates = hit_rates(TABLE_1, |scene| {
        nearest_points(scene, Classifier::Corners).map(|point| Corner::ALL[point].name()).collect()
    });
    assert_all_near(rates, [68.5, 22.8, 44.3, 43.3, 25.0, 5.7, 65.1], 0.5);
}

#[test]
fn the_21_points_keep_their_hit_rates() {
    let rates = hit_rates(TABLE_3, |scene| {
        nearest_points(scene, Classifier::Points).map(|point| FIGURE_6[point]).collect()
    });
    assert_all_near(rates, [47.2, 25.3, 32.6, 14.0, 11.5, 10.1, 40.6], 0.5);
}

#[test]
fn the_fuzzy_cube_keeps_its_hit_rates() {
    let rates = hit_rates(TABLE_3, |scene| vec![scene.label().name()]);
    assert_all_near(rates, [47.9, 24.0, 39.7, 21.5, 16.1, 8.3, 35.8], 0.5);
}

#[test]
fn both_presets_define_the_seven_actions_and_no_others() {
    for preset in [GAME, PAPER] {
        let world = world(preset);
        assert_eq!(world.actions().len(), 7);
        assert!(world.actions().all(|action| ACTIONS.contains(&world.action_name(action).unwrap())));
    }
}

#[test]
fn the_paper_preset_applies_table_2_as_printed() {
    for (action, change) in ACTIONS.into_iter().zip(TABLE_2) {
        assert_point(Scene::new(PAPER).undergo(action).chemistry(), Vec3::all(0.5) + change);
    }
}

#[test]
fn as_printed_stealing_money_makes_an_npc_joyful() {
    let mut scene = Scene::new(PAPER);
    assert_eq!(scene.undergo("steal_money").undergo("steal_money").label().family(), Some(Family::Joy));
}

#[test]
fn without_the_face_rules_six_of_the_paper_s_actions_leave_an_npc_neutral() {
    let unfelt = |config: &str| {
        ACTIONS
            .into_iter()
            .filter(|action| Scene::new(config).undergo(action).label() == Label::Neutral)
            .count()
    };
    assert_eq!(unfelt(PAPER), 6);
    assert_eq!(unfelt(&tuned(PAPER, "chemistry.face_rules = true")), 0);
}

#[test]
fn the_game_preset_s_actions_raise_their_emotions_and_labels() {
    use Emotion::*;
    let table: [(_, &[_], _); 7] = [
        ("attack", &[(Anger, 0.8)], Label::Rage),
        ("give_item", &[(Gratitude, 0.5)], Label::Joy),
        ("give_money", &[(Gratitude, 0.55)], Label::Joy),
        ("steal_item", &[(Distress, 0.65), (Anger, 0.6)], Label::Sadness),
        ("steal_money", &[(Distress, 0.3), (Anger, 0.65)], Label::Anger),
        ("talk_politely", &[(Liking, 0.35)], Label::Serenity),
        ("talk_rudely", &[(Distress, 0.3), (Reproach, 0.35)], Label::Annoyance),
    ];
    for (action, emotions, label) in table {
        let mut scene = Scene::new(GAME);
        assert_eq!(scene.undergo(action).emotions(), emotions, "{action}");
        assert_eq!(scene.label(), label, "{action}");
    }
}

#[test]
fn table_3_expects_every_label_of_the_game_preset_but_that_for_rudeness() {
    for (action, expected) in ACTIONS.into_iter().zip(TABLE_3) {
        let label = Scene::new(GAME).undergo(action).label();
        assert_eq!(share_a_name(label.name(), expected), action != "talk_rudely", "{action}");
    }
}

#[test]
fn an_attack_terrifies_a_submissive_personality() {
    let mut scene = Scene::new(CLASSIC);
    scene.set_traits([0.0, 0.0, 0.0, 0.1, 0.0]).undergo("attack");
    assert_eq!((scene.emotions(), scene.label()), (vec![(Emotion::Fear, 0.8)], Label::Terror));
    let mut scene = Scene::new(GAME);
    scene.set_traits([0.0, 0.0, 0.0, 1.0, 0.0]).undergo("attack");
    assert_eq!((scene.emotions(), scene.label()), (vec![(Emotion::Fear, 0.8)], Label::Terror));
}

#[test]
fn a_submissive_mood_does_not_turn_an_attack_s_rage_to_terror() {
    assert_eq!(Scene::new(GAME).set_mood(xyz(0.0, 0.0, -0.9)).undergo("attack").label(), Label::Rage);
}

#[test]
fn a_scale_multiplies_an_action_s_emotions_or_its_chemistry_change() {
    assert_eq!(
        Scene::new(GAME).undergo_from("give_item", 0.5, bearing(0.0)).emotion(Emotion::Gratitude),
        0.25
    );
    assert_point(
        Scene::new(PAPER).undergo_from("attack", 0.5, bearing(0.0)).chemistry(),
        xyz(0.35, 0.65, 0.5),
    );
}

#[test]
fn an_action_at_scale_zero_does_nothing() {
    for preset in [GAME, PAPER] {
        let mut scene = Scene::new(preset);
        let before = scene.undergo_from("attack", 1.0, actor_at(WOLF, 0.0, 0.0, 4.0)).play(1.0).state();
        assert_eq!(scene.undergo_from("give_item", 0.0, actor_at(FRIEND, 1.0, 0.0, 0.0)).state(), before);
    }
}
