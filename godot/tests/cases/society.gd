extends TestCase
## The rest of an NPC's interface.


func test_a_witness_remembers_and_tells() -> void:
	var world := add_world()
	var thief := add_body(world, "Thief")
	var witness := add_character(add_body(world, "Witness"), &"", 1)
	var far := add_character(add_body(world, "Far", Vector3(50, 0, 0)), &"", 2)
	same(world.witness_in_area(Vector3.ZERO, 5.0, &"steal_item", thief, 9), 1)
	var memory := witness.npc.get_memories()[0]
	same([memory.action, memory.origin, memory.victim], [&"steal_item", &"witnessed", 9])
	same(witness.npc.gossip(far).origin, &"heard")
	same(witness.npc.gossip(far, thief), {})
	check(far.get_attitude(thief) < 0.0)
	far.npc.forget(thief)
	same(far.get_attitude(thief), 0.0)
	far.npc.hear(&"attack", 8)
	far.npc.witness(&"attack", 7, 9, 2.0)
	check(far.get_attitude(7) < far.get_attitude(8) and far.get_attitude(8) < 0.0)


func test_a_stance_morale_and_conditions_read_back() -> void:
	var world := add_world()
	var mother := add_character(add_body(world, "Mother"), &"", 1)
	mother.npc.set_coping(0.25)
	same([mother.npc.get_coping(), mother.npc.get_morale()], [0.25, 0.0])
	mother.feed_action(&"attack", 7)
	var stance := mother.get_stance(7)
	var fear: float = stance.fear
	check(fear > 0.7)
	same(stance.liking, mother.get_attitude(7))
	mother.npc.set_condition(&"grief", 0.5, 9)
	var held := mother.npc.get_conditions()[0]
	same([held.condition, held.strength, held.about], [&"grief", 0.5, 9])
	same(mother.npc.get_condition(&"grief"), 0.5)
	expect_error('unknown condition "greif"; did you mean "grief"?')
	mother.npc.set_condition(&"greif", 1.0)


func test_likings_come_from_factions_unless_set() -> void:
	var world := add_world()
	var guard := world.create_npc(1, &"guard")
	world.set_faction_of(7, &"thieves")
	same([guard.faction, world.get_faction_of(7), world.get_faction_of(8)], [&"watch", &"thieves", &""])
	near(guard.get_liking(7), -0.6, 1e-6)
	world.set_faction_liking(&"watch", &"thieves", -1.0)
	guard.set_liking(7, 0.5)
	same([guard.get_liking(7), world.get_faction_liking(&"watch", &"thieves")], [0.5, -1.0])
	guard.clear_liking(7)
	same(guard.get_liking(7), -1.0)
	guard.faction = &""
	same(guard.get_liking(7), 0.0)


func test_a_belief_about_a_goal_raises_hope() -> void:
	var world := add_world()
	var npc := world.create_npc(1)
	world.define_goal(&"rain")
	world.appraise({&"rain": 1}, 1.0)
	npc.set_goal(&"harvest", 1.0, true)
	world.appraise({"harvest": 1}, 0.8, 7)
	check(npc.get_emotion(&"hope") > 0.0)
	var goal := npc.get_goals()[0]
	same([goal.goal, goal.maintenance, goal.likelihood > 0.5], [&"harvest", true, true])
	npc.remove_goal(&"harvest")
	same(npc.get_goals(), [])


func test_what_is_set_reads_back() -> void:
	var world := add_world()
	var npc := world.create_npc(1)
	npc.chemistry = Vector3(1, 0, 1)
	npc.mood_point = Vector3(-0.5, 0.5, -0.5)
	npc.susceptibility = 2.0
	npc.expression_scale = 0.5
	npc.expression_frozen = true
	npc.set_blackboard(&"Gold", 3.0)
	npc.set_partner(7)
	same([npc.chemistry, npc.feeling, npc.mood], [Vector3(1, 0, 1), &"ecstasy", &"anxious"])
	same([npc.susceptibility, npc.expression_scale, npc.expression_frozen], [2.0, 0.5, true])
	same([npc.get_blackboard(&"gold"), npc.get_partner(), npc.get_tree_state()], [3.0, 7, &"idle"])
	check(npc.feeling_axes.x > 0.5 and npc.feeling_valence > 0.5)
	same(world.classify(npc.chemistry).corner, &"joy")
	var scores: PackedFloat32Array = world.classify(npc.chemistry, true).scores
	same([scores.size(), world.get_counters().npcs], [21, 1])


func test_an_npc_and_an_actor_with_no_nodes_have_places() -> void:
	var world := add_world()
	var npc := world.create_npc(1)
	npc.set_body(Vector3.ZERO, Vector3.FORWARD)
	npc.perceive(0.0, 0.0, 7)
	world.set_actor_position(7, Vector3(1, 0, -1))
	world.shift_origin(Vector3(100, 0, 0))
	world.skip(1.0)
	near(npc.gaze_yaw_degrees, 45.0, 0.1)
	same(world.feed_action_in_area(Vector3(100, 0, 0), 1.0, &"attack"), 1)
	npc.clear_body()
	same(world.feed_action_in_area(Vector3(100, 0, 0), 1.0, &"attack"), 0)


func test_the_overlay_finds_who_was_robbed_and_says_why_by_name() -> void:
	var world := add_world()
	var overlay := DemeanorOverlay.new()
	add_child(overlay)
	await frames(2)
	check("No character" in overlay.get_text())
	add_character(add_body(world, "Bystander"))
	var guard := add_character(add_body(world, "Guard"), &"guard")
	guard.feed_action(&"steal_money", add_body(world, "Thief"))
	world.step(FRAME)
	var state := world.get_state_hash()
	await frames(30)
	for words: String in [
		"Guard: anger", "steal_money by Thief, experienced", "watch.patrol", "s] steal_money by Thief"
	]:
		check(words in overlay.get_text(), "%s is not in %s" % [words, overlay.get_text()])
	same(world.get_state_hash(), state)
	world.free()
	await frames(2)
	check("No character" in overlay.get_text())


func test_every_sample_in_the_manual_compiles() -> void:
	for file: String in DirAccess.get_files_at("res://samples"):
		if file.get_extension() == "gd":
			var script: GDScript = load("res://samples/" + file)
			check(script != null and script.can_instantiate(), file)
