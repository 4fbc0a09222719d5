//! What each kind of node does.

use demeanor::affect::Emotion;
use demeanor::world::Source;

use crate::stage::*;

#[test]
fn a_task_runs_until_the_game_reports_and_takes_its_result() {
    let mut stage = play("{ task = 'charge', argument = -2.5 }");
    assert_eq!(stage.tick(), "start charge -2.5");
    assert_eq!(stage.after(1000.0), "");
    assert_eq!(stage.report(true), "succeeded");
    stage.again();
    assert_eq!(stage.report(false), "failed");
}

#[test]
fn a_sequence_goes_as_far_as_it_can_and_stops_at_a_failure() {
    let mut stage = play("{ sequence = [{ say = 'a' }, { say = 'b' }, { task = 'c' }, { say = 'd' }] }");
    assert_eq!(stage.tick(), "say a; say b; start c");
    assert_eq!(stage.report(true), "say d; succeeded");
    stage.again();
    assert_eq!(stage.report(false), "failed");
}

#[test]
fn a_selector_stops_at_a_success_and_fails_with_its_last_child() {
    let mut stage = play("{ selector = [{ task = 'a' }, { task = 'b' }] }");
    assert_eq!(stage.tick(), "start a");
    assert_eq!(stage.report(true), "succeeded");
    stage.again();
    assert_eq!(stage.report(false), "start b");
    assert_eq!(stage.tick(), "");
    assert_eq!(stage.report(false), "failed");
}

#[test]
fn random_draws_by_its_weights_or_evenly() {
    for (weights, shares) in [("", [1000, 1000, 1000]), (", weights = [0, 1, 4]", [0, 600, 2400])] {
        let mut stage =
            play(&format!("{{ random = [{{ say = 'a' }}, {{ say = 'b' }}, {{ say = 'c' }}]{weights} }}"));
        assert_eq!(stage.tick().matches("say").count(), 1);
        let runs: Vec<_> = (0..3000).map(|_| stage.again()).collect();
        for (line, share) in ["say a", "say b", "say c"].into_iter().zip(shares) {
            let count = runs.iter().filter(|run| run.starts_with(line)).count();
            assert!(count.abs_diff(share) <= share / 10, "{line}: {count} for {share}");
        }
    }
}

#[test]
fn random_keeps_to_the_child_that_it_drew_and_tries_no_other() {
    let mut stage = play("{ random = [{ task = 'a' }, { task = 'b' }] }");
    stage.tick();
    assert!((0..20).all(|_| stage.tick().is_empty()));
    assert_eq!(stage.report(false), "failed");
}

#[test]
fn an_inverter_swaps_the_results_and_lets_its_child_run() {
    let mut stage = play("{ inverter = { task = 'a' } }");
    assert_eq!(stage.tick(), "start a");
    assert_eq!(stage.report(true), "failed");
    stage.again();
    assert_eq!(stage.report(false), "succeeded");
}

#[test]
fn a_repeat_runs_its_rounds_whatever_their_results() {
    let mut stage = play("{ repeat = 3, child = { task = 'a' } }");
    assert_eq!(stage.tick(), "start a");
    assert_eq!([false, true, false].map(|result| stage.report(result)), ["start a", "start a", "succeeded"]);
}

#[test]
fn a_repeat_of_something_instant_runs_one_round_a_tick() {
    let mut stage = play("{ repeat = 2, child = { say = 'a' } }");
    assert_eq!([stage.tick(), stage.tick()], ["say a", "say a; succeeded"]);
    let mut stage = play("{ repeat = 'forever', child = { say = 'a' } }");
    assert!((0..100).all(|_| stage.tick() == "say a"));
}

#[test]
fn a_repeat_succeeds_at_its_until_and_fails_if_the_rounds_run_out() {
    for (until, result) in [("success", true), ("failure", false)] {
        let mut stage = play(&format!("{{ repeat = 2, until = '{until}', child = {{ task = 'a' }} }}"));
        stage.tick();
        assert_eq!([stage.report(!result), stage.report(result)], ["start a", "succeeded"]);
        stage.again();
        assert_eq!([stage.report(!result), stage.report(!result)], ["start a", "failed"]);
    }
}

#[test]
fn a_wait_counts_stepped_and_skipped_seconds_from_its_first_tick() {
    let mut stage = play("{ sequence = [{ wait = 0 }, { say = 'a' }, { wait = 2 }] }");
    assert_eq!(stage.after(50.0), "say a");
    assert_eq!(stage.after(1.5), "");
    stage.world.skip(0.5).unwrap();
    assert_eq!(stage.tick(), "succeeded");
}

#[test]
fn waits_and_cooldowns_end_on_the_very_frame_at_any_rate() {
    for (seconds, rate) in [(1.0, 60), (0.1, 30), (1.0, 50), (60.0, 50), (100.3, 100), (600.0, 25)] {
        let frames = (seconds * f64::from(rate)).round() as u32;
        let wait = format!("{{ wait = {seconds} }}");
        let cooldown =
            format!("{{ repeat = 'forever', child = {{ cooldown = {seconds}, child = {{ say = 'a' }} }} }}");
        for root in [wait, cooldown] {
            let mut stage = play(&root);
            stage.tick();
            let end = (1..=frames + 1).find(|_| !stage.after(1.0 / rate as f32).is_empty());
            assert_eq!(end, Some(frames), "{root} at {rate} frames a second");
        }
    }
}

#[test]
fn a_cooldown_counts_from_its_childs_end_whatever_the_result() {
    for result in [true, false] {
        let mut stage = play("{ cooldown = 10, child = { task = 'a' } }");
        stage.tick();
        stage.after(30.0);
        stage.report(result);
        stage.after(9.0);
        assert_eq!(stage.again(), "failed");
        stage.after(1.0);
        assert_eq!(stage.again(), "start a");
    }
}

#[test]
fn a_child_that_only_looks_and_fails_starts_no_cooldown() {
    let mut stage =
        play("{ cooldown = 10, child = { sequence = [{ condition.blackboard.go = true }, { say = 'a' }] } }");
    assert_eq!(stage.tick(), "failed");
    assert_eq!(stage.set("go", 1).again(), "say a; succeeded");
    assert_eq!(stage.again(), "failed");
}

#[test]
fn a_child_that_is_cut_short_starts_no_cooldown() {
    let mut stage = play("{ cooldown = 10, child = { task = 'a' } }");
    stage.tick();
    assert_eq!(stage.again(), "abort a; aborted; start a");
}

#[test]
fn a_named_cooldown_is_one_clock_wherever_it_is_used() {
    let mut stage = play("{ sequence = ['bark', 'bark'] }\nbark = { cooldown = 5, child = { say = 'a' } }");
    assert_eq!(stage.tick(), "say a; failed");
}

#[test]
fn a_subtree_runs_another_tree_and_takes_its_result() {
    let mut stage = play(
        "{ sequence = [{ subtree = 'Odd Job' }, { subtree = 'odd-job' }] }\n[trees.odd_job]\nroot.task = 'a'",
    );
    assert_eq!([stage.tick(), stage.report(true), stage.report(false)], ["start a", "start a", "failed"]);
}

#[test]
fn set_writes_numbers_and_flags_that_the_same_tick_can_test() {
    let mut stage =
        play("{ sequence = [{ set = { a = 2.5, b = true, c = false } }, { condition.blackboard.a = 2.5 }] }");
    assert_eq!(stage.set("c", 7).tick(), "succeeded");
    assert_eq!(["a", "b", "c"].map(|name| stage.world.blackboard(stage.npc, name).unwrap()), [2.5, 1.0, 0.0]);
}

#[test]
fn a_dialogue_offers_its_choices_and_runs_the_one_chosen() {
    let mut stage = play(
        "{ dialogue = [{ text = 'a', child.say = 'x' }, { text = 'b' }, { text = 'c', child.task = 'y' }] }",
    );
    assert_eq!(stage.tick(), "offer 3; 0) a; 1) b; 2) c");
    assert_eq!(stage.after(1000.0), "");
    assert_eq!(stage.choose(0), "say x; succeeded");
    stage.again();
    assert_eq!(stage.choose(1), "succeeded");
    stage.again();
    assert_eq!([stage.choose(2), stage.tick(), stage.report(false)], ["start y", "", "failed"]);
}

#[test]
fn a_dialogue_within_a_dialogue_takes_its_own_answer() {
    let mut stage = play(
        "{ dialogue = [{ text = 'a', child.dialogue = [{ text = 'b' }, { text = 'c', child.say = 'x' }] }] }",
    );
    stage.tick();
    assert_eq!(stage.choose(0), "offer 2; 0) b; 1) c");
    assert_eq!(stage.choose(1), "say x; succeeded");
}

#[test]
fn an_emotion_adder_is_felt_once_toward_the_partner_and_then_runs_its_child() {
    let mut stage = play("{ emotion_adder = { anger = 0.6, distress = 0.2 }, child = { task = 'a' } }");
    assert_eq!([stage.tick(), stage.tick()], ["start a", ""]);
    let emotions = stage.world.emotions(stage.npc).unwrap();
    assert_eq!([emotions[Emotion::Anger], emotions[Emotion::Distress]], [0.6, 0.2]);
    assert_eq!(stage.world.feeling(stage.npc).unwrap().toward, PLAYER);
    assert!(stage.world.attitude(stage.npc, PLAYER).unwrap() < 0.0);
    assert_eq!(stage.report(false), "failed");
}

#[test]
fn an_action_node_does_what_the_game_feeding_it_does_with_any_partner() {
    for partner in [PLAYER, 0, 1] {
        let [mut by_tree, mut by_game] = [(); 2].map(|()| play("{ action = 'steal_item' }"));
        by_tree.world.set_partner(by_tree.npc, partner).unwrap();
        assert_eq!(by_tree.tick(), "succeeded");
        let action = by_game.world.find_action("steal_item").unwrap();
        by_game.world.feed_action(by_game.npc, action, 1.0, Source::actor(partner)).unwrap();
        let state = |Stage { world, npc, .. }: Stage| {
            (world.feeling(npc).unwrap(), world.mood(npc).unwrap(), world.memories(npc).unwrap())
        };
        assert_eq!(state(by_tree), state(by_game), "with partner {partner}");
    }
}
