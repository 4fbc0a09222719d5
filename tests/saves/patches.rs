//! Saves under a config that has changed since.

use demeanor::affect::Emotion;
use demeanor::world::{FactionHandle, TreeState, World};

use crate::game::readings;
use crate::village::*;

fn after_patch(changes: &[(&str, &str)]) -> World {
    loaded(&patched(changes), &quiet_village().save().unwrap())
}

#[track_caller]
fn assert_plays_as_the_village(config: &str) {
    let mut village = village();
    let mut world = loaded(config, &village.save().unwrap());
    assert_eq!(world.report(), [""; 0]);
    for _ in 0..30 {
        for (npc, _) in village.npcs().collect::<Vec<_>>() {
            assert_eq!(readings(&world, npc), readings(&village, npc));
            assert_eq!(world.tick(npc), village.tick(npc));
        }
        assert_eq!(poll(&mut world), poll(&mut village));
        world.step(0.4).and(village.step(0.4)).unwrap();
    }
}

#[test]
fn a_reordered_config_changes_nothing() {
    assert_plays_as_the_village(&CONFIG.rsplit("\n\n").collect::<Vec<_>>().join("\n"));
}

#[test]
fn what_is_added_to_the_config_changes_nothing() {
    let more = "[archetypes.abbot]\n[actions.bow]\nemotions.joy = 1\n[trees.pray]\nroot.say = 'Amen.'\n";
    let config = patched(&[("[factions]", "[factions]\nabbey = {}"), ("greet =", "spare.wait = 1\ngreet =")]);
    assert_plays_as_the_village(&format!("{more}{config}"));
}

#[test]
fn retuned_values_apply_from_the_load_on_without_a_jump() {
    let retuned = "[archetypes.default]
        chemistry.half_life_seconds = 1
        emotions.half_life_seconds = 1
        mood.half_life_seconds = 1
        memory = { short_term_seconds = 1, long_term_seconds = 1 }
        posture.mood_influence = 0.1\n";
    let before = village_under(&classic());
    let mut after = loaded(&format!("{retuned}{CONFIG}"), &before.save().unwrap());
    let merchant = npc(&before, MERCHANT);
    let values = |world: &World| {
        [
            world.emotions(merchant).unwrap()[Emotion::Fear],
            world.attitude(merchant, PLAYER).unwrap(),
            world.chemistry(merchant).unwrap().x,
            world.feeling(merchant).unwrap().magnitude,
            world.mood(merchant).unwrap().point.x,
            world.expression(merchant).unwrap().posture.mood,
        ]
    };
    values(&before).into_iter().zip(values(&after)).for_each(|(old, new)| assert_near(old, new, 1e-5));

    after.skip(1.0).unwrap();
    assert_near(values(&after)[0], values(&before)[0] / 2.0, 1e-5);
    assert_near(values(&after)[1], values(&before)[1] / std::f32::consts::E, 1e-5);
}

#[test]
fn npcs_of_a_vanished_archetype_take_the_default_and_keep_their_state() {
    let (village, world) = (village(), after_patch(&[("archetypes.guard", "archetypes.sentry")]));
    assert_eq!(world.report(), ["archetype \"guard\" is gone; NPCs moved to the default: 2"]);
    let state = |world: &World| {
        let walker = npc(world, WALKER);
        (world.personality(walker), world.emotions(walker), world.memories(walker), world.tree(walker))
    };
    assert_eq!(world.npc_archetype(npc(&world, WALKER)), Ok("default"));
    assert_eq!(state(&world), state(&village));
}

#[test]
fn memories_of_a_vanished_action_stay() {
    let (village, world) = (village(), after_patch(&[("actions.threaten", "actions.menace")]));
    assert_eq!(world.report(), ["action \"threaten\" is gone"]);
    assert_eq!(world.memories(npc(&world, MERCHANT)), village.memories(npc(&village, MERCHANT)));
}

#[test]
fn a_vanished_faction_has_its_members_again_when_it_comes_back() {
    let world = after_patch(&[("watch", "militia")]);
    assert_eq!(world.report(), ["faction \"watch\" is gone"]);
    assert_eq!(world.actor_faction(WALKER), FactionHandle::NONE);

    let world = loaded(CONFIG, &world.save().unwrap());
    let (traders, watch) = (world.find_faction("traders").unwrap(), world.find_faction("watch").unwrap());
    assert_eq!([WALKER, 200].map(|id| world.actor_faction(id)), [watch; 2]);
    assert_eq!(world.faction_liking(traders, watch), Ok(-0.25));
}

#[test]
fn runs_of_a_vanished_tree_are_aborted_with_their_events() {
    let mut world = after_patch(&[("patrol", "rounds")]);
    let aborted = "tree \"patrol\" is not as it was; NPCs whose run was aborted: 2";
    assert_eq!(world.report(), ["tree \"patrol\" is gone", aborted]);
    assert_eq!(poll(&mut world), ["2 aborts walk #2", "2 aborted", "3 aborted"]);
    assert_eq!(world.tick(npc(&world, WALKER)), Ok(TreeState::Aborted));
}

#[test]
fn a_changed_tree_that_the_game_started_is_aborted_and_stays_so() {
    let mut world = after_patch(&[("Nothing.", "Goodbye."), ("tree = \"shop\"", "")]);
    assert_eq!(world.report(), ["tree \"shop\" is not as it was; NPCs whose run was aborted: 1"]);
    assert_eq!(poll(&mut world), ["1 stops asking #1", "1 aborted"]);
    assert_eq!(world.tick(npc(&world, MERCHANT)), Ok(TreeState::Aborted));
    assert_eq!(world.blackboard(npc(&world, MERCHANT), "purse"), Ok(12.5));
}

#[test]
fn an_archetypes_own_tree_starts_again_after_a_load_or_a_reload() {
    let changes = [("\"walk\"", "\"march\"")];
    let mut reloaded = quiet_village();
    reloaded.reload(&patched(&changes)).unwrap();
    for mut world in [after_patch(&changes), reloaded] {
        assert_eq!(world.report(), ["tree \"patrol\" is not as it was; NPCs whose run was aborted: 2"]);
        assert_eq!(poll(&mut world), ["2 aborts walk #2", "2 aborted", "3 aborted"]);
        assert_eq!(tick(&mut world, WALKER), ["2 starts march #4"]);
    }
}

#[test]
fn an_unchanged_tree_goes_on_in_mid_dialogue() {
    let mut world = after_patch(&[("\"walk\"", "\"march\"")]);
    poll(&mut world);
    world.choose(npc(&world, MERCHANT), DIALOGUE_TICKET, 0).unwrap();
    assert_eq!(tick(&mut world, MERCHANT), ["1 starts pour #4"]);
}

#[test]
fn open_requests_can_be_sent_again_with_their_tickets() {
    let mut world = after_patch(&[]);
    [MERCHANT, WALKER, WAITER].into_iter().for_each(|id| world.resend_request(npc(&world, id)).unwrap());
    assert_eq!(poll(&mut world), ["1 asks #1", "1 offers Ale.", "1 offers Nothing.", "2 starts walk #2"]);
}

#[test]
fn waiting_events_keep_their_texts_when_the_tree_has_lost_them() {
    let mut world = loaded(&patched(&[("Welcome.", "Hello.")]), &village().save().unwrap());
    assert_eq!(poll(&mut world)[0], "1 says Welcome.");
}

#[test]
fn a_save_loads_under_an_empty_config_and_plays_on() {
    let mut world = loaded("", &village().save().unwrap());
    world.step(1.0).unwrap();
    assert_eq!((world.npc_count(), world.report().len()), (4, 9));
    assert!(world.attitude(npc(&world, MERCHANT), PLAYER).unwrap() < -0.1);
}
