extends TestCase
## A freed node, given to any method or property, is an error and changes nothing.


func test_a_node_property_refuses_a_freed_node_and_keeps_its_value() -> void:
	var world := add_world()
	var body := add_body(world, "Guard")
	var guard := add_character(body)
	var modifier := DemeanorSkeletonModifier3D.new()
	var tree := AnimationTree.new()
	guard.head = body
	guard.animation_tree = tree
	modifier.character = guard
	# Typed variables, since GDScript passes those to a typed parameter without checking them.
	var freed_head := Node3D.new()
	var freed_tree := AnimationTree.new()
	var freed_character := DemeanorCharacter.new()
	for node: Node in [freed_head, freed_tree, freed_character]:
		node.free()
	for words: String in ["head", "head", "animation_tree", "animation_tree", "character", "character"]:
		expect_error(words + " was freed")
	guard.set_head(freed_head)
	guard.head = freed_head
	guard.set_animation_tree(freed_tree)
	guard.animation_tree = freed_tree
	modifier.set_character(freed_character)
	modifier.character = freed_character
	expect_error("animation_tree must be a node of class AnimationTree, or null, not a Node3D")
	guard.set_animation_tree(body)
	same([guard.head, guard.get_animation_tree(), modifier.character], [body, tree, guard])

	guard.head = null
	tree.free()
	modifier.free()
	same([guard.head, guard.animation_tree], [null, null])


func test_every_method_that_takes_someone_refuses_a_freed_node() -> void:
	var world := add_world()
	var guard := add_character(add_body(world, "Guard"))
	var npc := guard.npc
	var crowd := add_crowd(world, 1)
	var freed := Node3D.new()
	freed.free()
	var calls: Array[Callable] = [
		guard.feed_action.bind(&"attack", freed),
		guard.sustain.bind(&"fear", 1.0, freed),
		guard.perceive.bind(1.0, 1.0, freed),
		guard.meet.bind(freed),
		guard.get_attitude.bind(freed),
		guard.start_tree.bind(&"toll", freed),
		npc.forget.bind(freed),
		npc.witness.bind(&"attack", freed),
		npc.hear.bind(&"attack", 7, freed),
		npc.gossip.bind(freed),
		npc.set_liking.bind(freed, 1.0),
		npc.set_partner.bind(freed),
		npc.set_body.bind(freed),
		crowd.set_bodies.bind(freed),
		crowd.feel.bind(PackedInt32Array([0]), &"fear", 1.0, freed),
		crowd.get_members_in_area.bind(freed, 1.0),
		world.feel_in_area.bind(freed, 1.0, &"fear", 1.0),
		world.destroy_npc.bind(freed),
		world.find_npc.bind(freed),
		world.get_id_of.bind(freed),
		world.set_faction_of.bind(freed, &"watch"),
		world.set_actor_position.bind(7, freed),
		world.shift_origin.bind(freed),
		world.appraise.bind({}, 1.0, freed),
	]
	var state := world.get_state_hash()
	for wrong_call: Callable in calls:
		expect_error("was freed")
		wrong_call.call()
	same(world.get_state_hash(), state)


func test_no_method_has_a_parameter_that_is_typed_as_a_node() -> void:
	for type: StringName in ClassDB.get_class_list():
		if not type.begins_with("Demeanor"):
			continue
		for method: Dictionary in ClassDB.class_get_method_list(type, true):
			for argument: Dictionary in method.args:
				var wanted: StringName = argument["class_name"]
				var is_safe: bool = (
					argument.type != TYPE_OBJECT or ClassDB.is_parent_class(wanted, &"RefCounted")
				)
				check(
					is_safe, "%s.%s could be given a freed %s; take a Variant" % [type, method.name, wanted]
				)
