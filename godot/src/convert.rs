//! Godot's values as the library's, and back.

use demeanor::affect::{MoodName, Strength};
use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{Area, Error, FactionHandle, Id, MemoryReading, Result, Status, World};
use godot::meta::GodotImmutable;
use godot::meta::conv::ByRef;
use godot::meta::error::ConvertError;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

use crate::world::position_of;

/// An argument of any type that a script may leave out.
#[derive(Clone, Debug, Default)]
pub struct Optional(pub Variant);

impl GodotConvert for Optional {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        Variant::godot_shape()
    }
}

impl ToGodot for Optional {
    type Pass = ByRef;

    fn to_godot(&self) -> &Variant {
        &self.0
    }
}

impl FromGodot for Optional {
    fn try_from_godot(value: Variant) -> Result<Self, ConvertError> {
        Ok(Self(value))
    }
}

#[allow(unsafe_code)]
// SAFETY: as a default argument it is always null, which nothing can change.
unsafe impl GodotImmutable for Optional {
    fn into_runtime_immutable(self) -> Self {
        Self::default()
    }
}

pub fn inward(Vector3 { x, y, z }: Vector3) -> Vec3 {
    Vec3::new(x, y, z)
}

pub fn outward(Vec3 { x, y, z }: Vec3) -> Vector3 {
    Vector3::new(x, y, z)
}

/// A 2D vector in the plane z = 0.
pub fn lifted(Vector2 { x, y }: Vector2) -> Vector3 {
    Vector3::new(x, y, 0.0)
}

pub fn flattened(Vector3 { x, y, .. }: Vector3) -> Vector2 {
    Vector2::new(x, y)
}

/// A value that a script must change.
pub fn refusal(text: impl Into<String>) -> Error {
    Error::new(Status::OutOfRange, text.into())
}

pub fn wrong_type(name: &str, wanted: &str, value: &Variant) -> Error {
    match value.get_type() {
        VariantType::OBJECT => match value.try_to::<Gd<Object>>() {
            Ok(object) => refusal(format!("{name} must be {wanted}, not a {}", object.get_class())),
            Err(_) => refusal(format!("{name} was freed")),
        },
        kind => {
            let kind = godot::global::type_string(kind.ord.into());
            refusal(format!("{name} must be {wanted}, not a value of type {kind}"))
        }
    }
}

/// A vector of either dimension.
pub fn vector(name: &str, value: &Variant) -> Result<Vec3> {
    let vector = value.try_to().or_else(|_| value.try_to().map(lifted));
    vector.map(inward).map_err(|_| wrong_type(name, "a Vector3 or a Vector2", value))
}

/// A packed array of vectors of either dimension. Null is an empty one.
pub fn vectors(name: &str, value: &Variant) -> Result<PackedVector3Array> {
    match value.get_type() {
        VariantType::NIL => Ok(PackedVector3Array::new()),
        VariantType::PACKED_VECTOR3_ARRAY => Ok(value.to()),
        VariantType::PACKED_VECTOR2_ARRAY => {
            Ok(value.to::<PackedVector2Array>().as_slice().iter().copied().map(lifted).collect())
        }
        _ => Err(wrong_type(name, "a PackedVector3Array or a PackedVector2Array", value)),
    }
}

pub fn area(center: &Variant, radius: f32, falloff: f32) -> Result<Area> {
    let of_node = center.try_to().ok().and_then(|node| position_of(&node));
    let center = of_node.map_or_else(|| vector("center", center), Ok)?;
    Ok(Area { center, radius, falloff })
}

pub fn count(name: &str, value: i64) -> Result<usize> {
    usize::try_from(value).map_err(|_| refusal(format!("{name} is {value}; it cannot be negative")))
}

pub fn named<T: Named>(name: &StringName) -> Result<T> {
    T::from_name(&name.to_string()).map_err(|message| Error::new(Status::UnknownName, message))
}

pub fn name(value: impl Named) -> StringName {
    value.name().into()
}

/// The octant, which means nothing in a neutral mood.
pub fn mood_name(mood: MoodName) -> StringName {
    if mood.strength == Strength::Neutral { name(mood.strength) } else { name(mood.octant) }
}

/// An empty name is the default archetype.
pub fn archetype(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.is_empty())
}

/// An empty name is no faction.
pub fn faction(world: &World, name: &StringName) -> Result<FactionHandle> {
    if name.is_empty() { Ok(FactionHandle::NONE) } else { world.find_faction(&name.to_string()) }
}

/// The same 64 bits, so that an id from a C program's save is not lost.
pub fn script_id(id: Id) -> i64 {
    id.cast_signed()
}

pub fn memory(world: &World, memory: &MemoryReading) -> VarDictionary {
    vdict! {
        "actor" => script_id(memory.actor),
        "victim" => script_id(memory.victim),
        "action" => &StringName::from(world.action_name(memory.action).unwrap_or_default()),
        "emotion" => &name(memory.emotion),
        "strength" => memory.strength,
        "origin" => &name(memory.origin),
        "long_term" => memory.long_term,
        "times" => memory.times,
        "retellings" => memory.retellings,
        "age_seconds" => memory.age_seconds,
    }
}

pub fn strings<'a>(names: impl IntoIterator<Item = &'a str>) -> PackedStringArray {
    names.into_iter().map(GString::from).collect()
}

pub fn error_code(status: Status) -> godot::global::Error {
    use godot::global::Error as Code;
    match status {
        Status::Ok => Code::OK,
        Status::InvalidConfig => Code::ERR_PARSE_ERROR,
        Status::NotASave | Status::NewerSave => Code::ERR_FILE_UNRECOGNIZED,
        Status::DamagedSave => Code::ERR_FILE_CORRUPT,
        Status::OutOfMemory => Code::ERR_OUT_OF_MEMORY,
        _ => Code::FAILED,
    }
}

/// How an error names a node.
pub fn describe(node: &Node) -> String {
    if node.is_inside_tree() { node.get_path().to_string() } else { node.get_class().to_string() }
}

/// A node, and then each one above it.
pub fn lineage(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(Some(node.clone()), |node| node.get_parent())
}

/// The object, unless it was freed.
pub fn alive<T: GodotClass>(id: InstanceId) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id).ok()
}

pub fn in_editor() -> bool {
    godot::classes::Engine::singleton().is_editor_hint()
}
