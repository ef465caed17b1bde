//! One row of the menu, for eyes and for screen readers.

use accesskit::{Action, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};
use seenby_color::Srgb8;
use seenby_kit::{
    look::{Theme, VALUE_LINES},
    menu::{Command, Row, RowKind},
};

use super::{Target, words};
use crate::color;

pub fn spawn(
    list: &mut ChildSpawnerCommands,
    row: &Row,
    index: usize,
    has_focus: bool,
    theme: Theme,
    line: f32,
) -> Entity {
    let (ink, ground) =
        if has_focus { (theme.panel.color, color(theme.focus)) } else { (theme.text, Color::NONE) };
    // Where the two do not fit side by side, the value wraps under its label.
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        flex_shrink: 0.0,
        column_gap: px(line / 2.0),
        padding: UiRect::axes(px(line / 4.0), px(line / 8.0)),
        ..default()
    };
    let value = Node {
        flex_grow: 1.0,
        max_width: percent(100),
        justify_content: JustifyContent::End,
        align_items: AlignItems::Center,
        column_gap: px(line / 8.0),
        ..default()
    };
    let arrow = |text, command| {
        (
            Target(index, command),
            Node { padding: UiRect::horizontal(px(line / 4.0)), flex_shrink: 0.0, ..default() },
            children![words(text, line, ink)],
        )
    };
    let mut entity =
        list.spawn((node, BackgroundColor(ground), Target(index, Command::Choose), spoken(row)));
    entity.with_children(|parts| {
        parts.spawn((words(&row.label, line, ink), Node { max_width: percent(100), ..default() }));
        parts.spawn(value).with_children(|value| {
            if row.kind == RowKind::Choice {
                value.spawn(arrow("‹", Command::Less));
            }
            let least = if row.kind == RowKind::Choice { VALUE_LINES * line } else { 0.0 };
            let centered =
                Node { min_width: px(least), justify_content: JustifyContent::Center, ..default() };
            value.spawn((centered, children![words(&row.value, line, ink)]));
            row.swatch.into_iter().for_each(|color| _ = value.spawn(swatch(color, line)));
            if row.kind == RowKind::Choice {
                value.spawn(arrow("›", Command::More));
            }
        });
    });
    entity.id()
}

pub fn swatch(fill: Srgb8, line: f32) -> impl Bundle {
    let node = Node {
        width: px(line),
        height: px(line),
        flex_shrink: 0.0,
        border: px(2).into(),
        ..default()
    };
    (node, BackgroundColor(color(fill)), BorderColor::all(Color::BLACK))
}

fn spoken(row: &Row) -> AccessibilityNode {
    let (role, actions): (_, &[Action]) = match row.kind {
        RowKind::Button => (Role::Button, &[]),
        RowKind::Switch(_) => (Role::Switch, &[]),
        RowKind::Choice => (Role::SpinButton, &[Action::Increment, Action::Decrement]),
    };
    let mut node = accesskit::Node::new(role);
    node.set_label(row.label.as_str());
    node.set_value(row.value.as_str());
    if let RowKind::Switch(is_on) = row.kind {
        node.set_toggled(is_on.into());
    }
    [Action::Focus, Action::Click]
        .iter()
        .chain(actions)
        .for_each(|action| node.add_action(*action));
    node.into()
}
