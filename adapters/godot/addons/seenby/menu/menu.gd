extends Control
## Draws one page of the options menu. A copy of its scene has to keep the nodes with unique names.

## The pointer is on a row. The command is one of SeenbyKit's, or -1 if there was no click.
signal pointed(row: int, command: int)

const Layout := preload("../runtime/layout.gd")
const Row := preload("row.gd")

@export var row_scene: PackedScene

@onready var _panel: Control = %Panel
@onready var _title: Label = %Title
@onready var _list: ScrollContainer = %List
@onready var _rows: Container = %Rows
@onready var _swatches: Container = %Swatches
@onready var _sample: Control = %Sample
@onready var _caption: Label = %Caption
@onready var _footer: Label = %Footer


func show_page(page: Dictionary, sizes: Dictionary) -> void:
	_panel.custom_minimum_size = sizes.panel.floor()
	if _title.text != page.title:
		_title.text = page.title
		_list.scroll_vertical = 0
	_show_rows(page.rows, page.focus, sizes)
	_show_swatches(page.swatches, sizes.line)
	_caption.text = page.caption
	_sample.visible = not _caption.text.is_empty()
	_footer.text = page.notice if page.notice else page.hint
	_footer.theme_type_variation = &"SeenbyNotice" if page.notice else &"SeenbyText"
	await Layout.settle()
	if page.focus < _rows.get_child_count() and is_visible_in_tree():
		_list.ensure_control_visible(_rows.get_child(page.focus))


func _show_rows(rows: Array, focus: int, sizes: Dictionary) -> void:
	# Rows are kept, so that the one under the pointer is still there for the next click.
	while _rows.get_child_count() < rows.size():
		var row: Row = row_scene.instantiate()
		row.pointed.connect(func(command: int) -> void: pointed.emit(row.get_index(), command))
		_rows.add_child(row)
	var width: float = sizes.panel.x - _panel.get_theme_stylebox(&"panel").get_minimum_size().x
	width -= _list.get_v_scroll_bar().get_minimum_size().x
	for row: Row in _rows.get_children():
		var index := row.get_index()
		row.visible = index < rows.size()
		if row.visible:
			row.show_row(rows[index], index == focus, sizes, width)


func _show_swatches(colors: PackedColorArray, line: float) -> void:
	for old: Node in _swatches.get_children():
		old.free()
	for color: Color in colors:
		var swatch := ColorRect.new()
		swatch.color = color
		swatch.custom_minimum_size = Vector2(line, line)
		_swatches.add_child(swatch)
	_swatches.visible = not colors.is_empty()
