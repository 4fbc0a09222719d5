class_name Tour
extends Node
## Plays every scene with the player's own keys, and checks what comes of it. Run it with `--fixed-fps 30`.
##
## With `--pictures DIR` and a display, it also saves pictures there, and draws no other frames.

## In the game's time. A leg that stops at an error in its script must not leave the game running.
const PATIENCE_SECONDS := 600.0

var _passed := 0
var _failed := false
var _folder := ""

@onready var _main: Main = get_parent()


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	if "--pictures" in arguments:
		var after := arguments.find("--pictures") + 1
		_folder = arguments[after] if after < arguments.size() else ""
		if DisplayServer.get_name() == "headless" or DirAccess.make_dir_recursive_absolute(_folder) != OK:
			fail("--pictures needs a display, and a folder to write in")
			return
		RenderingServer.render_loop_enabled = false
	get_tree().create_timer(PATIENCE_SECONDS).timeout.connect(fail.bind("it did not end"))

	seed(1)
	for leg: TourLeg in [VillageLeg.new(self), CorridorLeg.new(self), CrowdLeg.new(self), PosesLeg.new(self)]:
		await leg.play(_main.scene)
		if not leg.finished:
			fail("%s was not played to its end" % _main.scene.name)
		await press(&"next_scene")
	if not _failed:
		print("passed: %d" % _passed)
	get_tree().quit(int(_failed))


## `seen` goes into the error, if the check fails.
func check(what: String, holds: bool, seen: Variant = "") -> void:
	if holds:
		_passed += 1
		print("  ok  " + what)
	else:
		_failed = true
		push_error("The tour did not find that %s: %s" % [what, seen])


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


## Waits until `condition` holds, and returns whether it did in time.
func until(condition: Callable, seconds: float) -> bool:
	var timer := get_tree().create_timer(seconds)
	while not condition.call():
		if timer.time_left <= 0.0:
			return false
		await get_tree().process_frame
	return true


## Taps the first key that the project maps to an action.
func press(action: StringName) -> void:
	await tap(InputMap.action_get_events(action)[0])


func tap(button: InputEvent) -> void:
	for pressed: bool in [true, false]:
		var event: InputEvent = button.duplicate()
		event.set(&"pressed", pressed)
		Input.parse_input_event(event)
		await wait(0.05)


## Holds the keys that walk in a direction, or with zero, lets go of them.
func steer(way: Vector3) -> void:
	var pulls := {&"move_left": -way.x, &"move_right": way.x, &"move_up": -way.z, &"move_down": way.z}
	for action: StringName in pulls:
		var pull: float = pulls[action]
		if pull > 0.0:
			Input.action_press(action, pull)
		else:
			Input.action_release(action)


## `band` is the part to keep, in shares of the window.
func picture(title: String, band := Rect2(0, 0, 1, 1)) -> void:
	if _folder.is_empty():
		return
	RenderingServer.render_loop_enabled = true
	for frame in 2:
		await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false
	var image := get_viewport().get_texture().get_image()
	var size := Vector2(image.get_size())
	var path := _folder.path_join("godot-%s.png" % title)
	if image.get_region(Rect2(band.position * size, band.size * size)).save_png(path) != OK:
		fail("%s cannot be written" % path)


func fail(reason: String) -> void:
	_failed = true
	push_error("The tour failed: " + reason)
	get_tree().quit(1)
