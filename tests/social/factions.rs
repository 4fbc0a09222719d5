//! Factions and likings.

use demeanor::config::Config;
use demeanor::world::{FactionHandle, Status};

use crate::*;

const TOWN: &str = r#"
[factions.watch]
likes = { "Thieves Guild" = -0.8 }
[factions.thieves-guild]
likes = { thieves_guild = 0.1 }
[archetypes.default]
faction = "Watch"
"#;

fn town() -> (World, [NpcHandle; 2], [FactionHandle; 2]) {
    let (mut world, npcs) = village(TOWN);
    let factions = ["watch", "thieves guild"].map(|name| world.find_faction(name).unwrap());
    world.set_actor_faction(THIEF, factions[1]).unwrap();
    (world, npcs, factions)
}

#[test]
fn an_attitude_starts_from_the_liking_between_factions() {
    let (mut world, [guard, other], [_, thieves]) = town();
    assert_eq!([THIEF, 2, STRANGER].map(|actor| world.regards(guard, actor)), [-0.8, 0.5, 0.0]);
    world.set_npc_faction(other, thieves).unwrap();
    assert_eq!([THIEF, 1].map(|actor| world.regards(other, actor)), [0.1, 0.0]);
    world.act(THIEF, "attack", guard);
    assert_eq!((world.liking(guard, THIEF), world.regards(guard, THIEF)), (Ok(-0.8), -1.0));
}

#[test]
fn an_own_liking_overrides_the_factions_until_it_is_cleared() {
    let (mut world, [guard, other], _) = town();
    world.set_liking(guard, THIEF, Some(0.0)).unwrap();
    assert_eq!([guard, other].map(|npc| world.regards(npc, THIEF)), [0.0, -0.8]);
    world.set_liking(guard, THIEF, None).unwrap();
    assert_eq!(world.regards(guard, THIEF), -0.8);
}

#[test]
fn a_liking_set_by_the_game_goes_one_way_and_outlasts_a_reload() {
    let (mut world, [guard, _], [watch, thieves]) = town();
    world.set_faction_liking(watch, thieves, 0.3).unwrap();
    world.reload(TOWN).unwrap();
    assert_eq!((world.regards(guard, THIEF), world.faction_liking(thieves, watch)), (0.3, Ok(0.0)));
}

#[test]
fn a_witness_takes_the_side_of_its_faction() {
    let (mut world, [guard, _], _) = town();
    world.witness(guard, &world.deed(STRANGER, "attack", 2)).unwrap();
    world.witness(guard, &world.deed(STRANGER + 1, "attack", THIEF)).unwrap();
    assert!(world.regards(guard, STRANGER) < -0.4 && world.regards(guard, STRANGER + 1) > 0.3);
}

#[test]
fn a_faction_that_is_gone_gives_a_status_or_a_neutral_answer_never_anothers() {
    let (mut world, [guard, _], [watch, thieves]) = town();
    assert_eq!(world.reload("factions.watch.likes.nobles = 0.9\nfactions.nobles = {}"), Ok(1));
    assert_eq!(world.report(), ["faction \"thieves_guild\" is gone"]);
    assert_eq!((world.regards(guard, THIEF), world.actor_faction(THIEF)), (0.0, FactionHandle::NONE));
    assert_eq!(world.npc_faction(guard), Ok(watch));
    for result in [world.set_npc_faction(guard, thieves), world.set_faction_liking(watch, thieves, 1.0)] {
        assert_eq!(result.unwrap_err().status, Status::InvalidFaction);
    }
    world.reload(TOWN).unwrap();
    assert_eq!(world.regards(guard, THIEF), -0.8);
}

#[test]
fn an_npc_takes_over_the_faction_of_its_id_and_takes_it_along_when_destroyed() {
    let (mut world, [guard, _], [_, thieves]) = town();
    let thief = world.create_npc(THIEF, None).unwrap();
    assert_eq!(world.npc_faction(thief), Ok(thieves));
    world.destroy_npc(thief).unwrap();
    world.create_npc(STRANGER, None).unwrap();
    assert_eq!(world.regards(guard, THIEF), 0.0);
}

#[test]
fn an_unknown_faction_in_a_config_gets_its_line_and_the_nearest_name() {
    let error = |text: String| Config::parse(&text).unwrap_err().to_string();
    assert_eq!(
        error(TOWN.replace("\"Watch\"", "\"wacth\"")),
        "line 7, archetypes.default.faction: unknown faction \"wacth\"; did you mean \"watch\"?"
    );
    assert_eq!(
        error(TOWN.replace("Thieves Guild", "thiefs")),
        "line 3, factions.watch.likes.thiefs: unknown faction \"thiefs\"; did you mean \"thieves_guild\"?"
    );
}

#[test]
fn the_story_of_a_murder_keeps_the_victims_faction() {
    let (mut world, [victim, witness], _) = town();
    let comrade = world.create_npc(3, None).unwrap();
    world.witness(witness, &world.deed(STRANGER, "attack", 1)).unwrap();
    world.destroy_npc(victim).unwrap();
    world.gossip(witness, comrade, 0).unwrap();
    // A comrade is trusted by half, so the story keeps 0.7 of its force.
    assert_near(world.regards(comrade, STRANGER), -0.8 * 0.7 * 0.625);
}

#[test]
fn a_faction_that_is_set_while_an_npc_is_streamed_out_is_its_faction_when_it_returns() {
    let (mut world, [guard, _], [watch, thieves]) = town();
    let streamed = world.save_npc(guard).unwrap();
    world.destroy_npc(guard).unwrap();
    for set in [Some(thieves), Some(FactionHandle::NONE), None] {
        if let Some(faction) = set {
            world.set_actor_faction(1, faction).unwrap();
        }
        world.load(&world.save().unwrap()).unwrap();
        let guard = world.load_npc(&streamed).unwrap();
        assert_eq!(world.npc_faction(guard).unwrap(), set.unwrap_or(watch));
        world.destroy_npc(guard).unwrap();
    }
}
