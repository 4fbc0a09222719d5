//! Reading the cast into a world.

use demeanor::affect::Emotion;
use demeanor::config::document::Node;
use demeanor::config::fields::{self, SIGNED, number};
use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{NpcHandle, Source, Town, World};

use super::Parsed;
use super::keys::{self, ACTOR, GROUP, GROUP_SIZE, Keys, NPC, SPACING};
use super::values::{at, by_name, facing, has, required, sorted, vector};
use crate::stage::{Cast, Party, Who};

const SPACING_METERS: f32 = 2.0;

pub fn read(root: &Node, world: &mut World) -> Parsed<Cast> {
    // A member may name one that stands later, so everyone enters before anyone is set up.
    let mut cast = Cast::default();
    read_each(root, "npcs", NPC, |name, node| {
        let archetype = archetype(node, world)?;
        at(node, cast.add_npc(world, name, archetype.as_deref())).map(drop)
    })?;
    read_each(root, "actors", ACTOR, |name, node| at(node, cast.add_actor(name)).map(drop))?;
    read_each(root, "groups", GROUP, |name, node| {
        let count = required(node, "count", |count| count.count(&GROUP_SIZE))?;
        let archetype = archetype(node, world)?;
        at(node, cast.add_group(world, name, count as usize, archetype.as_deref()))
    })?;
    if cast.npcs().next().is_none() {
        required(root, "npcs", |npcs| Err::<(), _>(npcs.error("a scene needs at least one NPC")))?;
    }
    for table in ["npcs", "actors", "groups"] {
        root.read_key(table, |entries| {
            entries.read_entries(|name, node| {
                set_up_party(at(node, cast.find_party(name))?, node, &mut cast, world)
            })
        })?;
    }
    Ok(cast)
}

/// Reads the entries of one of the cast's tables, in the order of their names.
fn read_each(
    root: &Node,
    table: &str,
    keys: Keys,
    mut read: impl FnMut(&str, &Node) -> Parsed<()>,
) -> Parsed<()> {
    let read_entry = |name: &str, node: &Node| {
        node.read_key("steps", |steps| {
            Err::<(), _>(steps.error("in TOML, `steps = [...]` must stand above the first [table] heading"))
        })?;
        node.refuse_other_keys(&keys::names(keys))?;
        read(name, node)
    };
    root.read_key(table, |entries| sorted(entries)?.read_entries(read_entry)).map(drop)
}

fn archetype(member: &Node, world: &World) -> Parsed<Option<String>> {
    member.read_key("archetype", |node| {
        at(node, world.config().archetypes.find("archetype", node.text()?))?;
        node.text().map(str::to_owned)
    })
}

/// A group stands in rows along x, around its position.
fn set_up_party(party: Party, node: &Node, cast: &mut Cast, world: &mut World) -> Parsed<()> {
    if has(node, "facing") && has(node, "faces") {
        return Err(node.error("give facing or faces, not both"));
    }
    let count = cast.members(party).len();
    let columns = node.read_key("columns", |columns| columns.count(&GROUP_SIZE))?;
    let columns = columns.map_or((count - 1).isqrt() + 1, |columns| count.min(columns as usize));
    let spacing = node.read_key("spacing", |spacing| spacing.number(&SPACING))?.unwrap_or(SPACING_METERS);
    let offset = |index: usize, of: usize| spacing * (index as f32 - (of - 1) as f32 / 2.0);
    let (position, focus) = (node.read_key("position", vector)?, node.read_key("faces", vector)?);
    let name = node.read_key("name", |name| name.text().map(str::to_owned))?;

    for (index, who) in cast.members(party).enumerate() {
        let place = Vec3::new(
            offset(index % columns, columns),
            0.0,
            offset(index / columns, count.div_ceil(columns)),
        );
        let member = &mut cast[who];
        member.offset = place;
        member.position = position.or(member.position).map(|middle| middle + place);
        let ahead =
            focus.zip(member.position).and_then(|(focus, own)| Vec3 { y: 0.0, ..focus - own }.direction());
        member.facing = node.read_key("facing", facing)?.or(ahead).unwrap_or(member.facing);
        let name = match (&name, party) {
            (Some(name), Party::One(_)) => name.clone(),
            (Some(name), Party::Group(_)) => format!("{name} {}", index + 1),
            (None, _) => member.name.clone(),
        };
        at(node, Town(&mut *world).set_name(who.id(), &name))?;
        set_up(who, node, cast, world)?;
    }
    Ok(())
}

fn set_up(who: Who, node: &Node, cast: &Cast, world: &mut World) -> Parsed<()> {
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
