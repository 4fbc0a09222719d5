class_name Village
extends Node3D
## The player does things to villagers, who feel them, see them, remember them and pass them on.

const DAY_SECONDS := 86400.0
const REACH_METERS := 3.5

var save_path := "user://village.save"
## The villager nearest to the player.
var target: Villager

var _news := "Be kind or cruel. Or put on the mask, rob the stall, and visit the guard later."
## The last deed, and how many saw it or only heard it.
var _deed := ""
var _seen := 0
var _heard := 0

@onready var world: DemeanorWorld = $World
@onready var player: Player = $World/Player
@onready var shopkeeper: Shopkeeper = $World/Shopkeeper
@onready var guard: Guard = $World/Guard
@onready var overlay: DemeanorOverlay = $Overlay
@onready var hud: Hud = $Hud
@onready var _start := player.position
@onready var _ring: Node3D = $Ring
@onready var _dolly: Node3D = $Dolly


func _ready() -> void:
	target = shopkeeper
	world.set_name_of(Player.MASK, "a masked figure")
	world.deed_learnt.connect(_on_deed_learnt)
	world.sound_heard.connect(_count.bind(0, 1).unbind(4))


func _physics_process(delta: float) -> void:
	for villager: Villager in get_tree().get_nodes_in_group(&"villagers"):
		if player.distance_to(villager) < player.distance_to(target):
			target = villager
	if overlay.character != target.character:
		overlay.character = target.character
	_ring.position = target.position
	_ring.visible = player.distance_to(target) <= REACH_METERS
	# The player stays in the middle of what the overlay leaves free.
	var focus := player.position + Vector3.RIGHT * (2.0 if overlay.visible else 0.0)
	_dolly.position = _dolly.position.lerp(focus, 1.0 - exp(-4.0 * delta))

	var attitude := target.character.get_attitude(world.get_apparent_id(player))
	var whom := "the mask" if player.is_masked() else "you"
	hud.status = "Day %d.  %s's attitude to %s: %+.2f\n%s" % [day(), target.name, whom, attitude, _news]


func _unhandled_input(event: InputEvent) -> void:
	for index in Deeds.TOLD.size():
		if event.is_action_pressed("option_%d" % (index + 1)):
			_pick(index)
	if event.is_action_pressed(&"talk"):
		_talk()
	elif event.is_action_pressed(&"mask"):
		world.set_disguise(player, player.character.id if player.is_masked() else Player.MASK)
	elif event.is_action_pressed(&"pay_fine"):
		_pay_fine()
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
		world.report_deed(action, player, target)
		_deed = "%s: %s" % [target.name, action.replace("_", " ")]
		_count(-_seen, -_heard)


func _on_deed_learnt(_id: int, memory: Dictionary, _teller: int) -> void:
	if memory.origin == &"witnessed" and memory.age_seconds < 1.0:
		_count(1, 0)


func _count(seen: int, heard: int) -> void:
	_seen += seen
	_heard += heard
	_news = "%s. Seen by %d, and only heard by %d." % [_deed, _seen, _heard]


func _talk() -> void:
	if player.distance_to(guard) <= REACH_METERS:
		guard.bark(world.get_apparent_id(player))
	else:
		shopkeeper.serve()


func _pay_fine() -> void:
	if player.distance_to(guard) > REACH_METERS:
		_news = "Fines are paid to the guard, at the gate."
	else:
		_news = "The fine is paid, and all is forgiven." if guard.take_fine() else "You owe no fine."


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
