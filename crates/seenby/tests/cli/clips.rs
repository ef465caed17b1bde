//! Clips that need no ffmpeg: animations and numbered frames.

use image::{
    AnimationDecoder, Delay, DynamicImage, Frame, Rgb, RgbImage,
    codecs::{
        gif::{GifDecoder, GifEncoder, Repeat},
        png::PngDecoder,
    },
};
use serde_json::json;

use crate::sandbox::{Sandbox, board};

fn plain(code: u8) -> RgbImage {
    RgbImage::from_pixel(64, 36, Rgb([code; 3]))
}

fn gif(frames: impl IntoIterator<Item = (RgbImage, u32)>, repeat: Option<Repeat>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, 30);
    repeat.into_iter().for_each(|repeat| encoder.set_repeat(repeat).unwrap());
    for (image, milliseconds) in frames {
        let delay = Delay::from_numer_denom_ms(milliseconds, 1);
        encoder
            .encode_frame(Frame::from_parts(DynamicImage::from(image).into_rgba8(), 0, 0, delay))
            .unwrap();
    }
    drop(encoder);
    bytes
}

#[test]
fn two_frames_strobe_if_they_loop_and_a_sprite_in_a_folder_is_no_clip() {
    let sandbox = Sandbox::new();
    sandbox.write("loop.gif", gif([(plain(0), 0), (plain(255), 0)], Some(Repeat::Infinite)));
    sandbox.write("once.gif", gif([(plain(0), 100), (plain(255), 100)], None));
    let findings = sandbox.run("check loop.gif --format json").exits(1).findings();
    assert_eq!(
        (&findings[0]["rule"], &findings[0]["seconds"]),
        (&json!("flash"), &json!([0.0, 0.2]))
    );
    assert_eq!(findings[1]["rule"], "extended-flash");
    sandbox.run("check once.gif").exits(0).says("Checked 1 clip").says("not a certification");
    sandbox.run("check .").exits(0).says("Checked 2 frames");
}

#[test]
fn numbered_frames_are_a_clip_at_the_rate_given_and_in_the_order_of_their_numbers() {
    let sandbox = Sandbox::new();
    (1..=30)
        .for_each(|number| sandbox.save(&format!("f{number}.png"), plain(number / 3 % 2 * 255)));
    sandbox.run("check .").exits(0).says("add --fps");
    sandbox.run("check . --fps 18").exits(0);
    sandbox.run("check . --fps 30").exits(1).says("When: 0:00.1 to 0:01.0.");
    sandbox.write("seenby.toml", "flash_standards = ['WCAG']");
    assert_eq!(
        sandbox.run("check . --fps 30 --format json").findings()[0]["standards"],
        json!(["wcag"])
    );
    std::fs::remove_file(sandbox.path("f28.png")).unwrap();
    sandbox.run("check . --fps 30").says("error[flash]").refuses(&["frame 28 is missing"]);
}

#[test]
fn a_color_problem_is_one_finding_with_its_times_and_a_glimpse_is_a_level_less() {
    let sandbox = Sandbox::new();
    let [bad, good] = [[0, 255, 0], [0, 0, 255]].map(|second| board([[255, 255, 0], second]));
    let frames = |last| {
        [(good.clone(), 1000), (bad.clone(), 500), (good.clone(), 1500), (bad.clone(), last)]
    };
    sandbox.write("a.gif", gif(frames(2000), None));
    let findings = sandbox.run("check a.gif --format json --report r.html").exits(1).findings();
    assert_eq!((findings.len(), &findings[0]["ranges"]), (1, &json!([[1.0, 1.5], [3.0, 5.0]])));
    let page = sandbox.text("r.html");
    assert!(page.contains("class=\"shot\"") && page.contains("class=\"lane\""));
    assert!(!["<video", "image/gif", "animat"].iter().any(|moving| page.contains(moving)));
    sandbox.run("fit a.gif --sees protan -o f.cube").exits(0);
    sandbox.run("check a.gif --sees protan --filter f.cube").exits(0);
    sandbox.write("b.gif", gif(frames(500), None));
    assert_eq!(sandbox.run("check b.gif --format json").exits(0).findings()[0]["level"], "warning");
}

#[test]
fn an_animation_that_is_cut_short_is_an_error_with_the_findings_so_far() {
    let sandbox = Sandbox::new();
    let bytes = gif((0..40).map(|number| (plain(number % 2 * 255), 50)), None);
    sandbox.write("cut.gif", &bytes[..bytes.len() / 2]);
    sandbox.run("check cut.gif").says("error[flash]").refuses(&["cut.gif", "cut short"]);
    sandbox.run("simulate cut.gif -o out.gif").refuses(&["cut short"]);
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn simulate_keeps_an_animations_frames_times_and_loops() {
    let sandbox = Sandbox::new();
    let green = RgbImage::from_pixel(8, 8, Rgb([0, 255, 0]));
    sandbox.write("a.gif", gif([(green.clone(), 30), (green, 1250)], Some(Repeat::Infinite)));
    sandbox.run("simulate a.gif -o b.gif --sees protan").exits(0);
    sandbox.run("simulate a.gif -o b.png --sees protan").exits(0);
    let read = |name| std::io::Cursor::new(sandbox.read(name));
    let (as_gif, as_png) = (
        GifDecoder::new(read("b.gif")).unwrap(),
        PngDecoder::new(read("b.png")).unwrap().apng().unwrap(),
    );
    assert!(
        [as_gif.loop_count(), as_png.loop_count()]
            .iter()
            .all(|count| matches!(count, image::metadata::LoopCount::Infinite))
    );
    for frames in [as_gif.into_frames(), as_png.into_frames()] {
        let seen = frames.map(Result::unwrap).map(|frame| {
            (std::time::Duration::from(frame.delay()).as_millis(), frame.buffer()[(0, 0)].0)
        });
        assert_eq!(
            seen.collect::<Vec<_>>(),
            [(30, [255, 229, 0, 255]), (1250, [255, 229, 0, 255])]
        );
    }
    sandbox.run("check b.png").says("Checked 1 clip");
}
