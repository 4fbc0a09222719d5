class_name CrowdLeg
extends TourLeg

var _crowd: Crowd


func play(scene: Node) -> void:
	_crowd = scene
	var people := _crowd.people
	await tour.wait(0.5)
	tour.check("twenty_thousand_stroll_calmly", people.size == 20000 and _crowd.count_afraid() == 0)

	var center := _crowd.camera.focus
	await tour.press(&"explode")
	var struck := _crowd.count_afraid()
	var near := people.get_members_in_area(center, Crowd.BLAST_METERS)
	var before := _mean_distance(near, center)
	tour.check("a_blast_frightens_those_near_it", struck > 50 and struck < 500, struck)
	await tour.wait(2.0)
	await tour.picture("crowd")
	await tour.wait(3.0)
	var afraid := _crowd.count_afraid()
	tour.check("panic_spreads_beyond_the_blast", afraid > 5 * struck, [struck, afraid])
	var after := _mean_distance(near, center)
	tour.check("people_flee", after > before + 8.0, [before, after])
	var gazes := people.get_gazes()
	var looking := 0
	for member in near:
		looking += int(absf(gazes[member].x) > 60.0 and gazes[member].z > 0.5)
	tour.check("they_look_back", looking > 0.8 * near.size(), looking)

	await tour.wait(5.0)
	for notch in 10:
		await tour.press(&"zoom_out")
	await tour.picture("crowd-wide")
	var calm := await tour.until(func() -> bool: return _crowd.count_afraid() == 0, 60.0)
	tour.check("calm_returns", calm, _crowd.count_afraid())

	var spot := Vector3(40.0, 0.0, -20.0)
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.position = _crowd.get_viewport().get_final_transform() * _crowd.camera.unproject_position(spot)
	await tour.tap(click)
	var there := people.get_members_in_area(spot, Crowd.BLAST_METERS / 2.0)
	var hit := not there.is_empty() and people.get_npc(there[0]).feeling_family == &"fear"
	tour.check("a_click_aims_a_blast", hit and _crowd.count_afraid() < 500, _crowd.count_afraid())
	finished = true


func _mean_distance(members: PackedInt32Array, from: Vector3) -> float:
	var sum := 0.0
	for member in members:
		sum += _crowd.positions[member].distance_to(from)
	return sum / members.size()
