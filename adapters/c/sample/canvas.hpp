// One frame's drawing surface: boxes, and text that is reported to playtests.
#pragma once

#include "kit.hpp"

#include <SFML/Graphics.hpp>
#include <optional>
#include <vector>

inline sf::Color toSfml(SeenbyColor color) { return {color.r, color.g, color.b, color.a}; }

inline SeenbyRect toKit(sf::FloatRect box) { return {box.left, box.top, box.width, box.height}; }

struct Style {
  // The height of a line.
  float line;
  sf::Color ink;
  float outline = 0;
  bool isInMenu = false;
};

class Canvas {
public:
  Canvas(SeenbyKit *session, sf::RenderTarget &surface, const sf::Font &letters);

  void fill(sf::FloatRect box, sf::Color color);
  float width(const std::string &text, float line) const;
  // Breaks a text at spaces, into lines that are at most this wide.
  std::vector<std::string> wrap(const std::string &text, float line, float most) const;
  // Draws one line, and returns its box.
  sf::FloatRect write(const std::string &text, sf::Vector2f corner, const Style &style);
  // Draws one line of a caption on its strip, centered.
  void caption(const std::string &text, float top);

  SeenbyKit *const kit;
  sf::RenderTarget &target;
  const sf::Vector2f size;
  const SeenbyState state;
  const SeenbySizes sizes;

private:
  sf::Text shaped(const std::string &text, float line) const;

  const sf::Font &font;
};
