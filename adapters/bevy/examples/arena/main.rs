//! Bellkeeper: a small arena that uses all of the kit.

mod flaws;
mod hud;
mod rules;
mod sounds;
mod storm;
mod view;

use std::sync::Arc;

use bevy::prelude::*;
use seenby_bevy::{
    Actions, Kit, SeenbyPlugin,
    kit::{Game, colors::parse_presets, controls::Action},
    leafwing::prelude::*,
    playing,
};

use rules::{Arena, Intent};

#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
enum Act {
    #[actionlike(DualAxis)]
    Move,
    Fire,
    Dash,
    Switch,
    Talk,
}

fn main() -> AppExit {
    let fitted = seenby_color::Lut::from_cube(include_str!("deuteranopia.cube")).ok().map(Arc::new);
    let game = Game {
        actions: vec![
            Action::stick("move")
                .keys([
                    "KeyW",
                    "KeyA",
                    "KeyS",
                    "KeyD",
                    "ArrowUp",
                    "ArrowLeft",
                    "ArrowDown",
                    "ArrowRight",
                ])
                .pad(["LeftStick"]),
            Action::button("fire").keys(["Space"]).pad(["RightTrigger"]).mouse(["Left"]).held(),
            Action::button("dash").keys(["ShiftLeft"]).pad(["South"]).mouse(["Right"]),
            Action::button("switch_element").keys(["KeyQ"]).pad(["West"]),
            Action::button("talk").keys(["KeyE"]).pad(["North"]),
        ],
        sounds: sounds::declared(),
        presets: parse_presets(include_str!("presets.json")).ok(),
        fitted: [None, fitted, None],
        ..default()
    };
    let watched_presets =
        Some(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/arena/presets.json").into());
    let kit = SeenbyPlugin {
        units_per_meter: 40.0,
        watched_presets,
        ..SeenbyPlugin::new("seenby-bellkeeper", game)
    };
    let window = Window { title: "Bellkeeper".into(), ..default() };
    let (seed, is_flawed) =
        (kit.flags.seed.unwrap_or(7), std::env::args().any(|argument| argument == "--flawed"));
    let actions = [
        (Act::Move, "move"),
        (Act::Fire, "fire"),
        (Act::Dash, "dash"),
        (Act::Switch, "switch_element"),
        (Act::Talk, "talk"),
    ];
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((kit, Actions(actions.into()), view::plugin, hud::plugin, sounds::plugin))
        .insert_resource(Time::<Fixed>::from_hz(rules::TICKS.into()))
        .insert_resource(Arena::new(seed))
        .add_systems(
            Startup,
            storm::gather.run_if(|| std::env::args().any(|argument| argument == "--storm")),
        )
        .add_systems(Update, storm::strike)
        .add_systems(Startup, flaws::plant.run_if(move || is_flawed))
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn(ActionState::<Act>::default());
        })
        .add_systems(FixedUpdate, (step, report).chain().run_if(playing))
        .run()
}

/// The rules hear actions, and never see the options.
fn step(mut arena: ResMut<Arena>, actions: Single<&ActionState<Act>>) {
    arena.step(Intent {
        way: actions.axis_pair(&Act::Move).clamp_length_max(1.0),
        fires: actions.pressed(&Act::Fire),
        dashes: actions.just_pressed(&Act::Dash),
        switches: actions.just_pressed(&Act::Switch),
        talks: actions.just_pressed(&Act::Talk),
    });
}

fn report(mut arena: ResMut<Arena>, mut kit: ResMut<Kit>) {
    kit.hash_state(&arena.state());
    for has_begun in arena.aims.drain(..) {
        if has_begun { kit.begin_event("lancer.aim") } else { kit.end_event("lancer.aim") }
    }
}
