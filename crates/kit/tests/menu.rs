//! The menu's rows, and the colors, cues and sound that they change.

mod rig;

use rig::{PRESETS, Player, game, kit, with_options};
use seenby_color::{Gamut, Lut, Sight, Vision};
use seenby_kit::{
    Game, Kit,
    colors::{broken_floors, parse_presets},
    controls::Input,
    cues::Cue,
    menu::{Command, PageId},
    options::Store,
    sound::{Bearing, Sound},
};

#[test]
fn only_rows_that_apply_are_offered() {
    let mut bare =
        Kit::new(Game { sounds: vec![Sound::effect("step")], ..Game::default() }, Store::default());
    bare.open_menu(PageId::Options);
    assert_eq!(bare.labels(), ["Color", "Display", "Sound", "Resume"]);
    let mut kit = kit();
    kit.work(PageId::Captions, "Captions", Command::Choose);
    assert_eq!(kit.labels(), ["Captions", "Caption size", "Caption background", "Back"]);
    assert_eq!(kit.page().unwrap().caption.unwrap(), "← [footsteps]");
    kit.command(Command::Choose);
    assert_eq!(kit.labels(), ["Captions", "Back"]);
}

#[test]
fn a_display_is_offered_as_the_monitor_allows_and_reverts_unless_it_is_kept() {
    let mut kit = kit();
    kit.set_monitor([2560, 1440]);
    kit.work(PageId::Display, "Resolution", Command::More);
    (0..5).for_each(|_| kit.command(Command::More));
    assert_eq!((kit.display(), kit.options().resolution), ((Some([2560, 1440]), false), None));
    kit.advance(15.1, 0.0);
    assert_eq!(kit.display(), (None, false));
    kit.work(PageId::Display, "Fullscreen", Command::Choose);
    kit.command(Command::Back);
    assert_eq!(kit.display(), (None, false));
    kit.work(PageId::Display, "Fullscreen", Command::Choose);
    [Command::Down, Command::Choose].into_iter().for_each(|command| kit.command(command));
    kit.advance(99.0, 0.0);
    assert!(kit.display().1 && kit.options().fullscreen);
}

#[test]
fn a_preset_switches_colors_and_cues_and_marks_its_row() {
    let mut kit = kit();
    let ally = |kit: &Kit| kit.color("ally").unwrap().to_string();
    assert_eq!(
        (ally(&kit).as_str(), kit.shows_cues(), kit.color("nobody")),
        ("#40c040", false, None)
    );
    kit.work(PageId::Color, "Color preset", Command::More);
    assert_eq!(
        (ally(&kit).as_str(), kit.shows_cues(), kit.labels()[0].as_str()),
        ("#40c0c0", true, "▸ Color preset")
    );
    kit.set_gamut(Gamut::DisplayP3);
    assert_eq!(ally(&kit), "#30c0c0");
}

#[test]
fn own_colors_win_and_warn_when_they_collapse_for_this_player() {
    for (preset, is_warned) in [("null", false), ("\"deuteranopia\"", true)] {
        let mut kit = with_options(
            game(),
            &format!(r##"{{"preset": {preset}, "colors": {{"ally": "#60d030"}}}}"##),
        );
        kit.work(PageId::Role(0), "Blue", Command::Less);
        assert_eq!(kit.color("ally").unwrap().to_string(), "#60d020");
        assert_eq!(
            kit.page().unwrap().notice,
            is_warned.then(|| "Ally and Foe may be hard to tell apart.".into())
        );
    }
}

#[test]
fn a_presets_broken_floor_is_named() {
    assert_eq!(broken_floors(&parse_presets(PRESETS).unwrap()), [""; 0]);
    assert!(
        broken_floors(&parse_presets(&PRESETS.replace("#40c0c0", "#40c040")).unwrap())[0]
            .starts_with("deuteranopia: ally and foe")
    );
}

#[test]
fn the_shader_runs_only_when_it_changes_something() {
    let fitted =
        Game { fitted: [None, Some(Lut::from_fn(2, |color| color).into()), None], ..game() };
    for (options, expected) in [
        ("{}", None),
        (r#"{"colourFilter": 1, "filterStrength": 0}"#, None),
        (r#"{"colourFilter": 1, "filterStrength": 50}"#, Some([1.0, 0.5, 0.0, 0.0])),
        (r#"{"colourFilter": 2}"#, Some([4.0, 1.0, 0.0, 0.0])),
        (r#"{"colourFilter": 2, "fittedFilter": false}"#, Some([2.0, 1.0, 0.0, 0.0])),
    ] {
        assert_eq!(with_options(fitted.clone(), options).switches(), expected, "{options}");
    }
    let mut kit = kit();
    kit.next_vision();
    kit.toggle_difference();
    kit.next_preset();
    assert_eq!((kit.switches(), kit.preset()), (Some([0.0, 1.0, 1.0, 1.0]), Some("deuteranopia")));
    assert_eq!(*kit.options(), Default::default());
}

#[test]
fn the_kits_text_is_seven_to_one_for_every_vision_in_high_contrast() {
    let mut dim = game();
    (dim.theme.text, dim.theme.panel.alpha) = (dim.theme.panel.color, 10);
    let kit = with_options(dim, r#"{"highContrast": true, "captionBackground": 0}"#);
    let theme = kit.theme();
    assert_eq!((theme.panel.alpha, kit.caption_background()), (255, 1.0));
    for sight in Vision::EVERY_KIND.map(Sight::from) {
        assert!(
            [theme.text, theme.focus, theme.notice]
                .iter()
                .all(|ink| sight.see(ink.linear()).contrast(theme.panel.color.linear()) >= 7.0)
        );
    }
}

#[test]
fn a_sound_is_louder_on_its_side_unless_the_player_chose_mono() {
    let (sound, left) = (Sound::effect("snort"), Bearing { distance: 6.0, right: -6.0, up: 0.0 });
    let [[in_left, _], [_, in_right]] = kit().mix(&sound, left);
    assert!(in_left == 1.0 && in_right < 0.3);
    assert_eq!(with_options(game(), r#"{"mono": true}"#).mix(&sound, left), [[0.5; 2]; 2]);
}

#[test]
fn cues_have_their_shapes_and_show_only_when_asked_for() {
    let radii = |cue: Cue| {
        cue.lines(true, false)
            .concat()
            .iter()
            .map(|[x, y]| x.hypot(*y).round())
            .take(3)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [radii(Cue::HostileRing(10.0)), radii(Cue::HazardTeeth(50.0))],
        [[16.0; 3], [50.0, 56.0, 50.0]]
    );
    let telegraph = |is_firing| Cue::Telegraph { length: 40.0, is_firing };
    assert_eq!(
        telegraph(false)
            .lines(true, false)
            .concat()
            .iter()
            .map(|point| point[0])
            .collect::<Vec<_>>(),
        [0.0, 10.0, 18.0, 28.0, 36.0, 40.0]
    );
    let notches = Cue::HealthNotches { width: 200.0, height: 8.0 };
    let counts = |cues, contrast| {
        [telegraph(true), Cue::DashedAura(9.0), Cue::HostileRing(9.0), notches, Cue::Outline(9.0)]
            .map(|cue| cue.lines(cues, contrast).len())
    };
    assert_eq!([counts(true, false), counts(false, true)], [[1, 8, 1, 2, 0], [1, 1, 0, 0, 1]]);
}

#[test]
fn a_reload_warns_only_of_what_the_edit_brought_together() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (close, mut kit) = (PRESETS.replace("#40c0c0", "#40c040"), kit());
    std::fs::write(&file, &close).unwrap();
    let mut watch = seenby_kit::PresetsWatch::new(file.path().into());
    for (edited, warnings) in [(close + " ", 0), (PRESETS.replace("#40c0c0", "#60c030"), 1)] {
        std::fs::write(&file, edited).unwrap();
        assert_eq!(watch.poll(&mut kit).len(), warnings);
    }
}

#[test]
fn a_phone_is_offered_controls_once_a_pad_is_used() {
    let mut kit = kit();
    kit.set_screen(seenby_kit::scene::Screen::Phone);
    kit.open_menu(PageId::Options);
    for (input, is_offered) in [(Input::mouse("Left"), false), (Input::pad("North"), true)] {
        kit.tap(input);
        assert_eq!(kit.labels().contains(&"Controls".into()), is_offered);
        assert_eq!(kit.page().unwrap().hint.is_empty(), !is_offered);
    }
}

#[test]
fn the_hint_says_what_the_marker_means_while_a_row_has_it() {
    let mut kit = with_options(game(), r#"{"cues": true}"#);
    for (command, is_marked) in [(Command::Less, true), (Command::More, false)] {
        kit.work(PageId::Sound, "Music", command);
        assert_eq!(kit.page().unwrap().hint.ends_with("▸\u{a0}changed"), is_marked);
    }
}
