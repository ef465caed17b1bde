extends RefCounted
## The theme of the menu and the captions: the kit's, with the project's over it.

const Settings := preload("../settings.gd")

## The group of the layers that hold what the kit draws.
const KITS := &"_seenby_drawn"

static var _font: Font


static func is_kits(node: Node) -> bool:
	return node != null and (node.is_in_group(KITS) or is_kits(node.get_parent()))


## In high contrast only the project's font is kept. Sizes are always the player's.
static func build(kit: SeenbyKit, window: Vector2) -> Theme:
	var sizes := kit.sizes(window)
	var theme := _plain(kit, sizes)
	var path := Settings.path("menu/theme")
	var own: Theme = load(path) if path else null
	if own and not kit.options().highContrast:
		theme.merge_with(own)
	if own and own.default_font:
		theme.default_font = own.default_font.duplicate()
		theme.default_font.fallbacks = own.default_font.fallbacks + ([_font] as Array[Font])
	var lines: Dictionary[StringName, float] = {
		&"Label": sizes.line, &"SeenbyTitle": sizes.title, &"SeenbyCaption": sizes.caption
	}
	for type: StringName in lines:
		var font := theme.get_font(&"font", type)
		theme.set_font_size(&"font_size", type, _size_for(font, lines[type]))
	var strip := theme.get_stylebox(&"normal", &"SeenbyCaption").duplicate() as StyleBoxFlat
	if strip:
		strip.bg_color.a = kit.caption_background()
		theme.set_stylebox(&"normal", &"SeenbyCaption", strip)
	return theme


static func _plain(kit: SeenbyKit, sizes: Dictionary) -> Theme:
	if not _font:
		_font = SeenbyKit.font()
	var colors := kit.theme()
	var line: float = sizes.line
	var theme := Theme.new()
	theme.default_font = _font
	var inks: Dictionary[StringName, Color] = {
		&"SeenbyText": colors.text,
		&"SeenbyTitle": colors.text,
		&"SeenbyCaption": colors.text,
		&"SeenbyNotice": colors.notice,
		&"SeenbyFocusedText": Color(colors.panel, 1.0),
	}
	for type: StringName in inks:
		theme.set_type_variation(type, &"Label")
		theme.set_color(&"font_color", type, inks[type])
	# The project's theme would show through wherever this one is silent.
	theme.set_stylebox(&"normal", &"Label", StyleBoxEmpty.new())
	theme.set_color(&"font_shadow_color", &"Label", Color.TRANSPARENT)
	theme.set_constant(&"outline_size", &"Label", 0)
	theme.set_constant(&"line_spacing", &"Label", 0)
	theme.set_constant(&"separation", &"BoxContainer", roundi(line / 4.0))
	theme.set_constant(&"h_separation", &"FlowContainer", roundi(line / 4.0))
	theme.set_stylebox(&"panel", &"ScrollContainer", StyleBoxEmpty.new())

	var panel := _box(colors.panel, Vector2.ONE * (sizes.padding + 2.0))
	panel.set_border_width_all(2)
	panel.border_color = colors.focus
	var boxes: Dictionary[StringName, StyleBox] = {
		&"SeenbyPanel": panel,
		&"SeenbyRow": _box(Color.TRANSPARENT, Vector2(line / 4.0, line / 8.0)),
		&"SeenbyFocusedRow": _box(colors.focus, Vector2(line / 4.0, line / 8.0)),
		# A middling gray stands for the game, to show what a caption's background hides.
		&"SeenbySample": _box(Color(0.5, 0.5, 0.5), Vector2(0.0, line / 4.0)),
	}
	for type: StringName in boxes:
		theme.set_type_variation(type, &"PanelContainer")
		theme.set_stylebox(&"panel", type, boxes[type])
	var strip := _box(colors.panel, Vector2(sizes.caption / 4.0, 0.0))
	theme.set_stylebox(&"normal", &"SeenbyCaption", strip)
	if kit.caption_background() < 1.0:
		theme.set_color(&"font_outline_color", &"SeenbyCaption", Color(colors.panel, 1.0))
		# Godot's outline reaches a quarter of its size.
		theme.set_constant(&"outline_size", &"SeenbyCaption", roundi(4.0 * sizes.outline))
	return theme


static func _box(fill: Color, padding: Vector2) -> StyleBoxFlat:
	var box := StyleBoxFlat.new()
	box.bg_color = fill
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		box.set_content_margin(side, roundf(padding[side % 2]))
	return box


## The least font size whose line is this high.
static func _size_for(font: Font, line: float) -> int:
	var size := maxi(floori(100.0 * line / font.get_height(100)) - 1, 1)
	while font.get_height(size) < line and size < 2.0 * line:
		size += 1
	return size
