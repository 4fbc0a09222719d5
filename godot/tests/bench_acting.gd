extends SceneTree
## What acting adds to a frame of 200 animated characters with 64 bones each, against their AnimationPlayers.

const CHARACTERS := 200
const FRAMES := 100
const ROUNDS := 5

var _players: Array[AnimationPlayer] = []
var _actings: Array[DemeanorActing3D] = []


func _initialize() -> void:
	var world := DemeanorWorld.new()
	root.add_child(world)
	await process_frame
	for number in CHARACTERS:
		var figure := _animated_figure()
		figure.position = Vector3(number % 20, 0.0, number / 20.0)
		world.add_child(figure)
	var least: Array[float] = [INF, INF, INF]
	for turn in ROUNDS * 3:
		for number in CHARACTERS:
			_players[number].active = turn % 3 >= 1
			_actings[number].active = turn % 3 >= 2
		world.feel_in_area(Vector3.ZERO, 100.0, &"fear", 1.0, Vector3(10, 1.6, 20))
		least[turn % 3] = minf(least[turn % 3], await _microseconds_each())
	var animation := least[1] - least[0]
	var acting := least[2] - least[1]
	print("an AnimationPlayer with its skeleton: %.1f us" % animation)
	print("acting adds %.1f us, or %.2f times that" % [acting, acting / animation])
	quit()


func _microseconds_each() -> float:
	var times := PackedInt64Array()
	for frame in FRAMES:
		var start := Time.get_ticks_usec()
		await process_frame
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	return float(times[FRAMES >> 1]) / CHARACTERS


func _animated_figure() -> TestFigure:
	var figure := TestFigure.new()
	var player := AnimationPlayer.new()
	var library := AnimationLibrary.new()
	figure.skeleton.skeleton_updated.disconnect(figure._on_drawn)
	_add_fingers(figure.skeleton)
	library.add_animation(&"idle", _clip(figure.skeleton))
	player.add_animation_library(&"", library)
	player.autoplay = "idle"
	figure.add_child(player)
	_players.append(player)
	_actings.append(figure.add_acting())
	return figure


func _add_fingers(skeleton: Skeleton3D) -> void:
	for side: String in ["Left", "Right"]:
		for finger: String in ["Thumb", "Index", "Middle", "Ring", "Pinky"]:
			var parent := skeleton.find_bone(side + "Hand")
			for joint in 4:
				var bone := skeleton.add_bone("%sHand%s%d" % [side, finger, joint + 1])
				var spread := 0.02 * (2 - "TIMRP".find(finger[0])) if joint == 0 else 0.0
				var place := Vector3(0.03 if side == "Left" else -0.03, 0.0, spread)
				skeleton.set_bone_parent(bone, parent)
				skeleton.set_bone_rest(bone, Transform3D(Basis.IDENTITY, place))
				parent = bone
	skeleton.reset_bone_poses()


## A sway with a rotation track for each bone but the fingertips, and a position track for the hips.
func _clip(skeleton: Skeleton3D) -> Animation:
	var clip := Animation.new()
	clip.length = 2.0
	clip.loop_mode = Animation.LOOP_LINEAR
	clip.track_set_path(clip.add_track(Animation.TYPE_POSITION_3D), "Skeleton3D:Hips")
	clip.position_track_insert_key(0, 0.0, skeleton.get_bone_rest(0).origin)
	for bone in skeleton.get_bone_count():
		if not skeleton.get_bone_name(bone).ends_with("4"):
			var track := clip.add_track(Animation.TYPE_ROTATION_3D)
			clip.track_set_path(track, "Skeleton3D:" + skeleton.get_bone_name(bone))
			for key in 60:
				var turn := Quaternion(Vector3.RIGHT, 0.03 * sin(key * TAU / 60.0))
				clip.rotation_track_insert_key(track, key / 30.0, turn)
	return clip
