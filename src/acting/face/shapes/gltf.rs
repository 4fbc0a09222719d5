//! What a glTF file's JSON says of its shapes: their names, and the expressions and eyes of VRM 0 and 1.

use serde_json::Value;

use super::def::{MAX_GLTF_BYTES, MAX_SHAPES, VrmBind, VrmOverride, VrmRules, check_count};
use super::eye_range::{EyeRange, RangeMap};
use crate::acting::Refusal;
use crate::math::Real;
use crate::names::Named;

#[derive(Default)]
pub struct Gltf {
    /// The file's own name for a shape of the game's list, which an importer may have lost.
    pub names: Vec<(usize, String)>,
    pub binds: Vec<VrmBind>,
    pub look_at: Option<LookAt>,
    /// How many binds are to shapes that the game's list does not have.
    pub lost_binds: usize,
}

pub struct LookAt {
    pub uses_shapes: bool,
    pub range: EyeRange,
}

/// A mesh's morph targets, and where they start in the game's list.
struct Mesh<'a> {
    count: usize,
    names: &'a Value,
    start: Option<usize>,
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A whole number may be written as `2.0`, as Godot does with JSON that it has read.
fn index(value: &Value) -> Option<usize> {
    value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as usize)
}

fn number(value: &Value, default: f32) -> f32 {
    value.as_f64().map_or(default, |number| (number as f32).within(0.0, 1e6))
}

fn unreadable(why: &str) -> Refusal {
    Refusal::InvalidString(format!("the glTF file cannot be read: {why}").into())
}

/// The JSON of a glTF file. In a binary one it is the first chunk, whose length is at byte 12 and text at byte 20.
fn json(file: &[u8]) -> Result<&[u8], Refusal> {
    let json = match file.strip_prefix(b"glTF") {
        None => file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file),
        Some(_) => {
            let length = file.get(12..).and_then(<[u8]>::first_chunk).map(|&bytes| u32::from_le_bytes(bytes));
            let chunk = length.and_then(|length| file.get(20..)?.get(..length as usize));
            chunk.ok_or_else(|| unreadable("it is cut short"))?
        }
    };
    check_count("bytes of glTF JSON", json.len(), MAX_GLTF_BYTES)?;
    Ok(json)
}

impl Gltf {
    /// `listed` is the game's list of shapes. What the file leaves out or has wrong is passed over, as
    /// VRM viewers do.
    pub fn read(file: &[u8], listed: &[String]) -> Result<Self, Refusal> {
        let mut gltf = Self::default();
        if file.is_empty() {
            return Ok(gltf);
        }
        let root: Value =
            serde_json::from_slice(json(file)?).map_err(|error| unreadable(&error.to_string()))?;
        if !root["meshes"].is_array() {
            return Err(unreadable("it has no list of meshes"));
        }
        let meshes = locate(items(&root["meshes"]), listed)?;
        for Mesh { count, names, start } in &meshes {
            let named = |target: usize| Some(((*start)? + target, names[target].as_str()?.to_owned()));
            gltf.names.extend((0..*count).filter_map(named));
        }
        match (&root["extensions"]["VRMC_vrm"], &root["extensions"]["VRM"]) {
            (vrm @ Value::Object(_), _) => gltf.read_version_1(vrm, &root["nodes"], &meshes)?,
            (_, vrm @ Value::Object(_)) => gltf.read_version_0(vrm, &meshes)?,
            _ => {}
        }
        Ok(gltf)
    }

    fn read_version_0(&mut self, vrm: &Value, meshes: &[Mesh<'_>]) -> Result<(), Refusal> {
        for group in items(&vrm["blendShapeMaster"]["blendShapeGroups"]) {
            let preset = group["presetName"].as_str().filter(|&preset| !matches!(preset, "unknown" | ""));
            let name = preset.or(group["name"].as_str()).unwrap_or_default();
            let rules = VrmRules { is_binary: group["isBinary"] == true, ..VrmRules::default() };
            for bind in items(&group["binds"]) {
                let shape = shape(meshes, &bind["mesh"], &bind["index"]);
                self.bind(name, shape, number(&bind["weight"], 100.0) / 100.0, rules)?;
            }
        }
        let eyes = &vrm["firstPerson"];
        self.look_at = look_at(&eyes["lookAtTypeName"], |which| {
            let map = &eyes[format!("lookAt{which}")];
            (&map["xRange"], &map["yRange"])
        });
        Ok(())
    }

    fn read_version_1(&mut self, vrm: &Value, nodes: &Value, meshes: &[Mesh<'_>]) -> Result<(), Refusal> {
        let groups = ["preset", "custom"].map(|kind| vrm["expressions"][kind].as_object());
        for (name, expression) in groups.into_iter().flatten().flatten() {
            let rule = |key: &str| {
                VrmOverride::ALL
                    .iter()
                    .copied()
                    .find(|rule| expression[key] == rule.name())
                    .unwrap_or_default()
            };
            let rules = VrmRules {
                is_binary: expression["isBinary"] == true,
                blink: rule("overrideBlink"),
                look_at: rule("overrideLookAt"),
                mouth: rule("overrideMouth"),
            };
            for bind in items(&expression["morphTargetBinds"]) {
                let shape =
                    index(&bind["node"]).and_then(|node| shape(meshes, &nodes[node]["mesh"], &bind["index"]));
                self.bind(name, shape, number(&bind["weight"], 1.0), rules)?;
            }
        }
        let eyes = &vrm["lookAt"];
        self.look_at = look_at(&eyes["type"], |which| {
            let map = &eyes[format!("rangeMap{which}")];
            (&map["inputMaxValue"], &map["outputScale"])
        });
        Ok(())
    }

    fn bind(
        &mut self,
        name: &str,
        shape: Option<usize>,
        weight: f32,
        rules: VrmRules,
    ) -> Result<(), Refusal> {
        let expression = name.chars().take(crate::names::MAX_NAME_BYTES).collect();
        match shape {
            Some(shape) => self.binds.push(VrmBind { expression, shape, weight: weight.at_most(1.0), rules }),
            None => self.lost_binds += 1,
        }
        check_count("VRM binds", self.binds.len(), MAX_SHAPES)
    }
}

fn shape(meshes: &[Mesh<'_>], mesh: &Value, target: &Value) -> Option<usize> {
    let (mesh, target) = (meshes.get(index(mesh)?)?, index(target)?);
    mesh.start.filter(|_| target < mesh.count).map(|start| start + target)
}

/// `map` gives the input and the output of the range whose key has this ending.
fn look_at<'a>(kind: &Value, map: impl Fn(&str) -> (&'a Value, &'a Value)) -> Option<LookAt> {
    let uses_shapes = matches!(kind.as_str()?, "BlendShape" | "expression");
    let [inner, outer, down, up] =
        ["HorizontalInner", "HorizontalOuter", "VerticalDown", "VerticalUp"].map(|which| {
            let (input, output) = map(which);
            RangeMap::new(number(input, 90.0), number(output, if uses_shapes { 1.0 } else { 10.0 }))
        });
    // Shapes turn both eyes at once, so they have no inner range.
    let inner = if uses_shapes { outer } else { inner };
    Some(LookAt { uses_shapes, range: EyeRange { inner, outer, down, up } })
}

/// Finds each mesh's targets in the game's list, as a run of their names or of their numbers.
fn locate<'a>(meshes: &'a [Value], listed: &[String]) -> Result<Vec<Mesh<'a>>, Refusal> {
    let describe = |mesh: &'a Value| {
        let primitive = &mesh["primitives"][0];
        let names = [&mesh["extras"]["targetNames"], &primitive["extras"]["targetNames"]];
        let names = if names[0].is_array() { names[0] } else { names[1] };
        Mesh { count: items(&primitive["targets"]).len(), names, start: None }
    };
    let mut meshes: Vec<Mesh<'a>> = meshes.iter().map(describe).collect();
    check_count("morph targets in the glTF", meshes.iter().map(|mesh| mesh.count).sum(), MAX_SHAPES)?;

    let mut taken = vec![false; listed.len()];
    for mesh in meshes.iter_mut().filter(|mesh| mesh.count > 0) {
        let is_target = |start: usize, target: usize| {
            let name = listed.get(start + target).filter(|_| !taken[start + target]);
            name.is_some_and(|name| {
                mesh.names[target] == name.as_str() || target_number(name) == Some(target)
            })
        };
        // The run must end where the mesh does, or it is the start of a longer mesh.
        let goes_on = |start: usize| {
            listed.get(start + mesh.count).and_then(|name| target_number(name)) == Some(mesh.count)
        };
        mesh.start = (0..listed.len())
            .find(|&start| !goes_on(start) && (0..mesh.count).all(|target| is_target(start, target)));
        if let Some(start) = mesh.start {
            taken[start..start + mesh.count].fill(true);
        }
    }
    Ok(meshes)
}

/// An importer that finds no name for a target numbers it: Godot's as `morph_3`.
fn target_number(name: &str) -> Option<usize> {
    name.strip_prefix("morph_").unwrap_or(name).parse().ok()
}
