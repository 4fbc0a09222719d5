@tool
extends StaticBody3D
## A corridor along x with its near wall cut away, and the two things that may wait at its end.

const BAYS := 11
const BAY_METERS := 4.0
const WEST := -9.0
const STONE := Color("6f6c7c")
const GOLD := Color("ffc83d")

@export var horror: Node3D
@export var treasure: Node3D


func _ready() -> void:
	for bay in BAYS:
		_bay(WEST + bay * BAY_METERS, bay % 2 == 0 and bay < 8)
	for plane: Plane in [
		Plane(Vector3.BACK, -1.4),
		Plane(Vector3.FORWARD, -1.8),
		Plane(Vector3.RIGHT, -2.0),
		Plane(Vector3.LEFT, 1.8 - horror.position.x),
	]:
		var boundary := WorldBoundaryShape3D.new()
		boundary.plane = plane
		var collider := CollisionShape3D.new()
		collider.shape = boundary
		add_child(collider)
	_build_horror()
	_build_treasure()


func _bay(x: float, has_torch: bool) -> void:
	Shapes.box(self, Vector3(x, 4, -2.4), Vector3(BAY_METERS, 8, 0.8), STONE.darkened(0.15))
	Shapes.box(self, Vector3(x, -0.25, 0), Vector3(BAY_METERS - 0.05, 0.5, 4.2), STONE)
	Shapes.box(self, Vector3(x, 0, 0), Vector3(BAY_METERS, 0.02, 1.5), Color("7a2f3a"))
	Shapes.cone(self, Vector3(x + 2, 4, -1.9), Vector3(0.34, 8, 0.34), STONE)
	Shapes.box(self, Vector3(x + 2, 0.2, -1.9), Vector3(0.9, 0.4, 0.9), STONE)
	if not has_torch:
		Shapes.box(self, Vector3(x, 2.9, -1.98), Vector3(1.1, 2.2, 0.04), Color("34456e"))
		return
	Shapes.cone(self, Vector3(x, 2.2, -1.85), Vector3(0.03, 0.6, 0.1), Color("3a2a20"))
	Shapes.glow(Shapes.ball(self, Vector3(x, 2.66, -1.85), Vector3(0.2, 0.38, 0.2), GOLD))
	var light := OmniLight3D.new()
	light.position = Vector3(x, 2.6, -0.9)
	light.light_color = Color("ffb469")
	light.light_energy = 1.8
	light.omni_range = 7.0
	add_child(light)


func _build_horror() -> void:
	var hide := Color("3a2a48")
	Shapes.ball(horror, Vector3(0.9, 0, 0), Vector3(2.8, 3.0, 2.8), hide)
	var head := Node3D.new()
	head.position.x = 0.9
	head.rotation.y = -1.0
	horror.add_child(head)
	Shapes.glow(Shapes.ball(head, Vector3(0, -0.35, 1.12), Vector3(1.5, 0.7, 0.6), Color("8f1420")))
	for tooth in 7:
		var x := tooth * 0.19 - 0.57
		var at := Vector3(x, -0.25 - 0.25 * x * x, 1.46 - 0.4 * x * x)
		Shapes.glow(Shapes.cone(head, at, Vector3(0, 0.34, 0.08), Color("e8dcc8")))
	for side: float in [-1.0, 1.0]:
		var eye := Shapes.ball(head, Vector3(0.45 * side, 0.45, 1.25), Vector3(0.5, 0.2, 0.2), GOLD)
		eye.rotation.z = 0.45 * side
		Shapes.glow(eye)
		var horn := Shapes.cone(head, Vector3(0.95 * side, 1.6, 0.3), Vector3(0.28, 1.3, 0), hide)
		horn.rotation.z = -0.5 * side
		for leg in 3:
			var at := Vector3(1.15 * side, -1.0, 0.8 - 0.8 * leg)
			Shapes.cone(head, at, Vector3(0.02, 1.5, 0.26), hide).rotation.z = 0.35 * side


func _build_treasure() -> void:
	Shapes.cone(treasure, Vector3(0, -1.2, 0), Vector3(0.7, 0.8, 0.5), STONE)
	Shapes.cone(treasure, Vector3(0, -0.62, 0), Vector3(0.28, 0.36, 0.05), GOLD)
	Shapes.cone(treasure, Vector3(0, -0.2, 0), Vector3(0.12, 0.5, 0.4), GOLD)
	Shapes.glow(Shapes.ball(treasure, Vector3(0, 0.4, 0), Vector3.ONE * 0.4, Color("fff4c9")))
