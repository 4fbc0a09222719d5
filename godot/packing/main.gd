extends Node
## Loads configs in every way that a game can, among other TOML files: in the project, and once exported.

const UNRELATED: Array[String] = ["deploy", "unparsable"]
## Each of these shares a key or a table's name with a config.
const ALIKE: Array[String] = ["preset", "actions", "partly_valid"]

var _failures := 0


func _ready() -> void:
	_check_configs()
	if "--other-loader" in OS.get_cmdline_user_args():
		_check_other_loader()
	else:
		_check_other_files()
	print("passed: 1" if _failures == 0 else "failed: %d" % _failures)
	get_tree().quit()


func _check_configs() -> void:
	var layered: DemeanorWorld = $Layered
	var faulty: DemeanorWorld = $Faulty
	_check("cook" in layered.get_archetype_names(), "a scene's config and layer")
	_check("did you mean" in faulty.config.get_error(), "a scene's config with a fault")
	_check("smith" in DemeanorWorld.get_default_3d().get_archetype_names(), "the settings' layers")

	# No search of this script can find these paths.
	for file: String in ["empty", "comments", "minimal"]:
		var config: DemeanorConfig = load("res://configs/%s.toml" % file)
		_check(config != null and config.get_error() == "", file)
	var mod: DemeanorConfig = load("res://configs/%s.toml" % "mod")
	var layers: Array[DemeanorConfig] = [mod]
	layered.config_layers = layers
	_check("miller" in layered.get_archetype_names(), "a layer that only a script loads")


func _check_other_files() -> void:
	var faulty: DemeanorConfig = load("res://configs/faulty_in_script.toml")
	_check("did you mean" in faulty.get_error(), "a script's config with a fault")
	_check(
		"42" in FileAccess.get_file_as_string("res://other/requested.toml"), "a file that the filter takes"
	)
	for file: String in UNRELATED:
		_check(not ResourceLoader.exists("res://other/%s.toml" % file), file + " is no resource")
	var is_exported := OS.has_feature("template")
	for file: String in UNRELATED + ALIKE:
		_check(FileAccess.file_exists("res://other/%s.toml" % file) != is_exported, file + " stays out")
	# To name a file is not to load it as a resource.
	_check(FileAccess.file_exists("res://other/actions.toml") != is_exported, "a named file stays out")


func _check_other_loader() -> void:
	for file: String in UNRELATED + ALIKE:
		_check(load("res://other/%s.toml" % file).resource_name == "other", file + " is the other addon's")


func _check(holds: bool, what: String) -> void:
	if not holds:
		_failures += 1
		push_error("failed: " + what)
