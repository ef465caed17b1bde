@tool
extends EditorPlugin


func _enter_tree():
	var task = OS.get_cmdline_user_args()
	if task.is_empty():
		return
	await get_tree().create_timer(2.0).timeout
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	if task[0] == "enable":
		EditorInterface.set_plugin_enabled("seenby", true)
		await get_tree().create_timer(1.0).timeout
		ProjectSettings.save()
	else:
		await _see()
	get_tree().quit()


func _see():
	var menu = EditorInterface.get_base_control().find_child("SeeItAs", true, false)
	FileAccess.open("res://seen.txt", FileAccess.WRITE).close()
	EditorInterface.play_main_scene()
	await _seen(2)
	await get_tree().create_timer(0.5).timeout
	menu.get_popup().index_pressed.emit(2)
	await _seen(3)
	EditorInterface.stop_playing_scene()
	# The editor ends whatever is playing once it hears that the last game's debugger has gone.
	for _frame in 20:
		await get_tree().create_timer(0.05).timeout
	EditorInterface.play_main_scene()
	await _seen(5)
	EditorInterface.stop_playing_scene()


func _seen(lines):
	for _try in 400:
		if FileAccess.get_file_as_string("res://seen.txt").count("\n") < lines:
			await get_tree().create_timer(0.1).timeout
