//! What holds for any personality and any history. The seed is fixed, so every run tries the same ones.

use demeanor::affect::Emotion;
use demeanor::names::Named;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

const WRONGS: [&str; 4] = ["attack", "steal_item", "steal_money", "talk_rudely"];
const ACTIONS: [&str; 7] =
    ["attack", "steal_item", "steal_money", "talk_rudely", "give_item", "give_money", "talk_politely"];

/// For each event: its action, its scale, whether it is only seen, and the power of ten of the seconds after it.
type History = Vec<(&'static str, f32, bool, f64)>;

fn traits() -> impl Strategy<Value = Traits> {
    prop::array::uniform5(-0.98_f32..0.98)
}

fn history() -> impl Strategy<Value = History> {
    prop::collection::vec((prop::sample::select(&ACTIONS[..]), 0.0_f32..4.0, any::<bool>(), -1.0..6.0), 0..8)
}

fn after(traits: Traits, history: &History) -> Town {
    let mut t = Town::new("");
    t.traits(ANN, traits);
    t.like(ANN, CHILD, 1.0);
    for &(action, scale, is_seen, power) in history {
        if is_seen {
            t.see_at(ANN, PLAYER, action, CHILD, scale);
        } else {
            t.act_at(PLAYER, action, ANN, scale);
        }
        t.skip(10.0_f64.powf(power));
    }
    t
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_worse_wrong_never_leaves_a_better_attitude(
        traits in traits(),
        history in history(),
        wrong in prop::sample::select(&WRONGS[..]),
        (scale, more) in (0.0_f32..2.0, 0.0_f32..2.0),
        days in prop_oneof![Just(0.0), 0.0..60.0],
    ) {
        let [milder, worse] = [scale, scale + more].map(|scale| {
            let mut t = after(traits, &history);
            t.act_at(PLAYER, wrong, ANN, scale);
            t.skip(days * DAY);
            t.attitude(ANN, PLAYER)
        });
        below(worse, milder + 1e-4);
    }

    #[test]
    fn splitting_a_blow_changes_its_grudge_by_under_a_quarter(
        traits in traits(),
        scale in 0.2_f32..4.0,
        parts in 2_u32..200,
    ) {
        let [whole, split] = [1, parts].map(|parts| {
            let mut t = after(traits, &Vec::new());
            t.repeat(parts, 1.0 / 30.0, |t| t.act_at(PLAYER, "attack", ANN, scale / parts as f32));
            t.attitude(ANN, PLAYER)
        });
        near(split / whole, 1.0, 0.25);
    }

    #[test]
    fn a_skip_and_steps_agree(traits in traits(), history in history(), startle in 0.0_f32..1.0, seconds in 1_u32..30) {
        let [stepped, skipped] = [Town::play, Town::skip].map(|pass| {
            let mut t = after(traits, &history);
            t.feel(ANN, Surprise, startle, 0);
            pass(&mut t, seconds.into());
            let stance = t.stance(ANN, PLAYER);
            let mind = [t.magnitude(ANN), t.pleasure(ANN), t.morale(ANN), t.condition(ANN, "grief")];
            [[stance.liking, stance.fear, stance.trust, stance.familiarity], mind].concat()
        });
        stepped.into_iter().zip(skipped).for_each(|(stepped, skipped)| near(stepped, skipped, 1e-3));
    }

    #[test]
    fn a_small_change_of_a_trait_changes_no_emotion_much(
        traits in traits(),
        which in 0_usize..5,
        event in history().prop_filter_map("an event", |history| history.first().copied()),
    ) {
        let mut changed = traits;
        changed[which] += 0.02;
        let history = vec![(event.0, event.1, event.2, -3.0)];
        let [mut one, mut other] = [traits, changed].map(|traits| after(traits, &history));
        for &emotion in Emotion::ALL {
            near(one.emotion(ANN, emotion), other.emotion(ANN, emotion), 0.1);
        }
    }
}
