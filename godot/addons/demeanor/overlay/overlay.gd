@icon("res://addons/demeanor/icon.svg")
class_name DemeanorOverlay
extends CanvasLayer
## Shows what one NPC feels and remembers, what its tree is doing, and why.
##
## Add it anywhere in a scene. It turns on the characters' traces, and changes nothing else.

const Axes := preload("axes.gd")
const Cube := preload("cube.gd")
const MoodPlot := preload("mood_plot.gd")
const Notes := preload("notes.gd")

const WIDTH := 400.0
## In a smaller viewport it shrinks.
const FULL_SIZE_VIEWPORT := Vector2(800.0, 560.0)
const TRACE_EVENTS := 16
const SECONDS_BETWEEN_NOTES := 0.2

## Whom it shows. With none, it shows whichever character last came to feel something.
@export var character: DemeanorCharacter

## An NPC to show in place of a character, such as one of a crowd.
var npc: DemeanorNpc

var _latest: DemeanorCharacter
var _shown: DemeanorNpc
var _seconds_to_notes := 0.0
var _panel := PanelContainer.new()
var _title := Label.new()
var _cube := Cube.new()
var _axes := Axes.new()
var _mood := MoodPlot.new()
var _notes := Notes.new()


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	var column := VBoxContainer.new()
	var row := HBoxContainer.new()
	var backdrop := StyleBoxFlat.new()
	backdrop.bg_color = Color(0.07, 0.08, 0.1, 0.88)
	backdrop.set_content_margin_all(10.0)
	_panel.add_theme_stylebox_override(&"panel", backdrop)
	_title.clip_text = true
	_axes.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_notes.size_flags_vertical = Control.SIZE_EXPAND_FILL
	for part: Control in [_cube, _axes]:
		row.add_child(part)
	for part: Control in [_title, row, _mood, _notes]:
		column.add_child(part)
	_panel.add_child(column)
	add_child(_panel)
	for part: Control in [_panel, column, row, _cube, _axes, _mood, _notes]:
		part.mouse_filter = Control.MOUSE_FILTER_IGNORE


func _enter_tree() -> void:
	get_tree().node_added.connect(_watch)
	for node: Node in get_tree().get_nodes_in_group(&"demeanor_characters"):
		_watch(node)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_watch)


func _process(delta: float) -> void:
	_fit()
	var wanted := _wanted()
	if wanted != _shown:
		_shown = wanted
		_seconds_to_notes = 0.0
		_mood.clear()
	_seconds_to_notes -= delta
	if _shown == null:
		_title.text = "No character to show"
		_notes.text = ""
		return
	_mood.record(_shown.world.get_time(), _shown.mood_point)
	if _seconds_to_notes <= 0.0:
		_seconds_to_notes = SECONDS_BETWEEN_NOTES
		_keep_trace(_shown)
		if visible:
			_notes.describe(_shown)
	if visible:
		var who := Notes.name_of(_shown.world, _shown.id)
		_title.text = "%s: %s %.2f" % [who, _shown.feeling, _shown.feeling_magnitude]
		_cube.show_point(_shown.chemistry)
		_axes.show_axes(_shown.feeling_axes)


## All the words that it shows, as for a bug report.
func get_text() -> String:
	return "%s\n%s" % [_title.text, _notes.get_parsed_text()]


func _fit() -> void:
	var room := _panel.get_viewport_rect().size
	var factor := clampf(minf(room.x / FULL_SIZE_VIEWPORT.x, room.y / FULL_SIZE_VIEWPORT.y), 0.1, 1.0)
	_panel.scale = Vector2.ONE * factor
	_panel.size = Vector2(WIDTH, room.y / factor)
	_panel.position = Vector2(room.x - WIDTH * factor, 0.0)


func _wanted() -> DemeanorNpc:
	var wanted := npc
	if wanted == null and is_instance_valid(character):
		wanted = character.npc
	elif wanted == null and is_instance_valid(_latest):
		wanted = _latest.npc
	return wanted if wanted != null and wanted.is_valid() else null


# A trace that has lines is on, and may be the game's own, of another length.
func _keep_trace(of: DemeanorNpc) -> void:
	if of != null and of.is_valid() and of.get_trace().is_empty():
		of.set_trace_capacity(TRACE_EVENTS)


# The trace must be on before the event that draws the overlay to a character.
func _watch(node: Node) -> void:
	var found := node as DemeanorCharacter
	if found == null:
		return
	var on_feeling := _on_feeling_changed.bind(found)
	if not found.feeling_changed.is_connected(on_feeling):
		found.feeling_changed.connect(on_feeling)
	if not is_instance_valid(_latest):
		_latest = found
	_keep_trace(found.npc)


func _on_feeling_changed(_now: StringName, previous: StringName, _toward: int, of: DemeanorCharacter) -> void:
	if previous == &"neutral" or not is_instance_valid(_latest):
		_latest = of
