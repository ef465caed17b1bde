//! Tours, shots, their scenes, and recording.

use std::{ffi::c_void, mem::MaybeUninit, ptr::NonNull};

use seenby_color::Srgb8;
use seenby_kit::{
    scene::{Lettering, Place, Survey},
    tour::Next,
};

use crate::{
    given::{SeenbyRect, SeenbyText, finite, put},
    kit::{SeenbyKit, with},
    look::SeenbyColor,
    pixels::SeenbyPixels,
    status::{Outcome, SeenbyStatus, guarded, invalid, present, script_failed, wrong_size},
};

/// What a scripted game does next.
#[repr(C)]
#[expect(clippy::enum_variant_names, reason = "C has no namespaces")]
pub enum SeenbyNext {
    /// Run for one tick, with the rules paused if the menu is open. Nothing need be drawn.
    SeenbyNextTick,
    /// Draw a frame with no time passing, and give it to seenby_save_shot.
    SeenbyNextShot,
    /// Quit.
    SeenbyNextDone,
}

/// A text as it was drawn. All but `text` and `box` may be zero or null.
#[repr(C)]
pub struct SeenbyLabel {
    pub text: SeenbyText,
    /// Where all of it would be, if nothing cut it off.
    pub r#box: SeenbyRect,
    /// The height of one line, if not the box's.
    pub line: f32,
    /// Its letters' color, if that is opaque.
    pub color: SeenbyColor,
    /// Its name in findings, if not its first words.
    pub id: SeenbyText,
    /// The box that it is cut to.
    pub clip: *const SeenbyRect,
    /// Whether the player can scroll to what is cut off above and below.
    pub scrolls: bool,
    /// Whether it is grayed out.
    pub is_inactive: bool,
    /// Whether it is in the options menu, which hides all other texts.
    pub is_in_menu: bool,
}

/// Adds to the scene if a shot is being drawn. What is added later counts as drawn later.
fn surveyed(
    kit: Option<&mut SeenbyKit>,
    bounds: SeenbyRect,
    add: impl FnOnce(&mut Survey, Place) -> Outcome,
) -> Outcome {
    let Some((_, survey)) = &mut present(kit, "kit")?.shot else { return Ok(()) };
    let order = survey.subjects.len() + survey.texts.len() + survey.panels.len();
    add(survey, Place { bounds: bounds.read()?, order: order as i64 })
}

/// If SeenbyState says `is_scripted`, call this once, with the seconds of one tick of the rules.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_begin_script(kit: Option<&mut SeenbyKit>, tick: f64) -> SeenbyStatus {
    with(kit, |kit| match (kit.flags().is_scripted(), (1e-4..=10.0).contains(&tick)) {
        (false, _) => Err(invalid("the game was given neither --tour nor --shot")),
        (_, false) => Err(invalid(format!("a tick cannot be {tick} seconds"))),
        _ => kit.begin_script(tick).map_err(script_failed),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn seenby_next(
    kit: Option<&mut SeenbyKit>,
    next: Option<&mut MaybeUninit<SeenbyNext>>,
) -> SeenbyStatus {
    guarded(|| {
        let (SeenbyKit { kit, shot, .. }, next) = (present(kit, "kit")?, present(next, "next")?);
        if kit.run().is_none() {
            return Err(invalid("call seenby_begin_script first"));
        } else if let Some((name, _)) = shot {
            return Err(script_failed(format!("the shot {name} was not saved")));
        }
        let step = match kit.next_in_script().map_err(script_failed)? {
            Next::Tick => SeenbyNext::SeenbyNextTick,
            Next::Shot(name) => {
                *shot = Some((name, Survey::default()));
                SeenbyNext::SeenbyNextShot
            }
            Next::Done => SeenbyNext::SeenbyNextDone,
        };
        put(Some(next), step)
    })
}

/// Reports something that the player has to see, such as a "foe". Call this and the two below in
/// the order of drawing. Outside a shot they do nothing, so a game can call them on every frame.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_add_subject(
    kit: Option<&mut SeenbyKit>,
    role: SeenbyText,
    r#box: SeenbyRect,
) -> SeenbyStatus {
    guarded(|| {
        surveyed(kit, r#box, |survey, place| {
            role.read("role").map(|role| survey.subjects.push((role.into(), place)))
        })
    })
}

/// Reports a text that the player has to read.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_add_label(
    kit: Option<&mut SeenbyKit>,
    label: Option<&SeenbyLabel>,
) -> SeenbyStatus {
    guarded(|| {
        let label = present(label, "label")?;
        surveyed(kit, label.r#box, |survey, place| {
            // SAFETY: only C fills this struct, and the header asks for null or a box.
            let clip = unsafe { label.clip.as_ref() }.map(|clip| clip.read()).transpose()?;
            survey.texts.push(Lettering {
                name: label.id.owned("id")?,
                text: label.text.read("text")?.into(),
                place,
                clip,
                size: Some(finite([label.line], "line")?[0]),
                color: (label.color.a == 255).then_some(Srgb8([
                    label.color.r,
                    label.color.g,
                    label.color.b,
                ])),
                scrolls: label.scrolls,
                is_inactive: label.is_inactive,
                is_kits: label.is_in_menu,
            });
            Ok(())
        })
    })
}

/// Reports a part of the interface that hides what was drawn before it.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_add_panel(kit: Option<&mut SeenbyKit>, r#box: SeenbyRect) -> SeenbyStatus {
    guarded(|| {
        surveyed(kit, r#box, |survey, place| {
            survey.panels.push(place);
            Ok(())
        })
    })
}

/// Saves the finished frame, after its filter, with its scene. The pixels are only read.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_save_shot(
    kit: Option<&mut SeenbyKit>,
    frame: Option<&SeenbyPixels>,
) -> SeenbyStatus {
    guarded(|| {
        let (SeenbyKit { kit, shot, .. }, frame) = (present(kit, "kit")?, present(frame, "frame")?);
        let (rgba, size) = (frame.to_rgba()?, [frame.width, frame.height]);
        let (name, survey) = shot.take().ok_or_else(|| invalid("no shot was asked for"))?;
        let scene =
            kit.scene(Survey { view: [0.0, 0.0, size[0] as f32, size[1] as f32], ..survey });
        kit.save_shot(&name, &scene, size, &rgba).map_err(script_failed)
    })
}

/// Call this before each tick of the rules. It does nothing without --record.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_record_tick(kit: Option<&mut SeenbyKit>) -> SeenbyStatus {
    with(kit, |kit| kit.record_tick().map_err(script_failed))
}

/// Says that something began, for tours to wait for and for timing promises.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_begin_event(
    kit: Option<&mut SeenbyKit>,
    name: SeenbyText,
) -> SeenbyStatus {
    with(kit, |kit| name.read("name").map(|name| kit.begin_event(name)))
}

/// Says that the oldest unfinished event of this name ended.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_end_event(kit: Option<&mut SeenbyKit>, name: SeenbyText) -> SeenbyStatus {
    with(kit, |kit| name.read("name").map(|name| kit.end_event(name)))
}

/// Gives playtests the state of the rules, each tick, in as many calls as suits. Leave out
/// pointers, and the padding in structs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_hash_state(
    kit: Option<&mut SeenbyKit>,
    state: *const c_void,
    size: usize,
) -> SeenbyStatus {
    with(kit, |kit| {
        let first = present(NonNull::new(state.cast_mut()), "state")?.cast::<u8>();
        isize::try_from(size).map_err(|_| wrong_size(format!("no state has {size} bytes")))?;
        // SAFETY: the header asks for that many.
        kit.hash_state(&unsafe { NonNull::slice_from_raw_parts(first, size).as_ref() });
        Ok(())
    })
}
