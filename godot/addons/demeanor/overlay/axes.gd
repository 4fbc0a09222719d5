extends Control
## The four axes of the feeling, as bars.

const NEGATIVE: Array[String] = ["sadness", "fear", "disgust", "surprise"]
const POSITIVE: Array[String] = ["joy", "anger", "trust", "anticipation"]
const TRACK := Color(1, 1, 1, 0.12)
const BAR := Color(1.0, 0.82, 0.25)
const FONT_SIZE := 11
const ROW := 36.0
const REACH := 0.75

var _axes := Vector4.ZERO


func show_axes(axes: Vector4) -> void:
	_axes = axes
	queue_redraw()


func _draw() -> void:
	var font := get_theme_default_font()
	var middle := size.x / 2.0
	for axis: int in 4:
		var top := 14.0 + ROW * axis
		draw_string(font, Vector2(0.0, top), NEGATIVE[axis], HORIZONTAL_ALIGNMENT_LEFT, size.x, FONT_SIZE)
		draw_string(font, Vector2(0.0, top), POSITIVE[axis], HORIZONTAL_ALIGNMENT_RIGHT, size.x, FONT_SIZE)
		draw_rect(Rect2(0.0, top + 5.0, size.x, 10.0), TRACK)
		draw_rect(Rect2(middle, top + 5.0, middle * _axes[axis] / REACH, 10.0).abs(), BAR)
		draw_line(Vector2(middle, top + 2.0), Vector2(middle, top + 18.0), Color.WHITE)
