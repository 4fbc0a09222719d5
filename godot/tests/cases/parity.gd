extends TestCase
## The scenario of scenario.c, played on nodes.


func test_nodes_give_the_same_bits_and_state_hashes_as_c() -> void:
	var world := add_world()
	world.seed = 42
	var body := add_body(world, "Shopkeeper")
	var shopkeeper := add_character(body, &"coward", 1)
	var guard := add_character(add_body(world, "Guard", Vector3(2, 0, 0)), &"guard", 2)
	var thief := add_body(world, "Thief")
	thief.set_meta(&"demeanor_id", 3)
	shopkeeper.eye_height = 1.5
	guard.eye_height = 1.5
	world.step(0.0)
	var lines := PackedStringArray()
	for frame: int in 480:
		thief.position = Vector3(frame / 64.0, 1.5, -3)
		body.position.z = frame / -128.0
		if frame == 0:
			shopkeeper.feed_action(&"steal_item", thief)
			world.witness_in_area(Vector3.ZERO, 8.0, &"steal_item", thief, body)
		elif frame == 120:
			shopkeeper.feel(&"fear", 0.75, thief)
		elif frame == 360:
			shopkeeper.meet(thief)
		if frame == 359:
			world.skip(86400.0)
		else:
			world.step(1 / 64.0)
		if frame % 40 == 39:
			lines.append_array([_state(shopkeeper.npc), _state(guard.npc)])
	var from_c := FileAccess.get_file_as_string("res://scenario_from_c.txt").replace("\r", "")
	same("\n".join(lines) + "\n", from_c)
	check("terror" in from_c and "neutral" in from_c)


func _state(npc: DemeanorNpc) -> String:
	var shown := PackedFloat32Array(
		[npc.speed_multiplier, npc.gaze_yaw_degrees, npc.posture.x, npc.tremble_degrees]
	)
	var bits := Array(shown.to_byte_array().to_int32_array())
	return "%d %s %d %d %d %d" % ([npc.world.get_state_hash(), npc.feeling] + bits)
