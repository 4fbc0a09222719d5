extends CharacterBody3D

@onready var mind: DemeanorCharacter = $Mind


func _physics_process(_delta: float) -> void:
	velocity = mind.steering_direction * mind.steering_urgency * 4.0
	if mind.steering_intent != &"stay":
		look_at(global_position + mind.steering_direction)
	move_and_slide()
