class_name PosesLeg
extends TourLeg

const EXTREMITIES: Array[StringName] = [&"head", &"left_hand", &"right_hand"]

var _poses: Poses


func play(scene: Node) -> void:
	_poses = scene
	await tour.wait(2.6)
	var least := (await _differences())[0]
	tour.check("seven_emotions_give_seven_unlike_bodies", least > 0.2, least)
	var glad: Figure = _poses.world.get_node("joy")
	var sad: Figure = _poses.world.get_node("distress")
	var smiles := Vector2(glad.acting.read_face().smile, sad.acting.read_face().smile)
	tour.check("joy_smiles_and_distress_does_not", smiles.x > 0.5 and smiles.y < -0.3, smiles)
	await tour.picture("poses", Rect2(0.0, 0.24, 1.0, 0.54))
	await tour.press(&"toggle_expression")
	await tour.wait(3.0)
	var most := (await _differences())[-1]
	tour.check("with_expression_off_they_stand_alike", most < 0.05, most)
	await tour.press(&"toggle_expression")
	await _drop_files(glad)
	finished = true


func _drop_files(figure: Figure) -> void:
	var path := "user://tour_%d.glb" % OS.get_process_id()
	_export(figure, path)
	tour.get_window().files_dropped.emit(PackedStringArray(["notes.txt"]))
	tour.check("a_file_that_is_no_model_is_refused", "it is no .glb" in _poses.hud.status, _poses.hud.status)
	tour.get_window().files_dropped.emit(PackedStringArray([path]))
	DirAccess.remove_absolute(path)
	await tour.wait(2.6)
	var least := (await _differences())[0]
	var acts := _poses.world.get_child(0) is ActedModel and least > 0.15
	tour.check("a_dropped_character_acts", acts, [least, _poses.hud.status])


## Writes a figure's bones as a glTF file, with one triangle skinned to them.
func _export(figure: Figure, path: String) -> void:
	var source: Skeleton3D = figure.get_node("Skeleton")
	var model := Node3D.new()
	var skeleton := Skeleton3D.new()
	var mesh := MeshInstance3D.new()
	var surface := SurfaceTool.new()
	for bone in source.get_bone_count():
		skeleton.add_bone(source.get_bone_name(bone))
		skeleton.set_bone_parent(bone, source.get_bone_parent(bone))
		skeleton.set_bone_rest(bone, source.get_bone_rest(bone))
	skeleton.reset_bone_poses()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_bones(PackedInt32Array([0, 0, 0, 0]))
	surface.set_weights(PackedFloat32Array([1, 0, 0, 0]))
	for corner: Vector3 in [Vector3.ZERO, Vector3(0, 1.8, 0), Vector3(0.1, 0, 0)]:
		surface.add_vertex(corner)
	mesh.mesh = surface.commit()
	mesh.skin = skeleton.create_skin_from_rest_transforms()
	mesh.skeleton = ^".."
	model.name = "Model"
	model.add_child(skeleton, true)
	skeleton.add_child(mesh, true)
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_scene(model, state)
	document.write_to_filesystem(state, path)
	model.free()


## For each pair of bodies, how far apart they hold a head or a hand at most, in metres. Least first.
func _differences() -> PackedFloat32Array:
	var drawn: Array[PackedVector3Array] = []
	for acting: DemeanorActing3D in _poses.world.find_children("*", "DemeanorActing3D", true, false):
		# A modifier's pose can be read only while its skeleton is being drawn.
		await acting.get_skeleton().skeleton_updated
		drawn.append(PackedVector3Array())
		for role in EXTREMITIES:
			drawn[-1].append(acting.get_skeleton().get_bone_global_pose(acting.get_role_bone(role)).origin)
	var differences := PackedFloat32Array()
	for index in drawn.size():
		for other: PackedVector3Array in drawn.slice(0, index):
			var most := 0.0
			for part in EXTREMITIES.size():
				most = maxf(most, drawn[index][part].distance_to(other[part]))
			differences.append(most)
	differences.sort()
	return differences
