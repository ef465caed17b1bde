class_name SeenbyCue3D
extends MeshInstance3D
## A [SeenbyCue2D] that lies flat on the XZ plane. Its sizes are in meters.

@export var shape := SeenbyCue2D.Shape.HOSTILE_RING:
	set(value):
		shape = value
		_rebuild()
@export var size := 0.5:
	set(value):
		size = value
		_rebuild()
## The bar's height, for notches.
@export var height := 0.25:
	set(value):
		height = value
		_rebuild()
## The preset color to draw in. With none, it is white.
@export var role := "":
	set(value):
		role = value
		_rebuild()
## About how many pixels a meter takes on screen, which sets the size of strokes, dashes and teeth.
@export var pixels_per_meter := 32.0:
	set(value):
		pixels_per_meter = value
		_rebuild()

@onready var _seenby: Node = get_node(^"/root/Seenby")


func _ready() -> void:
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	_seenby.connect(&"changed", _rebuild)
	_rebuild()


func _rebuild() -> void:
	if not _seenby:
		return
	var pixels := Vector2(size, height) * pixels_per_meter
	var corners: PackedVector2Array = _seenby.call(&"cue_triangles", shape, pixels)
	var built := ImmediateMesh.new()
	if corners:
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.cull_mode = BaseMaterial3D.CULL_DISABLED
		material.albedo_color = _seenby.call(&"color", role) if role else Color.WHITE
		built.surface_begin(Mesh.PRIMITIVE_TRIANGLES, material)
		for corner: Vector2 in corners:
			built.surface_add_vertex(Vector3(corner.x, 0.0, corner.y) / pixels_per_meter)
		built.surface_end()
	mesh = built
