#include "input.hpp"

#include <map>

namespace {

using Key = sf::Keyboard;

// SFML 2.5 knows keys by what they print and not by where they are, so these names go by that too.
std::string nameOf(Key::Key key) {
  static const std::map<Key::Key, const char *> listed = {{Key::Escape, "Escape"},
                                                          {Key::Space, "Space"},
                                                          {Key::Enter, "Enter"},
                                                          {Key::Backspace, "Backspace"},
                                                          {Key::Tab, "Tab"},
                                                          {Key::Up, "ArrowUp"},
                                                          {Key::Left, "ArrowLeft"},
                                                          {Key::Down, "ArrowDown"},
                                                          {Key::Right, "ArrowRight"},
                                                          {Key::LShift, "ShiftLeft"},
                                                          {Key::RShift, "ShiftRight"},
                                                          {Key::LControl, "ControlLeft"},
                                                          {Key::RControl, "ControlRight"},
                                                          {Key::LAlt, "AltLeft"},
                                                          {Key::RAlt, "AltRight"},
                                                          {Key::Comma, "Comma"},
                                                          {Key::Period, "Period"},
                                                          {Key::Slash, "Slash"},
                                                          {Key::Semicolon, "Semicolon"},
                                                          {Key::Quote, "Quote"},
                                                          {Key::LBracket, "BracketLeft"},
                                                          {Key::RBracket, "BracketRight"},
                                                          {Key::Backslash, "Backslash"},
                                                          {Key::Hyphen, "Minus"},
                                                          {Key::Equal, "Equal"},
                                                          {Key::Insert, "Insert"},
                                                          {Key::Delete, "Delete"},
                                                          {Key::Home, "Home"},
                                                          {Key::End, "End"},
                                                          {Key::PageUp, "PageUp"},
                                                          {Key::PageDown, "PageDown"}};
  if (key >= Key::A && key <= Key::Z) return std::string("Key") + char('A' + key - Key::A);
  if (key >= Key::Num0 && key <= Key::Num9) return "Digit" + std::to_string(key - Key::Num0);
  if (key >= Key::Numpad0 && key <= Key::Numpad9) return "Numpad" + std::to_string(key - Key::Numpad0);
  if (key >= Key::F1 && key <= Key::F15) return "F" + std::to_string(1 + key - Key::F1);
  const auto found = listed.find(key);
  return found == listed.end() ? "" : found->second;
}

void passClick(SeenbyKit *kit, const Menu &menu, const sf::Event::MouseButtonEvent &click, bool isDown) {
  constexpr const char *names[] = {"Left", "Right", "Middle", "Back", "Forward"};
  // The click that a row waits for is its answer, and not also a new choice.
  const bool wasWaiting = stateOf(kit).is_waiting;
  check(seenby_button(kit, SEENBY_MOUSE, names[click.button], isDown));
  if (isDown && click.button == sf::Mouse::Left && !wasWaiting) menu.point(kit, {float(click.x), float(click.y)}, true);
}

void passWheel(SeenbyKit *kit, bool isUp) {
  if (!stateOf(kit).is_waiting) check(seenby_menu_command(kit, isUp ? SEENBY_MENU_UP : SEENBY_MENU_DOWN));
  for (const bool isDown : {true, false})
    check(seenby_button(kit, SEENBY_MOUSE, isUp ? "WheelUp" : "WheelDown", isDown));
}

// SFML only numbers a pad's buttons. These are an Xbox pad's.
void passPadButton(SeenbyKit *kit, unsigned button, bool isDown) {
  constexpr const char *names[] = {"South", "East", "West", "North", "LeftBumper", "RightBumper", "Select", "Start"};
  if (button < std::size(names)) check(seenby_button(kit, SEENBY_PAD, names[button], isDown));
}

} // namespace

void passOn(SeenbyKit *kit, const Menu &menu, const sf::Event &event) {
  switch (event.type) {
  case sf::Event::KeyPressed:
  case sf::Event::KeyReleased:
    return check(
        seenby_button(kit, SEENBY_KEYBOARD, nameOf(event.key.code).c_str(), event.type == sf::Event::KeyPressed));
  case sf::Event::MouseButtonPressed:
  case sf::Event::MouseButtonReleased:
    return passClick(kit, menu, event.mouseButton, event.type == sf::Event::MouseButtonPressed);
  case sf::Event::MouseMoved:
    return menu.point(kit, {float(event.mouseMove.x), float(event.mouseMove.y)}, false);
  case sf::Event::MouseWheelScrolled:
    return passWheel(kit, event.mouseWheelScroll.delta > 0);
  case sf::Event::JoystickButtonPressed:
  case sf::Event::JoystickButtonReleased:
    return passPadButton(kit, event.joystickButton.button, event.type == sf::Event::JoystickButtonPressed);
  case sf::Event::JoystickMoved:
    if (event.joystickMove.axis == sf::Joystick::X) {
      check(seenby_axis(kit, SEENBY_AXIS_LEFT_X, event.joystickMove.position / 100));
    } else if (event.joystickMove.axis == sf::Joystick::Y) {
      check(seenby_axis(kit, SEENBY_AXIS_LEFT_Y, -event.joystickMove.position / 100));
    }
    return;
  case sf::Event::LostFocus:
  case sf::Event::JoystickDisconnected:
    return check(seenby_let_go(kit));
  default:
    return;
  }
}
