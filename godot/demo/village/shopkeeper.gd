class_name Shopkeeper
extends Villager
## A villager whose tree also holds a dialogue, and sets a price by her attitude to the customer.

const SERVE_METERS := 3.5

@export var hud: Hud

## What she last asked for a loaf, or 0.
var price := 0
## What the player may say to her now.
var choices := PackedStringArray()

var _dialogue := 0


func _ready() -> void:
	super()
	character.dialogue_started.connect(_on_dialogue_started)
	character.dialogue_aborted.connect(func(_aborted: int) -> void: _offer([]))
	hud.chosen.connect(answer)


func _physics_process(delta: float) -> void:
	if distance_to(player) > SERVE_METERS:
		character.npc.set_blackboard(&"customer_waiting", 0.0)  # Her tree breaks off the sale.
	super(delta)


func serve() -> void:
	if distance_to(player) <= SERVE_METERS:
		character.npc.set_partner(character.world.get_apparent_id(player))
		character.npc.set_blackboard(&"customer_waiting", 1.0)


func answer(index: int) -> void:
	if index < choices.size() and character.is_waiting_on(_dialogue):
		character.choose(_dialogue, index)
		_offer([])


func _on_task_started(task: StringName, argument: float, ticket: int) -> void:
	super(task, argument, ticket)
	if task == &"charge":
		price = int(argument)
		character.report_task(ticket)


func _on_dialogue_started(texts: PackedStringArray, _keys: PackedStringArray, ticket: int) -> void:
	_dialogue = ticket
	_offer(texts)


func _offer(texts: PackedStringArray) -> void:
	choices = texts
	hud.offer(texts)
