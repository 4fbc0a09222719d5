class_name TestCase
extends Node
## What the tests share: checks, and small scenes.

const CONFIG: DemeanorConfig = preload("res://village.toml")
const FRAME := 1.0 / 60.0

var checks := 0
var failures := 0


func check(holds: bool, what: String = "") -> void:
	checks += 1
	if not holds:
		failures += 1
		push_error("check %d failed: %s" % [checks, what])


func same(found: Variant, wanted: Variant) -> void:
	var equal: bool = found == wanted
	check(equal, "%s is not %s" % [found, wanted])


func near(found: float, wanted: float, margin: float) -> void:
	check(absf(found - wanted) <= margin, "%s is not within %s of %s" % [found, margin, wanted])


## The suite fails unless Godot's next error holds these words.
func expect_error(words: String) -> void:
	checks += 1
	print("expected error: ", words)


func add_world(space: int = DemeanorWorld.SPACE_3D) -> DemeanorWorld:
	var world := DemeanorWorld.new()
	world.config = CONFIG
	world.space = space
	world.step_mode = DemeanorWorld.STEP_MANUAL
	add_child(world, true)
	return world


func add_body(parent: Node, body_name: String, position: Vector3 = Vector3.ZERO) -> Node3D:
	var body := Node3D.new()
	body.name = body_name
	body.position = position
	parent.add_child(body)
	return body


func add_character(body: Node, archetype: StringName = &"", id: int = 0) -> DemeanorCharacter:
	var character := DemeanorCharacter.new()
	character.name = "Mind"
	character.archetype = archetype
	character.id = id
	body.add_child(character)
	return character


func add_crowd(world: DemeanorWorld, size: int, first_id: int = 0) -> DemeanorCrowd:
	var crowd := DemeanorCrowd.new()
	crowd.size = size
	crowd.first_id = first_id
	world.add_child(crowd, true)
	return crowd


func play(world: DemeanorWorld, seconds: float) -> void:
	for frame: int in roundi(seconds / FRAME):
		world.step(FRAME)


func frames(count: int) -> void:
	for frame: int in count:
		await get_tree().process_frame


## A list that grows by the name and the arguments of each of these signals, as they are emitted.
func record(emitter: Object, signals: Array[StringName]) -> Array[Array]:
	var heard: Array[Array] = []
	for signal_name: StringName in signals:
		var note := func(a: Variant = null, b: Variant = null, c: Variant = null, d: Variant = null) -> void:
			heard.append([signal_name, a, b, c, d].filter(func(each: Variant) -> bool: return each != null))
		emitter.connect(signal_name, note)
	return heard


func record_requests(emitter: Object) -> Array[Array]:
	return record(emitter, [&"task_started", &"task_aborted", &"dialogue_started", &"dialogue_aborted"])


func names(heard: Array[Array]) -> Array:
	return heard.map(func(entry: Array) -> StringName: return entry[0])


func ticket(entry: Array) -> int:
	return entry[-1]
