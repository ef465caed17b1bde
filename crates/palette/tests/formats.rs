//! Each format, written here from its own documentation.

use seenby_color::Srgb8;
use seenby_palette::Palette;

/// Red and green, named ally and foe where the format has names.
const TEXTS: [(&str, &str); 20] = [
    ("gpl", "GIMP Palette\nName: Teams\nColumns: 2\n# ours\n255   0  51\tally\n  0 153 102\tfoe\n"),
    ("colors", "KDE RGB Palette\n# ours\n255 0 51\tally\n0 153 102\tfoe\n"),
    ("pal", "JASC-PAL\n0100\n2\n255 0 51\n0 153 102\n"),
    ("hex", "ff0033\n009966\n"),
    ("hex", "ff0033ff\n009966ff\n"),
    ("txt", "; paint.net Palette File\nFFFF0033\nFF009966\n"),
    ("csv", "name,hex\nally,#ff0033\nfoe,#009966\n"),
    ("csv", "name,r,g,b\nally,255,0,51\nfoe,0,153,102\n"),
    ("csv", "name,r,g,b\nally,255.0,0.0,51.0\nfoe,0.0,153.0,102.0\n"),
    ("csv", "name,r,g,b\nally,1,0,0.2\nfoe,0,0.6,0.4\n"),
    ("json", "{\"ally\": [255.0, 0.0, 51.0],\n\"foe\": [0, 1.53e2, 102]}\n"),
    ("csv", "name;hex\nally;#ff0033\nfoe;#009966\n"),
    (
        "css",
        "/* ours */\n:root {\n  --ally: #ff0033;\n  --weight: 700;\n  --foe: rgb(0, 153, 102);\n}\n",
    ),
    ("json", "{\n  \"ally\": \"#ff0033\",\n  \"foe\": \"#009966\"\n}\n"),
    (
        "json",
        "[{\"name\": \"ally\", \"hex\": \"ff0033\"},\n{\"name\": \"foe\", \"hex\": \"009966\"}]\n",
    ),
    (
        "json",
        "{\"colors\": [\n{\"color\": \"(1, 0, 0.2, 1)\", \"index\": 0},\n{\"color\": \"(0, 0.6, 0.4, 1)\", \"index\": 1}], \"comment\": \"ours\"}\n",
    ),
    (
        "json",
        "{\"$type\": \"color\",\n\"ally\": {\"$value\": \"#ff0033\"},\n\"foe\": {\"$value\": {\"colorSpace\": \"srgb\", \"components\": [0, 0.6, 0.4]}}}\n",
    ),
    (
        "tres",
        "[gd_resource type=\"Theme\" format=3]\n\n[resource]\nally = Color(1, 0, 0.2, 1)\nfoe = Color(0, 0.6, 0.4, 1)\n",
    ),
    (
        "colors",
        "%YAML 1.1\nMonoBehaviour:\n  m_Presets:\n  - m_Name: ally\n    m_Color: {r: 1, g: 0, b: 0.2, a: 1}\n  - m_Name: foe\n    m_Color: {r: 0, g: 0.6, b: 0.4, a: 1}\n",
    ),
    ("toml", "# ours\n[colors]\nally = \"#ff0033\"  # friendly\nfoe = \"#009966\"\n"),
];
const COLORS: [Srgb8; 2] = [Srgb8::hex(0xff0033), Srgb8::hex(0x009966)];

#[track_caller]
fn read(bytes: impl AsRef<[u8]>, extension: &str) -> Palette {
    let bytes = bytes.as_ref();
    Palette::read(bytes, extension)
        .unwrap_or_else(|error| panic!("{error} in {}", bytes.escape_ascii()))
}

fn names(palette: &Palette) -> Vec<&str> {
    palette.entries.iter().map(|entry| &*entry.name).collect()
}

fn binaries() -> Vec<(&'static str, Vec<u8>)> {
    let swatch = |name: &str, model: &[u8], values: &[f32]| {
        let name: Vec<u16> = name.encode_utf16().chain([0]).collect();
        let mut body = (name.len() as u16).to_be_bytes().to_vec();
        body.extend(name.iter().flat_map(|unit| unit.to_be_bytes()).chain(model.iter().copied()));
        body.extend(values.iter().flat_map(|value| value.to_be_bytes()).chain([0, 2]));
        [&[0, 1][..], &(body.len() as u32).to_be_bytes(), &body].concat()
    };
    let adobe = [
        b"ASEF\0\x01\0\0\0\0\0\x02".to_vec(),
        swatch("ally", b"RGB ", &[1.0, 0.0, 0.2]),
        swatch("foe", b"CMYK", &[1.0, 0.4, 0.6, 0.0]),
    ];
    let riff = b"RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\x03\x02\0\xff\0\x33\0\0\x99\x66\0";
    let mut table = [&[255, 0, 51, 0, 153, 102][..], &[0; 762]].concat();
    table.extend([0, 2, 255, 255]);

    let chunk = [
        &38u32.to_le_bytes()[..],
        &[0x19, 0x20, 2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0],
        &[0; 8],
        &[0, 0, 255, 0, 51, 255, 0, 0, 0, 153, 102, 255],
    ]
    .concat();
    let frame =
        [&54u32.to_le_bytes()[..], &[0xfa, 0xf1, 1, 0, 100, 0, 0, 0, 1, 0, 0, 0], &chunk].concat();
    let mut sprite = [&182u32.to_le_bytes()[..], &[0xe0, 0xa5, 1, 0, 1, 0, 1, 0, 32, 0]].concat();
    sprite.resize(128, 0);
    vec![
        ("ase", adobe.concat()),
        ("pal", riff.into()),
        ("act", table),
        ("aseprite", [sprite, frame].concat()),
    ]
}

#[test]
fn every_format_gives_its_colors_and_names() {
    for (extension, text) in TEXTS {
        let palette = read(text, extension);
        assert_eq!(palette.colors(), COLORS, "{text}");
        assert_eq!(
            names(&palette),
            if text.contains("ally") { ["ally", "foe"] } else { ["color1", "color2"] }
        );
    }
    for (extension, bytes) in binaries() {
        assert_eq!(read(bytes, extension).colors(), COLORS, "{extension}");
    }
}

#[test]
fn the_forms_that_people_save_give_the_same_colors() {
    for (extension, text) in TEXTS {
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
        assert_eq!(read(utf16.collect::<Vec<u8>>(), extension).colors(), COLORS, "{text}");
        let forms = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            format!("\n\n{}", text.replace('\n', "  \n\n")),
            format!("Our team colors\n{text}"),
            text.trim_end().into(),
        ];
        for form in forms {
            assert_eq!(read(&form, &extension.to_uppercase()).colors(), COLORS, "{form}");
        }
        if !text.contains("colorSpace") {
            assert_eq!(read(text.to_uppercase(), extension).colors(), COLORS, "{text}");
        }
    }
    assert_eq!(read("#ff0033; #009966;", "hex").colors(), COLORS);
}

#[test]
fn a_rewrite_changes_one_line_and_reads_back() {
    let new = [COLORS[0], Srgb8::hex(0x1a2b3c)];
    for (extension, text) in TEXTS {
        let palette = read(text, extension);
        assert_eq!(palette.rewrite(&COLORS).unwrap(), text);
        let written = palette.rewrite(&new).unwrap();
        assert_eq!(
            text.lines().zip(written.lines()).filter(|(a, b)| a != b).count(),
            1,
            "{written}"
        );
        let again = read(&written, extension);
        assert_eq!((again.colors(), names(&again)), (new.into(), names(&palette)));
    }
}

#[test]
fn alpha_is_first_for_paint_net_and_last_for_hex_lists() {
    assert_eq!(read("80112233", "txt").entries[0].value.to_string(), "#11223380");
    assert_eq!(read("80112233", "hex").entries[0].value.to_string(), "#80112233");
}

#[test]
fn aliases_take_their_target_and_stay_aliases() {
    let tokens = r##"{"base": {"$type": "color", "red": {"$value": "#ff0033"}}, "foe": {"$value": "{base.red}"}}"##;
    for (extension, text) in
        [("json", tokens), ("css", ":root { --red: #ff0033; --foe: var(--red) }")]
    {
        let palette = read(text, extension);
        assert_eq!(palette.colors(), [COLORS[0]; 2]);
        assert_eq!(palette.rewrite(&[COLORS[1]; 2]).unwrap(), text.replace("ff0033", "009966"));
    }
}

#[test]
fn an_object_with_several_colors_keeps_them_all() {
    let text = r##"{"ink": "#000000", "button": {"name": "go", "color": "#ff0033", "border": "#009966"}, "sign": {"name": "x", "color": "tall"}}"##;
    assert_eq!(names(&read(text, "json")), ["ink", "button.color", "button.border"]);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let floors = "[colors.a]\nx = \"#000000\"\ny = \"#ffffff\"\n[[apart]]\n";
    let cases = [
        ("hex", "ff0033\n00996g\n", Some(2), "00996g"),
        ("hex", "ff003g\n009966\n", Some(1), "ff003g"),
        ("gpl", "GIMP Palette\n1 2 3\n0 300 0\n", Some(3), "0 to 255"),
        ("pal", "JASC-PAL\n0100\n3\n1 2 3\n", Some(3), "1 of its 3"),
        ("pal", "JASC-PAL\n0100\n0", None, "no colors"),
        ("css", "p { margin: 0 }", None, "no colors"),
        ("json", "{\"a\": \"#ff0033\",\n\"b\": \"#12\"}", Some(2), "#12"),
        ("json", "{\"$type\": \"color\",\n\"a\": {\"$value\": \"{a}\"}}", Some(2), "circle"),
        (
            "toml",
            &format!("{floors}colors = [\"b\"]\nat_least = 5\n"),
            Some(5),
            "no color or group named \"b\"",
        ),
        ("toml", &format!("{floors}colors = [\"a\"]\nat_leest = 5\n"), Some(6), "at_leest"),
        ("toml", &format!("{floors}colors = [\"a\"]\nat_least = nan\n"), Some(6), "0 to 200"),
        ("hex", &"ff0033\n".repeat(Palette::MAX_COLORS + 1), None, "limit of 8192"),
    ];
    for (extension, text, line, cause) in cases {
        let error = Palette::read(text.as_bytes(), extension).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{error}: {text:.80}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (extension, opening) in
        [("json", "["), ("json", "{\"a\":"), ("css", "a{"), ("css", "--a:b("), ("toml", "a={")]
    {
        assert!(Palette::read(opening.repeat(100_000).as_bytes(), extension).is_err());
    }
}

#[test]
fn damaged_files_are_refused_or_read_whole() {
    let texts = TEXTS.map(|(extension, text)| (extension, text.as_bytes().to_vec()));
    let mut rng = fastrand::Rng::with_seed(3);
    for (extension, whole) in texts.into_iter().chain(binaries()) {
        for _ in 0..3000 {
            let mut bytes = whole.clone();
            for _ in 0..rng.usize(1..4) {
                let (at, other) = (rng.usize(..=bytes.len()), whole[rng.usize(..whole.len())]);
                match rng.u8(..6) {
                    0 => bytes.truncate(at),
                    1 => drop(bytes.splice(at..at, "é\u{a0}".bytes())),
                    2 => bytes.insert(at, other),
                    3 => drop(bytes.drain(at..bytes.len().min(at + 3))),
                    _ => bytes
                        .get_mut(at)
                        .into_iter()
                        .for_each(|byte| *byte = if rng.bool() { other } else { rng.u8(..) }),
                }
            }
            let Ok(palette) = Palette::read(&bytes, extension) else { continue };
            assert!(!palette.entries.is_empty());
            let inverted: Vec<Srgb8> =
                palette.colors().iter().map(|color| Srgb8(color.0.map(|code| !code))).collect();
            if let Ok(written) = palette.rewrite(&inverted) {
                let lines = palette.rewrite(&[]).unwrap().lines().count();
                // Only CSS and a token's object spread a color over lines. The new one takes one.
                let may_shrink = extension == "css" || written.contains("colorSpace");
                let lost = lines.checked_sub(written.lines().count());
                assert!(lost == Some(0) || lost.is_some() && may_shrink, "{written}");
            }
        }
    }
}

#[test]
fn one_scale_holds_for_a_whole_file() {
    let fractions = read(r#"{"red": [1, 0, 0], "gray": [0.4, 0.4, 0.4]}"#, "json");
    assert_eq!(fractions.colors(), [0xff0000, 0x666666].map(Srgb8::hex));
    let codes = read(r#"{"black": [1, 0, 0], "gray": [102, 102, 102]}"#, "json");
    assert_eq!(codes.colors(), [0x010000, 0x666666].map(Srgb8::hex));
    let mixed = Palette::read(br#"{"a": [0.5, 0, 0], "b": [102, 102, 102]}"#, "json");
    assert!(mixed.unwrap_err().cause.contains("whole number"));
}

#[test]
fn forms_that_could_be_misread_give_the_right_colors() {
    for (extension, text) in [
        ("csv", "Index,Red (0-255),Green (0-255),Blue (0-255)\n1,255,0,51\n2,0,153,102"),
        ("csv", "name,r,g,b,a\nally,255,0,51,1\nfoe,0,153,102,1.0"),
        ("json", r#"{"ally": [255, 0, 51, 1], "foe": [0, 153, 102, 255]}"#),
        ("css", ":root {\n\u{a0}--ally:\u{a0}#ff0033; --font: var(--font); --foe: #009966 }"),
        ("tres", "[resource]\nc = Array[Color]([Color(1, 0, 0.2, 1), Color(0, 0.6, 0.4, 1)])"),
        ("tres", "[resource]\nc = [ Color( 1, 0, 0.2, 1 ), Color( 0, 0.6, 0.4, 1 ) ]"),
        ("hex", "Decade palette\nff0033\n009966"),
        ("hex", "ally ff0033\n009966"),
    ] {
        let values = read(text, extension).entries.into_iter().map(|entry| entry.value.to_string());
        assert_eq!(values.collect::<Vec<_>>(), ["#ff0033", "#009966"], "{text}");
    }
}

#[test]
fn what_is_ambiguous_or_would_be_lost_is_refused() {
    let chain: String = (0..40).map(|at| format!("--c{at}: var(--c{});", at + 1)).collect();
    let long_name = "n".repeat(1001);
    for (extension, text, cause) in [
        ("toml", "locked = ['a']\n[colors]\na = '#3fb950'", "locked"),
        ("csv", "Name,H,S,L\nally,120,50,40", "head their columns"),
        ("csv", "1,63,185,80\n2,217,130,43", "head their columns"),
        ("css", ":root {\n--a: #3fb950\n--b: #d9822b; --c: #000 }", "; is missing"),
        ("css", &format!(":root {{ {chain} --c40: #fff }}"), "32 aliases"),
        ("hex", "Palette 202401\nff0033\n009966", "a title or a color"),
        ("gpl", "GIMP Palette\nO63 185 80 ally\n0 153 102 foe", "O63"),
        ("csv", &format!("{long_name},#123456"), "1000 bytes"),
        ("tres", &format!("[gd_resource]\n{long_name} = Color(0, 0, 0, 1)"), "1000 bytes"),
        ("csv", &"#123456,".repeat(100_000), "8192 colors"),
    ] {
        let error = Palette::read(text.as_bytes(), extension).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
