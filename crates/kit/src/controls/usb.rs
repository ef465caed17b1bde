//! Keys by their usage in the USB HID keyboard page, which is how SDL and others number them.

/// From usage 40 on. The non-US `#` key is the same place as the backslash.
const AFTER_DIGITS: &str = "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight \
    Backslash Backslash Semicolon Quote Backquote Comma Period Slash CapsLock";
/// From usage 70 on.
const AFTER_F12: &str = "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown \
    ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract \
    NumpadAdd NumpadEnter";
/// From usage 99 on.
const AFTER_NUMPAD: &str = "NumpadDecimal IntlBackslash ContextMenu";
/// From usage 224 on.
const MODIFIERS: &str =
    "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight";

/// The kit's name for a key.
///
/// ```
/// # use seenby_kit::controls::key_of_usb_usage;
/// let usages = [4, 29, 39, 44, 57, 69, 82, 88, 89, 98, 100, 115, 225];
/// assert_eq!(
///     usages.map(|usage| key_of_usb_usage(usage).unwrap()).join(" "),
///     "KeyA KeyZ Digit0 Space CapsLock F12 ArrowUp NumpadEnter Numpad1 Numpad0 IntlBackslash F24 ShiftLeft"
/// );
/// ```
pub fn key_of_usb_usage(usage: u32) -> Option<String> {
    let listed =
        |names: &str, first: u32| names.split(' ').nth((usage - first) as usize).map(Into::into);
    match usage {
        4..=29 => ('A'..).nth(usage as usize - 4).map(|letter| format!("Key{letter}")),
        30..=39 => Some(format!("Digit{}", (usage - 29) % 10)),
        40..=57 => listed(AFTER_DIGITS, 40),
        58..=69 => Some(format!("F{}", usage - 57)),
        70..=88 => listed(AFTER_F12, 70),
        89..=98 => Some(format!("Numpad{}", (usage - 88) % 10)),
        99..=101 => listed(AFTER_NUMPAD, 99),
        104..=115 => Some(format!("F{}", usage - 91)),
        224..=231 => listed(MODIFIERS, 224),
        _ => None,
    }
}
