class_name Villager
extends Figure
## Carries out the tasks of a villager's behaviour tree, which is in village.toml.

const NOTICE_METERS := 4.5
## Wider than a body, so that the player cannot keep it from getting home.
const HOME_METERS := 0.8
const TALK_METERS := 1.7
const SAFE_METERS := 7.0
const SPEECH_SECONDS := 4.0

@export var player: Player

var _task := &""
var _ticket := 0
var _listener: Villager
var _sees_player := false
var _speech_seconds := 0.0
var _tag := Caption.new(0.0)
var _speech := Caption.new(44.0, Color("ffd166"))

@onready var home := position


func _ready() -> void:
	add_child(_tag)
	add_child(_speech)
	character.line_spoken.connect(func(text: String, _key: StringName) -> void: say(text))
	character.task_started.connect(_on_task_started)


func _physics_process(delta: float) -> void:
	_notice_player()
	heading = Vector3.ZERO
	if character.is_waiting_on(_ticket) and _work(delta):
		character.report_task(_ticket)
	super(delta)


func _process(delta: float) -> void:
	super(delta)
	_speech_seconds -= delta
	_speech.visible = _speech_seconds > 0.0
	acting.speaking = _speech_seconds > SPEECH_SECONDS - 1.5
	_tag.text = name
	if character.feeling != &"neutral":
		_tag.text += ": " + character.feeling


func say(text: String) -> void:
	_speech.text = text
	_speech_seconds = SPEECH_SECONDS


func _notice_player() -> void:
	var sees := distance_to(player) < NOTICE_METERS
	if sees and not _sees_player:
		character.meet(player)  # Stirs whatever it remembers of the player.
		character.perceive(0.0, 0.0, player)  # With no magnitude, it merely looks.
	elif _sees_player and not sees:
		character.clear_perception()
	_sees_player = sees


func _on_task_started(task: StringName, _argument: float, ticket: int) -> void:
	_task = task
	_ticket = ticket
	if task == &"gossip":
		var others := get_tree().get_nodes_in_group(&"villagers")
		others.erase(self)
		_listener = others.pick_random()


## Does a frame of the task, and returns whether that is done. The tree itself ends a stare or a flight.
func _work(delta: float) -> bool:
	match _task:
		&"go_home":
			return _walk_to(home, HOME_METERS)
		&"gossip":
			return _gossip()
		&"flee" when distance_to(player) < SAFE_METERS:
			heading = player.position.direction_to(position)
		&"flee", &"stare":
			turn_to(player.position - position, delta)
	return false


func _walk_to(place: Vector3, within: float) -> bool:
	var arrived := position.distance_to(place) <= within
	heading = Vector3.ZERO if arrived else position.direction_to(place)
	return arrived


func _gossip() -> bool:
	if not _walk_to(_listener.position, TALK_METERS):
		return false
	var story := character.npc.gossip(_listener)
	if not story.is_empty():
		say("Have you heard? The stranger %s!" % Deeds.TOLD.get(story["action"], "was here"))
	return true
