extends RefCounted
## The add-on's project settings. Each is under [code]seenby/[/code].

const FILTERS: Array[String] = ["protanopia", "deuteranopia", "tritanopia"]
const DEFAULTS: Dictionary[String, Variant] = {
	"color/presets": "",
	"color/protanopia_filter": "",
	"color/deuteranopia_filter": "",
	"color/tritanopia_filter": "",
	"controls/actions": [],
	"controls/held_actions": [],
	"controls/contexts": {},
	"controls/refuses_conflicts": false,
	"menu/theme": "",
	"menu/scene": "res://addons/seenby/menu/menu.tscn",
	"menu/pauses": true,
	"menu/offers_cues": false,
	"menu/offers_shake": false,
	"menu/offers_flashes": false,
	"sound/effects_buses": ["Effects", "SFX", "Sounds", "Sound"],
	"sound/music_buses": ["Music", "BGM"],
	"sound/speech_buses": ["Speech", "Voice", "Dialogue", "Dialog"],
	"sound/has_captions": false,
	"sound/pixels_per_meter": 32.0,
	"text/follows_text_size": true,
}
const FILE_TYPES: Dictionary[String, String] = {
	"presets": "*.json", "_filter": "*.cube", "theme": "*.tres,*.theme", "scene": "*.tscn"
}


static func value(key: String) -> Variant:
	return ProjectSettings.get_setting("seenby/" + key, DEFAULTS[key])


## A setting's file, which the editor may have stored by its UID.
static func path(key: String) -> String:
	return ResourceUID.ensure_path(value(key))


## Lists the settings in the editor.
static func register() -> void:
	for key: String in DEFAULTS:
		var name := "seenby/" + key
		var initial: Variant = DEFAULTS[key]
		if initial is Array:
			initial = PackedStringArray(initial)
		if not ProjectSettings.has_setting(name):
			ProjectSettings.set_setting(name, initial)
		var info := {"name": name, "type": typeof(initial)}
		for ending: String in FILE_TYPES:
			if key.ends_with(ending):
				info.merge({"hint": PROPERTY_HINT_FILE, "hint_string": FILE_TYPES[ending]})
		ProjectSettings.add_property_info(info)
		ProjectSettings.set_initial_value(name, initial)
		ProjectSettings.set_as_basic(name, true)
