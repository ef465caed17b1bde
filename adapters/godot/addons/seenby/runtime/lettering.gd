extends RefCounted
## Measures the text of Godot's controls, in their own coordinates.


static func has_text(node: Node) -> bool:
	return node is Label or node is Button or node is RichTextLabel or node is LineEdit


## What it says, as the player reads it.
static func words(control: Control) -> String:
	if control is RichTextLabel:
		return (control as RichTextLabel).get_parsed_text()
	if control is LineEdit:
		var field := control as LineEdit
		return "•".repeat(field.text.length()) if field.secret else field.text
	var text := control.atr(control.get(&"text"))
	return text.to_upper() if control.get(&"uppercase") else text


## The height of one line.
static func line(control: Control) -> float:
	return _font(control).get_height(_font_size(control))


## The rows that the text takes, across the control's width. It is quick enough for every frame.
static func rough_box(control: Control) -> Rect2:
	var text := words(control)
	if text.is_empty():
		return Rect2()
	var rows := Rect2(Vector2.ZERO, control.size)
	var label := control as Label
	var first := label.get_character_bounds(0) if label else Rect2()
	if not first.has_area():
		return rows
	if label.get_line_count() == 1:
		return first.merge(label.get_character_bounds(text.length() - 1))
	return Rect2(0.0, first.position.y, rows.size.x, label.get_visible_line_count() * first.size.y)


## Where all of it would be drawn, if nothing cut it off.
static func box(control: Control) -> Rect2:
	if control is Label:
		return _near_ink(control, _label_box(control))
	if control is RichTextLabel:
		var rich := control as RichTextLabel
		var shown := Rect2(rich.get_visible_content_rect())
		if not rich.scroll_active:
			shown.size = shown.size.max(Vector2(0.0, rich.get_content_height()))
		return shown
	return _near_ink(control, _aligned_box(control))


## Its letters' color before any tint, or null if they may have several.
static func color(control: Control) -> Variant:
	var settings: LabelSettings = control.get(&"label_settings")
	if control is RichTextLabel:
		return null
	return settings.font_color if settings else control.get_theme_color(&"font_color")


## Whether the control itself cuts off what does not fit in it.
static func clips(control: Control) -> bool:
	if control is Label or control is Button:
		var is_limited: bool = control is Label and control.get(&"max_lines_visible") >= 0
		return is_limited or control.get(&"clip_text") or control.get(&"text_overrun_behavior")
	return control is RichTextLabel and control.clip_contents


## Some fonts have much room above and below their letters, which may be off screen with no harm.
static func _near_ink(control: Control, lines: Rect2) -> Rect2:
	var font := _font(control)
	var size := _font_size(control)
	var server := TextServerManager.get_primary_interface()
	var face := font.get_rids()[0]
	var top := 0.0
	var bottom := 0.0
	for letter: String in words(control).replace("\n", ""):
		if not server.font_has_char(face, letter.unicode_at(0)):
			return lines
		var glyph := server.font_get_glyph_index(face, size, letter.unicode_at(0), 0)
		var offset := server.font_get_glyph_offset(face, Vector2i(size, 0), glyph).y
		top = minf(top, offset)
		bottom = maxf(bottom, offset + server.font_get_glyph_size(face, Vector2i(size, 0), glyph).y)
	var margin := 0.05 * line(control)
	var above := maxf(font.get_ascent(size) + top - margin, 0.0)
	var below := maxf(font.get_descent(size) - bottom - margin, 0.0)
	var near := lines.grow_individual(0.0, -above, 0.0, -below)
	return near if near.size.y > 0.5 * line(control) else lines


static func _label_box(label: Label) -> Rect2:
	var shown := Rect2()
	for index: int in label.get_total_character_count():
		var letter := label.get_character_bounds(index)
		if letter.has_area():
			shown = shown.merge(letter) if shown.has_area() else letter
	# What is trimmed or past the last visible line has no bounds of its own.
	if label.get_visible_line_count() < label.get_line_count():
		shown.size.y = label.get_line_count() * line(label)
	if label.autowrap_mode == TextServer.AUTOWRAP_OFF and clips(label):
		shown.size.x = maxf(shown.size.x, _unwrapped_size(label).x)
	return shown


static func _aligned_box(control: Control) -> Rect2:
	var style := control.get_theme_stylebox(&"normal")
	var room := Rect2(style.get_offset(), control.size - style.get_minimum_size())
	var gap := control.get_theme_constant(&"h_separation")
	var icon: Texture2D = control.get(&"icon")
	if icon and control.get(&"icon_alignment") != HORIZONTAL_ALIGNMENT_CENTER:
		var is_left: bool = control.get(&"icon_alignment") == HORIZONTAL_ALIGNMENT_LEFT
		var width := room.size.y if control.get(&"expand_icon") else float(icon.get_width())
		room = room.grow_side(SIDE_LEFT if is_left else SIDE_RIGHT, -width - gap)
	if control is CheckBox or control is CheckButton or control is OptionButton:
		var mark := control.get_theme_icon(&"arrow" if control is OptionButton else &"checked")
		var side := SIDE_LEFT if control is CheckBox else SIDE_RIGHT
		room = room.grow_side(side, -mark.get_width() - gap)
	var size := _unwrapped_size(control)
	if control is LineEdit or control.get(&"autowrap_mode"):
		size.x = minf(size.x, room.size.x)
	var alignment: int = control.get(&"alignment")
	var shares := Vector2([0.0, 0.5, 1.0, 0.0][alignment], 0.5)
	return Rect2(room.position + (room.size - size).max(Vector2.ZERO) * shares, size)


static func _unwrapped_size(control: Control) -> Vector2:
	return _font(control).get_multiline_string_size(
		words(control), HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size(control)
	)


static func _font(control: Control) -> Font:
	var settings: LabelSettings = control.get(&"label_settings")
	if settings and settings.font:
		return settings.font
	return control.get_theme_font(&"normal_font" if control is RichTextLabel else &"font")


static func _font_size(control: Control) -> int:
	var settings: LabelSettings = control.get(&"label_settings")
	if settings:
		return settings.font_size
	var is_rich := control is RichTextLabel
	return control.get_theme_font_size(&"normal_font_size" if is_rich else &"font_size")
