extends Polygon2D
## A wasp, a sting, a fruit or a pip: a shape in its role's color that playtests judge.

var velocity := Vector2.ZERO


func _init(role: String, corners: int, radius: float, place: Vector2) -> void:
	var points := PackedVector2Array()
	for corner: int in corners:
		points.append(Vector2.from_angle(TAU * corner / corners) * radius)
	polygon = points
	position = place
	add_to_group("subject:" + role)
	var tint := SeenbyTint.new()
	tint.role = role
	add_child(tint)


func add_cue(shape: SeenbyCue2D.Shape, size: float, role: String) -> SeenbyCue2D:
	var cue := SeenbyCue2D.new()
	cue.shape = shape
	cue.size = size
	cue.role = role
	add_child(cue)
	return cue
