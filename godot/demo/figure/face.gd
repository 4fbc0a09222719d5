@tool
class_name Face
extends ShaderMaterial
## The material of a head, which draws the face that the library gives.

## The eyes reach the edge of their whites at this angle.
const GAZE_DEGREES := 35.0


func _init() -> void:
	shader = preload("face.gdshader")


func draw(face: DemeanorFaceReading) -> void:
	set_shader_parameter(&"plain", Vector4(face.brow, face.lids, face.smile, face.mouth_open))
	set_shader_parameter(&"slant", face.brow_slant)
	set_shader_parameter(&"sneer", face.get_action_unit(&"nose_wrinkler"))
	set_shader_parameter(&"gaze", Vector2(-face.eye_yaw_degrees, face.eye_pitch_degrees) / GAZE_DEGREES)
