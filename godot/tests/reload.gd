extends SceneTree
## Loads the extension, causes an error, unloads it and loads it again. It names no class of the extension,
## which would keep that class in use.

const EXTENSION := "res://addons/demeanor/demeanor.gdextension"


func _initialize() -> void:
	await process_frame
	var states: Array[Array] = []
	for round_number: int in 3:
		var body := Node3D.new()
		var character: Node = ClassDB.instantiate(&"DemeanorCharacter")
		body.name = "Body"
		body.add_child(character)
		root.add_child(body)
		var world: Node = character.get(&"world")
		states.append([world.get(&"last_error"), world.call(&"get_state_hash"), character.get(&"feeling")])
		character.call(&"feel", &"fear", 1.0)
		print("expected error: unknown emotion")
		character.call(&"feel", &"dread", 1.0)
		await process_frame
		await process_frame
		body.free()
		world.free()
		var unloaded := GDExtensionManager.unload_extension(EXTENSION)
		var was_gone := not ClassDB.class_exists(&"DemeanorWorld")
		if [unloaded, was_gone, GDExtensionManager.load_extension(EXTENSION)] != [0, true, 0]:
			push_error("the extension did not unload and load")
	if states[0][0] != "" or states.count(states[0]) != states.size():
		push_error("the state was not fresh: %s" % [states])
	print("  ok  the_state_is_fresh_after_the_extension_is_loaded_again\npassed: 1")
	quit()
