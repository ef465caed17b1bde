extends Node
## Plays --tour and --shot, one physics tick a frame, and writes --record.

const Filter := preload("filter.gd")
const Layout := preload("layout.gd")
const Survey := preload("survey.gd")

## These work only while frames are drawn. Without them, a tour draws just its shots.
const DRAWN_CLASSES: Array[String] = [
	"VisibleOnScreenNotifier2D",
	"VisibleOnScreenNotifier3D",
	"GPUParticles2D",
	"GPUParticles3D",
	"SubViewport",
]

var _kit: SeenbyKit
var _follow: Callable
var _needs_drawing := false


func _init(kit: SeenbyKit, follow: Callable) -> void:
	_kit = kit
	_follow = follow


func _ready() -> void:
	if _kit.is_scripted():
		get_tree().node_added.connect(_notice)
		for node: Node in get_tree().root.find_children("*", "", true, false):
			_notice(node)
		if _holds(_kit.begin_script(Engine.physics_ticks_per_second)):
			_play()
	elif _kit.is_recording():
		# A tour's first step comes after the first frame, so a recording's does too.
		await get_tree().process_frame
		get_tree().physics_frame.connect(func() -> void: _holds(_kit.record_tick()))


func _exit_tree() -> void:
	_holds(_kit.save_recording())


func _play() -> void:
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	Engine.max_fps = 0
	OS.low_processor_usage_mode = false
	# Buffered events arrive at the start of the next frame, as a player's would.
	Input.use_accumulated_input = true
	await _frame_end()
	while true:
		var next := _kit.next_in_script()
		_follow.call()
		match next:
			{"tick": _}:
				for event: InputEventAction in _kit.driven_events():
					Input.parse_input_event(event)
					if event.pressed:
						_press_shortcuts(event)
				await _frame_end()
			{"shot": var shot}:
				await Layout.settle(2)
				if not _holds(_save(shot)):
					return
			{"error": var cause}:
				_holds(cause)
				return
			_:
				get_tree().quit()
				return


## Godot offers shortcuts only keys and pad buttons, and a tour has neither.
func _press_shortcuts(action: InputEventAction) -> void:
	var events: Array[InputEvent] = InputMap.action_get_events(action.action)
	events.append(action)
	var pressed: Array[Shortcut] = []
	for button: BaseButton in get_tree().root.find_children("*", "BaseButton", true, false):
		var shortcut := button.shortcut
		if shortcut and shortcut not in pressed and events.any(shortcut.matches_event):
			pressed.append(shortcut)
			var press := InputEventShortcut.new()
			press.shortcut = shortcut
			Input.parse_input_event(press)


## Resumes after every node has processed, and before the frame is drawn.
func _frame_end() -> void:
	var is_awaited := RenderingServer.frame_post_draw.has_connections()
	RenderingServer.render_loop_enabled = _needs_drawing or is_awaited
	await get_tree().physics_frame
	await get_tree().create_timer(0.0, true, false, true).timeout
	await Layout.settle()


func _save(shot: String) -> String:
	if DisplayServer.get_name() == "headless":
		return "a shot needs a display: leave out --headless, or use xvfb-run"
	var root := get_tree().root
	RenderingServer.force_draw(false)
	Survey.new(_kit).take(root)
	return _kit.save_shot(shot, root.get_texture().get_image(), Filter.holds_linear_light(root))


func _notice(node: Node) -> void:
	_needs_drawing = _needs_drawing or DRAWN_CLASSES.any(node.is_class)


func _holds(cause: String) -> bool:
	if cause:
		printerr(cause)
		get_tree().quit(2)
	return cause.is_empty()
