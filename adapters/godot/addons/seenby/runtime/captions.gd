extends CanvasLayer
## Draws the kit's caption lines, over the game's interface and clear of its text.

const Ears := preload("ears.gd")
const Lettering := preload("lettering.gd")
const Look := preload("look.gd")

var _kit: SeenbyKit
var _ears: Ears
var _strips := Control.new()
var _texts: Dictionary[Control, bool] = {}
var _drawn: Dictionary[float, String] = {}
var _is_stale := true


func _init(kit: SeenbyKit, ears: Ears) -> void:
	_kit = kit
	_ears = ears
	layer = RenderingServer.CANVAS_LAYER_MAX - 2
	# After the game's own nodes, so that a sound has its caption in the frame that it starts.
	process_priority = 1 << 30
	process_physics_priority = 1 << 30
	add_to_group(Look.KITS)
	_strips.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_strips.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	add_child(_strips)


func _ready() -> void:
	get_viewport().size_changed.connect(refresh)
	get_tree().node_added.connect(_notice)
	for node: Node in get_tree().root.find_children("*", "", true, false):
		_notice(node)


func _physics_process(_delta: float) -> void:
	_ears.listen()


func _process(_delta: float) -> void:
	_ears.listen()
	_draw_lines()


func refresh() -> void:
	_is_stale = true
	_draw_lines()


func _notice(node: Node) -> void:
	var control := node as Control
	if control:
		if Lettering.has_text(control) and not _texts.has(control) and not Look.is_kits(control):
			_texts[control] = true
			control.tree_exiting.connect(_forget.bind(control), CONNECT_ONE_SHOT)
	elif Ears.is_player(node):
		_ears.watch(node)


func _forget(text: Control) -> void:
	_texts.erase(text)


func _draw_lines() -> void:
	var window := get_viewport().get_visible_rect().size
	var lines := _kit.caption_lines(window, [])
	if lines:
		lines = _kit.caption_lines(window, _taken())
	if lines == _drawn and not (_is_stale and lines):
		return
	if _is_stale and lines:
		_is_stale = false
		_strips.theme = Look.build(_kit, window)
	_drawn = lines
	for old: Node in _strips.get_children():
		old.free()
	for top: float in lines:
		var strip := Label.new()
		strip.theme_type_variation = &"SeenbyCaption"
		strip.text = lines[top]
		_strips.add_child(strip)
		strip.position = Vector2((window.x - strip.get_minimum_size().x) / 2.0, top).floor()


func _taken() -> Array[Rect2]:
	var boxes: Array[Rect2] = []
	for text: Control in _texts:
		if text.is_visible_in_tree() and text.get_viewport() == get_viewport():
			var box := Lettering.rough_box(text)
			if box.has_area():
				boxes.append(text.get_global_transform_with_canvas() * box)
	return boxes
