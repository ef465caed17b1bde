extends SceneTree
## Times the add-on: its own work in a frame, with few nodes and with many, and its calls.

const ROUNDS := 300


func _initialize() -> void:
	await process_frame
	var seenby := root.get_node(^"Seenby")
	seenby.call(&"set_options", {"captions": 100, "cues": true})
	_report("color()", seenby.call.bind(&"color", "fruit"))
	_report("cue_triangles()", seenby.call.bind(&"cue_triangles", 0, Vector2(8, 0)))
	for count: int in [20, 200, 2000]:
		var crowd := Node.new()
		for index: int in count:
			var label := Label.new()
			label.text = "Unit %d" % index
			crowd.add_child(label)
			crowd.add_child(AudioStreamPlayer2D.new())
		root.add_child(crowd)
		seenby.call(&"caption", "beast snorts")
		_report(
			"a frame with a caption, %d labels and as many players" % count, _frame.bind(seenby)
		)
		crowd.free()
	quit()


func _frame(node: Node) -> void:
	for method: StringName in [&"_physics_process", &"_process"]:
		if node.has_method(method):
			node.call(method, 0.0)
	for child: Node in node.get_children():
		_frame(child)


func _report(what: String, work: Callable) -> void:
	var start := Time.get_ticks_usec()
	for _round: int in ROUNDS:
		work.call()
	print("Godot, %s: %.1f microseconds" % [what, float(Time.get_ticks_usec() - start) / ROUNDS])
