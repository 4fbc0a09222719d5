class_name Hud
extends CanvasLayer
## A scene's status, its keys, and the choices of a dialogue.

signal chosen(index: int)

## The help, with each key in braces.
@export_multiline var keys := ""

var status: String:
	get:
		return _status.text
	set(text):
		_status.text = text

@onready var _status: Label = %Status
@onready var _choices: Container = %Choices
@onready var _keys: RichTextLabel = %Keys


func _ready() -> void:
	_keys.text = keys.replace("{", "[b][color=#ffd166]").replace("}", "[/color][/b]")


## Shows a button for each choice, in place of the last ones.
func offer(choices: PackedStringArray) -> void:
	for button in _choices.get_children():
		button.queue_free()
	for index in choices.size():
		var button := Button.new()
		button.text = "%d   %s" % [index + 1, choices[index]]
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
		button.focus_mode = Control.FOCUS_NONE
		button.pressed.connect(func() -> void: chosen.emit(index))
		_choices.add_child(button)
