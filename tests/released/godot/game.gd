extends Node3D
## A Godot game written against release 0.1.0. Frozen: see ../README.md.

var _checks := 0
var _heard: Array[String] = []
var _changed: Array[int] = []
var _head_forward := Vector3.FORWARD

@onready var _world: DemeanorWorld = $World
@onready var _merchant: DemeanorCharacter = $World/Merchant/Character
@onready var _skeleton: Skeleton3D = $World/Merchant/Skeleton
@onready var _player: Node3D = $World/Player
@onready var _crowd: DemeanorCrowd = $World/Crowd


func _ready() -> void:
	_skeleton.skeleton_updated.connect(_on_skeleton_updated)
	await _frames(10)
	_the_scene_kept_its_settings()
	await _a_threat_shows_in_the_body()
	_society()
	await _a_crowd()
	_saves()
	print("passed: %d" % _checks)
	get_tree().quit()


func _the_scene_kept_its_settings() -> void:
	_same(_heard, ["Welcome.", "Ale.", "pour 3", "shop succeeded"])
	_same([_world.seed, _world.calendar_rate, _world.step_mode], [7, 60.0, DemeanorWorld.STEP_IDLE])
	_same([_merchant.npc.archetype, _merchant.npc.personality.neuroticism], [&"merchant", 0.75])
	_same([_merchant.world, DemeanorWorld.find_for(_player)], [_world, _world])
	# Players' saves hold the ids that are made from paths.
	_same([_merchant.npc.id, _world.get_id_of(_player)], [3493882099702311, 2768009390506656])


func _a_threat_shows_in_the_body() -> void:
	var npc := _merchant.npc
	npc.set_trace_capacity(8)
	_merchant.feed_action(&"threaten", _player)
	_merchant.sustain(&"fear", 1.0, _player)
	_merchant.intended_movement = Vector3.FORWARD
	await _frames(60)
	_same([_merchant.feeling_family, _world.find_actor(npc.feeling_toward)], [&"fear", _player])
	_check(npc.id in _changed and npc.get_emotion(&"fear") > 0.5, "fear is felt and signalled")
	_check(_merchant.speed_multiplier < 1.0 and npc.posture.x < 0.0, "fear slows the approach")
	_check(npc.look_direction.x > 0.0 and npc.gaze_weight > 0.0, "she looks at the player")
	_check(_head_forward.x > 0.01, "the head bone turns toward the player")
	_check("threaten" in str(npc.get_trace()) and npc.get_memories().size() == 1, "she knows why")


func _society() -> void:
	var guard := _world.create_npc(2, &"guard")
	var listener := _world.create_npc(3, &"guard")
	guard.witness(&"threaten", _player, _merchant)
	_check(not guard.gossip(listener).is_empty() and listener.get_attitude(_player) < 0.0, "gossip")
	guard.forget(_player)
	_same(guard.get_attitude(_player), 0.0)
	_world.set_faction_of(_player, &"traders")
	_world.set_faction_liking(&"watch", &"traders", -0.5)
	_same([guard.faction, guard.get_liking(_player)], [&"watch", -0.5])
	_world.define_goal(&"peace")
	guard.set_goal(&"peace", 0.5, true)
	_world.appraise({&"peace": 1.0}, 0.5)
	_check(guard.get_emotion(&"hope") > 0.0, "a likely goal gives hope")
	guard.set_mood_point(Vector3(-0.5, 0.5, 0.5))
	_same([guard.mood, guard.mood_strength], [&"hostile", &"moderate"])
	_world.destroy_npc(listener)
	_check(not listener.is_valid() and _world.find_npc(2).is_valid(), "one NPC is destroyed")


func _a_crowd() -> void:
	_crowd.set_bodies(PackedVector3Array([Vector3(100, 0, 0), Vector3(200, 0, 0)]))
	_crowd.feel([0], &"joy", 1.0)
	_same(_world.feel_in_area(Vector3(200, 0, 0), 5.0, &"anger", 1.0), 1)
	await _frames(10)
	_same([_crowd.get_npc(0).feeling_family, _crowd.get_npc(1).feeling_family], [&"joy", &"anger"])
	_same(DemeanorWorld.get_feeling_names()[_crowd.get_feelings()[1]], String(_crowd.get_npc(1).feeling))
	_same(_crowd.get_speed_multipliers()[1], _crowd.get_npc(1).speed_multiplier)
	_same(_crowd.get_members_in_area(Vector3(200, 0, 0), 5.0), PackedInt32Array([1]))
	_check(_crowd.find_member(1001) == 1 and 1001 in _changed, "members have their ids")


func _saves() -> void:
	var save := _world.save_state()
	_merchant.npc.forget(_player)
	_same(_world.load_state(save), OK)
	_check(_merchant.get_attitude(_player) < 0.0, "a load restores the grudge")
	var old := _world.load_npc(FileAccess.get_file_as_bytes("res://merchant-v1.save"))
	_same([old.id, old.get_blackboard(&"purse")], [1, 12.5])


func _on_line_spoken(text: String, _key: StringName) -> void:
	_heard.append(text)


func _on_dialogue_started(choices: PackedStringArray, _keys: PackedStringArray, ticket: int) -> void:
	_heard.append(choices[0])
	_merchant.choose(ticket, 0)


func _on_task_started(task: StringName, argument: float, ticket: int) -> void:
	_heard.append("%s %d" % [task, argument])
	_merchant.report_task(ticket)


func _on_tree_ended(tree: StringName, state: StringName) -> void:
	_heard.append("%s %s" % [tree, state])


func _on_feeling_changed(id: int, _feeling: StringName, _previous: StringName, _toward: int) -> void:
	_changed.append(id)


func _on_skeleton_updated() -> void:
	_head_forward = _skeleton.get_bone_global_pose(0).basis * Vector3.FORWARD


func _frames(count: int) -> void:
	for frame: int in count:
		await get_tree().process_frame


func _same(got: Variant, wanted: Variant) -> void:
	_check(got == wanted, "%s is %s" % [got, wanted])


## The suite fails on any error that Godot prints.
func _check(holds: bool, claim: String) -> void:
	_checks += 1
	if not holds:
		push_error("expected: " + claim)
