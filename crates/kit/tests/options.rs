//! The options file.

mod rig;

use std::{fs, path::Path, process, time::Duration};

use rig::{Player, game};
use seenby_kit::{
    Flags, Kit,
    menu::{Command, PageId},
    options::{Options, OptionsFile, Store},
};
use serde_json::{Value, json};

fn opened(path: &Path) -> Kit {
    Kit::new(game(), Store::open(path))
}

#[test]
fn gamewrights_example_loads_as_printed() {
    let file = OptionsFile::parse(
        "\u{feff}{\"kind\":\"Options\",\"captions\":100,\"colourFilter\":2}\r\n",
    )
    .unwrap();
    assert_eq!(
        file.options,
        Options { captions: 100, color_filter: 2, filter_strength: 100, ..Options::default() }
    );
}

#[test]
fn the_first_format_opens_whole() {
    let text = include_str!("options-1.json");
    let file = OptionsFile::parse(text).unwrap();
    let mut stored: Value = serde_json::from_str(text).unwrap();
    stored.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "version");
    assert!(
        stored.as_object().unwrap().iter().all(|(key, value)| json!(file.options)[key] == *value)
            && file.unused.is_empty()
    );
}

#[test]
fn what_a_newer_version_wrote_survives_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("options.json");
    let mut newer = json!({ "kind": "Options", "version": 7, "haptics": [1], "textSize": 300, "mute": true, "keys": { "fly": ["KeyF"] } });
    fs::write(&path, newer.to_string()).unwrap();
    let mut kit = opened(&path);
    assert!(kit.options().mute && kit.options().text_size == 100 && !kit.is_menu_open());
    kit.rebind("Use", seenby_kit::controls::Input::key("KeyU"));
    newer["keys"]["use"] = json!(["KeyU"]);
    assert_eq!(serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).unwrap(), newer);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("options.json");
    let damaged = ["{\"mute\": tr", "", "[]"];
    for (number, text) in (1..).zip(damaged) {
        fs::write(&path, text).unwrap();
        let mut kit = opened(&path);
        assert!(
            kit.page().unwrap().notice.unwrap().contains(&format!("options.damaged-{number}.json"))
        );
        kit.work(PageId::Sound, "Mute", Command::Choose);
        assert!(opened(&path).options().mute);
    }
    assert_eq!(
        [1, 2, 3].map(|number| fs::read_to_string(
            path.with_extension(format!("damaged-{number}.json"))
        )
        .unwrap()),
        damaged
    );
}

#[test]
fn a_save_that_fails_is_told_and_the_option_still_applies() {
    let folder = tempfile::tempdir().unwrap();
    let mut kit = opened(&folder.path().join("game/options.json"));
    fs::write(folder.path().join("game"), "").unwrap();
    kit.work(PageId::Sound, "Mute", Command::Choose);
    assert!(
        kit.options().mute && kit.page().unwrap().notice.unwrap().contains("could not be saved")
    );
}

#[test]
fn a_makers_file_is_strict_and_never_written_and_a_shot_ignores_the_players() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let start = |arguments: &[&str]| {
        Kit::start(
            game(),
            &Flags::parse(arguments.iter().map(|text| text.to_string()))?,
            Some(file.path()),
        )
    };
    let named = format!("--options={}", file.path().display());
    fs::write(&file, r#"{"captons": 100}"#).unwrap();
    assert!(start(&[&named]).unwrap_err().contains("captons"));
    fs::write(&file, r#"{"mono": true}"#).unwrap();
    start(&[&named]).unwrap().work(PageId::Sound, "Mute", Command::Choose);
    assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"mono": true}"#);
    assert!(
        start(&["--own-flag"]).unwrap().options().mono
            && !start(&["--shot", "f.png"]).unwrap().options().mono
    );
    assert!(start(&["--sees", "green"]).unwrap_err().starts_with("--sees"));
}

/// Runs itself as a child that saves over and over, and kills that at random moments.
#[test]
fn a_kill_during_a_save_loses_nothing_that_was_saved_before() {
    if let Some(path) = std::env::var_os("SAVE_FOREVER") {
        let mut kit = opened(path.as_ref());
        loop {
            kit.work(PageId::Sound, "Master volume", Command::Choose);
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("options.json");
    for round in 0..15 {
        fs::write(&path, r#"{"textSize": 150}"#).unwrap();
        let mut child = process::Command::new(std::env::current_exe().unwrap());
        let mut child = child
            .arg("a_kill_during")
            .env("SAVE_FOREVER", &path)
            .stdout(process::Stdio::null())
            .spawn()
            .unwrap();
        while !fs::read_to_string(&path).unwrap().contains("masterVolume") {
            assert!(child.try_wait().unwrap().is_none());
        }
        std::thread::sleep(Duration::from_micros(137 * round));
        child.kill().unwrap();
        child.wait().unwrap();
        let store = Store::open(&path);
        assert_eq!((store.options().text_size, &store.trouble), (150, &None));
    }
}

#[test]
fn a_games_own_menu_changes_all_that_it_names_or_nothing() {
    let mut kit = rig::with_options(rig::game(), r#"{"mono": true}"#);
    kit.set_options(r#"{"textSize": 150, "keys": {"jump": ["KeyQ"]}}"#).unwrap();
    let error = kit.set_options(r#"{"textSize": 200, "shake": 101}"#).unwrap_err();
    assert!(error.starts_with("\"shake\" is no option"), "{error}");
    assert_eq!((kit.options().mono, kit.options().text_size, &*kit.hint("jump")), (true, 150, "Q"));
}

#[test]
fn a_caption_size_of_its_own_holds_until_the_player_changes_it() {
    let mut file = OptionsFile::parse(r#"{"captions": true, "captionSize": 150}"#).unwrap();
    assert_eq!((file.options.captions, file.unused.len()), (150, 0));
    let text = file.update(&Options { captions: 200, ..Options::default() });
    assert_eq!(OptionsFile::parse(&text).unwrap().options.captions, 200);
    assert_eq!(OptionsFile::parse(r#"{"captionSize": 150}"#).unwrap().options.captions, 0);
    assert_eq!(OptionsFile::parse(r#"{"captionSize": 7}"#).unwrap().unused, ["captionSize"]);
}
