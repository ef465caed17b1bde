@tool
extends EditorPlugin
## Adds the autoload, the settings, "See it as" and the caption fields.

const CaptionFields := preload("caption_fields.gd")
const ExportedFiles := preload("exported_files.gd")
const SeeItAs := preload("see_it_as.gd")
const Settings := preload("../settings.gd")

var _games := EditorDebuggerPlugin.new()
var _fields := CaptionFields.new()
var _files := ExportedFiles.new()
var _menu: SeeItAs


func _enable_plugin() -> void:
	add_autoload_singleton("Seenby", "res://addons/seenby/seenby.gd")


func _disable_plugin() -> void:
	remove_autoload_singleton("Seenby")


func _enter_tree() -> void:
	Settings.register()
	add_debugger_plugin(_games)
	add_inspector_plugin(_fields)
	add_export_plugin(_files)
	_menu = SeeItAs.new(_games)
	add_control_to_container(CONTAINER_TOOLBAR, _menu)


func _exit_tree() -> void:
	remove_control_from_container(CONTAINER_TOOLBAR, _menu)
	_menu.free()
	remove_export_plugin(_files)
	remove_inspector_plugin(_fields)
	remove_debugger_plugin(_games)


func _run_scene(_scene: String, arguments: PackedStringArray) -> PackedStringArray:
	return _menu.with_flag(arguments)
