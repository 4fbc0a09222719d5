//! Saves of each version of the format, which every release must open. They are never written again.

use demeanor::affect::Emotion;
use demeanor::cube::Label;
use demeanor::memory::Origin;
use demeanor::world::save::envelope::unseal;
use demeanor::world::{NpcHandle, World};

use crate::village::*;

pub const WORLD_V1: &[u8] = include_bytes!("../data/village-v1.save");
pub const NPC_V1: &[u8] = include_bytes!("../data/merchant-v1.save");
const WORLD_V2: &[u8] = include_bytes!("../data/village-v2.save");
const NPC_V2: &[u8] = include_bytes!("../data/merchant-v2.save");

fn assert_is_the_threatened_merchant(world: &World, merchant: NpcHandle) {
    assert_eq!((world.npc_id(merchant), world.npc_archetype(merchant)), (Ok(MERCHANT), Ok("merchant")));
    assert_eq!(world.personality(merchant).unwrap().agreeableness, 0.5);
    assert_eq!(world.npc_faction(merchant), world.find_faction("traders"));
    assert_eq!(world.blackboard(merchant, "purse"), Ok(12.5));
    assert_eq!(world.branch(merchant).unwrap(), [("shop.root", "sequence"), ("shop.ask", "dialogue")]);

    let (feeling, shown) = (world.feeling(merchant).unwrap(), world.expression(merchant).unwrap());
    assert_eq!((feeling.label, feeling.toward), (Label::Terror, PLAYER));
    assert_near(feeling.magnitude, 0.9279, 1e-4);
    assert_near(world.emotions(merchant).unwrap()[Emotion::Fear], 0.9439, 1e-4);
    assert_near(world.mood(merchant).unwrap().point.y, 0.3887, 1e-4);
    assert_near(shown.gaze.yaw_degrees, 33.6885, 1e-4);
    assert_near(shown.speed_multiplier, 0.8270, 1e-4);

    let (memory, (goal, stake)) = (world.memories(merchant).unwrap()[0], world.goals(merchant).unwrap()[0]);
    assert_eq!((memory.actor, world.action_name(memory.action)), (PLAYER, Ok("threaten")));
    assert_eq!((memory.emotion, memory.age_seconds), (Emotion::Fear, 1.25));
    assert_eq!((world.goal_name(goal), stake.utility, stake.likelihood), (Ok("profit"), 0.8, 0.625));
}

#[test]
fn a_version_1_world_opens_with_its_values_and_handles() {
    let world = loaded(CONFIG, WORLD_V1);
    assert_eq!((world.time(), world.npc_count(), world.report()), (101.25, 4, &[][..]));
    assert_is_the_threatened_merchant(&world, NpcHandle(931_185_291_870_339_072));

    let rumour = world.memories(npc(&world, WAITER)).unwrap()[0];
    assert_eq!((rumour.origin, rumour.victim, rumour.retellings), (Origin::Heard, MERCHANT, 1));
    assert_near(world.attitude(npc(&world, WALKER), PLAYER).unwrap(), -0.5729, 1e-4);
    assert_near(world.emotions(npc(&world, PEASANT)).unwrap()[Emotion::Fear], 0.8366, 1e-4);
    assert_eq!(world.liking(npc(&world, PEASANT), MERCHANT), Ok(0.75));
    assert_eq!(world.liking(npc(&world, MERCHANT), 200), Ok(-0.25));
}

#[test]
fn a_version_1_world_has_its_events_waiting_and_its_trees_running() {
    let mut world = loaded(CONFIG, WORLD_V1);
    let waiting =
        "1 says Welcome.; 1 asks #1; 1 offers Ale.; 1 offers Nothing.; 2 starts walk #2; 3 starts walk #3";
    assert_eq!(poll(&mut world).join("; "), waiting);
    world.choose(npc(&world, MERCHANT), DIALOGUE_TICKET, 0).unwrap();
    assert_eq!(tick(&mut world, MERCHANT), ["1 starts pour #4"]);
    world.step(8.5).unwrap();
    assert_eq!(tick(&mut world, WAITER), [""; 0]);
    world.step(0.5).unwrap();
    assert_eq!(tick(&mut world, WAITER), ["3 starts walk #5"]);
}

#[test]
fn a_version_1_npc_opens_with_its_values_and_its_dialogue() {
    let mut world = empty(CONFIG);
    let merchant = world.load_npc(NPC_V1).unwrap();
    assert_is_the_threatened_merchant(&world, merchant);
    assert_eq!(poll(&mut world), ["1 asks #1", "1 offers Ale.", "1 offers Nothing."]);
}

#[test]
fn unseal_gives_the_version_that_a_save_has() {
    let saves = [WORLD_V1, NPC_V1, WORLD_V2, NPC_V2, &village().save().unwrap()];
    assert_eq!(saves.map(|save| unseal(save).unwrap().version), [1, 1, 2, 2, 2]);
}

#[test]
fn a_world_of_either_version_holds_the_whole_state_and_events_of_the_village() {
    let events = |world: &mut World| {
        Vec::from_iter(std::iter::from_fn(|| world.poll_event().map(|event| (event.id, event.what))))
    };
    for save in [WORLD_V1, WORLD_V2] {
        let (mut world, mut original) = (loaded(&classic(), save), village_under(&classic()));
        assert_is_the_threatened_merchant(&world, npc(&world, MERCHANT));
        assert_eq!(world.state_hash(), original.state_hash());
        assert_eq!(events(&mut world), events(&mut original));
    }
}

#[test]
fn an_npc_of_either_version_holds_the_whole_state_of_the_merchant() {
    let hash_with = |save: &[u8]| {
        let mut world = empty(&classic());
        let merchant = world.load_npc(save).unwrap();
        assert_is_the_threatened_merchant(&world, merchant);
        world.state_hash()
    };
    let village = village_under(&classic());
    let expected = hash_with(&village.save_npc(npc(&village, MERCHANT)).unwrap());
    assert_eq!([NPC_V1, NPC_V2].map(hash_with), [expected.clone(), expected]);
}

/// The first release's reactions are the measure: the new rules must not change what an old save holds.
#[test]
fn a_version_1_world_opens_under_the_corrected_rules_with_every_mind_as_it_was() {
    let minds = |world: World| {
        let mind = |(npc, _)| {
            let toward = [MERCHANT, WALKER, WAITER, PEASANT, PLAYER, 200];
            let regard = toward.map(|other| (world.attitude(npc, other), world.liking(npc, other)));
            (regard, world.memories(npc), world.emotions(npc), world.mood(npc), world.feeling(npc))
        };
        world.npcs().map(mind).collect::<Vec<_>>()
    };
    // The cube's table would move the last digits of a feeling.
    let config = format!("{CONFIG}\n[archetypes.default]\nchemistry.tabulated = false");
    assert_eq!(minds(loaded(&config, WORLD_V1)), minds(village_under(&classic())));
}
