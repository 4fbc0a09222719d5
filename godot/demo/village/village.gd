class_name Village
extends Node3D
## The player does things to villagers, who feel them, see them, remember them and pass them on.

const DAY_SECONDS := 86400.0
const REACH_METERS := 3.5
const WITNESS_METERS := 6.0

var save_path := "user://village.save"
## The villager nearest to the player.
var target: Villager

var _news := "Walk up to a villager, and be kind or cruel."

@onready var world: DemeanorWorld = $World
@onready var player: Player = $World/Player
@onready var shopkeeper: Shopkeeper = $World/Shopkeeper
@onready var overlay: DemeanorOverlay = $Overlay
@onready var hud: Hud = $Hud
@onready var _start := player.position
@onready var _ring: Node3D = $Ring
@onready var _dolly: Node3D = $Dolly


func _ready() -> void:
	target = shopkeeper


func _physics_process(delta: float) -> void:
	for villager: Villager in get_tree().get_nodes_in_group(&"villagers"):
		if player.distance_to(villager) < player.distance_to(target):
			target = villager
	if overlay.character != target.character:
		overlay.character = target.character
	_ring.position = target.position
	_ring.visible = player.distance_to(target) <= REACH_METERS
	# The player stays in the middle of what the overlay leaves free.
	var focus := player.position + Vector3.RIGHT * (2.6 if overlay.visible else 0.0)
	_dolly.position = _dolly.position.lerp(focus, 1.0 - exp(-4.0 * delta))

	var attitude := target.character.get_attitude(player)
	hud.status = "Day %d.  %s's attitude to you: %+.2f\n%s" % [day(), target.name, attitude, _news]


func _unhandled_input(event: InputEvent) -> void:
	for index in Deeds.TOLD.size():
		if event.is_action_pressed("option_%d" % (index + 1)):
			_pick(index)
	if event.is_action_pressed(&"talk"):
		shopkeeper.serve()
	elif event.is_action_pressed(&"skip_day"):
		_skip_day()
	elif event.is_action_pressed(&"save"):
		_save()
	elif event.is_action_pressed(&"load"):
		_load()
	elif event.is_action_pressed(&"toggle_overlay"):
		overlay.visible = not overlay.visible


func day() -> int:
	return 1 + int(world.get_calendar() / DAY_SECONDS)


func _pick(index: int) -> void:
	if not shopkeeper.choices.is_empty():
		shopkeeper.answer(index)
	elif player.distance_to(target) > REACH_METERS:
		_news = "Nobody is within reach."
	else:
		var action: StringName = Deeds.TOLD.keys()[index]
		target.character.feed_action(action, player)
		var witnesses := world.witness_in_area(target.position, WITNESS_METERS, action, player, target)
		_news = "%s: %s. Witnesses: %d." % [target.name, action.replace("_", " "), witnesses]


func _skip_day() -> void:
	world.skip(DAY_SECONDS)
	player.position = _start
	for villager: Villager in get_tree().get_nodes_in_group(&"villagers"):
		villager.position = villager.home
		villager.say("")
	_news = "A night has passed. Feelings are gone, and memories remain."


## The world's state holds every feeling, memory and tree. Where people stand is the game's to save.
func _save() -> void:
	var file := FileAccess.open(save_path, FileAccess.WRITE)
	if not file:
		_news = "Cannot save: %s." % error_string(FileAccess.get_open_error())
		return
	var places := {}
	for figure: Figure in world.get_children():
		places[figure.name] = figure.transform
	file.store_var(world.save_state())
	file.store_var(places)
	_news = "Saved."


func _load() -> void:
	var file := FileAccess.open(save_path, FileAccess.READ)
	var state: Variant = file.get_var() if file else null
	var places: Variant = file.get_var() if file else null
	if not (state is PackedByteArray and places is Dictionary):
		_news = "There is no save to load."
		return
	var bytes: PackedByteArray = state
	if world.load_state(bytes) != OK:
		_news = world.last_error
		return
	var transforms: Dictionary = places
	for figure: Figure in world.get_children():
		figure.transform = transforms.get(figure.name, figure.transform)
	get_tree().call_group(&"villagers", &"say", "")
	_news = "Loaded."
