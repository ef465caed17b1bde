//! `--tour`, `--shot` and `--record`. A tour plays one fixed tick a frame, and draws only its shots.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::PipelineCache,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::{PresentMode, PrimaryWindow},
    winit::WinitSettings,
};
use seenby_kit::{Flags, scene::Scene, tour::Next};

use crate::{Kit, refuse, scene::Surveyor};

/// Frames in a row with every shader compiled, in which layout and scrolling also settle.
const CALM_FRAMES: u32 = 5;

#[derive(Resource)]
struct Plan {
    /// Counted up by the renderer, and set back by anything unfinished.
    calm: Arc<AtomicU32>,
    stage: Stage,
}

enum Stage {
    Playing,
    Settling(String),
    Saving(String, Scene),
}

/// On a camera that is off only until the next shot.
#[derive(Component)]
pub struct Resting;

pub fn install(app: &mut App, flags: &Flags) {
    if flags.record.is_some() {
        let tick = |mut kit: ResMut<Kit>| or_refuse(kit.record_tick());
        let save = |kit: Res<Kit>| or_refuse(kit.save_recording());
        app.add_systems(FixedFirst, tick).add_systems(Last, save.run_if(on_message::<AppExit>));
    }
    if !flags.is_scripted() {
        return;
    }
    let calm = Arc::new(AtomicU32::new(0));
    app.insert_resource(Plan { calm: calm.clone(), stage: Stage::Playing })
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, begin)
        .add_systems(Last, (advance, rest_cameras, capture).chain());
    for mut window in app
        .world_mut()
        .query_filtered::<&mut Window, With<PrimaryWindow>>()
        .iter_mut(app.world_mut())
    {
        let [width, height] =
            flags.screen.map_or(window.physical_size().into(), |screen| screen.tour_size());
        window.resolution =
            bevy::window::WindowResolution::new(width, height).with_scale_factor_override(1.0);
        window.present_mode = PresentMode::AutoNoVsync;
    }
    let count = move |cache: Res<PipelineCache>| match cache.waiting_pipelines().next() {
        Some(_) => calm.store(0, Relaxed),
        None => _ = calm.fetch_add(1, Relaxed),
    };
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Render, count.in_set(RenderSystems::Cleanup));
    }
}

fn or_refuse<T>(result: Result<T, String>) -> T {
    result.unwrap_or_else(|cause| refuse(&cause))
}

fn begin(mut kit: ResMut<Kit>, fixed: Res<Time<Fixed>>) {
    or_refuse(kit.begin_script(fixed.timestep().as_secs_f64()));
}

fn advance(
    mut plan: ResMut<Plan>,
    mut kit: ResMut<Kit>,
    (fixed, mut pace): (Res<Time<Fixed>>, ResMut<TimeUpdateStrategy>),
    mut exit: MessageWriter<AppExit>,
) {
    *pace = TimeUpdateStrategy::ManualDuration(Duration::ZERO);
    if !matches!(plan.stage, Stage::Playing) {
        return;
    }
    match or_refuse(kit.next_in_script()) {
        Next::Tick => *pace = TimeUpdateStrategy::ManualDuration(fixed.timestep()),
        Next::Shot(name) => {
            plan.stage = Stage::Settling(name);
            plan.calm.store(0, Relaxed);
        }
        Next::Done => _ = exit.write(AppExit::Success),
    }
}

fn rest_cameras(
    mut commands: Commands,
    plan: Res<Plan>,
    mut cameras: Query<(Entity, &mut Camera, Has<Resting>)>,
    mut meshes: Query<AnyOf<(&mut Mesh2d, &mut Mesh3d)>>,
) {
    let rests = matches!(plan.stage, Stage::Playing);
    // Bevy queues a mesh when it changes, and misses those that did while no camera was on.
    for (flat, solid) in meshes.iter_mut().filter(|_| matches!(plan.stage, Stage::Settling(_))) {
        flat.into_iter().for_each(|mut mesh| mesh.set_changed());
        solid.into_iter().for_each(|mut mesh| mesh.set_changed());
    }
    for (entity, mut camera, is_resting) in &mut cameras {
        if rests && camera.is_active {
            camera.is_active = false;
            commands.entity(entity).insert(Resting);
        } else if !rests && is_resting {
            camera.is_active = true;
            commands.entity(entity).remove::<Resting>();
        }
    }
}

fn capture(mut commands: Commands, mut plan: ResMut<Plan>, surveyor: Surveyor) {
    let Stage::Settling(name) = &plan.stage else { return };
    if plan.calm.load(Relaxed) < CALM_FRAMES {
        return;
    }
    plan.stage = Stage::Saving(name.clone(), surveyor.scene());
    commands.spawn(Screenshot::primary_window()).observe(save);
}

fn save(shot: On<ScreenshotCaptured>, mut plan: ResMut<Plan>, kit: Res<Kit>) {
    if let Stage::Saving(name, scene) = std::mem::replace(&mut plan.stage, Stage::Playing) {
        let image = or_refuse(shot.image.clone().try_into_dynamic().map_err(|e| e.to_string()));
        let size = [image.width(), image.height()];
        or_refuse(kit.save_shot(&name, &scene, size, &image.into_rgba8()));
    }
}
