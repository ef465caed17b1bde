#include "menu.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace {

struct RowText {
  std::vector<std::string> label;
  std::vector<std::string> value;
  // The width that arrows or a swatch take beside the value.
  float beside;
  // Where the two do not fit side by side, the value goes under its label.
  bool isStacked;

  std::size_t lines() const { return label.size() + (isStacked ? value.size() : 0); }
};

RowText layOut(const Canvas &canvas, const SeenbyRow &row, float width) {
  const float line = canvas.sizes.line, room = width - line / 2;
  const float beside = row.kind == SEENBY_ROW_CHOICE ? 2 * line : row.swatch.a ? 1.25f * line : 0;
  const std::vector<std::string> label = canvas.wrap(row.label, line, room);
  const float least = row.kind == SEENBY_ROW_CHOICE ? canvas.sizes.value_width : 0;
  const float both =
      canvas.width(label.back(), line) + line / 2 + std::max(canvas.width(row.value, line), least) + beside;
  return {label, canvas.wrap(row.value, line, room - beside), beside, *row.value && both > room};
}

float heightOf(const Canvas &canvas, const SeenbyRow &row, float width) {
  return std::round((float(layOut(canvas, row, width).lines()) + 0.25f) * canvas.sizes.line);
}

// Draws upward from the bottom of `room`, and returns the height that it took.
float drawFooter(Canvas &canvas, const SeenbyPage &page, sf::FloatRect room) {
  const float line = canvas.sizes.line, bottom = room.top + room.height;
  const Style style{line, toSfml(page.notice ? canvas.state.theme.notice : canvas.state.theme.text), 0, true};
  const std::vector<std::string> lines = canvas.wrap(page.notice ? page.notice : page.hint, line, room.width);
  float top = bottom - float(lines.size()) * line;
  for (std::size_t at = 0; at < lines.size(); ++at) canvas.write(lines[at], {room.left, top + float(at) * line}, style);
  if (page.caption) {
    top -= canvas.sizes.caption_line + 0.75f * line;
    canvas.fill({room.left, top, room.width, canvas.sizes.caption_line + line / 2}, sf::Color(128, 128, 128));
    canvas.caption(page.caption, top + line / 4);
  }
  if (page.swatch_count > 0) {
    const float step = std::min(1.25f * line, room.width / float(page.swatch_count));
    float left = room.left + (room.width - step * float(page.swatch_count)) / 2;
    top -= step;
    for (const SeenbyColor &swatch : std::span(page.swatches, page.swatch_count)) {
      canvas.fill({left, top, 0.8f * step, 0.8f * step}, toSfml(swatch));
      left += step;
    }
  }
  return bottom - top + line / 4;
}

} // namespace

void Menu::draw(Canvas &canvas) {
  targets.clear();
  const auto page = take<SeenbyPage>(seenby_page, canvas.kit);
  if (!page) return;
  const SeenbySizes &sizes = canvas.sizes;
  const auto inside = [&](float inset) {
    return sf::FloatRect(std::round((canvas.size.x - sizes.menu_width) / 2 + inset),
                         std::round((canvas.size.y - sizes.menu_height) / 2 + inset),
                         std::round(sizes.menu_width - 2 * inset), std::round(sizes.menu_height - 2 * inset));
  };
  canvas.fill(inside(0), toSfml(canvas.state.theme.focus));
  canvas.fill(inside(2), toSfml(canvas.state.theme.panel));
  sf::FloatRect room = inside(2 + sizes.menu_padding);
  room.height -= drawFooter(canvas, *page, room);
  for (const std::string &part : canvas.wrap(page->title, sizes.title_line, room.width)) {
    canvas.write(part, {room.left, room.top}, {sizes.title_line, toSfml(canvas.state.theme.text), 0, true});
    room.top += 1.2f * sizes.title_line;
    room.height -= 1.2f * sizes.title_line;
  }
  drawRows(canvas, *page, room);
}

void Menu::drawRows(Canvas &canvas, const SeenbyPage &page, sf::FloatRect room) {
  const float bar = std::round(canvas.sizes.line / 6), width = room.width - bar - 2;
  std::vector<float> tops(page.row_count + 1);
  for (std::size_t index = 0; index < page.row_count; ++index) {
    tops[index + 1] = tops[index] + heightOf(canvas, page.rows[index], width);
  }
  firstShown = tops.back() <= room.height ? 0 : std::min(firstShown, page.focus);
  while (firstShown < page.focus && tops[page.focus + 1] - tops[firstShown] > room.height) ++firstShown;
  for (std::size_t index = firstShown; index < page.row_count; ++index) {
    if (index > page.focus && tops[index + 1] - tops[firstShown] > room.height) break;
    drawRow(canvas, page, index,
            {room.left, std::round(room.top) + tops[index] - tops[firstShown], width, tops[index + 1] - tops[index]});
  }
  if (const float share = room.height / tops.back(); share < 1) {
    const float top = std::min(share * tops[firstShown], (1 - share) * room.height);
    canvas.fill({room.left + width + 2, room.top + top, bar, share * room.height}, toSfml(canvas.state.theme.focus));
  }
}

void Menu::drawRow(Canvas &canvas, const SeenbyPage &page, std::size_t index, sf::FloatRect box) {
  const SeenbyRow &row = page.rows[index];
  const SeenbyTheme &theme = canvas.state.theme;
  const float line = canvas.sizes.line, right = box.left + box.width - line / 4;
  const Style style{line, toSfml(index == page.focus ? theme.panel : theme.text), 0, true};
  const RowText text = layOut(canvas, row, box.width);
  if (index == page.focus) canvas.fill(box, toSfml(theme.focus));
  float top = box.top + line / 8 - line;
  for (const std::string &part : text.label) canvas.write(part, {box.left + line / 4, top += line}, style);

  const bool isChoice = row.kind == SEENBY_ROW_CHOICE;
  const float end = right - (isChoice ? line : text.beside);
  const float least = isChoice ? canvas.sizes.value_width : 0;
  float start = end - least;
  if (!text.isStacked) top -= line;
  for (const std::string &part : text.value) {
    const float width = canvas.width(part, line);
    start = std::min(start, canvas.write(part, {end - (width + std::max(width, least)) / 2, top += line}, style).left);
  }
  if (row.swatch.a) canvas.fill({right - line, top, line, line}, toSfml(row.swatch));
  if (isChoice) {
    canvas.write("‹", {start - 0.7f * line, top}, style);
    canvas.write("›", {end + 0.35f * line, top}, style);
    targets.push_back({{start - line, top, line, line}, index, SEENBY_MENU_LESS});
    targets.push_back({{end, top, line, line}, index, SEENBY_MENU_MORE});
  }
  targets.push_back({box, index, SEENBY_MENU_CHOOSE});
}

void Menu::point(SeenbyKit *kit, sf::Vector2f pointer, bool isClick) const {
  const auto found = std::ranges::find_if(targets, [&](const Target &target) { return target.box.contains(pointer); });
  if (found == targets.end()) return;
  check(seenby_menu_focus(kit, found->row));
  if (isClick) check(seenby_menu_command(kit, found->command));
}
