//! Hunger, ale and other lasting states.

use crate::*;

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
    assert!(t.with(ANN, |world, npc| world.conditions(npc)).is_empty());
}

#[test]
fn no_amount_of_ale_passes_full_strength() {
    let mut t = Town::new(TAVERN);
    t.repeat(100, 0.0, |t| t.act(0, "drink", ANN));
    assert_eq!(t.condition(ANN, "ale"), 1.0);
}
