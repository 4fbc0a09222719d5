@tool
class_name Face
extends ShaderMaterial
## The material of a head, which draws a face for each family of feelings.

## How far the brows' inner ends rise, the eyes widen, the mouth smiles and the mouth opens.
const FEATURES := {
	&"neutral": Vector4(0.35, 0.0, 0.3, 0.0),
	&"joy": Vector4(0.4, -0.8, 1.0, 0.15),
	&"sadness": Vector4(1.0, -0.5, -1.0, 0.0),
	&"anger": Vector4(-1.2, -0.2, -0.8, 0.4),
	&"fear": Vector4(1.0, 1.0, -0.5, 1.0),
	&"disgust": Vector4(-0.6, -0.6, -0.7, 0.0),
	&"anticipation": Vector4(0.4, 0.5, 1.0, 0.7),
	&"surprise": Vector4(0.2, 1.0, 0.0, 1.0),
}

var _features := Vector4.ZERO


func _init() -> void:
	shader = preload("face.gdshader")


func show_feeling(family: StringName, strength: float, delta: float) -> void:
	var calm: Vector4 = FEATURES[&"neutral"]
	var full: Vector4 = FEATURES[family]
	_features = _features.lerp(calm.lerp(full, minf(1.5 * strength, 1.0)), 1.0 - exp(-8.0 * delta))
	set_shader_parameter(&"features", _features)
