//! The options menu, as rows for the game to draw.

use std::{ffi::c_char, mem::MaybeUninit};

use seenby_kit::menu::{Command, Row, RowKind};

use crate::{
    given::{SeenbyText, numbered},
    kit::{SeenbyKit, read, with},
    look::SeenbyColor,
    owned::{Keep, free, hand_over, owned},
    status::{SeenbyStatus, guarded, present},
};

pub const SEENBY_MENU_UP: u32 = 0;
pub const SEENBY_MENU_DOWN: u32 = 1;
/// The row's previous value.
pub const SEENBY_MENU_LESS: u32 = 2;
/// Its next.
pub const SEENBY_MENU_MORE: u32 = 3;
pub const SEENBY_MENU_CHOOSE: u32 = 4;
pub const SEENBY_MENU_BACK: u32 = 5;

/// How a row is worked.
#[repr(C)]
#[expect(clippy::enum_variant_names, reason = "C has no namespaces")]
pub enum SeenbyRowKind {
    /// It does something, opens a page or waits for a key.
    SeenbyRowButton,
    SeenbyRowSwitchOff,
    SeenbyRowSwitchOn,
    /// Less and more step through its values.
    SeenbyRowChoice,
}

#[repr(C)]
pub struct SeenbyRow {
    pub label: *const c_char,
    /// It may be empty.
    pub value: *const c_char,
    pub kind: SeenbyRowKind,
    /// A color to show beside the value, unless its alpha is 0.
    pub swatch: SeenbyColor,
}

#[repr(C)]
pub struct SeenbyPage {
    pub title: *const c_char,
    pub rows: *const SeenbyRow,
    pub row_count: usize,
    /// The row that has the focus.
    pub focus: usize,
    /// A prompt or a warning, or null.
    pub notice: *const c_char,
    /// The keys that work it.
    pub hint: *const c_char,
    /// The game's colors, to show under the rows.
    pub swatches: *const SeenbyColor,
    pub swatch_count: usize,
    /// A caption to show under the rows as captions are drawn, or null.
    pub caption: *const c_char,
}

fn kept_row(row: &Row, keep: &mut Keep) -> SeenbyRow {
    SeenbyRow {
        label: keep.text(&row.label),
        value: keep.text(&row.value),
        kind: match row.kind {
            RowKind::Button => SeenbyRowKind::SeenbyRowButton,
            RowKind::Switch(false) => SeenbyRowKind::SeenbyRowSwitchOff,
            RowKind::Switch(true) => SeenbyRowKind::SeenbyRowSwitchOn,
            RowKind::Choice => SeenbyRowKind::SeenbyRowChoice,
        },
        swatch: row.swatch.map(SeenbyColor::of).unwrap_or_default(),
    }
}

/// At "options", "sound", "display", "color", "own-colors", "captions", "controls" or "feel".
#[unsafe(no_mangle)]
pub extern "C" fn seenby_open_menu(kit: Option<&mut SeenbyKit>, page: SeenbyText) -> SeenbyStatus {
    with(kit, |kit| page.parse("page").map(|page| kit.open_menu(page)))
}

#[unsafe(no_mangle)]
pub extern "C" fn seenby_close_menu(kit: Option<&mut SeenbyKit>) -> SeenbyStatus {
    guarded(|| present(kit, "kit").map(|kit| kit.kit.close_menu()))
}

/// One of SEENBY_MENU_*, for the pointer or a touch. Keys and pads work the menu by themselves.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_menu_command(kit: Option<&mut SeenbyKit>, command: u32) -> SeenbyStatus {
    with(kit, |kit| numbered(&Command::PLAIN, command, "command").map(|found| kit.command(found)))
}

/// Moves the focus to the row that the pointer is on.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_menu_focus(kit: Option<&mut SeenbyKit>, row: usize) -> SeenbyStatus {
    guarded(|| present(kit, "kit").map(|kit| kit.kit.command(Command::Focus(row))))
}

/// The page to draw, which is null while the menu is closed. It holds until the revision rises.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_page(
    kit: Option<&SeenbyKit>,
    page: Option<&mut MaybeUninit<*mut SeenbyPage>>,
) -> SeenbyStatus {
    hand_over(page, || {
        let Some(page) = read(kit)?.page() else { return Ok(std::ptr::null_mut()) };
        Ok(owned(|keep| {
            let rows = page.rows.iter().map(|row| kept_row(row, keep)).collect();
            SeenbyPage {
                title: keep.text(&page.title),
                rows: keep.list(rows),
                row_count: page.rows.len(),
                focus: page.focus,
                notice: keep.optional(page.notice.as_deref()),
                hint: keep.text(&page.hint),
                swatches: keep.list(page.swatches.iter().copied().map(SeenbyColor::of).collect()),
                swatch_count: page.swatches.len(),
                caption: keep.optional(page.caption.as_deref()),
            }
        }))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_page_free(page: *mut SeenbyPage) {
    // SAFETY: the header asks for one of ours.
    unsafe { free(page) }
}
