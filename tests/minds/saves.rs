//! Relationships, coping and conditions across saves and patches.

use demeanor::world::{Minds, Status};

use crate::*;

/// Ann has every kind of new state.
fn eventful() -> Town {
    let mut t = Town::new(TAVERN);
    t.traits(ANN, KIND);
    t.like(ANN, CHILD, 1.0);
    t.daily(20, |t| t.act(BOB, "give_item", ANN));
    (100..140).for_each(|giver| t.act(giver, "give_money", ANN));
    t.see(ANN, PLAYER, "behead", CHILD);
    t.act(OTHER, "jilt", ANN);
    t.endure(ANN, Fear, 1.0, CAT, 2.0 * MINUTE);
    t.with(ANN, |world, npc| Minds(world).set_coping(npc, 0.9));
    t.act(DAN, "attack", ANN);
    t
}

fn readings(t: &mut Town) -> Vec<f32> {
    let stances = [BOB, CAT, DAN, PLAYER, OTHER, 100, 139].map(|toward| t.stance(ANN, toward));
    let stances =
        stances.into_iter().flat_map(|stance| [stance.liking, stance.fear, stance.trust, stance.familiarity]);
    stances.chain([t.pleasure(ANN), t.morale(ANN), t.magnitude(ANN), t.condition(ANN, "grief")]).collect()
}

#[test]
fn a_saved_world_and_a_streamed_npc_go_on_as_the_original_does() {
    let (mut original, mut loaded, mut streamed) = (eventful(), Town::new(TAVERN), eventful());
    loaded.0.load(&original.0.save().unwrap()).unwrap();
    assert_eq!(loaded.0.state_hash().unwrap(), original.0.state_hash().unwrap());
    let save = streamed.with(ANN, |world, npc| world.save_npc(npc));
    streamed.with(ANN, |world, npc| world.destroy_npc(npc));
    streamed.0.load_npc(&save).unwrap();
    for seconds in [0.0, 2.0, 100.0 * DAY] {
        let [original, loaded, streamed] = [&mut original, &mut loaded, &mut streamed].map(|t| {
            t.skip(seconds);
            readings(t)
        });
        assert_eq!([&loaded, &streamed], [&original; 2]);
    }
}

#[test]
fn retuning_what_fades_makes_nothing_jump() {
    let patch = format!(
        "{TAVERN}\nconditions.grief.half_life_seconds = 60\n[archetypes.default]\ncoping.half_life_seconds = 1\n\
         emotions.durations = {{ fear = 9, anger = 9 }}\nmemory = {{ gravity = 0, relationships.half_life_seconds = 60 }}"
    );
    for seconds in [10.0, 30.0 * DAY] {
        let (mut reloaded, mut loaded) = (eventful(), Town::new(&patch));
        reloaded.skip(seconds);
        let before = readings(&mut reloaded);
        loaded.0.load(&reloaded.0.save().unwrap()).unwrap();
        reloaded.0.reload(&patch).unwrap();
        for after in [readings(&mut reloaded), readings(&mut loaded)] {
            before.iter().zip(after).for_each(|(&before, after)| near(after, before, 1e-4));
        }
    }
}

#[test]
fn a_condition_that_a_patch_removes_has_no_effect_until_it_returns() {
    let mut t = Town::new(TAVERN);
    t.set_condition(ANN, "hunger", 1.0);
    let (hunger, ann) = (Minds(&t.0).find_condition("hunger").unwrap(), t.npc(ANN));
    t.0.reload("").unwrap();
    assert!(t.0.report().contains(&"condition \"hunger\" is gone".to_owned()));
    assert_eq!(Minds(&t.0).condition(ann, hunger).unwrap_err().status, Status::InvalidCondition);
    assert_eq!(t.pleasure(ANN), 0.0);
    t.0.reload(TAVERN).unwrap();
    assert_eq!(t.pleasure(ANN), -0.4);
}

#[test]
fn a_lower_capacity_keeps_the_relationships_that_matter_most() {
    let mut t = eventful();
    t.0.reload(&format!("{TAVERN}\narchetypes.default.memory.relationships.capacity = 4")).unwrap();
    assert!(t.0.report()[0].contains("relationships dropped: 41"), "{:?}", t.0.report());
    [BOB, PLAYER, OTHER].into_iter().for_each(|kept| above(t.stance(ANN, kept).familiarity, 0.0));
    above(t.stance(ANN, CAT).fear, 0.0);
    assert_eq!(t.stance(ANN, 139).familiarity, 0.0);
}

#[test]
fn the_trace_names_each_new_rule_that_bore_on_an_event() {
    let mut t = eventful();
    t.with(ANN, |world, npc| world.set_trace(npc, 8));
    t.set_condition(ANN, "ale", 1.0);
    t.act_at(PLAYER, "attack", ANN, 4.0);
    t.act(OTHER, "give_item", ANN);
    t.meet(ANN, CAT);
    let trace = t.trace(ANN);
    for words in [
        "set the condition ale",
        "gravity 3.20",
        "morale 0.",
        "mood 1.",
        "conditions 0.40",
        "dislike of the doer",
        "met 3,",
    ] {
        assert!(trace.contains(words), "{words} is not in {trace}");
    }
}
