extends TestCase
## Reparenting, freeing, saving and loading.


func test_memory_and_the_running_task_survive_reparenting() -> void:
	var world := add_world()
	var body := add_body(world, "Guard")
	var guard := add_character(body, &"guard")
	var heard := record_requests(guard)
	var id := guard.npc.id
	guard.feed_action(&"steal_money", 7)
	world.step(FRAME)
	world.remove_child(body)
	world.step(FRAME)
	same(world.get_npc_ids_in_area(Vector3.ZERO, 10.0).size(), 0)
	add_body(world, "Cart").add_child(body)
	world.step(FRAME)
	same([guard.npc.id, names(heard)], [id, [&"task_started"]])
	check(guard.is_waiting_on(ticket(heard[0])) and guard.get_attitude(7) < -0.2)
	check(add_character(add_body(world, "Guard")).npc.id != id, "the next at its old path is someone else")


func test_a_character_takes_its_npc_to_the_next_world_even_if_the_last_is_freed() -> void:
	var first := add_world()
	var body := add_body(first, "Player")
	var player := add_character(body, &"coward")
	player.feed_action(&"steal_money", 7)
	var attitude := player.get_attitude(7)
	var handle := player.npc
	var second := add_world()
	body.reparent(second)
	same([first.get_npc_ids().size(), player.world, player.get_attitude(7)], [0, second, attitude])
	second.remove_child(body)
	second.free()
	same([player.npc.is_valid(), player.feeling, player.speed_multiplier], [false, &"neutral", 1.0])
	add_world().add_child(body)
	same([handle.archetype, handle.get_attitude(7)], [&"coward", attitude])
	same(player.world.find_npc(body), handle)


func test_a_freed_character_takes_its_npc_along_unless_it_is_persistent() -> void:
	var world := add_world()
	for persistent: bool in [false, true]:
		for queued: bool in [false, true]:
			var id := 10 + 2 * int(persistent) + int(queued)
			var first := add_character(add_body(world, "Baker"), &"", id)
			first.persistent = persistent
			first.feed_action(&"steal_money", 7)
			if queued:
				first.get_parent().queue_free()
			else:
				first.get_parent().free()
			var second := add_character(add_body(world, "Baker"), &"", id)
			await frames(2)
			same([second.npc.id, second.get_attitude(7) < 0.0], [id, persistent])


func test_a_game_saved_in_mid_dialogue_goes_on_in_a_new_scene() -> void:
	var world := add_world()
	world.calendar_rate = 72.0
	var guard := add_character(add_body(world, "Guard"))
	var player := add_body(world, "Player", Vector3(3, 1.6, -3))
	guard.feed_action(&"steal_money", player)
	guard.start_tree(&"toll", player)
	world.step(FRAME)
	var save := world.save_state()
	world.free()

	world = add_world()
	var latecomer := add_character(add_body(world, "Latecomer"), &"coward")
	player = add_body(world, "Player", Vector3(-3, 1.6, -3))
	guard = add_character(add_body(world, "Guard"))
	var heard := record_requests(guard)
	latecomer.feel(&"joy", 1.0)
	same(world.load_state(save), OK)
	play(world, 2.0)
	same([latecomer.feeling, latecomer.npc.archetype, world.calendar_rate], [&"neutral", &"coward", 72.0])
	near(guard.npc.gaze_yaw_degrees, -45.0, 0.1)
	same(names(heard), [&"dialogue_started"])
	guard.choose(ticket(heard[0]), 0)
	world.step(FRAME)
	same(heard[1].slice(0, 3), [&"task_started", &"charge", 10.0])


func test_a_character_that_enters_after_the_load_finds_its_npc_and_its_task() -> void:
	var world := add_world()
	add_character(add_body(world, "Guard"), &"guard", 5).feed_action(&"steal_money", 7)
	world.step(FRAME)
	var other := add_world()
	other.load_state(world.save_state())
	other.step(FRAME)
	var guard := add_character(add_body(other, "Elsewhere"), &"guard", 5)
	var heard := record_requests(guard)
	other.step(FRAME)
	check(guard.get_attitude(7) < -0.2)
	same(names(heard), [&"task_started"])


func test_one_npc_streams_out_and_into_another_world() -> void:
	var world := add_world()
	var npc := world.create_npc(5, &"coward")
	npc.feed_action(&"steal_money", 7)
	var bytes := npc.save_state()
	world.destroy_npc(npc)
	check(not npc.is_valid() and world.find_npc(5) == null)
	var loaded := add_world().load_npc(bytes)
	check(loaded.id == 5 and loaded.get_attitude(7) < -0.2)


func test_a_plain_node_keeps_its_id_and_may_be_given_one() -> void:
	var world := add_world()
	var wolf := add_body(world, "Wolf")
	var id := world.get_id_of(wolf)
	wolf.reparent(add_body(world, "Den"))
	same(world.get_id_of(wolf), id)
	check(world.get_id_of(add_body(world, "Wolf")) != id)
	same(add_character(wolf).npc.id, id)
	var player := add_body(world, "Player")
	player.set_meta(&"demeanor_id", 1)
	same([world.get_id_of(player), world.find_actor(1)], [1, player])


func test_a_character_that_is_replaced_can_finish_its_frame_and_harms_nobody() -> void:
	var world := add_world()
	var old := add_character(add_body(world, "Guard"), &"guard", 1)
	old.get_parent().queue_free()
	var young := add_character(add_body(world, "Guard"), &"guard", 1)
	old.stop_tree()
	old.npc.feel(&"fear", 1.0)
	same([old.npc.speed_multiplier, young.feeling, young.npc.get_tree_state()], [1.0, &"neutral", &"running"])


func test_a_load_signals_what_it_changes_and_keeps_the_players_settings() -> void:
	var world := add_world()
	var villager := add_character(add_body(world, "Villager"))
	var calm := world.save_state()
	villager.feel(&"fear", 1.0)
	villager.npc.set_trace_capacity(4)
	world.expression_scale = 0.0
	world.step(FRAME)
	var heard := record(villager, [&"feeling_changed", &"mood_changed"])
	world.load_state(calm)
	world.step(FRAME)
	same(
		heard,
		[
			[&"feeling_changed", &"neutral", &"terror", 0],
			[&"mood_changed", &"neutral", &"anxious", &"neutral"]
		]
	)
	villager.feel(&"fear", 1.0)
	play(world, 1.0)
	same([villager.speed_multiplier, villager.npc.get_trace().count("\n")], [1.0, 1])


func test_an_id_from_a_path_reads_back_and_is_not_duplicated() -> void:
	var world := add_world()
	var body := add_body(world, "Villager")
	var first := add_character(body)
	var copy := body.duplicate()
	world.add_child(copy)
	var second: DemeanorCharacter = copy.get_node("Mind")
	check(first.id == first.npc.id and second.id == second.npc.id and first.id != second.id)
	var crowd := add_crowd(world, 2)
	same(crowd.get_npc(1).id, crowd.first_id + 1)


func test_a_load_brings_the_saves_seed() -> void:
	var saved := add_world()
	saved.seed = -5
	var world := add_world()
	world.seed = 9
	same(world.load_state(saved.save_state()), OK)
	same([world.seed, world.get_state_hash()], [-5, saved.get_state_hash()])


func test_loads_queue_an_open_request_once() -> void:
	var world := add_world()
	var heard := record_requests(add_character(add_body(world, "Guard"), &"guard", 1))
	var bare := add_world()
	world.step(FRAME)
	var save := world.save_state()
	for each: DemeanorWorld in [world, bare]:
		each.load_state(save)
	var size := world.save_state().size()
	same(size, bare.save_state().size())
	for load_number: int in 20:
		world.load_state(world.save_state())
	same(world.save_state().size(), size)
	var latecomer := record_requests(add_character(add_body(bare, "Guard"), &"guard", 1))
	for each: DemeanorWorld in [world, bare]:
		each.step(FRAME)
	same(names(heard), [&"task_started", &"task_aborted", &"task_started"])
	same(names(latecomer), [&"task_started"])


func test_a_character_that_a_save_lacks_aborts_its_task_and_signals_its_calm() -> void:
	var world := add_world()
	var empty := world.save_state()
	var guard := add_character(add_body(world, "Guard"), &"guard")
	guard.feel(&"fear", 1.0)
	world.step(FRAME)
	var heard := record(guard, [&"task_aborted", &"feeling_changed"])
	world.load_state(empty)
	world.flush_signals()
	same(names(heard), [&"task_aborted", &"feeling_changed"])
	same(heard[1].slice(1, 3), [&"neutral", &"terror"])
