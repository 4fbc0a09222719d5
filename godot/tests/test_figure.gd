@tool
class_name TestFigure
extends Node3D
## The person of the C tests, who faces +z in a T-pose, with a skinned face. It keeps its pose as last drawn.

var skeleton := Skeleton3D.new()
var face := MeshInstance3D.new()
## Each bone in its parent's space, and in the skeleton's.
var local: Array[Transform3D] = []
var drawn: Array[Transform3D] = []


## Its blend shapes have these names, or with none, those of the C tests.
func _init(shapes := PackedStringArray()) -> void:
	for line in described("bone"):
		var bone := skeleton.add_bone(line[1])
		skeleton.set_bone_parent(bone, int(line[2]))
		skeleton.set_bone_rest(bone, Transform3D(Basis.IDENTITY, vector(line, 3)))
	skeleton.reset_bone_poses()
	if shapes.is_empty():
		shapes = described("shape").map(func(line: PackedStringArray) -> String: return line[1])
	face.mesh = _triangle(shapes)
	face.skin = skeleton.create_skin_from_rest_transforms()
	face.skeleton = ^".."
	skeleton.add_child(face, true)
	add_child(skeleton, true)
	skeleton.skeleton_updated.connect(_on_drawn)


## The words of each line of one kind that figure.c prints.
static func described(kind: String) -> Array[PackedStringArray]:
	var lines: Array[PackedStringArray] = []
	for line in FileAccess.get_file_as_string("res://figure_from_c.txt").replace("\r", "").split("\n"):
		if line.begins_with(kind):
			lines.append(line.split(" "))
	return lines


static func vector(line: PackedStringArray, first: int) -> Vector3:
	return Vector3(float(line[first]), float(line[first + 1]), float(line[first + 2]))


func add_acting() -> DemeanorActing3D:
	var acting := DemeanorActing3D.new()
	skeleton.add_child(acting)
	return acting


func at(bone: String) -> Vector3:
	return skeleton.global_transform * drawn[skeleton.find_bone(bone)].origin


func weight(shape: StringName) -> float:
	return face.get_blend_shape_value(face.find_blend_shape_by_name(shape))


## The figure as a .glb file. [param edit] may change its JSON.
func to_glb(edit := Callable()) -> PackedByteArray:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	name = "Figure"
	document.append_from_scene(self, state)
	var file := document.generate_buffer(state)
	if edit.is_null():
		return file
	var end := 20 + file.decode_u32(12)
	var json: Dictionary = JSON.parse_string(file.slice(20, end).get_string_from_utf8())
	edit.call(json)
	var text := JSON.stringify(json)
	text += " ".repeat(3 - (text.length() + 3) % 4)
	file = file.slice(0, 20) + text.to_utf8_buffer() + file.slice(end)
	file.encode_u32(8, file.size())
	file.encode_u32(12, text.length())
	return file


func _triangle(shapes: PackedStringArray) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array([Vector3.ZERO, Vector3(0, 1.75, 0), Vector3(0.3, 0, 0)])
	var targets: Array[Array] = []
	for shape in shapes:
		mesh.add_blend_shape(shape)
		targets.append(arrays.duplicate())
	arrays[Mesh.ARRAY_BONES] = PackedInt32Array([0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0])
	arrays[Mesh.ARRAY_WEIGHTS] = PackedFloat32Array([1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0])
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, targets)
	return mesh


func _on_drawn() -> void:
	local.clear()
	drawn.clear()
	for bone in skeleton.get_bone_count():
		local.append(skeleton.get_bone_pose(bone))
		drawn.append(skeleton.get_bone_global_pose(bone))
