//! Draws the kit's menu.

mod pointer;
mod row;

use bevy::{
    a11y::ActionRequest,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::FocusPolicy,
};
use seenby_kit::menu::{Command, Page};

use crate::{
    Kit, KitSystems,
    captions::{KitText, spawn_line},
    color,
    input::WasWaiting,
    revised,
    text::lines_of,
    window::WindowSize,
};

pub use pointer::{point, touch};

pub const LAYER: i32 = i32::MAX - 1;

#[derive(Component)]
struct Root;

/// The list of rows, which scrolls to keep the focus in view.
#[derive(Component)]
struct List;

/// A part of a row that can be clicked: the row's index, and what a click asks.
#[derive(Component, Clone, Copy)]
#[require(Interaction, FocusPolicy::Block)]
pub struct Target(usize, Command);

pub fn plugin(app: &mut App) {
    app.init_resource::<WasWaiting>()
        .init_resource::<InputFocus>()
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, pointer::hear_readers.in_set(KitSystems))
        .add_systems(PostUpdate, (scroll, draw.run_if(revised)).chain().in_set(KitSystems));
}

fn draw(
    mut commands: Commands,
    (kit, size, mut focus): (Res<Kit>, Res<WindowSize>, ResMut<InputFocus>),
    old: Query<Entity, With<Root>>,
    lists: Query<&ScrollPosition, With<List>>,
    mut title: Local<String>,
) {
    old.iter().for_each(|root| commands.entity(root).despawn());
    let Some(page) = kit.page() else { return };
    let is_same_page = std::mem::replace(&mut *title, page.title.clone()) == page.title;
    let scrolled = lists.iter().next().filter(|_| is_same_page).cloned().unwrap_or_default();
    let (sizes, theme) = (kit.menu_sizes(**size), kit.theme());
    let line = sizes.line;
    let screen = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    let panel = Node {
        flex_direction: FlexDirection::Column,
        width: px(sizes.panel[0]),
        height: px(sizes.panel[1]),
        padding: px(sizes.padding).into(),
        row_gap: px(line / 4.0),
        border: px(2).into(),
        ..default()
    };
    let list = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        min_height: px(0),
        overflow: Overflow::scroll_y(),
        ..default()
    };
    commands.spawn((Root, screen, GlobalZIndex(LAYER), FocusPolicy::Block)).with_children(
        |screen| {
            screen
                .spawn((
                    panel,
                    BackgroundColor(color(theme.panel)),
                    BorderColor::all(color(theme.focus)),
                ))
                .with_children(|panel| {
                    panel.spawn(label(&page.title, sizes.title, theme.text));
                    panel.spawn((List, list, scrolled)).with_children(|list| {
                        for (index, row) in page.rows.iter().enumerate() {
                            let entity =
                                row::spawn(list, row, index, index == page.focus, theme, line);
                            if index == page.focus {
                                focus.set(entity, FocusCause::Navigated);
                            }
                        }
                    });
                    spawn_footer(panel, &kit, &page, **size);
                });
        },
    );
}

fn spawn_footer(panel: &mut ChildSpawnerCommands, kit: &Kit, page: &Page, window: [f32; 2]) {
    let (line, theme) = (kit.line_height(window), kit.theme());
    let shelf = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        column_gap: px(line / 4.0),
        flex_shrink: 0.0,
        ..default()
    };
    if !page.swatches.is_empty() {
        panel.spawn(shelf.clone()).with_children(|shelf| {
            page.swatches.iter().for_each(|swatch| _ = shelf.spawn(row::swatch(*swatch, line)));
        });
    }
    if let Some(caption) = &page.caption {
        // A middling gray stands for the game, to show what the background hides.
        let ground = (
            Node { padding: UiRect::vertical(px(line / 4.0)), ..shelf },
            BackgroundColor(Color::srgb(0.5, 0.5, 0.5)),
        );
        panel
            .spawn(ground)
            .with_children(|ground| spawn_line(ground, kit, caption, kit.caption_height(window)));
    }
    match &page.notice {
        Some(notice) => {
            let mut spoken = accesskit::Node::new(accesskit::Role::Alert);
            spoken.set_label(notice.as_str());
            spoken.set_live(accesskit::Live::Assertive);
            panel.spawn((words(notice, line, theme.notice), bevy::a11y::AccessibilityNode(spoken)));
        }
        None => _ = panel.spawn(label(&page.hint, line, theme.text)),
    }
}

fn words(text: &str, line: f32, ink: seenby_color::Srgb8) -> impl Bundle {
    (KitText, Text::new(text), lines_of(line), TextColor(color(ink)))
}

fn label(text: &str, line: f32, ink: seenby_color::Srgb8) -> impl Bundle {
    (words(text, line, ink), Label)
}

fn scroll(
    focus: Res<InputFocus>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    list: Single<(Entity, &mut ScrollPosition), With<List>>,
) {
    let (list, mut scrolled) = list.into_inner();
    let edges = |entity: Entity| {
        let (node, place) = nodes.get(entity).ok()?;
        Some(
            [-0.5, 0.5]
                .map(|side| (place.translation.y + side * node.size.y) * node.inverse_scale_factor),
        )
    };
    if let Some(([top, bottom], [row_top, row_bottom])) =
        edges(list).zip(focus.get().and_then(edges))
    {
        scrolled.y = (scrolled.y + (row_bottom - bottom).max(0.0).min(row_top - top)).max(0.0);
    }
}
