//! Which node stands for which id in a world: characters, crowds, and plain nodes that scripts have named.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use demeanor::math::{Vec3, mix_text};
use demeanor::memory::Revelation;
use demeanor::world::{Deed, Id, Result, Source, World};
use godot::prelude::*;

use super::member::{Character, Crowd};
use crate::convert::{invalid_argument, to_vec3, vector, wrong_type};
use crate::nodes::{character_of, describe, is_being_freed, live_object, position_of};

/// The metadata by which a game gives a plain node a lasting id.
const ID_METADATA: &str = "demeanor_id";
/// Ids made from paths lie above those that people type, and within what a JSON number holds exactly.
const FIRST_PATH_ID: Id = 1 << 40;
const PATH_IDS: Id = 1 << 52;

pub struct CrowdEntry {
    pub crowd: Rc<dyn Crowd>,
    /// The ids of its members.
    ids: Range<Id>,
    /// False while none of its members runs a tree, so that a step need not look at them.
    pub may_run_trees: bool,
}

#[derive(Default)]
pub struct NodeRegistry {
    /// The characters in the order of their ids, so that trees are ticked in the same order in every run.
    pub characters: BTreeMap<Id, Rc<dyn Character>>,
    pub crowds: Vec<CrowdEntry>,
    /// Nodes with no NPC that a script has named as an actor. The world follows their positions.
    plain_nodes: BTreeMap<Id, InstanceId>,
    /// How far above its origin a 3D plain node is looked at, where the game has said.
    eye_heights: HashMap<InstanceId, f32>,
    /// The names that the game has given. They replace those of a save.
    pub display_names: BTreeMap<Id, String>,
    /// The id of each character and plain node. A node keeps its id when its path changes.
    ids: HashMap<InstanceId, Id>,
    /// The last offset that was added to a path's id because that was taken. It only rises, so that many nodes
    /// from one path do not each try the ids of all the others.
    collisions: u64,
}

/// The id made from a node's path. Saves hold these ids, so the formula must never change.
pub fn path_id(node: &Node) -> Id {
    FIRST_PATH_ID + mix_text(0, &node.get_path().to_string()) % PATH_IDS
}

/// The id that the game gave a plain node in its metadata.
fn metadata_id(node: &Node) -> Result<Option<Id>> {
    if !node.has_meta(ID_METADATA) {
        return Ok(None);
    }
    let id = node.get_meta(ID_METADATA).try_to::<i64>().ok().filter(|&id| id != 0);
    let error =
        || invalid_argument(format!("the {ID_METADATA} of {} must be an int other than 0", describe(node)));
    id.map(|id| Some(id.cast_unsigned())).ok_or_else(error)
}

/// The `id` property of a character or a `DemeanorNpc`, unless it is 0.
fn id_property(object: &Object) -> Option<Id> {
    object.get("id").try_to::<i64>().ok().filter(|&id| id != 0).map(i64::cast_unsigned)
}

/// Where a plain node is looked at.
fn eyes_of(node: &Gd<Node>, eye_heights: &HashMap<InstanceId, f32>) -> Option<Vec3> {
    let height = eye_heights.get(&node.instance_id()).copied().unwrap_or_default();
    position_of(node).map(|origin| to_vec3(origin + Vector3::UP * height))
}

impl NodeRegistry {
    /// Reads an argument that says who or where: a node, an NPC, an id, a position, or null.
    pub fn source(&mut self, name: &str, value: &Variant) -> Result<Source> {
        match value.get_type() {
            VariantType::NIL => Ok(Source::NONE),
            VariantType::INT => Ok(Source::actor(value.to::<i64>().cast_unsigned())),
            VariantType::VECTOR2 | VariantType::VECTOR3 => vector(name, value).map(Source::at),
            _ => match value.try_to::<Gd<Object>>().map(Gd::try_cast::<Node>) {
                Ok(Ok(node)) => self.node_source(&node),
                Ok(Err(npc)) if npc.is_class("DemeanorNpc") => {
                    Ok(Source::actor(id_property(&npc).unwrap_or(0)))
                }
                _ => Err(wrong_type(name, "a node, a DemeanorNpc, an id, a position or null", value)),
            },
        }
    }

    /// Reads an argument that says who: a node, an NPC or an id. Null gives 0.
    pub fn id(&mut self, name: &str, value: &Variant) -> Result<Id> {
        match self.source(name, value)? {
            Source { actor: 0, position: Some(_) } => {
                Err(wrong_type(name, "a node, a DemeanorNpc or an id", value))
            }
            source => Ok(source.actor),
        }
    }

    /// Reads the arguments that describe a deed.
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

    /// Reads the arguments that say who did some deeds. An empty action is any.
    pub fn revelation(
        &mut self,
        world: &World,
        (alias, culprit): (&Variant, &Variant),
        action: &StringName,
        victim: &Variant,
    ) -> Result<Revelation> {
        Ok(Revelation {
            action: if action.is_empty() { 0 } else { world.find_action(&action.to_string())?.0 },
            alias: self.id("alias", alias)?,
            culprit: self.id("culprit", culprit)?,
            victim: self.id("victim", victim)?,
        })
    }

    /// Has a node looked at above its origin, if it is the 3D plain node with this id.
    pub fn set_eye_height(&mut self, id: Id, node: &Gd<Node>, height: f32) {
        if self.plain_nodes.get(&id) == Some(&node.instance_id()) && node.is_class("Node3D") {
            self.eye_heights.retain(|node, _| node.lookup_validity());
            self.eye_heights.insert(node.instance_id(), height);
        }
    }

    fn node_source(&mut self, node: &Gd<Node>) -> Result<Source> {
        let character = character_of(node);
        if let Some(&id) = character.as_ref().and_then(|character| self.ids.get(&character.instance_id())) {
            return Ok(Source::actor(id));
        }
        // A character of another world keeps its id, and its body is a plain node here.
        let (node, foreign_id) = match character {
            Some(character) => (character.get_parent().unwrap_or(character.clone()), id_property(&character)),
            None => (node.clone(), None),
        };
        let actor = match metadata_id(&node)?.or(foreign_id).or(self.ids.get(&node.instance_id()).copied()) {
            Some(id) => id,
            None if node.is_inside_tree() => self.unused_path_id(&node),
            None => {
                let name = node.get_name();
                return Err(invalid_argument(format!(
                    "{name} has no id yet; add it to the tree, or set its {ID_METADATA}"
                )));
            }
        };
        self.add_plain_node(actor, &node);
        Ok(Source { actor, position: eyes_of(&node, &self.eye_heights) })
    }

    fn add_plain_node(&mut self, id: Id, node: &Gd<Node>) {
        let node = node.instance_id();
        if !self.characters.contains_key(&id) {
            if let Some(former) = self.plain_nodes.insert(id, node) {
                self.ids.remove(&former);
            }
            self.ids.insert(node, id);
        }
    }

    /// A plain node's id: the one in its metadata, or else the one that it is registered with.
    pub fn known_id(&self, node: &Gd<Node>) -> Option<Id> {
        metadata_id(node).ok().flatten().or_else(|| self.ids.get(&node.instance_id()).copied())
    }

    /// The id made from a node's path, or a later one if a node that has since moved from that path still has it.
    pub fn unused_path_id(&mut self, node: &Node) -> Id {
        let first = path_id(node);
        let mut id = first;
        while self.node(id).is_some_and(|node| !is_being_freed(&node)) {
            self.collisions += 1;
            id = first + self.collisions;
        }
        id
    }

    /// The instance id of the character with this id.
    pub fn character_node(&self, id: Id) -> Option<InstanceId> {
        self.characters.get(&id).map(|character| character.node_id())
    }

    /// The character or the plain node with this id.
    pub fn node(&self, id: Id) -> Option<Gd<Node>> {
        live_object(self.character_node(id).or_else(|| self.plain_nodes.get(&id).copied())?)
    }

    /// The character or the crowd that owns an NPC.
    pub fn owner(&self, id: Id) -> Option<Gd<Node>> {
        let crowd =
            || self.crowds.iter().find(|entry| entry.ids.contains(&id)).map(|entry| entry.crowd.node_id());
        live_object(self.character_node(id).or_else(crowd)?)
    }

    /// Registers a character, in place of any plain node with its id.
    pub fn add_character(&mut self, id: Id, character: Rc<dyn Character>) {
        if let Some(former) = self.plain_nodes.remove(&id) {
            self.ids.remove(&former);
        }
        self.ids.insert(character.node_id(), id);
        self.characters.insert(id, character);
    }

    pub fn remove_character(&mut self, id: Id) {
        if let Some(character) = self.characters.remove(&id) {
            self.ids.remove(&character.node_id());
        }
    }

    /// Registers a crowd, or updates its ids. Its new members may have trees.
    pub fn set_crowd(&mut self, crowd: Rc<dyn Crowd>, ids: Range<Id>) {
        let entry = CrowdEntry { crowd, ids, may_run_trees: true };
        match self.crowd_mut(entry.crowd.node_id()) {
            Some(known) => *known = entry,
            None => self.crowds.push(entry),
        }
    }

    pub fn crowd_mut(&mut self, node: InstanceId) -> Option<&mut CrowdEntry> {
        self.crowds.iter_mut().find(|entry| entry.crowd.node_id() == node)
    }

    pub fn remove_crowd(&mut self, node: InstanceId) {
        self.crowds.retain(|entry| entry.crowd.node_id() != node);
    }

    pub fn crowds_that_may_run_trees(&self) -> Vec<Rc<dyn Crowd>> {
        self.crowds.iter().filter(|entry| entry.may_run_trees).map(|entry| entry.crowd.clone()).collect()
    }

    /// Records that an NPC has started a tree, so that its crowd, if it has one, is ticked again.
    pub fn note_tree_started(&mut self, id: Id) {
        for entry in self.crowds.iter_mut().filter(|entry| entry.ids.contains(&id)) {
            entry.may_run_trees = true;
        }
    }

    /// Tells the world where the plain nodes are. One that is freed, or has no finite position, becomes absent.
    pub fn update_plain_nodes(&mut self, world: &mut World) {
        self.plain_nodes.retain(|&actor, node| {
            let found = live_object::<Node>(*node);
            let position = found.as_ref().and_then(|node| eyes_of(node, &self.eye_heights));
            if world.set_actor(Source { actor, position }).is_err() {
                world.set_actor(Source::actor(actor)).ok();
            }
            if found.is_none() {
                self.ids.remove(node);
            }
            found.is_some()
        });
    }

    /// After a load, searches the scene for the plain nodes that the save names and that are not yet registered.
    pub fn find_plain_nodes(&mut self, world: &World, root: Gd<Node>) {
        let unknown = |&id: &Id| self.node(id).is_none() && world.find_npc(id).is_err();
        let mut wanted: BTreeSet<Id> = world.actor_ids().filter(unknown).collect();
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop().filter(|_| !wanted.is_empty()) {
            let id = metadata_id(&node).ok().flatten().unwrap_or_else(|| path_id(&node));
            if wanted.remove(&id) {
                self.add_plain_node(id, &node);
            }
            waiting.extend(node.get_children().iter_shared());
        }
    }
}
