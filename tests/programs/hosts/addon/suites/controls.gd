extends "base.gd"

var _jumps = 0
var _heard = []


func _init():
	process_mode = PROCESS_MODE_ALWAYS


func _input(event):
	if event is InputEventKey and event.pressed:
		_heard.append(event.keycode)


func _physics_process(_delta):
	if Input.is_action_just_pressed("jump") and not get_tree().paused:
		_jumps += 1


func _tilt(axis, value, pad = 0):
	var event = InputEventJoypadMotion.new()
	event.device = pad
	event.axis = axis
	event.axis_value = value
	await send(event)


func _rebind(row):
	Seenby.open_menu("controls")
	for _step in row:
		await tap([KEY_DOWN])
	await tap([KEY_ENTER])


func _way():
	return Input.get_vector("move_left", "move_right", "move_forward", "move_back")


func test_the_rows_are_the_projects_own_actions():
	Seenby.open_menu("controls")
	var sticks = ["Move ↑", "W", "Move ←", "A", "Move ↓", "S", "Move →", "D"]
	var buttons = ["Jump", "Space", "Start", "Space", "Aim", "Right click", "Zoom", "Z"]
	same(shown().slice(1, 18), sticks + buttons + ["Holding and sticks"])
	same([Seenby.hint("move_left"), Seenby.hint("move")], ["A", "W A S D"])


func test_a_game_that_uses_esc_keeps_it_and_the_menu_opens_on_f10():
	_heard = []
	await tap([KEY_ESCAPE])
	same([_heard, Seenby.is_menu_open()], [[KEY_ESCAPE], false])
	await tap([KEY_F10, KEY_DOWN])
	same([_heard, Seenby.is_menu_open(), get_tree().paused], [[KEY_ESCAPE], true, true])
	await tap([KEY_ESCAPE])
	same([_heard, Seenby.is_menu_open(), get_tree().paused], [[KEY_ESCAPE], false, false])
	await tap([KEY_F10, KEY_F10])
	same(Seenby.is_menu_open(), false)


func test_the_press_that_closes_the_menu_is_no_jump():
	_jumps = 0
	await tap([KEY_F10, KEY_UP, KEY_SPACE])
	same([Seenby.is_menu_open(), _jumps], [false, 0])
	await tap([KEY_SPACE])
	same(_jumps, 1)


func test_a_game_that_was_paused_stays_so_and_gets_its_focus_back():
	var button = add(Button.new())
	button.grab_focus()
	get_tree().paused = true
	await tap([KEY_F10, KEY_ESCAPE])
	same([get_tree().paused, button.has_focus()], [true, true])
	get_tree().paused = false


func test_a_swap_reaches_the_input_map_and_leaves_other_events_alone():
	await _rebind(4)
	await tap([KEY_K, KEY_F10])
	await _rebind(7)
	await tap([KEY_W, KEY_F10])
	await key(KEY_W)
	same([Input.is_action_pressed("zoom"), _way()], [true, Vector2.ZERO])
	await key(KEY_W, false)
	await key(KEY_Z)
	same([Input.is_action_pressed("zoom"), _way()], [false, Vector2.UP])
	await key(KEY_Z, false)
	var kinds = InputMap.action_get_events("move_forward").map(func(e): return e.get_class())
	same(kinds, ["InputEventKey", "InputEventJoypadMotion", "InputEventJoypadButton"])
	same(InputMap.action_get_events("jump")[-1].as_text_physical_keycode(), "Ctrl+J")


func test_a_click_is_bound_and_does_not_also_work_the_row():
	await _rebind(4)
	var click = InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.position = get_viewport().gui_get_focus_owner().get_global_rect().get_center()
	for is_down in [true, false]:
		click.pressed = is_down
		await send(click.duplicate())
	same([Seenby.options.mouse, "Left click" in shown()], [{"jump": ["Left"]}, true])


func test_a_half_axis_is_rebound_on_its_own_pad():
	await _rebind(7)
	for value in [0.0, 1.0, 0.0]:
		await _tilt(JOY_AXIS_RIGHT_X, value, 1)
	same(Seenby.options.pad, {"zoom": ["RightStickRight"]})
	await tap([KEY_F10])
	for pad in [0, 1]:
		await _tilt(JOY_AXIS_RIGHT_X, 1.0, pad)
		same(Input.is_action_pressed("zoom"), pad == 1)
		await _tilt(JOY_AXIS_RIGHT_X, 0.0, pad)


func test_a_toggle_holds_the_action_and_its_keys_are_still_listed():
	Seenby.set_options({"toggles": ["zoom"]})
	for is_on in [true, false]:
		await tap([KEY_Z])
		same(Input.is_action_pressed("zoom"), is_on)
	same(InputMap.action_get_events("zoom")[0].physical_keycode, KEY_Z)


func test_inversion_and_sensitivity_shape_get_vector():
	await _tilt(JOY_AXIS_LEFT_Y, -1.0)
	same(_way(), Vector2.UP)
	Seenby.set_options({"inverted": ["move.y"]})
	await frames()
	same(_way(), Vector2.DOWN)
	Seenby.set_options({"sensitivity": {"move": 50.0}})
	await frames()
	same(Input.get_action_strength("move_back"), 0.5)
	await _tilt(JOY_AXIS_LEFT_Y, 0.0)
	same(_way(), Vector2.ZERO)


func test_the_menus_own_key_cancels_a_wait_and_a_comma_is_labelled_as_one():
	await _rebind(4)
	await tap([KEY_F10])
	same([Seenby.options.keys, Seenby.is_menu_open()], [{}, true])
	await tap([KEY_ENTER, KEY_COMMA])
	same(Seenby.hint("jump"), ",")
