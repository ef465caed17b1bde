extends "base.gd"

const PRESETS = preload("res://presets.json")


func test_signals_say_what_changed():
	var log = []
	Seenby.option_changed.connect(func(key, value): log.append([key, value]), CONNECT_ONE_SHOT)
	Seenby.menu_opened.connect(log.append.bind("opened"), CONNECT_ONE_SHOT)
	Seenby.menu_closed.connect(log.append.bind("closed"), CONNECT_ONE_SHOT)
	Seenby.open_menu("display")
	await tap([KEY_RIGHT, KEY_ESCAPE, KEY_ESCAPE])
	same(log, ["opened", ["textSize", 125], "closed"])


func test_text_grows_however_its_size_was_set_and_shrinks_back():
	var theme = Theme.new()
	theme.set_font_size("font_size", "Label", 11)
	var labels = [
		add(Label.new()),
		add(Label.new(), {"theme": theme}),
		add(Label.new(), {"theme_override_font_sizes/font_size": 30}),
	]
	var settled = add(Label.new(), {"label_settings": LabelSettings.new()})
	Seenby.set_options({"textSize": 200})
	labels.append(add(labels[2].duplicate()))
	labels.append(add(Label.new(), {"theme": theme}))
	labels.append(add(Label.new()))
	labels[-1].add_theme_font_size_override("font_size", 9)
	var sizes = func():
		return labels.map(func(label): return label.get_theme_font_size("font_size"))
	await frames()
	same([sizes.call(), settled.label_settings.font_size], [[32, 22, 60, 60, 22, 18], 32])
	Seenby.set_options({"textSize": 100})
	await frames()
	same([sizes.call(), settled.label_settings.font_size], [[16, 11, 30, 30, 11, 9], 16])


func test_a_preset_tints_and_brings_cues():
	var box = add(ColorRect.new())
	var tint = SeenbyTint.new()
	tint.role = "fruit"
	tint.property = "color"
	box.add_child(tint)
	var ring = add(SeenbyCue3D.new(), {"size": 1.0, "role": "sting"})
	same([box.color.to_html(false), ring.mesh.get_surface_count()], ["5cd65a", 0])
	Seenby.set_options({"preset": "deuteranopia"})
	var presets = PRESETS.data.presets
	same("#" + box.color.to_html(false), presets.deuteranopia.srgb.fruit)
	same(ring.get_aabb().size.x, 3.2 + 2.5 / 32)
	Seenby.set_options({"colors": {"fruit": Color.RED}})
	same(box.color, Color.RED)


func test_a_p3_output_gets_the_other_table():
	Seenby.set_display_p3(true)
	var table = PRESETS.data.presets.typical.display_p3
	same("#" + Seenby.color("fruit").to_html(false), table.fruit)
	Seenby.set_display_p3(false)


func test_quiet_lines_give_way_and_a_question_turns_its_pages_as_text_grows():
	var share = Vector2(1.0, 0.16)
	var question = "Will you carry the bell up the hill, tonight?"
	same(Seenby.give_way(["Run", "Eat"], share), [true, true])
	same(Seenby.dialog(question, "Yes", 0.0, share), question + "\nYes")
	Seenby.set_options({"textSize": 200})
	same(Seenby.give_way(["Run", "Eat"], share), [true, false])
	same(Seenby.dialog(question, "Yes", 0.0, share).ends_with("…\nYes"), true)


func test_the_projects_theme_styles_the_menu_but_not_in_high_contrast():
	Seenby.open_menu()
	var title = Seenby.find_child("Title", true, false)
	await frames()
	same(title.get_theme_color("font_color"), Color.CYAN)
	Seenby.set_options({"highContrast": true})
	await frames()
	same(title.get_theme_color("font_color"), Color.WHITE)


func test_the_focused_row_is_scrolled_into_view():
	Seenby.set_options({"textSize": 200})
	Seenby.open_menu("controls")
	await tap([KEY_UP])
	var list = Seenby.find_child("List", true, false)
	var row = get_viewport().gui_get_focus_owner()
	same([row.accessibility_name, list.scroll_vertical > 0], ["Back", true])
	same(list.get_global_rect().grow(1).encloses(row.get_global_rect()), true)


func test_a_window_of_the_systems_is_seen_through_the_same_eyes():
	var window = add(Window.new(), {"visible": false, "force_native": true})
	var green = ColorRect.new()
	green.color = Color.GREEN
	green.size = Vector2(100, 100)
	window.add_child(green)
	window.show()
	Seenby.see_as("protanopia")
	await frames()
	same(window.get_texture().get_image().get_pixel(9, 9).r, 1.0)
	Seenby.see_as("typical")


func test_a_value_keeps_its_arrows_still_and_unused_options_are_left_out():
	Seenby.open_menu("display")
	same(shown().any(func(text): return text in ["Flashes", "Screen shake"]), false)
	Seenby.open_menu("sound")
	await frames()
	var less = get_viewport().gui_get_focus_owner().find_child("Less")
	var before = less.global_position
	await tap([KEY_LEFT])
	same([Seenby.options.masterVolume, less.global_position], [90, before])
