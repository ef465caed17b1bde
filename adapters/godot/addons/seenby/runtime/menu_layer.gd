extends CanvasLayer
## Shows the menu's scene while it is open, and holds the game still meanwhile.

const Look := preload("look.gd")
const Menu := preload("../menu/menu.gd")
const Settings := preload("../settings.gd")

var _kit: SeenbyKit
var _follow: Callable
var _menu: Menu
var _has_paused := false
var _mouse_mode: Input.MouseMode
var _focus_before: WeakRef


func _init(kit: SeenbyKit, follow: Callable) -> void:
	_kit = kit
	_follow = follow
	layer = RenderingServer.CANVAS_LAYER_MAX - 1
	add_to_group(Look.KITS)


func _ready() -> void:
	get_viewport().size_changed.connect(refresh)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _menu:
		refresh.call_deferred()


func refresh() -> void:
	if _kit.is_menu_open():
		if not _menu:
			_open()
		var window := get_viewport().get_visible_rect().size
		_menu.theme = Look.build(_kit, window)
		_menu.show_page(_kit.page(), _kit.sizes(window))
	elif _menu:
		_close()


func _open() -> void:
	_focus_before = weakref(get_viewport().gui_get_focus_owner())
	_mouse_mode = Input.mouse_mode
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	if Settings.value("menu/pauses") and not get_tree().paused:
		_has_paused = true
		get_tree().paused = true
	_menu = (load(Settings.path("menu/scene")) as PackedScene).instantiate()
	_menu.pointed.connect(_on_pointed)
	add_child(_menu)


func _close() -> void:
	_menu.hide()
	_menu.queue_free()
	_menu = null
	Input.mouse_mode = _mouse_mode
	var focused: Control = _focus_before.get_ref()
	if focused and focused.is_visible_in_tree():
		focused.grab_focus()
	if not _kit.is_scripted():
		# The press that closed the menu would otherwise count as just pressed in the game.
		_kit.release_actions()
		await get_tree().physics_frame
		await get_tree().physics_frame
		await get_tree().process_frame
	if _has_paused and not _menu:
		_has_paused = false
		get_tree().paused = false


func _on_pointed(row: int, command: int) -> void:
	if _kit.is_scripted():
		return
	_kit.focus(row)
	if command >= 0:
		_kit.command(command)
	_follow.call()
