extends Node
## One of each thing that a scene has to find, and some that it has to leave out.


func _ready():
	var sprite = _add(Sprite2D, self, {"position": Vector2(100, 300), "scale": Vector2(1, 2)})
	sprite.texture = GradientTexture2D.new()
	sprite.texture.gradient = Gradient.new()
	sprite.texture.width = 20
	sprite.texture.height = 20
	sprite.add_to_group("subject:foe")
	for place in [Vector2(-50, 300), Vector2(420, 40)]:
		var other = sprite.duplicate()
		other.position = place
		add_child(other)
	_add(Sprite2D, sprite, {"texture": sprite.texture, "top_level": true, "position:x": 600})
	var area = _add(Area2D, self, {"position": Vector2(510, 310)})
	_add(CollisionShape2D, area, {"shape": CircleShape2D.new()})
	area.add_to_group("subject:coin")
	var eye = {"projection": Camera3D.PROJECTION_ORTHOGONAL, "size": 400.0 / 60, "position:z": 5}
	_add(Camera3D, self, eye)
	_add(MeshInstance3D, self, {"mesh": BoxMesh.new()}).add_to_group("subject:crate")

	var hud = _add(CanvasLayer, self, {})
	var centered = {"name": "Centered", "text": "In the middle", "horizontal_alignment": 1}
	_add(Label, hud, centered).size = Vector2(300, 40)
	var cut = {"name": "Cut", "text": "Far too long for its box", "clip_text": true}
	_add(Label, hud, cut.merged({"position:y": 50, "size:x": 60}))
	var play = {"name": "Play", "text": "Play now", "disabled": true, "position:y": 90}
	_add(Button, hud, play.merged({"size:x": 200}))
	var action = InputEventAction.new()
	action.action = "start"
	var start = _add(Button, hud, {"shortcut": Shortcut.new(), "position:x": 600})
	start.shortcut.events = [action]
	start.pressed.connect(Seenby.begin_event.bind("started"))
	var rich = {"name": "Rich", "bbcode_enabled": true, "text": "[center]Rich [b]text[/b]"}
	_add(RichTextLabel, hud, rich.merged({"position:y": 140, "size": Vector2(200, 40)}))
	var list = _add(ScrollContainer, hud, {"position:y": 190, "size": Vector2(100, 40)})
	var rows = _add(VBoxContainer, list, {})
	for row in 3:
		_add(Label, rows, {"text": "Row %d" % row})
	_add(Label, hud, {"text": "Hidden", "visible": false})
	_add(Label, hud, {"text": "Faded", "modulate:a": 0.0})
	_add(Label, hud, {"text": "Covered", "position": Vector2(410, 60)})
	_add(Label, hud, {"text": "Ornament"}).add_to_group("seenby_decoration")
	var window = {"position": Vector2i(400, 10), "borderless": true, "unfocusable": true}
	var popup = _add(Window, self, window)
	_add(Label, popup, {"text": "In a popup", "position": Vector2(14, 5)})


func _add(type, parent, properties):
	var node = type.new()
	for property in properties:
		node.set_indexed(property, properties[property])
	parent.add_child(node)
	return node
