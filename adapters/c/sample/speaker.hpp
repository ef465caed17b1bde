// Plays the game's sounds at the player's volumes. Each is made from a few notes.
#pragma once

#include "world.hpp"

#include <SFML/Audio.hpp>
#include <list>
#include <map>

inline constexpr SeenbySound sounds[] = {
    {.id = "theme", .caption = "driving music", .bus = SEENBY_BUS_MUSIC, .is_loop = true},
    {.id = "charge", .caption = "gun charges"},
    {.id = "hit", .caption = "hull cracks"},
    {.id = "beam"},
    {.id = "burst"},
};

class Speaker {
public:
  Speaker();

  void play(const Noise &noise);
  // Follows the volumes, and forgets what has ended.
  void update(const SeenbyKit *kit);

private:
  struct Voice {
    Noise noise;
    sf::Sound sound;
    bool hasStarted = false;
  };

  std::map<std::string, sf::SoundBuffer> buffers;
  std::list<Voice> voices;
};
