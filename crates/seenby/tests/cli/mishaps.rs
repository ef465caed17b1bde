//! Full disks, closed pipes and links that lead in circles.

use std::{fs, os::unix::fs::symlink};

use crate::sandbox::*;

const WRITERS: [&str; 7] = [
    "fix teams.hex -o old.hex",
    "generate 2 -o old.hex",
    "presets teams.hex -o old.hex",
    "export teams.hex --to css -o old.hex",
    "check shot.png --report old.hex",
    "check teams.hex --format sarif -o old.hex",
    "simulate shot.png -o old.png",
];

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("teams.hex", "ffff00\n00ff00\n");
    sandbox.save("shot.png", board([YELLOW, GREEN]));
    sandbox
}

#[test]
fn a_write_that_runs_out_of_room_keeps_the_old_file_and_leaves_nothing() {
    let sandbox = sandbox();
    ["old.hex", "old.png"].into_iter().for_each(|name| sandbox.write(name, "kept"));
    for writer in WRITERS {
        sandbox.shell(&format!("ulimit -f 0; seenby {writer}")).refuses(&["cannot write old."]);
        assert_eq!([sandbox.text("old.hex"), sandbox.text("old.png")], ["kept"; 2]);
        assert_eq!(fs::read_dir(sandbox.path(".")).unwrap().count(), 4, "{writer}");
    }
}

#[test]
fn full_output_is_an_error_and_a_closed_pipe_is_not() {
    let sandbox = sandbox();
    for (printer, status) in [("check teams.hex", 1), ("explain", 0), ("completions bash", 0)] {
        sandbox.shell(&format!("seenby {printer} >/dev/full")).refuses(&["standard output"]);
        // The reader is gone before seenby starts.
        let closed = format!("mkfifo p; : <p & exec >p; wait; rm p; seenby {printer}");
        assert_eq!(sandbox.shell(&closed).exits(status).err, "");
    }
}

#[test]
fn a_link_in_a_circle_is_neither_replaced_nor_passed_over() {
    let looped = |name: &str| {
        let sandbox = sandbox();
        symlink(name, sandbox.path(name)).unwrap();
        sandbox
    };
    for name in ["shot.scene.json", "seenby.toml", "seenby-baseline.json"] {
        looped(name).run("check shot.png").refuses(&[name]);
    }
    let sandbox = looped("old.hex");
    sandbox.run(WRITERS[0]).refuses(&["cannot write old.hex"]);
    assert!(sandbox.path("old.hex").is_symlink());

    let sandbox = self::sandbox();
    symlink(".", sandbox.path("again")).unwrap();
    sandbox.run("check .").exits(1).says("Checked 1 frame");
}

#[test]
fn a_named_frame_finds_its_scene_in_any_letter_case() {
    let sandbox = sandbox();
    sandbox.write("shot.SCENE.JSON", r#"{"subjects": []}"#);
    sandbox.run("check shot.png").exits(0);
}
