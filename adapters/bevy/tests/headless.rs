//! The plugin with no window and no GPU, driven by Bevy's own events.

use std::time::Duration;

use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input::{gamepad::*, mouse::*, touch::TouchPhase},
    input_focus::InputFocus,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
use seenby_bevy::{
    Actions, Kit, Play, SeenbyPlugin, Tinted,
    kit::{
        Game,
        colors::parse_presets,
        controls::Action,
        menu::{Command, PageId},
        sound::Sound,
    },
    leafwing::prelude::*,
};

const PRESETS: &str = include_str!("../examples/arena/presets.json");

#[derive(Actionlike, Clone, Debug, PartialEq, Eq, Hash, Reflect)]
enum Act {
    #[actionlike(DualAxis)]
    Move,
    Jump,
}

struct Rig {
    app: App,
    pad: Entity,
    player: Entity,
}

impl Rig {
    fn new(watched_presets: Option<std::path::PathBuf>) -> Self {
        Self::after(|_| {}, watched_presets)
    }

    fn after(prepare: fn(&mut App), watched_presets: Option<std::path::PathBuf>) -> Self {
        let game = Game {
            actions: vec![
                Action::button("jump").pad(["South"]),
                Action::stick("move").pad(["LeftStick"]),
            ],
            sounds: vec![Sound::music("theme"), Sound::effect("snort").caption("beast snorts")],
            presets: parse_presets(PRESETS).ok(),
            ..default()
        };
        let render = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins.set(render).disable::<WinitPlugin>().disable::<bevy::log::LogPlugin>(),
        )
        .add_plugins((
            prepare,
            SeenbyPlugin {
                game,
                options: None,
                flags: default(),
                watched_presets,
                units_per_meter: 1.0,
            },
        ))
        .add_plugins(Actions(vec![(Act::Move, "move"), (Act::Jump, "jump")]))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
        app.finish();
        app.world_mut().spawn(Camera2d);
        let (pad, player) = (
            app.world_mut().spawn_empty().id(),
            app.world_mut().spawn(ActionState::<Act>::default()).id(),
        );
        let connection = GamepadConnectionEvent::new(
            pad,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
        );
        app.world_mut().write_message(connection);
        app.update();
        Self { app, pad, player }
    }

    fn send(&mut self, event: impl Into<RawGamepadEvent>) {
        self.app.world_mut().write_message(event.into());
        self.app.update();
    }

    fn tap(&mut self, buttons: &[GamepadButton]) {
        for (button, value) in buttons.iter().flat_map(|button| [(*button, 1.0), (*button, 0.0)]) {
            self.send(RawGamepadButtonChangedEvent::new(self.pad, button, value));
        }
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }

    fn kit(&mut self) -> Mut<'_, Kit> {
        self.app.world_mut().resource_mut()
    }

    fn state(&self) -> &ActionState<Act> {
        self.app.world().get(self.player).unwrap()
    }
}

#[test]
fn a_pad_works_the_menu_and_rebinds_a_button_and_a_stick() {
    use GamepadButton::*;
    let mut rig = Rig::new(None);
    rig.tap(&[Start, DPadUp, DPadUp, South, South, North, DPadDown, South]);
    [0.2, 1.0].into_iter().for_each(|value| {
        rig.send(RawGamepadAxisChangedEvent::new(rig.pad, GamepadAxis::RightStickX, value));
    });
    rig.tap(&[East, East]);
    assert_eq!([rig.kit().hint("jump"), rig.kit().hint("move")], ["Y", "Right stick"]);
    assert_eq!(rig.state().axis_pair(&Act::Move), Vec2::X);

    rig.send(RawGamepadButtonChangedEvent::new(rig.pad, South, 1.0));
    assert!(!rig.state().pressed(&Act::Jump));
    rig.send(RawGamepadButtonChangedEvent::new(rig.pad, North, 1.0));
    assert!(rig.state().just_pressed(&Act::Jump));
    rig.app.update();
    assert!(rig.state().pressed(&Act::Jump) && !rig.state().just_pressed(&Act::Jump));
    rig.send(GamepadConnectionEvent::new(rig.pad, GamepadConnection::Disconnected));
    assert!(!rig.state().pressed(&Act::Jump));
}

#[test]
fn a_finger_taps_a_row_and_a_drag_only_moves_the_focus() {
    let mut rig = Rig::new(None);
    let window = rig.window();
    let mut stroke = |from: usize, by: f32| {
        rig.kit().open_menu(PageId::Sound);
        rig.kit().command(Command::Focus(from));
        (0..3).for_each(|_| rig.app.update());
        let row = rig.app.world().resource::<InputFocus>().get().unwrap();
        let start = rig.app.world().get::<UiGlobalTransform>(row).unwrap().translation;
        rig.kit().command(Command::Focus(0));
        for (phase, down) in
            [(TouchPhase::Started, 0.0), (TouchPhase::Moved, by), (TouchPhase::Ended, by)]
        {
            (0..3).for_each(|_| rig.app.update());
            let position = start + Vec2::Y * down;
            rig.app.world_mut().write_message(TouchInput {
                phase,
                position,
                window,
                force: None,
                id: 0,
            });
        }
        rig.app.update();
        (rig.kit().page().unwrap().focus, rig.kit().options().mute)
    };
    assert_eq!(stroke(3, -55.0), (2, false));
    assert_eq!(stroke(3, 4.0), (3, true));
}

#[test]
fn the_wheel_can_be_bound() {
    let mut rig = Rig::new(None);
    rig.kit().open_menu(PageId::Controls);
    rig.kit().command(Command::Choose);
    for _ in 0..2 {
        let (unit, phase, window) = (MouseScrollUnit::Line, TouchPhase::Moved, rig.window());
        rig.app.world_mut().write_message(MouseWheel { unit, x: 0.0, y: -1.0, window, phase });
        rig.app.update();
        rig.kit().close_menu();
    }
    assert_eq!((rig.kit().hint("jump"), rig.kit().presses("jump")), ("Wheel ↓".into(), 1));
}

#[test]
fn a_game_with_no_sound_format_runs() {
    let mut rig =
        Rig::after(|app| _ = app.world_mut().remove_resource::<Assets<AudioSource>>(), None);
    rig.tap(&[GamepadButton::Start]);
    assert!(rig.kit().is_menu_open());
}

#[test]
fn each_sink_follows_its_own_volume_and_mute() {
    let mut rig = Rig::new(None);
    let source = rig
        .app
        .world_mut()
        .resource_mut::<Assets<AudioSource>>()
        .add(AudioSource { bytes: [].into() });
    let sinks = ["theme", "snort"].map(|id| {
        rig.app
            .world_mut()
            .spawn((Play { id, source: source.clone() }, AudioSink::new(rodio::Player::new().0)))
            .id()
    });
    let mut volumes_after = |commands: &[Command]| {
        rig.kit().open_menu(PageId::Sound);
        commands.iter().for_each(|command| rig.kit().command(*command));
        rig.app.update();
        sinks.map(|sink| {
            (100.0 * rig.app.world().get::<AudioSink>(sink).unwrap().volume().to_linear()).round()
        })
    };
    assert_eq!(
        volumes_after(&[Command::Less, Command::Down, Command::Less, Command::Less]),
        [72.0, 90.0]
    );
    assert_eq!(volumes_after(&[Command::Focus(3), Command::Choose]), [0.0, 0.0]);
}

#[test]
fn a_sound_that_never_loads_is_captioned_with_its_side_even_with_the_hud_hidden() {
    let mut rig = Rig::new(None);
    rig.kit().open_menu(PageId::Captions);
    [Command::Choose, Command::Back, Command::Back]
        .into_iter()
        .for_each(|command| rig.kit().command(command));
    rig.app.world_mut().spawn((Text::new("HUD"), Visibility::Hidden));
    rig.app
        .world_mut()
        .spawn((Play { id: "snort", source: default() }, Transform::from_xyz(-5.0, 1.0, 40.0)));
    (0..2).for_each(|_| rig.app.update());
    let world = rig.app.world_mut();
    let shown: Vec<String> = world
        .query::<(&Text, &InheritedVisibility)>()
        .iter(world)
        .filter(|text| text.1.get())
        .map(|text| text.0.0.clone())
        .collect();
    assert_eq!(shown, ["← [beast snorts]"]);
}

#[test]
fn a_screen_reader_hears_the_focused_row_and_can_change_it() {
    let mut rig = Rig::new(None);
    rig.kit().open_menu(PageId::Sound);
    for expected in ["100%", "90%"] {
        rig.app.update();
        let row = rig.app.world().resource::<InputFocus>().get().unwrap();
        let node = rig.app.world().get::<AccessibilityNode>(row).unwrap();
        assert_eq!(
            (node.role(), node.label(), node.value()),
            (accesskit::Role::SpinButton, Some("Master volume"), Some(expected))
        );
        let (action, target_node) =
            (accesskit::Action::Decrement, accesskit::NodeId(row.to_bits()));
        rig.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: accesskit::TreeId::ROOT,
            target_node,
            data: None,
        }));
    }
}

#[test]
fn an_edited_presets_file_recolors_a_sprite_even_if_it_breaks_a_floor() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("presets.json");
    let mut rig = Rig::new(Some(path.clone()));
    let sprite = rig.app.world_mut().spawn((Sprite::default(), Tinted("fire"))).id();
    for (text, expected) in [
        ("{".into(), [0xff, 0x8a, 0x3c]),
        (PRESETS.replace("#ff8a3c", "#62d84e"), [0x62, 0xd8, 0x4e]),
    ] {
        std::fs::write(&path, text).unwrap();
        (0..20).for_each(|_| rig.app.update());
        assert_eq!(
            rig.app.world().get::<Sprite>(sprite).unwrap().color.to_srgba().to_u8_array_no_alpha(),
            expected
        );
    }
}
