//! Plays declared sounds at the player's volumes, and asks for their captions.

mod voice;

use bevy::{
    audio::{AddAudioSource, PlaybackMode, Volume},
    ecs::system::SystemParam,
    prelude::*,
};
use seenby_kit::sound::Bearing;

use crate::Kit;
use voice::{Mix, Voice};

/// With no audio device a sound never starts, and so never ends.
const GIVE_UP_SECONDS: f32 = 5.0;

/// Spawn this to play a declared sound. With a `Transform` it has a place. The entity goes when
/// the sound ends; despawn it to stop a loop.
#[derive(Component, Clone)]
pub struct Play {
    /// The id that the game declared.
    pub id: &'static str,
    /// What to play. It need not be loaded yet.
    pub source: Handle<AudioSource>,
}

/// Marks the player's ears. Without it, they are at the camera.
#[derive(Component)]
pub struct Listener;

#[derive(Resource)]
struct UnitsPerMeter(f32);

#[derive(Component)]
struct Playing {
    mix: Mix,
    since: f32,
}

pub fn install(app: &mut App, units_per_meter: f32) {
    // Bevy adds this only to a game that has turned on some sound format.
    if !app.world().contains_resource::<Assets<AudioSource>>() {
        app.init_asset::<AudioSource>();
    }
    app.add_audio_source::<Voice>().insert_resource(UnitsPerMeter(units_per_meter)).add_systems(
        PostUpdate,
        (caption, start, adjust).chain().after(TransformSystems::Propagate),
    );
}

#[derive(SystemParam)]
struct Ears<'w, 's> {
    listeners: Query<'w, 's, &'static GlobalTransform, With<Listener>>,
    cameras: Query<
        'w,
        's,
        (&'static Camera, &'static GlobalTransform, Has<Camera2d>, Has<crate::tour::Resting>),
    >,
    scale: Res<'w, UnitsPerMeter>,
}

impl Ears<'_, '_> {
    fn bearing(&self, place: Option<&GlobalTransform>) -> Bearing {
        let world_camera = self
            .cameras
            .iter()
            .filter(|camera| camera.0.is_active || camera.3)
            .min_by_key(|camera| camera.0.order);
        let Some((place, (_, camera, is_flat, _))) = place.zip(world_camera) else {
            return Bearing::default();
        };
        let offset =
            place.translation() - self.listeners.iter().next().unwrap_or(camera).translation();
        // In 2D, depth is only the order of drawing.
        let offset = if is_flat { offset.with_z(0.0) } else { offset } / self.scale.0;
        Bearing::new(
            offset.into(),
            [camera.right(), camera.up(), camera.forward()].map(|axis| axis.to_array()),
        )
    }
}

fn caption(
    mut kit: ResMut<Kit>,
    asked: Query<(&Play, Option<&GlobalTransform>), Changed<Play>>,
    ears: Ears,
) {
    for (play, place) in &asked {
        if kit.sound(play.id).is_none() {
            warn!("the sound {:?} was not declared, so it is not played", play.id);
        }
        kit.caption(play.id, ears.bearing(place));
    }
}

fn start(
    mut commands: Commands,
    (kit, time, sources): (Res<Kit>, Res<Time<Real>>, Res<Assets<AudioSource>>),
    mut voices: ResMut<Assets<Voice>>,
    waiting: Query<(Entity, &Play, Option<&GlobalTransform>), Without<Playing>>,
    ears: Ears,
) {
    for (entity, play, place) in &waiting {
        let Some((sound, source)) = kit.sound(play.id).zip(sources.get(&play.source)) else {
            continue;
        };
        let mix = Mix::default();
        mix.set(kit.mix(sound, ears.bearing(place)));
        // The voice repeats itself, since Bevy's own loop would replay its first mix.
        let voice =
            voices.add(Voice { source: source.clone(), mix: mix.clone(), is_loop: sound.is_loop });
        let settings = PlaybackSettings {
            mode: PlaybackMode::Despawn,
            volume: Volume::Linear(kit.volume(sound.bus)),
            ..default()
        };
        commands.entity(entity).insert((
            AudioPlayer(voice),
            settings,
            Playing { mix, since: time.elapsed_secs() },
        ));
    }
}

type Started<'a> =
    (Entity, &'a Play, &'a Playing, Option<&'a GlobalTransform>, Option<&'a mut AudioSink>);

fn adjust(
    mut commands: Commands,
    (kit, time, global): (Res<Kit>, Res<Time<Real>>, Res<GlobalVolume>),
    mut started: Query<Started>,
    ears: Ears,
) {
    for (entity, play, playing, place, sink) in &mut started {
        let Some(sound) = kit.sound(play.id) else { continue };
        playing.mix.set(kit.mix(sound, ears.bearing(place)));
        match sink {
            Some(mut sink) => {
                sink.set_volume(Volume::Linear(kit.volume(sound.bus)) * global.volume);
            }
            None if !sound.is_loop && time.elapsed_secs() - playing.since > GIVE_UP_SECONDS => {
                commands.entity(entity).despawn();
            }
            None => {}
        }
    }
}
