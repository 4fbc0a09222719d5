@tool
extends StaticBody3D
## The village square, with its houses, trees, stall, well and wall.

const EDGE_METERS := 9.0
## The physics layer of what hides things, which is the world's `sight_mask`. The rest only stops walkers.
const OPAQUE_LAYER := 2
const WOOD := Color("7a5234")
const STONE := Color("8d9096")
const WALLS: Array[Color] = [Color("e8dcc0"), Color("dfbf96"), Color("d8d2c8")]
const ROOFS: Array[Color] = [Color("a84a36"), Color("4d6080"), Color("8a5a3c")]
const LEAVES: Array[Color] = [Color("42793f"), Color("5c8c3e"), Color("356b4a")]


func _ready() -> void:
	Shapes.box(self, Vector3(0, -0.53, 0), Vector3(120, 1, 120), Color("5f8746"))
	Shapes.cone(self, Vector3(0, -0.05, 0), Vector3(8.6, 0.1, 8.6), Color("a8977a"))
	Shapes.box(self, Vector3(0, -0.06, 24), Vector3(3, 0.1, 32), Color("a8977a"))
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for index in 70:
		var at := _around(random.randf() * TAU, 8.3 * sqrt(random.randf()))
		var radius := random.randf_range(0.12, 0.3)
		Shapes.cone(self, at, Vector3(radius, 0.02, radius), Color("9b8b72"))
	for index in 7:
		_house(index, PI + (index - 3) * 0.56)
	for index in 20:
		var angle := PI + (index - 9.5) * 0.25
		_tree(_around(angle, random.randf_range(15.5, 19.0)), LEAVES[index % 3])
	for index in 44:
		var bush := Vector3(1.5, 1.0, 1.5) * random.randf_range(0.6, 1.0)
		if index % 43 > 1 and index != 42:
			Shapes.ball(self, _around(TAU * index / 43, EDGE_METERS + 0.6), bush, LEAVES[index % 3])
	for index in 16:
		var boundary := WorldBoundaryShape3D.new()
		boundary.plane = Plane(_around(TAU * index / 16, 1.0), -EDGE_METERS)
		_block(Vector3.ZERO, boundary)
	_stall(Vector3(0, 0, -5.4))
	_well(Vector3(-6.6, 0, 0.4))
	_wall(Vector3(-2.9, 1.05, -3.6), Vector3(0.35, 2.1, 3.0))


func _around(angle: float, meters: float) -> Vector3:
	return Vector3(sin(angle), 0, cos(angle)) * meters


func _block(at: Vector3, shape: Shape3D) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.position = at
	add_child(collider)


## Round, so that those who walk into it slide past.
func _obstacle(at: Vector3, radius: float) -> void:
	var shape := CylinderShape3D.new()
	shape.radius = radius
	shape.height = 6.0
	_block(at, shape)


func _house(index: int, angle: float) -> void:
	var house := Node3D.new()
	house.position = _around(angle, 12.0)
	house.rotation.y = angle + PI
	add_child(house)
	Shapes.box(house, Vector3(0, 1.4, 0), Vector3(4.4, 2.8, 3.6), WALLS[index % 3])
	Shapes.prism(house, Vector3(0, 3.7, 0), Vector3(5.2, 1.8, 4.2), ROOFS[index % 3])
	Shapes.box(house, Vector3(0, 1.0, 1.8), Vector3(1.0, 2.0, 0.12), WOOD)
	for side: float in [-1.0, 1.0]:
		Shapes.box(house, Vector3(1.35 * side, 1.6, 1.8), Vector3(0.85, 0.85, 0.08), WOOD)
		Shapes.box(house, Vector3(1.35 * side, 1.6, 1.8), Vector3(0.65, 0.65, 0.12), Color("8fb8cf"))
		Shapes.box(house, Vector3(2.15 * side, 1.4, 1.75), Vector3(0.2, 2.8, 0.2), WOOD)


func _tree(at: Vector3, leaves: Color) -> void:
	Shapes.cone(self, at + Vector3.UP, Vector3(0.3, 2.0, 0.2), WOOD)
	Shapes.ball(self, at + Vector3.UP * 3.2, Vector3(3.2, 3.0, 3.2), leaves)


func _stall(at: Vector3) -> void:
	Shapes.box(self, at + Vector3(0, 0.45, 0), Vector3(2.6, 0.9, 0.9), WOOD)
	for index in 5:
		var loaf := Vector3(index * 0.48 - 0.96, 0.98, 0.1)
		Shapes.ball(self, at + loaf, Vector3(0.32, 0.24, 0.55), Color("c98a3f"))
	for index in 7:
		var cloth := Color("d9d2c4") if index % 2 else Color("b8443a")
		var stripe := Vector3(index * 0.44 - 1.32, 2.5, -0.2)
		Shapes.box(self, at + stripe, Vector3(0.44, 0.06, 1.5), cloth).rotation.x = 0.25
	for side: float in [-1.0, 1.0]:
		Shapes.cone(self, at + Vector3(1.35 * side, 1.25, -0.2), Vector3(0.05, 2.5, 0.05), WOOD)
	_obstacle(at + Vector3.FORWARD * 0.3, 1.3)


func _wall(at: Vector3, size: Vector3) -> void:
	var wall := StaticBody3D.new()
	wall.position = at
	wall.set_collision_layer_value(OPAQUE_LAYER, true)
	var collider := CollisionShape3D.new()
	var shape := BoxShape3D.new()
	shape.size = size
	collider.shape = shape
	wall.add_child(collider)
	add_child(wall)
	Shapes.box(wall, Vector3.ZERO, size, STONE)
	Shapes.prism(wall, Vector3.UP * (size.y / 2.0 + 0.1), Vector3(0.6, 0.2, size.z + 0.2), ROOFS[0])


func _well(at: Vector3) -> void:
	Shapes.cone(self, at + Vector3.UP * 0.4, Vector3(0.9, 0.8, 0.85), STONE)
	Shapes.cone(self, at + Vector3.UP * 0.8, Vector3(0.65, 0.02, 0.65), Color("2f5d80"))
	Shapes.prism(self, at + Vector3.UP * 2.4, Vector3(2.0, 0.6, 1.3), ROOFS[1])
	for side: float in [-1.0, 1.0]:
		Shapes.cone(self, at + Vector3(0.75 * side, 1.4, 0), Vector3(0.06, 1.5, 0.06), WOOD)
	_obstacle(at, 0.9)
