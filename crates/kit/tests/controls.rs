//! Remapping, and the faults that players have reported in other games.

mod rig;

use std::collections::BTreeMap;

use rig::{Player, game, kit, with_options};
use seenby_kit::{
    Game, Kit,
    controls::{Action, Axis, Event, Input},
    menu::{Command, PageId},
    options::Store,
};

fn keys(kit: &Kit) -> BTreeMap<&str, String> {
    kit.options().keys.iter().map(|(id, names)| (id.as_str(), names.join(" "))).collect()
}

fn type_key(kit: &mut Kit, key: &str, text: &str) {
    kit.input(Event::Printed { key: key.into(), text: text.into() });
    kit.tap(Input::key(key));
}

#[test]
fn a_stick_has_four_rows_and_a_menus_action_has_none() {
    let mut kit = kit();
    kit.open_menu(PageId::Controls);
    assert_eq!(kit.labels()[..5], ["Move ↑", "Move ←", "Move ↓", "Move →", "Aim ↑"]);
    assert!(!kit.labels().contains(&"Confirm".into()));
    kit.tap(Input::pad("DPadDown"));
    assert_eq!(["move", "jump", "use"].map(|id| kit.hint(id)), ["Left stick", "A", "E"]);
}

#[test]
fn a_taken_key_swaps_and_only_changed_actions_are_stored() {
    let mut kit = kit();
    kit.rebind("Jump", Input::key("KeyE"));
    assert_eq!(keys(&kit), [("jump", "KeyE KeyJ".into()), ("use", "Space".into())].into());
    assert_eq!(kit.page().unwrap().notice.unwrap(), "Use is now Space.");
    kit.rebind("Jump", Input::key("KeyJ"));
    assert_eq!(keys(&kit)["jump"], "KeyJ KeyE");
    kit.rebind("Aim ↑", Input::key("KeyT"));
    assert_eq!([kit.hint("talk"), keys(&kit)["talk"].clone()], ["None", " KeyE"]);
    kit.work(PageId::Controls, "Reset controls", Command::Choose);
    assert_eq!(*kit.options(), Default::default());
}

#[test]
fn a_game_may_refuse_a_taken_key() {
    let mut kit = Kit::new(Game { refuses_conflicts: true, ..game() }, Store::default());
    kit.rebind("Jump", Input::key("KeyE"));
    assert!(keys(&kit).is_empty());
    assert_eq!(kit.page().unwrap().notice.unwrap(), "E is already used for Use.");
    kit.rebind("Horn", Input::key("KeyK"));
    assert_eq!([kit.hint("horn"), kit.hint("kick")], ["K", "K"], "two contexts may share a key");
}

#[test]
fn left_ctrl_conflicts_with_ctrl() {
    let mut kit = kit();
    kit.rebind("Jump", Input::key("ControlLeft"));
    assert_eq!([kit.hint("jump"), kit.hint("crouch")], ["Left Ctrl", "Space"]);
}

#[test]
fn esc_and_start_cancel_and_cannot_be_bound_even_by_a_file() {
    for own in [Input::key("Escape"), Input::pad("Start")] {
        let mut kit = kit();
        kit.rebind("Jump", own);
        assert!(!kit.is_waiting() && kit.is_menu_open() && *kit.options() == Default::default());
    }
    let mut kit = with_options(game(), r#"{"keys": {"jump": ["Escape"]}}"#);
    kit.tap(Input::key("Escape"));
    assert!(kit.is_menu_open() && kit.presses("jump") == 0);
}

#[test]
fn a_row_ignores_what_it_cannot_take_and_does_not_wait_forever() {
    let mut kit = kit();
    kit.rebind("Move ↑", Input::pad("South"));
    kit.tap(Input::mouse("Left"));
    assert!(kit.is_waiting());
    kit.advance(11.0, 0.0);
    assert!(!kit.is_waiting() && *kit.options() == Default::default());
}

#[test]
fn leaving_in_the_middle_of_a_wait_leaves_the_menus_keys_working() {
    let leavings: [fn(&mut Kit); 2] =
        [|kit| kit.input(Event::LetGo), |kit| kit.open_menu(PageId::Sound)];
    for leave in leavings {
        let mut kit = kit();
        kit.work(PageId::Controls, "Jump", Command::Choose);
        leave(&mut kit);
        let focus = kit.page().unwrap().focus;
        kit.tap(Input::key("ArrowDown"));
        assert_eq!((kit.page().unwrap().focus, keys(&kit).len()), (focus + 1, 0));
    }
}

#[test]
fn an_axis_that_rests_off_center_takes_no_binding_and_a_real_push_swaps_the_sticks() {
    let mut kit = kit();
    for (label, axis) in [("Jump", Axis::RightTrigger), ("Move ↑", Axis::RightY)] {
        kit.close();
        kit.work(PageId::Controls, label, Command::Choose);
        [0.9, 0.93, 0.88, 1.0].into_iter().for_each(|value| kit.input(Event::Axis(axis, value)));
        assert!(kit.is_waiting());
    }
    [0.1, 0.8].into_iter().for_each(|value| kit.input(Event::Axis(Axis::RightX, value)));
    assert_eq!([kit.hint("move"), kit.hint("aim")], ["Right stick", "Left stick"]);
}

#[test]
fn keys_bind_by_position_and_are_labelled_by_the_layout() {
    let mut kit = kit();
    type_key(&mut kit, "KeyW", "z");
    assert_eq!(kit.hint("move"), "Z Q S D");
    kit.input(Event::Press(Input::key("ShiftLeft")));
    type_key(&mut kit, "KeyM", "?");
    kit.input(Event::LetGo);
    assert_eq!(kit.options().key_labels["KeyM"], ",");

    kit.work(PageId::Controls, "Jump", Command::Choose);
    type_key(&mut kit, "KeyQ", "й");
    kit.close();
    type_key(&mut kit, "KeyQ", "й");
    assert_eq!((kit.hint("jump").as_str(), kit.presses("jump")), ("Й", 1));
}

#[test]
fn toggles_inversion_and_sensitivity_shape_what_the_game_hears() {
    let mut kit = kit();
    for (label, command) in [
        ("Crouch", Command::More),
        ("Move: invert up and down", Command::Choose),
        ("Move: sensitivity", Command::Less),
    ] {
        kit.work(PageId::Feel, label, command);
    }
    kit.close();
    let downs = [(); 3].map(|()| {
        kit.tap(Input::key("ControlRight"));
        kit.is_down("crouch")
    });
    assert_eq!(downs, [true, false, true]);
    kit.input(Event::Axis(Axis::LeftX, 0.1));
    assert_eq!(kit.stick("move"), [0.0, 0.0]);
    kit.input(Event::Press(Input::key("ArrowUp")));
    assert_eq!(kit.stick("move"), [0.0, -0.75]);
}

#[test]
fn the_press_that_closes_the_menu_does_not_reach_the_game() {
    let mut kit = kit();
    kit.work(PageId::Options, "Resume", Command::More);
    (0..2).for_each(|_| kit.input(Event::Press(Input::key("Space"))));
    assert!(!kit.is_menu_open() && !kit.is_down("jump") && kit.presses("jump") == 0);
}

#[test]
fn one_hand_reaches_every_action() {
    let mut kit = kit();
    kit.work(PageId::Controls, "Lay out for the right hand", Command::Choose);
    assert_eq!(
        ["move", "aim", "jump", "use", "horn"].map(|id| kit.hint(id)),
        ["I J K L", "↑ ← ↓ →", "Space", "Right Shift", "M"]
    );
    kit.close();
    kit.input(Event::Press(Input::key("ArrowUp")));
    assert_eq!([kit.stick("move"), kit.stick("aim")], [[0.0, 0.0], [0.0, 1.0]]);
}

#[test]
fn a_new_default_gives_way_to_a_key_that_the_player_took() {
    let mut updated = game();
    updated.actions.insert(0, Action::button("map").keys(["KeyM"]));
    let kit = with_options(updated, r#"{"keys": {"jump": ["KeyM"]}}"#);
    assert_eq!([kit.hint("jump"), kit.hint("map")], ["M", "None"]);
}

#[test]
fn no_sequence_of_presses_leaves_two_rows_on_one_key_or_the_menu_out_of_reach() {
    let names = "KeyW KeyE KeyK KeyH KeyJ Space Enter ArrowUp ArrowDown ControlLeft ControlRight Escape Backspace".split(' ');
    let inputs: Vec<Input> = names
        .map(Input::key)
        .chain(["South", "East", "Start", "LeftStick"].map(Input::pad))
        .chain([Input::mouse("Left")])
        .collect();
    for seed in 0..40 {
        let (mut kit, mut random) = (kit(), fastrand::Rng::with_seed(seed));
        for _ in 0..40 {
            kit.open_menu(PageId::Controls);
            [Command::Focus(random.usize(..17)), Command::Choose]
                .into_iter()
                .for_each(|command| kit.command(command));
            (0..random.usize(..4)).for_each(|_| kit.tap(random.choice(&inputs).unwrap().clone()));

            let escapes = (0..6)
                .take_while(|_| {
                    kit.is_menu_open() && {
                        kit.tap(Input::key("Escape"));
                        true
                    }
                })
                .count();
            kit.tap(Input::key("Escape"));
            assert!(escapes < 6 && kit.page().unwrap().title == "Options");
            kit.open_menu(PageId::Controls);
            let rows = &kit.page().unwrap().rows[..14];
            for (index, a) in rows.iter().enumerate().filter(|(_, row)| row.value != "None") {
                for b in rows[..index]
                    .iter()
                    .filter(|b| (b.label.as_str(), a.label.as_str()) != ("Kick", "Horn"))
                {
                    let is_either = [&a.value, &b.value].contains(&&"Ctrl".into())
                        && a.value.ends_with("Ctrl")
                        && b.value.ends_with("Ctrl");
                    assert!(a.value != b.value && !is_either, "seed {seed}: {a:?} {b:?}");
                }
            }
        }
    }
}

fn with_actions(actions: Vec<Action>) -> Kit {
    Kit::new(Game { actions, ..Game::default() }, Default::default())
}

#[test]
fn actions_that_the_game_gave_one_key_keep_it_and_may_come_back_to_it() {
    let mut kit =
        with_actions(["jump", "start"].map(|id| Action::button(id).keys(["Space"])).into());
    kit.input(Event::Press(Input::key("Space")));
    assert!(kit.is_down("jump") && kit.is_down("start"));
    kit.input(Event::LetGo);
    kit.rebind("Jump", Input::key("KeyJ"));
    kit.rebind("Jump", Input::key("Space"));
    assert_eq!(["jump", "start"].map(|id| kit.hint(id)), ["Space", "Space"]);
}

#[test]
fn two_players_pads_do_not_conflict_but_their_keys_do() {
    let on = |number, action: Action| Action { pad_number: Some(number), ..action };
    let mut kit = with_actions(vec![
        on(0, Action::button("one").keys(["KeyA"]).pad(["South"])),
        on(1, Action::button("two").keys(["KeyL"]).pad(["West"])),
    ]);
    kit.rebind("One", Input::pad("West"));
    kit.rebind("One", Input::key("KeyL"));
    assert_eq!(kit.bindings("two").unwrap()[..2], [["KeyA"], ["West"]]);
}

#[test]
fn one_way_of_a_stick_is_a_button_and_is_never_swapped_with_a_whole_stick() {
    let mut kit = with_actions(vec![
        Action::button("left").pad(["LeftStickLeft"]),
        Action::button("right").pad(["LeftStickRight"]),
        Action::stick("aim").pad(["RightStick"]),
    ]);
    let push = |kit: &mut Kit, axis, value| [0.0, value].map(|at| kit.input(Event::Axis(axis, at)));
    push(&mut kit, Axis::LeftX, -1.0);
    assert_eq!((kit.is_down("left"), kit.presses("left"), kit.is_down("right")), (true, 1, false));
    kit.work(PageId::Controls, "Left", Command::Choose);
    push(&mut kit, Axis::RightY, 1.0);
    assert_eq!(kit.page().unwrap().notice.unwrap(), "Right stick ↑ is already used for Aim ↑.");
    kit.work(PageId::Controls, "Left", Command::Choose);
    push(&mut kit, Axis::LeftX, 1.0);
    assert_eq!(["left", "right"].map(|id| kit.hint(id)), ["Left stick →", "Left stick ←"]);
}

#[test]
fn one_hand_gets_direction_keys_for_the_ways_of_a_stick() {
    let mut kit = with_actions(vec![
        Action::button("jump").keys(["ArrowUp"]),
        Action::button("left").keys(["ArrowLeft"]).pad(["LeftStickLeft"]),
        Action { pad_number: Some(1), ..Action::button("second").keys(["KeyP"]) },
    ]);
    kit.work(PageId::Controls, "Lay out for the right hand", Command::Choose);
    assert_eq!(["jump", "left", "second"].map(|id| kit.hint(id)), ["Space", "J", "P"]);
    assert_eq!(kit.bindings("left").unwrap()[1], ["RightStickLeft"]);
}
