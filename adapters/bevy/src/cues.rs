//! Preset colors and shape cues for 2D things.

use bevy::{
    asset::RenderAssetUsages, mesh::PrimitiveTopology, platform::collections::HashMap, prelude::*,
};
use seenby_kit::cues::{Cue, Line, STROKE, triangles};

use crate::{Kit, KitSystems, color};

/// Keeps a sprite, a 2D mesh or a UI node in a role's color. A role that the presets lack is white.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Tinted(pub &'static str);

/// Draws a cue as a 2D mesh, whenever the player's options call for it. Spawn it as a child of
/// the thing that it marks, with the role whose color it takes.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Mesh2d, Tinted(""))]
pub struct Cued(pub Cue);

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (shape, tint).chain().in_set(KitSystems));
}

fn shape(
    kit: Res<Kit>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut cues: Query<(Ref<Cued>, &mut Mesh2d)>,
    mut shown: Local<[bool; 2]>,
) {
    let now = [kit.shows_cues(), kit.options().high_contrast];
    let has_switched = std::mem::replace(&mut *shown, now) != now;
    for (cue, mut mesh) in cues.iter_mut().filter(|(cue, _)| has_switched || cue.is_changed()) {
        let lines = cue.0.lines(now[0], now[1]);
        mesh.0 = if lines.is_empty() { Handle::default() } else { meshes.add(stroked(&lines)) };
    }
}

fn stroked(lines: &[Line]) -> Mesh {
    let corners = triangles(lines, STROKE).into_iter().map(|[x, y]| [x, y, 0.0]);
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners.collect::<Vec<_>>())
}

type ByColor = HashMap<[u8; 4], Handle<ColorMaterial>>;

type Paintable<'a> =
    (Entity, Ref<'a, Tinted>, Option<&'a mut Sprite>, Option<&'a mut BackgroundColor>, Has<Mesh2d>);

fn tint(
    mut commands: Commands,
    (kit, mut materials): (Res<Kit>, ResMut<Assets<ColorMaterial>>),
    mut things: Query<Paintable>,
    (mut by_color, mut revision): (Local<ByColor>, Local<u64>),
) {
    let is_revised = std::mem::replace(&mut *revision, kit.revision()) != kit.revision();
    for (entity, role, sprite, background, is_mesh) in
        things.iter_mut().filter(|thing| is_revised || thing.1.is_changed())
    {
        let value = kit.color(role.0).unwrap_or(seenby_color::Srgb8::WHITE.into());
        sprite.into_iter().for_each(|mut sprite| sprite.color = color(value));
        background.into_iter().for_each(|mut background| background.0 = color(value));
        if is_mesh {
            let material =
                by_color.entry(value.channels()).or_insert_with(|| materials.add(color(value)));
            commands.entity(entity).insert(MeshMaterial2d(material.clone()));
        }
    }
}
