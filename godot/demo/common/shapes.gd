@tool
class_name Shapes
## Primitives of one colour, from which the figures and the scenery are built.


static func box(parent: Node, at: Vector3, size: Vector3, color: Color) -> MeshInstance3D:
	var mesh := BoxMesh.new()
	mesh.size = size
	return add(parent, at, mesh, color)


static func prism(parent: Node, at: Vector3, size: Vector3, color: Color) -> MeshInstance3D:
	var mesh := PrismMesh.new()
	mesh.size = size
	return add(parent, at, mesh, color)


## An ellipsoid of this size.
static func ball(parent: Node, at: Vector3, size: Vector3, color: Color) -> MeshInstance3D:
	var mesh := SphereMesh.new()
	mesh.radial_segments = 40
	mesh.rings = 20
	var instance := add(parent, at, mesh, color)
	instance.scale = size
	return instance


## `size` is the radius at the bottom, the height, and the radius at the top.
static func cone(parent: Node, at: Vector3, size: Vector3, color: Color) -> MeshInstance3D:
	var mesh := CylinderMesh.new()
	mesh.bottom_radius = size.x
	mesh.height = size.y
	mesh.top_radius = size.z
	mesh.radial_segments = 32
	mesh.rings = 0
	return add(parent, at, mesh, color)


## A capsule that hangs from its parent's origin.
static func limb(parent: Node, length: float, radius: float, color: Color) -> MeshInstance3D:
	var mesh := CapsuleMesh.new()
	mesh.radius = radius
	mesh.height = length + 2.0 * radius
	mesh.radial_segments = 24
	mesh.rings = 6
	return add(parent, Vector3.DOWN * length / 2.0, mesh, color)


static func add(parent: Node, at: Vector3, mesh: PrimitiveMesh, color: Color) -> MeshInstance3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	material.metallic_specular = 0.1
	mesh.material = material
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.position = at
	parent.add_child(instance)
	return instance


## Makes a shape as bright in the dark as in the light.
static func glow(instance: MeshInstance3D) -> void:
	var material: StandardMaterial3D = instance.get_active_material(0)
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
