extends TestCase
## The modifier, measured on the bone poses that Godot draws.

var _world: DemeanorWorld
var _dice := RandomNumberGenerator.new()


func _ready() -> void:
	_dice.seed = 1
	_world = add_world()
	_world.step_mode = DemeanorWorld.STEP_IDLE


func test_rigs_with_unlike_rests_facing_either_way_aim_within_a_degree() -> void:
	var rigs: Array[TestRig] = []
	var targets: Array[Vector3] = []
	for number: int in 40:
		var facing := Vector3.BACK if number % 2 == 0 else Vector3.FORWARD
		var rig := TestRig.new(facing, _dice if number >= 2 else null)
		var mind := _stand(rig)
		rig.rotation.y = _dice.randf() * TAU
		rig.animate("Chest", Vector3.UP, _dice.randf_range(-30, 30))
		rig.animate("Head", Vector3(1, 1, 1), _dice.randf_range(-30, 30))
		var aside := Vector3(_dice.randf_range(-2, 2), _dice.randf_range(0.3, 3.0), 0)
		targets.append(rig.global_transform * (facing * 1.5 + aside))
		mind.perceive(-0.2 if number % 4 < 2 else 1.0, 0.5, targets[-1])
		rigs.append(rig)
	await frames(150)
	for number: int in rigs.size():
		near(_miss(rigs[number], targets[number]), 0.0, 1.0)


func test_a_skeleton_that_lies_on_its_side_in_centimetres_or_is_mirrored_aims_as_well() -> void:
	var imported := TestRig.new(Vector3.UP, _dice, Vector3.FORWARD * 100.0)
	imported.skeleton.transform = Transform3D(Basis(Vector3.RIGHT, PI / 2).scaled(Vector3.ONE * 0.01))
	var mirrored := TestRig.new(Vector3.BACK, _dice)
	mirrored.scale.x = -1.0
	for rig: TestRig in [imported, mirrored]:
		var target := _stand(rig).get_parent().get(&"position") as Vector3 + Vector3(2, 2.5, 2)
		_world.find_npc(rig).perceive(0.0, 0.0, target)
		await frames(150)
		near(_miss(rig, target), 0.0, 1.0)


func test_a_target_that_orbits_behind_never_snaps_the_head() -> void:
	for influence: float in [0.25, 0.5, 1.0]:
		for magnitude: float in [0.0, 0.35, 1.0]:
			var rig := TestRig.new(Vector3.BACK, _dice)
			var mind := _stand(rig)
			var target := add_body(rig, "Target")
			rig.modifier.influence = influence
			mind.perceive(0.0, magnitude, target)
			var last := Vector3.BACK
			var fastest := 0.0
			var furthest := 0.0
			for frame: int in 480:
				target.position = Vector3(0, 1.6, 3).rotated(Vector3.UP, frame * FRAME * PI / 2.0)
				await frames(1 if frame > 0 else 2)
				var look := rig.turned("Head")
				fastest = maxf(fastest, rad_to_deg(look.angle_to(last)) / FRAME if frame > 0 else 0.0)
				furthest = maxf(furthest, rad_to_deg(look.angle_to(Vector3.BACK)))
				last = look
			check(fastest < 600.0, "%s degrees a second at %s, %s" % [fastest, influence, magnitude])
			near(furthest, 80.0 * influence, 8.0)


func test_an_animation_that_spins_the_body_does_not_flip_the_head() -> void:
	var rig := TestRig.new(Vector3.BACK, _dice)
	_stand(rig).perceive(0.0, 0.0, rig.position + Vector3(2, 1.6, 3))
	await frames(90)
	for axis: Vector3 in [Vector3.UP, Vector3.RIGHT]:
		var last := rig.turned("Head")
		for degrees: int in 361:
			rig.animate("Hips", axis, degrees)
			await frames(1)
			check(rad_to_deg(rig.turned("Head").angle_to(last)) < 8.0, "at %d about %s" % [degrees, axis])
			last = rig.turned("Head")


func test_each_joint_turns_by_its_weight_and_a_resting_character_by_none() -> void:
	var rig := TestRig.new(Vector3.BACK, _dice)
	var mind := _stand(rig)
	await frames(3)
	near(rig.turned("Head").distance_to(Vector3.BACK), 0.0, 1e-5)
	same(rig.modifier.get_joint_bones(), PackedInt32Array([5, 4, 3, 2, 1]))
	mind.perceive(0.0, 0.0, rig.position + Vector3(3, 1.6, 3))
	await frames(150)
	var reached := 0.0
	for joint: int in [4, 3, 2, 1, 0]:
		reached = lerpf(reached, 45.0, mind.npc.joint_weights[joint])
		near(rad_to_deg(rig.turned(TestRig.BONES[5 - joint]).angle_to(Vector3.BACK)), reached, 0.1)
	near(rig.turned("Hips").distance_to(Vector3.BACK), 0.0, 1e-5)


func test_fear_recoils_and_trembles_and_joy_widens_the_swing() -> void:
	var afraid := TestRig.new(Vector3.BACK, _dice)
	var glad := TestRig.new(Vector3.BACK, _dice)
	var fear := _stand(afraid)
	var joy := _stand(glad)
	glad.modifier.lean_degrees = 0.0
	glad.animate("Spine", Vector3.BACK, 10.0)
	fear.feel(&"fear", 1.0)
	joy.feel(&"joy", 1.0)
	await frames(60)
	var widest := 0.0
	for frame: int in 120:
		await afraid.skeleton.skeleton_updated
		var roll := rad_to_deg(asin(afraid.turned("Spine", Vector3.RIGHT).y))
		near(absf(roll), absf(fear.npc.tremble_degrees), 0.01)
		widest = maxf(widest, absf(roll))
	check(widest > 0.5, "it trembles")
	check(afraid.turned("Spine").y > 0.15 and afraid.turned("Head").y < -0.15, "it recoils and ducks")
	check(joy.npc.torso_swing > 0.5)
	var swing := rad_to_deg(glad.turned("Spine", Vector3.UP).angle_to(Vector3.UP))
	near(swing, 10.0 * (1.0 + joy.npc.torso_swing), 0.1)


func test_a_wrong_bone_or_a_lost_character_leaves_the_animation_alone() -> void:
	var rig := TestRig.new(Vector3.BACK)
	var mind := _stand(rig)
	mind.perceive(0.0, 0.0, rig.position + Vector3(3, 1.6, 3))
	rig.modifier.neck_bone = "rig_Nekc"
	expect_error('neck_bone: unknown bone "rig_Nekc"; did you mean "rig_Neck"?')
	await frames(30)
	near(rig.turned("Head").distance_to(Vector3.BACK), 0.0, 1e-5)
	rig.modifier.neck_bone = ""
	for size: float in [1e-20, 1e-8, 1e8]:
		rig.scale = Vector3.ONE * size
		await frames(3)
	rig.scale = Vector3.ONE
	await frames(90)
	check(rig.turned("Head").x > 0.5)
	mind.free()
	await frames(5)
	near(rig.turned("Head").distance_to(Vector3.BACK), 0.0, 1e-5)


func test_a_modifier_with_no_character_says_so_once() -> void:
	expect_error("It has no DemeanorCharacter")
	_world.add_child(TestRig.new(Vector3.BACK))
	await frames(5)


func _stand(rig: TestRig) -> DemeanorCharacter:
	var mind := add_character(rig)
	rig.position.x = 20.0 * _world.get_child_count()
	_world.add_child(rig)
	return mind


func _miss(rig: TestRig, target: Vector3) -> float:
	return rad_to_deg(rig.turned("Head").angle_to(target - rig.at("Head")))
