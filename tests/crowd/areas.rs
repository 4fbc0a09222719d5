//! Events in an area, and the spatial index behind them.

use demeanor::world::{Deed, Handedness, Status, UpAxis};

use crate::*;

#[test]
fn an_effect_falls_off_evenly_and_stops_at_the_edge() {
    let places = [at(0.0), at(-5.0), Vec3::new(0.0, 6.0, 8.0), at(10.01), Vec3::new(0.0, 11.0, 0.0)];
    for (falloff, expected) in
        [(0.0, [0.8, 0.8, 0.8, 0.0, 0.0]), (0.5, [0.8, 0.6, 0.4, 0.0, 0.0]), (1.0, [0.8, 0.4, 0.0, 0.0, 0.0])]
    {
        let (mut crowd, area) = (
            Crowd::new("archetypes.default.emotions.mood_bias = 0", &places),
            Area { falloff, ..ball(10.0) },
        );
        assert_eq!(crowd.world.feel_in_area(&area, Emotion::Fear, 0.8, Source::NONE), Ok(3));
        assert_all_near(&crowd.fears(), &expected, 1e-6);
        assert_eq!(
            crowd.world.feed_action_in_area(
                &area,
                crowd.world.find_action("attack").unwrap(),
                1.0,
                Source::NONE
            ),
            Ok(3)
        );
        assert_all_near(&crowd.felt(Emotion::Anger), &expected, 1e-6);
    }
}

#[test]
fn people_run_from_a_blast_and_look_over_their_shoulders() {
    let mut crowd = Crowd::new("", &[Vec3::new(3.0, 0.0, 1.0)]);
    crowd.blast(5.0);
    crowd.run(2.0, 60.0);
    let shown = crowd.world.expression(crowd.npcs[0]).unwrap();
    assert!(
        shown.speed_multiplier > 1.4 && shown.gaze.yaw_degrees.abs() > 79.0 && shown.gaze.weight > 0.99,
        "{shown:?}"
    );
}

#[test]
fn a_deed_finds_its_witnesses_but_not_its_doer_or_its_victim() {
    let mut crowd = Crowd::new("", &[at(0.0), at(1.0), at(2.0), at(8.0), at(20.0)]);
    crowd.npcs.iter().for_each(|&npc| crowd.world.set_liking(npc, 2, Some(1.0)).unwrap());
    let deed = Deed {
        action: crowd.world.find_action("steal_item").unwrap(),
        scale: 1.0,
        doer: Source::actor(1),
        victim: 2,
    };
    assert_eq!(crowd.world.witness_in_area(&Area { falloff: 0.5, ..ball(10.0) }, &deed), Ok(2));
    let attitudes: Vec<f32> = crowd.npcs.iter().map(|&npc| crowd.world.attitude(npc, 1).unwrap()).collect();
    assert_all_near(&attitudes, &[0.0, 0.0, -0.54, -0.36, 0.0], 1e-6);
}

#[test]
fn nobody_is_frightened_by_their_own_roar() {
    let mut crowd = Crowd::new("", &[at(0.0), at(1.0)]);
    assert_eq!(crowd.world.feel_in_area(&ball(5.0), Emotion::Fear, 0.9, Source::actor(1)), Ok(1));
    assert_eq!((crowd.fears(), crowd.world.feeling(crowd.npcs[1]).unwrap().toward), (vec![0.0, 0.9], 1));
}

#[test]
fn an_area_is_in_the_games_units_and_holds_no_npc_without_a_body() {
    let mut world = World::new("", 0, Space::new(UpAxis::Z, Handedness::Left, 100.0).unwrap()).unwrap();
    for (id, x) in [(1, Some(290.0)), (2, Some(310.0)), (3, None)] {
        let npc = world.create_npc(id, None).unwrap();
        x.into_iter()
            .for_each(|x| world.set_body(npc, &Body { position: at(x), ..Body::default() }).unwrap());
    }
    let mut ids =
        |radius| world.npcs_in_area(&ball(radius)).map(|found| found.map(|(_, id)| id).collect::<Vec<_>>());
    assert_eq!((ids(300.0), ids(1e9)), (Ok(vec![1]), Ok(vec![1, 2])));
    assert_eq!(ids(-1.0).unwrap_err().status, Status::OutOfRange);
}

#[test]
fn the_index_finds_what_a_full_search_finds_through_moves_churn_and_shifts() {
    const COUNT: usize = 1500;
    let mut places: Vec<Option<Vec3>> = scattered(COUNT, 200.0).into_iter().map(Some).collect();
    let mut crowd = Crowd::new("", &scattered(COUNT, 200.0));
    for round in 0..60 {
        for index in (0..COUNT).filter(|&index| chance(index, 100 + round) > 0.2) {
            places[index] = match chance(index, 200 + round) {
                ..-0.4 => crowd.world.clear_body(crowd.npcs[index]).map(|()| None).unwrap(),
                ..-0.3 => {
                    crowd.world.destroy_npc(crowd.npcs[index]).unwrap();
                    crowd.npcs[index] = crowd.world.create_npc(index as Id + 1, None).unwrap();
                    None
                }
                _ => Some(
                    places[index].unwrap_or_default()
                        + scattered(1, 1.0)[0]
                        + at(chance(index, round) * 30.0),
                ),
            };
            places[index].into_iter().for_each(|place| crowd.put(index, place));
        }
        if round % 10 == 9 {
            let translation = Vec3::new(13.0, 0.0, -21.0);
            crowd.world.shift_origin(translation).unwrap();
            places.iter_mut().flatten().for_each(|place| *place = *place + translation);
        }
        for radius in [0.0, 7.0, 30.0, 500.0] {
            let center = places.iter().flatten().nth(round as usize).copied().unwrap();
            let mut found: Vec<Id> = crowd
                .world
                .npcs_in_area(&Area { center, ..ball(radius) })
                .unwrap()
                .map(|(_, id)| id)
                .collect();
            found.sort_unstable();
            let near =
                |&id: &Id| places[id as usize - 1].is_some_and(|place| (place - center).length() <= radius);
            assert_eq!(found, (1..=COUNT as Id).filter(near).collect::<Vec<_>>());
        }
    }
}

#[test]
fn an_actor_with_no_known_place_is_taken_to_be_at_the_center() {
    let mut crowd = Crowd::new("", &[at(3.0)]);
    crowd.world.feel_in_area(&ball(5.0), Emotion::Fear, 1.0, Source::actor(77)).unwrap();
    crowd.run(2.0, 60.0);
    assert!(crowd.world.expression(crowd.npcs[0]).unwrap().speed_multiplier > 1.4);
}
