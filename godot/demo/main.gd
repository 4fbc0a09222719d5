class_name Main
extends Node
## Switches between the scenes, each of which also runs by itself. `-- --tour` plays them all.

const SCENES: Array[String] = ["village", "corridor", "crowd", "poses"]

var scene: Node

var _index := 0
var _group := ButtonGroup.new()

@onready var _tabs: Container = $Menu/Tabs


func _ready() -> void:
	for index in SCENES.size():
		var tab := Button.new()
		tab.text = SCENES[index].capitalize()
		tab.toggle_mode = true
		tab.button_group = _group
		tab.focus_mode = Control.FOCUS_NONE
		tab.pressed.connect(_open.bind(index))
		_tabs.add_child(tab)
	_open(0)
	get_window().files_dropped.connect(_on_files_dropped)
	if "--tour" in OS.get_cmdline_user_args():
		add_child(Tour.new())


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"next_scene"):
		_open((_index + 1) % SCENES.size())


func _on_files_dropped(paths: PackedStringArray) -> void:
	if scene is not Poses:
		_open(SCENES.find("poses"))
	var poses: Poses = scene
	poses.show_model(paths[0])


func _open(index: int) -> void:
	if scene:
		remove_child(scene)
		scene.queue_free()
	var packed: PackedScene = load("res://{0}/{0}.tscn".format([SCENES[index]]))
	scene = packed.instantiate()
	add_child(scene)
	_index = index
	_group.get_buttons()[index].button_pressed = true
