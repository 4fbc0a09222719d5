class_name Blast
extends Node3D
## A fireball, and a scorch mark that shrinks away.

const SMOKE := Color("6b6461")
## The share of its height above which it is smoke.
const SMOKE_HEIGHT := 0.65

var _radius: float


func _init(at: Vector3, radius: float) -> void:
	position = at
	_radius = radius


func _ready() -> void:
	var scorch := Shapes.cone(self, Vector3.ZERO, Vector3(_radius / 2, 0.1, _radius / 2), Color("3d3632"))
	for puff in 30:
		var height := randf()
		var color := Color("ffe27a").lerp(Color("e8491d"), height / SMOKE_HEIGHT)
		var fire := Shapes.ball(self, Vector3.ZERO, Vector3.ONE, color if height < SMOKE_HEIGHT else SMOKE)
		if height < SMOKE_HEIGHT:
			Shapes.glow(fire)
		var goal := Vector3(randf_range(-0.3, 0.3), height, randf_range(-0.3, 0.3)) * _radius
		var burst := create_tween().set_trans(Tween.TRANS_EXPO).set_ease(Tween.EASE_OUT)
		burst.tween_property(fire, ^"position", goal, 0.7)
		burst.parallel().tween_property(fire, ^"scale", Vector3.ONE * _radius * randf_range(0.3, 0.6), 0.7)
		burst.set_trans(Tween.TRANS_LINEAR)
		burst.tween_property(fire, ^"scale", Vector3.ONE * 0.1, randf_range(4.0, 7.0))
		burst.tween_callback(fire.queue_free)
	var fade := create_tween()
	fade.tween_property(scorch, ^"scale", Vector3(0.01, 1.0, 0.01), 4.0).set_delay(20.0)
	fade.tween_callback(queue_free)
