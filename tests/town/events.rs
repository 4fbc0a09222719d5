//! Events about deeds, sounds and attitudes.

use demeanor::memory::{Band, Origin};
use demeanor::world::{Id, SocialEventData};

use crate::place::{Place, at};
use crate::*;

/// Each change of band: whose it is, and the band before and after.
fn changes(p: &mut Place) -> Vec<(Id, Band, Band)> {
    let change = |(id, what)| match what {
        SocialEventData::AttitudeChanged { previous, band, .. } => Some((id, previous, band)),
        _ => None,
    };
    p.events().into_iter().filter_map(change).collect()
}

#[test]
fn a_deed_is_announced_for_each_who_sees_it_hears_it_or_is_told() {
    let mut p = Place::new("events.attitudes = false");
    p.add(BOB, "default", [3.0, 0.0]).add(CAT, "default", [0.0, 10.0]).stand(CAT, [0.0, 10.0], [0.0, 1.0]);
    p.deed(ROOK, "steal_item", CUSTOMER);
    p.tell(BOB, CAT);
    let [(BOB, seen), (CAT, sound), (CAT, told)] = p.events()[..] else { panic!() };
    assert!(matches!(seen, SocialEventData::DeedLearnt { memory, teller: 0 }
        if (memory.actor, memory.victim, memory.origin) == (ROOK, CUSTOMER, Origin::Witnessed)));
    assert_eq!(
        sound,
        SocialEventData::SoundHeard { action: p.action("steal_item"), place: at([0.0, 0.0]), volume: 0.5 }
    );
    assert!(
        matches!(told, SocialEventData::DeedLearnt { memory, teller: BOB } if memory.origin == Origin::Heard)
    );
}

#[test]
fn a_band_is_announced_once_as_it_falls_and_again_as_it_fades() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 1.0]).deed(ROOK, "steal_item", ANN);
    assert_eq!(changes(p.play(5.0)), [(ANN, Band::Neutral, Band::Hostile)]);
    p.0.load(&p.0.save().unwrap()).unwrap();
    assert_eq!(changes(p.skip(10.0 * DAY)), [(ANN, Band::Hostile, Band::Cold)]);
    p.0.set_calendar_rate(1e6).unwrap();
    assert_eq!(changes(p.play(10.0)), [(ANN, Band::Cold, Band::Neutral)]);
}

#[test]
fn a_guard_who_saw_nothing_disapproves_within_a_second_and_relents_at_a_pardon() {
    let mut p = Place::new("");
    p.add(ANN, "guard", [3.0, 0.0]).add(BOB, "guard", [90.0, 0.0]).deed(ROOK, "attack", CUSTOMER);
    assert_eq!(changes(p.play(1.1)), [ANN, BOB].map(|who| (who, Band::Neutral, Band::Cold)));
    let (watch, attack) = (p.watch(), p.action("attack"));
    p.town().pardon(watch, ROOK, attack, 1.0).unwrap();
    assert_eq!(changes(p.play(1.1)), [ANN, BOB].map(|who| (who, Band::Cold, Band::Neutral)));
}

#[test]
fn a_liking_that_the_game_sets_and_forgetting_are_announced() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 1.0]);
    p.0.set_liking(p.npc(ANN), ROOK, Some(0.6)).unwrap();
    p.deed(ROOK, "steal_item", ANN);
    p.0.forget(p.npc(ANN), ROOK).unwrap();
    let bands =
        [(Band::Neutral, Band::Friendly), (Band::Friendly, Band::Neutral), (Band::Neutral, Band::Friendly)];
    assert_eq!(changes(&mut p), bands.map(|(previous, band)| (ANN, previous, band)));
}

#[test]
fn a_game_that_does_not_ask_gets_none_and_one_that_does_not_poll_keeps_the_newest() {
    for (config, kept) in
        [("events = { deeds = false, attitudes = false }", 0), ("events.attitudes = false", 4098)]
    {
        let mut p = Place::new(config);
        p.add(ANN, "default", [3.0, 0.0]);
        (1000..6000).for_each(|thief| _ = p.deed(thief, "cheat", CUSTOMER));
        let events = p.events();
        assert_eq!(events.len(), kept);
        assert!(events.last().is_none_or(
            |(_, what)| matches!(what, SocialEventData::DeedLearnt { memory, .. } if memory.actor == 5999)
        ));
    }
}
