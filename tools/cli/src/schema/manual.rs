//! The manual's tables of keys, made from the schema.

use demeanor::acting::face::MoodHint;
use serde_json::Value;

use super::all;
use super::nodes::PARTS;

/// `game` and `paper` are the schema with each preset's defaults.
pub fn tables(game: &Value, paper: &Value) -> String {
    let definitions = &game["definitions"];
    let mut text = section("Top level", &plain_rows(game, ""));

    let mut archetype =
        "| Key | Value | `game` | `paper`, if other | Meaning |\n|---|---|---|---|---|\n".to_owned();
    let pairs =
        leaves(&definitions["archetype"], "").into_iter().zip(leaves(&paper["definitions"]["archetype"], ""));
    for ((key, ours), (_, theirs)) in pairs {
        let other = if ours == theirs { String::new() } else { default(theirs) };
        archetype +=
            &format!("| `{key}` | {} | {} | {other} | {} |\n", kind(ours), default(ours), about(ours));
    }
    text += &format!("### Archetype\n\n{archetype}\n");
    for title in [
        "Action",
        "Lasting condition",
        "Faction",
        "Contagion",
        "Sensing",
        "Events",
        "Posture",
        "Arm",
        "Flinch",
        "Face",
        "Mood face",
        "Action units",
        "Whole expressions",
    ] {
        text += &section(title, &plain_rows(&definitions[title.to_lowercase().replace(' ', "-")], ""));
    }

    let kinds = definitions["node"]["anyOf"].as_array().into_iter().flatten();
    text += &section("Node", &kinds.map(|node| plain_rows(node, "↳ ")).collect::<String>());
    for (name, _) in PARTS {
        text += &section(&(name[..1].to_uppercase() + &name[1..]), &plain_rows(&definitions[name], ""));
    }
    text
}

fn section(title: &str, rows: &str) -> String {
    format!("### {title}\n\n| Key | Value | Meaning |\n|---|---|---|\n{rows}\n")
}

/// Each row but the first starts with `indent`.
fn plain_rows(table: &Value, indent: &str) -> String {
    let is_node = !indent.is_empty();
    let row = |(index, (key, schema)): (usize, (String, &Value))| {
        let indent = if index == 0 { "" } else { indent };
        let required = table["required"].as_array().is_some_and(|keys| keys.contains(&key.as_str().into()));
        let note = match default(schema) {
            // The key that marks a node's kind is there by definition.
            _ if required && (index > 0 || !is_node) => "; required".to_owned(),
            default if default.is_empty() => default,
            default => format!("; {default} by default"),
        };
        format!("| {indent}`{key}` | {}{note} | {} |\n", kind(schema), about(schema))
    };
    leaves(table, "").into_iter().enumerate().map(row).collect()
}

/// Every key by its dotted path. A table whose own keys have descriptions is a section, and gets no row.
fn leaves<'a>(table: &'a Value, prefix: &str) -> Vec<(String, &'a Value)> {
    let keys = table["properties"].as_object().into_iter().flatten();
    keys.flat_map(|(key, schema)| {
        let inner = leaves(schema, &format!("{prefix}{key}."));
        let is_section = inner.iter().any(|(_, own)| !about(own).is_empty());
        if is_section { inner } else { vec![(format!("{prefix}{key}"), schema)] }
    })
    .collect()
}

fn about(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

fn default(schema: &Value) -> String {
    schema.get("default").map(|value| format!("`{value}`").replace(',', ", ")).unwrap_or_default()
}

/// What a key takes, in words.
fn kind(schema: &Value) -> String {
    if let Some(target) = schema["allOf"][0]["$ref"].as_str() {
        return match target.rsplit('/').next().unwrap_or_default() {
            "emotions" => "0 to 1 by emotion".to_owned(),
            "sensitivities" => "0 to 4 by emotion".to_owned(),
            "tree" => "table of [nodes](#node)".to_owned(),
            name => format!("[{}](#{name})", name.replace('-', " ")),
        };
    }
    if let Some(options) = schema["anyOf"].as_array() {
        return match &options[..] {
            [_, node] if kind(node) == "[node](#node)" => "[node](#node) or its name".to_owned(),
            [one, many] if many["items"] == *one => format!("{}, or a list of them", kind(one)),
            _ => options.iter().map(kind).collect::<Vec<_>>().join(" or "),
        };
    }
    if let Some(names) = schema["enum"].as_array() {
        return names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    }
    let range = || format!("{} to {}", limit(&schema["minimum"]), limit(&schema["maximum"]));
    match schema["type"].as_str().unwrap_or_default() {
        "boolean" => "boolean".to_owned(),
        "string" => "text".to_owned(),
        "integer" => format!("whole number, {}", range()),
        "number" if schema["minimum"].is_null() => "number".to_owned(),
        "number" => range(),
        "array" => match schema["maxItems"].as_u64() {
            Some(length) => format!("list of {length}: {}", kind(&schema["items"])),
            None => format!("list: {}", kind(&schema["items"])),
        },
        _ => match schema["properties"].as_object().and_then(|keys| keys.values().next()) {
            Some(value) if schema["properties"]["drowsy"].is_object() => {
                format!(
                    "{} by {}",
                    kind(value),
                    all::<MoodHint>().iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
                )
            }
            Some(value) if schema["properties"]["sadness"].is_null() => format!("{} by emotion", kind(value)),
            Some(value) => format!("{} by feeling or emotion", kind(value)),
            None => format!("{} by name", kind(&schema["additionalProperties"])),
        },
    }
}

fn limit(number: &Value) -> String {
    number
        .as_f64()
        .filter(|&large| large >= 1e5)
        .map_or_else(|| number.to_string(), |large| format!("{large:e}"))
}
