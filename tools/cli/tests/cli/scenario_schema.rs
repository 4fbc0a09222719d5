//! The scenario's schema agrees with its reader, as an independent validator sees it.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Desk, assert_fresh, files_in};

const CONFIG: &str = "preset = 'town'\nfactions.watch = {}";
/// Has every key of the schema.
const COMPLETE: &str = include_str!("complete_scenario.toml");

fn schema() -> Value {
    serde_json::from_str(&Desk::new().run(&["schema", "--scenario"]).success()).unwrap()
}

/// The JSON pointer of every value inside `value`.
fn pointers(value: &Value, own: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(table) => table.iter().map(|(key, child)| (format!("{own}/{key}"), child)).collect(),
        Value::Array(list) => {
            list.iter().zip(0..).map(|(child, index)| (format!("{own}/{index}"), child)).collect()
        }
        _ => Vec::new(),
    };
    children
        .into_iter()
        .flat_map(|(pointer, child)| [pointers(child, &pointer), vec![pointer]].concat())
        .collect()
}

#[test]
fn the_committed_schema_is_fresh() {
    assert_fresh("schema/scenario.schema.json", &Desk::new().run(&["schema", "--scenario"]).success());
}

#[test]
fn every_example_fits_the_schema() {
    let validator = jsonschema::validator_for(&schema()).unwrap();
    for file in
        ["paper", "shopkeeper", "town"].iter().flat_map(|name| files_in(&format!("examples/{name}"), "toml"))
    {
        let example: Value = toml::from_str(&fs::read_to_string(&file).unwrap()).unwrap();
        assert_eq!(validator.is_valid(&example), example.get("steps").is_some(), "{}", file.display());
    }
}

#[test]
fn the_complete_scenario_has_every_key_of_every_step() {
    let (schema, complete) = (schema(), toml::from_str::<Value>(COMPLETE).unwrap());
    for kind in schema["definitions"]["steps"]["items"]["anyOf"].as_array().unwrap() {
        let keys = kind["properties"].as_object().unwrap();
        let (mark, shape) = keys.iter().next().unwrap();
        let is_of_kind = |step: &&Value| {
            step.get(mark).is_some()
                && step.as_object().unwrap().keys().all(|key| keys.contains_key(key))
                && shape.get("const").is_none_or(|word| step[mark] == *word)
        };
        let steps: Vec<_> = complete["steps"].as_array().unwrap().iter().filter(is_of_kind).collect();
        // Every kind of expectation shares these, so one of each stands for the others.
        let shared = ["at_least", "at_most", "above", "below", "is", "is_not", "count"];
        for key in keys.keys().filter(|key| !shared.contains(&key.as_str())) {
            assert!(steps.iter().any(|step| step.get(key).is_some()), "{mark} {shape} lacks {key}");
        }
    }
}

/// Changes each value in turn. Only the reader knows the names and the sizes of a scene, so it may refuse more.
#[test]
fn the_reader_and_the_schema_take_the_same_shapes_and_ranges() {
    let validator = jsonschema::validator_for(&schema()).unwrap();
    let mut base: Value = toml::from_str(COMPLETE).unwrap();
    let steps = std::mem::replace(&mut base["steps"], json!([]));
    let mut samples = vec![(base.clone(), "")];
    for step in steps.as_array().unwrap() {
        base["steps"] = json!([step]);
        samples.push((base.clone(), "/steps/0"));
    }
    // Each case is a scenario, what was changed in it, and whether the two must agree exactly.
    let mut cases = Vec::new();
    for (sample, part) in samples {
        assert!(validator.is_valid(&sample), "{sample}");
        for pointer in pointers(sample.pointer(part).unwrap(), part) {
            let is_fraction = sample.pointer(&pointer).unwrap().is_f64();
            let numbers =
                if is_fraction { vec![-1.5, -1.0, 0.0, 1.0, 1.5, 4.5, 2e6] } else { vec![-1.0, 0.5] };
            for probe in numbers.into_iter().map(Value::from).chain([json!(false), json!([])]) {
                let mut changed = sample.clone();
                let is_exact = is_fraction && probe.is_number();
                *changed.pointer_mut(&pointer).unwrap() = probe;
                cases.push((changed, pointer.clone(), is_exact));
            }
            let (mut changed, (parent, key)) = (sample.clone(), pointer.rsplit_once('/').unwrap());
            changed.pointer_mut(parent).unwrap().as_object_mut().map(|table| table.shift_remove(key));
            cases.push((changed, pointer, false));
        }
        cases.push((sample, String::new(), true));
    }
    for cases in cases.chunks(500) {
        let names: Vec<_> = (0..cases.len()).map(|number| format!("case-{number}.json")).collect();
        let desk =
            cases.iter().zip(&names).fold(Desk::new().with("town.toml", CONFIG), |desk, (case, name)| {
                desk.with(name, case.0.to_string())
            });
        let arguments: Vec<_> = ["check"].into_iter().chain(names.iter().map(String::as_str)).collect();
        let out = desk.run(&arguments).out;
        for ((scenario, pointer, is_exact), name) in cases.iter().zip(&names) {
            let (is_read, fits) =
                (out.contains(&format!("{name}: ok: scenario")), validator.is_valid(scenario));
            assert!(
                is_read == fits || (fits && !is_exact),
                "{pointer}: the schema says {fits} of {scenario}"
            );
        }
    }
}
