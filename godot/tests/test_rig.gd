class_name TestRig
extends Node3D
## A skeleton under a body, and its poses as they were last drawn.

const BONES: Array[String] = ["Hips", "Spine", "Chest", "UpperChest", "Neck", "Head"]

var skeleton := Skeleton3D.new()
var modifier := DemeanorSkeletonModifier3D.new()
var _drawn: Array[Transform3D] = []
var _facing: Vector3


## With dice, each bone rests in an orientation of its own. [param up] and [param facing] are the skeleton's.
func _init(facing: Vector3, dice: RandomNumberGenerator = null, up: Vector3 = Vector3.UP) -> void:
	_facing = facing
	var parent := Transform3D.IDENTITY
	for bone: int in BONES.size():
		var rest := Transform3D(Basis.IDENTITY, up * (1.0 + 0.12 * bone))
		if dice != null:
			rest.basis = Basis.from_euler(Vector3(dice.randf(), dice.randf(), dice.randf()) * TAU)
		skeleton.add_bone("rig_" + BONES[bone])
		skeleton.set_bone_parent(bone, bone - 1)
		skeleton.set_bone_rest(bone, parent.affine_inverse() * rest)
		parent = rest
	skeleton.reset_bone_poses()
	var axes := [Vector3.BACK, Vector3.FORWARD, Vector3.RIGHT, Vector3.LEFT, Vector3.UP, Vector3.DOWN]
	modifier.facing = axes.find(facing)
	skeleton.add_child(modifier)
	add_child(skeleton)
	skeleton.skeleton_updated.connect(_on_drawn)


func at(bone: String) -> Vector3:
	return (skeleton.global_transform * _drawn[BONES.find(bone)]).origin


## Where a direction of the rest pose now points for this bone, globally. Zero stands for its forward.
func turned(bone: String, direction: Vector3 = Vector3.ZERO) -> Vector3:
	var index := BONES.find(bone)
	var change := _drawn[index].basis * skeleton.get_bone_global_rest(index).basis.inverse()
	return (skeleton.global_basis * change * (direction if direction else _facing)).normalized()


## Turns a bone from its rest about an axis of the skeleton, as an animation would.
func animate(bone: String, axis: Vector3, degrees: float) -> void:
	var index := BONES.find(bone)
	var own_axis := (skeleton.get_bone_global_rest(index).basis.inverse() * axis).normalized()
	var rest := skeleton.get_bone_rest(index).basis.get_rotation_quaternion()
	skeleton.set_bone_pose_rotation(index, rest * Quaternion(own_axis, deg_to_rad(degrees)))


func _on_drawn() -> void:
	_drawn.clear()
	for bone: int in BONES.size():
		_drawn.append(skeleton.get_bone_global_pose(bone))
