class_name ActedModel
extends Node3D
## A model from a file, made to act. It is sized to a person and faces +z, however it was exported.
##
## Adding the DemeanorActing3D is all that the acting needs. The rest is for showing any model alike.

const SIZE_METERS := 1.7

var character := DemeanorCharacter.new()
var acting := DemeanorActing3D.new()
var skeleton: Skeleton3D

var _mount := Node3D.new()
var _player: AnimationPlayer


func _init(scene: PackedScene) -> void:
	var model := scene.instantiate()
	skeleton = ModelFile.skeleton_of(model)
	skeleton.add_child(acting)
	_mount.add_child(model)
	add_child(character)
	add_child(_mount)
	for player: AnimationPlayer in model.find_children("*", "AnimationPlayer", true, false):
		_player = player
	for camera: Node in model.find_children("*", "Camera3D", true, false):
		camera.free()


func _ready() -> void:
	play("idle")
	# The way that it faces is known once it has been posed.
	await acting.modification_processed
	var forward := global_basis.inverse() * acting.forward_direction
	_mount.rotation.y = snappedf(-atan2(forward.x, forward.z), PI / 2.0)
	var box := _bounds()
	var size := SIZE_METERS / maxf(maxf(box.size.y, box.size.z), 1e-6)
	_mount.scale = Vector3.ONE * size
	_mount.position = -size * Vector3(box.get_center().x, box.position.y, box.get_center().z)


## Loops the clip with the shortest name that holds this word. Returns its length, or 0 if there is none.
func play(word: String) -> float:
	var best := ""
	for clip: String in _player.get_animation_list() if _player else PackedStringArray():
		if clip.containsn(word) and (best.is_empty() or clip.length() < best.length()):
			best = clip
	if best.is_empty():
		return 0.0
	_player.get_animation(best).loop_mode = Animation.LOOP_LINEAR
	_player.play(best)
	return _player.current_animation_length


## Loops its walk, or else its run, or else its only clip. Returns false if it has none of them.
func walk() -> bool:
	var has_one_clip := _player != null and _player.get_animation_list().size() == 1
	return (
		play("walk") > 0.0
		or play("run") > 0.0
		or (has_one_clip and play(_player.get_animation_list()[0]) > 0.0)
	)


## The box around the skinned meshes at rest and the bones, in this node's space.
func _bounds() -> AABB:
	var to_self := global_transform.affine_inverse() * skeleton.global_transform
	var head := maxi(acting.get_role_bone(&"head"), 0)
	var box := AABB(to_self * skeleton.get_bone_global_rest(head).origin, Vector3.ZERO)
	for mesh: MeshInstance3D in skeleton.find_children("*", "MeshInstance3D", true, false):
		var place := global_transform.affine_inverse() * mesh.global_transform
		if mesh.skin != null and mesh.skin.get_bind_count() > 0:
			var bone := maxi(mesh.skin.get_bind_bone(0), skeleton.find_bone(mesh.skin.get_bind_name(0)))
			place = to_self * skeleton.get_bone_global_rest(bone) * mesh.skin.get_bind_pose(0)
		box = box.merge(place * mesh.get_aabb())
	return box
