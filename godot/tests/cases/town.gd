extends TestCase
## Senses, lines of sight, reputation and words. In 3D everyone faces -z, toward a thief at the origin.

const VILLAGER: GDScript = preload("res://town_villager.gd")
const TOWN := """
preset = "town"
events.noticing = true
factions.watch = {}
archetypes.default.values.kill = { fear = 0.9 }
archetypes.guard.faction = "watch"
"""
const SOCIAL: Array[StringName] = [&"deed_learnt", &"attitude_changed", &"sound_heard"]
const MASK := 99

var _world: DemeanorWorld
var _thief: Node
var _victim: DemeanorCharacter


func test_a_villager_of_ten_lines_sees_hears_gossips_and_flees() -> void:
	_open_town()
	_world.step_mode = DemeanorWorld.STEP_PHYSICS
	_add_wall(Vector3(6, 0, 2))
	var ann := _add_person("Ann", Vector3(0, 0, 5), VILLAGER)
	var bob := _add_person("Bob", Vector3(12, 0, 4), VILLAGER)
	var ann_body: Node3D = ann.get_parent()
	var bob_body: Node3D = bob.get_parent()
	bob_body.look_at(Vector3.ZERO)
	var heard := record(bob, [&"sound_heard", &"deed_learnt"])
	await frames(3)
	_world.report_deed(&"kill", _thief, _victim)
	await frames(60)
	same([ann.get_feeling_cause().action, ann.steering_intent], [&"kill", &"flee"])
	check(ann_body.position.z > 7.0, "she runs from the killer")
	same(names(heard), [&"sound_heard"])

	_world.skip(600.0)
	ann_body.position = bob_body.position + Vector3.RIGHT * 2.0
	for second: int in 120:
		await frames(60 if heard.size() == 1 else 0)
	same([heard[-1][0], heard[-1][1].origin, heard[-1][2]], [&"deed_learnt", &"heard", ann.id])

	var text := FileAccess.get_file_as_string(VILLAGER.resource_path)
	check(text.count("\n") <= 10)
	var is_shown := func(file: String) -> bool:
		return FileAccess.get_file_as_string("res://samples/" + file) == text
	check(Array(DirAccess.get_files_at("res://samples")).any(is_shown), "the manual shows this script")


func test_a_wall_hides_a_deed_in_3d_unless_it_is_masked_out_or_switched_off() -> void:
	_open_town()
	var ann := _add_person("Ann", Vector3(0, 0, 5))
	_add_wall(Vector3(0, 0, 3)).collision_layer = 2
	var heard := record(ann, SOCIAL)
	await frames(2)
	same(_rob(), {"reached_victim": true, "in_view": 1, "in_earshot": 0})
	same(heard[0].slice(0, 3), [&"sound_heard", &"steal_item", Vector3(1, 1.6, 0)])
	same([heard.size(), ann.npc.get_memories(), ann.get_feeling_cause().kind], [1, [], &"sound"])
	_world.sight_mask = 1
	_rob(&"shove")
	same(ann.npc.get_memories().size(), 1)
	_world.sight_mask = 2
	_world.walls_block_sight = false
	var rays := _rays()
	_rob(&"attack")
	same([ann.npc.get_memories().size(), _rays()], [2, rays])


func test_a_wall_hides_a_deed_in_2d_and_steering_is_in_the_plane() -> void:
	_world = _add_town(DemeanorWorld.SPACE_2D_TOP_DOWN)
	_thief = _add_2d(CharacterBody2D.new(), Vector2.ZERO, Vector2(30, 30))
	_add_2d(StaticBody2D.new(), Vector2(-150, 150), Vector2(20, 150))
	add_character(_add_2d(CharacterBody2D.new(), Vector2(-150, 0), Vector2(30, 30)))
	var ann := add_character(_add_2d(CharacterBody2D.new(), Vector2(-300, 0), Vector2(30, 30)))
	var bob := add_character(_add_2d(CharacterBody2D.new(), Vector2(-300, 300), Vector2(30, 30)))
	var heard := record(bob, SOCIAL)
	await frames(2)
	same(_world.report_deed(&"kill", _thief).in_view, 3)
	play(_world, 0.1)
	same([ann.npc.get_memories().size(), names(heard)], [1, [&"sound_heard"]])
	check(ann.steering_direction_2d.is_equal_approx(Vector2.LEFT), str(ann.steering_direction_2d))
	same([ann.npc.steering_intent, ann.npc.steering_about], [&"flee", _world.get_id_of(_thief)])
	same(ann.npc.steering_direction_2d, ann.steering_direction_2d)


func test_bodies_hide_nothing_unless_asked_and_those_at_the_ends_never_do() -> void:
	_open_town()
	var ann := _add_person("Ann", Vector3(0, 0, 6))
	var statue := add_body(_world, "Statue", Vector3(0, 0, 4))
	add_character(statue)
	_add_solid(statue, StaticBody3D.new(), Vector3.ZERO, Vector3(1, 4, 1))
	var front := _add_person("Front", Vector3(0, 0, 2))
	var front_body: Node3D = front.get_parent()
	_add_solid(front_body, StaticBody3D.new(), Vector3.FORWARD, Vector3(1, 4, 0.1))
	await frames(2)
	_rob()
	same(ann.npc.get_memories().size(), 1)
	_world.bodies_block_sight = true
	_rob(&"attack")
	same([ann.npc.get_memories().size(), front.npc.get_memories().size()], [1, 2])


func test_the_floor_does_not_hide_a_doer_who_stands_on_it() -> void:
	_open_town()
	_add_solid(_world, StaticBody3D.new(), Vector3.DOWN * 0.5, Vector3(50, 1, 50))
	var ann := _add_person("Ann", Vector3(0, 0, 15))
	await frames(2)
	_thief = add_body(_world, "Dog", Vector3.LEFT * 2.0)
	_rob()
	same(ann.npc.get_memories().size(), 1)


func test_lines_beyond_the_budget_wait_and_after_a_second_count_as_blocked() -> void:
	_open_town()
	_world.sight_rays_per_frame = 2
	var crowd := add_crowd(_world, 10, 100)
	var places := PackedVector3Array()
	var forwards := PackedVector3Array()
	for member: int in crowd.size:
		places.append(Vector3(member * 0.1, 0, 9))
		forwards.append(Vector3.FORWARD)
	crowd.set_bodies(places, forwards)
	var learnt := record(_world, [&"deed_learnt"])
	var sounds := record(_world, [&"sound_heard"])
	await frames(2)
	same(_world.report_deed(&"kill", _thief, _victim).in_view, 10)
	_world.step(FRAME)
	same([learnt.size(), _rays()], [2, 2])
	_world.step(FRAME)
	_world.step(1.0)
	same([learnt.size(), sounds.size(), _rays()], [6, 4, 6])
	var first_id: int = learnt[0][1]
	var first := crowd.find_member(first_id)
	var steering := crowd.get_steerings()[first]
	check(steering.z > 0.3, "a witness flees")
	near(steering.length(), crowd.get_npc(first).steering_urgency, 1e-5)
	same(crowd.get_steerings_2d()[first], Vector2(steering.x, steering.y))


func test_a_world_with_no_senses_casts_no_rays() -> void:
	_world = add_world()
	_thief = add_body(_world, "Thief")
	_victim = _add_person("Mara", Vector3.RIGHT)
	_add_person("Ann", Vector3(0, 0, 3))
	same(_rob(), {"reached_victim": true, "in_view": 0, "in_earshot": 0})
	play(_world, 2.0)
	same([_rays(), _victim.steering_intent, _victim.get_feeling_cause()], [0, &"stay", {}])


func test_a_player_with_no_character_is_noticed_over_a_low_wall() -> void:
	_open_town()
	_victim.free()
	_add_solid(_world, StaticBody3D.new(), Vector3(0, 0, 1), Vector3(4, 2.4, 0.2))
	var noticed := record(_add_person("Ann", Vector3(0, 0, 4)), [&"someone_noticed"])
	await frames(2)
	_world.add_actor(_thief, 0.0)
	play(_world, 2.0)
	same(noticed, [])
	var id := _world.add_actor(_thief)
	play(_world, 1.0)
	same(noticed, [[&"someone_noticed", id]])


func test_a_mask_takes_the_blame_until_it_is_revealed_and_a_fine_ends_it() -> void:
	_open_town()
	var guard := _add_person("Hilda", Vector3(0, 0, 5), null, &"guard")
	var bands := record(guard, [&"attitude_changed"])
	_world.set_disguise(_thief, MASK)
	_rob()
	same([_world.get_apparent_id(_thief), guard.get_band(_thief)], [MASK, &"neutral"])
	same(bands[0].slice(1, 4), [MASK, &"cold", &"neutral"])
	same(_victim.npc.reveal(MASK, _thief, &"steal_item", _victim), 1)
	same(guard.get_band(_thief), &"neutral")
	same(_world.reveal(MASK, _thief), 1)
	same([_world.get_apparent_id(_thief), guard.get_band(_thief)], [_world.get_id_of(_thief), &"cold"])
	check(_world.get_standing(&"watch", _thief) < -0.1)
	check("Hilda saw that Rook stole from Mara" in guard.describe(_thief), guard.describe(_thief))
	check(guard.describe(_thief, 80).length() <= 80)
	var json: Dictionary = JSON.parse_string(guard.describe_json(_thief))
	same(json.npc.name, "Hilda")

	_world.forgive(_thief, &"steal_item", 1.0, &"watch")
	same([guard.get_band(_thief), _world.get_standing(&"watch", _thief)], [&"neutral", 0.0])
	check(_victim.get_attitude(_thief) < -0.1)
	_victim.npc.forgive(_thief, &"steal_item")
	same(_victim.get_band(_thief), &"neutral")
	_world.set_standing(&"watch", _thief, 0.8)
	same(guard.get_band(_thief), &"warm")
	_world.set_disguise(_thief, null)
	same(_world.get_apparent_id(_thief), 0)
	_world.clear_disguise(_thief)
	same(_world.get_apparent_id(_thief), _world.get_id_of(_thief))


func test_names_survive_a_load_and_go_with_waiting_signals_to_another_world() -> void:
	_open_town()
	var save := _world.save_state()
	_victim.display_name = "Mara Holt"
	_world.set_name_of(MASK, "a masked man")
	same(_world.load_state(save), OK)
	same([_world.get_name_of(_victim), _world.get_name_of(MASK)], ["Mara Holt", "a masked man"])

	_world.set_name_of(_victim, "Widow Holt")
	var bands := record(_victim, [&"attitude_changed"])
	var worlds_bands := []
	var note := func(id: int) -> void: worlds_bands.append(id)
	_world.attitude_changed.connect(note.unbind(4))
	_world.report_deed(&"steal_item", _thief, _victim)
	var other := _add_town()
	_victim.get_parent().reparent(other)
	other.step(FRAME)
	_world.step(FRAME)
	same([bands.size(), worlds_bands, _victim.display_name], [1, [_victim.id], "Widow Holt"])
	check("Rook stole from Widow Holt" in _victim.describe(), _victim.describe())


func test_a_doer_or_an_onlooker_may_be_freed_while_a_line_waits() -> void:
	_open_town()
	var ann := _add_person("Ann", Vector3(0, 0, 5))
	var bob := _add_person("Bob", Vector3(2, 0, 5))
	await frames(2)
	_world.report_deed(&"steal_item", _thief, _victim)
	_thief.free()
	bob.get_parent().free()
	play(_world, 1.5)
	check("Rook stole from Mara" in ann.describe(), ann.describe())


func test_a_freed_node_an_unknown_name_or_a_wrong_value_changes_nothing() -> void:
	_open_town()
	var freed := Node3D.new()
	freed.free()
	var refusals: Array[Array] = [
		["doer was freed", _world.report_deed.bind(&"attack", freed, _victim)],
		["victim was freed", _world.report_deed.bind(&"attack", _thief, freed)],
		["node was freed", _world.add_actor.bind(freed)],
		["who was freed", _world.set_name_of.bind(freed, "Nobody")],
		["alias was freed", _world.set_disguise.bind(_thief, freed)],
		["culprit was freed", _world.reveal.bind(MASK, freed)],
		["who was freed", _victim.npc.forgive.bind(freed, &"attack")],
		["toward was freed", _victim.describe.bind(freed)],
		["toward was freed", _victim.get_band.bind(freed)],
		['did you mean "steal_item"', _world.report_deed.bind(&"steal_iten", _thief, _victim)],
		['did you mean "watch"', _world.get_standing.bind(&"wach", _thief)],
		['did you mean "attack"', _world.forgive.bind(_thief, &"atack")],
		["scale", _world.report_deed.bind(&"attack", _thief, _victim, NAN)],
		["must be finite", _world.add_actor.bind(_thief, INF)],
		["cannot be negative", _victim.describe.bind(null, -1)],
		["at most 256 bytes", _victim.set_display_name.bind("a".repeat(300))],
		["at least 1", _world.set_sight_rays_per_frame.bind(0)],
	]
	var state := _world.get_state_hash()
	for refusal: Array in refusals:
		var words: String = refusal[0]
		var wrong_call: Callable = refusal[1]
		expect_error(words)
		wrong_call.call()
	same([_world.get_state_hash(), _victim.display_name], [state, "Mara"])


func test_with_physics_on_a_thread_rays_wait_for_a_physics_frame() -> void:
	# The world reads the setting as it starts. The engine read it at launch, and stays on one thread.
	ProjectSettings.set_setting("physics/3d/run_on_separate_thread", true)
	_open_town()
	ProjectSettings.set_setting("physics/3d/run_on_separate_thread", false)
	var ann := _add_person("Ann", Vector3(0, 0, 5))
	_rob()
	same(_rays(), 0)
	await frames(2)
	same(ann.npc.get_memories().size(), 1)


func _add_town(space: int = DemeanorWorld.SPACE_3D) -> DemeanorWorld:
	var world := add_world(space)
	var config := DemeanorConfig.new()
	config.text = TOWN
	world.config = config
	return world


## A world with a thief who has no character, and a victim beside him.
func _open_town() -> void:
	_world = _add_town()
	_thief = _add_solid(_world, CharacterBody3D.new(), Vector3.ZERO, Vector3(0.6, 4, 0.6))
	_world.add_actor(_thief)
	_world.set_name_of(_thief, "Rook")
	_victim = _add_person("Mara", Vector3.RIGHT)


func _add_solid(parent: Node, body: Node3D, position: Vector3, size: Vector3) -> PhysicsBody3D:
	var box := BoxShape3D.new()
	box.size = size
	var collider := CollisionShape3D.new()
	collider.shape = box
	body.add_child(collider)
	body.position = position
	parent.add_child(body, true)
	return body


func _add_wall(position: Vector3) -> PhysicsBody3D:
	return _add_solid(_world, StaticBody3D.new(), position, Vector3(3, 6, 1))


func _add_person(
	called: String, position: Vector3, script: GDScript = null, archetype: StringName = &""
) -> DemeanorCharacter:
	var body: CharacterBody3D = script.new() if script else CharacterBody3D.new()
	var mind := add_character(body, archetype)
	mind.display_name = called
	_add_solid(_world, body, position, Vector3(0.6, 4, 0.6))
	return mind


func _add_2d(body: Node2D, position: Vector2, size: Vector2) -> Node2D:
	var box := RectangleShape2D.new()
	box.size = size
	var collider := CollisionShape2D.new()
	collider.shape = box
	body.add_child(collider)
	body.position = position
	_world.add_child(body, true)
	return body


func _rob(action: StringName = &"steal_item") -> Dictionary:
	var reach := _world.report_deed(action, _thief, _victim)
	_world.step(FRAME)
	return reach


func _rays() -> int:
	return _world.get_counters().rays
