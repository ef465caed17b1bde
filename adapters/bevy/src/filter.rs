//! The player's filter and the maker's simulation, over everything that a window shows.

mod pass;

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    camera::RenderTarget,
    prelude::*,
    render::{
        extract_component::{ExtractComponent, ExtractComponentPlugin, UniformComponentPlugin},
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::{Extent3d, ShaderType, TextureDimension, TextureFormat},
    },
    window::PrimaryWindow,
};
use seenby_color::Lut;

use crate::{Kit, KitSystems};

/// On the cameras that run the pass. With it off, no camera has one and nothing runs.
#[derive(Component, ExtractComponent, ShaderType, Clone, Copy, PartialEq)]
struct Switches {
    values: Vec4,
}

/// The fitted filter's strip.
#[derive(Resource, ExtractResource, Clone, Default)]
struct Strip(Handle<Image>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Strip>()
        .add_plugins((
            ExtractComponentPlugin::<Switches>::default(),
            UniformComponentPlugin::<Switches>::default(),
        ))
        .add_plugins((ExtractResourcePlugin::<Strip>::default(), pass::plugin))
        .add_systems(PostUpdate, (choose_cameras, load_strip).in_set(KitSystems));
}

/// Cameras of one window draw over each other, so only the last runs the pass.
fn choose_cameras(
    mut commands: Commands,
    kit: Res<Kit>,
    primary: Query<Entity, With<PrimaryWindow>>,
    cameras: Query<(Entity, &Camera, &RenderTarget, Option<&Switches>)>,
) {
    let window_of = |target: &RenderTarget| match target {
        RenderTarget::Window(window) => window.normalize(primary.iter().next()),
        _ => None,
    };
    for (entity, camera, target, current) in &cameras {
        let is_covered = || {
            cameras.iter().any(|(_, other, theirs, _)| {
                other.is_active
                    && other.order > camera.order
                    && window_of(theirs) == window_of(target)
            })
        };
        let wanted = kit
            .switches()
            .filter(|_| window_of(target).is_some() && !is_covered())
            .map(|values| Switches { values: values.into() });
        match wanted {
            _ if wanted.as_ref() == current => {}
            Some(switches) => _ = commands.entity(entity).insert(switches),
            None => _ = commands.entity(entity).remove::<Switches>(),
        }
    }
}

fn load_strip(
    kit: Res<Kit>,
    mut strip: ResMut<Strip>,
    mut images: ResMut<Assets<Image>>,
    mut loaded: Local<Option<Arc<Lut>>>,
) {
    let Some(lut) =
        kit.fitted().filter(|lut| loaded.as_ref().is_none_or(|loaded| !Arc::ptr_eq(loaded, lut)))
    else {
        return;
    };
    let ([width, height], bytes) = seenby_kit::colors::strip(lut);
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    strip.0 = images.add(Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::default(),
    ));
    *loaded = Some(lut.clone());
}
