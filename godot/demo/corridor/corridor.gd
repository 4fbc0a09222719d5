class_name Corridor
extends Node3D
## The player's own figure fears or longs for what waits at the end, and the keys are only a suggestion.

## The feeling begins at the first distance, and is at its height at the second.
const SENSED_METERS := Vector2(17.0, 5.0)

@onready var world: DemeanorWorld = $World
@onready var player: Player = $World/Player
@onready var horror: Node3D = $Horror
@onready var treasure: Node3D = $Treasure
@onready var overlay: DemeanorOverlay = $Overlay
@onready var hud: Hud = $Hud
@onready var _start := player.position
@onready var _dolly: Node3D = $Dolly


func _ready() -> void:
	overlay.character = player.character
	player.character.feeling_changed.connect(_on_feeling_changed)


func _physics_process(delta: float) -> void:
	var sight := horror if horror.visible else treasure
	var nearness := inverse_lerp(SENSED_METERS.x, SENSED_METERS.y, player.distance_to(sight))
	if nearness > 0.0:
		player.character.sustain(&"fear" if sight == horror else &"hope", minf(nearness, 1.0), sight)

	var focus := player.position.x + (3.5 if overlay.visible else 2.0)
	_dolly.position.x = lerpf(_dolly.position.x, focus, 1.0 - exp(-4.0 * delta))
	hud.status = (
		"You feel: %s%s\nSpeed: %.1f m/s, with a multiplier of %.2f"
		% [
			player.character.feeling,
			"" if world.expression_scale > 0.0 else " (expression is off)",
			player.get_real_velocity().length(),
			player.character.speed_multiplier,
		]
	)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"swap_sight"):
		treasure.visible = horror.visible
		horror.visible = not horror.visible
		player.position = _start
		world.skip(60.0)
	elif event.is_action_pressed(&"toggle_expression"):
		world.expression_scale = 1.0 - world.expression_scale
	elif event.is_action_pressed(&"toggle_overlay"):
		overlay.visible = not overlay.visible


func _on_feeling_changed(feeling: StringName, previous: StringName, _toward: int) -> void:
	if previous == &"apprehension" and feeling == &"neutral":
		player.character.feel(&"relief", 0.35)
