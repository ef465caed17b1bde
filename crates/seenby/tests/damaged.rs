//! Seeded damage to each text that seenby parses itself. The palette formats have their own test.

use seenby_color::{Layout, Lut, Sight, Srgb, Vision};
use seenby_kit::{
    Game, Kit,
    controls::Action,
    options::{Options, OptionsFile},
    tour::{Next, Tour},
};
use seenby_opengdd::{Files, PLAN, Package};

const SPLINTERS: [&str; 12] =
    ["é", "\r", "\n", "\u{feff}", "-", "1e99", "nan", "0", "\"", "`", "[", "18446744073709551616"];

/// `whole`, with up to three edits each time.
fn damaged(whole: &str) -> impl Iterator<Item = String> {
    let (whole, mut random) = (whole.chars().collect::<Vec<_>>(), fastrand::Rng::with_seed(1));
    (0..4000).map(move |_| {
        let mut text = whole.clone();
        for _ in 0..random.usize(1..4) {
            let (at, from) = (random.usize(..=text.len()), random.usize(..whole.len()));
            let end = text.len().min(at + random.usize(..4));
            match random.u8(..3) {
                0 => drop(text.drain(at..end)),
                1 => drop(
                    text.splice(at..end, whole[from..].iter().copied().take(random.usize(..12))),
                ),
                _ => drop(text.splice(at..end, random.choice(SPLINTERS).unwrap().chars())),
            }
        }
        text.into_iter().collect()
    })
}

#[test]
fn a_table_that_is_read_gives_finite_colors_and_can_be_applied() {
    let rows = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n";
    let whole = format!("TITLE \"a\"\nLUT_3D_SIZE 2\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 1 1\n{rows}");
    let tables: Vec<Lut> = damaged(&whole).filter_map(|text| Lut::from_cube(&text).ok()).collect();
    assert!(tables.len() > 100);
    for table in tables {
        assert!(table.apply(Srgb([0.3, 1.0, 0.0])).0.iter().all(|value| value.is_finite()));
        let sight = Sight::new(Vision::TYPICAL, Some(seenby_color::Filter::Lut(table.into())));
        sight.kernel().apply(&mut [255, 0, 128], Layout::Rgb);
    }
}

#[test]
fn a_tour_that_is_read_ends_or_names_its_line() {
    let whole = "hold move up left\npress fire\nwait 3\nfilm a\nhold move 0.5 -1\nwait 2\ncut\nmenu role\nshot b\nwait for it";
    let actions = vec![Action::stick("move"), Action::button("fire")];
    for text in damaged(whole) {
        let mut kit =
            Kit::new(Game { actions: actions.clone(), ..Game::default() }, Default::default());
        let played = text.parse().and_then(|tour: Tour| {
            kit.begin_tour(tour, 50)?;
            while kit.next_in_tour()? != Next::Done {
                kit.page();
            }
            Ok(())
        });
        let lines = 1..=text.split(['\n', '\r']).count();
        assert!(played.err().is_none_or(|error| lines.contains(&error.line)), "{text:?}");
    }
}

#[test]
fn options_that_are_read_come_back_the_same_once_saved() {
    for text in damaged(include_str!("../../kit/tests/options-1.json")) {
        let Ok(mut file) = OptionsFile::parse(&text) else { continue };
        let changed = Options { mute: !file.options.mute, ..file.options.clone() };
        assert_eq!(OptionsFile::parse(&file.update(&changed)).unwrap().options, changed, "{text}");
    }
}

#[test]
fn a_packages_problems_are_on_lines_that_it_has() {
    let direction = include_str!("../../../examples/lantern/direction.json");
    let plan = include_str!("../../../examples/lantern/05-build-plan.md");
    let damaged_plans = damaged(plan).map(|plan| (direction.to_owned(), plan));
    for (direction, plan) in
        damaged(direction).map(|text| (text, plan.to_owned())).chain(damaged_plans)
    {
        let lines = [&direction, &plan].map(|text| text.split(['\n', '\r']).count());
        let files = Files { direction, chapters: vec![(PLAN.into(), plan)], ..Files::default() };
        for problem in
            Package::read(&files, &|_| false).into_iter().flat_map(|package| package.problems)
        {
            assert!(
                problem.spot.line <= lines[usize::from(problem.spot.file == PLAN)],
                "{files:?}"
            );
        }
    }
}
