extends RefCounted
## Notices when an audio player with a caption starts, and tells the kit where it is.

const Settings := preload("../settings.gd")
const Volumes := preload("volumes.gd")

var _kit: SeenbyKit
## Each audio player in the tree, with the id of the playback that it last started.
var _players: Dictionary[Node, int] = {}


static func is_player(node: Object) -> bool:
	return node is AudioStreamPlayer or node is AudioStreamPlayer2D or node is AudioStreamPlayer3D


## A script's property, or else metadata, which is what the inspector's fields write.
static func _words(player: Node, key: StringName) -> String:
	var own: Variant = player.get(key)
	return own if own is String and own else str(player.get_meta(key, ""))


func _init(kit: SeenbyKit) -> void:
	_kit = kit
	if Settings.value("sound/has_captions"):
		_kit.offer_captions()


func watch(player: Node) -> void:
	_players[player] = 0
	player.tree_exiting.connect(_forget.bind(player), CONNECT_ONE_SHOT)
	if _words(player, &"caption"):
		_kit.offer_captions()


## Players have no signal for starting, but each start makes a new playback.
func listen() -> void:
	for player: Node in _players:
		if player.call(&"has_stream_playback"):
			var playback: int = player.call(&"get_stream_playback").get_instance_id()
			if _players[player] != playback:
				_players[player] = playback
				_hear(player)


func say(
	words: String, source: Node, speaker: String, bus: int = Volumes.Bus.EFFECTS, is_loop := false
) -> void:
	var sound := {"caption": words, "speaker": speaker, "is_loop": is_loop, "earshot": 0.0}
	sound.bus = Volumes.Bus.SPEECH if speaker else bus
	if words:
		_kit.offer_captions()
	var is_placed := source and source.is_inside_tree()
	if is_placed and source is Node2D:
		_hear_flat(source, sound)
	elif is_placed and source is Node3D:
		_hear_solid(source, sound)
	else:
		_kit.caption(sound, Vector3.ZERO, Basis.IDENTITY)


func _forget(player: Node) -> void:
	_players.erase(player)


func _hear(player: Node) -> void:
	var stream: AudioStream = player.get(&"stream")
	var bus := Volumes.kind_of(AudioServer.get_bus_index(player.get(&"bus")))
	var is_loop := true if stream and (stream.get(&"loop") or stream.get(&"loop_mode")) else false
	var speaker := _words(player, &"speaker")
	say(_words(player, &"caption"), player, speaker, maxi(bus, Volumes.Bus.EFFECTS), is_loop)


func _hear_flat(source: Node2D, sound: Dictionary) -> void:
	var meter: float = Settings.value("sound/pixels_per_meter")
	var view := source.get_viewport()
	var listener := view.get_audio_listener_2d()
	var center := view.canvas_transform.affine_inverse() * view.get_visible_rect().get_center()
	var offset := source.global_position - (listener.global_position if listener else center)
	offset = offset.rotated(view.canvas_transform.get_rotation()) / meter
	sound.earshot = _reach(source) / meter
	_kit.caption(sound, Vector3(offset.x, -offset.y, 0.0), Basis.IDENTITY)


func _hear_solid(source: Node3D, sound: Dictionary) -> void:
	var view := source.get_viewport()
	var camera: Node3D = view.get_camera_3d()
	var listener: Node3D = view.get_audio_listener_3d()
	if not camera:
		_kit.caption(sound, Vector3.ZERO, Basis.IDENTITY)
		return
	sound.earshot = _reach(source)
	var offset := source.global_position - (listener if listener else camera).global_position
	_kit.caption(sound, offset, camera.global_basis.orthonormalized())


## Zero has no limit.
func _reach(source: Node) -> float:
	return source.get(&"max_distance") if is_player(source) else 0.0
