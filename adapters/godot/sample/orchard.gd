extends Node2D
## The rules: pick fruit, and throw pips at wasps before they sting.

const Hud := preload("hud.gd")
const Piece := preload("piece.gd")

const FIELD := Rect2(-300, -200, 600, 420)
const WASP_TICKS := 150
const AIM_TICKS := 45
const THORNS_REACH := 44.0

var _tick := 0
var _fruit := 0
var _reload := 0
var _stung_at := -100
var _aim: SeenbyCue2D

@onready var _player: Polygon2D = $Player
@onready var _buzz: AudioStreamPlayer2D = $Buzz
@onready var _pluck: AudioStreamPlayer = $Pluck
@onready var _hud: Hud = $Hud


func _ready() -> void:
	($Music as AudioStreamPlayer).play()
	for _number: int in 3:
		add_child(Piece.new("fruit", 16, 13.0, _anywhere()))


func _physics_process(delta: float) -> void:
	_tick += 1
	_steer(delta)
	_send_wasps()
	for shot: Piece in _all("sting") + _all("pip"):
		shot.position += shot.velocity * delta
		if not FIELD.grow(400.0).has_point(shot.position):
			shot.queue_free()
	_collide()
	_hud.show_score(_fruit)
	Seenby.hash_state([_tick, _fruit, _player.position, get_child_count()])


# Only what is drawn follows the options.
func _process(_delta: float) -> void:
	var jolt := maxi(12 - (_tick - _stung_at), 0)
	($Camera as Camera2D).offset.y = jolt * (_tick % 2 - 0.5) * Seenby.options.shake / 100.0
	var is_lit: bool = jolt > 8 and Seenby.options.flashes
	($Ground as Node2D).modulate = Color(2.0, 2.0, 2.0) if is_lit else Color.WHITE


func _steer(delta: float) -> void:
	var way := Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down")
	var is_snagged := _player.position.distance_to(($Thorns as Node2D).position) < THORNS_REACH
	var step := way * (60.0 if is_snagged else 220.0) * delta
	_player.position = (_player.position + step).clamp(FIELD.position, FIELD.end)
	if way:
		_player.rotation = way.angle()
	_reload -= 1
	if Input.is_action_pressed(&"fire") and _reload <= 0:
		_reload = 18
		var pip := Piece.new("pip", 4, 9.0, _player.to_global(Vector2(28, 0)))
		pip.velocity = _player.transform.x * 420.0
		add_child(pip)


func _send_wasps() -> void:
	var phase := _tick % WASP_TICKS
	if phase == 1 and _all("wasp").size() < 4:
		var place := Vector2.from_angle(randf() * TAU) * Vector2(280, 190)
		add_child(Piece.new("wasp", 3, 20.0, place))
	elif phase == 60 and _all("wasp"):
		var wasp: Piece = _all("wasp").pick_random()
		wasp.look_at(_player.position)
		_aim = wasp.add_cue(SeenbyCue2D.Shape.TELEGRAPH, 140.0, "wasp")
		_buzz.position = wasp.position
		_buzz.play()
		Seenby.begin_event("wasp.aim")
	elif phase == 60 + AIM_TICKS:
		Seenby.end_event("wasp.aim")
		if is_instance_valid(_aim):
			var sting := Piece.new("sting", 12, 8.0, _aim.to_global(Vector2(30, 0)))
			sting.velocity = _aim.global_transform.x * 150.0
			sting.add_cue(SeenbyCue2D.Shape.HOSTILE_RING, 10.0, "sting")
			add_child(sting)
			_aim.queue_free()


func _collide() -> void:
	for fruit: Piece in _touching(_player, "fruit"):
		fruit.position = _anywhere()
		_fruit += 1
		_pluck.play()
	for sting: Piece in _touching(_player, "sting"):
		sting.queue_free()
		_fruit = maxi(_fruit - 1, 0)
		_stung_at = _tick
	for pip: Piece in _all("pip"):
		for wasp: Piece in _touching(pip, "wasp"):
			wasp.queue_free()
			pip.queue_free()


func _touching(thing: Node2D, role: String) -> Array[Node]:
	var touches := func(other: Node2D) -> bool:
		return other.position.distance_to(thing.position) < 24
	return _all(role).filter(touches)


func _all(role: String) -> Array[Node]:
	return get_tree().get_nodes_in_group("subject:" + role)


func _anywhere() -> Vector2:
	return FIELD.position + FIELD.size * Vector2(randf(), randf())
