extends Node

var checks = 0
var failures = 0


func same(found, expected, what = ""):
	checks += 1
	if (absf(found - expected) > 0.02) if expected is float else (found != expected):
		failures += 1
		print("check %d %s: found %s, and not %s" % [checks, what, found, expected])


func frames():
	for _frame in 4:
		await get_tree().physics_frame
		await get_tree().process_frame


func add(node, properties = {}):
	for property in properties:
		node.set(property, properties[property])
	add_child(node)
	return node


func send(event):
	Input.parse_input_event(event)
	await frames()


func key(code, is_down = true):
	var event = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.pressed = is_down
	await send(event)


func tap(codes):
	for code in codes:
		await key(code)
		await key(code, false)


## The texts that the add-on shows.
func shown():
	var labels = Seenby.find_children("*", "Label", true, false)
	labels = labels.filter(func(label): return label.is_visible_in_tree() and label.text)
	return labels.map(func(label): return label.text)
