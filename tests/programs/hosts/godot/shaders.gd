extends SceneTree
## Draws colors.png under each shader that jobs.json names, and saves what it drew.


func _initialize() -> void:
	var is_linear := "linear" in OS.get_cmdline_user_args()
	var colors := Image.load_from_file("colors.png")
	var strip := ImageTexture.create_from_image(Image.load_from_file("strip.png"))
	var view := SubViewport.new()
	view.size = colors.get_size()
	view.use_hdr_2d = is_linear
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var picture := TextureRect.new()
	picture.texture = ImageTexture.create_from_image(_decoded(colors) if is_linear else colors)
	var cover := ColorRect.new()
	cover.size = view.size
	view.add_child(picture)
	view.add_child(cover)
	root.add_child(view)

	var jobs: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("jobs.json"))
	for job: String in jobs:
		var material := ShaderMaterial.new()
		material.shader = Shader.new()
		material.shader.code = FileAccess.get_file_as_string(job)
		material.set_shader_parameter("seenby_lut", strip)
		for switch: String in jobs[job]:
			material.set_shader_parameter(switch, jobs[job][switch])
		cover.material = material
		await process_frame
		await RenderingServer.frame_post_draw
		var drawn := view.get_texture().get_image()
		for y in drawn.get_height():
			for x in drawn.get_width():
				var color := drawn.get_pixel(x, y)
				color = color.linear_to_srgb() if is_linear else color
				colors.set_pixel(x, y, Color.from_rgba8(color.r8, color.g8, color.b8))
		colors.save_png(job + ".png")
	quit()


## Mesa only approximates sRGB when it samples a texture.
func _decoded(colors: Image) -> Image:
	var light := Image.create_empty(
		colors.get_width(), colors.get_height(), false, Image.FORMAT_RGBAF
	)
	for y in colors.get_height():
		for x in colors.get_width():
			light.set_pixel(x, y, colors.get_pixel(x, y).srgb_to_linear())
	return light
