@tool
extends MenuButton
## Draws the running game, and every later run, through other eyes.

var _games: EditorDebuggerPlugin
var _visions := SeenbyKit.visions()
var _chosen := 0


func _init(games: EditorDebuggerPlugin) -> void:
	_games = games
	name = "SeeItAs"
	tooltip_text = "Draws the running game, and later runs, through other eyes."
	# A fixed width keeps the play buttons beside it where they are.
	custom_minimum_size.x = 130.0 * EditorInterface.get_editor_scale()
	clip_text = true
	for vision: String in _visions:
		get_popup().add_radio_check_item(vision.capitalize())
	get_popup().index_pressed.connect(_choose)
	var kept: String = EditorInterface.get_editor_settings().get_project_metadata(
		"seenby", "sees", ""
	)
	_show(maxi(_visions.find(kept), 0))


## A run's arguments, with the choice among the game's own.
func with_flag(arguments: PackedStringArray) -> PackedStringArray:
	if _chosen == 0:
		return arguments
	var has_own := "--" in arguments or "++" in arguments
	var flag := PackedStringArray(["--sees", _visions[_chosen]])
	return arguments + (flag if has_own else PackedStringArray(["--"]) + flag)


func _choose(index: int) -> void:
	_show(index)
	EditorInterface.get_editor_settings().set_project_metadata("seenby", "sees", _visions[index])
	for session: EditorDebuggerSession in _games.get_sessions():
		if session.is_active():
			session.send_message("seenby:sees", [_visions[index]])


func _show(index: int) -> void:
	get_popup().set_item_checked(_chosen, false)
	get_popup().set_item_checked(index, true)
	_chosen = index
	text = "See it as" if index == 0 else _visions[index].capitalize()
