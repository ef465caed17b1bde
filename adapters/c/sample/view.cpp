#include "view.hpp"

#include <cmath>
#include <span>

namespace {

struct Look {
  const char *role;
  std::size_t corners;
  float turn;
};

constexpr Look looks[] = {{"ship", 3, 90},   {"beam", 4, 0},    {"drone", 3, -90},
                          {"gunner", 6, 30}, {"bullet", 16, 0}, {"repair", 4, 45}};

sf::Color colorOf(const Canvas &canvas, const char *role) {
  return toSfml(ask<SeenbyColor>(seenby_color, canvas.kit, role));
}

void drawCue(Canvas &canvas, std::uint32_t cue, sf::Vector2f size, sf::Color color, const sf::Transform &place) {
  const auto shape = take<SeenbyTriangles>(seenby_cue, canvas.kit, cue, size.x, size.y);
  sf::VertexArray corners(sf::Triangles);
  for (const SeenbyPoint &corner : std::span(shape->corners, shape->corner_count)) {
    corners.append({{corner.x, corner.y}, color});
  }
  canvas.target.draw(corners, place);
}

void drawThing(Canvas &canvas, const Thing &thing, sf::Transform place) {
  const Look &look = looks[static_cast<int>(thing.kind)];
  const sf::Color color = colorOf(canvas, look.role);
  const float radius = thing.radius();
  place.translate(thing.place);
  sf::CircleShape shape(radius, look.corners);
  shape.setOrigin(radius, radius);
  shape.setRotation(look.turn);
  shape.setFillColor(color);
  canvas.target.draw(shape, place);
  check(seenby_add_subject(canvas.kit, look.role, toKit(place.transformRect(shape.getGlobalBounds()))));
  if (thing.kind == Kind::Bullet) {
    drawCue(canvas, SEENBY_CUE_HOSTILE_RING, {1.4f * radius, 0}, color, place);
  } else if (thing.kind != Kind::Beam) {
    drawCue(canvas, SEENBY_CUE_OUTLINE, {radius + 12, 0}, sf::Color::White, place);
  }
  if (thing.isAiming()) {
    drawCue(canvas, SEENBY_CUE_TELEGRAPH, {160, 0}, color, place.rotate(180).translate(radius + 8, 0));
  }
}

void drawWorld(Canvas &canvas, const World &world) {
  const float scale = std::min(canvas.size.x / field.x, canvas.size.y / field.y);
  const int sinceHurt = world.ticks - world.hurtAt;
  const float shake = sinceHurt < 12 ? canvas.state.shake * float(12 - sinceHurt) * (sinceHurt % 2 ? 1 : -1) : 0;
  sf::Transform place;
  place.translate((canvas.size - field * scale) / 2.f).scale(scale, scale).translate(0, shake / 2);
  for (int star = 0; star < 60; ++star) {
    const float x = field.x - std::fmod(float(star * 397 + world.ticks * (1 + star % 3)) / 2, field.x);
    canvas.fill(place.transformRect({x, float(star * 211 % 540), 2, 2}), sf::Color(70, 78, 104));
  }
  for (const Thing &thing : world.things) drawThing(canvas, thing, place);
  drawThing(canvas, world.ship, place);
  if (sinceHurt < 4 && canvas.state.allows_flashes) canvas.fill({{}, canvas.size}, sf::Color(255, 255, 255, 24));
}

// Returns what it covers, for the captions to keep clear of.
std::vector<SeenbyRect> drawHud(Canvas &canvas, const World &world) {
  const float line = canvas.sizes.line, margin = 24 * canvas.sizes.ui_scale;
  const sf::FloatRect bar(margin, margin, 300 * canvas.sizes.ui_scale, 24 * canvas.sizes.ui_scale);
  canvas.fill(bar, sf::Color(70, 78, 104));
  canvas.fill({bar.left, bar.top, bar.width * float(world.hull) / fullHull, bar.height}, colorOf(canvas, "repair"));
  drawCue(canvas, SEENBY_CUE_HEALTH_NOTCHES, {bar.width, bar.height}, sf::Color::Black,
          sf::Transform().translate(bar.left, bar.top));
  check(seenby_add_panel(canvas.kit, toKit(bar)));

  std::vector<SeenbyRect> covered;
  const std::string fire = take<char>(seenby_hint, canvas.kit, "fire").get();
  float top = bar.top + 1.5f * bar.height;
  for (const std::string &text : {"Score " + std::to_string(world.score), fire + " fire, Esc settings"}) {
    for (const std::string &part : canvas.wrap(text, line, canvas.size.x - 2 * margin)) {
      covered.push_back(toKit(canvas.write(part, {margin, top}, {line, toSfml(canvas.state.theme.text), 2})));
      top += line;
    }
  }
  return covered;
}

} // namespace

void drawGame(Canvas &canvas, const World &world) {
  canvas.target.clear(colorOf(canvas, "space"));
  drawWorld(canvas, world);
  const std::vector<SeenbyRect> hud = drawHud(canvas, world);
  const auto captions =
      take<SeenbyCaptions>(seenby_captions, canvas.kit, canvas.size.x, canvas.size.y, hud.data(), hud.size());
  for (const SeenbyCaptionLine &line : std::span(captions->lines, captions->line_count)) {
    canvas.caption(line.text, line.top);
  }
}
