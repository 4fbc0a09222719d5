//! A town of forty lives for a year.

use demeanor::math::mix_bits;

use crate::*;

const PEOPLE: u64 = 40;
const EVENTS_PER_DAY: u64 = 120;
const MOTHER: Id = 1;
const WITNESSES: [Id; 3] = [5, 17, 29];
const GUARDS: [Id; 4] = [10, 20, 30, 40];
const THIEVES: [Id; 3] = [7, 21, 33];
const MURDER_DAY: u64 = 20;

/// One chat, gift or petty theft. Most are among neighbours, and most thefts are by a few.
fn event(t: &mut Town, number: u64) {
    let draw = |what: u64, count: u64| mix_bits(mix_bits(2026, number), what) % count;
    let someone = 1 + draw(0, PEOPLE);
    let reach = if draw(1, 4) == 0 { PEOPLE - 1 } else { 3 };
    let other = 1 + (someone + draw(2, reach)) % PEOPLE;
    let (doer, action) = match draw(3, 100) {
        0..2 => (THIEVES[draw(4, 3) as usize], "steal_item"),
        2 => (someone, "steal_item"),
        3..15 => (someone, "give_item"),
        15..23 => (someone, "talk_rudely"),
        _ => (someone, "talk_politely"),
    };
    t.act(doer, action, other);
    t.see(1 + draw(5, PEOPLE), doer, action, other);
    if action == "talk_politely" {
        t.tell(someone, other);
        t.tell(other, someone);
    }
    t.skip(DAY / EVENTS_PER_DAY as f64);
}

#[test]
fn a_town_remembers_a_murder_and_forms_friends_and_enemies_in_bounded_memory() {
    let mut t = Town::new("archetypes.default.personality.randomness = 0.6");
    t.like(MOTHER, CHILD + PEOPLE, 1.0);
    let mut bytes_in_summer = 0;
    for day in 0..365 {
        match day {
            MURDER_DAY => WITNESSES.into_iter().for_each(|who| t.see_killing(who, PLAYER, CHILD + PEOPLE)),
            50 => GUARDS.into_iter().for_each(|guard| below(t.attitude(guard, PLAYER), -0.15)),
            180 => bytes_in_summer = t.0.bytes(),
            _ => (),
        }
        (0..EVENTS_PER_DAY).for_each(|number| event(&mut t, day * EVENTS_PER_DAY + number));
    }
    below(t.attitude(MOTHER, PLAYER), -0.7);

    let pairs = (1..=PEOPLE).flat_map(|who| (1..=PEOPLE).map(move |toward| (who, toward)));
    let attitudes: Vec<_> =
        pairs.filter(|(who, toward)| who != toward).map(|(who, toward)| t.attitude(who, toward)).collect();
    let share = |range: std::ops::RangeInclusive<f32>| {
        attitudes.iter().filter(|attitude| range.contains(attitude)).count() as f32 / attitudes.len() as f32
    };
    let (enemies, indifferent, friends) = (share(-1.0..=-0.3), share(-0.3..=0.3), share(0.3..=1.0));
    println!("enemies {enemies}, indifferent {indifferent}, friends {friends}");
    assert!((0.02..0.25).contains(&enemies) && (0.02..0.25).contains(&friends) && indifferent > 0.5);
    assert!(t.0.bytes() <= bytes_in_summer + bytes_in_summer / 100);
}
