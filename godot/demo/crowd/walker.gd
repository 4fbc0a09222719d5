class_name Walker
## The mesh of a member of the crowd: seven boxes that face +z, which walker.gdshader moves.

## The shader finds this in UV.x, and the side of the body in UV.y.
enum Part { TORSO, HEAD, HAIR, ARM, LEG }


static func build() -> ArrayMesh:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	_box(surface, Part.TORSO, Vector3(0, 1.08, 0), Vector3(0.44, 0.64, 0.26))
	_box(surface, Part.HEAD, Vector3(0, 1.58, 0.02), Vector3(0.3, 0.32, 0.3))
	_box(surface, Part.HAIR, Vector3(0, 1.63, -0.04), Vector3(0.34, 0.32, 0.28))
	for side: float in [-1.0, 1.0]:
		_box(surface, Part.ARM, Vector3(0.29 * side, 1.08, 0), Vector3(0.13, 0.6, 0.14))
		_box(surface, Part.LEG, Vector3(0.11 * side, 0.4, 0), Vector3(0.17, 0.8, 0.18))
	surface.index()
	return surface.commit()


static func _box(surface: SurfaceTool, part: Part, at: Vector3, size: Vector3) -> void:
	var arrays := BoxMesh.new().get_mesh_arrays()
	var corners: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var normals: PackedVector3Array = arrays[Mesh.ARRAY_NORMAL]
	surface.set_uv(Vector2(part, signf(at.x)))
	for index: int in arrays[Mesh.ARRAY_INDEX]:
		surface.set_normal(normals[index])
		surface.add_vertex(at + corners[index] * size)
