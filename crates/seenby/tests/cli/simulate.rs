use image::{Rgb, RgbImage, Rgba, RgbaImage};

use crate::sandbox::*;

#[test]
fn red_darkens_for_a_protanope_and_alpha_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.save("red.png", RgbaImage::from_pixel(3, 2, Rgba([255, 0, 0, 77])));
    sandbox.run("simulate red.png -o seen.png --sees protan").exits(0);
    // The first column of Machado's matrix, encoded.
    let [r, g, b, alpha] = image::open(sandbox.path("seen.png")).unwrap().into_rgba8()[(2, 1)].0;
    assert!(r.abs_diff(109) <= 1 && g.abs_diff(95) <= 1, "{r} {g}");
    assert_eq!([b, alpha], [0, 77]);
}

#[test]
fn a_sheet_has_the_four_visions_in_order() {
    let sandbox = Sandbox::new();
    sandbox.save("red.png", RgbImage::from_pixel(200, 100, Rgb([255, 0, 0])));
    sandbox.run("simulate red.png -o sheet.png --sheet").exits(0);
    let sheet = sandbox.open("sheet.png");
    for (column, kind) in (0..).zip(["typical", "protanopia", "deuteranopia", "tritanopia"]) {
        sandbox.run(&format!("simulate red.png -o one.png --sees {kind}")).exits(0);
        let middle = (sheet.width() * (2 * column + 1) / 8, sheet.height() / 2);
        assert_eq!(sheet[middle], sandbox.open("one.png")[(0, 0)], "{kind}");
    }
}

#[test]
fn the_difference_view_is_red_only_where_color_is_lost() {
    let sandbox = Sandbox::new();
    sandbox.save("in.png", board([[255, 0, 0], [128; 3]]));
    sandbox.run("simulate in.png -o out.png --difference").exits(0);
    let out = sandbox.open("out.png");
    assert_eq!((out[(20, 30)].0, out[(60, 30)].0), ([255, 0, 0], [128; 3]));
}

#[test]
fn a_folder_is_mirrored_and_inputs_are_never_replaced() {
    let sandbox = Sandbox::new();
    sandbox.save("shots/menu/a.png", board([YELLOW, GREEN]));
    let before = sandbox.read("shots/menu/a.png");
    sandbox.run("simulate shots -o seen").exits(0);
    assert_ne!(sandbox.open("seen/menu/a.png")[(60, 30)].0, GREEN);
    sandbox.run("simulate shots -o shots").refuses(&["among the inputs"]);
    sandbox.run("simulate shots/menu/a.png -o ./shots/menu/a.png").refuses(&["is an input"]);
    assert_eq!(sandbox.read("shots/menu/a.png"), before);
}
