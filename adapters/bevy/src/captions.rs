//! Draws the kit's caption lines, over the HUD and under the menu.

use bevy::prelude::*;
use seenby_kit::{captions::Line, look::outline_reach};

use crate::{Kit, KitSystems, color, menu, text::lines_of, window::WindowSize};

#[derive(Component)]
struct Strip;

/// Marks the texts that the kit draws, which captions need not avoid.
#[derive(Component)]
pub struct KitText;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.in_set(KitSystems));
}

type Hud = (Or<(With<Text>, With<crate::Panel>)>, Without<KitText>);
type Laid<'a> =
    (Option<&'a Text>, &'a ComputedNode, &'a UiGlobalTransform, &'a InheritedVisibility);

fn draw(
    mut commands: Commands,
    (kit, size): (Res<Kit>, Res<WindowSize>),
    games: Query<Laid, Hud>,
    strips: Query<Entity, With<Strip>>,
    mut drawn: Local<(Vec<Line>, u64)>,
) {
    let shown = games.iter().filter(|(text, node, _, visible)| {
        kit.options().captions > 0
            && visible.get()
            && !node.is_empty()
            && text.is_none_or(|text| !text.is_empty())
    });
    let boxes = shown.map(|(_, node, place, _)| {
        let ([x, y], [width, height]) =
            ((place.translation - node.size / 2.0).into(), node.size.into());
        [x, y, width, height].map(|pixels| pixels * node.inverse_scale_factor)
    });
    let lines = (kit.caption_lines(**size, &boxes.collect::<Vec<_>>()), kit.revision());
    if *drawn == lines {
        return;
    }
    strips.iter().for_each(|strip| commands.entity(strip).despawn());
    for Line { text, top, height } in &lines.0 {
        let row = Node {
            position_type: PositionType::Absolute,
            top: px(*top),
            width: percent(100),
            justify_content: JustifyContent::Center,
            ..default()
        };
        commands
            .spawn((Strip, row, GlobalZIndex(menu::LAYER - 1)))
            .with_children(|row| spawn_line(row, &kit, text, *height));
    }
    *drawn = lines;
}

pub fn spawn_line(parent: &mut ChildSpawnerCommands, kit: &Kit, text: &str, height: f32) {
    let (theme, solidity) = (kit.theme(), kit.caption_background());
    let letters = |ink| {
        (KitText, Text::new(text), lines_of(height), TextColor(color(ink)), TextLayout::no_wrap())
    };
    let strip = Node { padding: UiRect::horizontal(px(height / 4.0)), ..default() };
    parent.spawn((strip, BackgroundColor(color(theme.panel).with_alpha(solidity)))).with_children(
        |strip| {
            // Bevy's text has no outline, so the letters are drawn again on every side.
            let reach = outline_reach(height);
            for side in (0..9).filter(|side| *side != 4 && solidity < 1.0) {
                let [x, y] = [side % 3 - 1, side / 3 - 1].map(|way| way as f32 * reach);
                let place = Node {
                    position_type: PositionType::Absolute,
                    left: px(height / 4.0 + x),
                    top: px(y),
                    ..default()
                };
                strip.spawn((
                    crate::Decoration,
                    letters(theme.panel.color),
                    place,
                    bevy::a11y::AccessibilityNode(accesskit::Node::new(
                        accesskit::Role::GenericContainer,
                    )),
                ));
            }
            strip.spawn((letters(theme.text), Label));
        },
    );
}
