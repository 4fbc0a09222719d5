class_name Caption
extends Label3D
## Words over a figure's head, of one size at any distance.


func _init(height: float, color := Color.WHITE) -> void:
	position.y = 2.2
	offset.y = height
	modulate = color
	outline_modulate = Color("171a26")
	outline_size = 18
	billboard = BaseMaterial3D.BILLBOARD_ENABLED
	vertical_alignment = VERTICAL_ALIGNMENT_BOTTOM
	fixed_size = true
	no_depth_test = true
	pixel_size = 0.00046
