extends SceneTree
## Runs each method whose name begins with "test_" in each script in cases/.
## Words after "--" choose the tests whose names hold one of them.


func _initialize() -> void:
	await process_frame
	var passed := 0
	var failed := 0
	for file: String in DirAccess.get_files_at("res://cases"):
		if file.get_extension() != "gd":
			continue
		var script: GDScript = load("res://cases/" + file)
		if script == null or not script.can_instantiate():
			failed += 1
			continue
		for method: Dictionary in script.get_script_method_list():
			var test: String = method.name
			if not test.begins_with("test_") or not _is_chosen(file + test):
				continue
			if await _passes(script, test):
				passed += 1
				print("  ok  ", test.trim_prefix("test_"))
			else:
				failed += 1
				print("FAILED  ", test.trim_prefix("test_"))
	print("passed: %d" % passed if failed == 0 else "failed: %d" % failed)
	quit(0 if passed > 0 and failed == 0 else 1)


func _is_chosen(test: String) -> bool:
	var words := Array(OS.get_cmdline_user_args())
	return words.is_empty() or words.any(func(word: String) -> bool: return word in test)


func _passes(script: GDScript, test: String) -> bool:
	var case: TestCase = script.new()
	case.name = "Case"
	root.add_child(case)
	await case.call(test)
	await process_frame
	var passes := case.checks > 0 and case.failures == 0
	paused = false
	Engine.time_scale = 1.0
	for node: Node in root.get_children():
		node.free()
	return passes
