//! Captions, and how loud a sound is in each ear.

use std::{ffi::c_char, mem::MaybeUninit};

use seenby_kit::{
    Kit,
    sound::{Bearing, Sound},
};

use crate::{
    given::{SeenbyRect, SeenbyText, finite, items, put, window},
    kit::{SeenbyKit, read, with},
    owned::{free, hand_over, owned},
    status::{Outcome, SeenbyStatus, guarded, not_found},
};

/// What to multiply a sound's samples by, with its bus's volume and mono in it.
#[repr(C)]
pub struct SeenbyMix {
    pub left_from_left: f32,
    pub left_from_right: f32,
    pub right_from_left: f32,
    pub right_from_right: f32,
}

/// One line of a caption, centered in the window.
#[repr(C)]
pub struct SeenbyCaptionLine {
    pub text: *const c_char,
    /// From the window's top.
    pub top: f32,
    pub height: f32,
}

#[repr(C)]
pub struct SeenbyCaptions {
    pub lines: *const SeenbyCaptionLine,
    pub line_count: usize,
}

fn heard(kit: &Kit, sound: SeenbyText, right: f32, up: f32) -> Outcome<(&Sound, Bearing)> {
    let (id, [right, up]) = (sound.read("sound")?, finite([right, up], "a sound's place")?);
    let sound = kit.sound(id).ok_or_else(|| not_found("sound", id))?;
    Ok((sound, Bearing { distance: right.hypot(up), right, up }))
}

/// Call this whenever the game asks for a sound, for its caption. The sound is so many meters from
/// the listener toward the frame's right, and toward its top, which in 3D is ahead.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_sound_starts(
    kit: Option<&mut SeenbyKit>,
    sound: SeenbyText,
    right: f32,
    up: f32,
) -> SeenbyStatus {
    with(kit, |kit| {
        let bearing = heard(kit, sound, right, up)?.1;
        kit.caption(sound.read("sound")?, bearing);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn seenby_mix(
    kit: Option<&SeenbyKit>,
    sound: SeenbyText,
    right: f32,
    up: f32,
    mix: Option<&mut MaybeUninit<SeenbyMix>>,
) -> SeenbyStatus {
    guarded(|| {
        let kit = read(kit)?;
        let (sound, bearing) = heard(kit, sound, right, up)?;
        let [[left_from_left, left_from_right], [right_from_left, right_from_right]] =
            kit.mix(sound, bearing).map(|ear| ear.map(|share| share * kit.volume(sound.bus)));
        put(mix, SeenbyMix { left_from_left, left_from_right, right_from_left, right_from_right })
    })
}

/// The lines to draw in a window, from the top down, clear of the boxes of the game's own `texts`.
/// Those may be null if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_captions(
    kit: Option<&SeenbyKit>,
    width: f32,
    height: f32,
    texts: *const SeenbyRect,
    text_count: usize,
    captions: Option<&mut MaybeUninit<*mut SeenbyCaptions>>,
) -> SeenbyStatus {
    hand_over(captions, || {
        // SAFETY: the header asks for that many.
        let texts = unsafe { items(texts, text_count, "texts") }?.iter().map(|text| text.read());
        let texts = texts.collect::<Outcome<Vec<_>>>()?;
        let lines = read(kit)?.caption_lines(window(width, height)?, &texts);
        Ok(owned(|keep| {
            let kept = lines.iter().map(|line| SeenbyCaptionLine {
                text: keep.text(&line.text),
                top: line.top,
                height: line.height,
            });
            let kept = kept.collect();
            SeenbyCaptions { lines: keep.list(kept), line_count: lines.len() }
        }))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_captions_free(captions: *mut SeenbyCaptions) {
    // SAFETY: the header asks for one of ours.
    unsafe { free(captions) }
}
