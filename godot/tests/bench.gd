extends SceneTree
## What a frame costs for each frightened member of a crowd.

const NPCS := 2000
const FRAMES := 300


func _initialize() -> void:
	await process_frame
	var case := TestCase.new()
	root.add_child(case)
	var crowd := case.add_crowd(case.add_world(), NPCS)
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh.use_colors = true
	var positions := PackedVector3Array()
	for number: int in NPCS:
		positions.append(Vector3(number % 50, 0.0, number / 50.0))
	crowd.set_bodies(positions)
	crowd.world.feel_in_area(Vector3.ZERO, 100.0, &"fear", 1.0)

	var crowd_frame := func() -> void:
		crowd.set_bodies(positions)
		crowd.world.step(TestCase.FRAME)
		crowd.fill_multimesh(multimesh)
	var members := PackedFloat64Array()
	for frame: int in FRAMES:
		members.append(_nanoseconds_each(crowd_frame))
	members.sort()
	print("a crowd member's body, step and instance: %.0f ns" % members[FRAMES >> 1])
	quit()


func _nanoseconds_each(frame: Callable) -> float:
	var start := Time.get_ticks_usec()
	frame.call()
	return (Time.get_ticks_usec() - start) * 1000.0 / NPCS
