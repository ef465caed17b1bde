@tool
extends EditorInspectorPlugin
## Gives every audio player a Caption and a Speaker field, which are kept as its metadata.

const Ears := preload("../runtime/ears.gd")

const FIELDS: Dictionary[String, String] = {
	"caption": "beast snorts, or the spoken line", "speaker": "only for speech"
}


class Field:
	extends EditorProperty

	var _edit := LineEdit.new()
	var _key: String

	func _init(key: String, example: String) -> void:
		_key = key
		_edit.placeholder_text = example
		_edit.tooltip_text = "A sound that loops has a caption only on the music bus."
		_edit.text_changed.connect(_store)
		add_child(_edit)
		add_focusable(_edit)

	func _update_property() -> void:
		var stored: String = get_edited_object().get_meta(_key, "")
		if _edit.text != stored:
			_edit.text = stored

	func _store(text: String) -> void:
		emit_changed(get_edited_property(), text, &"", true)
		# So that the menu offers captions on a title screen too, before any such player is loaded.
		if not ProjectSettings.get_setting("seenby/sound/has_captions"):
			ProjectSettings.set_setting("seenby/sound/has_captions", true)
			ProjectSettings.save()


func _can_handle(object: Object) -> bool:
	return Ears.is_player(object)


func _parse_begin(_object: Object) -> void:
	for key: String in FIELDS:
		add_property_editor("metadata/" + key, Field.new(key, FIELDS[key]), false, key.capitalize())
