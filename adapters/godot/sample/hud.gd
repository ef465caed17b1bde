extends CanvasLayer
## The score, a live hint of the keys, and a popup that the filter has to cover too.

var _look := Theme.new()

@onready var _score: Label = %Score
@onready var _hint: Label = %Hint
@onready var _help: PopupPanel = %Help


func _ready() -> void:
	for part: Node in [_score, _hint, _help]:
		part.set(&"theme", _look)
	Seenby.changed.connect(_restyle)
	get_viewport().size_changed.connect(_restyle)
	_restyle()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"help"):
		if _help.visible:
			_help.hide()
		else:
			_help.popup_centered()


func show_score(fruit: int) -> void:
	_score.text = tr("Fruit %d") % fruit


# Any theme grows with the text size. This one is set here so that it also suits a phone or a TV.
func _restyle() -> void:
	_look.default_font_size = ceili(Seenby.line_height() * 0.75)
	_hint.text = "%s fire, %s help" % [Seenby.hint(&"fire"), Seenby.hint(&"help")]
