//! Keeps a game's own text whole as it grows.

use std::{ffi::c_char, mem::MaybeUninit, ptr::NonNull};

use seenby_kit::fitting::Room;

use crate::{
    given::{SeenbyText, finite, items, put, window},
    kit::{SeenbyKit, read},
    owned::{hand_over, owned_text},
    status::{Outcome, SeenbyStatus, guarded, present, wrong_size},
};

/// How much text fits somewhere.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SeenbyRoom {
    /// Letters in a line.
    pub columns: u16,
    pub lines: u16,
}

impl SeenbyRoom {
    fn read(self) -> Outcome<Room> {
        let room = Room { columns: self.columns.into(), lines: self.lines.into() };
        (room.columns.min(room.lines) > 0)
            .then_some(room)
            .ok_or_else(|| wrong_size("the room is empty"))
    }
}

/// The room in a share of the window's width and of its height, at this player's text size.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_room(
    kit: Option<&SeenbyKit>,
    width: f32,
    height: f32,
    width_share: f32,
    height_share: f32,
    room: Option<&mut MaybeUninit<SeenbyRoom>>,
) -> SeenbyStatus {
    guarded(|| {
        let shares = finite([width_share, height_share], "a share")?;
        let found = read(kit)?.room(window(width, height)?, shares);
        let [columns, lines] =
            [found.columns, found.lines].map(|count| count.try_into().unwrap_or(u16::MAX));
        put(room, SeenbyRoom { columns, lines })
    })
}

/// Says in `shows` which of `count` HUD texts to draw, given the most urgent first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_give_way(
    room: SeenbyRoom,
    texts: *const SeenbyText,
    count: usize,
    shows: *mut bool,
) -> SeenbyStatus {
    guarded(|| {
        let mut in_turn = room.read()?.in_turn();
        // SAFETY: the header asks for `count` texts.
        for (index, text) in unsafe { items(texts, count, "texts")? }.iter().enumerate() {
            let (first, fits) =
                (present(NonNull::new(shows), "shows")?, in_turn(text.read("a text")?));
            // SAFETY: and for as many places.
            unsafe { first.add(index).write(fits) };
        }
        Ok(())
    })
}

/// A question over its answers. One that is too long turns its own pages, by the `seconds` since
/// it was asked.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_dialog(
    room: SeenbyRoom,
    question: SeenbyText,
    answers: SeenbyText,
    seconds: f64,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> SeenbyStatus {
    hand_over(text, || {
        owned_text(room.read()?.dialog(
            question.read("question")?,
            answers.read("answers")?,
            seconds,
        ))
    })
}
