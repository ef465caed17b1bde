extends Node
## Passes input to the kit, keeps it from the game while the menu is open, and rebinds the InputMap.

const Settings := preload("../settings.gd")

const MENU_ACTION := &"seenby_menu"
## Of Godot's own actions, tours can press these.
const TOURED: Array[String] = [
	"ui_accept", "ui_select", "ui_cancel", "ui_up", "ui_left", "ui_down", "ui_right"
]

var _kit: SeenbyKit
var _follow: Callable
var _was_open := false
var _was_waiting := false


static func declare(kit: SeenbyKit) -> void:
	var own := PackedStringArray()
	for action: String in InputMap.get_actions():
		if not action.begins_with("ui_") and action != MENU_ACTION:
			own.append(action)
	var offered := PackedStringArray(Settings.value("controls/actions"))
	var all := PackedStringArray()
	for action: String in offered + own + PackedStringArray(TOURED):
		if InputMap.has_action(action) and not action in all:
			all.append(action)
	kit.declare_actions(all, offered if offered else own)
	kit.refuse_conflicts(Settings.value("controls/refuses_conflicts"))
	var held := Array(Settings.value("controls/held_actions"))
	var contexts: Dictionary = Settings.value("controls/contexts")
	for action: String in Array(offered) + held + contexts.keys():
		if not kit.describe_action(action, action in held, contexts.get(action, "")):
			push_error('seenby: the settings name "%s", which the input map lacks' % action)
	if not InputMap.has_action(MENU_ACTION):
		_add_menu_action(own)


## Esc and Start, unless the game has its own use for them.
static func _add_menu_action(own: PackedStringArray) -> void:
	var key := InputEventKey.new()
	key.keycode = KEY_ESCAPE
	key.physical_keycode = KEY_ESCAPE
	var button := InputEventJoypadButton.new()
	button.button_index = JOY_BUTTON_START
	for action: String in own:
		if key.is_action(action):
			key.keycode = KEY_F10
			key.physical_keycode = KEY_F10
		if button.is_action(action):
			button.button_index = JOY_BUTTON_BACK
	InputMap.add_action(MENU_ACTION)
	for event: InputEvent in [key, button]:
		event.device = -1
		InputMap.action_add_event(MENU_ACTION, event)


func _init(kit: SeenbyKit, follow: Callable) -> void:
	_kit = kit
	_follow = follow
	process_mode = PROCESS_MODE_ALWAYS
	_kit.read_layout()


func _ready() -> void:
	# Unlike _input, this signal comes even while a popup has the focus.
	get_window().window_input.connect(_pass_on)
	Input.joy_connection_changed.connect(_on_pad_plugged)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_kit.let_go()
	elif what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_kit.read_layout()


func _process(_delta: float) -> void:
	if not _kit.is_scripted():
		_drive()


func _input(event: InputEvent) -> void:
	if event is InputEventAction or _kit.is_scripted():
		return
	var is_pointer := (
		event is InputEventMouse or event is InputEventScreenTouch or event is InputEventScreenDrag
	)
	if _was_open and (not is_pointer or _was_waiting or not _kit.is_menu_open()):
		get_viewport().set_input_as_handled()
	elif not _was_open and event.is_action_pressed(MENU_ACTION):
		get_viewport().set_input_as_handled()
		_kit.open_menu("options")
		_follow.call()


func refresh() -> void:
	_kit.write_input_map()


func _pass_on(event: InputEvent) -> void:
	_was_open = _kit.is_menu_open()
	_was_waiting = _kit.is_waiting()
	if event is InputEventMouseMotion or event is InputEventAction or _kit.is_scripted():
		return
	# Godot makes a click of each touch, which is nothing to bind.
	if event.device == InputEvent.DEVICE_ID_EMULATION and event is InputEventMouse:
		return
	if _was_waiting and event.is_action_pressed(MENU_ACTION):
		_kit.command(SeenbyKit.BACK)
		_follow.call()
		return
	var news := _kit.input(event, OS.is_debug_build() and not _was_waiting)
	if news:
		print("seenby: ", news)
	if _was_open and event.is_action_pressed(MENU_ACTION):
		if not event.is_action(&"ui_cancel"):
			_kit.close_menu()
	_follow.call()
	_drive()


func _drive() -> void:
	for event: InputEventAction in _kit.driven_events():
		Input.parse_input_event(event)


func _on_pad_plugged(_pad: int, is_connected: bool) -> void:
	if not is_connected:
		_kit.let_go()
