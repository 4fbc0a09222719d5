extends TestCase
## What scripts can see of the classes is a promise, and interface.txt is its record.

const CLASSES: Array[StringName] = [
	&"DemeanorActing3D",
	&"DemeanorCharacter",
	&"DemeanorConfig",
	&"DemeanorCrowd",
	&"DemeanorFace",
	&"DemeanorFaceReading",
	&"DemeanorNpc",
	&"DemeanorPersonality",
	&"DemeanorSkeletonModifier3D",
	&"DemeanorWorld",
]


func test_the_classes_are_as_recorded() -> void:
	var lines := PackedStringArray()
	for type: StringName in CLASSES:
		for member: String in _members(type):
			lines.append("%s %s" % [type, member])
	lines.sort()
	FileAccess.open("res://interface_now.txt", FileAccess.WRITE).store_string("\n".join(lines) + "\n")
	var recorded := FileAccess.get_file_as_string("res://interface.txt").split("\n", false)
	for line: String in recorded:
		check(line in lines, "removed or changed, which breaks games: " + line)
	for line: String in lines:
		check(line in recorded, "new; run `cargo xtask regenerate godot-interface`: " + line)


func _members(type: StringName) -> PackedStringArray:
	var members := PackedStringArray()
	for method: Dictionary in ClassDB.class_get_method_list(type, true):
		var method_name: String = method.name
		var result: Dictionary = method["return"]
		if not method_name.begins_with("_"):
			members.append("func %s -> %s" % [_signature(method), _type(result)])
	for declared: Dictionary in ClassDB.class_get_signal_list(type, true):
		members.append("signal " + _signature(declared))
	for property: Dictionary in ClassDB.class_get_property_list(type, true):
		if property.type != TYPE_NIL:
			members.append("var %s: %s" % [property.name, _type(property)])
	for constant: String in ClassDB.class_get_integer_constant_list(type, true):
		members.append("const %s = %d" % [constant, ClassDB.class_get_integer_constant(type, constant)])
	return members


func _signature(method: Dictionary) -> String:
	var arguments: Array = method.args
	var defaults: Array = method.default_args
	var shown := arguments.map(func(each: Dictionary) -> String: return "%s: %s" % [each.name, _type(each)])
	for back: int in defaults.size():
		shown[-1 - back] += " = " + var_to_str(defaults[-1 - back])
	return "%s(%s)" % [method.name, ", ".join(shown)]


func _type(info: Dictionary) -> String:
	var kind: int = info.type
	if kind == TYPE_NIL:
		return "Variant" if info.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	return info["class_name"] if info["class_name"] else type_string(kind)
