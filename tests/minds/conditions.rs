//! Hunger, ale and other lasting states.

use crate::*;
use demeanor::world::Minds;

#[test]
fn the_hungry_are_lower_and_quicker_to_anger_until_they_are_fed() {
    let mut t = Town::new(TAVERN);
    t.set_condition(ANN, "hunger", 0.6);
    below(t.pleasure(ANN), -0.2);
    t.feel(ANN, Anger, 0.4, 0);
    above(t.emotion(ANN, Anger), 0.5);
    t.act(PLAYER, "feed", ANN);
    t.skip(HOUR);
    near(t.pleasure(ANN), 0.0, 0.01);
}

#[test]
fn ale_dulls_fear_and_wears_off_by_morning() {
    let mut t = Town::new(TAVERN);
    t.repeat(3, MINUTE, |t| t.act(0, "drink", ANN));
    t.feel(ANN, Fear, 0.8, 0);
    below(t.emotion(ANN, Fear), 0.5);
    t.skip(10.0 * HOUR);
    assert!(t.with(ANN, |world, npc| Minds(&*world).conditions(npc)).is_empty());
}

#[test]
fn no_amount_of_ale_passes_full_strength() {
    let mut t = Town::new(TAVERN);
    t.repeat(100, 0.0, |t| t.act(0, "drink", ANN));
    assert_eq!(t.condition(ANN, "ale"), 1.0);
}

#[test]
fn hunger_and_grief_together_weigh_more_than_either() {
    let mut t = Town::new(TAVERN);
    [(ANN, "hunger"), (ANN, "grief"), (BOB, "hunger"), (CAT, "grief")]
        .into_iter()
        .for_each(|(who, name)| t.set_condition(who, name, 0.8));
    below(t.pleasure(ANN), t.pleasure(BOB).min(t.pleasure(CAT)) - 0.1);
}

#[test]
fn hunger_alone_makes_no_enemies() {
    let mut t = Town::new(TAVERN);
    t.set_condition(ANN, "hunger", 1.0);
    t.daily(10, |t| t.meet(ANN, PLAYER));
    assert_eq!((t.attitude(ANN, PLAYER), t.family(ANN)), (0.0, None));
}

#[test]
fn a_drunk_is_bolder_before_the_same_danger() {
    let mut t = Town::new(TAVERN);
    t.repeat(3, MINUTE, |t| t.act(0, "drink", ANN));
    [ANN, BOB].into_iter().for_each(|who| t.endure(who, Fear, 0.8, OTHER, 0.1));
    below(t.emotion(ANN, Fear), t.emotion(BOB, Fear) - 0.2);
}

#[test]
fn feeding_the_full_does_not_store_up_against_hunger() {
    let mut t = Town::new(TAVERN);
    t.repeat(5, HOUR, |t| t.act(BOB, "feed", ANN));
    t.set_condition(ANN, "hunger", 0.5);
    assert_eq!(t.condition(ANN, "hunger"), 0.5);
}

#[test]
fn ale_does_not_end_grief() {
    let mut t = Town::new(TAVERN);
    t.set_condition(ANN, "grief", 1.0);
    t.repeat(10, MINUTE, |t| t.act(0, "drink", ANN));
    t.skip(12.0 * HOUR);
    below(t.pleasure(ANN), -0.4);
}

#[test]
fn many_conditions_are_listed_strongest_first_and_equals_in_the_order_that_they_began() {
    let config: String = (0..20).map(|number| format!("conditions.c{number}.mood = [0, 0, 0]\n")).collect();
    let mut t = Town::new(&config);
    for number in (0..20).rev() {
        t.set_condition(ANN, &format!("c{number}"), [0.2, 0.8, 0.5][number % 3]);
    }
    let listed = t.with(ANN, |world, npc| Minds(&*world).conditions(npc));
    let minds = Minds(&t.0);
    let names: Vec<_> = listed.iter().map(|held| minds.condition_name(held.condition).unwrap()).collect();
    assert_eq!(names.join(" "), "c19 c16 c13 c10 c7 c4 c1 c17 c14 c11 c8 c5 c2 c18 c15 c12 c9 c6 c3 c0");
}
