@tool
extends EditorPlugin
## Reads what the editor shows: the warnings in the scene dock, the inspector's suggestions, and the help.

const WARNINGS := {
	"Misspelt": 'did you mean "guard"?',
	"Twin": "Body/Misspelt has the same id",
	"Unwired": "Correct posture_parameter",
	"Headless": "Set head_bone",
	"Bodiless": "Its parent is no Node3D or Node2D",
	"Flat": "Its body is 2D and its world is 3D",
	"Mob": 'did you mean "coward"?',
	"Aside": 'did you mean "faction"?',
}
const HELP := {
	"DemeanorWorld":
	["follows pause and time scale", "Jumps ahead", "Memories fade by the calendar", "cast no rays"],
	"DemeanorCharacter": ["Gives its parent", "Does an action of the config", "Its tree says a line"],
	"DemeanorNpc":
	["Everything that can be done", "most striking deed", "Serotonin, noradrenaline", "a sentence on each"],
	"DemeanorSkeletonModifier3D": ["on top of the animation", "As imported glTF models do"],
	"DemeanorActing3D": ["set nothing", "gives way to lip sync"],
	"DemeanorFace": ["with no skeleton"],
	"DemeanorCrowd": ["with no node for each", "one instance for each member"],
	"DemeanorConfig": ["exported with the game"],
	"DemeanorPersonality": ["Big Five"],
}


func _enter_tree() -> void:
	if "--editor-checks" in OS.get_cmdline_user_args():
		_run()


func _run() -> void:
	await _settle()
	EditorInterface.open_scene_from_path("res://editor/faulty.tscn")
	await _settle()
	var shown := _warnings()
	for node: String in WARNINGS:
		_require(WARNINGS[node], shown.get(node, ""))
	_require("Move them under this node", shown.get("Aside", ""))
	if shown.has("Sound") or shown.has("World"):
		push_error("a sound node has a warning: %s" % shown)
	print("  ok  the_scene_dock_warns_of_each_fault")

	var aside: DemeanorWorld = EditorInterface.get_edited_scene_root().get_node("Aside")
	aside.config.text = "[archetypes.guard]\ntre = 1"
	await get_tree().create_timer(1.5).timeout
	_require('did you mean "tree"?', _warnings().get("Aside", ""))
	print("  ok  a_warning_follows_an_edit_of_the_config")

	var character := EditorInterface.get_edited_scene_root().get_node("World/Body/Sound")
	_require("default,coward,guard", character.get_property_list())
	_require("<null>", character.get(&"npc"))
	_require("DemeanorConfig", EditorInterface.get_resource_filesystem().get_file_type("res://village.toml"))
	print("  ok  the_inspector_suggests_archetypes_and_nothing_runs")

	var config := FileAccess.get_file_as_string("res://village.toml")
	EditorInterface.save_scene_as("res://editor/saved.tscn", false)
	var saved := FileAccess.get_file_as_string("res://editor/saved.tscn")
	for words: String in ['path="res://village.toml"', 'animation_tree = NodePath("../Tree")', "size = 10"]:
		_require(words, saved)
	_require(config, FileAccess.get_file_as_string("res://village.toml"))
	print("  ok  a_scene_saves_its_settings")

	await _check_preview()
	for type: String in HELP:
		EditorInterface.get_script_editor().goto_help("class_name:" + type)
		await _settle()
		var pages := ""
		for page: RichTextLabel in _all("RichTextLabel"):
			pages += page.get_parsed_text()
		for words: String in HELP[type]:
			_require(words, pages)
	print("  ok  every_class_has_help\npassed: 6")
	get_tree().quit()


func _check_preview() -> void:
	var figure := TestFigure.new()
	var acting := figure.add_acting()
	EditorInterface.get_edited_scene_root().add_child(figure)
	acting.preview_emotion = &"fear"
	await get_tree().create_timer(1.5).timeout
	_require('left_hand: "LeftHand"', acting.report)
	_require([true, true], [figure.at("Hips").y < 0.9, figure.weight(&"browInnerUp") > 0.3])
	acting.preview_emotion = &""
	await _settle()
	_require([true, true], [figure.at("Hips").y > 0.94, figure.weight(&"browInnerUp") == 0.0])
	figure.free()
	print("  ok  the_acting_node_previews_a_feeling_and_shows_what_it_found")


func _require(words: Variant, found: Variant) -> void:
	if not str(words) in str(found):
		push_error("%s is not in %s" % [words, str(found).left(300)])


func _settle() -> void:
	for frame: int in 30:
		await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame


func _all(type: String) -> Array[Node]:
	return EditorInterface.get_base_control().find_children("*", type, true, false)


func _warnings() -> Dictionary:
	var found := {}
	for tree: Tree in _all("Tree"):
		var item := tree.get_root()
		while item != null:
			for button: int in item.get_button_count(0):
				var tooltip := item.get_button_tooltip_text(0, button)
				if "warning" in tooltip:
					found[item.get_text(0)] = " ".join(tooltip.replace("\n", " ").split(" ", false))
			item = item.get_next_in_tree()
	return found
