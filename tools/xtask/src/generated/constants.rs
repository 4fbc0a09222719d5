//! Reads the constants of the C interface from `src/ffi`, and groups them into enums.
//!
//! An enum is an alias of `u32` or `i32` together with the constants of that type, in any file. The alias's doc
//! comment gives the prefix that the members' names leave out:
//!
//! ```text
//! /// DMN_SIDE_*: a side of the body.
//! pub type DmnSide = u32;
//! /// The NPC's own left.
//! pub const DMN_SIDE_LEFT: DmnSide = 0;
//! ```
//!
//! An alias whose name ends in `Flags` is a set of bits. A plain comment `// C#: text` above an item replaces its
//! doc comment in C#, for text that names C's functions or fields.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;

/// Flags whose constants are plain `u32`s, each as the name of its enum, its prefix and its doc comment.
const UNTYPED_FLAGS: [(&str, &str, &str); 2] = [
    ("GoalFlags", "DMN_GOAL_", "The kind of a goal."),
    ("BeliefFlags", "DMN_BELIEF_", "The kind of a belief."),
];

/// A `pub const` or a `pub type`.
#[derive(Clone, Debug, Default)]
pub struct Item {
    pub name: String,
    /// A constant's type. An alias has none.
    kind: Option<String>,
    /// The source text after the `=`.
    pub value: String,
    pub doc: Vec<String>,
    pub csharp_doc: Vec<String>,
}

#[derive(Debug)]
pub struct Enum {
    /// The C type's name without `Dmn`.
    pub name: String,
    /// The name of the C type, or None for one of [`UNTYPED_FLAGS`].
    pub c_type: Option<String>,
    pub prefix: String,
    pub doc: Vec<String>,
    pub csharp_doc: Vec<String>,
    /// The enum's constants, other than its `_COUNT`.
    pub members: Vec<Item>,
}

#[derive(Debug)]
pub struct Constants {
    items: Vec<Item>,
    pub enums: Vec<Enum>,
}

/// The Rust files of the C interface, in order.
pub fn source_files() -> Result<Vec<PathBuf>> {
    let folder = Path::new("src/ffi");
    let all = files::beneath(folder)?.into_iter().map(|file| folder.join(file));
    Ok(all.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect())
}

impl Constants {
    pub fn read() -> Result<Self> {
        Self::parse(&source_files()?.iter().map(files::read).collect::<Result<String>>()?)
    }

    pub fn parse(source: &str) -> Result<Self> {
        let items = items(source)?;
        let constants_of = |kind: &str| -> Vec<Item> {
            items.iter().filter(|item| item.kind.as_deref() == Some(kind)).cloned().collect()
        };
        let mut enums = Vec::new();
        for alias in items.iter().filter(|item| item.kind.is_none() && ["u32", "i32"].contains(&&*item.value))
        {
            let members = constants_of(&alias.name);
            if !members.is_empty() {
                enums.push(Enum::new(alias, members).with_context(|| format!("in the enum {}", alias.name))?);
            }
        }
        for (name, prefix, doc) in UNTYPED_FLAGS {
            let mut members = constants_of("u32");
            members.retain(|member| member.name.starts_with(prefix));
            if !members.is_empty() {
                let (name, prefix, doc) = (name.into(), prefix.into(), vec![doc.into()]);
                enums.push(Enum { name, c_type: None, prefix, doc, csharp_doc: Vec::new(), members });
            }
        }
        Ok(Self { items, enums })
    }

    pub fn value(&self, name: &str) -> Result<&str> {
        let item = self.items.iter().find(|item| item.name == name);
        Ok(&item.with_context(|| format!("src/ffi has no {name}"))?.value)
    }

    /// The C types of the enums.
    pub fn c_types(&self) -> impl Iterator<Item = &str> {
        self.enums.iter().filter_map(|family| family.c_type.as_deref())
    }
}

impl Enum {
    fn new(alias: &Item, mut members: Vec<Item>) -> Result<Self> {
        let mut doc = alias.doc.clone();
        let prefix = match doc.first().and_then(|line| line.split_once("*: ")) {
            Some((prefix, summary)) => {
                let prefix = prefix.to_owned();
                doc[0] = capitalized(summary);
                prefix
            }
            None => {
                ensure!(
                    alias.name == "DmnStatus",
                    "start its doc comment with its prefix, as in `DMN_SIDE_*: `"
                );
                "DMN_".to_owned()
            }
        };
        members.retain(|member| member.name != format!("{prefix}COUNT"));
        for Item { name, .. } in &members {
            let is_named =
                name.strip_prefix(&prefix).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
            ensure!(is_named, "{name} must start with {prefix} and then a letter");
        }

        // In the header, a comment such as "Emotions." on the first constant is the heading of them all.
        let name = alias.name.trim_start_matches("Dmn").to_owned();
        let noun = prefix.trim_end_matches('_').rsplit('_').next().unwrap_or_default().to_lowercase();
        let headings = [format!("{}s", capitalized(&noun)), format!("{name}s"), format!("{name}es")];
        let first = &mut members.first_mut().context("it has only a count")?.doc;
        if first.first().is_some_and(|line| headings.iter().any(|heading| line.starts_with(heading))) {
            doc.extend(first.drain(..).filter(|line| line.contains(' ')));
        }
        let (c_type, csharp_doc) = (Some(alias.name.clone()), alias.csharp_doc.clone());
        Ok(Self { name, c_type, prefix, doc, csharp_doc, members })
    }

    pub fn is_flags(&self) -> bool {
        self.name.ends_with("Flags")
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The public constants and aliases, each of which must stand on one line.
fn items(source: &str) -> Result<Vec<Item>> {
    let (mut items, mut next) = (Vec::new(), Item::default());
    for line in source.lines() {
        if let Some(doc) = line.strip_prefix("///").map(str::trim) {
            // A Markdown heading starts a section of the C header.
            next.doc.extend((!doc.is_empty() && !doc.starts_with("# ")).then(|| doc.to_owned()));
        } else if let Some(doc) = line.strip_prefix("// C#: ") {
            next.csharp_doc.push(doc.to_owned());
        } else if line.starts_with("pub const DMN_") || line.starts_with("pub type Dmn") {
            let parts =
                line.split_once(';').and_then(|(code, _)| code.splitn(3, ' ').nth(2)?.split_once(" = "));
            let (head, value) =
                parts.with_context(|| format!("cannot read {line:?}; keep it to one line"))?;
            let (name, kind) =
                head.split_once(": ").map_or((head, None), |(name, kind)| (name, Some(kind.into())));
            items.push(Item { name: name.into(), kind, value: value.into(), ..std::mem::take(&mut next) });
        } else if !line.starts_with("#[") && !line.starts_with("//") {
            next = Item::default();
        }
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_that_cannot_be_named_is_refused() {
        for (doc, constant, advice) in [
            ("A side.", "DMN_SIDE_LEFT: DmnSide = 0;", "start its doc comment with its prefix"),
            ("DMN_SIDE_*: a side.", "DMN_LEFT: DmnSide = 0;", "DMN_LEFT must start with DMN_SIDE_"),
            ("DMN_SIDE_*: a side.", "DMN_SIDE_2D: DmnSide = 0;", "and then a letter"),
            ("DMN_SIDE_*: a side.", "DMN_SIDE_LEFT: DmnSide =\n    0;", "keep it to one line"),
        ] {
            let source = format!("/// {doc}\npub type DmnSide = u32;\npub const {constant}");
            let refusal = format!("{:#}", Constants::parse(&source).unwrap_err());
            assert!(refusal.contains(advice), "{refusal}");
        }
    }
}
