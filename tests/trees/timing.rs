//! Timeouts, and waits within a range.

use crate::stage::*;

#[test]
fn a_timeout_aborts_its_child_and_fails() {
    let mut stage = play("{ timeout = 5, child.sequence = [{ task = 'a' }, { task = 'b' }] }");
    assert_eq!([stage.tick(), stage.after(3.0), stage.report(true)], ["start a", "", "start b"]);
    assert_eq!([stage.after(1.9), stage.after(0.1)], ["", "abort b; failed"]);
}

#[test]
fn a_child_that_ends_in_time_gives_the_timeout_its_result() {
    for (succeeded, events) in [(true, "succeeded"), (false, "failed")] {
        let mut stage = play("{ timeout = 5, child.task = 'a' }");
        stage.tick();
        assert_eq!(stage.report(succeeded), events);
    }
    assert_eq!(play("{ timeout = 0, child.say = 'a' }").tick(), "say a; succeeded");
}

#[test]
fn a_timeout_keeps_its_remaining_time_in_a_younger_world() {
    let config = tree("{ timeout = 5, child.wait = [8, 9] }");
    let mut stage = Stage::playing(&config);
    stage.after(100.0);
    stage.after(2.0);
    stage.move_to_new_world(&config);
    assert_eq!([stage.after(2.5), stage.after(0.5)], ["", "failed"]);
}

#[test]
fn a_wait_within_a_range_takes_every_length_in_it_and_no_other() {
    let mut stage = play("{ repeat = 'forever', child.sequence = [{ wait = [2, 5] }, { say = 'a' }] }");
    stage.tick();
    let lengths = (0..100).map(|_| (1..).find(|_| !stage.after(1.0).is_empty()).unwrap());
    assert_eq!(lengths.collect::<std::collections::BTreeSet<u32>>(), [3, 4, 5].into());
}
