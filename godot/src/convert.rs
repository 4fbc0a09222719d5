//! Conversions between Godot's values and the library's, and the errors for wrong arguments.

use demeanor::acting::face::PlainFace;
use demeanor::affect::{MoodName, Strength};
use demeanor::math::Vec3;
use demeanor::memory::Stance;
use demeanor::names::Named;
use demeanor::world::{
    Area, ConditionReading, Error, FactionHandle, Id, MemoryReading, Minds, Result, Status, World,
};
use godot::meta::GodotImmutable;
use godot::meta::conv::ByRef;
use godot::meta::error::ConvertError;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

use crate::nodes::{NodeRef, describe, position_of};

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

pub fn to_vec3(Vector3 { x, y, z }: Vector3) -> Vec3 {
    Vec3::new(x, y, z)
}

pub fn to_vector3(Vec3 { x, y, z }: Vec3) -> Vector3 {
    Vector3::new(x, y, z)
}

/// A face as its brow, its lids, its smile and how far its mouth is open.
pub fn to_vector4(PlainFace { brow, lids, smile, mouth_open }: PlainFace) -> Vector4 {
    Vector4::new(brow, lids, smile, mouth_open)
}

/// A 2D vector in the plane z = 0.
pub fn to_3d(Vector2 { x, y }: Vector2) -> Vector3 {
    Vector3::new(x, y, 0.0)
}

pub fn to_2d(Vector3 { x, y, .. }: Vector3) -> Vector2 {
    Vector2::new(x, y)
}

/// The error for an argument or a setting that the script must correct.
pub fn invalid_argument(text: impl Into<String>) -> Error {
    Error::new(Status::OutOfRange, text.into())
}

/// The error for an argument `name` that is a freed object, or is not of the `wanted` type.
pub fn wrong_type(name: &str, wanted: &str, value: &Variant) -> Error {
    match value.get_type() {
        VariantType::OBJECT => match value.try_to::<Gd<Object>>() {
            Ok(object) => invalid_argument(format!("{name} must be {wanted}, not a {}", object.get_class())),
            Err(_) => invalid_argument(format!("{name} was freed")),
        },
        kind => {
            let kind = godot::global::type_string(kind.ord.into());
            invalid_argument(format!("{name} must be {wanted}, not a value of type {kind}"))
        }
    }
}

/// Reads the node, or null, that is assigned to a property of `owner`. Anything else pushes an error and gives `None`.
pub fn node_ref<T: GodotClass>(owner: &Node, property: &str, value: &Variant) -> Option<NodeRef<T>> {
    let report = |_| {
        let wanted = format!("a node of class {}, or null", T::class_id());
        godot_error!("{}: {}", describe(owner), wrong_type(property, &wanted, value));
    };
    value.try_to().map(NodeRef::new).map_err(report).ok()
}

/// Reads a `Vector3` or a `Vector2`.
pub fn vector(name: &str, value: &Variant) -> Result<Vec3> {
    let vector = value.try_to().or_else(|_| value.try_to().map(to_3d));
    vector.map(to_vec3).map_err(|_| wrong_type(name, "a Vector3 or a Vector2", value))
}

/// Reads a packed array of `Vector3` or `Vector2`. Null gives an empty array.
pub fn vectors(name: &str, value: &Variant) -> Result<PackedVector3Array> {
    match value.get_type() {
        VariantType::NIL => Ok(PackedVector3Array::new()),
        VariantType::PACKED_VECTOR3_ARRAY => Ok(value.to()),
        VariantType::PACKED_VECTOR2_ARRAY => {
            Ok(value.to::<PackedVector2Array>().as_slice().iter().copied().map(to_3d).collect())
        }
        _ => Err(wrong_type(name, "a PackedVector3Array or a PackedVector2Array", value)),
    }
}

/// Reads an area whose center is a position or a node.
pub fn area(center: &Variant, radius: f32, falloff: f32) -> Result<Area> {
    let of_node = center.try_to().ok().and_then(|node| position_of(&node)).map(to_vec3);
    let center = of_node.map_or_else(|| vector("center", center), Ok)?;
    Ok(Area { center, radius, falloff })
}

/// Reads an integer that must not be negative.
pub fn count(name: &str, value: i64) -> Result<usize> {
    usize::try_from(value).map_err(|_| invalid_argument(format!("{name} is {value}; it cannot be negative")))
}

/// Reads the name of an enum value, such as an emotion.
pub fn named<T: Named>(name: &StringName) -> Result<T> {
    T::from_name(&name.to_string()).map_err(|message| Error::new(Status::UnknownName, message))
}

/// Reads the name of an enum value that was given to a method or a property of `owner`. A wrong one pushes an error.
pub fn named_or_error<T: Named>(owner: &Node, member: &str, name: &StringName) -> Option<T> {
    named(name).map_err(|error| godot_error!("{}: {member}: {error}", describe(owner))).ok()
}

/// Whether a number that was given to `owner` lies from 0 to `most`. If not, it pushes an error.
pub fn check_range(owner: &Node, name: &str, value: f32, most: f32) -> bool {
    let is_in_range = (0.0..=most).contains(&value);
    if !is_in_range {
        godot_error!("{}: {name} is {value}; it must be from 0 to {most}", describe(owner));
    }
    is_in_range
}

pub fn name(value: impl Named) -> StringName {
    value.name().into()
}

/// A mood's name for scripts: its octant, or `neutral` if it is too weak to have one.
pub fn mood_name(mood: MoodName) -> StringName {
    if mood.strength == Strength::Neutral { name(mood.strength) } else { name(mood.octant) }
}

/// An archetype's name for the library. An empty name gives `None`, the default archetype.
pub fn archetype(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.is_empty())
}

/// Finds a faction by name. An empty name means no faction.
pub fn faction(world: &World, name: &StringName) -> Result<FactionHandle> {
    if name.is_empty() { Ok(FactionHandle::NONE) } else { world.find_faction(&name.to_string()) }
}

/// An id as a script's signed integer. It keeps all 64 bits, so any id from a C program's save survives.
pub fn script_id(id: Id) -> i64 {
    id.cast_signed()
}

/// A memory as a dictionary for scripts.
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

pub fn stance(stance: &Stance) -> VarDictionary {
    vdict! { "liking" => stance.liking, "fear" => stance.fear, "trust" => stance.trust, "familiarity" => stance.familiarity }
}

pub fn held_condition(world: &World, held: &ConditionReading) -> VarDictionary {
    vdict! {
        "condition" => &StringName::from(Minds(world).condition_name(held.condition).unwrap_or_default()),
        "strength" => held.strength,
        "about" => script_id(held.about),
        "mood" => to_vector3(held.mood),
    }
}

pub fn strings<'a>(names: impl IntoIterator<Item = &'a str>) -> PackedStringArray {
    names.into_iter().map(GString::from).collect()
}

/// The nearest of Godot's error codes to a status.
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
