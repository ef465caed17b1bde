// Passes SFML's events to the kit.
#pragma once

#include "menu.hpp"

void passOn(SeenbyKit *kit, const Menu &menu, const sf::Event &event);
