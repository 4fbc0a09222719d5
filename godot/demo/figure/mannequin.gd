@tool
class_name Mannequin
extends Skeleton3D
## Hangs primitives on the bones, in the colours of the Figure above it.

const TROUSERS := Color("41465e")
const LEATHER := Color("553826")

var face := Face.new()


func _ready() -> void:
	var figure: Figure = get_parent()
	Shapes.ball(_on("hips"), Vector3.ZERO, Vector3(0.38, 0.26, 0.28), TROUSERS)
	Shapes.cone(_on("spine"), Vector3(0, 0.03, 0), Vector3(0.205, 0.22, 0.18), figure.shirt).scale.z = 0.8
	var ribs := Shapes.limb(_on("chest"), 0.14, 0.18, figure.shirt)
	ribs.position.y = 0.07
	ribs.scale.z = 0.8
	Shapes.ball(_on("upper_chest"), Vector3(0, 0.06, 0), Vector3(0.54, 0.2, 0.24), figure.shirt)
	Shapes.cone(_on("neck"), Vector3(0, 0.06, 0), Vector3(0.06, 0.14, 0.06), figure.skin)
	for side: String in ["_l", "_r"]:
		Shapes.limb(_on("arm" + side), 0.27, 0.065, figure.shirt)
		Shapes.limb(_on("forearm" + side), 0.22, 0.05, figure.skin)
		Shapes.ball(_on("hand" + side), Vector3.ZERO, Vector3(0.13, 0.15, 0.13), figure.skin)
		Shapes.limb(_on("thigh" + side), 0.4, 0.087, TROUSERS)
		Shapes.limb(_on("shin" + side), 0.35, 0.07, TROUSERS)
		Shapes.ball(_on("foot" + side), Vector3(0, -0.01, 0.05), Vector3(0.16, 0.14, 0.3), LEATHER)
	_add_head(figure)


## A black hood with white eyes.
func add_mask() -> Node3D:
	var mask := _on("head")
	Shapes.ball(mask, Vector3(0, 0.22, -0.02), Vector3(0.52, 0.53, 0.55), Color("14141c"))
	Shapes.cone(mask, Vector3(0, 0.24, -0.02), Vector3(0.275, 0.11, 0.275), Color("c8322b"))
	for side: float in [-1.0, 1.0]:
		Shapes.ball(mask, Vector3(0.085 * side, 0.24, 0.235), Vector3(0.1, 0.06, 0.05), Color.WHITE)
	return mask


func _add_head(figure: Figure) -> void:
	var head := _on("head")
	face.set_shader_parameter(&"skin", figure.skin)
	Shapes.ball(head, Vector3(0, 0.19, 0.01), Vector3.ONE * 0.43, figure.skin).material_override = face
	Shapes.ball(head, Vector3(0, 0.245, -0.045), Vector3(0.47, 0.43, 0.45), figure.hair)
	match figure.hat:
		Figure.Hat.STRAW:
			Shapes.cone(head, Vector3(0, 0.46, -0.03), Vector3(0.36, 0.16, 0.03), Color("e0bb5e"))
		Figure.Hat.TOQUE:
			Shapes.cone(head, Vector3(0, 0.46, -0.03), Vector3(0.16, 0.16, 0.17), Color.LINEN)
			Shapes.ball(head, Vector3(0, 0.57, -0.03), Vector3(0.44, 0.2, 0.44), Color.LINEN)
		Figure.Hat.HELMET:
			Shapes.cone(head, Vector3(0, 0.47, -0.03), Vector3(0.22, 0.22, 0.0), Color("aab4c0"))
		Figure.Hat.BUN:
			Shapes.ball(head, Vector3(0, 0.46, -0.12), Vector3.ONE * 0.2, figure.hair)


func _on(bone: String) -> BoneAttachment3D:
	var attachment := BoneAttachment3D.new()
	attachment.bone_name = bone
	add_child(attachment)
	return attachment
