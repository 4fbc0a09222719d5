//! Helpers on Godot's nodes and objects. This is the bottom layer: it imports nothing from the crate.

use std::marker::PhantomData;

use godot::classes::{Engine, Window};
use godot::meta::ClassId;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

/// The layers below the characters and crowds recognise them by these class names.
pub const CHARACTER_CLASS: &str = "DemeanorCharacter";
pub const CROWD_CLASS: &str = "DemeanorCrowd";
/// The metadata that holds the instance id of the character that a node stands for. The underscore hides it.
const CHARACTER_METADATA: &str = "_demeanor_character";

/// The object with this instance id, or `None` if it was freed.
pub fn live_object<T: GodotClass>(id: InstanceId) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id).ok()
}

/// A copy of the pointer, or `None` if its object was freed.
pub fn if_live<T: GodotClass>(object: &Gd<T>) -> Option<Gd<T>> {
    object.is_instance_valid().then(|| object.clone())
}

pub fn in_editor() -> bool {
    Engine::singleton().is_editor_hint()
}

/// The root of the scene tree.
pub fn root() -> Option<Gd<Window>> {
    Engine::singleton().get_main_loop()?.try_cast::<SceneTree>().ok()?.get_root()
}

/// A node's name in an error message: its path, or its class while it is outside the tree.
pub fn describe(node: &Node) -> String {
    if node.is_inside_tree() { node.get_path().to_string() } else { node.get_class().to_string() }
}

/// The node, its parent, and so on up to the root.
pub fn self_and_ancestors(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(Some(node.clone()), |node| node.get_parent())
}

/// The nodes of a class anywhere below a node.
pub fn descendants_of_class(node: &Node, class: &str) -> Vec<Gd<Node>> {
    node.find_children_ex("*").type_(class).owned(false).done().iter_shared().collect()
}

/// The character that a node stands for: itself, a child, or the one that an acting node below it has made.
pub fn character_of(node: &Gd<Node>) -> Option<Gd<Node>> {
    character_at(node).or_else(|| {
        let id = node.has_meta(CHARACTER_METADATA).then(|| node.get_meta(CHARACTER_METADATA))?;
        let character = live_object::<Node>(InstanceId::try_from_i64(id.try_to().ok()?)?)?;
        // A duplicate or a saved scene has the metadata of its original.
        (character.is_class(CHARACTER_CLASS) && node.is_ancestor_of(&character)).then_some(character)
    })
}

/// Makes a node stand for a character that lies deeper than its children, unless it has a character already.
pub fn let_stand_for(node: &mut Gd<Node>, character: &Gd<Node>) {
    if character_of(node).is_none() {
        node.set_meta(CHARACTER_METADATA, &character.instance_id().to_i64().to_variant());
    }
}

/// The node itself if it is a character, or else its first child that is one.
pub fn character_at(node: &Gd<Node>) -> Option<Gd<Node>> {
    let class = GString::from(CHARACTER_CLASS);
    let is_character = |node: &Gd<Node>| node.is_class(&class);
    Some(node.clone()).filter(is_character).or_else(|| node.get_children().iter_shared().find(is_character))
}

/// Whether the node will be freed at the end of this frame, by itself or with an ancestor.
pub fn is_being_freed(node: &Gd<Node>) -> bool {
    self_and_ancestors(node).any(|node| node.is_queued_for_deletion())
}

/// The global position of a 3D or 2D node in the tree. A 2D position has z = 0.
pub fn position_of(node: &Gd<Node>) -> Option<Vector3> {
    if !node.is_inside_tree() {
        return None;
    }
    match node.clone().try_cast::<Node3D>() {
        Ok(node) => Some(node.get_global_position()),
        Err(node) => {
            let Vector2 { x, y } = node.try_cast::<Node2D>().ok()?.get_global_position();
            Some(Vector3::new(x, y, 0.0))
        }
    }
}

/// Whether the nearest `Node2D` or `Node3D` at or above a node is 2D. It is `None` if there is neither, as in a menu.
pub fn is_2d(node: &Gd<Node>) -> Option<bool> {
    self_and_ancestors(node).find_map(|node| match node.try_cast::<Node3D>() {
        Ok(_) => Some(false),
        Err(node) => node.is_class("Node2D").then_some(true),
    })
}

/// The error to report if a body is 2D and its world is 3D, or the reverse.
pub fn dimension_error(body_is_2d: Option<bool>, world_is_2d: bool) -> Option<&'static str> {
    match (body_is_2d?, world_is_2d) {
        (true, false) => Some("Its body is 2D and its world is 3D. Set the world's space."),
        (false, true) => Some("Its body is 3D and its world is 2D. Set the world's space."),
        _ => None,
    }
}

/// A property that refers to a node of class `T`, and reads as null once that node is freed.
///
/// Declare it with `#[var(set)]`, and a setter that takes a `Variant` and calls `convert::node_ref`. A parameter
/// that is typed as a node is not safe: typed GDScript passes it as a bare pointer, even after the node was freed.
pub struct NodeRef<T> {
    assigned: Option<InstanceId>,
    /// The node that scripts read, if it is not the assigned one.
    shown: Option<InstanceId>,
    class: PhantomData<T>,
}

impl<T> Default for NodeRef<T> {
    fn default() -> Self {
        Self { assigned: None, shown: None, class: PhantomData }
    }
}

impl<T> Clone for NodeRef<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for NodeRef<T> {}

impl<T: GodotClass> NodeRef<T> {
    pub fn new(node: Option<Gd<T>>) -> Self {
        Self { assigned: node.map(|node| node.instance_id()), ..Self::default() }
    }

    pub fn get(&self) -> Option<Gd<T>> {
        live_object(self.assigned?)
    }

    /// Has scripts read the node that is in use, or with `None` the assigned one again.
    pub fn show(&mut self, in_use: Option<&Gd<T>>) {
        self.shown = in_use.map(Gd::instance_id);
    }

    /// Whether a node was assigned, even one that has since been freed. It makes no engine call.
    pub fn is_set(&self) -> bool {
        self.assigned.is_some()
    }
}

impl<T: GodotClass> GodotConvert for NodeRef<T> {
    type Via = Option<Gd<T>>;

    fn godot_shape() -> GodotShape {
        Self::Via::godot_shape()
    }
}

impl<T: GodotClass> Var for NodeRef<T> {
    type PubType = Variant;

    fn var_get(field: &Self) -> Self::Via {
        field.shown.and_then(live_object).or_else(|| field.get())
    }

    fn var_set(field: &mut Self, node: Self::Via) {
        *field = Self::new(node);
    }

    fn var_pub_get(field: &Self) -> Variant {
        Self::var_get(field).to_variant()
    }

    fn var_pub_set(field: &mut Self, node: Variant) {
        *field = Self::new(node.try_to().ok());
    }
}

impl<T: Inherits<Node>> Export for NodeRef<T> {
    fn as_node_class() -> Option<ClassId> {
        Some(T::class_id())
    }
}
