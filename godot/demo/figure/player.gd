class_name Player
extends Figure
## The figure that the keys move. Its feelings change its speed as they do anyone's.

## The id that NPCs take it for while it wears the mask.
const MASK := 100

var _mask: Node3D


func _physics_process(delta: float) -> void:
	var keys := Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down")
	heading = Vector3(keys.x, 0.0, keys.y)
	super(delta)
	if is_masked() and not _mask:
		_mask = _mannequin.add_mask()
	if _mask:
		_mask.visible = is_masked()


## The world keeps the disguise, so a load or an unmasking needs no code here.
func is_masked() -> bool:
	return character.world.get_apparent_id(self) == MASK
