extends Node
## The player's volumes and mono, as effects on the buses, so that the game's own levels stand.

enum Bus { EFFECTS, MUSIC, SPEECH }

const Settings := preload("../settings.gd")

const SETTINGS: Array[String] = ["sound/effects_buses", "sound/music_buses", "sound/speech_buses"]

var _kit: SeenbyKit
var _master := AudioEffectAmplify.new()
var _mono := AudioEffectStereoEnhance.new()
var _gains: Array[AudioEffectAmplify] = []


static func declare(kit: SeenbyKit) -> void:
	for index: int in range(1, AudioServer.bus_count):
		if _named_kind(index) >= 0:
			kit.declare_bus(_named_kind(index))


## Which volume a bus follows, by its name or that of one that it sends to. It is -1 for none.
static func kind_of(index: int) -> int:
	if index <= 0:
		return -1
	var kind := _named_kind(index)
	return kind if kind >= 0 else kind_of(_send_of(index))


static func _named_kind(index: int) -> int:
	for kind: int in SETTINGS.size():
		for bus: String in Settings.value(SETTINGS[kind]):
			if bus.nocasecmp_to(AudioServer.get_bus_name(index)) == 0:
				return kind
	return -1


## As in Godot's mixer, a send that does not lead to an earlier bus goes to the master.
static func _send_of(index: int) -> int:
	var send := AudioServer.get_bus_index(AudioServer.get_bus_send(index))
	return send if send < index else 0


func _init(kit: SeenbyKit) -> void:
	_kit = kit
	for _kind: int in SETTINGS.size():
		_gains.append(AudioEffectAmplify.new())
	# An effect starts at the level that it has when it is added.
	refresh()


func _ready() -> void:
	_attach()
	AudioServer.bus_layout_changed.connect(_attach, CONNECT_DEFERRED)
	AudioServer.bus_renamed.connect(_attach.unbind(3), CONNECT_DEFERRED)


func refresh() -> void:
	_master.volume_linear = _kit.master_volume()
	_mono.pan_pullout = 0.0 if _kit.options().mono else 1.0
	for kind: int in _gains.size():
		_gains[kind].volume_linear = _kit.own_volume(kind)


func _attach() -> void:
	_add_once(0, _master)
	_add_once(0, _mono)
	for index: int in range(1, AudioServer.bus_count):
		var kind := _named_kind(index)
		if kind >= 0 and kind != kind_of(_send_of(index)):
			_add_once(index, _gains[kind])


func _add_once(bus: int, effect: AudioEffect) -> void:
	for index: int in AudioServer.get_bus_effect_count(bus):
		if AudioServer.get_bus_effect(bus, index) == effect:
			return
	AudioServer.add_bus_effect(bus, effect)
