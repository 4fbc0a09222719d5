//! Reading the cast into a world.

use demeanor::affect::Emotion;
use demeanor::config::document::Node;
use demeanor::config::fields::{self, SIGNED, number};
use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{NpcHandle, Source, World};

use super::Parsed;
use super::values::{at, by_name, facing, required, sorted, vector};
use crate::stage::{Cast, Who};

const ACTOR_KEYS: &[&str] = &["position", "faction"];
const NPC_KEYS: &[&str] = &[
    "archetype",
    "position",
    "facing",
    "faction",
    "likes",
    "goals",
    "partner",
    "personality",
    "emotions",
    "mood",
];

pub fn read(root: &Node, world: &mut World) -> Parsed<Cast> {
    // A member may name one that stands later, so everyone enters before anyone is set up.
    let mut cast = Cast::default();
    required(root, "npcs", |npcs| {
        if npcs.entries()?.is_empty() {
            return Err(npcs.error("a scene needs at least one NPC"));
        }
        sorted(npcs)?.read_entries(|name, node| {
            check_keys(node, NPC_KEYS)?;
            let archetype = node.read_key("archetype", |node| {
                at(node, world.config().archetypes.find("archetype", node.text()?))?;
                node.text().map(str::to_owned)
            })?;
            at(node, cast.add_npc(world, name, archetype.as_deref())).map(drop)
        })
    })?;
    root.read_key("actors", |actors| {
        sorted(actors)?.read_entries(|name, node| {
            check_keys(node, ACTOR_KEYS)?;
            at(node, cast.add_actor(name)).map(drop)
        })
    })?;
    for group in ["npcs", "actors"] {
        root.read_key(group, |members| {
            members.read_entries(|name, node| set_up(at(node, cast.find(name))?, node, &mut cast, world))
        })?;
    }
    Ok(cast)
}

fn check_keys(member: &Node, keys: &[&str]) -> Parsed<()> {
    member.read_key("steps", |steps| {
        Err::<(), _>(steps.error("in TOML, `steps = [...]` must stand above the first [table] heading"))
    })?;
    member.refuse_other_keys(keys)
}

fn set_up(who: Who, node: &Node, cast: &mut Cast, world: &mut World) -> Parsed<()> {
    let member = &mut cast[who];
    member.position = node.read_key("position", vector)?.or(member.position);
    member.facing = node.read_key("facing", facing)?.unwrap_or(member.facing);
    at(node, cast.place(world, who, Vec3::ZERO))?;
    node.read_key("faction", |node| {
        let faction = at(node, world.find_faction(node.text()?))?;
        at(node, world.set_actor_faction(who.id(), faction))
    })?;
    let Some(npc) = cast[who].npc else { return Ok(()) };

    let signed = |node: &Node| node.number(&SIGNED);
    let likes = node.read_key("likes", |likes| by_name(likes, |name| cast.find(name), signed))?;
    for (toward, liking) in likes.unwrap_or_default() {
        at(node, world.set_liking(npc, toward.id(), Some(liking)))?;
    }
    node.read_key("goals", |goals| {
        goals.read_entries(|name, node| {
            let goal = at(node, world.define_goal(name))?;
            at(node, world.set_goal(npc, goal, signed(node)?, false))
        })
    })?;
    node.read_key("partner", |node| {
        let partner = at(node, cast.find(node.text()?))?;
        at(node, world.set_partner(npc, partner.id()))
    })?;
    set_affect(npc, node, world)
}

/// Personality, then emotions, then mood: each moves those after it, and what is written must hold.
fn set_affect(npc: NpcHandle, node: &Node, world: &mut World) -> Parsed<()> {
    let mut personality = at(node, world.personality(npc))?;
    node.read_key("personality", |traits| {
        fields::read(&mut personality.traits_mut().map(|(name, value)| number(name, value, SIGNED)), traits)
    })?;
    at(node, world.set_personality(npc, personality))?;

    let intensity = |node: &Node| node.number(&fields::UNIT);
    let emotions = node.read_key("emotions", |emotions| by_name(emotions, Emotion::from_name, intensity))?;
    for (emotion, intensity) in emotions.unwrap_or_default() {
        at(node, world.feel(npc, emotion, intensity, Source::NONE))?;
    }
    node.read_key("mood", |axes| {
        let mut mood = at(axes, world.mood(npc))?.point;
        let Vec3 { x, y, z } = &mut mood;
        let named = [("pleasure", x), ("arousal", y), ("dominance", z)];
        fields::read(&mut named.map(|(name, value)| number(name, value, SIGNED)), axes)?;
        at(axes, world.set_mood(npc, mood))
    })
    .map(drop)
}
