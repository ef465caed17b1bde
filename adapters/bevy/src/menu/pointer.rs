//! Works the menu by mouse, finger and screen reader.

use accesskit::Action;
use bevy::{
    a11y::ActionRequest, input::mouse::AccumulatedMouseScroll, prelude::*, window::CursorMoved,
};
use seenby_kit::menu::Command;

use super::Target;
use crate::{Kit, input::WasWaiting, window::WindowSize};

type Targets<'w, 's> = Query<'w, 's, (&'static Target, &'static Interaction)>;

/// A finger that is down.
#[derive(Default)]
pub struct Stroke {
    /// What it came down on, until it moves.
    tapped: Option<Target>,
    /// The rows that it has dragged the focus by.
    dragged: isize,
}

fn pointed(targets: &Targets) -> Option<Target> {
    targets.iter().find(|(_, interaction)| **interaction != Interaction::None).map(|found| *found.0)
}

pub fn point(
    mut kit: ResMut<Kit>,
    (mouse, wheel): (Res<ButtonInput<MouseButton>>, Res<AccumulatedMouseScroll>),
    was_waiting: Res<WasWaiting>,
    mut moves: MessageReader<CursorMoved>,
    targets: Targets,
) {
    let (has_moved, has_clicked) =
        (moves.read().count() > 0, mouse.just_pressed(MouseButton::Left));
    if was_waiting.0 {
        return;
    }
    if let Some(Target(row, command)) = pointed(&targets).filter(|_| has_moved || has_clicked) {
        kit.command(Command::Focus(row));
        if has_clicked {
            kit.command(command);
        }
    }
    if wheel.delta.y != 0.0 {
        kit.command(if wheel.delta.y > 0.0 { Command::Up } else { Command::Down });
    }
}

/// A tap works a row. A drag moves the focus, which the list scrolls to.
pub fn touch(
    (mut kit, size, touches): (ResMut<Kit>, Res<WindowSize>, Res<Touches>),
    targets: Targets,
    mut stroke: Local<Stroke>,
) {
    if touches.any_just_pressed() {
        *stroke = Stroke { tapped: pointed(&targets), dragged: 0 };
    }
    if let Some((finger, page)) =
        touches.iter().next().and_then(|finger| Some((finger, kit.page()?)))
    {
        let rows = (-finger.distance().y / kit.line_height(**size)) as isize;
        let step = rows - std::mem::replace(&mut stroke.dragged, rows);
        if step != 0 {
            stroke.tapped = None;
            kit.command(Command::Focus(
                page.focus.saturating_add_signed(step).min(page.rows.len() - 1),
            ));
        }
    }
    if let Some(Target(row, command)) = stroke.tapped.take_if(|_| touches.any_just_released()) {
        kit.command(Command::Focus(row));
        kit.command(command);
    }
}

pub fn hear_readers(
    mut kit: ResMut<Kit>,
    mut requests: MessageReader<ActionRequest>,
    targets: Query<(Entity, &Target)>,
) {
    for request in requests.read() {
        let Some((_, &Target(row, _))) =
            targets.iter().find(|(entity, _)| entity.to_bits() == request.target_node.0)
        else {
            continue;
        };
        kit.command(Command::Focus(row));
        match request.action {
            Action::Click => kit.command(Command::Choose),
            Action::Increment => kit.command(Command::More),
            Action::Decrement => kit.command(Command::Less),
            _ => {}
        }
    }
}
