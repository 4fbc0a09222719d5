class_name Measures
extends RefCounted
## How well one model aims its head and keeps its feet, measured on the bones that are drawn.

const SECONDS_TO_SETTLE := 5.0
## A bone is part of a foot if it rests within this height of the ground.
const FOOT_METERS := 0.14

var _model: ActedModel
var _skeleton: Skeleton3D


func _init(model: ActedModel) -> void:
	_model = model
	_skeleton = model.skeleton


## The degrees between the head's mean direction over whole loops of the idle clip, and that of a target 35
## degrees to one side, as seen from the eye bones, or else from the head's joint. It is NAN if no head
## was found.
func aim_degrees() -> float:
	var head := _model.acting.get_role_bone(&"head")
	if head < 0:
		return NAN
	var loop := _model.play("idle")
	var ahead := _model.global_basis.z
	var rest := _skeleton.global_basis * _skeleton.get_bone_global_rest(head).basis
	var target := (
		_model.acting.eye_position + 4.0 * ahead.rotated(Vector3.UP, deg_to_rad(35.0)) + Vector3.UP * 0.4
	)
	var has_eyes := _model.acting.get_role_bone(&"left_eye") >= 0
	var look := Vector3.ZERO
	var wanted := Vector3.ZERO
	# The eyes' glances take the head along a little, which is no error of aim.
	_model.acting.eyes_weight = 0.0
	_model.character.perceive(0.0, 0.0, target)
	await _timer(SECONDS_TO_SETTLE).timeout
	var timer := _timer(loop * ceilf(2.0 / loop) if loop > 0.0 else 2.0)
	while timer.time_left > 0.0:
		await _skeleton.skeleton_updated
		var drawn := _skeleton.global_transform * _skeleton.get_bone_global_pose(head)
		look += (drawn.basis * rest.inverse() * ahead).normalized()
		wanted += (_model.acting.eye_position if has_eyes else drawn.origin).direction_to(target)
	return rad_to_deg(look.angle_to(wanted))


## The furthest that any bone of a foot is drawn from where its clip has it, as a percentage of the model's
## size, while each emotion has its onset: standing, and then walking if it can.
func slip_percent(emotions: Array[StringName]) -> float:
	var feet: Array[int] = []
	for bone in _skeleton.get_bone_count():
		var height := (_skeleton.global_transform * _skeleton.get_bone_global_rest(bone)).origin.y
		if height < FOOT_METERS and not _is_in_an_arm(bone):
			feet.append(bone)
	var most := await _slip_meters(feet, emotions)
	if _model.walk():
		most = maxf(most, await _slip_meters(feet, emotions))
	return 100.0 * most / ActedModel.SIZE_METERS


func _is_in_an_arm(bone: int) -> bool:
	if bone < 0:
		return false
	var is_upper_arm := [&"left_upper_arm", &"right_upper_arm"].any(
		func(role: StringName) -> bool: return _model.acting.get_role_bone(role) == bone
	)
	return is_upper_arm or _is_in_an_arm(_skeleton.get_bone_parent(bone))


func _slip_meters(feet: Array[int], emotions: Array[StringName]) -> float:
	var clip := ClipRecorder.new(feet)
	_skeleton.add_child(clip)
	_skeleton.move_child(clip, 0)
	var most := 0.0
	for emotion in emotions:
		_model.character.world.skip(3600.0)
		_model.character.feel(emotion, 1.0, _model.global_transform * Vector3(2, 1.6, 3))
		var timer := _timer(1.5)
		while timer.time_left > 0.0:
			await _skeleton.skeleton_updated
			for foot: int in clip.places:
				var slip: Vector3 = _skeleton.get_bone_global_pose(foot).origin - clip.places[foot]
				most = maxf(most, (_skeleton.global_basis * slip).length())
	clip.queue_free()
	return most


func _timer(seconds: float) -> SceneTreeTimer:
	return _model.get_tree().create_timer(seconds)


## Notes where the clip has some bones, before the acting changes them.
class ClipRecorder:
	extends SkeletonModifier3D

	var places := {}
	var _bones: Array[int]

	func _init(bones: Array[int]) -> void:
		_bones = bones

	func _process_modification() -> void:
		for bone in _bones:
			places[bone] = get_skeleton().get_bone_global_pose(bone).origin
