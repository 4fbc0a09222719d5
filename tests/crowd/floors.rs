//! Crowds on several floors, and on slopes.

use demeanor::world::{SocialEventData, Town};

use crate::*;

/// The same places on each of some floors, from the ground up.
fn tower(places: &[Vec3], floors: usize, floor_meters: f32) -> Vec<Vec3> {
    let floor = |number| places.iter().map(move |&place| place + Vec3::Y * (number as f32 * floor_meters));
    (0..floors).flat_map(floor).collect()
}

/// Gives each NPC whose index is a multiple of `every` a fear of its own strength.
fn frighten(crowd: &mut Crowd, every: usize) {
    for (index, &npc) in crowd.npcs.iter().enumerate().step_by(every) {
        crowd.world.feel(npc, Emotion::Fear, 0.75 + chance(index, 5) / 2.0, Source::NONE).unwrap();
    }
}

#[test]
fn an_area_in_a_tower_holds_exactly_those_in_its_ball() {
    let places = tower(&scattered(40, 40.0), 60, 4.0);
    let mut crowd = Crowd::new("", &places);
    for (index, &center) in places.iter().enumerate().step_by(37) {
        let radius = 10.0 + 19.0 * chance(index, 2);
        let inside = (1..).zip(&places).filter(|&(_, &place)| (place - center).length() <= radius);
        let found = crowd.world.npcs_in_area(&Area { center, radius, falloff: 0.0 }).unwrap();
        assert!(found.map(|(_, id)| id).eq(inside.map(|(id, _)| id)), "{center:?} {radius}");
    }
}

#[test]
fn someone_more_frightened_upstairs_does_not_hide_a_neighbour() {
    for height in [-5.0, 3.0, 5.0, 50.0] {
        let mut crowd = Crowd::new(PANIC, &[at(0.0), at(3.5), Vec3::Y * height]);
        crowd.world.feel(crowd.npcs[0], Emotion::Fear, 0.8, Source::NONE).unwrap();
        crowd.world.feel(crowd.npcs[2], Emotion::Fear, 1.0, Source::NONE).unwrap();
        crowd.run(0.5, 60.0);
        assert!(crowd.fears()[1] > 0.6, "{height}: {:?}", crowd.fears());
    }
}

#[test]
fn the_ground_floor_feels_what_it_would_with_nobody_above() {
    let places = scattered(200, 20.0);
    let [alone, beneath] = [1, 8].map(|floors| {
        let mut crowd = Crowd::new(PANIC, &tower(&places, floors, 4.5));
        frighten(&mut crowd, 23);
        crowd.run(3.0, 60.0);
        crowd.fears()
    });
    assert!(alone.iter().filter(|&&fear| fear > 0.0).count() > 100);
    assert_all_near(&beneath[..places.len()], &alone, 1e-3);
}

#[test]
fn a_slope_has_one_record_in_a_cell_whether_or_not_a_tower_stands_elsewhere() {
    let slope = scattered(400, 30.0).into_iter().map(|place| place + Vec3::Y * (0.2 * place.x));
    let [one, other] = [0.0, 10.0].map(|floor_meters| {
        let places: Vec<_> = tower(&[at(500.0)], 12, floor_meters).into_iter().chain(slope.clone()).collect();
        let mut crowd = Crowd::new(PANIC, &places);
        frighten(&mut crowd, 11);
        crowd.run(3.0, 60.0);
        crowd.fears().split_off(12)
    });
    assert_eq!(one, other);
}

#[test]
fn a_round_among_floors_goes_on_after_a_load_as_it_would_have() {
    let mut crowd = Crowd::new(PANIC, &tower(&scattered(60, 12.0), 6, 3.0));
    frighten(&mut crowd, 7);
    crowd.run(0.7, 60.0);
    crowd.world.shift_origin(Vec3::new(0.4, 0.9, -7.0)).unwrap();
    let mut loaded = Crowd { npcs: crowd.npcs.clone(), ..Crowd::new(PANIC, &[]) };
    loaded.world.load(&crowd.world.save().unwrap()).unwrap();
    crowd.run(1.0, 60.0);
    loaded.run(1.0, 60.0);
    assert_eq!(loaded.state(), crowd.state());
}

#[test]
fn people_on_every_floor_notice_each_other() {
    let places = tower(&[at(1.0), at(3.0)], 200, 30.0);
    let mut crowd = Crowd::new("preset = 'town'\nevents.noticing = true", &places);
    for (&npc, &position) in crowd.npcs.iter().zip(&places) {
        let body = Body { position, forward: at(2.0 - position.x), movement: Vec3::ZERO };
        crowd.world.set_body(npc, &body).unwrap();
    }
    crowd.run(2.0, 60.0);
    let events = std::iter::from_fn(|| Town(&mut crowd.world).poll_event());
    assert_eq!(events.filter(|event| matches!(event.what, SocialEventData::Noticed { .. })).count(), 400);
}
