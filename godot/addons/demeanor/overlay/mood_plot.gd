extends Control
## Pleasure, arousal and dominance over the last minute.

const NAMES: Array[String] = ["pleasure", "arousal", "dominance"]
const COLORS: Array[Color] = [Color(0.4, 0.85, 0.5), Color(1.0, 0.55, 0.3), Color(0.45, 0.7, 1.0)]
const TRACK := Color(1, 1, 1, 0.08)
const FONT_SIZE := 11
const SECONDS := 60.0
const SECONDS_BETWEEN_SAMPLES := 0.25
const LEGEND := 18.0

var _times := PackedFloat64Array()
var _moods := PackedVector3Array()


func _init() -> void:
	custom_minimum_size.y = 110.0


func clear() -> void:
	_times.clear()
	_moods.clear()
	queue_redraw()


func record(time: float, mood: Vector3) -> void:
	if not _times.is_empty() and time < _times[-1]:
		clear()
	if not _times.is_empty() and time < _times[-1] + SECONDS_BETWEEN_SAMPLES:
		return
	var first := _times.bsearch(time - SECONDS)
	_times = _times.slice(first)
	_moods = _moods.slice(first)
	_times.append(time)
	_moods.append(mood)
	queue_redraw()


func _draw() -> void:
	var plot := Rect2(0.0, LEGEND, size.x, size.y - LEGEND)
	var level := plot.get_center().y
	draw_rect(plot, TRACK)
	draw_line(Vector2(0.0, level), Vector2(size.x, level), Color(1, 1, 1, 0.3))
	for axis: int in 3:
		var line := PackedVector2Array()
		for sample: int in _times.size():
			var age := (_times[-1] - _times[sample]) / SECONDS
			line.append(Vector2(size.x * (1.0 - age), level - _moods[sample][axis] * plot.size.y / 2.0))
		if line.size() > 1:
			draw_polyline(line, COLORS[axis], 1.5, true)
		var words := "%s %+.2f" % [NAMES[axis], 0.0 if _moods.is_empty() else _moods[-1][axis]]
		var at := Vector2(size.x * axis / 3.0, 12.0)
		draw_string(
			get_theme_default_font(), at, words, HORIZONTAL_ALIGNMENT_LEFT, -1.0, FONT_SIZE, COLORS[axis]
		)
