@tool
extends EditorExportPlugin
## Packs the presets and the fitted filters, which Godot does not know that the game reads.

const Settings := preload("../settings.gd")


func _get_name() -> String:
	return "seenby"


func _export_begin(
	_features: PackedStringArray, _is_debug: bool, _path: String, _flags: int
) -> void:
	for file: String in _files():
		add_file(file, FileAccess.get_file_as_bytes(file), false)


# Some presets would pack a JSON file a second time.
func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path in _files():
		skip()


func _files() -> PackedStringArray:
	var files := PackedStringArray()
	for key: String in Settings.DEFAULTS:
		if key.begins_with("color/") and Settings.path(key) and Settings.path(key) not in files:
			files.append(Settings.path(key))
	return files
