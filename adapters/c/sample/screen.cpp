#include "screen.hpp"

#include "view.hpp"

Screen::Screen(SeenbyKit *session) : kit(session) {
  const std::uint8_t *bytes = nullptr;
  const auto size = ask<std::size_t>(seenby_font, &bytes);
  const auto shader = take<char>(seenby_shader, SEENBY_GLSL_SFML, false);
  if (!font.loadFromMemory(bytes, size) || !filter.loadFromMemory(shader.get(), sf::Shader::Fragment)) {
    throw std::runtime_error("cannot load the font and the filter");
  }
  filter.setUniform("seenby_screen", sf::Shader::CurrentTexture);
}

void Screen::draw(const World &world, sf::RenderTarget &target) {
  const sf::Vector2u size = target.getSize();
  if (frame.getSize() != size && !frame.create(size.x, size.y)) throw std::runtime_error("cannot make a frame");
  Canvas canvas(kit, frame, font);
  drawGame(canvas, world);
  menu.draw(canvas);
  frame.display();

  if (revision != canvas.state.revision) setSwitches(canvas.state);
  sf::RenderStates states(sf::BlendNone);
  states.shader = canvas.state.is_filtering ? &filter : nullptr;
  target.setView(sf::View(sf::FloatRect({}, canvas.size)));
  target.draw(sf::Sprite(frame.getTexture()), states);
}

void Screen::setSwitches(const SeenbyState &state) {
  revision = state.revision;
  constexpr const char *names[] = {"seenby_filter", "seenby_strength", "seenby_sees", "seenby_difference"};
  for (std::size_t at = 0; at < std::size(names); ++at) filter.setUniform(names[at], state.switches[at]);
  if (const auto table = take<SeenbyPixels>(seenby_lut, kit); table && lut.create(table->width, table->height)) {
    lut.update(table->data);
    filter.setUniform("seenby_lut", lut);
    filter.setUniform("seenby_lut_height", float(table->height));
  }
}
