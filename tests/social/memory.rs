//! Remembering, forgetting, recalling and habituation.

use demeanor::affect::{Emotion, Personality};
use demeanor::cube::Label;
use demeanor::memory::Origin;
use demeanor::world::{Source, Status};

use crate::*;

#[test]
fn a_memory_holds_who_did_what_and_the_emotion_that_is_aimed_at_them() {
    let (mut world, [keeper]) = village("");
    world.act(THIEF, "steal_item", keeper);
    world.skip(10.0).unwrap();
    let [memory] = world.memories(keeper).unwrap()[..] else { panic!() };
    assert_eq!((memory.actor, memory.victim, memory.origin), (THIEF, 1, Origin::Experienced));
    assert_eq!((world.action_name(memory.action), memory.emotion), (Ok("steal_item"), Emotion::Anger));
    assert_eq!((memory.long_term, memory.times, memory.age_seconds), (true, 1, 10.0));
    assert_near(memory.strength, 0.6);
}

#[test]
fn grave_deeds_fade_over_14_days_and_trifles_over_20_minutes() {
    for (action, strength, stability) in
        [("steal_item", 0.6, 14.0 * DAY), ("talk_rudely", 0.35, 20.0 * MINUTE)]
    {
        let (mut world, [keeper]) = village("");
        world.act(THIEF, action, keeper);
        world.skip(stability).unwrap();
        assert_near(world.regards(keeper, THIEF), -strength / std::f32::consts::E);
        world.skip(stability * (f64::from(strength / 0.02).ln() - 1.01)).unwrap();
        assert_eq!(world.memories(keeper).unwrap().len(), 1);
        world.skip(stability * 0.02).unwrap();
        assert_eq!((world.memories(keeper).unwrap().len(), world.regards(keeper, THIEF)), (0, 0.0));
    }
}

#[test]
fn memory_runs_on_the_calendar_and_feelings_on_stepped_seconds() {
    let (mut world, [keeper]) = village("");
    world.set_calendar_rate(1200.0).unwrap();
    world.act(THIEF, "talk_rudely", keeper);
    world.step(1.0).unwrap();
    assert_near(world.regards(keeper, THIEF), -0.35 / std::f32::consts::E);
    assert_near(world.feels(keeper, Emotion::Reproach), 0.35 * 0.5_f32.powf(1.0 / 15.0));
    world.skip(5.0).unwrap();
    assert_eq!((world.time(), world.calendar()), (6.0, 1205.0));
}

#[test]
fn a_deed_is_long_term_by_its_size_before_any_scaling() {
    let (mut world, [calm]) = village("");
    world.set_personality(calm, Personality { neuroticism: -1.0, ..Default::default() }).unwrap();
    world.feed_action(calm, world.find_action("steal_item").unwrap(), 0.5, Source::actor(THIEF)).unwrap();
    let memory = world.memories(calm).unwrap()[0];
    assert_near(memory.strength, 0.15);
    assert!(memory.long_term);
}

#[test]
fn a_trifle_that_is_often_repeated_becomes_long_term() {
    let (mut world, [keeper]) = village("");
    for time in 1..=5 {
        world.act(THIEF, "talk_rudely", keeper);
        assert_eq!(world.memories(keeper).unwrap()[0].long_term, time == 5);
        world.skip(MINUTE).unwrap();
    }
    world.skip(DAY).unwrap();
    assert!(world.regards(keeper, THIEF) < -0.4);
}

#[test]
fn meeting_recalls_the_strongest_memory_and_makes_no_new_one() {
    let (mut world, [keeper]) = village("");
    world.act(THIEF, "give_item", keeper);
    world.act(THIEF, "attack", keeper);
    world.skip(DAY).unwrap();
    let before = world.memories(keeper).unwrap();
    world.meet(keeper, Source::actor(THIEF)).unwrap();
    assert_eq!(world.memories(keeper).unwrap(), before);
    assert_near(world.feels(keeper, Emotion::Anger), before[0].strength);
    assert_eq!(world.feels(keeper, Emotion::Gratitude), 0.0);
    assert_eq!(
        world.feeling(keeper).map(|feeling| (feeling.label, feeling.toward)),
        Ok((Label::Rage, THIEF))
    );
}

#[test]
fn ten_re_entries_leave_her_no_angrier_than_one() {
    for gap in [0.0, 5.0, 30.0, 300.0] {
        let (mut world, [keeper]) = village("");
        world.act(THIEF, "steal_item", keeper);
        world.skip(3.0 * DAY).unwrap();
        let mut enter = || {
            world.meet(keeper, Source::actor(THIEF)).unwrap();
            let state = [
                world.feels(keeper, Emotion::Anger),
                world.feeling(keeper).unwrap().magnitude,
                -world.mood(keeper).unwrap().point.x,
            ];
            world.skip(gap).unwrap();
            state
        };
        let first = enter();
        assert!(first.iter().all(|&value| value > 0.05), "{first:?}");
        for _ in 0..9 {
            assert!(enter().iter().zip(first).all(|(&again, first)| again <= first));
        }
    }
}

#[test]
fn a_recall_moves_the_mood_again_after_an_hour_and_always_in_the_paper_preset() {
    let (mut world, [keeper]) = village("");
    world.act(THIEF, "steal_item", keeper);
    let mut drop_after = |seconds| {
        world.skip(seconds).unwrap();
        let before = world.mood(keeper).unwrap().point.x;
        world.meet(keeper, Source::actor(THIEF)).unwrap();
        before - world.mood(keeper).unwrap().point.x
    };
    assert!(drop_after(DAY) > 0.05);
    assert_eq!(drop_after(59.0 * MINUTE), 0.0);
    assert!(drop_after(2.0 * MINUTE) > 0.05);
    assert_eq!(village::<0>("preset = 'paper'").0.config().archetypes[0].memory.recall_cooldown_seconds, 0.0);
}

#[test]
fn thousands_of_trifles_a_month_later_do_not_push_out_the_robbery() {
    // Repeated trifles become long-term, and gifts are so already: both then outweigh a month-old robbery.
    for (action, scale, repeats) in
        [("talk_politely", 1.0, 1), ("talk_rudely", 1.0, 10), ("give_item", 0.3, 1), ("give_item", 1.0, 1)]
    {
        let (mut world, [keeper]) = village("");
        world.act(THIEF, "steal_item", keeper);
        world.skip(30.0 * DAY).unwrap();
        let (action, grudge) = (world.find_action(action).unwrap(), world.regards(keeper, THIEF));
        for trifle in 0..5000 {
            world.feed_action(keeper, action, scale, Source::actor(1000 + trifle / repeats)).unwrap();
        }
        assert!(grudge < -0.05);
        assert_eq!((world.regards(keeper, THIEF), world.memories(keeper).unwrap().len()), (grudge, 32));
    }
}

#[test]
fn a_full_memory_drops_the_least_strength_times_stability() {
    let (mut world, [keeper]) = village("archetypes.default.memory.capacity = 3");
    for (actor, intensity) in [(11, 0.45), (12, 0.5), (13, 0.9), (14, 0.7), (15, 0.6), (16, 0.55)] {
        world.feel(keeper, Emotion::Anger, intensity, Source::actor(actor)).unwrap();
    }
    assert_eq!(
        world.memories(keeper).unwrap().iter().map(|memory| memory.actor).collect::<Vec<_>>(),
        [13, 14, 15]
    );
}

#[test]
fn a_hundred_apples_do_not_buy_love() {
    for gap in [0.0, MINUTE, 60.0 * MINUTE] {
        let (mut world, [keeper]) = village("[actions.give_apple]\nemotions.gratitude = 0.2");
        world.act(STRANGER, "give_apple", keeper);
        let one = world.regards(keeper, STRANGER);
        for _ in 0..99 {
            world.skip(gap).unwrap();
            world.act(STRANGER, "give_apple", keeper);
        }
        assert!(one > 0.0 && world.regards(keeper, STRANGER) <= 1.5 * one + 1e-6);
    }
}

#[test]
fn a_repeated_action_has_less_effect_until_time_passes_or_someone_else_does_it() {
    let (mut world, [keeper]) =
        village("archetypes.default.emotions = { half_life_seconds = 0.01, mood_bias = 0 }");
    let mut effect = |actor, action, emotion, wait| {
        world.skip(wait).unwrap();
        world.act(actor, action, keeper);
        world.feels(keeper, emotion)
    };
    let mut gift = |actor, wait| effect(actor, "give_item", Emotion::Gratitude, wait);
    let effects =
        [gift(THIEF, 1.0), gift(THIEF, 1.0), gift(THIEF, 1.0), gift(STRANGER, 1.0), gift(THIEF, DAY)];
    assert_eq!(effects.map(|effect| (effect * 100.0).round()), [50.0, 35.0, 25.0, 50.0, 50.0]);
    assert_eq!([(); 3].map(|()| effect(THIEF, "attack", Emotion::Anger, 1.0)), [0.8; 3]);
}

#[test]
fn the_paper_preset_has_no_habituation() {
    let (mut world, [keeper]) = village("preset = 'paper'\nactions.praise.emotions.joy = 0.5");
    (0..2).for_each(|_| world.act(THIEF, "praise", keeper));
    assert_eq!(world.feels(keeper, Emotion::Joy), 0.75);
}

#[test]
fn a_chemistry_action_is_remembered_by_the_emotion_that_it_raises() {
    let (mut world, [keeper]) =
        village("actions.ale.chemistry = { serotonin = 0.3, noradrenaline = -0.3, dopamine = 0.3 }");
    world.act(STRANGER, "ale", keeper);
    assert_eq!(world.memories(keeper).unwrap()[0].emotion, Emotion::Joy);
    assert!(world.regards(keeper, STRANGER) > 0.3);
}

#[test]
fn pity_and_remorse_are_no_grudge() {
    let (mut world, [keeper]) = village("");
    for emotion in [Emotion::Pity, Emotion::Remorse, Emotion::Gloating] {
        world.feel(keeper, emotion, 0.8, Source::actor(STRANGER)).unwrap();
    }
    assert_eq!((world.memories(keeper).unwrap().len(), world.regards(keeper, STRANGER)), (3, 0.0));
}

#[test]
fn nothing_is_remembered_of_nobody_of_oneself_or_of_a_sustained_emotion() {
    let (mut world, [keeper]) = village("");
    world.act(0, "attack", keeper);
    world.act(1, "attack", keeper);
    world.sustain(keeper, Emotion::Fear, 1.0, Source::actor(THIEF)).unwrap();
    assert_eq!(world.memories(keeper).unwrap(), []);
}

#[test]
fn forgetting_someone_leaves_other_memories_and_the_liking() {
    let (mut world, [keeper]) = village("");
    world.set_liking(keeper, THIEF, Some(0.25)).unwrap();
    world.act(THIEF, "steal_item", keeper);
    world.act(STRANGER, "steal_item", keeper);
    assert_near(world.regards(keeper, THIEF), 0.25 - 0.6);
    world.forget(keeper, THIEF).unwrap();
    assert_eq!([THIEF, STRANGER].map(|actor| world.regards(keeper, actor)), [0.25, -0.6]);
    assert_eq!(world.forget(keeper, 0).unwrap_err().status, Status::OutOfRange);
}

#[test]
fn a_reload_keeps_memories_at_their_strength_even_of_an_action_that_is_gone() {
    let (mut world, [keeper]) = village("actions.cheat.emotions.anger = 0.7");
    world.act(THIEF, "cheat", keeper);
    world.skip(7.0 * DAY).unwrap();
    let grudge = world.regards(keeper, THIEF);
    world.reload("archetypes.default.memory.long_term_seconds = 86400").unwrap();
    assert_eq!(world.regards(keeper, THIEF), grudge);
    world.skip(DAY).unwrap();
    assert_near(world.regards(keeper, THIEF), grudge / std::f32::consts::E);
}

#[test]
fn an_npc_in_a_reused_slot_inherits_no_memory_and_no_liking() {
    let (mut world, [keeper]) = village("");
    world.act(THIEF, "attack", keeper);
    world.set_liking(keeper, STRANGER, Some(1.0)).unwrap();
    world.destroy_npc(keeper).unwrap();
    let heir = world.create_npc(1, None).unwrap();
    assert_eq!([THIEF, STRANGER, 0].map(|actor| world.regards(heir, actor)), [0.0; 3]);
    assert_eq!(world.attitude(keeper, THIEF).unwrap_err().status, Status::InvalidNpc);
    world.meet(heir, Source::actor(THIEF)).unwrap();
    assert_eq!(world.feeling(heir).unwrap().magnitude, 0.0);
}

#[test]
fn a_barman_is_neither_feared_nor_blamed_for_serving_ale_to_the_frightened() {
    let (mut world, [drinker]) = village("actions.ale.chemistry.dopamine = 0.2");
    world.feel(drinker, Emotion::Fear, 0.6, Source::actor(THIEF)).unwrap();
    world.act(STRANGER, "ale", drinker);
    assert_eq!((world.feeling(drinker).unwrap().toward, world.regards(drinker, STRANGER)), (THIEF, 0.0));
    assert!(world.feels(drinker, Emotion::Fear) < 0.7);
}

#[test]
fn re_entries_do_not_pump_the_mood_on_a_fast_calendar() {
    let (mut world, [keeper]) = village("");
    world.set_calendar_rate(72.0).unwrap();
    world.act(THIEF, "steal_item", keeper);
    world.skip(3.0 * DAY).unwrap();
    let pleasures = [(); 10].map(|()| {
        world.step(60.0).unwrap();
        world.meet(keeper, Source::actor(THIEF)).unwrap();
        world.mood(keeper).unwrap().point.x
    });
    assert!(pleasures[0] < -0.05 && pleasures.is_sorted(), "{pleasures:?}");
}

#[test]
fn no_mix_of_kindnesses_to_her_or_to_others_buys_love() {
    let (mut world, [keeper, onlooker]) = village("");
    for round in 0..100 {
        ["give_item", "give_money", "talk_politely"]
            .into_iter()
            .for_each(|action| world.act(STRANGER, action, keeper));
        world.witness(onlooker, &world.deed(STRANGER, "give_item", 1000 + round)).unwrap();
        world.skip(60.0 * MINUTE).unwrap();
    }
    assert!(world.regards(keeper, STRANGER) < 0.6 && world.regards(onlooker, STRANGER) < 0.12);
}

#[test]
fn watching_thefts_does_not_dull_being_robbed() {
    let (mut world, [keeper]) = village("archetypes.default.emotions.mood_bias = 0");
    (1000..1005).for_each(|victim| world.witness(keeper, &world.deed(THIEF, "steal_item", victim)).unwrap());
    world.act(THIEF, "steal_item", keeper);
    assert_near(world.feels(keeper, Emotion::Anger), 0.6);
}

#[test]
fn a_surprise_does_not_outshine_a_grudge() {
    let (mut world, [keeper]) = village("");
    world.act(THIEF, "steal_item", keeper);
    world.feel(keeper, Emotion::Surprise, 0.9, Source::actor(THIEF)).unwrap();
    world.skip(3.0 * DAY).unwrap();
    world.meet(keeper, Source::actor(THIEF)).unwrap();
    assert_eq!(world.feeling(keeper).unwrap().label, Label::Anger);
}

#[test]
fn a_lower_capacity_drops_the_least_valuable_memories_on_a_reload_and_on_a_load() {
    let smaller = "archetypes.default.memory.capacity = 2";
    let (mut world, [keeper]) = village("");
    for (actor, intensity) in [(11, 0.2), (12, 0.9), (13, 0.3), (14, 0.8), (15, 0.25)] {
        world.feel(keeper, Emotion::Anger, intensity, Source::actor(actor)).unwrap();
    }
    let (mut loaded, []) = village(smaller);
    loaded.load(&world.save().unwrap()).unwrap();
    world.reload(smaller).unwrap();
    for world in [world, loaded] {
        let kept: Vec<_> = world.memories(keeper).unwrap().iter().map(|memory| memory.actor).collect();
        assert_eq!(kept, [12, 14]);
        assert_eq!(
            world.report(),
            ["archetype \"default\" has a lower memory.capacity; memories dropped: 3"]
        );
    }
}
