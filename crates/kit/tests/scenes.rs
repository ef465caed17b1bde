//! What a survey leaves in a scene, and the files that a script leaves.

mod rig;

use rig::{game, kit};
use seenby_kit::{
    Flags, Kit,
    menu::PageId,
    scene::{Lettering, Place, Survey},
    tour::Next,
};

fn survey() -> Survey {
    let at = |order, bounds| Place { bounds, order };
    let text = |text: &str, bounds| Lettering {
        text: text.into(),
        place: at(1, bounds),
        ..Default::default()
    };
    let listed = |words, y| Lettering {
        clip: Some([0.0, 300.0, 200.0, 50.0]),
        scrolls: true,
        is_kits: true,
        ..text(words, [0.0, y, 80.0, 20.0])
    };
    let foe = |x, y| ("foe".into(), at(1, [x, y, 20.0, 20.0]));
    Survey {
        view: [0.0, 0.0, 640.0, 360.0],
        // In the open, twice; half out; more than half out; by a text; under a panel.
        subjects: vec![
            foe(300.0, 200.0),
            foe(300.0, 100.0),
            foe(630.0, 150.0),
            foe(631.0, 200.0),
            foe(104.0, 0.0),
            foe(410.0, 10.0),
        ],
        texts: vec![
            listed("shown", 310.0),
            listed("scrolled away", 340.0),
            text("Find the lost bell", [0.0, 0.0, 100.0, 20.0]),
            text("under a panel", [440.0, 25.0, 100.0, 20.0]),
            text(" ", [300.0, 200.0, 9.0, 9.0]),
        ],
        panels: vec![at(0, [0.0, 0.0, 640.0, 360.0]), at(2, [400.0, 0.0, 100.0, 50.0])],
    }
}

#[test]
fn a_scene_holds_only_what_can_be_judged_in_reading_order() {
    let scene = kit().scene(survey());
    let subjects = scene.subjects.unwrap();
    let found: Vec<_> = subjects.iter().map(|found| (&*found.id, found.bounds.0[1])).collect();
    assert_eq!(found, [("foe.0", 100.0), ("foe.1", 150.0), ("foe.2", 200.0)]);
    assert_eq!(
        scene.texts.iter().map(|text| &text.id).collect::<Vec<_>>(),
        ["Find the lost", "shown"]
    );
}

#[test]
fn the_menu_covers_all_but_its_own_texts() {
    let mut kit = kit();
    kit.open_menu(PageId::Sound);
    let scene = kit.scene(survey());
    assert_eq!((scene.subjects.unwrap().len(), scene.texts.len()), (0, 1));
}

fn started(flags: &[&str]) -> Result<Kit, String> {
    Kit::start(game(), &Flags::parse(flags.iter().map(|flag| flag.to_string()))?, None)
}

#[test]
fn a_script_leaves_its_shots_scenes_and_run() {
    let folder = tempfile::tempdir().unwrap();
    let [tour, out] = ["a.tour", "out"].map(|name| folder.path().join(name).display().to_string());
    let utf16 = "\u{feff}wait 1\r\nshot gate".encode_utf16().flat_map(u16::to_le_bytes);
    std::fs::write(&tour, utf16.collect::<Vec<u8>>()).unwrap();
    let mut kit = started(&["--tour", &tour, "--out", &out]).unwrap();
    kit.begin_script(0.1).unwrap();
    let steps = [(); 3].map(|()| kit.next_in_script().unwrap());
    assert_eq!(steps, [Next::Tick, Next::Shot("gate".into()), Next::Done]);
    let scene = kit.scene(survey());
    assert!(kit.save_shot("gate", &scene, [2, 2], &[0; 8]).is_err());
    kit.save_shot("gate", &scene, [2, 1], &[1, 2, 3, 0, 4, 5, 6, 255]).unwrap();

    let read = |name: &str| std::fs::read(folder.path().join("out").join(name)).unwrap();
    let mut pixels = [0; 6];
    let mut picture =
        png::Decoder::new(std::io::Cursor::new(read("gate.png"))).read_info().unwrap();
    picture.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [1, 2, 3, 4, 5, 6]);
    assert_eq!(serde_json::from_slice(&read("gate.scene.json")).ok(), Some(scene));
    assert_eq!(serde_json::from_slice(&read("run.json")).ok().as_ref(), kit.run());
}

#[test]
fn a_shot_is_a_png() {
    assert_eq!(started(&["--shot", "a.jpg"]).unwrap_err(), "--shot: a.jpg has to end in .png");
}

#[test]
fn an_event_is_a_state_until_it_ends() {
    let mut kit = kit();
    kit.begin_tour("wait 1".parse().unwrap(), 10).unwrap();
    ["cellar", "pulse", "cellar"].into_iter().for_each(|name| kit.begin_event(name));
    kit.end_event("pulse");
    assert_eq!(kit.scene(Survey::default()).states, ["cellar"]);
}
