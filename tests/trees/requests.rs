//! Tickets, and the queue of events.

use demeanor::world::{Status, TreeEvent};

use crate::stage::*;

const TASKS: &str = "{ repeat = 2, child.task = 'a' }";
const DIALOGUE: &str = "{ dialogue = [{ text = 'a', child.say = 'x' }, { text = 'b', child.say = 'y' }] }";

/// A stage on which a task or a dialogue is open.
fn waiting(root: &str) -> Stage {
    let mut stage = play(root);
    stage.tick();
    stage
}

#[test]
fn a_second_answer_is_refused_and_the_first_stands() {
    let mut stage = waiting("{ task = 'a' }");
    stage.world.report_task(stage.npc, stage.ticket, false).unwrap();
    assert_eq!(refusal(stage.world.report_task(stage.npc, stage.ticket, true)), Status::InvalidTicket);
    assert_eq!(stage.tick(), "failed");

    let mut stage = waiting(DIALOGUE);
    stage.world.choose(stage.npc, stage.ticket, 1).unwrap();
    assert_eq!(refusal(stage.world.choose(stage.npc, stage.ticket, 0)), Status::InvalidTicket);
    assert_eq!(stage.tick(), "say y; succeeded");
}

#[test]
fn a_late_report_does_not_end_the_next_run_of_the_same_task() {
    let mut stage = waiting(TASKS);
    let finished = stage.ticket;
    stage.report(true);
    let aborted = stage.ticket;
    stage.again();
    for ticket in [finished, aborted, 0, stage.ticket + 1] {
        assert_eq!(refusal(stage.world.report_task(stage.npc, ticket, true)), Status::InvalidTicket);
    }
    assert_eq!(stage.tick(), "");
}

#[test]
fn a_ticket_is_refused_from_its_abort_on_even_before_that_is_polled() {
    let mut stage = waiting(DIALOGUE);
    stage.world.stop_tree(stage.npc).unwrap();
    assert_eq!(refusal(stage.world.choose(stage.npc, stage.ticket, 0)), Status::InvalidTicket);
    assert_eq!(stage.poll(), "abort dialogue; aborted");
}

#[test]
fn an_answer_of_the_wrong_kind_or_out_of_range_leaves_the_request_open() {
    let mut stage = waiting(TASKS);
    assert_eq!(refusal(stage.world.choose(stage.npc, stage.ticket, 0)), Status::InvalidTicket);
    assert_eq!(stage.report(true), "start a");

    let mut stage = waiting(DIALOGUE);
    assert_eq!(refusal(stage.world.report_task(stage.npc, stage.ticket, true)), Status::InvalidTicket);
    for choice in [2, u32::MAX] {
        assert_eq!(refusal(stage.world.choose(stage.npc, stage.ticket, choice)), Status::OutOfRange);
    }
    assert_eq!(stage.choose(0), "say x; succeeded");
}

#[test]
fn another_npcs_ticket_is_refused() {
    let mut stage = waiting(TASKS);
    let (owner, ticket) = (stage.npc, stage.ticket);
    let idle = stage.world.create_npc(2, None).unwrap();
    stage.npc = stage.world.create_npc(3, None).unwrap();
    stage.again();
    for npc in [idle, stage.npc] {
        assert_eq!(refusal(stage.world.report_task(npc, ticket, true)), Status::InvalidTicket);
    }
    stage.world.report_task(owner, ticket, true).unwrap();
}

/// Ticks without polling until a tick is refused, and returns how many were not.
fn fill_queue(stage: &mut Stage) -> usize {
    let ticks = (0..100_000).take_while(|_| stage.world.tick(stage.npc).is_ok()).count();
    assert_eq!(refusal(stage.world.tick(stage.npc)), Status::QueueFull);
    ticks
}

#[test]
fn a_full_queue_refuses_a_tick_loses_nothing_and_recovers() {
    let mut stage = play("{ repeat = 70000, child.say = 'a' }");
    let ticks = fill_queue(&mut stage);
    assert!(ticks > 65_000, "{ticks}");
    assert_eq!(stage.signals().len(), ticks);
    (ticks + 1..70_000).for_each(|_| assert_eq!(stage.tick(), "say a"));
    assert_eq!(stage.tick(), "say a; succeeded");
}

#[test]
fn a_full_queue_refuses_a_swap_but_takes_the_last_events_of_every_tree() {
    let mut stage = waiting("{ task = 'a' }\n[trees.babble]\nroot = { repeat = 'forever', child.say = 'b' }");
    let (worker, task) = (stage.npc, stage.world.find_tree("t").unwrap());
    stage.npc = stage.world.create_npc(2, None).unwrap();
    stage.start("babble");
    let lines = fill_queue(&mut stage);
    let swaps = (0..100).take_while(|_| stage.world.start_tree(stage.npc, task, 0).is_ok()).count();
    assert_eq!(refusal(stage.world.start_tree(worker, task, 0)), Status::QueueFull);

    stage.world.destroy_npc(worker).unwrap();
    stage.world.stop_tree(stage.npc).unwrap();
    let signals = stage.signals();
    assert!(matches!(
        signals[lines + swaps..],
        [TreeEvent::TaskAborted { .. }, TreeEvent::TreeEnded(_), TreeEvent::TreeEnded(_)]
    ));
}
