extends SceneTree
## Reports on characters, and draws each in every feeling. `cargo xtask rigs` runs it, with these arguments:
## the picture to write, the intensity, whether they walk, whether their faces act, and the files.

const DAYLIGHT := preload("res://common/daylight.tscn")
const EMOTIONS: Array[StringName] = [
	&"fear", &"anger", &"distress", &"joy", &"disliking", &"surprise", &"hope", &"pride", &"shame", &"relief"
]
const CELL_PIXELS := Vector2i(200, 260)
const CELL_METERS := 1.75
const TITLE_PIXELS := 24
const TURN_DEGREES := 35.0
## How long after the emotion the picture is taken.
const PEAK_SECONDS := 1.1

var _intensity: float
var _walks: bool
var _shows_faces: bool
var _rows: Array[Image] = []


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	_intensity = float(arguments[1])
	_walks = arguments[2] == "true"
	_shows_faces = arguments[3] == "true"
	RenderingServer.render_loop_enabled = false
	await process_frame
	for path in arguments.slice(4):
		var file := ModelFile.new(path)
		print("== ", path.get_file() if file.scene else file.error)
		if file.scene:
			await _report(file.scene)
			await _draw(file.scene, path.get_file())
	quit(0 if not _rows.is_empty() and _save(arguments[0]) else 1)


func _report(scene: PackedScene) -> void:
	var world := DemeanorWorld.new()
	var model := ActedModel.new(scene)
	world.add_child(model)
	root.add_child(world)
	await create_timer(0.2).timeout
	var measures := Measures.new(model)
	var aim := await measures.aim_degrees()
	var slip := await measures.slip_percent(EMOTIONS)
	print(model.acting.report)
	print("The head misses by %.1f degrees, and the feet slip by %.2f%% of its size.\n" % [aim, slip])
	world.queue_free()


## Adds a row of bodies, the first of them calm, and a row of faces if the model has blend shapes for them.
func _draw(scene: PackedScene, title: String) -> void:
	var view := SubViewport.new()
	var world := DemeanorWorld.new()
	view.own_world_3d = true
	view.msaa_3d = Viewport.MSAA_4X
	view.size = CELL_PIXELS * Vector2i(EMOTIONS.size() + 1, 1) + Vector2i(0, TITLE_PIXELS)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(DAYLIGHT.instantiate())
	view.add_child(world)
	root.add_child(view)
	var models := await _act(scene, world)

	var camera := Camera3D.new()
	camera.keep_aspect = Camera3D.KEEP_WIDTH
	camera.set_orthogonal(CELL_METERS * models.size(), 0.1, 40.0)
	camera.position = Vector3(CELL_METERS * (models.size() - 1) / 2.0, 1.15, 10.0)
	view.add_child(camera)
	for index in models.size():
		var label := Label.new()
		label.text = title if index == 0 else String(EMOTIONS[index - 1])
		label.position.x = index * CELL_PIXELS.x + 6
		label.modulate = Color.BLACK
		view.add_child(label)
	paused = true
	_rows.append(await _picture(view))
	if _shows_faces and "face: " in models[0].acting.report and not "face: 0" in models[0].acting.report:
		_rows.append(await _close_ups(view, camera, models))
	paused = false
	view.queue_free()


func _act(scene: PackedScene, world: DemeanorWorld) -> Array[ActedModel]:
	var models: Array[ActedModel] = []
	for index in EMOTIONS.size() + 1:
		var model := ActedModel.new(scene)
		model.position.x = index * CELL_METERS
		model.rotation_degrees.y = TURN_DEGREES
		model.character.id = index + 1
		model.acting.blinks_weight = 0.0
		model.acting.face_weight = float(_shows_faces)
		world.add_child(model)
		if _walks:
			model.walk()
		models.append(model)
	await create_timer(2.0).timeout
	for index in EMOTIONS.size():
		models[index + 1].character.feel(EMOTIONS[index], _intensity)
	await create_timer(PEAK_SECONDS).timeout
	return models


func _close_ups(view: SubViewport, camera: Camera3D, models: Array[ActedModel]) -> Image:
	var row := Image.create_empty(view.size.x, CELL_PIXELS.x, false, Image.FORMAT_RGB8)
	view.size = Vector2i.ONE * CELL_PIXELS.x
	view.canvas_cull_mask = 0
	# A head is about 2.7 times as high as its crown is above its eyes.
	var head_meters := clampf(2.7 * (ActedModel.SIZE_METERS - models[0].acting.eye_position.y), 0.3, 1.2)
	camera.set_orthogonal(head_meters, 0.4 * head_meters, 1.6 * head_meters)
	for index in models.size():
		var acting := models[index].acting
		var face := acting.eye_position + Vector3.DOWN * 0.07 * head_meters
		camera.look_at_from_position(face + 0.93 * head_meters * acting.look_direction, face)
		var cell := await _picture(view)
		row.blit_rect(cell, Rect2i(Vector2i.ZERO, view.size), Vector2i(index * CELL_PIXELS.x, 0))
	return row


func _picture(view: SubViewport) -> Image:
	await process_frame
	RenderingServer.force_draw(false)
	var image := view.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	return image


func _save(path: String) -> bool:
	var height := 0
	for row in _rows:
		height += row.get_height()
	var sheet := Image.create_empty(_rows[0].get_width(), height, false, Image.FORMAT_RGB8)
	var top := 0
	for row in _rows:
		sheet.blit_rect(row, Rect2i(Vector2i.ZERO, row.get_size()), Vector2i(0, top))
		top += row.get_height()
	return sheet.save_png(path) == OK
