//! The events that follow a reconciled load.

use demeanor::affect::Emotion;
use demeanor::cube::Label;
use demeanor::world::{EventData, Id, Source, Status, World};

use crate::village::*;

const ABORTS: [&str; 2] = ["1 stops asking #1", "2 aborts walk #2"];
const STARTS: [&str; 4] = ["1 asks #1", "1 offers Ale.", "1 offers Nothing.", "2 starts walk #2"];

/// Polls every event, and returns the changes of one NPC's feeling: the label before, and after.
fn feelings(world: &mut World, id: Id) -> Vec<(Label, Label)> {
    let events = std::iter::from_fn(|| world.poll_event()).filter(|event| event.id == id);
    let changes = events.filter_map(|event| match event.what {
        EventData::FeelingChanged { label, previous, .. } => Some((previous, label)),
        _ => None,
    });
    changes.collect()
}

#[test]
fn polled_requests_are_aborted_and_the_saved_ones_start_again() {
    let mut world = quiet_village();
    world.load_reconciled(&world.save().unwrap()).unwrap();
    assert_eq!(poll(&mut world), [&ABORTS[..], &STARTS].concat());
    world.choose(npc(&world, MERCHANT), DIALOGUE_TICKET, 0).unwrap();
}

#[test]
fn a_request_starts_once_however_often_its_events_were_waiting_in_the_save() {
    let (mut saved, mut world) = (village(), empty(CONFIG));
    saved.resend_request(npc(&saved, WALKER)).unwrap();
    world.load_reconciled(&saved.save().unwrap()).unwrap();
    assert_eq!(poll(&mut world), [&["1 says Welcome."][..], &STARTS].concat());
}

#[test]
fn only_requests_that_the_game_polled_and_has_not_answered_are_aborted() {
    let nobody = empty(CONFIG).save().unwrap();
    let aborts_after = |mut world: World, change: fn(&mut World)| {
        change(&mut world);
        world.load_reconciled(&nobody).unwrap();
        poll(&mut world)
    };
    assert_eq!(aborts_after(village(), |_| ()), [""; 0]);
    assert_eq!(aborts_after(village(), |world| world.stop_tree(npc(world, WALKER)).unwrap()), [""; 0]);
    assert_eq!(
        aborts_after(quiet_village(), |world| world.resend_request(npc(world, WALKER)).unwrap()),
        ABORTS
    );
    assert_eq!(
        aborts_after(quiet_village(), |world| world.destroy_npc(npc(world, MERCHANT)).unwrap()),
        ABORTS
    );
    let finish = |world: &mut World| world.report_task(npc(world, WALKER), TASK_TICKET, true).unwrap();
    assert_eq!(aborts_after(quiet_village(), finish), ABORTS[..1]);
}

#[test]
fn two_loads_with_no_poll_between_them_abort_and_start_once() {
    let mut world = quiet_village();
    let save = world.save().unwrap();
    world.load_reconciled(&save).and(world.load_reconciled(&save)).unwrap();
    assert_eq!(poll(&mut loaded(CONFIG, &world.save().unwrap())), STARTS);
    assert_eq!(poll(&mut world), [&ABORTS[..], &STARTS].concat());
}

#[test]
fn an_abort_carries_the_handle_that_its_id_has_after_the_load() {
    let mut world = quiet_village();
    world.load_reconciled(&quiet_village().save().unwrap()).unwrap();
    assert_eq!(world.poll_event().unwrap().npc, npc(&world, MERCHANT));
}

#[test]
fn a_feeling_is_announced_against_the_last_one_that_the_game_polled() {
    let mut world = quiet_village();
    let save = world.save().unwrap();
    world.load_reconciled(&save).unwrap();
    assert_eq!(feelings(&mut world, MERCHANT), []);

    world.skip(1e5).unwrap();
    assert_eq!(feelings(&mut world, MERCHANT), [(Label::Terror, Label::Neutral)]);
    world.feel(npc(&world, MERCHANT), Emotion::Joy, 1.0, Source::NONE).unwrap();
    world.load_reconciled(&save).unwrap();
    assert_eq!(feelings(&mut world, MERCHANT), [(Label::Neutral, Label::Terror)]);
}

#[test]
fn a_mood_is_announced_against_the_last_one_that_the_game_polled() {
    let mut world = quiet_village();
    let (save, merchant) = (world.save().unwrap(), npc(&world, MERCHANT));
    let mood = world.mood(merchant).unwrap().name;
    world.skip(1e6).unwrap();
    poll(&mut world);
    let expected = EventData::MoodChanged { mood, previous: world.mood(merchant).unwrap().name };
    world.load_reconciled(&save).unwrap();
    assert!(
        std::iter::from_fn(|| world.poll_event())
            .any(|event| (event.id, &event.what) == (MERCHANT, &expected))
    );
}

#[test]
fn an_npc_that_the_save_lacks_is_announced_as_calm_if_it_is_made_again_before_the_next_step() {
    for (seconds, expected) in [(0.0, &[(Label::Terror, Label::Neutral)][..]), (0.1, &[])] {
        let mut world = quiet_village();
        world.load_reconciled(&empty(CONFIG).save().unwrap()).unwrap();
        world.step(seconds).and(world.create_npc(MERCHANT, None)).unwrap();
        assert_eq!(feelings(&mut world, MERCHANT), expected);
    }
}

#[test]
fn the_state_is_that_of_a_plain_load_with_the_players_expression_scale() {
    let save = village().save().unwrap();
    let (mut plain, mut world) = (loaded(CONFIG, &save), empty(CONFIG));
    world.set_expression_scale(0.25).and(world.load_reconciled(&save)).unwrap();
    assert_ne!(world.state_hash(), plain.state_hash());
    plain.set_expression_scale(0.25).unwrap();
    assert_eq!((world.state_hash(), world.epoch()), (plain.state_hash(), 1));
}

#[test]
fn a_traced_npc_stays_traced() {
    let mut world = quiet_village();
    let (merchant, peasant) = (npc(&world, MERCHANT), npc(&world, PEASANT));
    world.set_trace(merchant, 4).and(world.load_reconciled(&world.save().unwrap())).unwrap();
    let lines = [merchant, peasant].map(|npc| {
        world.feel(npc, Emotion::Joy, 0.5, Source::NONE).unwrap();
        world.trace(npc).unwrap().lines().count()
    });
    assert_eq!(lines, [1, 0]);
}

#[test]
fn a_refused_load_aborts_nothing() {
    let mut world = quiet_village();
    assert_eq!(world.load_reconciled(b"junk").unwrap_err().status, Status::NotASave);
    assert_eq!(world.poll_event(), None);
}

#[test]
fn the_open_request_says_whether_its_start_was_polled() {
    let mut world = village();
    let open = |world: &World, id| {
        world.open_request(npc(world, id)).unwrap().map(|open| (open.ticket, open.was_polled))
    };
    assert_eq!([WALKER, WAITER].map(|id| open(&world, id)), [Some((TASK_TICKET, false)), None]);
    poll(&mut world);
    assert_eq!(open(&world, WALKER), Some((TASK_TICKET, true)));
}
