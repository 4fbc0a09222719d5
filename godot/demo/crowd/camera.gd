class_name CrowdCamera
extends Camera3D
## Looks down on a point of the ground, which the keys move. The wheel zooms.

const BACKWARD := Vector3(0.0, 0.5, 0.866)

var focus := Vector3.ZERO
var distance := 42.0


func _process(delta: float) -> void:
	var keys := Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down")
	focus = (focus + Vector3(keys.x, 0.0, keys.y) * distance * delta).limit_length(Crowd.RADIUS_METERS)
	look_at_from_position(focus + BACKWARD * distance, focus)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"zoom_in", true):
		distance = maxf(distance / 1.15, 10.0)
	elif event.is_action_pressed(&"zoom_out", true):
		distance = minf(distance * 1.15, 220.0)


## The camera never sees the horizon, so every pixel has ground under it.
func ground_under(pixel: Vector2) -> Vector3:
	var ray := project_ray_normal(pixel)
	return position - ray * position.y / ray.y
