extends Node
## The player's filter and the maker's simulation, over all that each window shows.

## Embedded popups are on layer 1024.
const LAYER := RenderingServer.CANVAS_LAYER_MAX
const SWITCHES: Array[StringName] = [
	&"seenby_filter", &"seenby_strength", &"seenby_sees", &"seenby_difference"
]

var _kit: SeenbyKit
var _switches := PackedFloat32Array()
var _fitted_for: Array = []
var _strip: Texture2D
## By whether the window holds linear light.
var _materials: Dictionary[bool, ShaderMaterial] = {}
var _layers: Dictionary[Window, CanvasLayer] = {}


static func holds_linear_light(viewport: Viewport) -> bool:
	var is_compatibility := RenderingServer.get_current_rendering_method() == "gl_compatibility"
	return viewport.use_hdr_2d and not is_compatibility


func _init(kit: SeenbyKit) -> void:
	_kit = kit


func _ready() -> void:
	_add_layer(get_window(), self)


func _process(_delta: float) -> void:
	# A popup that the system draws is a window of its own. One that Godot embeds is covered already.
	var ids := DisplayServer.get_window_list()
	if ids.size() > 1:
		for id: int in ids:
			var window := instance_from_id(DisplayServer.window_get_attached_instance_id(id))
			if window is Window and not _layers.has(window):
				_add_layer(window, window)
				_show()


func refresh() -> void:
	_switches = _kit.switches()
	var options: Dictionary = _kit.options()
	var fitted_for: Array = [options.colourFilter, options.fittedFilter]
	if fitted_for != _fitted_for:
		_fitted_for = fitted_for
		var strip := _kit.strip()
		_strip = ImageTexture.create_from_image(strip) if strip else null
	_show()


func _show() -> void:
	for window: Window in _layers:
		var layer := _layers[window]
		layer.visible = not _switches.is_empty()
		if layer.visible:
			(layer.get_child(-1) as ColorRect).material = _material(holds_linear_light(window))


func _material(is_linear: bool) -> ShaderMaterial:
	if not _materials.has(is_linear):
		var shader := Shader.new()
		shader.code = SeenbyKit.shader_code(is_linear)
		_materials[is_linear] = ShaderMaterial.new()
		_materials[is_linear].shader = shader
	var material := _materials[is_linear]
	for index: int in SWITCHES.size():
		material.set_shader_parameter(SWITCHES[index], _switches[index])
	material.set_shader_parameter(&"seenby_lut", _strip)
	return material


func _add_layer(window: Window, parent: Node) -> void:
	var layer := CanvasLayer.new()
	layer.layer = LAYER
	# Without a fresh copy, a game's own screen shader would leave an earlier one in place.
	var copy := BackBufferCopy.new()
	copy.copy_mode = BackBufferCopy.COPY_MODE_VIEWPORT
	layer.add_child(copy)
	var sheet := ColorRect.new()
	sheet.mouse_filter = Control.MOUSE_FILTER_IGNORE
	# Stretching can leave a part of a pixel outside the viewport's own size.
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		var is_far := side >= SIDE_RIGHT
		sheet.set_anchor_and_offset(side, float(is_far), 2.0 if is_far else -2.0)
	layer.add_child(sheet)
	layer.tree_exited.connect(_forget.bind(window, layer))
	parent.add_child(layer, false, INTERNAL_MODE_BACK)
	_layers[window] = layer


func _forget(window: Window, layer: CanvasLayer) -> void:
	_layers.erase(window)
	layer.queue_free()
