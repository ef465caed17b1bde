// Draws colors.png under each shader that standard input names, and saves what it drew.

#include <SFML/Graphics.hpp>
#include <iostream>

int main() {
  sf::Texture colors;
  sf::Texture strip;
  sf::RenderTexture target;
  if (!colors.loadFromFile("colors.png") || !strip.loadFromFile("strip.png") ||
      !target.create(colors.getSize().x, colors.getSize().y)) {
    return 1;
  }
  for (std::string name; std::cin >> name;) {
    sf::Shader shader;
    if (!shader.loadFromFile(name, sf::Shader::Fragment)) {
      return 1;
    }
    shader.setUniform("seenby_screen", sf::Shader::CurrentTexture);
    shader.setUniform("seenby_lut", strip);
    for (const char *uniform : {"seenby_filter", "seenby_strength", "seenby_sees", "seenby_difference"}) {
      float value = 0;
      std::cin >> value;
      shader.setUniform(uniform, value);
    }
    target.clear();
    target.draw(sf::Sprite(colors), &shader);
    target.display();
    target.getTexture().copyToImage().saveToFile(name + ".png");
  }
}
