extends TestCase
## A wrong name or value gives an error that says what to fix, and changes nothing.


func test_wrong_arguments_change_nothing() -> void:
	var world := add_world()
	var guard := add_character(add_body(world, "Guard"), &"guard", 1)
	var crowd := add_crowd(world, 2, 100)
	var npc := guard.npc
	var stray := Node3D.new()
	stray.name = "Stray"
	var freed: Variant = Node.new()
	(freed as Node).free()
	var calls := {
		'Guard/Mind: feed_action: unknown action "steal_itme"; did you mean "steal_item"?':
		guard.feed_action.bind(&"steal_itme"),
		'did you mean "fear"?': guard.feel.bind(&"faer", 1.0),
		"intensity is 2.0; it must be from 0 to 1": guard.sustain.bind(&"fear", 2.0),
		"scale is NaN": guard.feed_action.bind(&"attack", null, NAN),
		"source must be a node, a DemeanorNpc, an id, a position or null, not a value of type String":
		guard.feel.bind(&"fear", 1.0, "wolf"),
		"source was freed": guard.feel.bind(&"fear", 1.0, freed),
		"source must be a node": guard.feel.bind(&"fear", 1.0, CONFIG),
		"Stray has no id yet": guard.meet.bind(stray),
		"toward must be a node, a DemeanorNpc or an id": guard.get_attitude.bind(Vector3.ONE),
		'did you mean "toll"?': guard.start_tree.bind(&"tol"),
		"ticket 99 is not open": guard.report_task.bind(99),
		"choice is -1": guard.choose.bind(1, -1),
		"archetype is fixed": guard.set_archetype.bind(&"coward"),
		"id is fixed": guard.set_id.bind(2),
		'did you mean "thieves"?': npc.set_faction.bind(&"theives"),
		"personality: it cannot be null": npc.set_personality.bind(null),
		"capacity is -1": npc.set_trace.bind(-1),
		"id 5 belongs to no NPC": npc.gossip.bind(5),
		"position must be a Vector3 or a Vector2": npc.set_body.bind(3),
		"seconds is -1": world.step.bind(-1.0),
		"seconds is inf": world.skip.bind(INF),
		"radius is -1": world.feel_in_area.bind(Vector3.ZERO, -1.0, &"fear", 1.0),
		'unknown goal "peace"': world.appraise.bind({"peace": 1.0}, 1.0),
		"an effect must be a number": world.appraise.bind({"peace": []}, 1.0),
		"id 1 belongs to another NPC": world.create_npc.bind(1),
		"id is 0": world.create_npc.bind(0),
		"NPC 1 belongs to /root/Case/DemeanorWorld/Guard/Mind": world.destroy_npc.bind(guard),
		"NPC 101 belongs to": world.destroy_npc.bind(101),
		"load_state": world.load_state.bind(PackedByteArray([1, 2, 3])),
		"load_npc": world.load_npc.bind(world.save_state()),
		"reserve": world.reserve.bind(1 << 62),
		"seed: it is fixed": world.set_seed.bind(1),
		"none of the STEP constants": world.set_step_mode.bind(9),
		"none of the SPACE constants": world.set_space.bind(-1),
		"scale is 2.0": world.set_expression_scale.bind(2.0),
		"node is null": func() -> void: DemeanorWorld.find_for(null),
		"positions has 1 entries for 2 members": crowd.set_bodies.bind(PackedVector3Array([Vector3.ZERO])),
		"positions must be a PackedVector3Array": crowd.set_bodies.bind(7),
		"there is no member 2": crowd.get_npc.bind(2),
		"size is -1": crowd.set_size.bind(-1),
		"multimesh is null": crowd.fill_multimesh.bind(null),
	}
	var state := world.get_state_hash()
	for words: String in calls:
		var wrong_call: Callable = calls[words]
		expect_error(words)
		wrong_call.call()
		check(world.get_state_hash() == state, words)
	check("multimesh is null" in world.last_error)
	stray.free()


func test_a_wrong_setup_is_reported_and_the_game_goes_on() -> void:
	var world := DemeanorWorld.new()
	world.config = DemeanorConfig.new()
	world.config.text = "[archetypes.guard]\nfcation = 'watch'"
	check("line 2" in world.config.get_error())
	add_child(world)
	expect_error('did you mean "faction"?; the game preset is used instead')
	expect_error('archetype: unknown archetype "guard"')
	var first := add_character(add_body(world, "First"), &"guard", 1)
	expect_error("1 already belongs to")
	var second := add_character(add_body(world, "Second"), &"", 1)
	first.feel(&"joy", 1.0)
	same([first.feeling_family, second.feeling], [&"joy", &"neutral"])

	var sprite := Node2D.new()
	world.add_child(sprite)
	expect_error("Its body is 2D and its world is 3D")
	add_character(sprite)
	expect_error("id 1 belongs to")
	same(add_crowd(world, 5, 1).size, 0)


func test_a_body_at_no_finite_place_is_reported_once_and_stops_nobody() -> void:
	var world := add_world()
	var ragdoll := add_body(world, "Ragdoll")
	var debris := add_body(world, "Debris")
	var other := add_character(add_body(world, "Other"))
	add_character(ragdoll)
	other.feel(&"fear", 1.0, debris)
	ragdoll.position.x = NAN
	debris.position.x = INF
	expect_error("Ragdoll/Mind: it keeps its last position")
	play(world, 1.0)
	check(other.speed_multiplier < 0.9)


func test_what_has_no_world_says_so() -> void:
	var outside := DemeanorCharacter.new()
	expect_error("it has no NPC until it enters the tree")
	outside.feel(&"fear", 1.0)
	same([outside.feeling, outside.speed_multiplier], [&"neutral", 1.0])
	outside.free()
	var world := add_world()
	var npc := world.create_npc(1)
	world.free()
	expect_error("its world was freed")
	same(npc.speed_multiplier, 1.0)
