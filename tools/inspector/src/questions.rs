//! The workbench's questions, and their answers, in JSON.

use demeanor::config::{Config, ConfigError, Layer, Layers, TextKind};
use demeanor::names;
use demeanor::world::save;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{faults, outline, poses, warnings};

#[derive(Deserialize)]
struct File {
    name: String,
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Question {
    /// A config's faults. If it has none, its warnings and its outline.
    Check(Vec<File>),
    /// The keys of one feeling's posture and face, with the values that a valid config gives them.
    Pose { files: Vec<File>, feeling: String },
    /// A key or a name as the config reader spells it.
    Canonical(String),
    /// Whether a text is some other program's file.
    IsUnrelated(String),
}

/// Gives `{"answer": …}`, or `{"error": "…"}` for a question that has none.
pub fn ask(question: &[u8]) -> String {
    reply(serde_json::from_slice(question).map_err(|error| error.to_string()).and_then(answer))
}

/// A save as `demeanor inspect` prints it. The text is the answer, in the same form as that of [`ask`].
pub fn read_save(bytes: &[u8]) -> String {
    reply(save::inspect(bytes).map(Value::String).map_err(|error| error.to_string()))
}

fn reply(result: Result<Value, String>) -> String {
    result.map_or_else(|error| json!({ "error": error }), |answer| json!({ "answer": answer })).to_string()
}

fn answer(question: Question) -> Result<Value, String> {
    match question {
        Question::Check(files) => {
            Ok(check(&layers(&files)).unwrap_or_else(|faults| json!({ "faults": findings(faults) })))
        }
        Question::Pose { files, feeling } => {
            let config = Config::parse_layers(&layers(&files)).map_err(|error| error.to_string())?;
            poses::of(&config.style, &feeling)
        }
        Question::Canonical(name) => Ok(json!(names::canonical(&name))),
        Question::IsUnrelated(text) => Ok(json!(TextKind::of(&text) == TextKind::Unrelated)),
    }
}

fn layers(files: &[File]) -> Vec<Layer<'_>> {
    files.iter().map(|File { name, text }| Layer { name, text }).collect()
}

fn check(layers: &[Layer<'_>]) -> Result<Value, Vec<ConfigError>> {
    let roots = faults::parse_each(layers)?;
    let config = Config::parse_layers(layers).map_err(ConfigError::into_faults)?;
    let merged = Layers(layers).document().map_err(ConfigError::into_faults)?;
    let warnings = findings(warnings::of(layers, &roots, &merged, &config));
    Ok(json!({ "faults": [], "warnings": warnings, "outline": outline::of(layers, &config) }))
}

/// In the order of the files and their lines.
fn findings(mut found: Vec<ConfigError>) -> Vec<Value> {
    found.sort_by_key(|finding| (finding.layer, finding.line));
    found.dedup();
    let finding = |ConfigError { layer, line, key, message, .. }| json!({ "file": layer, "line": line, "key": key, "message": message });
    found.into_iter().map(finding).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asked(question: &Value) -> Value {
        serde_json::from_str(&ask(question.to_string().as_bytes())).unwrap()
    }

    fn files(texts: &[&str]) -> Value {
        texts.iter().map(|text| json!({ "name": "", "text": text })).collect()
    }

    fn places(found: &Value) -> Vec<(u64, u64)> {
        let place = |item: &Value| (item["file"].as_u64().unwrap(), item["line"].as_u64().unwrap());
        found.as_array().unwrap().iter().map(place).collect()
    }

    #[test]
    fn every_fault_has_its_file_and_its_line() {
        for texts in [["a = \n\nb = ", "\nc = "], ["actions.a.x = 1\n\nactions.b.x = 1", "\nflinch.x = 1"]] {
            let reply = asked(&json!({ "check": files(&texts) }));
            assert_eq!(places(&reply["answer"]["faults"]), [(0, 1), (0, 3), (1, 2)], "{reply}");
        }
    }

    #[test]
    fn a_node_has_the_line_of_its_own_file_and_the_words_of_its_choices() {
        let texts = ["[trees.a]\nroot.sequence = ['ask']\n", "\ntrees.a.ask.dialogue = [{ text = 'Hello' }]"];
        let reply = asked(&json!({ "check": files(&texts) }));
        let nodes = &reply["answer"]["outline"]["nodes"];
        assert_eq!(places(nodes)[..2], [(0, 2), (1, 2)]);
        assert_eq!((&nodes[0]["children"], &nodes[1]["branches"]), (&json!([1]), &json!(["“Hello”"])));
    }

    #[test]
    fn a_pose_has_the_configs_values_over_the_presets() {
        let texts = files(&["postures.sadness.jut_degrees = 3"]);
        let reply = asked(&json!({ "pose": { "files": texts, "feeling": "sadness" } }));
        let values = |key: &str| {
            let fields = reply["answer"]["posture"].as_array().unwrap();
            fields.iter().find(|field| field["key"] == key).unwrap()["values"].clone()
        };
        assert_eq!((values("jut_degrees"), values("hang")), (json!([3.0]), json!([1.0])));
        assert_eq!(reply["answer"]["emotion"], "distress");
    }

    #[test]
    fn a_question_that_has_no_answer_gets_an_error() {
        for question in [json!("what"), json!({ "pose": { "files": [], "feeling": "glee" } })] {
            assert!(asked(&question)["error"].is_string(), "{question}");
        }
        assert!(read_save(b"no save").starts_with(r#"{"error":"#));
    }
}
