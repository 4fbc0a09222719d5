class_name Poses
extends Node3D
## Figures side by side, each given one emotion. Nothing here names a pose or a face.
##
## A character's file that is dropped on the window takes the figures' place.

const FIGURE := preload("res://figure/figure.tscn")
## Each emotion, and its figure's turn from the camera in degrees.
const TURNS := {
	&"fear": 35, &"anger": 30, &"distress": 40, &"joy": 0, &"disliking": -10, &"surprise": -15, &"pride": -20
}
const SHIRTS: Array[String] = ["8d5bc9", "d2402f", "4473c9", "f0912d", "45a36b", "2f8f9d", "b8456f"]
const SKINS: Array[String] = ["e9b68f", "c98d62", "f0c4a4", "a56d48"]
const HAIRS: Array[String] = ["2b2024", "7a3b1c", "c9a04e"]
const SPACING_METERS := 1.3
const REPLAY_SECONDS := 9.0

var _seconds_to_replay := 0.5

@onready var world: DemeanorWorld = $World
@onready var hud: Hud = $Hud


func _ready() -> void:
	Shapes.box(self, Vector3(0, -0.5, 0), Vector3(60, 1, 60), Color("aaa294"))
	Shapes.box(self, Vector3(0, 5, -4), Vector3(60, 10, 1), Color("d9cdb8"))
	hud.status = "Each figure is given one emotion. Drop a .glb, .vrm or .fbx character here to see it act."
	for index in TURNS.size():
		var figure: Figure = FIGURE.instantiate()
		figure.shirt = Color(SHIRTS[index])
		figure.skin = Color(SKINS[index % SKINS.size()])
		figure.hair = Color(HAIRS[index % HAIRS.size()])
		_stand(figure, index)
		_add_label(index)


func _process(delta: float) -> void:
	_seconds_to_replay -= delta
	if _seconds_to_replay <= 0.0:
		_seconds_to_replay = REPLAY_SECONDS
		_replay()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"toggle_expression"):
		world.expression_scale = 1.0 - world.expression_scale


## Puts copies of a character in the figures' place. If the file cannot be used, the status says why.
func show_model(path: String) -> void:
	var file := ModelFile.new(path)
	if file.scene == null:
		hud.status = file.error
		return
	for body in world.get_children():
		body.free()
	for index in TURNS.size():
		_stand(ActedModel.new(file.scene), index)
	var first: ActedModel = world.get_child(0)
	print(first.acting.report)
	hud.status = "%s: %s" % [path.get_file(), first.acting.report.get_slice("\n", 0)]
	_seconds_to_replay = 0.5


## Lets the last feelings end, so that each figure goes through its onset again.
func _replay() -> void:
	world.skip(3600.0)
	await get_tree().create_timer(1.0, false).timeout
	for body in world.get_children():
		world.find_npc(body).feel(body.name, 0.95)


func _stand(body: Node3D, index: int) -> void:
	var emotion: StringName = TURNS.keys()[index]
	body.name = emotion
	body.position.x = _place(index)
	body.rotation_degrees.y = TURNS[emotion]
	world.add_child(body)


func _add_label(index: int) -> void:
	var label := Label3D.new()
	label.text = TURNS.keys()[index]
	label.position = Vector3(0.95 * _place(index), -0.2, 0.8)
	label.pixel_size = 0.003
	label.font_size = 64
	label.outline_size = 0
	label.no_depth_test = true
	label.modulate = Color("292b3d")
	add_child(label)


func _place(index: int) -> float:
	return SPACING_METERS * (index - (TURNS.size() - 1) / 2.0)
