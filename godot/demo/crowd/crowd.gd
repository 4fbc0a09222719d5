class_name Crowd
extends Node3D
## 20,000 people with no node for any: packed arrays in, and a MultiMesh out.

const RADIUS_METERS := 85.0
const BLAST_METERS := 7.0
const STROLL_SPEED := 0.6
const RUN_SPEED := 2.2
## People run while their feeling has this magnitude.
const PANIC := 0.4
## Everyone moves in every frame, but thinks again only once in this many.
const FRAMES_PER_THOUGHT := 10
const BLASTS_REMEMBERED := 3

var positions := PackedVector3Array()

var _homes := PackedVector3Array()
var _velocities := PackedVector3Array()
var _magnitudes := PackedFloat32Array()
var _speeds := PackedFloat32Array()
var _blasts: Array[Vector3] = []
var _turn := 0

@onready var world: DemeanorWorld = $World
@onready var people: DemeanorCrowd = $World/People
@onready var hud: Hud = $Hud
@onready var camera: CrowdCamera = $Camera
@onready var _figures: MultiMeshInstance3D = $Figures


func _ready() -> void:
	Shapes.box(self, Vector3(0, -0.6, 0), Vector3(2000, 1, 2000), Color("5f8746"))
	Shapes.cone(self, Vector3(0, -0.05, 0), Vector3(110, 0.1, 110), Color("b0a691"))
	_figures.multimesh.mesh = Walker.build()
	for member in people.size:
		_homes.append(Vector3.FORWARD.rotated(Vector3.UP, randf() * TAU) * RADIUS_METERS * sqrt(randf()))
		_velocities.append(Vector3.FORWARD.rotated(Vector3.UP, randf() * TAU) * STROLL_SPEED)
	positions = _homes.duplicate()


func _process(delta: float) -> void:
	_think()
	for member in positions.size():
		positions[member] += _velocities[member] * delta
	people.set_bodies(positions, _velocities, _velocities)
	people.fill_multimesh(_figures.multimesh)


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		explode(camera.ground_under(click.position))
	elif event.is_action_pressed(&"explode"):
		explode(camera.focus)


func explode(at: Vector3) -> void:
	world.feel_in_area(at, BLAST_METERS, &"fear", 1.0)
	_blasts = _blasts.slice(1 - BLASTS_REMEMBERED)
	_blasts.append(at)
	add_child(Blast.new(at, BLAST_METERS))


func count_afraid() -> int:
	return people.size - people.get_feelings().count(0)  # 0 is neutral, and they feel nothing but fear.


## Steers this frame's share of the people: away from the blasts, or else on a stroll around home.
func _think() -> void:
	if _turn == 0:
		_magnitudes = people.get_feeling_magnitudes()
		_speeds = people.get_speed_multipliers()
		hud.status = "%d people, of whom %d are afraid" % [people.size, count_afraid()]
	for member in range(_turn, people.size, FRAMES_PER_THOUGHT):
		var way := _velocities[member].normalized()
		var speed := STROLL_SPEED
		if _magnitudes[member] > PANIC:
			way += _away_from_blasts(positions[member]) * 2.0
			speed = RUN_SPEED * _magnitudes[member]
		else:
			var homeward := (_homes[member] - positions[member]) * 0.02
			way = way.rotated(Vector3.UP, randf_range(-0.15, 0.15)) + homeward
		_velocities[member] = way.normalized() * speed * _speeds[member]
	_turn = (_turn + 1) % FRAMES_PER_THOUGHT


func _away_from_blasts(at: Vector3) -> Vector3:
	var away := Vector3.ZERO
	for blast in _blasts:
		away += (at - blast) / (at.distance_squared_to(blast) + 1.0)
	return away.normalized()
