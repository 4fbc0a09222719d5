@tool
extends AnimationTree
## Gives the tree its idle and its walk, which a game would import with its model.
##
## A pose maps bones to their turns from rest, in degrees. A name with no side stands for the left
## bone, and mirrored for the right. `shift` moves the hips, in metres.

const KEYS_PER_LOOP := 16


func _ready() -> void:
	var library := AnimationLibrary.new()
	library.add_animation(&"idle", _clip(_idle, 4.0))
	library.add_animation(&"walk", _clip(_walk, 1.0))
	add_animation_library(&"", library)


# The clips are made anew at each start, so the editor is not to save them in the scene.
func _validate_property(property: Dictionary) -> void:
	if str(property["name"]).begins_with("libraries"):
		property["usage"] = PROPERTY_USAGE_NONE


func _idle(phase: float) -> Dictionary:
	return {
		"spine": Vector3(0, 3.0 * sin(phase), 1.5 * cos(phase)),
		"arm": Vector3(0, 0, 7.0 + sin(2.0 * phase)),
		"forearm": Vector3(-10, 0, 0),
	}


func _walk(phase: float) -> Dictionary:
	var swing := sin(phase)
	return {
		"shift": Vector3(0, -0.06 * swing * swing, 0),
		"spine": Vector3(4, 7.0 * swing, 2.0 * cos(phase)),
		"head": Vector3(-4, -7.0 * swing, 0),
		"arm_l": Vector3(24.0 * swing, 0, 7),
		"arm_r": Vector3(-24.0 * swing, 0, -7),
		"forearm": Vector3(-22, 0, 0),
		"thigh_l": Vector3(-30.0 * swing - 6.0, 0, 0),
		"thigh_r": Vector3(30.0 * swing - 6.0, 0, 0),
		"shin_l": Vector3(6.0 + 50.0 * maxf(cos(phase + 0.4), 0.0), 0, 0),
		"shin_r": Vector3(6.0 + 50.0 * maxf(-cos(phase + 0.4), 0.0), 0, 0),
	}


## A loop through the poses that `pose_at` gives for phases from 0 to TAU.
func _clip(pose_at: Callable, seconds: float) -> Animation:
	var skeleton: Skeleton3D = $"../Skeleton"
	var clip := Animation.new()
	clip.length = seconds
	clip.loop_mode = Animation.LOOP_LINEAR
	for bone in skeleton.get_bone_count():
		clip.track_set_path(
			clip.add_track(Animation.TYPE_ROTATION_3D), "Skeleton:" + skeleton.get_bone_name(bone)
		)
	var hips := clip.add_track(Animation.TYPE_POSITION_3D)
	clip.track_set_path(hips, "Skeleton:hips")
	for key in KEYS_PER_LOOP:
		var pose: Dictionary = pose_at.call(TAU * key / KEYS_PER_LOOP)
		var time := seconds * key / KEYS_PER_LOOP
		var shift: Vector3 = pose.get("shift", Vector3.ZERO)
		clip.position_track_insert_key(hips, time, skeleton.get_bone_rest(0).origin + shift)
		for bone in skeleton.get_bone_count():
			clip.rotation_track_insert_key(bone, time, _turn(pose, skeleton.get_bone_name(bone)))
	return clip


func _turn(pose: Dictionary, bone: String) -> Quaternion:
	var both: Vector3 = pose.get(bone.trim_suffix("_l").trim_suffix("_r"), Vector3.ZERO)
	var degrees: Vector3 = pose.get(bone, both * Vector3(1, -1, -1) if bone.ends_with("_r") else both)
	return Quaternion.from_euler(degrees * PI / 180.0)
