extends SceneTree
## Prints what a step costs for each character, in nanoseconds, as JSON. The released addon runs it too.

const NPCS := 2000
const FRAMES := 100
const FRAME := 1.0 / 60.0


func _initialize() -> void:
	await process_frame
	var frightened := _add_world()
	frightened.feel_in_area(Vector3.ZERO, 100.0, &"fear", 1.0)
	var resting := _add_world()
	print(JSON.stringify({"frightened": _median_step(frightened), "resting": _median_step(resting)}))
	quit()


func _add_world() -> DemeanorWorld:
	var world := DemeanorWorld.new()
	world.step_mode = DemeanorWorld.STEP_MANUAL
	root.add_child(world)
	for number: int in NPCS:
		var body := Node3D.new()
		body.name = "Body%d" % number
		body.position = Vector3(number % 50, 0.0, number / 50.0)
		body.add_child(DemeanorCharacter.new())
		world.add_child(body)
	return world


func _median_step(world: DemeanorWorld) -> float:
	var times := PackedFloat64Array()
	for frame: int in FRAMES:
		var start := Time.get_ticks_usec()
		world.step(FRAME)
		times.append((Time.get_ticks_usec() - start) * 1000.0 / NPCS)
	times.sort()
	return times[FRAMES >> 1]
