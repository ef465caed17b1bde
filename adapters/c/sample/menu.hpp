// The settings screen: draws the kit's page, and passes on the pointer.
#pragma once

#include "canvas.hpp"

class Menu {
public:
  void draw(Canvas &canvas);
  // Moves the focus to the row under the pointer, and works it on a click.
  void point(SeenbyKit *kit, sf::Vector2f pointer, bool isClick) const;

private:
  struct Target {
    sf::FloatRect box;
    std::size_t row;
    std::uint32_t command;
  };

  void drawRows(Canvas &canvas, const SeenbyPage &page, sf::FloatRect room);
  void drawRow(Canvas &canvas, const SeenbyPage &page, std::size_t index, sf::FloatRect box);

  std::vector<Target> targets;
  std::size_t firstShown = 0;
};
