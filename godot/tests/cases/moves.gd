extends TestCase
## Characters and crowds that change world, or take up an NPC that is already there.

const TREE_SIGNALS: Array[StringName] = [
	&"line_spoken", &"task_started", &"task_aborted", &"dialogue_started", &"dialogue_aborted", &"tree_ended"
]


func test_a_waiting_line_follows_its_character_through_any_number_of_worlds() -> void:
	for frees_the_first: bool in [false, true]:
		var first := add_world()
		var body := add_body(first, "Guard")
		var guard := add_character(body)
		var heard := record(guard, TREE_SIGNALS)
		var overheard := record(first, [&"line_spoken"])
		guard.start_tree(&"toll")
		guard.npc.tick_tree()
		first.remove_child(body)
		if frees_the_first:
			first.free()
		add_world().add_child(body)
		body.reparent(add_world())
		guard.world.step(FRAME)
		if not frees_the_first:
			first.step(FRAME)
			same(overheard.size(), 1)
		same(names(heard), [&"line_spoken", &"dialogue_started"])
		same(heard[0][2], &"toll.halt")


func test_a_waiting_abort_and_end_of_a_tree_follow_their_character() -> void:
	var first := add_world()
	var body := add_body(first, "Guard")
	var guard := add_character(body, &"guard")
	var heard := record(guard, TREE_SIGNALS)
	first.step(FRAME)
	guard.stop_tree()
	body.reparent(add_world())
	guard.world.step(FRAME)
	first.step(FRAME)
	same(names(heard), [&"task_started", &"task_aborted", &"tree_ended"])


func test_a_character_whose_id_is_taken_keeps_its_state_and_gets_the_id_back_later() -> void:
	var first := add_world()
	var body := add_body(first, "Traveller")
	var traveller := add_character(body, &"coward", 1)
	traveller.feed_action(&"steal_money", 7)
	var state := [traveller.get_attitude(7), traveller.feeling]
	var second := add_world()
	var resident := add_character(add_body(second, "Resident"), &"", 1)
	expect_error("1 already belongs to")
	body.reparent(second)
	same([traveller.get_attitude(7), traveller.feeling], state)
	check(traveller.id != 1)
	same(traveller.npc.get_memories()[0].victim, traveller.id)
	same([resident.id, resident.get_attitude(7)], [1, 0.0])
	body.reparent(first)
	same([traveller.get_attitude(7), traveller.feeling], state)
	same([traveller.id, second.get_npc_ids()], [1, PackedInt64Array([1])])


func test_a_crowd_whose_ids_are_taken_keeps_its_members() -> void:
	var first := add_world()
	var crowd := add_crowd(first, 3, 100)
	crowd.feed_action([2], &"steal_money", 7)
	var attitude := crowd.get_npc(2).get_attitude(7)
	var second := add_world()
	var resident := add_character(add_body(second, "Resident"), &"", 101)
	expect_error("id 101 belongs to")
	crowd.reparent(second)
	same([crowd.size, crowd.get_npc(2).get_attitude(7), resident.npc.is_valid()], [3, attitude, true])
	first.create_npc(102)
	crowd.reparent(first)
	same([crowd.first_id, crowd.size, crowd.get_npc(2).get_attitude(7)], [100, 3, attitude])


func test_a_persistent_npcs_task_starts_once_for_its_next_character() -> void:
	var world := add_world()
	var overheard := record_requests(world)
	var heard: Array[Array] = []
	var guard: DemeanorCharacter = null
	for successor: int in 3:
		if guard != null:
			guard.get_parent().free()
		guard = add_character(add_body(world, "Guard"), &"guard", 1)
		guard.persistent = true
		heard = record_requests(guard)
		if successor != 1:
			world.step(FRAME)
	same(names(heard), [&"task_started"])
	same(names(overheard), [&"task_started", &"task_aborted", &"task_started"])


func test_a_successor_does_not_emit_its_predecessors_abort() -> void:
	for persistent: bool in [false, true]:
		var world := add_world()
		var old := add_character(add_body(world, "Guard"), &"guard", 1)
		old.persistent = persistent
		var overheard := record_requests(world)
		world.step(FRAME)
		old.start_tree(&"watch")
		old.get_parent().free()
		var heard := record_requests(add_character(add_body(world, "Guard"), &"guard", 1))
		world.step(FRAME)
		same(names(heard), [&"task_started"])
		same(names(overheard), [&"task_started", &"task_aborted", &"task_started"])
