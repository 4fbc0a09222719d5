extends Control
## The point in the cube of neurotransmitters.

const EDGE := Color(1, 1, 1, 0.3)
const POINT := Color(1.0, 0.82, 0.25)
const FONT_SIZE := 11
const SIDE := 84.0
const REST := Vector3(0.5, 0.5, 0.5)

var _point := REST


func _init() -> void:
	custom_minimum_size = Vector2(170.0, 150.0)


func show_point(chemistry: Vector3) -> void:
	_point = chemistry
	queue_redraw()


func _draw() -> void:
	for number: int in 8:
		var corner := Vector3(number & 1, number >> 1 & 1, number >> 2)
		for axis: Vector3 in [Vector3.RIGHT, Vector3.UP, Vector3.BACK]:
			if corner.dot(axis) == 0.0:
				draw_line(_flat(corner), _flat(corner + axis), EDGE, 1.0, true)
	var foot := Vector3(_point.x, 0.0, _point.z)
	draw_dashed_line(_flat(foot), _flat(_point), EDGE)
	draw_circle(_flat(foot), 2.0, EDGE)
	draw_line(_flat(REST), _flat(_point), POINT, 1.5, true)
	draw_circle(_flat(_point), 4.5, POINT)
	_label("serotonin %.2f" % _point.x, _flat(Vector3.ZERO) + Vector2(0.0, 14.0))
	_label("noradrenaline %.2f" % _point.y, Vector2(0.0, 12.0))
	_label("dopamine", _flat(Vector3.RIGHT) + Vector2(20.0, -2.0))
	_label("%.2f" % _point.z, _flat(Vector3.RIGHT) + Vector2(20.0, 12.0))


# Serotonin runs to the right, noradrenaline up, and dopamine into the screen.
func _flat(levels: Vector3) -> Vector2:
	return Vector2(4.0, 132.0) + Vector2(levels.x + 0.45 * levels.z, -levels.y - 0.33 * levels.z) * SIDE


func _label(words: String, at: Vector2) -> void:
	draw_string(get_theme_default_font(), at, words, HORIZONTAL_ALIGNMENT_LEFT, -1.0, FONT_SIZE)
