extends SceneTree
## Prints what a step costs for each character, in nanoseconds, as JSON. The released addon runs it too.

const NPCS := 2000
const FRAMES := 100
const FRAME := 1.0 / 60.0
const RUNNING := Vector3(0.0, 0.0, 3.0)


func _initialize() -> void:
	await process_frame
	var times := {
		"running": _median_step(_frightened(_add_world()), RUNNING),
		"frightened": _median_step(_frightened(_add_world()), Vector3.ZERO),
		"resting": _median_step(_add_world(), Vector3.ZERO),
	}
	print(JSON.stringify(times))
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


func _frightened(world: DemeanorWorld) -> DemeanorWorld:
	world.feel_in_area(Vector3.ZERO, 100.0, &"fear", 1.0)
	return world


## Moving the bodies is the game's work, and is not timed.
func _median_step(world: DemeanorWorld, velocity: Vector3) -> float:
	var times := PackedFloat64Array()
	for frame: int in FRAMES:
		if velocity != Vector3.ZERO:
			for body: Node3D in world.get_children():
				body.position += velocity * FRAME
		var start := Time.get_ticks_usec()
		world.step(FRAME)
		times.append((Time.get_ticks_usec() - start) * 1000.0 / NPCS)
	times.sort()
	return times[FRAMES >> 1]
