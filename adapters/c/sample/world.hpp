// The rules. They hear actions, and read no option.
#pragma once

#include "kit.hpp"

#include <SFML/System/Vector2.hpp>
#include <random>
#include <vector>

inline constexpr double tickSeconds = 1.0 / 60;
inline const sf::Vector2f field(960, 540);
inline constexpr int fullHull = 10;

enum class Kind { Ship, Beam, Drone, Gunner, Bullet, Repair };

struct Thing {
  Kind kind;
  sf::Vector2f place;
  sf::Vector2f step;
  int age = 0;
  bool isGone = false;

  float radius() const;
  bool isAiming() const;
};

struct Noise {
  const char *id;
  // From the ship, in meters toward the right and the top.
  sf::Vector2f from;
};

struct World {
  explicit World(std::uint64_t seed) : random(seed) {}

  // Returns the sounds that the tick asks for.
  std::vector<Noise> tick(SeenbyKit *kit);

  Thing ship{Kind::Ship, {160, 270}};
  std::vector<Thing> things;
  int ticks = 0;
  int score = 0;
  int hull = fullHull;
  int hurtAt = -100;

private:
  void steer(const SeenbyKit *kit);
  void spawn();
  void move(SeenbyKit *kit);
  void collide();
  void sound(const char *id, sf::Vector2f place);

  std::mt19937_64 random;
  std::vector<Noise> noises;
  std::uint32_t presses = 0;
  int firedAt = -100;
};
