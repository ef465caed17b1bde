use image::{
    DynamicImage, Frame, ImageEncoder, Rgba,
    codecs::{gif::GifEncoder, png::PngEncoder},
};

use crate::sandbox::*;

#[test]
fn every_format_shows_the_same_problem() {
    let sandbox = Sandbox::new();
    let board = DynamicImage::from(board([YELLOW, GREEN]));
    sandbox.save("deep.png", board.to_rgb16());
    sandbox.save("alpha.png", board.to_rgba8());
    let plain = ["a.jpg", "a.webp", "a.bmp", "a.tga", "a.gif"];
    plain.iter().for_each(|name| sandbox.save(name, board.clone()));
    sandbox.write("misnamed.png", sandbox.read("a.jpg"));
    for name in plain.into_iter().chain(["deep.png", "alpha.png", "misnamed.png"]) {
        sandbox.run(&format!("check {name}")).exits(1).says("error[hue-only]");
    }
}

#[test]
fn a_truncated_picture_is_refused_in_every_format() {
    let sandbox = Sandbox::new();
    for name in ["a.png", "a.jpg", "a.webp", "a.bmp", "a.tga", "a.gif"] {
        sandbox.save(name, board([YELLOW, BLUE]));
        let whole = sandbox.read(name);
        sandbox.write(name, &whole[..whole.len() * 2 / 3]);
        sandbox.run(&format!("check {name}")).refuses(&[name, "truncated"]);
    }
}

#[test]
fn stand_ins_and_giants_are_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.png", "");
    sandbox.write(
        "pointer.png",
        "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
    );
    let mut giant = Vec::new();
    let mut writer = png::Encoder::new(&mut giant, 13_000, 12_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
    drop(writer);
    sandbox.write("giant.png", giant);
    for (name, cause) in
        [("empty.png", "is empty"), ("pointer.png", "Git LFS"), ("giant.png", "150 megapixels")]
    {
        sandbox.run(&format!("check {name}")).refuses(&[name, cause]);
    }
}

#[test]
fn a_display_p3_screenshot_is_read_as_the_colors_that_it_shows() {
    let sandbox = Sandbox::new();
    // sRGB's red and blue, as CSS Color 4 gives them in Display P3.
    let board = board([[234, 51, 35], [0, 0, 245]]);
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    board.write_with_encoder(encoder).unwrap();
    sandbox.write("mac.png", bytes);
    sandbox.run("simulate mac.png -o out.png --sees typical").exits(0);
    let shown = sandbox.open("out.png");
    for (x, expected) in [(20, [255u8, 0, 0]), (60, [0, 0, 255])] {
        assert!(
            (0..3).all(|i| shown[(x, 30)][i].abs_diff(expected[i]) <= 2),
            "{:?}",
            shown[(x, 30)]
        );
    }
}

#[test]
fn transparent_pixels_are_not_judged() {
    let sandbox = Sandbox::new();
    let mut board = DynamicImage::from(board([YELLOW, GREEN])).into_rgba8();
    board.pixels_mut().filter(|pixel| pixel[0] == 0).for_each(|pixel| pixel[3] = 0);
    sandbox.save("half.png", board.clone());
    board.pixels_mut().for_each(|pixel| pixel[3] = 0);
    sandbox.save("none.png", board);
    sandbox.run("check .").exits(0).says("0 errors").says("none.png: every pixel is transparent");
}

#[test]
fn an_animation_says_what_was_left_unjudged() {
    let sandbox = Sandbox::new();
    let mut bytes = Vec::new();
    let frames =
        [0, 255].map(|v| Frame::new(image::RgbaImage::from_pixel(8, 8, Rgba([v, v, v, 255]))));
    GifEncoder::new(&mut bytes).encode_frames(frames).unwrap();
    sandbox.write("clip.gif", bytes);
    sandbox.run("check .").says("only its first frame");
}
