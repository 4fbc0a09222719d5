class_name Player
extends Figure
## The figure that the keys move. Its feelings change its speed as they do anyone's.


func _physics_process(delta: float) -> void:
	var keys := Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down")
	heading = Vector3(keys.x, 0.0, keys.y)
	super(delta)
