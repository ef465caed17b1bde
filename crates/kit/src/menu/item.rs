//! The sorts of row that pages are made of.

use super::{Display, PageId, Row, RowKind};
use crate::{
    Kit,
    controls::{Hand, Slot},
    options::Options,
    words::*,
};

/// A row, and what it does.
pub(super) struct Item {
    pub row: Row,
    pub deed: Deed,
    pub is_changed: bool,
}

pub(super) enum Deed {
    Open(PageId),
    Back,
    /// The options after a step down, a step up, and a choice, which wraps around.
    Set(Box<[Options; 3]>),
    /// The same for a display, which is tried before it is kept.
    Try([Display; 3]),
    Keep,
    Wait(Slot),
    LayOut(Hand),
}

/// The indexes that follow `at` among `count` for less, more and choose.
pub(super) fn steps(at: usize, count: usize) -> [usize; 3] {
    [at.saturating_sub(1), (at + 1).min(count - 1), (at + 1) % count]
}

impl Kit {
    pub(super) fn item(
        &self,
        label: &str,
        value: &str,
        kind: RowKind,
        deed: Deed,
        is_changed: bool,
    ) -> Item {
        Item {
            row: Row {
                label: self.game.words.say(label),
                value: self.game.words.say(value),
                kind,
                swatch: None,
            },
            deed,
            is_changed,
        }
    }

    pub(super) fn button(&self, label: &str, deed: Deed) -> Item {
        self.item(label, "", RowKind::Button, deed, false)
    }

    pub(super) fn link(&self, page: PageId) -> Item {
        let row =
            Row {
                label: self.title(page), value: "›".into(), kind: RowKind::Button, swatch: None
            };
        Item { row, deed: Deed::Open(page), is_changed: false }
    }

    pub(super) fn edited(&self, edit: impl FnOnce(&mut Options)) -> Options {
        let mut options = self.options.clone();
        edit(&mut options);
        options
    }

    pub(super) fn edit(&self, label: &str, edit: impl FnOnce(&mut Options)) -> Item {
        self.button(
            label,
            Deed::Set([self.options.clone(), self.options.clone(), self.edited(edit)].into()),
        )
    }

    pub(super) fn switch(
        &self,
        label: &str,
        get: impl Fn(&Options) -> bool,
        set: impl Fn(&mut Options, bool),
    ) -> Item {
        let is_on = get(&self.options);
        let deed = Deed::Set([(); 3].map(|()| self.edited(|o| set(o, !is_on))).into());
        self.item(
            label,
            if is_on { ON } else { OFF },
            RowKind::Switch(is_on),
            deed,
            is_on != get(&Options::default()),
        )
    }

    /// A value that is not among `values`, as from an edited file, shows as the nearest below it.
    pub(super) fn choice<T: Clone + PartialOrd>(
        &self,
        label: &str,
        values: &[(T, String)],
        get: impl Fn(&Options) -> T,
        set: impl Fn(&mut Options, T),
    ) -> Item {
        let now = get(&self.options);
        let at = values
            .iter()
            .position(|value| value.0 == now)
            .or_else(|| values.iter().rposition(|value| value.0 < now))
            .unwrap_or(0);
        let deed = Deed::Set(
            steps(at, values.len())
                .map(|next| self.edited(|o| set(o, values[next].0.clone())))
                .into(),
        );
        self.item(label, &values[at].1, RowKind::Choice, deed, now != get(&Options::default()))
    }

    pub(super) fn as_percents(&self, values: &[u8]) -> Vec<(u8, String)> {
        values
            .iter()
            .map(|value| (*value, self.game.words.fill(PERCENT, [&value.to_string(), ""])))
            .collect()
    }

    pub(super) fn percents(
        &self,
        label: &str,
        values: &[u8],
        field: fn(&mut Options) -> &mut u8,
    ) -> Item {
        self.choice(
            label,
            &self.as_percents(values),
            |o| *field(&mut o.clone()),
            |o, value| *field(o) = value,
        )
    }
}
