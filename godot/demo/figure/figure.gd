class_name Figure
extends CharacterBody3D
## A person who walks, and whose body shows what its DemeanorCharacter feels.
##
## The DemeanorActing3D under its skeleton does all the acting. What is left for this script is the speed,
## and handing the face to its shader.

enum Hat { NONE, STRAW, TOQUE, HELMET, BUN }

const STRIDE_METERS := 1.7
const TURN_PER_SECOND := 9.0
const BLEND_PER_SECOND := 4.0
const GAIT := &"parameters/Gait/blend_amount"

@export var shirt := Color("2f8f9d")
@export var hair := Color("4a3022")
@export var skin := Color("e9b68f")
@export var hat := Hat.NONE
## In metres a second, when it feels nothing.
@export var walk_speed := 2.6

## Where it wants to go, with a length of at most 1.
var heading := Vector3.ZERO

@onready var character: DemeanorCharacter = $Character
@onready var acting: DemeanorActing3D = $Skeleton/Acting
@onready var _mannequin: Mannequin = $Skeleton
@onready var _tree: AnimationTree = $AnimationTree


func _physics_process(delta: float) -> void:
	velocity = heading * walk_speed * character.speed_multiplier
	move_and_slide()
	turn_to(heading, delta)


func _process(delta: float) -> void:
	var speed := get_real_velocity().length()
	_tree.set(&"parameters/Pace/scale", speed / STRIDE_METERS)
	var gait: float = _tree.get(GAIT)
	_tree.set(GAIT, move_toward(gait, minf(speed / 1.8, 1.0), BLEND_PER_SECOND * delta))
	_mannequin.face.draw(acting.read_face())


func turn_to(direction: Vector3, delta: float) -> void:
	if direction.x != 0.0 or direction.z != 0.0:
		var yaw := atan2(direction.x, direction.z)
		rotation.y = lerp_angle(rotation.y, yaw, 1.0 - exp(-TURN_PER_SECOND * delta))


func distance_to(other: Node3D) -> float:
	return global_position.distance_to(other.global_position)
