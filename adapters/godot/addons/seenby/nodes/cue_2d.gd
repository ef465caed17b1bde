class_name SeenbyCue2D
extends Node2D
## A shape that repeats what a color says, drawn whenever the player's options call for it.
##
## Add it as a child of what it marks.

enum Shape {
	HOSTILE_RING,  ## Around a hostile shot. The size is the shot's width.
	HAZARD_TEETH,  ## Around a hazard. The size is its radius.
	TELEGRAPH,  ## A line along +x, which is dashed with cues on. The size is its length.
	FIRING_TELEGRAPH,  ## The same once it hurts, which is always solid.
	DASHED_AURA,  ## A ring, which is dashed with cues on. The size is its radius.
	HEALTH_NOTCHES,  ## Ticks at 30% and 60% of a bar that starts here. The size is its width.
	OUTLINE,  ## A ring in high contrast mode. The size is its radius.
}

@export var shape := Shape.HOSTILE_RING:
	set(value):
		shape = value
		queue_redraw()
@export var size := 16.0:
	set(value):
		size = value
		queue_redraw()
## The bar's height, for notches.
@export var height := 8.0:
	set(value):
		height = value
		queue_redraw()
## The preset color to draw in. With none, it is white under its modulate.
@export var role := "":
	set(value):
		role = value
		queue_redraw()

@onready var _seenby: Node = get_node(^"/root/Seenby")


func _ready() -> void:
	_seenby.connect(&"changed", queue_redraw)


func _draw() -> void:
	var corners: PackedVector2Array = _seenby.call(&"cue_triangles", shape, Vector2(size, height))
	if corners:
		var colors := PackedColorArray([_seenby.call(&"color", role) if role else Color.WHITE])
		RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), [], corners, colors)
