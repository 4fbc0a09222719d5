//! Parses the generated header. A declaration that it cannot parse is an error, so the baseline misses nothing.

use anyhow::{Context, Result, bail, ensure};

/// A name and its C type. A function's type includes its parameters' names, since swapping two of one
/// type breaks callers too.
#[derive(Debug)]
pub struct Item {
    pub name: String,
    pub kind: String,
}

#[derive(Debug)]
pub struct Struct {
    pub name: String,
    pub fields: Vec<Item>,
}

#[derive(Debug, Default)]
pub struct Declarations {
    pub constants: Vec<String>,
    pub aliases: Vec<Item>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Item>,
}

impl Declarations {
    pub fn parse(header: &str) -> Result<Self> {
        let mut declared = Self::default();
        let mut code = Vec::new();
        for line in header.lines().map(|line| line.split("//").next().unwrap_or_default()) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["#define", name, _, ..] => declared.constants.push(name.to_owned()),
                ["#ifndef" | "#define", "DEMEANOR_H"] | ["#include", "<stdint.h>"] => {}
                ["#ifdef", "__cplusplus"] | ["extern", "\"C\"", "{"] | ["}"] | ["#endif", ..] => {}
                [first, ..] if first.starts_with('#') => bail!("cannot read {line:?}"),
                ref words => code.extend_from_slice(words),
            }
        }
        let code = code.join(" ");
        // Neither a bool nor a callback passes safely to C# under IL2CPP.
        let is_bool = |word| word == "bool" || word == "_Bool";
        ensure!(!code.split(|letter| !is_in_name(letter)).any(is_bool), "the header has a bool");
        ensure!(!code.contains("(*"), "the header has a callback");

        let mut depth = 0;
        let ends_statement = |letter| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            letter == ';' && depth == 0
        };
        for statement in code.split(ends_statement).map(str::trim).filter(|text| !text.is_empty()) {
            declared.add(statement).with_context(|| format!("cannot read {statement:?}"))?;
        }
        Ok(declared)
    }

    fn add(&mut self, statement: &str) -> Option<()> {
        if let Some(rest) = statement.strip_prefix("typedef struct ") {
            let (fields, name) = rest.split_once('{')?.1.split_once("; } ")?;
            let fields = fields.split(';').map(item).collect::<Option<_>>()?;
            self.structs.push(Struct { name: name.to_owned(), fields });
        } else if let Some(rest) = statement.strip_prefix("typedef ") {
            self.aliases.push(item(rest)?);
        } else {
            let (head, parameters) = statement.split_once('(')?;
            let Item { name, kind } = item(head)?;
            self.functions.push(Item { name, kind: format!("({parameters} -> {kind}") });
        }
        Some(())
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Parses a declaration such as `const char *config` or `float scores[21]`.
fn item(text: &str) -> Option<Item> {
    let (head, length) = text.split_at(text.find('[').unwrap_or(text.len()));
    let (kind, name) = head.split_at(head.rfind([' ', '*'])? + 1);
    let is_plain = head.chars().all(|letter| is_in_name(letter) || " *".contains(letter));
    is_plain.then(|| Item { name: name.to_owned(), kind: kind.trim().to_owned() + length })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_declaration_is_read_with_its_type() {
        let declared = Declarations::parse(
            "#define DMN_N 2\n/// No bool; (*none).\ntypedef uint64_t DmnId;\n\
             typedef struct DmnA {\n  const char *text;\n  float all[DMN_N];\n} DmnA;\n\
             const char *dmn_name(DmnId id,\n    DmnA *out);",
        )
        .unwrap();
        let items = declared.aliases.iter().chain(&declared.structs[0].fields).chain(&declared.functions);
        assert_eq!(
            items.map(|item| format!("{}: {}", item.name, item.kind)).collect::<Vec<_>>(),
            [
                "DmnId: uint64_t",
                "text: const char *",
                "all: float[DMN_N]",
                "dmn_name: (DmnId id, DmnA *out) -> const char *"
            ]
        );
        assert_eq!((declared.constants, &*declared.structs[0].name), (vec!["DMN_N".to_owned()], "DmnA"));
    }

    #[test]
    fn a_bool_a_callback_and_what_cannot_be_recorded_are_refused() {
        for (header, cause) in [
            ("void dmn_set(bool on);", "a bool"),
            ("typedef struct DmnA { _Bool on; } DmnA;", "a bool"),
            ("void dmn_each(void (*visit)(DmnId));", "a callback"),
            ("typedef void (*DmnVisit)(DmnId);", "a callback"),
            ("typedef enum DmnE { DMN_A } DmnE;", "cannot read"),
            ("typedef struct DmnA { uint32_t bits : 3; } DmnA;", "cannot read"),
            ("extern int dmn_global;", "cannot read"),
            ("#pragma pack(1)", "cannot read"),
        ] {
            assert!(Declarations::parse(header).unwrap_err().to_string().contains(cause), "{header}");
        }
    }
}
