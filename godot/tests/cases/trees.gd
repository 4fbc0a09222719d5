extends TestCase
## Trees, and what a signal's handler may do.


func test_a_rude_customer_hears_the_line_chooses_and_pays_more() -> void:
	var world := add_world()
	var guard := add_character(add_body(world, "Guard"))
	var heard := record(guard, [&"line_spoken", &"dialogue_started", &"task_started", &"tree_ended"])
	var overheard := record(world, [&"line_spoken"])
	guard.start_tree(&"toll", add_body(world, "Player"))
	world.step(FRAME)
	same(heard[0], [&"line_spoken", "Halt! Wer da? 止まれ", &"toll.halt"])
	same(overheard, [[&"line_spoken", guard.npc.id, "Halt! Wer da? 止まれ", &"toll.halt"]])
	same(heard[1][1], PackedStringArray(["Good day.", "Move."]))
	same(heard[1][2], PackedStringArray(["toll.polite", "toll.ask.choice_2"]))
	same(guard.npc.get_tree_branch(), PackedStringArray(["toll.root (sequence)", "toll.ask (dialogue)"]))
	guard.choose(ticket(heard[1]), 1)
	world.step(FRAME)
	same(heard[2].slice(0, 3), [&"task_started", &"charge", 10.0])
	check(guard.is_waiting_on(ticket(heard[2])))
	guard.report_task(ticket(heard[2]))
	check(not guard.is_waiting_on(ticket(heard[2])))
	world.step(FRAME)
	same(heard.slice(3), [[&"tree_ended", &"toll", &"succeeded"]])


func test_a_pushed_tree_gives_way_to_the_one_beneath() -> void:
	var world := add_world()
	var guard := add_character(add_body(world, "Guard"))
	guard.start_tree(&"watch")
	guard.push_tree(&"toll", add_body(world, "Player"))
	world.step(FRAME)
	same(guard.npc.get_tree_name(), &"toll")
	guard.pop_tree()
	world.step(FRAME)
	same(guard.npc.get_tree_branch()[-1], "watch.patrol (task)")


func test_a_handler_may_answer_step_save_and_load() -> void:
	var world := add_world()
	var guard := add_character(add_body(world, "Guard"))
	var heard := record_requests(guard)
	var on_line := func(_text: String, _key: StringName) -> void:
		same(world.load_state(world.save_state()), OK)
		world.step(FRAME)
	var on_dialogue := func(_choices: PackedStringArray, _keys: PackedStringArray, open: int) -> void:
		guard.choose(open, 0)
		guard.feel(&"joy", 0.5, add_character(add_body(world, "Newcomer")))
		world.step(FRAME)
	guard.line_spoken.connect(on_line)
	guard.dialogue_started.connect(on_dialogue)
	guard.start_tree(&"toll")
	world.step(FRAME)
	same(names(heard), [&"dialogue_started", &"task_started"])


func test_a_handler_may_free_its_character_another_or_the_world() -> void:
	var world := add_world()
	var guards: Array[DemeanorCharacter] = []
	for id: int in [1, 2, 3, 4]:
		guards.append(add_character(add_body(world, "Guard%d" % id), &"guard", id))
	guards[0].task_started.connect(guards[0].get_parent().queue_free.unbind(3))
	guards[0].task_started.connect((func() -> void: guards[1].get_parent().free()).unbind(3))
	var heard := record_requests(world)
	world.step(FRAME)
	await frames(2)
	world.step(FRAME)
	same(world.get_npc_ids(), PackedInt64Array([3, 4]))
	same(
		heard.map(func(entry: Array) -> Array: return entry.slice(0, 2)),
		[[&"task_started", 1], [&"task_started", 3], [&"task_started", 4], [&"task_aborted", 1]]
	)

	world.step_mode = DemeanorWorld.STEP_IDLE
	guards[2].feeling_changed.connect(world.queue_free.unbind(3))
	world.feel_in_area(Vector3.ZERO, 10.0, &"joy", 1.0)
	await frames(3)
	check(not is_instance_valid(world))


func test_a_handler_may_free_the_worlds_level_at_once() -> void:
	var level := add_body(self, "Level")
	var world := add_world()
	world.reparent(level)
	world.step_mode = DemeanorWorld.STEP_IDLE
	var body := add_body(world, "Survivor")
	var survivor := add_character(body)
	add_character(add_body(world, "Other")).feel(&"joy", 1.0)
	survivor.feel(&"joy", 1.0)
	world.remove_child(body)
	survivor.feeling_changed.connect((func() -> void: level.free()).unbind(3))
	await frames(3)
	check(not is_instance_valid(world))
	body.free()


func test_each_start_gets_one_answer_or_one_abort_before_the_next_start() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 7
	var worlds: Array[DemeanorWorld] = [add_world(), add_world()]
	var body := add_body(worlds[0], "Guard")
	var guard := add_character(body, &"guard")
	var open: Array[int] = []
	var on_start := func(started: int) -> void:
		check(open.is_empty(), "a start came before the last one's abort")
		open.append(started)
	var on_abort := func(aborted: int) -> void: same(open.pop_back(), aborted)
	guard.task_started.connect(func(_a: StringName, _b: float, at: int) -> void: on_start.call(at))
	guard.dialogue_started.connect(func(_a: Variant, _b: Variant, at: int) -> void: on_start.call(at))
	guard.task_aborted.connect(func(_a: StringName, at: int) -> void: on_abort.call(at))
	guard.dialogue_aborted.connect(on_abort)
	var save := worlds[0].save_state()
	for turn: int in 3000:
		match dice.randi_range(0, 11):
			0:
				guard.start_tree(&"toll" if dice.randf() < 0.5 else &"watch")
			1:
				guard.feel(&"fear", 1.0)
			2:
				guard.world.skip(100.0)
			3:
				save = guard.world.save_state()
			4:
				guard.world.load_state(save)
			5:
				body.reparent(worlds[dice.randi_range(0, 1)])
			6:
				guard.npc.tick_tree()
			7:
				worlds[dice.randi_range(0, 1)].step(FRAME)
			_:
				guard.world.step(FRAME)
				check(open.all(guard.is_waiting_on), "a request was dropped in silence")
				if not open.is_empty() and dice.randf() < 0.3:
					var answered: int = open.pop_back()
					if "dialogue" in guard.npc.get_tree_branch()[-1]:
						guard.choose(answered, 0)
					else:
						guard.report_task(answered)
	check(checks > 1000)


func test_a_disabled_character_and_one_that_ticks_by_hand_are_not_ticked() -> void:
	var world := add_world()
	var disabled := add_character(add_body(world, "Disabled"), &"guard")
	var manual := add_character(add_body(world, "Manual"), &"guard")
	disabled.process_mode = Node.PROCESS_MODE_DISABLED
	manual.auto_tick = false
	var heard := record_requests(world)
	world.step(FRAME)
	same(heard, [])
	manual.npc.tick_tree()
	world.flush_signals()
	same(heard[0].slice(0, 4), [&"task_started", manual.npc.id, &"patrol", 2.5])


func test_a_handler_that_keeps_a_tree_going_round_cannot_hang_the_frame() -> void:
	var world := add_world()
	var guard := add_character(add_body(world, "Guard"), &"guard")
	var heard := record_requests(guard)
	var finish := func(_task: StringName, _argument: float, open: int) -> void:
		guard.report_task(open)
		guard.npc.tick_tree()
		guard.npc.tick_tree()
	guard.task_started.connect(finish)
	expect_error("handlers keep raising signals, such as task_started")
	play(world, 2 * FRAME)
	near(heard.size(), 2064, 0)
