extends RefCounted
## Walks the tree, and tells the kit of each subject, text and panel in the frame.

const Figure := preload("figure.gd")
const Lettering := preload("lettering.gd")
const Look := preload("look.gd")

const SUBJECT := "subject:"
const DECORATION := &"seenby_decoration"
const POPUP_LAYER := 1024

var _kit: SeenbyKit
var _count := 0


## What a node has from those above it.
class Above:
	## From its viewport's coordinates to the frame's pixels.
	var to_frame: Transform2D
	var layer := 0
	var z := 0
	var alpha := 1.0
	var is_in_popup := false
	var is_kits := false
	var scrolls := false
	var clip := Rect2(-1e5, -1e5, 2e5, 2e5)

	func copy() -> Above:
		var other := Above.new()
		for key: StringName in [
			&"to_frame", &"layer", &"z", &"alpha", &"is_in_popup", &"is_kits", &"scrolls", &"clip"
		]:
			other.set(key, get(key))
		return other


func _init(kit: SeenbyKit) -> void:
	_kit = kit


func take(root: Window) -> void:
	var above := Above.new()
	above.to_frame = root.get_stretch_transform() * root.global_canvas_transform
	_visit_children(root, above, above.to_frame)


func _visit_children(node: Node, above: Above, root_to_frame: Transform2D) -> void:
	for child: Node in node.get_children(true):
		var here := _enter(child, above, root_to_frame)
		if here:
			_note(child, here)
			_visit_children(child, here, root_to_frame)


## Null for a node that is not in the frame.
func _enter(node: Node, above: Above, root_to_frame: Transform2D) -> Above:
	var here := above.copy()
	if node is Viewport:
		return _enter_viewport(node, here, root_to_frame)
	if node is CanvasLayer:
		var layer := node as CanvasLayer
		here.layer = above.layer if above.is_in_popup else layer.layer
		here.is_kits = above.is_kits or layer.is_in_group(Look.KITS)
		here.z = 0
		here.alpha = 1.0
	elif node is CanvasItem:
		var item := node as CanvasItem
		here.z = item.z_index + (above.z if item.z_as_relative else 0)
		here.alpha *= item.modulate.a
		if item is Control and (item as Control).clip_contents and not Lettering.has_text(item):
			here.clip = above.clip.intersection(_frame_box(item, here))
			here.scrolls = above.scrolls or item is ScrollContainer
	return here


func _enter_viewport(viewport: Viewport, here: Above, root_to_frame: Transform2D) -> Above:
	var window := viewport as Window
	var container := viewport.get_parent() as SubViewportContainer
	if window and window.visible and window.is_embedded():
		here.to_frame = root_to_frame * Transform2D(0.0, window.position)
		here.layer = POPUP_LAYER
		here.is_in_popup = true
		here.scrolls = false
		here.alpha = 1.0
		here.clip = here.to_frame * Rect2(Vector2.ZERO, window.size)
		_kit.add_panel(here.clip, _order(here))
	elif container and container.is_visible_in_tree() and not window:
		var shrink := container.stretch_shrink if container.stretch else 1
		here.to_frame *= container.get_global_transform_with_canvas().scaled_local(
			Vector2.ONE * shrink
		)
	else:
		return null
	here.to_frame *= viewport.get_final_transform()
	return here


func _note(node: Node, here: Above) -> void:
	var item := node as CanvasItem
	var is_shown: bool = node.has_method(&"is_visible_in_tree") and node.call(&"is_visible_in_tree")
	if not is_shown or here.alpha < 0.01:
		return
	for group: String in node.get_groups():
		if group.begins_with(SUBJECT):
			var order := _order(here) if item else -(1 << 62)
			_kit.add_subject(group.trim_prefix(SUBJECT), here.to_frame * Figure.box(node), order)
			return
	if item is not Control or node.is_in_group(DECORATION):
		return
	var alpha := here.alpha * item.self_modulate.a
	# In the world's own layer a colored box is more likely a part of the game than a cover.
	var is_interface := here.layer > 0 or item is not ColorRect
	if is_interface and alpha * _solidity(item) > 0.5:
		_kit.add_panel(_frame_box(item, here).intersection(here.clip), _order(here))
	if Lettering.has_text(item) and alpha >= 0.01:
		_note_text(item, here)


func _note_text(control: Control, here: Above) -> void:
	var to_frame := here.to_frame * control.get_global_transform_with_canvas()
	var bounds := to_frame * Lettering.box(control)
	if not bounds.has_area():
		return
	var text := {
		"text": Lettering.words(control),
		"bounds": bounds,
		"order": _order(here),
		"size": Lettering.line(control) * to_frame.y.length(),
		"scrolls": here.scrolls,
		"is_inactive": control.get(&"disabled") == true or control.get(&"editable") == false,
		"is_kits": here.is_kits,
		"clip": here.clip,
	}
	if Lettering.color(control) != null:
		text.color = Lettering.color(control)
	if Lettering.clips(control):
		text.clip = here.clip.intersection(_frame_box(control, here))
	# A text that stands in the world is out of view when the camera looks elsewhere.
	var is_in_world := control.get_canvas_layer_node() == null and _has_camera(control)
	if is_in_world and not (here.to_frame * control.get_viewport_rect()).encloses(bounds):
		return
	var is_named := not control.name.begins_with("@") and control.name != control.get_class()
	if is_named and not here.is_kits:
		text.name = control.name
	_kit.add_text(text)


func _has_camera(control: Control) -> bool:
	return control.get_viewport().get_camera_2d() != null


func _solidity(control: Control) -> float:
	if control is ColorRect:
		# With a shader, it may draw anything or nothing.
		return 0.0 if control.material else (control as ColorRect).color.a
	if control is not Panel and control is not PanelContainer:
		return 0.0
	var style := control.get_theme_stylebox(&"panel")
	if style is StyleBoxFlat:
		return (style as StyleBoxFlat).bg_color.a * float((style as StyleBoxFlat).draw_center)
	return float(style is StyleBoxTexture)


func _frame_box(control: Control, here: Above) -> Rect2:
	var own := Rect2(Vector2.ZERO, control.size)
	return here.to_frame * control.get_global_transform_with_canvas() * own


## Godot draws by layer, then by z, then in the tree's order.
func _order(here: Above) -> int:
	_count += 1
	return (clampi(here.layer, -(1 << 15), 1 << 15) * (1 << 16) + here.z) * (1 << 26) + _count
