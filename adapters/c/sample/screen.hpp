// Draws a whole frame, and puts it through the player's filter.
#pragma once

#include "menu.hpp"
#include "world.hpp"

class Screen {
public:
  explicit Screen(SeenbyKit *session);

  void draw(const World &world, sf::RenderTarget &target);

  Menu menu;

private:
  void setSwitches(const SeenbyState &state);

  SeenbyKit *kit;
  sf::Font font;
  sf::Shader filter;
  sf::Texture lut;
  sf::RenderTexture frame;
  std::uint64_t revision = 0;
};
