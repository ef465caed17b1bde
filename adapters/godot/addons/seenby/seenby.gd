extends Node
## The autoload [code]Seenby[/code]: the player's options, and all that follows from them.
##
## Read options only to draw and to play sound. If the game's rules read them, players no longer
## play the same game.

## One option has a new value. The keys are those of the options file.
signal option_changed(key: String, value: Variant)
## Something that is drawn may have changed, such as a color or a key's label.
signal changed
signal menu_opened
signal menu_closed

const Captions := preload("runtime/captions.gd")
const Controls := preload("runtime/controls.gd")
const Display := preload("runtime/display.gd")
const Ears := preload("runtime/ears.gd")
const Filter := preload("runtime/filter.gd")
const Makers := preload("runtime/makers.gd")
const MenuLayer := preload("runtime/menu_layer.gd")
const Settings := preload("settings.gd")
const TextSize := preload("runtime/text_size.gd")
const Tour := preload("runtime/tour.gd")
const Volumes := preload("runtime/volumes.gd")

const OPTIONS_FILE := "user://seenby/options.json"

## Every option, by its key in the options file. Change them with [method set_options].
var options: Dictionary

var _kit := SeenbyKit.new()
var _ears: Ears
var _parts: Array[Node] = []
var _refusal: String
var _revision := -1
var _was_open := false
var _clock := Time.get_ticks_usec()


# The kit starts here, so that autoloads which come earlier can use it in their _ready.
func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_declare_colors()
	_kit.declare_offers(
		Settings.value("menu/offers_cues"),
		Settings.value("menu/offers_shake"),
		Settings.value("menu/offers_flashes")
	)
	Controls.declare(_kit)
	Volumes.declare(_kit)
	var file := ProjectSettings.globalize_path(OPTIONS_FILE)
	_refusal = _kit.start(OS.get_cmdline_user_args(), file)
	_ears = Ears.new(_kit)
	options = _kit.options()
	options.make_read_only()
	if _kit.is_scripted() or _kit.seed() != null:
		seed(get_seed(0))


func _ready() -> void:
	if _refusal:
		printerr(_refusal)
		get_tree().quit(2)
		return
	var controls := Controls.new(_kit, _follow)
	_parts = [
		Display.new(_kit),
		TextSize.new(_kit),
		Volumes.new(_kit),
		Captions.new(_kit, _ears),
		MenuLayer.new(_kit, _follow),
		Filter.new(_kit),
		Tour.new(_kit, _follow),
	]
	if OS.is_debug_build():
		_parts.append(Makers.new(_kit))
	for part: Node in _parts:
		add_child(part)
	# The tree's last node hears input first.
	get_tree().root.add_child.call_deferred(controls, false, INTERNAL_MODE_BACK)
	_parts.append(controls)
	_follow()


func _process(delta: float) -> void:
	var before := _clock
	_clock = Time.get_ticks_usec()
	var is_playing := not get_tree().paused and not _was_open
	_kit.advance((_clock - before) / 1e6, delta if is_playing else 0.0)
	_follow()


## Changes and saves some options, as a game's own menu may: [code]{"textSize": 150}[/code].
func set_options(changes: Dictionary) -> Error:
	return _outcome(_kit.set_options(changes))


## Opens the menu at options, sound, display, color, own-colors, captions, controls or feel.
func open_menu(page := "options") -> Error:
	return _outcome(_kit.open_menu(page))


func close_menu() -> void:
	_kit.close_menu()
	_follow()


func is_menu_open() -> bool:
	return _kit.is_menu_open()


## The color to draw a role in: the player's own, their preset's, or the game's.
func color(role: String) -> Color:
	var found: Variant = _kit.color(role)
	if found == null:
		push_error('seenby: the presets have no color "%s"' % role)
		return Color.WHITE
	return found


## Says whether the game's output has Display P3's primaries, so that [method color] is for them.
func set_display_p3(is_p3: bool) -> void:
	_kit.set_display_p3(is_p3)
	_follow()


## Captions a sound that no audio player starts, such as middleware's. A [Node2D] or a [Node3D] as
## its source gives it an arrow, and a speaker makes it speech.
func caption(words: String, source: Node = null, speaker := "") -> void:
	_ears.say(words, source, speaker)


## Captions the music that the game asks for. Call it as often as you like: only a change is said.
func caption_music(words: String) -> void:
	_ears.say(words, null, "", Volumes.Bus.MUSIC)


func shows_cues() -> bool:
	return _kit.shows_cues()


## The corners of the triangles that draw a cue. There are none while the player has it off.
func cue_triangles(shape: SeenbyCue2D.Shape, size: Vector2) -> PackedVector2Array:
	return _kit.cue_triangles(shape, size)


## What an action is bound to now, on the device that was used last.
func hint(action: StringName) -> String:
	return _kit.hint(action)


## The least height of a line of text for this window, screen and player, in the viewport's units.
func line_height() -> float:
	return _kit.sizes(get_viewport().get_visible_rect().size).line


## Which of these HUD texts to show, the most urgent first, in a share of the window's size.
func give_way(texts: PackedStringArray, share: Vector2) -> Array[bool]:
	return _kit.give_way(get_viewport().get_visible_rect().size, share, texts)


## A question over its answers, which turns its own pages if it is too long for that share.
func dialog(question: String, answers: String, seconds_up: float, share: Vector2) -> String:
	return _kit.dialog(get_viewport().get_visible_rect().size, share, question, answers, seconds_up)


## Says what the game is played on: monitor, tv, tablet or phone.
func set_screen(screen: String) -> Error:
	return _outcome(_kit.set_screen(screen))


## For makers: draws through a vision such as deuteranopia, or typical. It is never saved.
func see_as(vision: String) -> Error:
	return _outcome(_kit.see_as(vision))


## The value of [code]--seed[/code]. Godot's global generator has been given it already.
func get_seed(otherwise: int) -> int:
	return otherwise if _kit.seed() == null else _kit.seed()


## Says that something began, for tours to wait for and for timing promises.
func begin_event(event: String) -> void:
	_kit.begin_event(event)


func end_event(event: String) -> void:
	_kit.end_event(event)


## Gives playtests the state of the game's rules, each tick. Pass values, and no objects.
func hash_state(state: Variant) -> void:
	_kit.hash_state(state)


func _declare_colors() -> void:
	_declare_file("color/presets", _kit.declare_presets)
	for kind: int in Settings.FILTERS.size():
		var declare := func(text: String) -> String: return _kit.declare_filter(kind, text)
		_declare_file("color/%s_filter" % Settings.FILTERS[kind], declare)


func _declare_file(setting: String, declare: Callable) -> void:
	var path := Settings.path(setting)
	if path.is_empty():
		return
	var text := FileAccess.get_file_as_string(path)
	var error := FileAccess.get_open_error()
	var cause: String = declare.call(text) if error == OK else error_string(error)
	if cause:
		push_error("seenby: %s: %s" % [path, cause])


func _outcome(cause: String) -> Error:
	if cause:
		push_error("seenby: " + cause)
		return ERR_INVALID_PARAMETER
	_follow()
	return OK


func _follow() -> void:
	if _revision == _kit.revision():
		return
	_revision = _kit.revision()
	var before := options
	options = _kit.options()
	options.make_read_only()
	for part: Node in _parts:
		if part.has_method(&"refresh"):
			part.call(&"refresh")
	var now := options
	for key: String in now:
		if now[key] != before[key]:
			option_changed.emit(key, now[key])
	if _was_open != _kit.is_menu_open():
		_was_open = not _was_open
		(menu_opened if _was_open else menu_closed).emit()
	changed.emit()
