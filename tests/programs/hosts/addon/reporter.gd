extends Node
## Notes each vision that the game is drawn through.

var _last = -1


func _process(_delta):
	var sees = 0
	for sheet in get_tree().root.find_children("*", "ColorRect", true, false):
		if sheet.material and sheet.is_visible_in_tree():
			sees = int(sheet.material.get_shader_parameter("seenby_sees"))
	if sees != _last and FileAccess.file_exists("res://seen.txt"):
		var file = FileAccess.open("res://seen.txt", FileAccess.READ_WRITE)
		file.seek_end()
		file.store_line(("start\n%d" if _last < 0 else "%d") % sees)
		_last = sees
