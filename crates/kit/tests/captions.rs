//! Captions, and the faults that players have reported in other games.

mod rig;

use rig::{game, with_options};
use seenby_kit::{Kit, scene::Screen, sound::Bearing, words::Words};

const MONITOR: [f32; 2] = [1920.0, 1080.0];
const FROM_ABOVE: [[f32; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, -1.0]];

fn kit() -> Kit {
    with_options(game(), r#"{"captions": 100}"#)
}

fn say(kit: &mut Kit, ids: &[&str]) {
    ids.iter().for_each(|id| kit.caption(id, Bearing::default()));
}

fn shown(kit: &Kit) -> Vec<String> {
    kit.caption_lines(MONITOR, &[]).into_iter().map(|line| line.text).collect()
}

#[test]
fn they_are_off_by_default_and_never_for_loops_steps_or_sounds_out_of_earshot() {
    let mut off = rig::kit();
    say(&mut off, &["bell"]);
    let mut on = kit();
    say(&mut on, &["wind", "step", "calm", "undeclared"]);
    on.caption("snort", Bearing::new([21.0, 0.0, 0.0], FROM_ABOVE));
    assert!(shown(&off).is_empty() && shown(&on).is_empty());
}

#[test]
fn the_arrow_follows_the_cameras_turn_beyond_three_meters() {
    let half = 0.5f32.sqrt();
    let isometric = [[half, 0.0, -half], [-0.41, 0.82, -0.41], [-0.58, -0.58, -0.58]];
    let chasing_east = [[0.0, 0.0, 1.0], [0.2, 0.98, 0.0], [0.98, -0.2, 0.0]];
    for (offset, camera, arrow) in [
        ([-2.9, 0.0, 0.0], FROM_ABOVE, None),
        ([-3.1, 0.0, 0.0], FROM_ABOVE, Some('←')),
        ([1.0, -5.0, 0.0], FROM_ABOVE, Some('↓')),
        ([5.0, 0.0, -5.0], isometric, Some('→')),
        ([-5.0, 0.0, -5.0], isometric, Some('↑')),
        ([0.0, 0.0, -6.0], chasing_east, Some('←')),
        ([-6.0, 0.0, 1.0], chasing_east, Some('↓')),
    ] {
        assert_eq!(Bearing::new(offset, camera).arrow(), arrow, "{offset:?}");
    }
    let mut kit = kit();
    kit.caption("snort", Bearing::new([-5.0, 0.0, 0.0], FROM_ABOVE));
    assert_eq!(shown(&kit), ["← [beast snorts]"]);
}

#[test]
fn three_stay_for_three_seconds_of_game_time_and_a_repeat_comes_up_anew() {
    let mut kit = kit();
    say(&mut kit, &["danger", "snort", "bell", "thud"]);
    kit.advance(60.0, 2.9);
    say(&mut kit, &["snort"]);
    assert_eq!(shown(&kit), ["[bell rings]", "[thud]", "[beast snorts]"]);
    kit.advance(0.0, 0.2);
    assert_eq!(shown(&kit), ["[beast snorts]"]);
}

#[test]
fn music_is_said_once_for_each_change() {
    let mut kit = kit();
    for (ids, count) in [(&["danger"][..], 1), (&["danger"], 0), (&["calm", "danger"], 1)] {
        say(&mut kit, ids);
        assert_eq!(shown(&kit), vec!["♪ tense music ♪"; count]);
        kit.advance(0.0, 4.0);
    }
}

#[test]
fn speech_is_shown_whole_at_reading_speed_through_a_flood_of_effects() {
    let (mut kit, mut read) = (kit(), Vec::new());
    say(&mut kit, &["tale"]);
    for _ in 0..70 {
        say(&mut kit, &["bell", "thud", "snort"]);
        let page: Vec<String> =
            shown(&kit).into_iter().filter(|line| !line.starts_with('[')).collect();
        assert!(
            (1..=2).contains(&page.len()) && page.iter().all(|line| line.chars().count() <= 40)
        );
        read.push(page.join(" "));
        kit.advance(0.0, 0.1);
    }
    read.dedup();
    assert_eq!(read.join(" "), format!("Smith: {}", game().sounds[7].caption.as_ref().unwrap()));
}

#[test]
fn lines_stay_on_every_screen_clear_of_each_other_and_of_the_games_text() {
    for (window, screen) in [
        (MONITOR, Screen::Monitor),
        ([1024.0, 768.0], Screen::Tv),
        ([1280.0, 800.0], Screen::Tablet),
        ([1080.0, 2340.0], Screen::Phone),
    ] {
        for options in [r#"{"captions": 100}"#, r#"{"captions": 200, "textSize": 200}"#] {
            let mut kit = with_options(game(), options);
            kit.set_screen(screen);
            say(&mut kit, &["tale", "bell", "thud"]);
            let [width, height] = window;
            let lines = kit.caption_lines(
                window,
                &[[0.0, 0.0, width, 0.3 * height], [0.0, 0.8 * height, width, 0.1 * height]],
            );
            assert_eq!(lines.last().unwrap().text, "[thud]");
            assert!(
                lines[0].top >= 0.3 * height
                    && lines.last().unwrap().top + lines[0].height <= 0.8 * height,
                "{lines:?}"
            );
            assert!(lines.windows(2).all(|pair| pair[0].top + pair[0].height <= pair[1].top));
            assert!(
                lines
                    .iter()
                    .all(|line| line.text.chars().count() as f32 * 0.55 * line.height < width)
            );
        }
    }
}

#[test]
fn captions_and_the_kits_own_words_are_translated() {
    let mut kit = kit();
    let table = r#"{"bell rings": "звонит колокол", "Options": "Настройки"}"#;
    kit.set_words(serde_json::from_str::<Words>(table).unwrap());
    say(&mut kit, &["bell"]);
    assert_eq!(shown(&kit), ["[звонит колокол]"]);
    kit.open_menu(seenby_kit::menu::PageId::Options);
    assert_eq!(kit.page().unwrap().title, "Настройки");
}
