#include "world.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace {

constexpr int gunnerCycle = 130;
constexpr int aimFrom = 85;
constexpr float unitsPerMeter = 32;

bool touch(const Thing &a, const Thing &b) {
  const sf::Vector2f apart = a.place - b.place;
  return !a.isGone && !b.isGone && std::hypot(apart.x, apart.y) < a.radius() + b.radius();
}

bool isFoe(const Thing &thing) { return thing.kind == Kind::Drone || thing.kind == Kind::Gunner; }

} // namespace

float Thing::radius() const {
  constexpr float radii[] = {18, 9, 15, 20, 7, 13};
  return radii[static_cast<int>(kind)];
}

bool Thing::isAiming() const { return kind == Kind::Gunner && age % gunnerCycle >= aimFrom; }

std::vector<Noise> World::tick(SeenbyKit *kit) {
  if (ticks++ == 0) sound("theme", ship.place);
  steer(kit);
  spawn();
  move(kit);
  collide();
  std::erase_if(things,
                [](const Thing &thing) { return thing.isGone || thing.place.x < -40 || thing.place.x > field.x + 40; });
  const float state[] = {ship.place.x, ship.place.y, float(score), float(hull), float(things.size())};
  check(seenby_hash_state(kit, state, sizeof state));
  return std::exchange(noises, {});
}

void World::steer(const SeenbyKit *kit) {
  const auto way = ask<SeenbyActionState>(seenby_action, kit, "move");
  ship.place.x = std::clamp(ship.place.x + 4 * way.x, 20.f, field.x - 20);
  ship.place.y = std::clamp(ship.place.y - 4 * way.y, 20.f, field.y - 20);
  const auto fire = ask<SeenbyActionState>(seenby_action, kit, "fire");
  const bool wasTapped = std::exchange(presses, fire.presses) != fire.presses;
  if ((fire.is_down || wasTapped) && ticks - firedAt >= 14) {
    firedAt = ticks;
    things.push_back({Kind::Beam, ship.place + sf::Vector2f(34, 0), {9, 0}});
    sound("beam", ship.place);
  }
}

void World::spawn() {
  if (ticks % 45 != 1) return;
  constexpr Kind order[] = {Kind::Gunner, Kind::Drone, Kind::Repair, Kind::Drone, Kind::Drone};
  const Kind kind = order[ticks / 45 % std::size(order)];
  const sf::Vector2f place(field.x + 20, float(110 + random() % 320));
  things.push_back({kind, place, {kind == Kind::Gunner ? -1.2f : -2.4f, 0}});
}

void World::move(SeenbyKit *kit) {
  std::vector<Thing> bullets;
  for (Thing &thing : things) {
    const bool wasAiming = thing.isAiming();
    thing.place += thing.step;
    thing.age += 1;
    if (thing.isAiming() && !wasAiming) {
      check(seenby_begin_event(kit, "gunner.aim"));
      sound("charge", thing.place);
    } else if (wasAiming && !thing.isAiming()) {
      check(seenby_end_event(kit, "gunner.aim"));
      bullets.push_back({Kind::Bullet, thing.place - sf::Vector2f(36, 0), {-4.5f, 0}});
    }
  }
  things.insert(things.end(), bullets.begin(), bullets.end());
}

void World::collide() {
  for (Thing &thing : things) {
    for (Thing &beam : things) {
      if (beam.kind == Kind::Beam && isFoe(thing) && touch(beam, thing)) {
        beam.isGone = thing.isGone = true;
        score += 10;
        sound("burst", thing.place);
      }
    }
    if (thing.kind == Kind::Beam || !touch(ship, thing)) continue;
    thing.isGone = true;
    if (thing.kind == Kind::Repair) {
      hull = std::min(hull + 3, fullHull);
    } else {
      hull -= 2;
      hurtAt = ticks;
      sound("hit", ship.place);
    }
  }
  if (hull <= 0) {
    hull = fullHull;
    score = 0;
  }
}

void World::sound(const char *id, sf::Vector2f place) {
  const sf::Vector2f from = (place - ship.place) / unitsPerMeter;
  noises.push_back({id, {from.x, -from.y}});
}
