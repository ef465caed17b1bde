extends "base.gd"


## Half a second at half the full level, in the left ear alone.
func _tone(repeats = false):
	var samples = PackedByteArray()
	samples.resize(4 * 22050)
	for at in 22050:
		samples.encode_s16(4 * at, int(16384 * sin(TAU * at / 50.0)))
	var wave = AudioStreamWAV.new()
	wave.format = AudioStreamWAV.FORMAT_16_BITS
	wave.stereo = true
	wave.data = samples
	wave.loop_mode = int(repeats)
	wave.loop_end = 22050
	return wave


## The peak in each ear, of what leaves the master bus.
func _peaks(bus, options):
	Seenby.set_options(options)
	var player = add(AudioStreamPlayer.new(), {"stream": _tone(true), "bus": bus})
	player.play()
	await get_tree().create_timer(0.4).timeout
	var peaks = [
		AudioServer.get_bus_peak_volume_left_db(0, 0),
		AudioServer.get_bus_peak_volume_right_db(0, 0)
	]
	player.free()
	return peaks.map(func(peak): return snappedf(2.0 * db_to_linear(peak), 0.05))


func test_volumes_multiply_the_games_own_levels_once():
	same(await _peaks("music", {}), [0.5, 0.0])
	same(await _peaks("music", {"musicVolume": 50}), [0.25, 0.0])
	same(await _peaks("Sounds", {"effectsVolume": 50}), [0.5, 0.0])
	same(await _peaks("Master", {"masterVolume": 50, "mono": true}), [0.25, 0.25])
	same(await _peaks("Master", {"mute": true}), [0.0, 0.0])
	Seenby.open_menu("sound")
	same(["Music" in shown(), "Speech" in shown()], [true, false])


func test_captions_come_from_players_of_every_kind_with_their_side():
	Seenby.set_options({"captions": 100})
	add(Camera3D.new(), {"rotation_degrees": Vector3(0, 90, 0)})
	var sounds = {
		AudioStreamPlayer2D.new(): {"metadata/caption": "snort", "position": Vector2(0, 200)},
		AudioStreamPlayer3D.new(): {"metadata/caption": "bell", "position": Vector3(0, 0, -9)},
		AudioStreamPlayer.new(): {"metadata/caption": "Hello", "metadata/speaker": "Smith"},
	}
	for player in sounds:
		add(player, sounds[player].merged({"stream": _tone()})).play()
	add(AudioStreamPlayer.new(), {"metadata/caption": "wind", "stream": _tone(true)}).play()
	var far = {"metadata/caption": "far", "position": Vector2(9000, 0), "stream": _tone()}
	add(AudioStreamPlayer2D.new(), far).play()
	await frames()
	same(shown(), ["← [snort]", "→ [bell]", "Smith: Hello"])
	sounds.keys()[0].play()
	await frames()
	same(shown(), ["→ [bell]", "Smith: Hello", "← [snort]"])
	await get_tree().create_timer(3.1).timeout
	same(shown(), [])


func test_godot_translates_captions_and_the_menu():
	var french = Translation.new()
	french.locale = "fr"
	french.add_message("calm", "calme")
	french.add_message("Options", "Réglages")
	TranslationServer.add_translation(french)
	Seenby.set_options({"captions": 100})
	Seenby.open_menu()
	TranslationServer.set_locale("fr")
	await frames()
	same(shown()[0], "Réglages")
	Seenby.close_menu()
	var music = {"metadata/caption": "calm", "stream": _tone(true), "bus": "music"}
	add(AudioStreamPlayer.new(), music).play()
	var hud = add(Label.new(), {"text": "A hint, low in the middle", "position": Vector2(220, 355)})
	await frames()
	same(shown(), ["♪ calme ♪"])
	var caption = Seenby.find_children("*", "Label", true, false)[0]
	same(caption.get_global_rect().intersects(hud.get_global_rect()), false)


func test_a_script_captions_what_no_player_plays_and_music_once():
	Seenby.set_options({"captions": 100})
	await get_tree().create_timer(3.1).timeout
	Seenby.caption_music("tense music")
	Seenby.caption("growl", add(Node2D.new(), {"position": Vector2(9000, 200)}))
	Seenby.caption("Run", null, "Smith")
	Seenby.caption_music("tense music")
	await frames()
	same(shown(), ["♪ tense music ♪", "→ [growl]", "Smith: Run"])
	await get_tree().create_timer(3.1).timeout
