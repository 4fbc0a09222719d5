class_name Villager
extends Figure
## Carries out the tasks of a villager's behaviour tree, which is in village.toml.
##
## Seeing, hearing, meeting and gossip need no code: the town preset does them.

## Wider than a body, so that the player cannot keep it from getting home.
const HOME_METERS := 0.8
const TALK_METERS := 1.7
const SPEECH_SECONDS := 4.0

@export var player: Player
## Whom it strolls over to, if its tree makes visits.
@export var friend: Villager

var _task := &""
var _ticket := 0
var _speech_seconds := 0.0
var _tag := Caption.new(0.0)
var _speech := Caption.new(44.0, Color("ffd166"))

@onready var home := position
@onready var _post := basis.z


func _ready() -> void:
	add_child(_tag)
	add_child(_speech)
	_speech.render_priority = 3
	_speech.outline_render_priority = 2
	character.line_spoken.connect(func(text: String, _key: StringName) -> void: say(text))
	character.task_started.connect(_on_task_started)
	character.deed_learnt.connect(_on_deed_learnt)
	character.sound_heard.connect(say.bind("What was that?").unbind(3))


func _physics_process(delta: float) -> void:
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


## What it last said.
func speech() -> String:
	return _speech.text


func say(text: String) -> void:
	_speech.text = text
	_speech_seconds = SPEECH_SECONDS


func _on_task_started(task: StringName, _argument: float, ticket: int) -> void:
	_task = task
	_ticket = ticket


func _on_deed_learnt(memory: Dictionary, teller: int) -> void:
	if teller != 0:
		var gossip: Villager = character.world.find_actor(teller).get_parent()
		var doer := character.world.get_name_of(memory.actor)
		gossip.say("They say %s %s!" % [doer, Deeds.TOLD.get(memory.action, "was here")])


## Does a frame of the task, and returns whether that is done. The tree itself ends the last two.
func _work(delta: float) -> bool:
	match _task:
		&"go_home":
			return _walk_to(home, HOME_METERS)
		&"visit":
			return _walk_to(friend.position, TALK_METERS)
		&"keep_post":
			turn_to(_post, delta)
		&"react":
			heading = character.steering_direction * character.steering_urgency
			if heading == Vector3.ZERO:
				rotation.y -= deg_to_rad(acting.turn_degrees) * TURN_PER_SECOND * delta
	return false


func _walk_to(place: Vector3, within: float) -> bool:
	var arrived := position.distance_to(place) <= within
	heading = Vector3.ZERO if arrived else position.direction_to(place)
	if is_on_wall() and heading.dot(get_wall_normal()) < -0.7:
		heading = get_wall_normal().cross(Vector3.UP)
	return arrived
