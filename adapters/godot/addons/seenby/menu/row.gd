extends PanelContainer
## One row of the menu, for eyes, the pointer and screen readers.

signal pointed(command: int)

var _pressed_at := Vector2.INF

@onready var _parts: BoxContainer = %Parts
@onready var _label: Label = %Label
@onready var _less: Label = %Less
@onready var _value: Label = %Value
@onready var _swatch: ColorRect = %Swatch
@onready var _more: Label = %More


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if event is InputEventMouseMotion:
		pointed.emit(-1)
	elif click and click.button_index == MOUSE_BUTTON_LEFT:
		if click.pressed:
			_pressed_at = click.global_position
		# A finger that has moved was scrolling.
		elif click.global_position.distance_to(_pressed_at) < _less.size.y / 2.0:
			_pressed_at = Vector2.INF
			pointed.emit(_command_at(click.global_position))


func _notification(what: int) -> void:
	if what != NOTIFICATION_ACCESSIBILITY_UPDATE:
		return
	var element := get_accessibility_element()
	var role := DisplayServer.ROLE_SPIN_BUTTON if _more.visible else DisplayServer.ROLE_BUTTON
	DisplayServer.accessibility_update_set_role(element, role)
	DisplayServer.accessibility_update_set_value(element, _value.text)
	var commands: Dictionary[DisplayServer.AccessibilityAction, int] = {
		DisplayServer.ACTION_CLICK: SeenbyKit.CHOOSE,
		DisplayServer.ACTION_INCREMENT: SeenbyKit.MORE,
		DisplayServer.ACTION_DECREMENT: SeenbyKit.LESS,
	}
	for action: DisplayServer.AccessibilityAction in commands:
		var act := pointed.emit.bind(commands[action]).unbind(1)
		DisplayServer.accessibility_update_add_action(element, action, act)


func show_row(row: Dictionary, is_focused: bool, sizes: Dictionary, width: float) -> void:
	var line: float = sizes.line
	theme_type_variation = &"SeenbyFocusedRow" if is_focused else &"SeenbyRow"
	for part: Label in [_label, _less, _value, _more]:
		part.theme_type_variation = &"SeenbyFocusedText" if is_focused else &"SeenbyText"
	_label.text = row.label
	_value.text = row.value
	for arrow: Label in [_less, _more]:
		arrow.visible = row.steps
		arrow.custom_minimum_size.x = floorf(0.8 * line)
	_swatch.color = row.swatch
	_swatch.visible = _swatch.color.a > 0.0
	_swatch.custom_minimum_size = Vector2(line, line)

	var room := width - get_theme_stylebox(&"panel").get_minimum_size().x
	var beside := line * (1.25 * float(_swatch.visible) + 2.1 * float(row.steps))
	var wanted := maxf(_width_of(_value), sizes.value if row.steps else 0.0)
	_value.custom_minimum_size.x = minf(wanted, room - beside)
	# Where the two do not fit side by side, the value goes under its label.
	var after := wanted + beside + line / 4.0
	_parts.vertical = _width_of(_label) + after > room and after > room / 5.0
	accessibility_name = _label.text
	queue_accessibility_update()
	if is_focused:
		grab_focus()


func _width_of(label: Label) -> float:
	var font := label.get_theme_font(&"font")
	var font_size := label.get_theme_font_size(&"font_size")
	return ceilf(font.get_string_size(label.text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x) + 1.0


func _command_at(point: Vector2) -> int:
	if _less.visible and _less.get_global_rect().has_point(point):
		return SeenbyKit.LESS
	if _more.visible and _more.get_global_rect().has_point(point):
		return SeenbyKit.MORE
	return SeenbyKit.CHOOSE
