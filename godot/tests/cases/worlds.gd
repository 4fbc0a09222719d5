extends TestCase
## Default worlds, time, and configs.


func test_with_no_world_above_it_a_character_uses_the_default_of_its_dimension() -> void:
	var solid := add_character(add_body(self, "Solid"), &"coward")
	var other := add_character(add_body(self, "Other"))
	var sprite := Node2D.new()
	add_child(sprite)
	var flat := add_character(sprite)
	solid.feel(&"fear", 1.0)
	check(solid.world == other.world and solid.world != flat.world)
	same([solid.world.space, solid.npc.archetype], [DemeanorWorld.SPACE_3D, &"coward"])
	same([flat.world.space, flat.world.pixels_per_meter], [DemeanorWorld.SPACE_2D_TOP_DOWN, 50.0])
	same(DemeanorWorld.find_for(sprite), flat.world)
	await frames(30)
	check(solid.speed_multiplier < 0.9, "the default world steps itself")


func test_a_menu_finds_the_world_that_is_in_use_and_makes_none() -> void:
	var button := Button.new()
	add_child(button)
	same(DemeanorWorld.find_for(button), null)
	var sprite := Node2D.new()
	add_child(sprite)
	var flat := add_character(sprite)
	same([DemeanorWorld.find_for(button), DemeanorWorld.get_default_2d()], [flat.world, flat.world])


func test_a_world_may_make_itself_the_default() -> void:
	var autoload := DemeanorWorld.new()
	autoload.use_as_default = true
	add_child(autoload)
	same(
		[add_character(add_body(self, "Elsewhere")).world, DemeanorWorld.get_default_3d()],
		[autoload, autoload]
	)


func test_those_who_outlive_the_default_world_join_the_next() -> void:
	var player := add_character(add_body(self, "Player"))
	var crowd := DemeanorCrowd.new()
	crowd.size = 2
	add_child(crowd)
	for queued: bool in [true, false]:
		await frames(2)
		var actor := 7 + int(queued)
		player.feed_action(&"attack", actor)
		crowd.feed_action([1], &"attack", actor)
		if queued:
			player.world.queue_free()
		else:
			player.world.free()
		var newcomer := add_character(add_body(self, "Newcomer"))
		await frames(2)
		same([player.world, crowd.world], [newcomer.world, newcomer.world])
		check(player.get_attitude(actor) < 0.0 and crowd.get_npc(1).get_attitude(actor) < 0.0)


func test_a_world_follows_time_scale_and_pause() -> void:
	for mode: int in [DemeanorWorld.STEP_IDLE, DemeanorWorld.STEP_PHYSICS]:
		var world := add_world()
		world.step_mode = mode
		for time_scale: float in [1.0, 0.25]:
			Engine.time_scale = time_scale
			near(await _seconds_in_60_frames(world), time_scale, 0.02)
		get_tree().paused = true
		same(await _seconds_in_60_frames(world), 0.0)
		world.process_mode = Node.PROCESS_MODE_ALWAYS
		near(await _seconds_in_60_frames(world), 0.25, 0.02)
		get_tree().paused = false


func test_a_script_on_the_world_does_not_stop_it() -> void:
	var script := GDScript.new()
	script.source_code = "extends DemeanorWorld\nfunc _process(_delta: float) -> void: pass\n"
	script.source_code += "func _enter_tree() -> void: pass"
	script.reload()
	var world: DemeanorWorld = script.new()
	add_child(world)
	near(await _seconds_in_60_frames(world), 1.0, 0.02)


func test_a_dialogue_goes_on_in_a_paused_game() -> void:
	var world := add_world()
	world.step_mode = DemeanorWorld.STEP_IDLE
	var guard := add_character(add_body(world, "Guard"))
	var heard := record_requests(guard)
	get_tree().paused = true
	guard.start_tree(&"toll")
	guard.npc.tick_tree()
	await frames(2)
	same(names(heard), [&"dialogue_started"])


func test_skipping_days_ends_the_feeling_and_keeps_the_grudge() -> void:
	var world := add_world()
	world.calendar_rate = 72.0
	var victim := add_character(add_body(world, "Victim"))
	victim.feed_action(&"steal_money", 7)
	world.step(1.0)
	world.skip(3 * 86400.0)
	same([world.get_time(), world.get_calendar(), victim.feeling], [259201.0, 259272.0, &"neutral"])
	victim.meet(7)
	same(victim.feeling_family, &"anger")


func test_a_changed_file_is_read_again_and_a_wrong_one_is_refused() -> void:
	var path := "res://.godot/changing.toml"
	var config := DemeanorConfig.new()
	config.text = "[archetypes.baker]\n[actions.wave]\nemotions = { joy = 0.5 }\n"
	same(ResourceSaver.save(config, path), OK)
	same(FileAccess.get_file_as_string(path), config.text)
	var world := add_world()
	world.config = load(path)
	var baker := add_character(add_body(world, "Baker"), &"baker")
	baker.feed_action(&"wave")

	FileAccess.open(path, FileAccess.WRITE).store_string("[actions.wave]\nemotions = { jyo = 0.5 }\n")
	expect_error("changing.toml line 2, actions.wave.emotions")
	same(world.reload_config(), ERR_PARSE_ERROR)
	same(world.config.text, config.text)

	FileAccess.open(path, FileAccess.WRITE).store_string("\ufeff[actions.bow]\r\nemotions = { joy = 1 }\r\n")
	same(world.reload_config(), OK)
	check("bow" in world.get_action_names() and "baker" in "".join(world.get_migration_report()))
	same([baker.feeling_family, baker.npc.archetype], [&"joy", &"default"])


func test_layers_add_to_the_config_and_a_wrong_one_is_named() -> void:
	var path := "res://.godot/layer.toml"
	FileAccess.open(path, FileAccess.WRITE).store_string("archetypes.cook.extends = 'baker'")
	var base := DemeanorConfig.new()
	base.text = "[archetypes.baker]"
	var layers: Array[DemeanorConfig] = [load(path), null]
	var world := add_world()
	world.config = base
	world.config_layers = layers
	same(world.get_archetype_names(), PackedStringArray(["default", "baker", "cook"]))

	FileAccess.open(path, FileAccess.WRITE).store_string("\narchetypes.cook.extends = 'bakr'")
	expect_error("layer.toml, line 2, archetypes.cook.extends")
	same(world.reload_config(), ERR_PARSE_ERROR)

	FileAccess.open(path, FileAccess.WRITE).store_string("archetypes.smith.extends = 'baker'")
	same(world.reload_config(), OK)
	check("smith" in world.get_archetype_names())
	world.config_layers = []
	same(world.get_archetype_names(), PackedStringArray(["default", "baker"]))


func test_a_scene_can_be_loaded_and_built_on_other_threads() -> void:
	same(
		ResourceLoader.load_threaded_request(
			"res://village.toml", "", true, ResourceLoader.CACHE_MODE_IGNORE
		),
		OK
	)
	var config: DemeanorConfig = ResourceLoader.load_threaded_get("res://village.toml")
	var build := func() -> DemeanorWorld:
		var built := DemeanorWorld.new()
		built.config = config
		add_character(add_body(built, "Guard"), &"guard")
		return built
	var thread := Thread.new()
	thread.start(build)
	var world: DemeanorWorld = thread.wait_to_finish()
	add_child(world)
	same(world.find_npc(world.get_node("Guard")).faction, &"watch")


func _seconds_in_60_frames(world: DemeanorWorld) -> float:
	await frames(2)
	var start := world.get_time()
	await frames(60)
	return world.get_time() - start
