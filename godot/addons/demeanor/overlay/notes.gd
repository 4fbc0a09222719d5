extends RichTextLabel
## The mood's name, the memories, the running branch and the trace.

const HEADING := Color(1.0, 0.82, 0.25)
const MEMORIES := 5
const EVENTS := 6

# An id in a line of the trace.
var _ids := RegEx.create_from_string("(?<=\\bby |toward |with |met |\\bon |from |of |forget )\\d+\\b(?!\\.)")


## What to call an actor: the name of its body, or else its display name, or else its id.
static func name_of(world: DemeanorWorld, id: int) -> String:
	var node := world.find_actor(id)
	if node is DemeanorCharacter and node.get_parent() != null:
		node = node.get_parent()
	var called := world.get_name_of(id) if node == null else String(node.name)
	return "#%d" % id if called.is_empty() else called


func _init() -> void:
	scroll_active = false
	add_theme_font_size_override(&"normal_font_size", 12)


func describe(npc: DemeanorNpc) -> void:
	var memories := PackedStringArray()
	for memory: Dictionary in npc.get_memories().slice(0, MEMORIES):
		memories.append(_memory(npc.world, memory))
	var events := npc.get_trace().split("\n", false).slice(-EVENTS)
	events.reverse()
	for event: int in events.size():
		events[event] = _with_names(npc.world, events[event])
	var mood := String(npc.mood) if npc.mood == &"neutral" else "%s %s" % [npc.mood_strength, npc.mood]
	clear()
	_section("Mood", [mood])
	_section("Memories", memories)
	_section("Running branch", npc.get_tree_branch().slice(-4))
	_section("Why, newest first", events)


func _section(heading: String, lines: PackedStringArray) -> void:
	push_color(HEADING)
	add_text(heading + "\n")
	pop()
	add_text(("none" if lines.is_empty() else "\n".join(lines)) + "\n")


func _memory(world: DemeanorWorld, memory: Dictionary) -> String:
	var actor: int = memory.actor
	var seconds: float = memory.age_seconds
	var deed: StringName = memory.action
	var age := "%.0f s" % seconds
	if seconds >= 3600.0:
		age = "%.1f days" % (seconds / 86400.0) if seconds >= 86400.0 else "%.0f h" % (seconds / 3600.0)
	var what := "caused" if deed.is_empty() else String(deed)
	var parts := [memory.emotion, memory.strength, what, name_of(world, actor), memory.origin, age]
	return "%s %.2f: %s by %s, %s %s ago" % parts


func _with_names(world: DemeanorWorld, line: String) -> String:
	var found := _ids.search_all(line)
	found.reverse()
	for id: RegExMatch in found:
		line = (
			line.left(id.get_start()) + name_of(world, id.get_string().to_int()) + line.substr(id.get_end())
		)
	return line
