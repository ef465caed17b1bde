//! `playtest`, with a shell script for a game.

use std::time::{Duration, Instant};

use crate::sandbox::{GREEN, Sandbox, board};

/// Copies one shot, after whatever `$FAULT` does. Its state is `$STATE`.
const GAME: &str = r#"
while [ $# -gt 0 ]; do
  case $1 in --out) out=$2;; --options) options=$2;; esac
  shift
done
echo run >> runs
state=1
FAULT
cp shot.png shot.scene.json "$out"
echo "{\"ticks\": 1, \"hash\": \"$state\", \"has_captions\": false, \"events\": []}" > "$out/run.json"
"#;

fn playtest(fault: &str, people: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game/game.sh", GAME.replace("FAULT", fault));
    let mut shot = board([[160, 100, 55], GREEN]);
    shot.pixels_mut().filter(|pixel| pixel.0 == [16; 3]).for_each(|pixel| pixel.0 = [78, 130, 52]);
    sandbox.save("game/shot.png", shot);
    sandbox.write(
        "game/shot.scene.json",
        r#"{"subjects": [{"id": "foe.0", "role": "foe", "box": [8, 20, 24, 24]}]}"#,
    );
    sandbox.write("game/a.tour", "wait 1\nshot shot\n");
    sandbox.write("game/p.toml", format!("command = ['sh', 'game.sh']\ntours = ['a.tour']\ntimeout = 2\n[people]\ntypical = {{}}\n{people}"));
    sandbox
}

#[test]
fn people_who_differ_only_in_sees_share_a_run_and_a_finding_names_its_person() {
    let sandbox = playtest("", "green-blind = { sees = 'deutan' }");
    let found =
        sandbox.run("playtest game/p.toml --format json --report r.html").exits(1).findings();
    assert_eq!(sandbox.text("game/runs"), "run\n");
    assert_eq!(
        [&found[0]["rule"], &found[0]["person"], &found[1]["rule"], &found[1]["person"]],
        ["readable", "green-blind", "melts", "typical"]
    );
    assert!(
        found[0]["message"]
            .as_str()
            .unwrap()
            .starts_with("green-blind, on a monitor (seen with deuteranopia).")
    );
    assert_eq!(sandbox.text("r.html").matches("alt=\"a: shot: ").count(), 6);
    sandbox.run("playtest game/p.toml --update-baseline").exits(0);
    sandbox.run("playtest game/p.toml --format junit").exits(0).says("<skipped");
}

#[test]
fn an_option_that_leaks_into_the_state_is_an_error() {
    let people =
        "large = { options = { textSize = 200, captions = true, colourFilter = 'tritan' } }";
    playtest("", people).run("playtest game/p.toml").exits(0).says("warning[captions-unheard]");
    let leak = r#"grep -q '"colourFilter": 3' "$options" && state=2"#;
    playtest(leak, people)
        .run("playtest game/p.toml")
        .exits(1)
        .says("large, on a monitor: the tour ended in 2, and for typical, on a monitor in 1.");
}

#[test]
fn a_role_that_one_person_never_had_in_view_is_named() {
    let hide =
        r#"grep -q '"textSize": 200' "$options" && echo '{"subjects": []}' > shot.scene.json"#;
    let sandbox = playtest(hide, "large = { options = { textSize = 200 } }");
    sandbox
        .run("playtest game/p.toml --jobs 1")
        .exits(0)
        .says("large, on a monitor: not judged, since no shot of a has them in the clear: foe.");
}

#[test]
fn a_game_that_crashes_or_writes_nothing_is_an_error_with_its_last_output() {
    for (fault, words) in [
        ("echo 'out of cheese' >&2; kill -KILL $$", "ended with signal"),
        ("echo 'out of cheese'; exit", "did not write"),
    ] {
        let sandbox = playtest("", "");
        sandbox.run("playtest game/p.toml").exits(0);
        sandbox.write("game/game.sh", GAME.replace("FAULT", fault));
        sandbox
            .run("playtest game/p.toml")
            .exits(1)
            .says("error[game-failed]")
            .says(words)
            .says("out of cheese");
    }
}

#[test]
fn a_game_that_hangs_is_ended_with_what_it_started() {
    let sandbox =
        playtest("echo loading; (while :; do echo . >> beats; sleep 0.05; done) & sleep 100", "");
    let started = Instant::now();
    sandbox
        .run("playtest game/p.toml")
        .exits(1)
        .says("hung, and was ended after 2 s")
        .says("loading");
    let beats = sandbox.text("game/beats");
    std::thread::sleep(Duration::from_millis(300));
    assert!(started.elapsed() < Duration::from_secs(60) && sandbox.text("game/beats") == beats);
}

#[test]
fn a_wrong_playtest_is_refused_before_anything_runs() {
    for (file, from, to, cause) in [
        ("game/a.tour", "shot shot", "", "a.tour: this tour takes no shot"),
        ("game/a.tour", "shot shot", "shot ../up", "a.tour:2: a name is one word"),
        (
            "game/p.toml",
            "typical = {}",
            "a = { options = { textSze = 200 } }",
            "p.toml:5: \"textSze\" is no option",
        ),
        ("game/p.toml", "typical", "'../up'", "a person's name"),
        ("game/p.toml", "'sh'", "'no-such-game'", "cannot run no-such-game"),
    ] {
        let sandbox = playtest("", "");
        sandbox.edit(file, from, to);
        sandbox.run("playtest game/p.toml").refuses(&[cause]);
        assert!(!sandbox.path("game/runs").exists());
    }
    let sandbox = playtest("", "");
    sandbox.write("mine/p/notes.txt", "keep");
    sandbox.run("playtest game/p.toml --out mine").refuses(&["holds other files"]);
}
