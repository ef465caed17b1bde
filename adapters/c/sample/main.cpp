// Skimmer: a side-scrolling shooter whose settings are seenby's. Esc opens them.
#include "input.hpp"
#include "presets.hpp"
#include "screen.hpp"
#include "speaker.hpp"

#include <iostream>

namespace {

constexpr SeenbyAction actions[] = {
    {.id = "move",
     .keys = "KeyW KeyA KeyS KeyD ArrowUp ArrowLeft ArrowDown ArrowRight",
     .pad = "LeftStick",
     .is_stick = true},
    {.id = "fire", .keys = "Space", .pad = "South", .is_held = true},
};

sf::VideoMode modeOf(const SeenbyState &state) {
  if (state.fullscreen && !state.is_scripted) return sf::VideoMode::getDesktopMode();
  return state.resolution[0] ? sf::VideoMode(state.resolution[0], state.resolution[1]) : sf::VideoMode(1280, 720);
}

std::vector<Noise> tick(SeenbyKit *kit, World &world) {
  if (stateOf(kit).is_menu_open) return {};
  check(seenby_record_tick(kit));
  const std::vector<Noise> noises = world.tick(kit);
  for (const Noise &noise : noises) check(seenby_sound_starts(kit, noise.id, noise.from.x, noise.from.y));
  return noises;
}

// --tour and --shot need no window, and draw only their shots.
void playScript(SeenbyKit *kit, World &world) {
  const sf::VideoMode mode = modeOf(stateOf(kit));
  sf::RenderTexture target;
  if (!target.create(mode.width, mode.height)) throw std::runtime_error("cannot make a frame");
  Screen screen(kit);
  check(seenby_begin_script(kit, tickSeconds));
  for (SeenbyNext next; (next = ask<SeenbyNext>(seenby_next, kit)) != SEENBY_NEXT_DONE;) {
    if (next == SEENBY_NEXT_TICK) {
      check(seenby_advance(kit, tickSeconds, tickSeconds));
      tick(kit, world);
      continue;
    }
    screen.draw(world, target);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    const SeenbyPixels pixels{const_cast<sf::Uint8 *>(image.getPixelsPtr()), std::size_t{4} * mode.width * mode.height,
                              mode.width, mode.height, SEENBY_RGBA};
    check(seenby_save_shot(kit, &pixels));
  }
}

// Opens the window, and follows the player's resolution and fullscreen.
class Display {
public:
  void follow(const SeenbyState &state) {
    const sf::VideoMode wanted = modeOf(state);
    if (!hasOpened || state.fullscreen != isFullscreen) {
      window.create(wanted, "Skimmer", state.fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
      window.setFramerateLimit(60);
    } else if (wanted != mode && !isFullscreen) {
      window.setSize({wanted.width, wanted.height});
    }
    hasOpened = true;
    isFullscreen = state.fullscreen;
    mode = wanted;
  }

  sf::RenderWindow window;

private:
  bool hasOpened = false;
  bool isFullscreen = false;
  sf::VideoMode mode;
};

void play(SeenbyKit *kit, World &world) {
  Display display;
  Screen screen(kit);
  Speaker speaker;
  sf::Clock clock;
  for (double owed = 0;;) {
    display.follow(stateOf(kit));
    const double seconds = clock.restart().asSeconds(), played = std::min(seconds, 0.1);
    check(seenby_advance(kit, seconds, played));
    for (sf::Event event{}; display.window.pollEvent(event);) {
      if (event.type == sf::Event::Closed) return;
      passOn(kit, screen.menu, event);
    }
    for (owed += played; owed >= tickSeconds; owed -= tickSeconds) {
      for (const Noise &noise : tick(kit, world)) speaker.play(noise);
    }
    speaker.update(kit);
    screen.draw(world, display.window);
    display.window.display();
  }
}

} // namespace

int main(int argc, char **argv) try {
  const SeenbyGame game{.struct_size = sizeof game,
                        .name = "seenby-skimmer",
                        .actions = actions,
                        .action_count = std::size(actions),
                        .sounds = sounds,
                        .sound_count = std::size(sounds),
                        .presets = presets,
                        .refuses_conflicts = true,
                        .has_makers_keys = true};
  auto kit = take<SeenbyKit>(seenby_new, &game, argc, argv);
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  check(seenby_set_monitor(kit.get(), desktop.width, desktop.height));
  const SeenbyState state = stateOf(kit.get());
  World world(state.has_seed ? state.seed : 7);
  (state.is_scripted ? playScript : play)(kit.get(), world);
  check(seenby_free(kit.release()));
  return 0;
} catch (const std::exception &error) {
  std::cerr << error.what() << '\n';
  return 2;
}
