//! A kit's life, its time and its options.

use std::{
    ffi::{c_char, c_int},
    mem::MaybeUninit,
    path::PathBuf,
};

use seenby_color::{Gamut, Kernel};
use seenby_kit::{
    Flags, Kit,
    colors::parse_presets,
    options::Store,
    scene::{Screen, Survey},
    sound::Bus,
};

use crate::{
    game::{SeenbyGame, words},
    given::{SeenbyText, items, put},
    look::SeenbyTheme,
    owned::{hand_over, owned_text},
    status::{Outcome, SeenbyStatus, guarded, invalid, present, wrong_size},
};

/// One player's session.
pub struct SeenbyKit {
    pub(crate) kit: Kit,
    pub(crate) has_makers_keys: bool,
    /// The filter for pixels, and the revision that it was made at.
    pub(crate) kernel: Option<(u64, Kernel)>,
    /// The shot that is being drawn.
    pub(crate) shot: Option<(String, Survey)>,
}

/// What a game needs to know to draw and to play sound. Never read it in the game's rules.
#[repr(C)]
pub struct SeenbyState {
    /// Rises whenever something that is drawn may have changed, captions aside.
    pub revision: u64,
    /// Pause the game while it is.
    pub is_menu_open: bool,
    /// Whether a row waits for a press. Send no menu commands for clicks then.
    pub is_waiting: bool,
    pub shows_cues: bool,
    pub high_contrast: bool,
    pub allows_flashes: bool,
    pub mono: bool,
    /// How much of its screen shake the game may use, 0 to 1.
    pub shake: f32,
    /// What to multiply each SEENBY_BUS_*'s samples by, with the master volume and mute in it.
    pub volumes: [f32; 3],
    /// The window's size, or zeros for the game's own.
    pub resolution: [u32; 2],
    pub fullscreen: bool,
    /// Whether the shader has to run.
    pub is_filtering: bool,
    /// Its uniforms seenby_filter, seenby_strength, seenby_sees and seenby_difference.
    pub switches: [f32; 4],
    pub theme: SeenbyTheme,
    /// Whether --tour or --shot plays, and not a person.
    pub is_scripted: bool,
    pub has_seed: bool,
    /// From --seed.
    pub seed: u64,
}

pub fn with(kit: Option<&mut SeenbyKit>, call: impl FnOnce(&mut Kit) -> Outcome) -> SeenbyStatus {
    guarded(|| call(&mut present(kit, "kit")?.kit))
}

pub fn read(kit: Option<&SeenbyKit>) -> Outcome<&Kit> {
    Ok(&present(kit, "kit")?.kit)
}

/// Loads the player's options, and reads the kit's flags from main's arguments. Others are left
/// alone, and `argv` may be null if `argc` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_new(
    game: *const SeenbyGame,
    argc: c_int,
    argv: *const *mut c_char,
    kit: Option<&mut MaybeUninit<*mut SeenbyKit>>,
) -> SeenbyStatus {
    hand_over(kit, || {
        // SAFETY: every version of the struct starts with its size.
        let size = *present(unsafe { game.cast::<usize>().as_ref() }, "game")?;
        if size != size_of::<SeenbyGame>() {
            return Err(wrong_size(format!("struct_size is {size}, and not sizeof(SeenbyGame)")));
        }
        // SAFETY: the size is ours, and the header says what the pointers lead to.
        let (game, declared, arguments) = unsafe {
            (&*game, (*game).read()?, items(argv.cast::<SeenbyText>(), argc as usize, "argv")?)
        };
        let arguments = arguments.iter().skip(1).map(|argument| argument.lossy("an argument"));
        let flags = Flags::parse(arguments.collect::<Outcome<Vec<_>>>()?).map_err(invalid)?;
        let named = game.name.optional("name")?.and_then(Store::path_for);
        let file = game.options_file.optional("options_file")?.map(PathBuf::from).or(named);
        let kit = Kit::start(declared, &flags, file.as_deref()).map_err(invalid)?;
        let has_makers_keys = game.has_makers_keys;
        Ok(Box::into_raw(Box::new(SeenbyKit { kit, has_makers_keys, kernel: None, shot: None })))
    })
}

/// Saves any recording, and frees the kit even if that fails.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_free(kit: Option<Box<SeenbyKit>>) -> SeenbyStatus {
    guarded(|| {
        kit.map_or(Ok(()), |kit| kit.kit.save_recording().map_err(crate::status::script_failed))
    })
}

/// Call this once a frame, before its input, with the seconds since the last call: on the clock,
/// and in the game, which may be paused.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_advance(
    kit: Option<&mut SeenbyKit>,
    real: f64,
    game: f64,
) -> SeenbyStatus {
    with(kit, |kit| {
        if ![real, game].iter().all(|seconds| (0.0..f64::INFINITY).contains(seconds)) {
            return Err(invalid("time only goes forward"));
        }
        kit.advance(real, if kit.is_menu_open() { 0.0 } else { game });
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn seenby_state(
    kit: Option<&SeenbyKit>,
    state: Option<&mut MaybeUninit<SeenbyState>>,
) -> SeenbyStatus {
    guarded(|| {
        let kit = read(kit)?;
        let (options, flags, (resolution, fullscreen)) =
            (kit.options(), kit.flags(), kit.display());
        let toured = flags.screen.filter(|_| flags.is_scripted()).map(Screen::tour_size);
        let now = SeenbyState {
            revision: kit.revision(),
            is_menu_open: kit.is_menu_open(),
            is_waiting: kit.is_waiting(),
            shows_cues: kit.shows_cues(),
            high_contrast: options.high_contrast,
            allows_flashes: options.flashes,
            mono: options.mono,
            shake: f32::from(options.shake) / 100.0,
            volumes: Bus::ALL.map(|bus| kit.volume(bus)),
            resolution: resolution.or(toured).unwrap_or_default(),
            fullscreen,
            is_filtering: kit.switches().is_some(),
            switches: kit.switches().unwrap_or_default(),
            theme: kit.theme().into(),
            is_scripted: flags.is_scripted(),
            has_seed: flags.seed.is_some(),
            seed: flags.seed.unwrap_or_default(),
        };
        put(state, now)
    })
}

/// Every option, as a JSON object with the keys of the options file.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_options(
    kit: Option<&SeenbyKit>,
    json: Option<&mut MaybeUninit<*mut c_char>>,
) -> SeenbyStatus {
    hand_over(json, || owned_text(serde_json::json!(read(kit)?.options()).to_string()))
}

/// Changes and saves the options that a JSON object names. If one cannot be used, none is changed.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_set_options(
    kit: Option<&mut SeenbyKit>,
    json: SeenbyText,
) -> SeenbyStatus {
    with(kit, |kit| kit.set_options(json.read("json")?).map_err(invalid))
}

/// Until this is called, the menu offers no resolution and no fullscreen.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_set_monitor(
    kit: Option<&mut SeenbyKit>,
    width: u32,
    height: u32,
) -> SeenbyStatus {
    with(kit, |kit| {
        crate::given::window(width as f32, height as f32).map(|_| kit.set_monitor([width, height]))
    })
}

/// Says what the game is played on: "monitor", "tv", "tablet" or "phone".
#[unsafe(no_mangle)]
pub extern "C" fn seenby_set_screen(
    kit: Option<&mut SeenbyKit>,
    screen: SeenbyText,
) -> SeenbyStatus {
    with(kit, |kit| screen.parse("screen").map(|screen| kit.set_screen(screen)))
}

/// Says whether the game's output has Display P3's primaries, so that seenby_color is for them.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_set_display_p3(kit: Option<&mut SeenbyKit>, is_p3: bool) -> SeenbyStatus {
    with(kit, |kit| {
        kit.set_gamut(if is_p3 { Gamut::DisplayP3 } else { Gamut::Srgb });
        Ok(())
    })
}

/// Replaces the presets with a file's new content, as while a maker tunes them.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_set_presets(
    kit: Option<&mut SeenbyKit>,
    json: SeenbyText,
) -> SeenbyStatus {
    with(kit, |kit| {
        parse_presets(json.read("json")?).map(|presets| kit.set_presets(presets)).map_err(invalid)
    })
}

/// For makers: draws through a vision such as "deuteranopia", or "typical". It is never saved.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_see_as(kit: Option<&mut SeenbyKit>, vision: SeenbyText) -> SeenbyStatus {
    with(kit, |kit| vision.parse("vision").map(|vision| kit.see_as(vision)))
}

/// Replaces the translations. Null goes back to English.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_set_words(kit: Option<&mut SeenbyKit>, json: SeenbyText) -> SeenbyStatus {
    with(kit, |kit| words(json).map(|words| kit.set_words(words)))
}
