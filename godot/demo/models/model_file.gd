class_name ModelFile
extends RefCounted
## A character's file, read while the game runs.

const EXTENSIONS: Array[String] = ["glb", "gltf", "vrm", "fbx"]
const MOST_BYTES := 512 << 20

## The model, or null if the file cannot be used.
var scene: PackedScene
## Why the file cannot be used, or else empty.
var error := ""


func _init(path: String) -> void:
	var reason := _read(path)
	if not reason.is_empty():
		error = "%s: %s" % [path.get_file(), reason]


static func is_model(path: String) -> bool:
	return path.get_extension().to_lower() in EXTENSIONS


## The skeleton with the most bones, or null if there is none.
static func skeleton_of(model: Node) -> Skeleton3D:
	var largest: Skeleton3D
	for skeleton: Skeleton3D in model.find_children("*", "Skeleton3D", true, false):
		if largest == null or skeleton.get_bone_count() > largest.get_bone_count():
			largest = skeleton
	return largest


func _read(path: String) -> String:
	if not is_model(path):
		return "it is no .glb, .gltf, .vrm or .fbx file."
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return "it cannot be opened."
	if file.get_length() > MOST_BYTES:
		return "it is larger than %s." % String.humanize_size(MOST_BYTES)
	var is_fbx := path.get_extension().to_lower() == "fbx"
	var document: GLTFDocument = FBXDocument.new() if is_fbx else GLTFDocument.new()
	var state: GLTFState = FBXState.new() if is_fbx else GLTFState.new()
	var model := document.generate_scene(state) if document.append_from_file(path, state) == OK else null
	if model == null:
		return "Godot cannot read it. It may be damaged, or compressed with Draco or meshopt."
	if skeleton_of(model) != null:
		scene = PackedScene.new()
		scene.pack(model)
	model.free()
	return "it has no skeleton." if scene == null else ""
