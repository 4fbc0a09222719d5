extends TestCase
## Crowds on packed arrays.


func test_a_member_shows_what_a_character_in_its_place_does() -> void:
	var world := add_world()
	var crowd := add_crowd(add_world(), 3)
	var villager := add_character(add_body(world, "Villager"))
	var forwards := PackedVector3Array([Vector3.BACK, Vector3.FORWARD, Vector3.BACK])
	crowd.set_bodies(PackedVector3Array([Vector3(50, 0, 0), Vector3.ZERO, Vector3(-50, 0, 0)]), forwards)
	crowd.feed_action([1], &"steal_money", Vector3(2, 1, -2))
	villager.feed_action(&"steal_money", Vector3(2, 1, -2))
	play(world, 1.0)
	play(crowd.world, 1.0)
	var npc := villager.npc
	same(crowd.get_speed_multipliers(), PackedFloat32Array([1.0, npc.speed_multiplier, 1.0]))
	same(DemeanorWorld.get_feeling_names()[crowd.get_feelings()[1]], "anger")
	same(crowd.get_feeling_magnitudes()[1], npc.feeling_magnitude)
	same(crowd.get_gazes()[1], Vector3(npc.gaze_yaw_degrees, npc.gaze_pitch_degrees, npc.gaze_weight))
	same([crowd.get_look_directions()[1], crowd.get_mood_points()[1]], [npc.look_direction, npc.mood_point])
	same(crowd.get_postures()[1], Vector4(npc.posture.x, npc.posture.y, npc.posture_weight, npc.torso_swing))
	same(crowd.get_members_in_area(Vector3(-50, 0, 0), 2.0), PackedInt32Array([2]))
	same(crowd.find_member(crowd.get_npc(2).id), 2)


func test_panic_spreads_along_a_line_and_is_signalled_by_the_world() -> void:
	var world := add_world()
	var crowd := add_crowd(world, 100, 1000)
	var line := PackedVector3Array()
	for member: int in 100:
		line.append(Vector3(member, 0, 0))
	crowd.set_bodies(line)
	var heard := record(world, [&"feeling_changed"])
	crowd.feel([0], &"fear", 1.0, Vector3(-5, 0, 0))
	play(world, 3.0)
	same(heard[0], [&"feeling_changed", 1000, &"terror", &"neutral", 0])
	check(crowd.get_feelings()[8] != 0 and crowd.get_feelings()[99] == 0)
	check(crowd.get_trembles()[0] != 0.0 and crowd.get_trembles()[99] == 0.0)


func test_it_fills_a_multimesh_in_either_dimension() -> void:
	var crowd := add_crowd(add_world(), 2)
	crowd.set_bodies(
		PackedVector3Array([Vector3.ZERO, Vector3(1, 2, 3)]),
		PackedVector3Array([Vector3.ZERO, Vector3(2, 0, 0)])
	)
	crowd.sustain([1], &"fear", 1.0)
	crowd.world.step(0.1)
	var solid := MultiMesh.new()
	solid.transform_format = MultiMesh.TRANSFORM_3D
	solid.use_colors = true
	solid.use_custom_data = true
	crowd.fill_multimesh(solid)
	var floats := solid.buffer.slice(20)
	same(
		[solid.instance_count, floats.slice(0, 12)],
		[2, PackedFloat32Array([0, 0, 1, 1, 0, 1, 0, 2, -1, 0, 0, 3])]
	)
	check(Color(floats[12], floats[13], floats[14]).is_equal_approx(crowd.feeling_colors[4]))
	same(Vector2(floats[17], floats[18]), crowd.get_npc(1).posture)

	crowd = add_crowd(add_world(DemeanorWorld.SPACE_2D_TOP_DOWN), 1)
	crowd.set_bodies(PackedVector2Array([Vector2(5, 6)]), PackedVector2Array([Vector2.DOWN]))
	var flat := MultiMesh.new()
	crowd.fill_multimesh(flat)
	same(flat.buffer, PackedFloat32Array([0, -1, 0, 5, 1, 0, 0, 6]))


func test_a_crowd_grows_shrinks_loads_and_moves_with_its_memories() -> void:
	var world := add_world()
	var crowd := add_crowd(world, 2)
	crowd.size = 4
	crowd.witness([3], &"attack", 7)
	var save := world.save_state()
	crowd.size = 1
	same(world.get_npc_ids().size(), 1)
	same(world.load_state(save), OK)
	same(crowd.size, 1)
	crowd.size = 4
	check(crowd.size == 4 and crowd.get_npc(3).get_attitude(7) < 0.0)
	var other := add_world()
	crowd.reparent(other)
	check(world.get_npc_ids().is_empty() and crowd.get_npc(3).get_attitude(7) < 0.0)
	crowd.free()
	same(other.get_npc_ids().size(), 0)


func test_a_load_does_not_give_a_crowd_its_neighbours_npcs() -> void:
	var world := add_world()
	var crowd := add_crowd(world, 3, 100)
	var neighbour := world.create_npc(103)
	world.load_state(world.save_state())
	same(crowd.size, 3)
	crowd.free()
	check(neighbour.is_valid())


func test_its_members_trees_run() -> void:
	var world := add_world()
	var crowd := add_crowd(world, 0, 100)
	crowd.archetype = &"guard"
	crowd.size = 2
	var heard := record_requests(world)
	world.step(FRAME)
	same([heard[0][1], heard[1][1]], [100, 101])


func test_a_batch_goes_on_past_a_bad_entry() -> void:
	var crowd := add_crowd(add_world(), 3)
	expect_error("set_bodies: entry 1: body.position is NaN or infinite")
	crowd.set_bodies(PackedVector3Array([Vector3.ZERO, Vector3(NAN, 0, 0), Vector3.ZERO]))
	same(crowd.get_members_in_area(Vector3.ZERO, 2.0).size(), 2)
	expect_error("perceive: entry 0: there is no member -1 among 3")
	crowd.perceive([-1, 3, 2], -1.0, 1.0)
	play(crowd.world, 1.0)
	check(crowd.get_speed_multipliers()[2] < 1.0)


func test_a_crowd_is_ticked_only_while_a_member_runs_a_tree() -> void:
	var world := add_world()
	var crowd := add_crowd(world, 3, 100)
	var heard := record(world, [&"dialogue_started", &"task_started"])
	var count_after_step := func() -> int:
		world.step(FRAME)
		return world.call(&"_count_ticked_crowds")
	same(count_after_step.call(), 0)
	world.find_npc(101).start_tree(&"toll")
	var save := world.save_state()
	same([count_after_step.call(), heard.size()], [1, 1])
	crowd.get_npc(1).stop_tree()
	same(count_after_step.call(), 0)
	world.load_state(save)
	same([count_after_step.call(), heard.size()], [1, 2])
	crowd.get_npc(1).stop_tree()
	same(count_after_step.call(), 0)
	crowd.auto_tick = false
	crowd.archetype = &"guard"
	crowd.size = 4
	world.step(FRAME)
	crowd.auto_tick = true
	same([count_after_step.call(), heard[-1].slice(0, 2)], [1, [&"task_started", 103]])
