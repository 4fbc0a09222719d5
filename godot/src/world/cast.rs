//! Which nodes stand for which ids, and where those nodes are.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use demeanor::math::{Vec3, mix_text};
use demeanor::world::{Deed, Id, Result, Source, World};
use godot::prelude::*;

use crate::character::DemeanorCharacter;
use crate::convert::{alive, describe, inward, lifted, lineage, refusal, vector, wrong_type};
use crate::npc::DemeanorNpc;

/// The metadata by which a game gives a plain node a lasting id.
const ID_METADATA: &str = "demeanor_id";
/// Ids made from paths lie above those that people type, and within what a JSON number holds exactly.
const FIRST_PATH_ID: Id = 1 << 40;
const PATH_IDS: Id = 1 << 52;

#[derive(Default)]
pub struct Cast {
    /// Ordered, so that trees are ticked in the same order in every run.
    pub characters: BTreeMap<Id, InstanceId>,
    /// Each with the ids of its members.
    pub crowds: Vec<(Range<Id>, InstanceId)>,
    /// Plain nodes that were named as someone. The world follows their positions.
    props: BTreeMap<Id, InstanceId>,
    /// Of characters and plain nodes. An id outlasts the path that it was made from.
    ids: HashMap<InstanceId, Id>,
    /// It only rises, so that many nodes from one path do not each try all the ids of the others.
    collisions: u64,
}

pub fn path_id(node: &Node) -> Id {
    FIRST_PATH_ID + mix_text(0, &node.get_path().to_string()) % PATH_IDS
}

/// Where a node is, if it is anywhere.
pub fn position_of(node: &Gd<Node>) -> Option<Vec3> {
    if !node.is_inside_tree() {
        return None;
    }
    let position = node.clone().try_cast::<Node3D>().map(|node| node.get_global_position());
    let position =
        position.or_else(|node| node.try_cast::<Node2D>().map(|node| lifted(node.get_global_position())));
    position.ok().map(inward)
}

/// The node itself, or its first child that is a character.
pub fn character_of(node: &Gd<Node>) -> Option<Gd<DemeanorCharacter>> {
    let child = || node.get_children().iter_shared().find_map(|child| child.try_cast().ok());
    node.clone().try_cast().ok().or_else(child)
}

/// The id that the game gave a plain node.
fn given_id(node: &Node) -> Result<Option<Id>> {
    if !node.has_meta(ID_METADATA) {
        return Ok(None);
    }
    let id = node.get_meta(ID_METADATA).try_to::<i64>().ok().filter(|&id| id != 0);
    let flaw = || refusal(format!("the {ID_METADATA} of {} must be an int other than 0", describe(node)));
    id.map(|id| Some(id.cast_unsigned())).ok_or_else(flaw)
}

impl Cast {
    /// Who or where: a node, an NPC, an id, a position, or null.
    pub fn source(&mut self, name: &str, value: &Variant) -> Result<Source> {
        match value.get_type() {
            VariantType::NIL => Ok(Source::NONE),
            VariantType::INT => Ok(Source::actor(value.to::<i64>().cast_unsigned())),
            VariantType::VECTOR2 | VariantType::VECTOR3 => vector(name, value).map(Source::at),
            _ => match (value.try_to::<Gd<Node>>(), value.try_to::<Gd<DemeanorNpc>>()) {
                (Ok(node), _) => self.node_source(&node),
                (_, Ok(npc)) => Ok(Source::actor(npc.bind().actor)),
                _ => Err(wrong_type(name, "a node, a DemeanorNpc, an id, a position or null", value)),
            },
        }
    }

    /// Who, or 0 for null.
    pub fn id(&mut self, name: &str, value: &Variant) -> Result<Id> {
        match self.source(name, value)? {
            Source { actor: 0, position: Some(_) } => {
                Err(wrong_type(name, "a node, a DemeanorNpc or an id", value))
            }
            source => Ok(source.actor),
        }
    }

    pub fn deed(
        &mut self,
        world: &World,
        action: &StringName,
        (doer, victim): (&Variant, &Variant),
        scale: f32,
    ) -> Result<Deed> {
        let action = world.find_action(&action.to_string())?;
        Ok(Deed { action, scale, doer: self.source("doer", doer)?, victim: self.id("victim", victim)? })
    }

    fn node_source(&mut self, node: &Gd<Node>) -> Result<Source> {
        let character = character_of(node);
        if let Some(&id) = character.as_ref().and_then(|character| self.ids.get(&character.instance_id())) {
            return Ok(Source::actor(id));
        }
        // A character of another world keeps its id, and is a plain node here.
        let (node, foreign_id) = match character {
            Some(character) => {
                let id = character.bind().lasting_id();
                (character.get_parent().unwrap_or(character.upcast()), id)
            }
            None => (node.clone(), None),
        };
        let actor = match given_id(&node)?.or(foreign_id).or(self.ids.get(&node.instance_id()).copied()) {
            Some(id) => id,
            None if node.is_inside_tree() => self.unused_from(path_id(&node)),
            None => {
                let name = node.get_name();
                return Err(refusal(format!(
                    "{name} has no id yet; add it to the tree, or set its {ID_METADATA}"
                )));
            }
        };
        self.follow(actor, &node);
        Ok(Source { actor, position: position_of(&node) })
    }

    fn follow(&mut self, id: Id, node: &Gd<Node>) {
        let node = node.instance_id();
        if !self.characters.contains_key(&id) {
            if let Some(former) = self.props.insert(id, node) {
                self.ids.remove(&former);
            }
            self.ids.insert(node, id);
        }
    }

    /// The id that a plain node was given, or has been known by.
    pub fn known_id(&self, node: &Gd<Node>) -> Option<Id> {
        given_id(node).ok().flatten().or_else(|| self.ids.get(&node.instance_id()).copied())
    }

    /// A node that has moved keeps the id of its first path, so the next node there needs another.
    pub fn unused_from(&mut self, first: Id) -> Id {
        let mut id = first;
        while self.node(id).is_some_and(|node| !is_leaving(&node)) {
            self.collisions += 1;
            id = first + self.collisions;
        }
        id
    }

    /// The character or the plain node with this id.
    pub fn node(&self, id: Id) -> Option<Gd<Node>> {
        alive(*self.characters.get(&id).or(self.props.get(&id))?)
    }

    /// The character or the crowd that owns an NPC.
    pub fn owner(&self, id: Id) -> Option<Gd<Node>> {
        let crowd = || self.crowds.iter().find(|(ids, _)| ids.contains(&id)).map(|(_, crowd)| crowd);
        alive(*self.characters.get(&id).or_else(crowd)?)
    }

    pub fn enrol(&mut self, id: Id, character: InstanceId) {
        if let Some(former) = self.props.remove(&id) {
            self.ids.remove(&former);
        }
        self.characters.insert(id, character);
        self.ids.insert(character, id);
    }

    pub fn dismiss(&mut self, id: Id) {
        if let Some(character) = self.characters.remove(&id) {
            self.ids.remove(&character);
        }
    }

    /// Tells the world where the plain nodes are. One that is freed, or at no finite place, is absent.
    pub fn place_props(&mut self, world: &mut World) {
        self.props.retain(|&actor, node| {
            let found = alive::<Node>(*node);
            let position = found.as_ref().and_then(position_of);
            if world.set_actor(Source { actor, position }).is_err() {
                world.set_actor(Source::actor(actor)).ok();
            }
            if found.is_none() {
                self.ids.remove(node);
            }
            found.is_some()
        });
    }

    /// Follows the plain nodes that a save names, and that this run of the game has not.
    pub fn find_props(&mut self, world: &World, root: Gd<Node>) {
        let unknown = |&id: &Id| self.node(id).is_none() && world.find_npc(id).is_err();
        let mut wanted: BTreeSet<Id> = world.actor_ids().filter(unknown).collect();
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop().filter(|_| !wanted.is_empty()) {
            let id = given_id(&node).ok().flatten().unwrap_or_else(|| path_id(&node));
            if wanted.remove(&id) {
                self.follow(id, &node);
            }
            waiting.extend(node.get_children().iter_shared());
        }
    }
}

/// Whether the node will be freed at the end of this frame.
pub fn is_leaving(node: &Gd<Node>) -> bool {
    lineage(node).any(|node| node.is_queued_for_deletion())
}
