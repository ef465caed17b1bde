extends Node
## Gives an audio player of any kind a few notes to play.

const RATE := 16000

## In semitones from A4.
@export var notes := PackedInt32Array()
@export var note_seconds := 0.07
@export var repeats := false


func _ready() -> void:
	var length := int(note_seconds * RATE)
	var samples := PackedByteArray()
	samples.resize(2 * length * notes.size())
	for at: int in length * notes.size():
		var pitch := 440.0 * pow(2.0, notes[floori(float(at) / length)] / 12.0)
		var loudness := 6000.0 * sin(PI * (at % length) / length)
		samples.encode_s16(2 * at, int(loudness * sin(TAU * pitch * at / RATE)))
	var wave := AudioStreamWAV.new()
	wave.format = AudioStreamWAV.FORMAT_16_BITS
	wave.mix_rate = RATE
	wave.data = samples
	if repeats:
		wave.loop_mode = AudioStreamWAV.LOOP_FORWARD
		wave.loop_end = length * notes.size()
	set(&"stream", wave)
