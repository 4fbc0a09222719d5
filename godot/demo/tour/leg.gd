class_name TourLeg
extends RefCounted
## The tour of one scene.

var tour: Tour
## Set at the end of `play`, so that one which an error cuts short does not pass.
var finished := false


func _init(whole: Tour) -> void:
	tour = whole


func play(_scene: Node) -> void:
	await tour.wait(0.0)
