//! The rows of each page, and what each one changes.

use seenby_color::Srgb8;

use super::{
    PageId, RowKind,
    item::{Deed, Item, steps},
};
use crate::{
    Kit,
    colors::OWN_PRESET,
    controls::Slot,
    options::Options,
    sound::Bus,
    words::{self, *},
};

const TENTHS: [u8; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const HALVES: [u8; 3] = [0, 50, 100];
const ARROWS: [char; 4] = ['↑', '←', '↓', '→'];

impl Kit {
    pub(super) fn title(&self, page: PageId) -> String {
        self.game.words.say(match page {
            PageId::Options => OPTIONS,
            PageId::Sound => SOUND,
            PageId::Display => DISPLAY,
            PageId::Color => COLOR,
            PageId::OwnColors => OWN_COLORS,
            PageId::Role(index) => {
                return self
                    .roles()
                    .nth(index)
                    .map(|role| self.role_title(role))
                    .unwrap_or_default();
            }
            PageId::Captions => CAPTIONS,
            PageId::Controls => CONTROLS,
            PageId::Feel => FEEL,
        })
    }

    pub(super) fn role_title(&self, role: &str) -> String {
        self.game.words.say(&words::from_id(role))
    }

    pub(super) fn slot_title(&self, slot: Slot) -> String {
        let action = &self.game.actions[slot.action];
        let title = self.game.words.say(&action.title());
        if action.is_stick { format!("{title} {}", ARROWS[slot.direction]) } else { title }
    }

    /// There is always at least the row that leaves the page.
    pub(super) fn items(&self, page: PageId) -> Vec<Item> {
        let mut items = match page {
            PageId::Options => {
                let has_controls =
                    !self.is_touch_alone() && Slot::all(&self.game.actions).next().is_some();
                let pages = [
                    (PageId::Captions, self.has_captions()),
                    (PageId::Color, true),
                    (PageId::Display, true),
                    (PageId::Sound, true),
                    (PageId::Controls, has_controls),
                ];
                pages.into_iter().filter(|page| page.1).map(|page| self.link(page.0)).collect()
            }
            PageId::Sound => self.sound_items(),
            PageId::Display => self.display_items(),
            PageId::Color => self.color_items(),
            PageId::OwnColors => self.own_color_items(),
            PageId::Role(index) => {
                self.roles().nth(index).map(|role| self.channel_items(role)).unwrap_or_default()
            }
            PageId::Captions => self.caption_items(),
            PageId::Controls => self.control_items(),
            PageId::Feel => self.feel_items(),
        };
        items.push(self.button(if page == PageId::Options { RESUME } else { BACK }, Deed::Back));
        items
    }

    fn sound_items(&self) -> Vec<Item> {
        let has = |bus: Bus| self.game.sounds.iter().any(|sound| sound.bus == bus);
        let items = [
            Some(self.percents(MASTER, &TENTHS, |o| &mut o.master_volume)),
            has(Bus::Music).then(|| self.percents(MUSIC, &TENTHS, |o| &mut o.music_volume)),
            has(Bus::Effects).then(|| self.percents(EFFECTS, &TENTHS, |o| &mut o.effects_volume)),
            has(Bus::Speech).then(|| self.percents(SPEECH, &TENTHS, |o| &mut o.speech_volume)),
            Some(self.switch(MUTE, |o| o.mute, |o, on| o.mute = on)),
            Some(self.switch(MONO, |o| o.mono, |o, on| o.mono = on)),
        ];
        items.into_iter().flatten().collect()
    }

    fn display_items(&self) -> Vec<Item> {
        let mut items = vec![
            self.percents(TEXT_SIZE, &[100, 125, 150, 200], |o| &mut o.text_size),
            self.switch(HIGH_CONTRAST, |o| o.high_contrast, |o, on| o.high_contrast = on),
        ];
        let lacks = self.game.lacks;
        items.extend((!lacks.shake).then(|| self.percents(SHAKE, &HALVES, |o| &mut o.shake)));
        items.extend(
            (!lacks.flashes).then(|| self.switch(FLASHES, |o| o.flashes, |o, on| o.flashes = on)),
        );
        let (Some(monitor), (size, fullscreen)) = (self.monitor, self.display()) else {
            return items;
        };
        let fitting = Options::RESOLUTIONS
            .into_iter()
            .filter(|size| size[0] <= monitor[0] && size[1] <= monitor[1]);
        let sizes: Vec<Option<[u32; 2]>> = [None].into_iter().chain(fitting.map(Some)).collect();
        let next = steps(sizes.iter().position(|other| *other == size).unwrap_or(0), sizes.len())
            .map(|at| (sizes[at], fullscreen));
        let value = size.map_or(DEFAULT.into(), |[width, height]| format!("{width}×{height}"));
        let state = if fullscreen { ON } else { OFF };
        items.push(self.item(
            FULLSCREEN,
            state,
            RowKind::Switch(fullscreen),
            Deed::Try([(size, !fullscreen); 3]),
            fullscreen,
        ));
        items.extend((!fullscreen).then(|| {
            self.item(RESOLUTION, &value, RowKind::Choice, Deed::Try(next), size.is_some())
        }));
        items.extend(self.menu.trial.map(|_| self.button(KEEP_DISPLAY, Deed::Keep)));
        items
    }

    fn color_items(&self) -> Vec<Item> {
        let names = self
            .game
            .presets
            .iter()
            .flat_map(|presets| presets.presets.keys())
            .filter(|name| *name != OWN_PRESET);
        let presets: Vec<_> = [(None, OFF.into())]
            .into_iter()
            .chain(names.map(|name| (Some(name.clone()), words::from_id(name))))
            .collect();
        let kinds: Vec<(u8, String)> =
            (0..).zip([OFF, PROTANOPIA, DEUTERANOPIA, TRITANOPIA].map(String::from)).collect();
        let filter = usize::from(self.options.color_filter).checked_sub(1);
        let two = |no: &str, yes: &str| [(false, no.to_owned()), (true, yes.to_owned())];
        let has_presets = presets.len() > 1;
        let items = [
            has_presets.then(|| {
                self.choice(PRESET, &presets, |o| o.preset.clone(), |o, name| o.preset = name)
            }),
            self.roles().next().map(|_| self.link(PageId::OwnColors)),
            (!self.game.lacks.cues).then(|| {
                self.choice(
                    CUES,
                    &two(if has_presets { WITH_PRESET } else { OFF }, ALWAYS),
                    |o| o.cues,
                    |o, on| o.cues = on,
                )
            }),
            Some(self.choice(FILTER, &kinds, |o| o.color_filter, |o, kind| o.color_filter = kind)),
            (filter.filter(|kind| self.game.fitted[*kind].is_some())).map(|_| {
                self.choice(
                    FILTER_STYLE,
                    &two(GENERAL, FITTED),
                    |o| o.fitted_filter,
                    |o, on| o.fitted_filter = on,
                )
            }),
            filter.map(|_| self.percents(STRENGTH, &TENTHS, |o| &mut o.filter_strength)),
        ];
        items.into_iter().flatten().collect()
    }

    fn own_color_items(&self) -> Vec<Item> {
        let role = |(index, role): (usize, &String)| {
            let (color, is_own) = (self.srgb(role), self.options.colors.contains_key(role));
            let mut item = self.item(
                &words::from_id(role),
                &words::from_id(color.name()),
                RowKind::Button,
                Deed::Open(PageId::Role(index)),
                is_own,
            );
            item.row.swatch = Some(color);
            item
        };
        let reset = self.edit(RESET_COLORS, |o| o.colors.clear());
        self.roles().enumerate().map(role).chain([reset]).collect()
    }

    fn channel_items(&self, role: &str) -> Vec<Item> {
        let color = self.srgb(role);
        let channel = |(index, label): (usize, &str)| {
            let with = |code: u8| {
                let mut codes = color.0;
                codes[index] = code;
                self.edited(|o| _ = o.colors.insert(role.into(), Srgb8(codes)))
            };
            let code = color.0[index];
            let next = [
                code.saturating_sub(16),
                code.saturating_add(16),
                if code == 255 { 0 } else { code.saturating_add(16) },
            ];
            self.item(
                label,
                &code.to_string(),
                RowKind::Choice,
                Deed::Set(next.map(with).into()),
                false,
            )
        };
        let reset = self.edit(RESET_COLOR, |o| _ = o.colors.remove(role));
        [RED, GREEN, BLUE].into_iter().enumerate().map(channel).chain([reset]).collect()
    }

    fn caption_items(&self) -> Vec<Item> {
        let mut items = vec![self.switch(
            CAPTIONS,
            |o| o.captions > 0,
            |o, on| o.captions = if on { 100 } else { 0 },
        )];
        if self.options.captions > 0 {
            items.push(Item {
                is_changed: self.options.captions > 100,
                ..self.percents(CAPTION_SIZE, &[100, 150, 200], |o| &mut o.captions)
            });
            items.push(self.percents(CAPTION_BACKGROUND, &HALVES, |o| &mut o.caption_background));
        }
        items
    }
}
