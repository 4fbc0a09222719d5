extends TestCase
## The gaze on bodies and clips that trip a simple aim.

var _world: DemeanorWorld


func _ready() -> void:
	_world = add_world()
	_world.step_mode = DemeanorWorld.STEP_IDLE


func test_a_target_that_moves_in_physics_ticks_is_followed_evenly() -> void:
	Engine.physics_ticks_per_second = 10
	get_tree().physics_interpolation = true
	for mode: int in [DemeanorWorld.STEP_IDLE, DemeanorWorld.STEP_PHYSICS]:
		_world.step_mode = mode
		var rig := _stand()
		var pivot := add_body(_world, "Pivot")
		var orbit := func() -> void: pivot.rotation_degrees.y += 4.0
		pivot.rotation_degrees.y = -60.0
		get_tree().physics_frame.connect(orbit)
		_world.find_npc(rig).perceive(0.0, 0.0, add_body(pivot, "Walker", Vector3(0, 1.6, 3)))
		await frames(90)
		var turns: Array[float] = []
		for frame in 48:
			var before := rig.turned("Head")
			await frames(1)
			turns.append(before.angle_to(rig.turned("Head")))
		get_tree().physics_frame.disconnect(orbit)
		turns.sort()
		check(turns[-1] < 1.3 * turns[0], "%s to %s" % [turns.min(), turns.max()])
	get_tree().physics_interpolation = false
	Engine.physics_ticks_per_second = 60


func test_the_limit_follows_hips_that_the_clip_has_turned() -> void:
	for target_degrees: float in [60.0, -75.0]:
		var rig := _stand()
		var target := Vector3(0, 1.6, 3).rotated(Vector3.UP, deg_to_rad(target_degrees))
		rig.animate("Hips", Vector3.UP, 90.0)
		_world.find_npc(rig).perceive(0.0, 0.0, target)
		await frames(90)
		check(rad_to_deg(rig.turned("Head").angle_to(rig.turned("Hips"))) <= 85.0)
		if target_degrees > 0.0:
			near(rad_to_deg(rig.turned("Head").angle_to(target - rig.at("Head"))), 0.0, 2.0)


func test_joy_does_not_widen_a_bow() -> void:
	var rig := _stand()
	rig.modifier.lean_degrees = 0.0
	_world.find_npc(rig).feel(&"joy", 1.0)
	await frames(60)
	for frame in 60:
		rig.animate("Spine", Vector3.RIGHT, frame + 1.0)
		await frames(1)
	near(rad_to_deg(rig.turned("Spine", Vector3.UP).angle_to(Vector3.UP)), 60.0, 8.0)


func test_a_flipped_sprite_faces_the_other_way_and_still_looks_up() -> void:
	var world := add_world(DemeanorWorld.SPACE_2D_SIDE_VIEW)
	for flip: String in ["none", "flip_h", "scale"]:
		var body := Node2D.new()
		var sprite := Sprite2D.new()
		var head := Node2D.new()
		var side := 1.0 if flip == "none" else -1.0
		sprite.flip_h = flip == "flip_h"
		sprite.scale.x = -1.0 if flip == "scale" else 1.0
		sprite.add_child(head)
		body.add_child(sprite)
		world.add_child(body)
		var mind := add_character(body)
		mind.perceive(0.0, 0.0, Vector2(300.0 * side, -150.0))
		play(world, 3.0)
		head.rotation = mind.get_look_rotation_2d(head)
		var nose := head.global_transform.basis_xform(Vector2.LEFT if sprite.flip_h else Vector2.RIGHT)
		near(rad_to_deg(nose.angle_to(Vector2(2.0 * side, -1.0))), 0.0, 1.0)


func _stand() -> TestRig:
	var rig := TestRig.new(Vector3.BACK)
	add_character(rig)
	_world.add_child(rig)
	return rig
