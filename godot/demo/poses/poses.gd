class_name Poses
extends Node3D
## Five figures side by side, each held in one emotion. Nothing here names a pose.

## Relief is a mild feeling in a good mood. A strong pleasant one is the pose of hope.
const INTENSITIES := {"Fear": 1.0, "Hope": 1.0, "Distress": 1.0, "Relief": 0.25, "Anger": 1.0}

@onready var world: DemeanorWorld = $World
@onready var hud: Hud = $Hud


func _ready() -> void:
	Shapes.box(self, Vector3(0, -0.5, 0), Vector3(60, 1, 60), Color("aaa294"))
	Shapes.box(self, Vector3(0, 5, -4), Vector3(60, 10, 1), Color("d9cdb8"))
	hud.status = "Each figure is given one emotion, and its body does the rest."


func _process(_delta: float) -> void:
	for figure: Figure in world.get_children():
		var intensity: float = INTENSITIES[String(figure.name)]
		figure.character.sustain(figure.name.to_lower(), intensity)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"toggle_expression"):
		world.expression_scale = 1.0 - world.expression_scale
