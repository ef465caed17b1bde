extends Node
## Many colors, a screen shader of the game's own, and a popup.


func _ready():
	get_viewport().use_hdr_2d = "hdr" in OS.get_cmdline_user_args()
	var own = ColorRect.new()
	own.size = Vector2(640, 400)
	own.material = ShaderMaterial.new()
	own.material.shader = Shader.new()
	own.material.shader.code = """shader_type canvas_item;
		uniform sampler2D screen : hint_screen_texture;
		void fragment() { COLOR = texture(screen, SCREEN_UV); }"""
	add_child(own)
	var picture = TextureRect.new()
	picture.texture = load("res://colors.png")
	add_child(picture)
	var popup = Window.new()
	popup.position = Vector2i(280, 290)
	popup.borderless = true
	var red = ColorRect.new()
	red.color = Color.RED
	red.size = Vector2(100, 100)
	popup.add_child(red)
	add_child(popup)
