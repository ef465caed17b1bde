//! Tours, their recording, and text that has to fit.

mod rig;

use rig::{game, kit, with_options};
use seenby_kit::{
    Kit,
    controls::{Event, Input},
    fitting::Room,
    tour::{Next, Recorder, Tour},
};

type Heard = (u32, bool, [f32; 2]);

fn heard(kit: &Kit) -> Heard {
    (kit.presses("jump"), kit.is_down("jump"), kit.stick("move"))
}

/// What the game hears on each tick. A door opens on the third.
fn play(mut kit: Kit, text: &str) -> Result<Vec<Heard>, String> {
    text.parse().and_then(|tour| kit.begin_tour(tour, 500)).map_err(|error| error.to_string())?;
    let mut ticks = Vec::new();
    loop {
        match kit.next_in_tour().map_err(|error| error.to_string())? {
            Next::Tick => {
                kit.input(Event::Press(Input::key("Space")));
                ticks.push(heard(&kit));
                (ticks.len() == 3).then(|| kit.begin_event("door"));
            }
            Next::Shot(_) => {}
            Next::Done => return Ok(ticks),
        }
    }
}

#[test]
fn a_tour_speaks_in_actions_whatever_the_bindings_and_however_it_was_saved() {
    let tour = "press jump\nshot a\nwait 1\nhold move left # go\n\nwait for door\nrelease move\nhold jump\nwait 1";
    let expected = [
        (1, true, [0.0; 2]),
        (1, false, [-1.0, 0.0]),
        (1, false, [-1.0, 0.0]),
        (2, true, [0.0; 2]),
    ];
    assert_eq!(play(kit(), tour).unwrap(), expected);
    let rebound = with_options(game(), r#"{"keys": {"jump": ["KeyQ"]}, "inverted": ["move.x"]}"#);
    assert_eq!(
        play(rebound, &format!("\u{feff}{}", tour.replace('\n', "\r\n").replace("wait", "Wait")))
            .unwrap(),
        expected
    );
}

#[test]
fn a_wrong_step_names_its_line() {
    for (step, cause) in [
        ("press jmup", "\"jmup\" is not an action; this game has move, aim, jump"),
        ("hold move", "move is a stick"),
        ("hold move sideways", "\"sideways\" is no direction"),
        ("wait 1.5", "\"1.5\" is not a whole number"),
        ("wait for dragon", "it was still waiting at the limit of 500 ticks"),
        ("menu shop", "\"shop\" is not a page"),
        ("shot A", "an earlier shot"),
        ("jump", "a step is"),
    ] {
        let error = play(kit(), &format!("shot a\n\n{step}")).unwrap_err();
        assert!(error.starts_with(&format!("line 3: {cause}")), "{error}");
    }
}

#[test]
fn a_recording_replays_what_the_game_heard() {
    for seed in 0..20 {
        let (mut live, mut recorder, mut random) =
            (kit(), Recorder::default(), fastrand::Rng::with_seed(seed));
        let ticks: Vec<Heard> = (0..100)
            .map(|_| {
                live.advance(0.01, 0.01);
                let key = Input::key(random.choice(["Space", "KeyW", "KeyD", "KeyX"]).unwrap());
                let events = [Event::Press(key.clone()), Event::Release(key)];
                events[[0..1, 1..2, 0..2][random.usize(..3)].clone()]
                    .iter()
                    .for_each(|event| live.input(event.clone()));
                recorder.tick(&live);
                heard(&live)
            })
            .collect();
        assert_eq!(play(kit(), &recorder.text()).unwrap(), ticks, "seed {seed}");
    }
}

#[test]
fn a_difference_in_state_shows_even_after_it_heals() {
    let hash = |states: [u8; 3]| {
        let mut kit = kit();
        kit.begin_tour(Tour::default(), 0).unwrap();
        states.iter().for_each(|state| kit.hash_state(state));
        kit.run().unwrap().hash.clone()
    };
    assert_eq!(hash([1, 2, 3]), hash([1, 2, 3]));
    assert_ne!(hash([1, 2, 3]), hash([1, 9, 3]));
}

#[test]
fn a_long_question_is_paged_above_its_answers_and_quieter_lines_give_way() {
    let (room, question) = (
        Room { columns: 14, lines: 5 },
        "The lamp has been dark for seven nights and the boats are due. Will you climb?",
    );
    let mut pages: Vec<String> =
        (0..10).map(|seconds| room.dialog(question, "Yes\nNo", seconds.into())).collect();
    pages.dedup();
    assert_eq!(pages.pop().as_ref(), pages.first(), "it starts over");
    assert!(
        pages.iter().all(|page| room.lines_for(page) == 5 && page.ends_with("\nYes\nNo")),
        "{pages:?}"
    );
    assert_eq!(
        pages
            .concat()
            .replace("Yes\nNo", "")
            .replace('…', "")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "),
        question
    );
    assert_eq!(room.dialog("Climb?", "Yes\nNo", 9.0), "Climb?\nYes\nNo");
    assert_eq!(
        room.give_way(["a\nb\nc\nd", "Find the bell at the shrine", "Eat"]),
        [true, false, true]
    );
}

#[test]
fn a_film_has_a_frame_after_each_tick_until_its_cut_or_the_tours_end() {
    let mut kit = kit();
    kit.begin_tour("film a\nwait 2\ncut\nwait 1\nfilm b\nwait 1".parse().unwrap(), 9).unwrap();
    let next = |_| match kit.next_in_tour().unwrap() {
        Next::Shot(name) => name,
        other => format!("{other:?}"),
    };
    assert_eq!([(); 8].map(next).join(" "), "Tick a/000001 Tick a/000002 Tick Tick b/000001 Done");
    assert_eq!(kit.run().unwrap().films.iter().map(|film| film.frames).collect::<Vec<_>>(), [2, 1]);
}
