//! Colors, sizes, the font and cues.

use std::mem::MaybeUninit;

use seenby_color::{Rgba8, Srgb8};
use seenby_kit::{
    Kit,
    cues::{Cue, STROKE, triangles},
    look::{Theme, VALUE_LINES, outline_reach},
};

use crate::{
    given::{SeenbyText, finite, put, window},
    kit::{SeenbyKit, read},
    owned::{free, hand_over, owned},
    status::{SeenbyStatus, guarded, invalid, not_found},
};

/// Around a hostile shot. The size is the shot's width.
pub const SEENBY_CUE_HOSTILE_RING: u32 = 0;
/// Around a hazard. The size is its radius.
pub const SEENBY_CUE_HAZARD_TEETH: u32 = 1;
/// A line along +x, which is dashed with cues on. The size is its length.
pub const SEENBY_CUE_TELEGRAPH: u32 = 2;
/// The same once it hurts, which is always solid.
pub const SEENBY_CUE_FIRING_TELEGRAPH: u32 = 3;
/// A ring, which is dashed with cues on. The size is its radius.
pub const SEENBY_CUE_DASHED_AURA: u32 = 4;
/// Ticks at 30% and 60% of a bar that starts at the origin. The size is its width.
pub const SEENBY_CUE_HEALTH_NOTCHES: u32 = 5;
/// A ring in high contrast mode. The size is its radius.
pub const SEENBY_CUE_OUTLINE: u32 = 6;

/// In sRGB, with straight alpha.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct SeenbyColor {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

/// The colors of the menu and the captions.
#[repr(C)]
pub struct SeenbyTheme {
    /// Behind text, and the text of the row that has the focus.
    pub panel: SeenbyColor,
    pub text: SeenbyColor,
    /// Behind the row that has the focus.
    pub focus: SeenbyColor,
    /// Warnings and prompts.
    pub notice: SeenbyColor,
}

/// In pixels, for one window, screen and player.
#[repr(C)]
pub struct SeenbySizes {
    /// How much larger the window is than 1920x1080, for all but text.
    pub ui_scale: f32,
    /// The height of a line of text, from ascender to descender.
    pub line: f32,
    /// The same for the menu's title, and for a caption.
    pub title_line: f32,
    pub caption_line: f32,
    /// How solid the strip behind a caption is, 0 to 1. Under 1, outline its letters in that color.
    pub caption_background: f32,
    /// How far that outline reaches.
    pub caption_outline: f32,
    /// The menu's panel, which is centered, and the padding inside it.
    pub menu_width: f32,
    pub menu_height: f32,
    pub menu_padding: f32,
    /// The least width of a value between its arrows, so that they stay put as a number changes.
    pub value_width: f32,
}

#[repr(C)]
pub struct SeenbyPoint {
    pub x: f32,
    pub y: f32,
}

/// Corners, three to a triangle.
#[repr(C)]
pub struct SeenbyTriangles {
    pub corners: *const SeenbyPoint,
    pub corner_count: usize,
}

impl SeenbyColor {
    pub fn of(color: impl Into<Rgba8>) -> Self {
        let [r, g, b, a] = color.into().channels();
        Self { r, g, b, a }
    }
}

impl From<Theme> for SeenbyTheme {
    fn from(theme: Theme) -> Self {
        let [text, focus, notice] = [theme.text, theme.focus, theme.notice].map(SeenbyColor::of);
        Self { panel: SeenbyColor::of(theme.panel), text, focus, notice }
    }
}

impl From<&SeenbyTheme> for Theme {
    fn from(theme: &SeenbyTheme) -> Self {
        let [color, text, focus, notice] = [theme.panel, theme.text, theme.focus, theme.notice]
            .map(|color| Srgb8([color.r, color.g, color.b]));
        Self { panel: Rgba8 { color, alpha: theme.panel.a }, text, focus, notice }
    }
}

/// The color to draw a role in: the player's own, their preset's, or the game's.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_color(
    kit: Option<&SeenbyKit>,
    role: SeenbyText,
    color: Option<&mut MaybeUninit<SeenbyColor>>,
) -> SeenbyStatus {
    guarded(|| {
        let role = role.read("role")?;
        put(color, SeenbyColor::of(read(kit)?.color(role).ok_or_else(|| not_found("color", role))?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn seenby_sizes(
    kit: Option<&SeenbyKit>,
    width: f32,
    height: f32,
    sizes: Option<&mut MaybeUninit<SeenbySizes>>,
) -> SeenbyStatus {
    guarded(|| {
        let (kit, window) = (read(kit)?, window(width, height)?);
        let (menu, caption_line) = (kit.menu_sizes(window), kit.caption_height(window));
        let now = SeenbySizes {
            ui_scale: Kit::ui_scale(window),
            line: menu.line,
            title_line: menu.title,
            caption_line,
            caption_background: kit.caption_background(),
            caption_outline: outline_reach(caption_line),
            menu_width: menu.panel[0],
            menu_height: menu.panel[1],
            menu_padding: menu.padding,
            value_width: VALUE_LINES * menu.line,
        };
        put(sizes, now)
    })
}

/// The file of DejaVu Sans, which has the arrows and the note that captions need. Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_font(
    bytes: Option<&mut MaybeUninit<*const u8>>,
    size: Option<&mut MaybeUninit<usize>>,
) -> SeenbyStatus {
    let font = dejavu::sans::regular();
    guarded(|| put(bytes, font.as_ptr()).and(put(size, font.len())))
}

/// One of SEENBY_CUE_* around the origin, in units of about a pixel. Only notches have a `height`.
/// There are no corners while the player has the cue off.
#[unsafe(no_mangle)]
pub extern "C" fn seenby_cue(
    kit: Option<&SeenbyKit>,
    cue: u32,
    size: f32,
    height: f32,
    shape: Option<&mut MaybeUninit<*mut SeenbyTriangles>>,
) -> SeenbyStatus {
    hand_over(shape, || {
        finite([size, height], "a cue's size")?;
        let found =
            Cue::numbered(cue, size, height).ok_or_else(|| invalid(format!("{cue} is no cue")))?;
        let corners = triangles(&read(kit)?.cue_lines(found), STROKE);
        Ok(owned(|keep| SeenbyTriangles {
            corner_count: corners.len(),
            corners: keep.list(corners.into_iter().map(|[x, y]| SeenbyPoint { x, y }).collect()),
        }))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn seenby_triangles_free(triangles: *mut SeenbyTriangles) {
    // SAFETY: the header asks for one of ours.
    unsafe { free(triangles) }
}
