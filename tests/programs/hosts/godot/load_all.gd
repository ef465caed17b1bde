extends SceneTree
## Compiles every script of a project.

var _count := 0


func _initialize() -> void:
	_load_folder("res://")
	print("loaded %d scripts" % _count)
	quit()


func _load_folder(folder: String) -> void:
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".gd") and load(folder.path_join(file)):
			_count += 1
	for inner: String in DirAccess.get_directories_at(folder):
		_load_folder(folder.path_join(inner))
