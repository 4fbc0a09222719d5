class_name CorridorLeg
extends TourLeg

var _corridor: Corridor


func play(scene: Node) -> void:
	_corridor = scene
	var character := _corridor.player.character
	var at_rest := await _speed(1.0, 5.0)
	var afraid := await _speed(18.0, 20.0)
	tour.check("fear_slows_the_approach", afraid < 0.75 * at_rest, [afraid, at_rest])
	await tour.picture("corridor-fear")
	await tour.press(&"toggle_overlay")
	tour.check(
		"the_overlay_shows_the_player", _corridor.overlay.visible and _corridor.overlay.character == character
	)
	await tour.wait(0.3)
	await tour.picture("corridor-overlay")
	await tour.press(&"toggle_overlay")

	var fleeing := await _speed(18.0, 16.0)
	tour.check("flight_quickens_it", fleeing > 1.2 * at_rest, [fleeing, at_rest])
	await tour.picture("corridor-flight")
	await _speed(10.0, 6.0)
	tour.steer(Vector3.ZERO)
	var relieved := await tour.until(func() -> bool: return character.feeling_family == &"joy", 15.0)
	tour.check("safety_brings_relief", relieved, character.feeling)
	await tour.wait(1.0)
	await tour.picture("corridor-relief")

	await tour.press(&"toggle_expression")
	var unmoved := await _speed(18.0, 20.0)
	var is_plain := absf(unmoved - at_rest) < 0.05 and character.feeling_family == &"fear"
	tour.check("with_expression_off_fear_slows_nothing", is_plain, [unmoved, at_rest])
	await tour.press(&"toggle_expression")

	await tour.press(&"swap_sight")
	var hopeful := await _speed(18.0, 20.0)
	tour.check("hope_quickens_the_approach", hopeful > 1.15 * at_rest, [hopeful, at_rest])
	await tour.picture("corridor-hope")
	tour.steer(Vector3.ZERO)
	finished = true


## Walks past two marks, and returns the speed between them. It is NAN, and fails any check, if it cannot.
func _speed(from: float, to: float) -> float:
	var player := _corridor.player
	var times: Array[float] = []
	var places: Array[float] = []
	for mark: float in [from, to]:
		var way := signf(mark - player.position.x)
		tour.steer(Vector3.RIGHT * way)
		if not await tour.until(func() -> bool: return way * (player.position.x - mark) >= 0.0, 30.0):
			return NAN
		times.append(float(Engine.get_physics_frames()) / Engine.physics_ticks_per_second)
		places.append(player.position.x)
	return absf(places[1] - places[0]) / (times[1] - times[0])
