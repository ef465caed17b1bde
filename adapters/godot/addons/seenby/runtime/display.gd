extends Node
## Applies the player's resolution and fullscreen, and a tour's window.

var _kit: SeenbyKit
var _own_size: Vector2i
var _own_mode: Window.Mode
var _size := Vector2i.ZERO
var _is_fullscreen := false


func _init(kit: SeenbyKit) -> void:
	_kit = kit


func _ready() -> void:
	var window := get_window()
	if _kit.tour_size():
		window.mode = Window.MODE_WINDOWED
		window.min_size = Vector2i.ZERO
		window.size = _kit.tour_size()
	_own_size = window.size
	_own_mode = window.mode
	if OS.has_feature("pc") and not Engine.is_embedded_in_editor():
		var monitor := DisplayServer.screen_get_size()
		if monitor:
			_kit.set_monitor(monitor)


func refresh() -> void:
	if _size == _kit.resolution() and _is_fullscreen == _kit.is_fullscreen():
		return
	_size = _kit.resolution()
	_is_fullscreen = _kit.is_fullscreen()
	var window := get_window()
	if _is_fullscreen:
		window.mode = Window.MODE_FULLSCREEN
		return
	window.mode = Window.MODE_WINDOWED if _size else _own_mode
	if window.mode == Window.MODE_WINDOWED:
		window.size = _size if _size else _own_size
		window.move_to_center()
