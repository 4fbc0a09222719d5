class_name Guard
extends Villager
## Keeps the gate for the watch. She says what she thinks of those who come by, and unmasks a known culprit.

const SEIZE_METERS := 2.2
const WRONGS: Array[StringName] = [&"talk_rudely", &"steal_item", &"steal_money", &"attack", &"insult"]

@export var customer: Villager


func _ready() -> void:
	super()
	character.someone_noticed.connect(_on_someone_noticed)


func _physics_process(delta: float) -> void:
	if player.is_masked() and distance_to(player) < SEIZE_METERS and _blames(Player.MASK):
		character.world.reveal(Player.MASK, player)
		bark(player)
	super(delta)


## A description starts with the feeling, which her tag shows. Then come her opinion and its reasons.
func bark(about: Variant) -> void:
	say("\n".join(character.describe(about).split("\n").slice(1, 4 if _blames(about) else 2)))


## Returns whether there was a fine to pay.
func take_fine() -> bool:
	if player.is_masked() or not _blames(player):
		return false
	for action in WRONGS:
		character.world.forgive(player, action)
	say("Then we are square.")
	return true


func _blames(who: Variant) -> bool:
	return character.get_band(who) in [&"cold", &"hostile"]


func _on_someone_noticed(who: int) -> void:
	if who in [player.character.id, Player.MASK, customer.character.id]:
		bark(who)
