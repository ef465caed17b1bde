extends Node
## In debug builds, hears the editor's "See it as" and reloads the presets when they are edited.

const Settings := preload("../settings.gd")

var _kit: SeenbyKit


func _init(kit: SeenbyKit) -> void:
	_kit = kit


func _ready() -> void:
	EngineDebugger.register_message_capture(&"seenby", _hear_editor)
	var presets := Settings.path("color/presets")
	if presets and OS.has_feature("editor") and not _kit.is_scripted():
		var timer := Timer.new()
		timer.timeout.connect(_reload.bind(ProjectSettings.globalize_path(presets)))
		add_child(timer)
		timer.start(0.3)


func _exit_tree() -> void:
	if EngineDebugger.has_capture(&"seenby"):
		EngineDebugger.unregister_message_capture(&"seenby")


func _hear_editor(message: String, data: Array) -> bool:
	return message == "sees" and _kit.see_as(data[0]).is_empty()


func _reload(file: String) -> void:
	for warning: String in _kit.poll_presets(file):
		push_warning(warning)
