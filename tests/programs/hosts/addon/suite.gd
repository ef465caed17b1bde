extends Node
## Runs each test of the suite that the last argument names, at the default options.


func _ready():
	var suite = load("res://suites/%s.gd" % OS.get_cmdline_user_args()[-1]).new()
	add_child(suite)
	await suite.frames()
	var defaults = Seenby.options
	for method in suite.get_method_list():
		if method.name.begins_with("test_"):
			await suite.call(method.name)
			Seenby.close_menu()
			Seenby.set_options(defaults)
			for child in suite.get_children():
				child.free()
			await suite.frames()
	# The mixer lets go of its sounds a moment after they stop.
	await get_tree().create_timer(0.2).timeout
	print("%d checks, %d failed" % [suite.checks, suite.failures])
	get_tree().quit()
