//! Generates the TypeScript type of each C struct, the codec that moves it in and out of WebAssembly's memory, and
//! the typed arrays that batches use.
//!
//! A field takes its C name in camel case. Padding is left out. A `uint32_t` that is only ever 0 or 1 is a boolean,
//! and a field `has_x` beside a field `x` makes `x` optional.

use std::fmt::Write;

use anyhow::{Context, Result};

use super::declarations::{Interface, camel_case, list_name};
use crate::abi::declarations::{Item, Struct};

/// The fields that a game may leave out, each with the value that it then has.
const DEFAULTS: &[(&str, &str)] = &[
    ("Source.actor", "0"),
    ("Body.forward", "p.ZERO"),
    ("Body.movement", "p.ZERO"),
    ("BoneTransform.position", "p.ZERO"),
    ("BoneTransform.rotation", "p.NO_TURN"),
    ("BoneTransform.scale", "p.ONE"),
    ("BoneDef.name", "null"),
    ("ShapeMapping.acts_as", "null"),
    ("ShapeMapping.gain", "1"),
    ("VrmBind.weight", "1"),
    ("VrmBind.is_binary", "false"),
    ("VrmBind.override_blink", "\"none\""),
    ("VrmBind.override_look_at", "\"none\""),
    ("VrmBind.override_mouth", "\"none\""),
    ("LayerDef.name", "null"),
    ("Deed.scale", "1"),
    ("Deed.victim", "0"),
    ("Perception.source", "p.NOBODY"),
    ("ActionInput.scale", "1"),
    ("ActionInput.source", "p.NOBODY"),
    ("EmotionInput.source", "p.NOBODY"),
    ("Area.falloff", "0"),
    ("Revelation.alias", "0"),
    ("Revelation.victim", "0"),
    ("Revelation.action", "null"),
];

/// The fields that hold a config's text.
const CONFIGS: [&str; 2] = ["WorldDef.config", "LayerDef.text"];
/// The booleans whose names start with neither `is_` nor `has_`.
const BOOLEANS: [&str; 2] = ["long_term", "reached_victim"];
/// The fields of strings and of handles for names that are never empty.
const NEVER_NULL: &[&str] = &[
    "LayerDef.text",
    "ShapeMapping.shape",
    "VrmBind.expression",
    "Deed.action",
    "ActionInput.action",
    "HeldCondition.condition",
    "GoalState.goal",
    "GoalEffect.goal",
];

/// The structs that batches read or write. Each gets an array class.
const IN_BATCHES: &[&str] = &[
    "Vec3",
    "Source",
    "Mood",
    "Body",
    "Feeling",
    "Expression",
    "BoneTransform",
    "PlainFace",
    "Perception",
    "ActionInput",
    "EmotionInput",
    "Steering",
    "SightAnswer",
];

/// How a C type appears in TypeScript, and lies in the memory of 32-bit WebAssembly.
struct Form {
    typescript: String,
    codec: String,
    size: usize,
    alignment: usize,
}

impl Form {
    fn scalar(typescript: &str, codec: &str, size: usize) -> Self {
        Self { typescript: typescript.into(), codec: codec.into(), size, alignment: size }
    }
}

struct Field<'a> {
    item: &'a Item,
    form: Form,
    offset: usize,
}

/// The texts of `structs.ts`, `codecs.ts` and `arrays.ts`.
pub fn generate(interface: &Interface) -> Result<[String; 3]> {
    let mut types = "\nimport type { Npc } from \"../npc.js\";\n\
        import type { Id, Ticket } from \"../wasm/primitives.js\";\nimport type * as e from \"./enums.js\";\n"
        .to_owned();
    let mut codecs = "\nimport * as p from \"../wasm/primitives.js\";\n\
        import * as e from \"./enums.js\";\nimport type * as s from \"./structs.js\";\n\n"
        .to_owned();
    let mut arrays = "\nimport { StructArray } from \"../struct-array.js\";\n\
        import type { World } from \"../world.js\";\n\
        import * as codecs from \"./codecs.js\";\nimport type * as s from \"./structs.js\";\n"
        .to_owned();
    for family in interface.constants.enums.iter().filter(|family| !family.is_flags()) {
        let (name, list) = (&family.name, list_name(family));
        writeln!(codecs, "export const {} = p.enumeration(\"{name}\", e.{list});", camel_case(name))?;
    }
    for item in interface.declared.structs.iter().filter(|item| interface.scalar(&item.name) == item.name) {
        let (fields, size, _) = lay_out(interface, item).with_context(|| format!("in {}", item.name))?;
        let name = short(&item.name);
        let (declaration, codec) = declare(interface, name, &fields, size)?;
        (types, codecs) = (types + &declaration, codecs + &codec);
        if IN_BATCHES.contains(&name) {
            arrays += &array_class(interface, item, size)?;
        }
    }
    Ok([types, codecs, arrays])
}

fn short(c_type: &str) -> &str {
    c_type.trim_start_matches("Dmn")
}

/// A struct's fields, its size and its alignment.
fn lay_out<'a>(interface: &Interface, owner: &'a Struct) -> Result<(Vec<Field<'a>>, usize, usize)> {
    let (mut fields, mut end, mut alignment) = (Vec::new(), 0_usize, 1);
    for item in &owner.fields {
        let form = form(interface, &format!("{}.{}", short(&owner.name), item.name), item)?;
        let offset = end.next_multiple_of(form.alignment);
        (end, alignment) = (offset + form.size, alignment.max(form.alignment));
        fields.push(Field { item, form, offset });
    }
    fields.retain(|field| field.item.name != "padding");
    Ok((fields, end.next_multiple_of(alignment), alignment))
}

fn struct_named<'a>(interface: &'a Interface, kind: &str) -> Option<&'a Struct> {
    interface.declared.structs.iter().find(|item| item.name == kind && interface.scalar(kind) == kind)
}

/// `path` names the field, as in `Deed.scale`.
fn form(interface: &Interface, path: &str, Item { name, kind }: &Item) -> Result<Form> {
    if let Some(length) = kind.strip_prefix("float[").and_then(|rest| rest.strip_suffix(']')) {
        let length: usize = interface.constants.value(length).unwrap_or(length).parse()?;
        let codec = format!("p.floats({length})");
        return Ok(Form { typescript: "number[]".into(), codec, size: 4 * length, alignment: 4 });
    }
    let is_boolean = name.starts_with("is_") || name.starts_with("has_") || BOOLEANS.contains(&name.as_str());
    let text = |codec: &str| {
        if NEVER_NULL.contains(&path) {
            Form::scalar("string", &format!("p.required({codec})"), 4)
        } else {
            Form::scalar("string | null", codec, 4)
        }
    };
    Ok(match kind.as_str() {
        "float" => Form::scalar("number", "p.float", 4),
        "double" => Form::scalar("number", "p.double", 8),
        "uint32_t" if is_boolean => Form::scalar("boolean", "p.boolean", 4),
        "uint32_t" => Form::scalar("number", "p.uint", 4),
        "int32_t" => Form::scalar("number", "p.int", 4),
        "uint64_t" => Form::scalar("number | bigint", "p.wide", 8),
        "DmnId" | "DmnTicket" => Form::scalar(short(kind), "p.wide", 8),
        "DmnNpc" => Form::scalar("Npc", "p.npc", 8),
        "DmnText" => Form::scalar("string", "p.text", 4),
        "const char *" => text(if CONFIGS.contains(&path) { "p.config" } else { "p.string" }),
        pointer if pointer.ends_with('*') => Form::scalar("number", "p.uint", 4),
        _ if interface.constants.c_types().any(|own| own == kind) => {
            Form::scalar(&format!("e.{}", short(kind)), &camel_case(short(kind)), 4)
        }
        "DmnAction" | "DmnCondition" | "DmnFaction" | "DmnGoal" | "DmnTree" => {
            text(&format!("p.{}", camel_case(short(kind))))
        }
        _ => {
            let inner = struct_named(interface, kind);
            let inner = inner.with_context(|| format!("add a form for {kind} to {}", file!()))?;
            let (_, size, alignment) = lay_out(interface, inner)?;
            Form { typescript: short(kind).into(), codec: camel_case(short(kind)), size, alignment }
        }
    })
}

/// A struct's type and its codec.
fn declare(interface: &Interface, name: &str, fields: &[Field], size: usize) -> Result<(String, String)> {
    let [mut members, mut reads, mut writes] = [const { String::new() }; 3];
    let named = |name: &str| fields.iter().find(|field| field.item.name == name);
    for Field { item, form: Form { typescript, codec, .. }, offset } in fields {
        if item.name.strip_prefix("has_").and_then(named).is_some() {
            continue;
        }
        let (path, key) = (format!("{name}.{}", item.name), camel_case(&item.name));
        let mut default = DEFAULTS.iter().find(|(own, _)| *own == path).map(|&(_, value)| value);
        let mut read = format!("{codec}.read(heap, at + {offset})");
        if let Some(Field { offset: flag, .. }) = named(&format!("has_{}", item.name)) {
            read = format!("p.boolean.read(heap, at + {flag}) ? {read} : undefined");
            writeln!(writes, "    p.boolean.write(heap, at + {flag}, value.{key} != null);")?;
            default = Some("p.ZERO");
        }
        let (mark, undefined) = if default.is_some() { ("?", " | undefined") } else { ("", "") };
        let fallback = default.map(|value| format!(" ?? {value}")).unwrap_or_default();
        writeln!(
            members,
            "{}  {key}{mark}: {typescript}{undefined};",
            interface.doc(&format!("Dmn{path}"), "  ")
        )?;
        writeln!(reads, "    {key}: {read},")?;
        writeln!(writes, "    {codec}.write(heap, at + {offset}, value.{key}{fallback});")?;
    }
    let declaration =
        format!("\n{}export interface {name} {{\n{members}}}\n", interface.doc(&format!("Dmn{name}"), ""));
    let codec = format!(
        "\nexport const {}: p.Codec<s.{name}> = {{\n  size: {size},\n  read: (heap, at) => ({{\n{reads}  }}),\n  \
         write(heap, at, value) {{\n{writes}  }},\n}};\n",
        camel_case(name)
    );
    Ok((declaration, codec))
}

/// The index of each field's first 32-bit word, as an object. A struct of unlike fields is a nested object.
fn offsets(interface: &Interface, owner: &Struct, start: usize) -> Result<String> {
    let mut entries = Vec::new();
    for Field { item, offset, .. } in lay_out(interface, owner)?.0 {
        let inner = struct_named(interface, &item.kind).filter(|inner| inner.fields[0].name != "x");
        let value = match inner {
            Some(inner) => offsets(interface, inner, start + offset)?,
            None => ((start + offset) / 4).to_string(),
        };
        entries.push(format!("{}: {value}", camel_case(&item.name)));
    }
    Ok(format!("{{ {} }}", entries.join(", ")))
}

fn array_class(interface: &Interface, item: &Struct, size: usize) -> Result<String> {
    let (name, offsets) = (short(&item.name), offsets(interface, item, 0)?);
    let has_names = item.fields.iter().any(|field| field.kind == "DmnAction");
    let (parameter, argument) = if has_names { (", world: World", ", world.library") } else { ("", "") };
    Ok(format!(
        "
/** An array of {{@link s.{name}}} for batches. */
export class {name}Array extends StructArray<s.{name}> {{
  /** The number of 32-bit words in one item. */
  static readonly stride = {};
  /** Where each field starts within an item, in words. */
  static readonly offsets = {offsets} as const;

  constructor(length: number{parameter}) {{
    super(codecs.{}, length{argument});
  }}
}}
",
        size / 4,
        camel_case(name)
    ))
}
