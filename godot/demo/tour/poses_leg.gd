class_name PosesLeg
extends TourLeg

const EXTREMITIES: Array[String] = ["head", "hand_l", "hand_r"]


func play(scene: Node) -> void:
	var poses: Poses = scene
	await tour.wait(3.0)
	var least := _differences(poses)[0]
	tour.check("five_emotions_give_five_unlike_bodies", least > 0.3, least)
	await tour.picture("poses", Rect2(0.0, 0.24, 1.0, 0.56))
	await tour.press(&"toggle_expression")
	await tour.wait(3.0)
	var most := _differences(poses)[-1]
	tour.check("with_expression_off_they_stand_alike", most < 0.05, most)
	finished = true


## For each pair of figures, how far apart they hold a head or a hand at most, in metres. Least first.
func _differences(poses: Poses) -> PackedFloat32Array:
	var skeletons := poses.world.find_children("Skeleton")
	var differences := PackedFloat32Array()
	for index in skeletons.size():
		var one: Skeleton3D = skeletons[index]
		for other: Skeleton3D in skeletons.slice(0, index):
			var most := 0.0
			for part in EXTREMITIES:
				var bone := one.find_bone(part)
				most = maxf(
					most,
					one.get_bone_global_pose(bone).origin.distance_to(other.get_bone_global_pose(bone).origin)
				)
			differences.append(most)
	differences.sort()
	return differences
