extends TestCase
## A character feels, looks, moves and signals.


func test_a_theft_is_felt_at_once_and_signalled_at_the_next_step() -> void:
	var world := add_world()
	var thief := add_body(world, "Thief", Vector3(2, 1.6, -2))
	var victim := add_character(add_body(world, "Victim"))
	var heard := record(victim, [&"feeling_changed", &"mood_changed"])
	same([victim.feeling, victim.mood, victim.speed_multiplier], [&"neutral", &"neutral", 1.0])
	victim.feed_action(&"steal_money", thief)
	same([victim.feeling, victim.feeling_family, heard], [&"anger", &"anger", []])
	world.step(FRAME)
	same(heard[0], [&"feeling_changed", &"anger", &"neutral", world.get_id_of(thief)])
	same(heard[1], [&"mood_changed", victim.mood, &"neutral", &"slight"])
	same(world.find_actor(victim.npc.feeling_toward), thief)
	check(victim.get_attitude(thief) < -0.2)


func test_insulting_one_of_two_with_one_archetype_and_personality_leaves_the_other() -> void:
	var world := add_world()
	var shared := DemeanorPersonality.new()
	shared.neuroticism = 0.5
	var insulted := add_character(add_body(world, "A"), &"coward")
	var other := add_character(add_body(world, "B"), &"coward")
	insulted.personality = shared
	other.personality = shared
	var before := other.npc.mood_point
	insulted.feed_action(&"talk_rudely", 9)
	play(world, 0.5)
	check(insulted.feeling != &"neutral" and insulted.get_attitude(9) < 0.0)
	same([other.feeling, other.npc.mood_point, other.get_attitude(9)], [&"neutral", before, 0.0])
	same(other.npc.personality.neuroticism, 0.5)


func test_the_gaze_follows_a_plain_node_until_that_is_freed() -> void:
	var world := add_world()
	var wolf := add_body(world, "Wolf", Vector3(3, 1.6, -3))
	var body := add_body(world, "Villager")
	var villager := add_character(body)
	villager.perceive(0.0, 0.0, wolf)
	play(world, 2.0)
	near(villager.npc.gaze_yaw_degrees, 45.0, 0.1)
	wolf.position.x = -3.0
	play(world, 2.0)
	near(villager.npc.gaze_yaw_degrees, -45.0, 0.1)
	near(villager.npc.look_direction.angle_to(Vector3(-1, 0, -1)), 0.0, 0.01)
	body.rotation_degrees.y = 45.0
	play(world, 2.0)
	near(villager.npc.gaze_yaw_degrees, 0.0, 0.1)
	wolf.free()
	play(world, 3.0)
	near(villager.npc.gaze_weight, 0.0, 0.01)


func test_a_body_that_has_a_character_is_looked_in_the_eyes() -> void:
	var world := add_world()
	var giant := add_body(world, "Giant", Vector3(0, 0, -2))
	add_character(giant).head = add_body(giant, "Head", Vector3(0, 3.6, 0))
	var villager := add_character(add_body(world, "Villager"))
	villager.perceive(0.0, 0.0, giant)
	play(world, 2.0)
	near(villager.npc.gaze_pitch_degrees, 45.0, 0.1)


func test_fear_slows_the_approach_and_quickens_the_flight_however_the_body_is_moved() -> void:
	var world := add_world()
	var walker := add_body(world, "Walker")
	var runner := CharacterBody3D.new()
	world.add_child(runner)
	var steered := add_character(add_body(world, "Steered"))
	var minds: Array[DemeanorCharacter] = [add_character(walker), add_character(runner), steered]
	for direction: float in [-1.0, 1.0]:
		runner.velocity.z = direction
		steered.intended_movement.z = direction
		for frame: int in 120:
			# Physics at 30 Hz leaves the body standing in every other frame.
			walker.position.z += 0.001 * direction * (frame % 2)
			for mind: DemeanorCharacter in minds:
				mind.sustain(&"fear", 1.0, Vector3(0, 1.6, -4))
			world.step(FRAME)
		for mind: DemeanorCharacter in minds:
			near(mind.speed_multiplier, 0.57 if direction < 0.0 else 1.48, 0.02)


func test_in_2d_from_above_and_from_the_side_the_gaze_points_at_its_source() -> void:
	for space: int in [DemeanorWorld.SPACE_2D_TOP_DOWN, DemeanorWorld.SPACE_2D_SIDE_VIEW]:
		var world := add_world(space)
		var body := Node2D.new()
		world.add_child(body)
		var villager := add_character(body)
		villager.perceive(0.0, 0.0, Vector2(100, 100))
		play(world, 2.0)
		near(villager.npc.look_direction_2d.distance_to(Vector2(1, 1).normalized()), 0.0, 0.01)
		var from_above := space == DemeanorWorld.SPACE_2D_TOP_DOWN
		near(villager.npc.gaze_yaw_degrees, 45.0 if from_above else 0.0, 0.1)
		near(villager.npc.gaze_pitch_degrees, 0.0 if from_above else -45.0, 0.1)


func test_each_step_reads_the_present_settings_and_the_present_parent() -> void:
	var world := add_world()
	var villager := add_character(add_body(world, "Villager"))
	villager.perceive(0.0, 0.0, Vector3(2, 1.6, -2))
	villager.forward_axis = Vector3(1, 0, -1)
	play(world, 2.0)
	near(villager.npc.gaze_yaw_degrees, 0.0, 0.1)
	villager.eye_height = 2.6
	play(world, 2.0)
	near(villager.npc.gaze_pitch_degrees, -19.47, 0.1)

	var former := villager.get_parent()
	var mount := CharacterBody3D.new()
	mount.position.y = -1.0
	world.add_child(mount)
	villager.reparent(mount)
	former.free()
	play(world, 2.0)
	near(villager.npc.gaze_pitch_degrees, 0.0, 0.1)

	var replacement := Node3D.new()
	mount.replace_by(replacement)
	mount.free()
	play(world, 2.0)
	near(villager.npc.gaze_pitch_degrees, -19.47, 0.1)


func test_it_sets_an_animation_trees_parameters() -> void:
	var world := add_world()
	var body := add_body(world, "Villager")
	var villager := add_character(body)
	var nodes := AnimationNodeBlendTree.new()
	nodes.add_node(&"Posture", AnimationNodeBlendSpace2D.new())
	nodes.add_node(&"PostureWeight", AnimationNodeAdd2.new())
	nodes.add_node(&"Pace", AnimationNodeTimeScale.new())
	var tree := AnimationTree.new()
	tree.active = false
	tree.tree_root = nodes
	body.add_child(tree)
	villager.animation_tree = tree
	villager.speed_parameter = &"parameters/Pace/scale"
	villager.feel(&"fear", 1.0)
	play(world, 1.0)
	check(villager.npc.posture.x < -0.8 and villager.npc.posture.y > 0.8 and villager.speed_multiplier < 0.9)
	same(tree.get(&"parameters/Posture/blend_position"), villager.npc.posture)
	same(tree.get(&"parameters/PostureWeight/add_amount"), villager.npc.posture_weight)
	same(tree.get(&"parameters/Pace/scale"), villager.speed_multiplier)

	villager.speed_parameter = &"parameters/Gait/scale"
	expect_error("has no float named parameters/Gait/scale. Correct speed_parameter")
	play(world, 0.1)
	tree.free()
	play(world, 0.1)
	same(villager.animation_tree, null)
