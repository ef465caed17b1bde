use std::process::Command;

use serde_json::json;

use crate::sandbox::*;

const TEAMS: &str =
    "GIMP Palette\n# ours\n255 255   0\tgold\n  0 255   0\tlime\n 40  80 255\tsky\n";

fn with_teams() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("teams.gpl", TEAMS);
    sandbox
}

#[test]
fn a_flagged_pair_has_its_names_its_line_and_its_figures() {
    let findings = with_teams().run("check teams.gpl --format json").exits(1).findings();
    let [finding] = &findings[..] else { panic!("{findings:?}") };
    assert_eq!((&finding["names"], &finding["line"]), (&json!(["gold", "lime"]), &json!(3)));
    assert!((finding["typical"].as_f64().unwrap() - 23.4).abs() < 0.05);
}

#[test]
fn the_okabe_ito_palette_has_no_error() {
    Sandbox::new()
        .run("check 000000 e69f00 56b4e9 009e73 f0e442 0072b2 d55e00 cc79a7")
        .exits(0)
        .says("1 palette: 0 errors");
}

#[test]
fn a_palette_found_in_a_folder_gives_notes_until_it_is_named() {
    let sandbox = with_teams();
    sandbox.write("package.json", r#"{"name": "game", "version": "1.0.0"}"#);
    sandbox.run("check .").exits(0).says("1 note. Passed over 1 other file");
    sandbox.run("check . teams.gpl").exits(1).says("Checked 1 palette");
    sandbox.run("check package.json").refuses(&["package.json", "no colors"]);
}

#[test]
fn an_art_palette_gets_a_screenful() {
    let (sandbox, mut rng) = (Sandbox::new(), fastrand::Rng::with_seed(1));
    sandbox.write(
        "art.hex",
        (0..130).map(|_| format!("{:06x}\n", rng.u32(..1 << 24))).collect::<String>(),
    );
    assert!(sandbox.run("check art.hex").exits(1).says("more errors").out.lines().count() < 50);
    let findings = sandbox.run("check art.hex --format json").findings();
    let errors = findings.iter().filter(|finding| finding["level"] == "error");
    assert!(errors.map(|finding| finding["measured"].as_f64()).is_sorted());
}

#[test]
fn a_file_with_floors_is_judged_by_them_alone() {
    let sandbox = Sandbox::new();
    let file = |floor| {
        format!(
            "[colors.team]\na = \"#ffff00\"\nb = \"#00ff00\"\n\n[[apart]]\ncolors = [\"team\"]\nat_least = {floor}\n"
        )
    };
    sandbox.write("low.toml", file(1));
    sandbox.run("check low.toml").exits(0).says("0 warnings");
    sandbox.write("high.toml", file(12));
    sandbox.run("check high.toml").exits(1).says("error[palette-floor] high.toml:5");
}

#[test]
fn fix_writes_the_same_format_and_never_over_its_input_unasked() {
    let sandbox = with_teams();
    let result = sandbox.run("fix teams.gpl -o new.gpl --format json").exits(0).json();
    assert_eq!((&result["met"], &result["colors"]["sky"]), (&json!(true), &json!("#2850ff")));
    assert!(sandbox.text("new.gpl").starts_with("GIMP Palette\n# ours\n"));
    sandbox.run("check new.gpl").exits(0).says("0 warnings");
    sandbox.run("fix teams.gpl -o teams.gpl").refuses(&["--in-place"]);
    sandbox.run("fix teams.gpl -o new.ase").refuses(&["new.ase", ".gpl"]);
    assert_eq!(sandbox.text("teams.gpl"), TEAMS);
    sandbox.run("fix teams.gpl --in-place").exits(0);
    assert_eq!(sandbox.text("teams.gpl"), sandbox.text("new.gpl"));
}

#[test]
fn what_cannot_be_met_is_named_for_a_cue() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "held.toml",
        "[colors]\na = \"#ffff00\"\nb = \"#00ff00\"\n[fix]\nlocked = [\"a\", \"b\"]\n",
    );
    sandbox.run("fix held.toml").exits(1).says("shape cue:\n  a (#ffff00) and b (#00ff00)");
}

#[test]
fn generated_colors_pass_the_check() {
    let sandbox = Sandbox::new();
    let result = sandbox
        .run("generate 6 --model machado --severity 1 -o new.json --format json")
        .exits(0)
        .json();
    assert!(result["closest"]["ciede2000"].as_f64().unwrap() >= 33.5);
    sandbox.run("check new.json --model machado").exits(0).says("0 warnings");
    sandbox.run("generate 100000").refuses(&["1 to 64"]);
}

#[test]
fn exported_rust_compiles_whatever_the_names_are() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "odd.json",
        r##"{"fn": "#102030", "1 \"*/ up": "#fff", "Fn": "#000", "赤": "#f00", "self": "#00f"}"##,
    );
    sandbox.run("presets odd.json -o presets.json").exits(0);
    sandbox.run("export odd.json --to rust -o plain.rs").exits(0);
    sandbox.run("export presets.json --to rust -o presets.rs").exits(0);
    let checks = "const _: () = assert!(plain::FN[1] == 32 && presets::srgb::FN[presets::Preset::Typical as usize][2] == 48);";
    sandbox.write("lib.rs", format!("pub mod plain; pub mod presets; {checks}"));
    let arguments = ["--crate-type=lib", "--emit=metadata", "-Dwarnings", "lib.rs"];
    assert!(
        Command::new("rustc")
            .args(arguments)
            .current_dir(sandbox.path("."))
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn exported_palettes_read_back() {
    let sandbox = with_teams();
    for format in ["hex", "json", "gpl", "css"] {
        sandbox.run(&format!("export teams.gpl --to {format} -o out.{format}")).exits(0);
        assert_eq!(
            sandbox.run(&format!("export out.{format} --to hex")).out,
            "#ffff00\n#00ff00\n#2850ff\n"
        );
    }
}

#[test]
fn presets_that_were_tuned_by_eye_are_held_to_the_palettes_floors() {
    let sandbox = Sandbox::new();
    sandbox.write("roles.toml", include_str!("../../../../examples/roles.toml"));
    sandbox.run("presets roles.toml -o p.json").exits(0);
    sandbox.run("presets roles.toml --check p.json").exits(0).says("met in sRGB and Display P3");
    let mut file: serde_json::Value = serde_json::from_str(&sandbox.text("p.json")).unwrap();
    let table = &mut file["presets"]["tritanopia"]["display_p3"];
    table["teams.red"] = table["teams.blue"].clone();
    sandbox.write("p.json", file.to_string());
    sandbox.run("presets roles.toml --check p.json").exits(1).says("Display P3: teams.red");
    sandbox.edit("p.json", "health.low", "health.lowest");
    sandbox.run("presets roles.toml --check p.json").refuses(&["p.json", "lacks health.low"]);
}
