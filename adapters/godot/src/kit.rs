//! The class itself: how it starts, its options and its menu.

use std::{path::Path, sync::Arc};

use godot::{classes::TranslationServer, prelude::*};
use seenby_color::Lut;
use seenby_kit::{
    Flags, Game, Kit, Lacks, PresetsWatch,
    colors::parse_presets,
    menu::{Command, Row, RowKind},
    words::Words,
};

use crate::{
    input_map::Link,
    values::{cause, color, from_json, to_json},
};

/// One player's session.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct SeenbyKit {
    /// What has been declared before the start.
    pub(crate) game: Game,
    #[init(val = Kit::new(Game::default(), Default::default()))]
    pub(crate) kit: Kit,
    pub(crate) links: Vec<Link>,
    pub(crate) survey: seenby_kit::scene::Survey,
    watch: Option<PresetsWatch>,
}

#[godot_api]
impl SeenbyKit {
    #[constant]
    const UP: i32 = 0;
    #[constant]
    const DOWN: i32 = 1;
    #[constant]
    const LESS: i32 = 2;
    #[constant]
    const MORE: i32 = 3;
    #[constant]
    const CHOOSE: i32 = 4;
    #[constant]
    const BACK: i32 = 5;

    #[func]
    fn declare_presets(&mut self, text: String) -> GString {
        cause(parse_presets(&text).map(|presets| self.game.presets = Some(presets)))
    }

    /// `kind` counts protanopia, deuteranopia and tritanopia from 0.
    #[func]
    fn declare_filter(&mut self, kind: u8, cube: String) -> GString {
        let lut = Lut::from_cube(&cube).map_err(|error| error.to_string());
        cause(lut.map(|lut| self.game.fitted[usize::from(kind)] = Some(Arc::new(lut))))
    }

    #[func]
    fn declare_offers(&mut self, cues: bool, shake: bool, flashes: bool) {
        self.game.lacks = Lacks { cues: !cues, shake: !shake, flashes: !flashes };
    }

    /// A wrong flag leaves it running without flags, so that the game can end in order.
    #[func]
    fn start(&mut self, arguments: PackedStringArray, options_file: String) -> GString {
        let translate =
            |text: &str| Some(TranslationServer::singleton().translate(text).to_string());
        let game = Game { words: Words::from_fn(translate), ..std::mem::take(&mut self.game) };
        let flags = Flags::parse(arguments.as_slice().iter().map(GString::to_string));
        let own = Some(Path::new(&options_file));
        match flags.and_then(|flags| Kit::start(game.clone(), &flags, own)) {
            Ok(kit) => self.kit = kit,
            Err(error) => {
                self.kit = Kit::new(game, Default::default());
                return cause(Err(error));
            }
        }
        GString::new()
    }

    #[func]
    fn advance(&mut self, real: f64, game: f64) {
        self.kit.advance(real, game);
    }

    #[func]
    fn revision(&self) -> i64 {
        self.kit.revision() as i64
    }

    #[func]
    fn options(&self) -> Variant {
        from_json(&serde_json::json!(self.kit.options()))
    }

    #[func]
    fn set_options(&mut self, options: Variant) -> GString {
        cause(self.kit.set_options(&to_json(&options).to_string()))
    }

    #[func]
    fn see_as(&mut self, vision: String) -> GString {
        cause(vision.parse().map(|vision| self.kit.see_as(vision)).map_err(|e| e.to_string()))
    }

    /// Reloads the presets if this file has changed since the last call, and returns any warnings.
    #[func]
    fn poll_presets(&mut self, file: String) -> PackedStringArray {
        let watch = self.watch.get_or_insert_with(|| PresetsWatch::new(file.into()));
        watch.poll(&mut self.kit).iter().map(GString::from).collect()
    }

    #[func]
    fn is_menu_open(&self) -> bool {
        self.kit.is_menu_open()
    }

    #[func]
    fn is_waiting(&self) -> bool {
        self.kit.is_waiting()
    }

    #[func]
    fn open_menu(&mut self, page: String) -> GString {
        cause(page.parse().map(|page| self.kit.open_menu(page)))
    }

    #[func]
    fn close_menu(&mut self) {
        self.kit.close_menu();
    }

    #[func]
    fn command(&mut self, command: u8) {
        self.kit.command(Command::PLAIN[usize::from(command)]);
    }

    #[func]
    fn focus(&mut self, row: u32) {
        self.kit.command(Command::Focus(row as usize));
    }

    /// It is empty while the menu is closed.
    #[func]
    fn page(&self) -> VarDictionary {
        let Some(page) = self.kit.page() else { return VarDictionary::new() };
        let row = |row: &Row| {
            vdict! {
                "label" => row.label.as_str(),
                "value" => row.value.as_str(),
                "steps" => row.kind == RowKind::Choice,
                "swatch" => row.swatch.map_or(Color::TRANSPARENT_BLACK, color),
            }
        };
        vdict! {
            "title" => page.title.as_str(),
            "rows" => &page.rows.iter().map(row).collect::<Array<VarDictionary>>(),
            "focus" => page.focus as i64,
            "notice" => page.notice.unwrap_or_default().as_str(),
            "hint" => page.hint.as_str(),
            "swatches" => &page.swatches.into_iter().map(color).collect::<PackedColorArray>(),
            "caption" => page.caption.unwrap_or_default().as_str(),
        }
    }

    #[func]
    fn set_monitor(&mut self, size: Vector2i) {
        self.kit.set_monitor(size.to_array().map(i32::unsigned_abs));
    }

    /// The window's size to use now, or zero for the game's own.
    #[func]
    fn resolution(&self) -> Vector2i {
        Vector2i::from_array(self.kit.display().0.unwrap_or_default().map(u32::cast_signed))
    }

    #[func]
    fn is_fullscreen(&self) -> bool {
        self.kit.display().1
    }
}
