//! Finding a VRM's expressions, which Godot's glTF importer drops.
//!
//! An importer extension keeps them in the imported scene. A model that the godot-vrm addon imported before this
//! addon was installed has them as animations instead.

use std::sync::{Mutex, PoisonError};

use demeanor::acting::face::{VrmBind, VrmRules};
use godot::classes::animation::TrackType;
use godot::classes::{
    Animation, AnimationPlayer, GltfDocument, GltfDocumentExtension, GltfState, IGltfDocumentExtension, Json,
};
use godot::global::Error;
use godot::prelude::*;

use crate::convert::named;
use crate::nodes::{descendants_of_class, live_object, self_and_ancestors};

/// The glTF extensions of VRM 0 and VRM 1.
const EXTENSIONS: [&str; 2] = ["VRM", "VRMC_vrm"];
/// The metadata of a skeleton that holds the JSON. The underscore hides it in the inspector.
const JSON_METADATA: &str = "_demeanor_vrm";

#[derive(GodotClass)]
#[class(init, tool, internal, base = GltfDocumentExtension)]
struct DemeanorVrmImporter {}

#[godot_api]
impl IGltfDocumentExtension for DemeanorVrmImporter {
    fn import_preflight(&mut self, _state: Option<Gd<GltfState>>, used: PackedStringArray) -> Error {
        if EXTENSIONS.iter().any(|&name| used.contains(name)) { Error::OK } else { Error::ERR_SKIP }
    }

    fn import_post(&mut self, state: Option<Gd<GltfState>>, root: Option<Gd<Node>>) -> Error {
        if let (Some(state), Some(root)) = (state, root) {
            let (whole, mut kept) = (state.get_json(), VarDictionary::new());
            for key in ["extensions", "meshes", "nodes"] {
                kept.set(key, &whole.get_or_nil(key));
            }
            let json = Json::stringify(&kept.to_variant()).to_variant();
            for mut skeleton in descendants_of_class(&root, "Skeleton3D") {
                skeleton.set_meta(JSON_METADATA, &json);
            }
        }
        Error::OK
    }
}

/// The registered importer, kept so that it can be unregistered. The engine owns it.
static IMPORTER: Mutex<Option<InstanceId>> = Mutex::new(None);

pub fn register_importer() {
    let importer = DemeanorVrmImporter::new_gd();
    GltfDocument::register_gltf_document_extension(&importer);
    *IMPORTER.lock().unwrap_or_else(PoisonError::into_inner) = Some(importer.instance_id());
}

pub fn unregister_importer() {
    let importer = IMPORTER.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some(importer) = importer.and_then(live_object::<GltfDocumentExtension>) {
        GltfDocument::unregister_gltf_document_extension(&importer);
    }
}

/// The JSON that the importer kept of the VRM that a mesh belongs to.
pub fn imported_json(mesh: &Gd<Node>) -> Option<String> {
    let skeleton = self_and_ancestors(mesh).find(|node| node.is_class("Skeleton3D"))?;
    skeleton.has_meta(JSON_METADATA).then(|| skeleton.get_meta(JSON_METADATA).to_string())
}

/// The expressions of the godot-vrm model that a mesh belongs to. That addon gives the model's root a `vrm_meta`
/// property, and a player with one animation for each expression. `place_of` numbers a node's shape.
pub fn binds_from_animations(
    mesh: &Gd<Node>,
    place_of: impl Fn(&Gd<Node>, &StringName) -> Option<usize>,
) -> Vec<VrmBind> {
    let Some(root) = self_and_ancestors(mesh).find(|node| !node.get("vrm_meta").is_nil()) else {
        return Vec::new();
    };
    let mut binds = Vec::new();
    for player in root.get_children().iter_shared().filter_map(|node| node.try_cast::<AnimationPlayer>().ok())
    {
        for name in player.get_animation_list().as_slice() {
            let Some(animation) = player.get_animation(&StringName::from(name)) else { continue };
            let rules = rules_of(&animation);
            binds.extend((0..animation.get_track_count()).filter_map(|track| {
                let is_shape = animation.track_get_type(track) == TrackType::BLEND_SHAPE;
                let last =
                    Some(animation.track_get_key_count(track) - 1).filter(|&last| is_shape && last >= 0)?;
                let weight: f32 = animation.track_get_key_value(track, last).try_to().ok()?;
                let path = animation.track_get_path(track);
                let shape = place_of(&root.get_node_or_null(&path)?, &path.get_concatenated_subnames())?;
                (weight > 0.0).then(|| VrmBind {
                    expression: name.to_string(),
                    shape,
                    weight: weight.min(1.0),
                    rules,
                })
            }));
        }
    }
    binds
}

/// The rules that godot-vrm notes in the metadata of an expression's animation.
fn rules_of(animation: &Animation) -> VrmRules {
    let read = |key: &str| if animation.has_meta(key) { animation.get_meta(key) } else { Variant::nil() };
    let rule = |key| named(&StringName::from(&read(key).stringify())).unwrap_or_default();
    VrmRules {
        is_binary: read("vrm_is_binary").booleanize(),
        blink: rule("vrm_override_blink"),
        look_at: rule("vrm_override_look_at"),
        mouth: rule("vrm_override_mouth"),
    }
}
