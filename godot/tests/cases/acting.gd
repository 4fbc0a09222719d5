extends TestCase
## DemeanorActing3D's body, measured on the bone poses that Godot draws.

const THREAT := Vector3(2, 1.6, 3)

var _world: DemeanorWorld
var _figure := TestFigure.new()
var _acting := _figure.add_acting()


func _ready() -> void:
	_world = add_world()
	_world.config = null
	_world.step_mode = DemeanorWorld.STEP_IDLE


func test_the_node_gives_the_pose_and_the_face_of_c() -> void:
	# With no mesh to measure, the crown is a guess, as it is in C.
	_figure.face.visible = false
	var mind := add_character(_figure, &"", 1)
	_world.add_child(_figure)
	mind.feel(&"fear", 0.9, THREAT)
	# The signal comes before a frame is processed, so this is 75 whole frames.
	await frames(76)
	var bones := TestFigure.described("bone")
	for bone in bones.size():
		var turn := TestFigure.vector(bones[bone], 9)
		var from_c := Quaternion(turn.x, turn.y, turn.z, float(bones[bone][12]))
		near((_figure.local[bone].basis.get_rotation_quaternion().inverse() * from_c).w ** 2, 1.0, 1e-6)
		near(_figure.local[bone].origin.distance_to(TestFigure.vector(bones[bone], 6)), 0.0, 1e-4)
	for shape in TestFigure.described("shape"):
		near(_figure.weight(shape[1]), float(shape[2]), 1e-3)


func test_the_node_alone_makes_a_character_that_cowers_with_its_feet_planted() -> void:
	_world.add_child(_figure)
	await frames(30)
	var foot := _figure.at("LeftFoot")
	var hand := _figure.at("RightHand")
	_acting.character.feel(&"fear", 0.9, THREAT)
	await frames(70)
	check(_figure.at("Hips").y < 0.85 and _figure.at("RightHand").y > hand.y + 0.3)
	near(_figure.at("LeftFoot").distance_to(foot), 0.0, 1e-3)
	near(_acting.eye_position.distance_to(_figure.at("LeftEye").lerp(_figure.at("RightEye"), 0.5)), 0, 1e-3)
	same(_world.find_npc(_figure), _acting.character.npc)
	same(_acting.get_role_bone(&"head"), 5)
	check("humanoid, facing +z" in _acting.report, _acting.report)


func test_a_turned_and_scaled_import_looks_at_its_target_and_asks_to_turn() -> void:
	_figure.skeleton.transform = Transform3D(Basis(Vector3.UP, PI).scaled(Vector3.ONE * 0.01))
	_figure.scale = Vector3.ONE * 100.0
	_acting.eyes_weight = 0.0
	_world.add_child(_figure)
	_acting.character.perceive(0.0, 0.0, -THREAT + Vector3.UP * 3.2)
	await frames(150)
	var look := _figure.skeleton.global_basis * _figure.drawn[5].basis.z
	near(rad_to_deg(look.angle_to(-THREAT + Vector3.UP * 3.2 - _acting.eye_position)), 0.0, 1.0)
	near(_acting.forward_direction.distance_to(Vector3.FORWARD), 0.0, 1e-3)
	same(_acting.turn_degrees, 0.0)
	_acting.character.perceive(0.0, 0.0, Vector3(3, 1.6, 0))
	await frames(30)
	near(_acting.turn_degrees, 90.0, 5.0)


func test_a_hand_that_holds_a_prop_keeps_its_grip() -> void:
	var attachment := BoneAttachment3D.new()
	var sword := MeshInstance3D.new()
	attachment.bone_name = "RightHand"
	sword.mesh = BoxMesh.new()
	_figure.skeleton.add_child(attachment)
	_world.add_child(_figure)
	await frames(5)
	attachment.add_child(sword)
	await frames(90)
	var grip := _figure.local[_figure.skeleton.find_bone("RightHand")]
	_acting.character.feel(&"joy", 1.0)
	await frames(60)
	check(_figure.local[_figure.skeleton.find_bone("RightHand")].is_equal_approx(grip))
	check(_figure.at("LeftHand").y > _figure.at("RightHand").y + 0.4)
	check("The right hand holds something" in _acting.report)


func test_with_no_weight_or_when_inactive_the_clip_is_left_alone() -> void:
	_world.add_child(_figure)
	_acting.character.feel(&"anger", 1.0, THREAT)
	await frames(40)
	_acting.active = false
	await frames(3)
	_check_rest()
	_acting.active = true
	for property: Dictionary in _acting.get_property_list():
		if str(property.name).ends_with("_weight"):
			_acting.set(str(property.name), 0.0)
	await frames(30)
	_check_rest()


func test_wrong_settings_are_reported_once_and_the_rest_still_acts() -> void:
	_acting.set(&"bones/neck", "Nekc")
	_acting.legs_weight = 3.0
	expect_error('bones/neck: unknown bone "Nekc"; did you mean "Neck"?')
	expect_error("legs_weight must be from 0 to 1")
	_world.add_child(_figure)
	_acting.character.feel(&"fear", 1.0, THREAT)
	await frames(60)
	check(_figure.at("Hips").y < 0.85)
	_acting.set_role_bone(&"neck", "(none)")
	same(_acting.get_role_bone(&"neck"), -1)


func test_it_outlives_changes_to_its_skeleton_its_mesh_and_its_character() -> void:
	var mind := add_character(_figure)
	_world.add_child(_figure)
	mind.feel(&"fear", 1.0, THREAT)
	await frames(30)
	_figure.face.free()
	_figure.skeleton.add_bone("Tail")
	await frames(40)
	check(_figure.at("Hips").y < 0.9)
	_world.remove_child(_figure)
	_world.add_child(_figure)
	await frames(10)
	check(_figure.at("Hips").y < 0.9)
	mind.free()
	await frames(10)
	near(_figure.at("Hips").y, 0.95, 1e-4)
	_figure.skeleton.clear_bones()
	await frames(20)


func _check_rest() -> void:
	for bone in _figure.local.size():
		check(_figure.local[bone].is_equal_approx(_figure.skeleton.get_bone_rest(bone)), "bone %d" % bone)
	same(_figure.weight(&"browDownLeft"), 0.0)
