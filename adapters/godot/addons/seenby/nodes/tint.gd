class_name SeenbyTint
extends Node
## Keeps a color of its parent in step with one of the game's preset colors.

## A name from the presets.
@export var role := "":
	set(value):
		role = value
		_paint()
## Such as [code]color[/code], or [code]material_override:albedo_color[/code] on a mesh.
@export var property := "self_modulate"

@onready var _seenby: Node = get_node(^"/root/Seenby")


func _ready() -> void:
	_seenby.connect(&"changed", _paint)
	_paint()


func _paint() -> void:
	if _seenby and role:
		get_parent().set_indexed(property, _seenby.call(&"color", role))
