//! How one emotion or a mood bears on the next.

use crate::*;

#[test]
fn relief_ends_fear() {
    let mut t = Town::new("");
    t.feel(ANN, Fear, 0.9, OTHER);
    t.feel(ANN, Relief, 1.0, 0);
    below(t.emotion(ANN, Fear), 0.1);
}

#[test]
fn a_startle_is_over_in_fifteen_seconds() {
    let mut t = Town::new("");
    t.feel(ANN, Surprise, 0.9, 0);
    t.play(15.0);
    below(t.magnitude(ANN), 0.4);
}

#[test]
fn someone_on_edge_is_more_frightened_than_someone_at_ease() {
    let mut t = Town::new("");
    for (who, side) in [(ANN, -0.8), (BOB, 0.8)] {
        t.with(who, |world, npc| world.set_mood(npc, demeanor::math::Vec3::new(side, -side, side)));
        t.feel(who, Fear, 0.4, 0);
    }
    above(t.magnitude(ANN), t.magnitude(BOB) + 0.02);
}

#[test]
fn someone_who_is_talked_down_passes_on_no_more_fear_than_he_shows() {
    let mut t = Town::new(
        "contagion.emotions = ['fear']\nactions.reassure = { emotions.relief = 0.3, habituates = false }",
    );
    t.feel(ANN, Fear, 1.0, 0);
    t.repeat(2, 0.0, |t| t.act(PLAYER, "reassure", ANN));
    for (who, x) in [(ANN, 0.0), (BOB, 1.0)] {
        let body =
            demeanor::world::Body { position: demeanor::math::Vec3::new(x, 0.0, 0.0), ..Default::default() };
        t.with(who, |world, npc| world.set_body(npc, &body));
    }
    t.play(0.6);
    below(t.magnitude(ANN), 0.6);
    below(t.magnitude(BOB), t.magnitude(ANN) + 1e-3);
}

#[test]
fn many_small_frights_add_up_but_never_to_terror() {
    let mut t = Town::new("");
    t.repeat(40, 0.5, |t| t.feel(ANN, Fear, 0.1, 0));
    assert_eq!(t.with(ANN, |world, npc| world.feeling(npc)).label, demeanor::cube::Label::Fear);
}

#[test]
fn relief_does_not_end_anger() {
    let mut t = Town::new("");
    t.feel(ANN, Anger, 0.9, OTHER);
    t.feel(ANN, Relief, 0.3, 0);
    assert_eq!(t.family(ANN), Some(Family::Anger));
}

#[test]
fn comfort_lowers_fear() {
    let mut t = Town::new(TAVERN);
    t.feel(ANN, Fear, 0.9, 0);
    t.act(PLAYER, "comfort", ANN);
    below(t.emotion(ANN, Fear), 0.5);
    below(t.magnitude(ANN), 0.8);
}

#[test]
fn a_bad_morning_makes_a_rude_word_sting_more() {
    let mut t = Town::new("");
    t.repeat(4, 30.0, |t| t.act(OTHER, "steal_item", ANN));
    t.skip(2.0 * MINUTE);
    let before = t.emotion(ANN, Reproach);
    [ANN, BOB].into_iter().for_each(|who| t.act(PLAYER, "talk_rudely", who));
    above(t.emotion(ANN, Reproach) - before, t.emotion(BOB, Reproach));
}

#[test]
fn a_bad_morning_is_not_held_against_the_next_customer() {
    let mut t = Town::new("");
    t.repeat(4, 30.0, |t| t.act(OTHER, "steal_item", ANN));
    [ANN, BOB].into_iter().for_each(|who| t.act(PLAYER, "talk_rudely", who));
    near(t.attitude(ANN, PLAYER), t.attitude(BOB, PLAYER), 0.01);
}

#[test]
fn a_dreadful_day_is_slept_off() {
    let mut t = Town::new("");
    t.repeat(100, MINUTE, |t| t.feel(ANN, Distress, 0.8, 0));
    t.skip(8.0 * HOUR);
    near(t.pleasure(ANN), 0.0, 0.01);
}

#[test]
fn small_pleasures_add_up_and_never_to_ecstasy() {
    let mut t = Town::new("");
    for _ in 0..60 {
        t.feel(ANN, Joy, 0.15, 0);
        t.play(0.5);
    }
    assert_eq!(t.family(ANN), Some(Family::Joy));
    below(t.magnitude(ANN), 0.75);
}

#[test]
fn a_happy_evening_softens_a_small_fright() {
    let mut t = Town::new("");
    t.repeat(10, 20.0, |t| t.feel(ANN, Pride, 0.8, 0));
    t.skip(2.0 * MINUTE);
    [ANN, BOB].into_iter().for_each(|who| t.feel(who, Fear, 0.4, 0));
    below(t.emotion(ANN, Fear), t.emotion(BOB, Fear));
}

#[test]
fn no_good_mood_makes_a_blow_welcome() {
    let mut t = Town::new("");
    t.repeat(20, 5.0, |t| t.feel(ANN, Joy, 1.0, 0));
    t.act(PLAYER, "attack", ANN);
    assert!(t.is_upset(ANN));
}

#[test]
fn a_day_of_small_worries_never_becomes_terror() {
    let mut t = Town::new("");
    for _ in 0..2000 {
        t.feel(ANN, Fear, 0.2, 0);
        t.skip(5.0);
    }
    below(t.magnitude(ANN), 0.75);
}

#[test]
fn disappointment_ends_hope() {
    let mut t = Town::new("");
    t.feel(ANN, Hope, 0.8, 0);
    t.feel(ANN, Disappointment, 0.9, 0);
    below(t.emotion(ANN, Hope), 0.2);
}
