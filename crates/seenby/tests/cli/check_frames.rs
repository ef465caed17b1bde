use serde_json::json;

use crate::sandbox::*;

#[test]
fn the_demo_finds_errors_writes_its_report_and_exits_zero() {
    let sandbox = Sandbox::new();
    sandbox.run("demo").exits(0).says("error[hue-only]").says("error[melts]");
    assert!(sandbox.text("seenby-report.html").contains("data:image/"));
}

#[test]
fn a_finding_says_what_who_where_and_how_far() {
    let sandbox = Sandbox::new();
    let board = board([YELLOW, GREEN]);
    sandbox.save("board.png", board.clone());
    let findings = sandbox.run("check board.png --format json").exits(1).findings();
    let [finding] = &findings[..] else { panic!("{findings:#?}") };
    assert_eq!(
        [&finding["rule"], &finding["level"], &finding["file"]],
        ["hue-only", "error", "board.png"]
    );
    assert_eq!(finding["sees"], json!(["protanopia", "deuteranopia"]));
    for (key, expected) in [("measured", 4.1), ("typical", 23.4), ("needs", 10.0)] {
        assert!((finding[key].as_f64().unwrap() - expected).abs() < 0.1, "{finding}");
    }
    for side in 0..2 {
        let [x, y] = [0, 1].map(|axis| finding["points"][side][axis].as_u64().unwrap() as u32);
        assert_eq!(finding["colors"][side], seenby_color::Srgb8(board[(x, y)].0).to_string());
    }
    let text = sandbox.run("check board.png").says("yellow (#ffff00)").says("Fix: Change ").out;
    assert!(!text.contains('\x1b'));
}

#[test]
fn only_the_visions_asked_for_are_judged() {
    let sandbox = Sandbox::new();
    sandbox.save("board.png", board([YELLOW, GREEN]));
    sandbox.run("check board.png --sees Tritan").exits(0);
    sandbox.run("check board.png --sees typical").exits(0).says("name another kind");
    sandbox.run("check board.png --sees blue").refuses(&["\"blue\"", "deuteranopia"]);
}

#[test]
fn a_folder_gives_one_finding_a_problem_and_honors_gitignore() {
    let sandbox = Sandbox::new();
    for name in ["a.png", "more/B.PNG", "build/c.png", ".cache/d.png"] {
        sandbox.save(&format!("game/{name}"), board([YELLOW, GREEN]));
    }
    sandbox.save("game/fine.png", board([YELLOW, BLUE]));
    sandbox.write("game/.gitignore", "build/\n");
    sandbox.write("game/main.c", "int main;");
    let run = sandbox.run("check game ./game/a.png --format json").exits(1);
    assert_eq!(
        (&run.json()["checked"]["frames"], &run.json()["passed_over"]),
        (&json!(3), &json!(1))
    );
    assert_eq!(run.findings().len(), 1);
    assert_eq!(run.findings()[0]["places"].as_array().unwrap().len(), 2);
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_checked() {
    let sandbox = Sandbox::new();
    sandbox.save("board.png", board([YELLOW, GREEN]));
    sandbox.write("bare/main.c", "int main;");
    (sandbox.run("check gone.png board.png bare"))
        .refuses(&["gone.png", "bare: there is nothing to check"])
        .says("error[hue-only] board.png");
}

#[test]
fn a_report_never_replaces_an_input_and_keeps_names_as_text() {
    let sandbox = Sandbox::new();
    sandbox.save("a&lt'.png", board([YELLOW, GREEN]));
    sandbox.run("check . --report a&lt'.png").refuses(&["is an input"]);
    sandbox.run("check . --report out/report.html").exits(1);
    assert!(sandbox.text("out/report.html").contains("a&amp;lt"));
}

#[test]
fn explain_knows_each_rule_that_it_lists() {
    let sandbox = Sandbox::new();
    for line in sandbox.run("explain").says("melts").out.lines() {
        let id = line.split(' ').next().unwrap();
        sandbox.run(&format!("explain {id}")).exits(0).says("How to fix it");
    }
    sandbox.run("explain hue").refuses(&["\"hue\""]);
}
