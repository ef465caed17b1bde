#include "canvas.hpp"

#include <cmath>
#include <sstream>

// DejaVu Sans takes this many ems from ascender to descender.
constexpr float emsInLine = 1.17f;

Canvas::Canvas(SeenbyKit *session, sf::RenderTarget &surface, const sf::Font &letters)
    : kit(session), target(surface), size(surface.getSize()), state(stateOf(session)),
      sizes(ask<SeenbySizes>(seenby_sizes, session, size.x, size.y)), font(letters) {}

void Canvas::fill(sf::FloatRect box, sf::Color color) {
  sf::RectangleShape shape({box.width, box.height});
  shape.setPosition(box.left, box.top);
  shape.setFillColor(color);
  target.draw(shape);
}

float Canvas::width(const std::string &text, float line) const {
  return std::ceil(shaped(text, line).findCharacterPos(text.size()).x);
}

std::vector<std::string> Canvas::wrap(const std::string &text, float line, float most) const {
  if (width(text, line) <= most) return {text};
  std::vector<std::string> lines;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (!lines.empty() && width(lines.back() + " " + word, line) <= most) {
      lines.back() += " " + word;
    } else {
      lines.push_back(word);
    }
  }
  return lines;
}

sf::FloatRect Canvas::write(const std::string &text, sf::Vector2f corner, const Style &style) {
  const sf::FloatRect box(std::round(corner.x), std::round(corner.y), width(text, style.line), style.line);
  sf::Text drawn = shaped(text, style.line);
  // SFML puts the baseline a whole em down, which is a little lower than the font's own.
  drawn.setPosition(box.left, box.top - std::round(0.06f * style.line));
  drawn.setFillColor(style.ink);
  drawn.setOutlineColor(toSfml(state.theme.panel));
  drawn.setOutlineThickness(style.outline);
  target.draw(drawn);
  const SeenbyLabel label{.text = text.c_str(), .box = toKit(box), .is_in_menu = style.isInMenu};
  check(seenby_add_label(kit, &label));
  return box;
}

void Canvas::caption(const std::string &text, float top) {
  const float line = sizes.caption_line, across = width(text, line), left = (size.x - across) / 2;
  sf::Color strip = toSfml(state.theme.panel);
  strip.a = sf::Uint8(255 * sizes.caption_background);
  fill({left - line / 4, top, across + line / 2, line}, strip);
  const float outline = sizes.caption_background < 1 ? sizes.caption_outline : 0;
  write(text, {left, top}, {line, toSfml(state.theme.text), outline, true});
}

sf::Text Canvas::shaped(const std::string &text, float line) const {
  return {sf::String::fromUtf8(text.begin(), text.end()), font, unsigned(std::ceil(line / emsInLine))};
}
