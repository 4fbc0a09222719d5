extends TestCase
## Faces: on imported blend shapes, with no skeleton, and for a crowd.

var _world: DemeanorWorld


func _ready() -> void:
	_world = add_world()
	_world.step_mode = DemeanorWorld.STEP_IDLE


func test_an_imported_gltf_with_arkit_shapes_frowns_and_blinks() -> void:
	var figure := TestFigure.new(["Hair_Windy", "browDownLeft", "eyeBlinkLeft"])
	var file := figure.to_glb()
	figure.free()
	# The test of the contact sheet draws this file.
	DirAccess.make_dir_absolute("res://exported")
	FileAccess.open("res://exported/figure.glb", FileAccess.WRITE).store_buffer(file)
	var face := _import(file)
	_world.find_npc(face.get_parent()).feel(&"anger", 0.9)
	await frames(45)
	check(face.get_blend_shape_value(1) > 0.7)
	var most_shut := 0.0
	for frame in 900:
		await frames(1)
		most_shut = maxf(most_shut, face.get_blend_shape_value(2))
	check(most_shut > 0.95)
	same(face.get_blend_shape_value(0), 0.0)


func test_an_imported_vrm_acts_with_the_expressions_in_its_file() -> void:
	var as_vrm := func(json: Dictionary) -> void:
		var groups := [
			{"presetName": "joy", "binds": [{"mesh": 0, "index": 1, "weight": 100}]},
			{"presetName": "angry", "binds": [{"mesh": 0, "index": 0, "weight": 100}]},
		]
		json["extensionsUsed"] = ["VRM"]
		json["extensions"] = {"VRM": {"blendShapeMaster": {"blendShapeGroups": groups}}}
	var figure := TestFigure.new(["first", "second"])
	var face := _import(figure.to_glb(as_vrm))
	figure.free()
	_world.find_npc(face.get_parent()).feel(&"joy", 0.9)
	await frames(60)
	check(face.get_blend_shape_value(1) > 0.6 and face.get_blend_shape_value(0) == 0.0)


func test_the_face_adds_to_the_games_weights_yields_to_speech_and_is_taken_off() -> void:
	var figure := TestFigure.new()
	var acting := figure.add_acting()
	figure.face.set_blend_shape_value(0, 0.125)
	acting.shape_map = {"viseme_aa": "eyeWideRight"}
	acting.shape_gains = {"eyeWideLeft": 0.0}
	_world.add_child(figure)
	acting.character.feel(&"fear", 0.9)
	await frames(40)
	check(figure.weight(&"browInnerUp") > 0.6 and figure.weight(&"jawOpen") > 0.1)
	check(figure.weight(&"viseme_aa") > 0.3 and figure.weight(&"eyeWideLeft") == 0.0)
	same(acting.read_face().breath_kind, &"gasp")
	acting.speaking = true
	await frames(40)
	check(figure.weight(&"browInnerUp") > 0.6 and figure.weight(&"jawOpen") < 0.01)
	acting.free()
	same(figure.weight(&"browInnerUp"), 0.125)


func test_a_face_with_no_skeleton_gives_numbers_and_watches_its_target() -> void:
	var body := add_body(_world, "Portrait")
	var mind := add_character(body)
	var face := DemeanorFace.new()
	body.add_child(face)
	mind.feel(&"anger", 0.9, Vector3(1, 1.6, -3))
	await frames(45)
	var reading := face.read_face()
	check(
		reading.brow < -0.5 and reading.brow_slant < -0.3 and reading.get_action_unit(&"brow_lowerer") > 0.7
	)
	check(reading.has_eye_contact)
	near(reading.eye_yaw_degrees, 18.4, 2.0)


func test_a_crowd_has_a_plain_face_for_each_member() -> void:
	var crowd := add_crowd(_world, 2)
	crowd.get_npc(1).feel(&"joy", 0.9)
	var faces := crowd.get_plain_faces()
	check(faces[0].z < 0.2 and faces[1].z > 0.5)
	same(faces[1], crowd.get_npc(1).plain_face)


## Imports a .glb file as a game would at run time, adds the one node, and returns the mesh.
func _import(file: PackedByteArray) -> MeshInstance3D:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	same(document.append_from_buffer(file, "", state), OK)
	var model := document.generate_scene(state)
	model.find_children("*", "Skeleton3D", true, false)[0].add_child(DemeanorActing3D.new())
	_world.add_child(model)
	return model.find_children("*", "MeshInstance3D", true, false)[0]
