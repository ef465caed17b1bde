//! `--storm`: lightning that flashes five times a second, which can bring on a seizure. It is here
//! for a playtest to find, and to show that the flashes option removes it. Do not watch it.

use bevy::prelude::*;
use seenby_bevy::Kit;

use crate::rules::{Arena, TICKS};

#[derive(Component)]
pub struct Sky;

pub fn gather(mut commands: Commands) {
    commands.spawn((
        Sky,
        Sprite::from_color(Color::NONE, Vec2::splat(4000.0)),
        Transform::from_xyz(0.0, 0.0, 50.0),
    ));
}

/// With flashes off the storm is a steady glow, so the player still knows of it.
pub fn strike(kit: Res<Kit>, arena: Res<Arena>, mut sky: Single<&mut Sprite, With<Sky>>) {
    let is_striking = (arena.tick * 10 / TICKS).is_multiple_of(2);
    let light = if kit.options().flashes { 0.3 * f32::from(is_striking) } else { 0.03 };
    sky.color = Color::srgba(0.85, 0.9, 1.0, light);
}
