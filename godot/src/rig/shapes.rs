//! A model's blend shapes: listing them for the library, and copying their weights in and out.

use std::ops::Range;

use demeanor::acting::face::{ShapeMapping, ShapesDef};
use demeanor::acting::{Refusal, Rig, Skeleton};
use godot::classes::{ArrayMesh, MeshInstance3D};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use super::vrm;
use crate::nodes::if_live;

/// A hidden property with the game's own weights, while a face is added to them. A duplicate of the node gets it, and
/// so does not take the face for a part of the game's weights.
pub const SHAPE_WEIGHTS: &str = "_shape_weights";

pub fn shape_weights_property() -> PropertyInfo {
    let usage = PropertyUsageFlags::STORAGE | PropertyUsageFlags::INTERNAL;
    PropertyInfo { usage, ..PropertyInfo::new_var::<PackedFloat32Array>(SHAPE_WEIGHTS) }
}

/// A node's `shape_map` and `shape_gains`. It is a copy, so that a later change to either can be noticed.
#[derive(Clone, Default, PartialEq)]
pub struct ShapeChoices {
    map: VarDictionary,
    gains: VarDictionary,
}

impl ShapeChoices {
    pub fn copy(map: &VarDictionary, gains: &VarDictionary) -> Self {
        Self { map: map.duplicate_shallow(), gains: gains.duplicate_shallow() }
    }

    fn mappings(&self) -> Result<Vec<ShapeMapping>, String> {
        let unmapped = self.gains.keys_shared().filter(|shape| !self.map.contains_key(shape));
        let mapping = |shape: Variant| {
            let gain = self.gains.get(&shape).map_or(Ok(1.0), |gain| gain.try_to_relaxed());
            Ok(ShapeMapping {
                acts_as: self.map.get(&shape).map(|name| name.to_string()).unwrap_or_default(),
                gain: gain.map_err(|_| format!("shape_gains: the gain of \"{shape}\" must be a number"))?,
                shape: shape.to_string(),
            })
        };
        self.map.keys_shared().chain(unmapped).map(mapping).collect()
    }
}

/// A mesh that has blend shapes.
struct ShapedMesh {
    node: Gd<MeshInstance3D>,
    resource: InstanceId,
    /// The place of its shapes in the library's list.
    shapes: Range<usize>,
    /// Those of its shapes that a face reads or changes, as places in the library's list.
    used: Vec<usize>,
}

impl ShapedMesh {
    /// Its node, unless that was freed or was given a mesh with another number of shapes.
    fn live_node(&self) -> Option<Gd<MeshInstance3D>> {
        if_live(&self.node).filter(|node| node.get_blend_shape_count() as usize == self.shapes.len())
    }
}

fn with_shapes(meshes: &[Gd<MeshInstance3D>]) -> impl Iterator<Item = (&Gd<MeshInstance3D>, Gd<ArrayMesh>)> {
    let shaped = meshes.iter().filter(|node| node.get_blend_shape_count() > 0);
    shaped.filter_map(|node| Some((node, node.get_mesh()?.try_cast().ok()?)))
}

#[derive(Default)]
pub struct BlendShapes {
    meshes: Vec<ShapedMesh>,
    choices: ShapeChoices,
    /// The weights that the meshes have, and those that they are to have, in the order of the library's list.
    present: Vec<f32>,
    wanted: Vec<f32>,
}

impl BlendShapes {
    /// Lists the shapes of `meshes`, and gives them to the skeleton that `describe` makes. Choices or shapes that are
    /// refused are left out, and the reason is added to `errors`.
    pub fn find(
        meshes: &[Gd<MeshInstance3D>],
        choices: ShapeChoices,
        describe: impl Fn() -> Result<Skeleton, Refusal>,
        errors: &mut Vec<String>,
    ) -> Result<(Self, Skeleton), Refusal> {
        let (mut found, mut def) = (Self::default(), ShapesDef::default());
        for (node, mesh) in with_shapes(meshes) {
            let start = def.names.len();
            def.names.extend(
                (0..mesh.get_blend_shape_count()).map(|shape| mesh.get_blend_shape_name(shape).to_string()),
            );
            let (resource, shapes) = (mesh.instance_id(), start..def.names.len());
            found.meshes.push(ShapedMesh { node: node.clone(), resource, shapes, used: Vec::new() });
        }
        let model = found.meshes.first().map(|mesh| mesh.node.clone().upcast::<Node>());
        let json = model.as_ref().and_then(vrm::imported_json).unwrap_or_default();
        def.gltf = json.as_bytes();
        if let Some(model) = model.filter(|_| json.is_empty()) {
            def.vrm_binds = vrm::binds_from_animations(&model, |node, name| found.place_of(node, name));
        }
        def.mappings = choices.mappings().map_err(|error| errors.push(error)).unwrap_or_default();
        found.choices = choices;

        let mut attempt = describe()?.with_shapes(&def);
        if let (Err(refusal), false) = (&attempt, std::mem::take(&mut def.mappings).is_empty()) {
            errors.push(format!("shape_map or shape_gains: {refusal}"));
            attempt = describe()?.with_shapes(&def);
        }
        let skeleton = attempt.or_else(|refusal| {
            errors.push(format!("The blend shapes are left out: {refusal}"));
            describe()
        })?;
        let read = skeleton.shapes.used();
        for mesh in &mut found.meshes {
            mesh.used = read.iter().copied().filter(|shape| mesh.shapes.contains(shape)).collect();
        }
        found.present = vec![0.0; skeleton.shapes.count()];
        found.wanted.clone_from(&found.present);
        Ok((found, skeleton))
    }

    /// The place in the library's list of a node's shape.
    fn place_of(&self, node: &Gd<Node>, name: &StringName) -> Option<usize> {
        let mesh = self.meshes.iter().find(|mesh| mesh.node.instance_id() == node.instance_id())?;
        let shape: usize = mesh.node.clone().find_blend_shape_by_name(name).try_into().ok()?;
        Some(mesh.shapes.start + shape)
    }

    /// Whether it was found from these meshes and choices.
    pub fn is_current(&self, meshes: &[Gd<MeshInstance3D>], choices: &ShapeChoices) -> bool {
        let known = self.meshes.iter().map(|mesh| (mesh.node.instance_id_unchecked(), mesh.resource));
        let present = with_shapes(meshes).map(|(node, mesh)| (node.instance_id(), mesh.instance_id()));
        self.choices == *choices && present.eq(known)
    }

    pub fn is_empty(&self) -> bool {
        self.present.is_empty()
    }

    /// Adds the face of the rig's last pose to the weights that the meshes have. `strength` scales it.
    pub fn show_face(&mut self, rig: &mut Rig, strength: f32) {
        if rig.changes_weights() && !self.is_empty() {
            self.change(|weights| rig.show_face_at(weights, strength));
        }
    }

    /// Leaves the meshes with the weights that the game gave them.
    pub fn remove_face(&mut self, rig: &mut Rig) {
        if rig.changes_weights() && !self.is_empty() {
            self.change(|weights| rig.remove_face(weights));
        }
    }

    /// The weights that `remove_face` would leave, or null if they are those that the meshes have.
    pub fn weights_without_face(&self, rig: &Rig) -> Variant {
        let mut present = self.present.clone();
        Self::read(&self.meshes, &mut present);
        let mut weights = present.clone();
        rig.clone().remove_face(&mut weights);
        if weights == present { Variant::nil() } else { PackedFloat32Array::from(weights).to_variant() }
    }

    /// Sets the weights that `weights_without_face` gave for the model of which this one is a copy.
    pub fn restore(&mut self, weights: &[f32]) {
        if weights.len() == self.present.len() {
            self.change(|wanted| wanted.copy_from_slice(weights));
        }
    }

    fn read(meshes: &[ShapedMesh], weights: &mut [f32]) {
        for (mesh, node) in meshes.iter().filter_map(|mesh| Some((mesh, mesh.live_node()?))) {
            for &shape in &mesh.used {
                weights[shape] = node.get_blend_shape_value((shape - mesh.shapes.start) as i32);
            }
        }
    }

    /// Reads the weights, lets `work` change them, and sends only those that it changed.
    fn change(&mut self, work: impl FnOnce(&mut [f32])) {
        Self::read(&self.meshes, &mut self.present);
        self.wanted.copy_from_slice(&self.present);
        work(&mut self.wanted);
        for mesh in &self.meshes {
            let has_changed =
                |&&shape: &&usize| self.wanted[shape].to_bits() != self.present[shape].to_bits();
            let mut changed = mesh.used.iter().filter(has_changed).peekable();
            if let Some(mut node) = changed.peek().and_then(|_| mesh.live_node()) {
                changed.for_each(|&shape| {
                    node.set_blend_shape_value((shape - mesh.shapes.start) as i32, self.wanted[shape])
                });
            }
        }
    }
}
