//! Input that is past a limit, or that would flood or steer a log.

use std::fs::File;

use crate::sandbox::*;

#[test]
fn a_file_past_its_limit_is_refused_by_its_size_alone() {
    for (name, mebibytes, command) in [
        ("a.gpl", 8, "check a.gpl"),
        ("a.aseprite", 512, "check a.aseprite"),
        ("a.png", 1200, "check a.png"),
        ("a.cube", 512, "export a.cube --to cube"),
        ("shot.scene.json", 32, "check shot.png"),
        ("seenby.toml", 4, "check shot.png"),
        ("seenby-baseline.json", 64, "check shot.png"),
        ("a.toml", 4, "playtest a.toml"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.save("shot.png", board([YELLOW, BLUE]));
        File::create(sandbox.path(name)).unwrap().set_len((mebibytes << 20) + 1).unwrap();
        sandbox.run(command).refuses(&[name, &format!("limit of {mebibytes} MiB")]);
    }
}

#[test]
fn a_vast_pattern_sheet_or_playtest_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.save("tall.png", image::RgbImage::new(1, 400_000));
    sandbox.run("simulate tall.png -o sheet.png --sheet").refuses(&["tall.png", "160 megapixels"]);
    let tours: String = (0..=10_000).map(|number| format!("'{number}.tour',")).collect();
    sandbox.write("p.toml", format!("command = ['game']\ntours = [{tours}]\npeople.one = {{}}"));
    sandbox.run("playtest p.toml").refuses(&["p.toml", "10000 runs"]);
    sandbox.write("seenby.toml", format!("[[ignore]]\nfiles = '{}'", "?".repeat(200_000)));
    sandbox.run("check tall.png").refuses(&["seenby.toml:2", "1000 bytes"]);
}

#[test]
fn a_message_quotes_only_the_start_of_a_long_line() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cube", format!("LUT_3D_SIZE 2\r\r{}", "0é".repeat(100_000)));
    assert!(sandbox.run("export a.cube --to cube").refuses(&["line 3"]).err.len() < 5000);
}

#[test]
fn a_name_cannot_give_a_ci_runner_a_command() {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", r##"{"a\n::error::forged": "#ffff00", "b": "#00ff00"}"##);
    let printed = sandbox.run("check a.json").exits(1).says("forged").out;
    assert!(printed.lines().all(|line| !line.trim_start().starts_with("::")), "{printed}");
}

#[test]
fn a_package_gives_the_same_result_with_any_line_ending_and_its_findings_are_bounded() {
    let sandbox = copy_of_example("lantern");
    let expected = sandbox.run("check lantern").exits(0).out;
    let plan = sandbox.text("lantern/05-build-plan.md");
    for ending in ["\r\n", "\r"] {
        sandbox.write("lantern/05-build-plan.md", plan.replace('\n', ending));
        assert_eq!(sandbox.run("check lantern").out, expected);
    }
    sandbox.write("lantern/09-more.md", "#ff0000 `colors.none` ".repeat(20_000));
    assert!(sandbox.run("check lantern --format json").exits(1).findings().len() <= 10_010);
}
