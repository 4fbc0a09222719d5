//! Testing the library's lines of sight with the engine's rays.

use std::cell::OnceCell;
use std::collections::HashSet;

use demeanor::world::{Id, SightLine, Town};
use godot::classes::{
    CollisionObject2D, CollisionObject3D, PhysicsRayQueryParameters2D, PhysicsRayQueryParameters3D,
    ProjectSettings, Viewport,
};
use godot::prelude::*;

use super::DemeanorWorld;
use super::registry::NodeRegistry;
use crate::convert::{to_2d, to_vector3};
use crate::nodes::{CHARACTER_CLASS, live_object, root, self_and_ancestors};

/// A ray stops this short, so that the floor does not hide a node whose origin is on it.
const MARGIN_METERS: f32 = 0.05;
/// A line through more bodies than this is blocked.
const MAX_RAYS_PER_LINE: i64 = 32;

/// The rays of one step.
struct Rays<'a> {
    registry: &'a NodeRegistry,
    /// The world's node, whose viewport serves the NPCs that have no node.
    world: InstanceId,
    is_2d: bool,
    margin: f32,
    mask: u32,
    bodies_block: bool,
    /// The bodies of all characters. They are listed when a ray first hits something.
    character_bodies: OnceCell<HashSet<InstanceId>>,
    cast: i64,
}

fn is_character_body(node: &Gd<Node>) -> bool {
    node.is_class("CharacterBody3D") || node.is_class("CharacterBody2D")
}

/// The nodes whose colliders are someone's own: a plain node or a character's parent, and the moving body that holds it.
fn bodies_of(node: Gd<Node>) -> impl Iterator<Item = Gd<Node>> {
    let body = if node.is_class(CHARACTER_CLASS) { node.get_parent() } else { Some(node) };
    let body = body.filter(|body| body.is_class("Node3D") || body.is_class("Node2D"));
    let moves = |node: &Gd<Node>| {
        is_character_body(node) || node.is_class("RigidBody3D") || node.is_class("RigidBody2D")
    };
    let holder = body.as_ref().and_then(|body| self_and_ancestors(body).find(moves).filter(|it| it != body));
    body.into_iter().chain(holder)
}

fn rid_of(node: &Gd<Node>) -> Option<Rid> {
    match node.clone().try_cast::<CollisionObject3D>() {
        Ok(body) => Some(body.get_rid()),
        Err(node) => node.try_cast::<CollisionObject2D>().ok().map(|body| body.get_rid()),
    }
}

impl Rays<'_> {
    fn is_clear(&mut self, line: &SightLine) -> bool {
        let from = to_vector3(line.from);
        let to = to_vector3(line.to).move_toward(from, self.margin);
        let Some(viewport) = self.viewport_of(line.id).filter(|_| from != to) else { return true };
        let ends = [line.id, line.target].into_iter().filter_map(|id| self.registry.node(id));
        let own: Vec<_> = ends.flat_map(bodies_of).collect();
        let mut excluded: Array<Rid> = own.iter().filter_map(rid_of).collect();
        for _ in 0..MAX_RAYS_PER_LINE {
            self.cast += 1;
            let hit = self.first_hit(&viewport, (from, to), &excluded).unwrap_or_default();
            let Some(rid) = hit.get("rid").and_then(|rid| rid.try_to::<Rid>().ok()) else { return true };
            let collider = hit.get("collider").and_then(|collider| collider.try_to::<Gd<Node>>().ok());
            if collider.is_none_or(|collider| self.blocks(&collider, &own)) {
                return false;
            }
            excluded.push(rid);
        }
        false
    }

    /// The viewport whose physics space an NPC is in.
    fn viewport_of(&self, id: Id) -> Option<Gd<Viewport>> {
        let nodes = [self.registry.owner(id), live_object(self.world)];
        nodes.into_iter().flatten().find_map(|node| node.get_viewport()).or_else(|| Some(root()?.upcast()))
    }

    /// The engine's report of what a ray hits, which is empty if it hits nothing.
    fn first_hit(
        &self,
        viewport: &Gd<Viewport>,
        (from, to): (Vector3, Vector3),
        excluded: &Array<Rid>,
    ) -> Option<VarDictionary> {
        Some(if self.is_2d {
            let query = PhysicsRayQueryParameters2D::create_ex(to_2d(from), to_2d(to));
            let query = query.collision_mask(self.mask).exclude(excluded).done()?;
            viewport.find_world_2d()?.get_direct_space_state()?.intersect_ray(&query)
        } else {
            let query = PhysicsRayQueryParameters3D::create_ex(from, to);
            let query = query.collision_mask(self.mask).exclude(excluded).done()?;
            viewport.find_world_3d()?.get_direct_space_state()?.intersect_ray(&query)
        })
    }

    /// Whether a collider hides what is behind it. `own` holds the bodies at the line's ends.
    fn blocks(&self, collider: &Gd<Node>, own: &[Gd<Node>]) -> bool {
        if self_and_ancestors(collider).any(|node| own.contains(&node)) {
            return false;
        } else if self.bodies_block {
            return true;
        }
        let list = || {
            let characters = self.registry.characters.values().filter_map(|each| live_object(each.node_id()));
            characters.flat_map(bodies_of).map(|body| body.instance_id()).collect()
        };
        !is_character_body(collider)
            && !self_and_ancestors(collider)
                .any(|node| self.character_bodies.get_or_init(list).contains(&node.instance_id()))
    }
}

impl DemeanorWorld {
    /// Whether the project runs this world's physics on a thread, so that rays are allowed only in a physics frame.
    pub(super) fn has_threaded_physics(&self) -> bool {
        let setting = format!("physics/{}/run_on_separate_thread", if self.is_2d() { "2d" } else { "3d" });
        ProjectSettings::singleton().get_setting_with_override(&setting).booleanize()
    }

    /// Answers the waiting lines of sight until the budget of rays is spent. A line that is begun is finished.
    pub(super) fn test_sight_lines(&mut self) {
        let (node, is_2d, budget) = (self.base().instance_id(), self.is_2d(), self.sight_rays_per_frame);
        let margin = MARGIN_METERS * if is_2d { self.pixels_per_meter } else { 1.0 };
        let (mask, walls_block, bodies_block) =
            (self.sight_mask, self.walls_block_sight, self.bodies_block_sight);
        let cast = self.call("testing lines of sight", |world, registry| {
            let character_bodies = OnceCell::new();
            let mut rays =
                Rays { registry, world: node, is_2d, margin, mask, bodies_block, character_bodies, cast: 0 };
            let mut town = Town(world);
            while rays.cast < budget {
                let Some(line) = town.poll_sight_line() else { break };
                town.answer_sight_line(line.ticket, !walls_block || rays.is_clear(&line))?;
            }
            Ok(rays.cast)
        });
        self.rays_cast += cast.unwrap_or(0);
    }
}
