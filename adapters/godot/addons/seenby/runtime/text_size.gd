extends Node
## Scales the game's themes, overrides and label settings by the player's text size.

const Look := preload("look.gd")
const Settings := preload("../settings.gd")

## For each property, the game's own size and the one last written.
const SIZES := &"_seenby_sizes"
## A node in this group, and all under it, is left alone.
const SELF_SIZED := &"seenby_self_sized"
const OVERRIDES: Array[String] = [
	"font_size",
	"normal_font_size",
	"bold_font_size",
	"italics_font_size",
	"bold_italics_font_size",
	"mono_font_size",
	"title_font_size",
]

var _kit: SeenbyKit
var _percent := 100
var _added: Array[Node] = []


func _init(kit: SeenbyKit) -> void:
	_kit = kit


func refresh() -> void:
	var percent: int = _kit.options().textSize
	if percent == _percent or not Settings.value("text/follows_text_size"):
		return
	if not get_tree().node_added.is_connected(_on_node_added):
		get_tree().node_added.connect(_on_node_added)
	_percent = percent
	_scale_theme(ThemeDB.get_default_theme())
	_scale_theme(ThemeDB.get_project_theme())
	_scale_tree(get_tree().root)


# A script often sets a size just after it adds the node.
func _on_node_added(node: Node) -> void:
	if node is Control or node is Window:
		if _added.is_empty():
			_scale_added.call_deferred()
		_added.append(node)


func _scale_added() -> void:
	for index: int in _added.size():
		if is_instance_valid(_added[index]) and not _is_exempt(_added[index]):
			_scale_node(_added[index])
	_added.clear()


func _is_exempt(node: Node) -> bool:
	return node != null and (_starts_exempt(node) or _is_exempt(node.get_parent()))


func _starts_exempt(node: Node) -> bool:
	return node.is_in_group(Look.KITS) or node.is_in_group(SELF_SIZED)


func _scale_tree(node: Node) -> void:
	if _starts_exempt(node):
		return
	if node is Control or node is Window:
		_scale_node(node)
	for child: Node in node.get_children(true):
		_scale_tree(child)


func _scale_node(node: Node) -> void:
	_scale_theme(node.get(&"theme"))
	for item: String in OVERRIDES:
		_scale(node, "theme_override_font_sizes/" + item)
	if node is Label and (node as Label).label_settings:
		_scale((node as Label).label_settings, "font_size")


func _scale_theme(theme: Theme) -> void:
	if not theme:
		return
	for property: String in _sizes_in(theme):
		_scale(theme, property)


## A theme answers with its default for a size that it leaves unset, so that is put aside to ask.
func _sizes_in(theme: Theme) -> Array[String]:
	var properties: Array[String] = ["default_font_size"]
	var default := theme.default_font_size
	theme.set_block_signals(true)
	theme.default_font_size = -1
	for type: String in theme.get_font_size_type_list():
		for item: String in theme.get_font_size_list(type):
			if theme.has_font_size(item, type):
				properties.append("%s/font_sizes/%s" % [type, item])
	theme.default_font_size = default
	theme.set_block_signals(false)
	return properties


func _scale(holder: Object, property: String) -> void:
	var size: Variant = holder.get(property)
	if size is not int or size <= 0:
		return
	var sizes: Dictionary = holder.get_meta(SIZES, {}).duplicate()
	var known: Vector2i = sizes.get(property, Vector2i.ZERO)
	var own: int = known.x if known.y == size else size
	sizes[property] = Vector2i(own, roundi(own * _percent / 100.0))
	holder.set_meta(SIZES, sizes)
	if sizes[property].y != size:
		holder.set(property, sizes[property].y)
