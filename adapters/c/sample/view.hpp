// Draws the world, the HUD and the captions.
#pragma once

#include "canvas.hpp"
#include "world.hpp"

void drawGame(Canvas &canvas, const World &world);
