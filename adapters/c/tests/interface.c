// Every function of the header, called as C calls it. It writes its files where it is run.
#include <math.h>
#include <seenby.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures;

#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == SEENBY_OK)
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(seenby_error(), words))
#define COUNT(array) (sizeof(array) / sizeof *(array))

static void check(bool holds, const char *source, int line) {
  if (!holds) printf("line %d: %s (last error: %s)\n", line, source, seenby_error());
  failures += !holds;
}

static const SeenbyAction actions[] = {
    {.id = "move", .keys = "KeyW KeyA KeyS KeyD", .pad = "LeftStick", .is_stick = true},
    {.id = "fire", .keys = "Space", .pad = "RightTrigger", .mouse = "Left", .is_held = true},
};
static const SeenbySound sounds[] = {
    {.id = "snort", .caption = "beast snorts", .earshot = 20},
    {.id = "theme", .bus = SEENBY_BUS_MUSIC, .is_loop = true},
    {.id = "hello", .caption = "Hello", .bus = SEENBY_BUS_SPEECH, .speaker = "Smith"},
};

static SeenbyGame declared(void) {
  return (SeenbyGame){
      .struct_size = sizeof(SeenbyGame),
      .actions = actions,
      .action_count = COUNT(actions),
      .sounds = sounds,
      .sound_count = COUNT(sounds),
      .presets = "{\"seenby_presets\": 1, \"presets\": {"
                 "\"typical\": {\"srgb\": {\"foe\": \"#c04040\"}, \"display_p3\": {}},"
                 "\"deuteranopia\": {\"srgb\": {\"foe\": \"#e0a020\"}, \"display_p3\": {}}}}",
      // It swaps red and blue.
      .fitted_filters = {NULL, "LUT_3D_SIZE 2\n0 0 0\n0 0 1\n0 1 0\n0 1 1\n1 0 0\n1 0 1\n1 1 0\n1 1 1\n"},
  };
}

static SeenbyKit *start(SeenbyGame game, int argc, char **argv) {
  SeenbyKit *kit;
  OK(seenby_new(&game, argc, argv, &kit));
  return kit;
}

static SeenbyState state_of(const SeenbyKit *kit) {
  SeenbyState state = {0};
  OK(seenby_state(kit, &state));
  return state;
}

static SeenbyActionState action_of(const SeenbyKit *kit, const char *id) {
  SeenbyActionState state = {0};
  OK(seenby_action(kit, id, &state));
  return state;
}

static void tap(SeenbyKit *kit, const char *key) {
  OK(seenby_button(kit, SEENBY_KEYBOARD, key, true));
  OK(seenby_button(kit, SEENBY_KEYBOARD, key, false));
}

static bool hint_is(const SeenbyKit *kit, const char *action, const char *expected) {
  char *hint;
  const bool is = seenby_hint(kit, action, &hint) == SEENBY_OK && strcmp(hint, expected) == 0;
  seenby_text_free(hint);
  return is;
}

static bool file_has(const char *name, const char *words) {
  char text[4096] = {0};
  FILE *file = fopen(name, "rb");
  if (!file) return false;
  const size_t length = fread(text, 1, sizeof text - 1, file);
  fclose(file);
  return length > 0 && strstr(text, words);
}

// Machado's protanope sees pure green as #ffe500.
static void pixels_are_redrawn_in_each_layout_and_gaps_are_left_alone(void) {
  const uint8_t before[][4] = {{0, 255, 0, 9}, {0, 255, 0, 9}, {0, 255, 0, 9}};
  const uint8_t after[][4] = {{255, 229, 0, 9}, {0, 229, 255, 9}, {255, 229, 0, 9}};
  const uint32_t formats[] = {SEENBY_RGBA, SEENBY_BGRA, SEENBY_RGB};
  for (size_t at = 0; at < COUNT(formats); ++at) {
    // On the heap and of the least size, so that valgrind sees a byte too far.
    const size_t bytes = formats[at] == SEENBY_RGB ? 3 : 4, size = 8 + bytes;
    uint8_t *data = memset(malloc(size), 9, size);
    memcpy(data, before[at], bytes);
    memcpy(data + 8, before[at], bytes);
    OK(seenby_simulate(&(SeenbyPixels){data, size, 1, 2, formats[at], 8, false}, "protanopia"));
    CHECK(!memcmp(data, after[at], 4) && !memcmp(data + 8, after[at], bytes) && data[5] == 9);
    free(data);
  }
}

static void filters_change_color_and_not_gray(void) {
  uint8_t data[] = {200, 40, 40, 128, 128, 128};
  const SeenbyPixels pixels = {.data = data, .size = 6, .width = 2, .height = 1, .format = SEENBY_RGB};
  SeenbyKit *kit = start(declared(), 0, NULL);
  SeenbyPixels *lut;
  OK(seenby_filter_pixels(kit, &pixels));
  OK(seenby_lut(kit, &lut));
  CHECK(data[0] == 200 && !lut && !state_of(kit).is_filtering);
  OK(seenby_set_options(kit, "{\"colourFilter\": 2}"));
  OK(seenby_filter_pixels(kit, &pixels));
  OK(seenby_lut(kit, &lut));
  CHECK(data[0] == 40 && data[2] == 200 && state_of(kit).switches[0] == 4);
  CHECK(lut->width == lut->height * lut->height && lut->data[lut->size - 2] == 255);
  OK(seenby_set_options(kit, "{\"filterStrength\": 50}"));
  OK(seenby_filter_pixels(kit, &pixels));
  CHECK(data[0] == 120 && data[2] == 120);
  OK(seenby_correct(&pixels, "protanopia", 1));
  CHECK(data[2] > 130 && data[3] == 128 && data[4] == 128 && data[5] == 128);
  seenby_free(kit);
  seenby_lut_free(lut);
}

static void each_dialect_is_its_own(void) {
  const uint32_t dialects[] = {SEENBY_GLSL, SEENBY_GLSL_ES, SEENBY_GLSL_SFML, SEENBY_HLSL, SEENBY_WGSL};
  const char *marks[] = {"#version 330", "#version 300 es", "#version 120", "SV_Target", "@fragment"};
  for (size_t at = 0; at < COUNT(dialects); ++at) {
    char *text;
    OK(seenby_shader(dialects[at], at == 0, &text));
    CHECK(strstr(text, marks[at]) && !strstr(text, "returns linear") == (at != 0));
    seenby_text_free(text);
  }
}

static void a_preset_changes_colors_and_turns_cues_on(void) {
  SeenbyGame game = declared();
  game.theme = &(SeenbyTheme){.panel = {1, 2, 3, 4}};
  SeenbyKit *kit = start(game, 0, NULL);
  SeenbyColor color;
  SeenbyTriangles *shape;
  OK(seenby_cue(kit, SEENBY_CUE_HOSTILE_RING, 10, 0, &shape));
  CHECK(shape->corner_count == 0 && state_of(kit).theme.panel.a == 4);
  seenby_triangles_free(shape);
  OK(seenby_set_options(kit, "{\"preset\": \"deuteranopia\", \"highContrast\": true}"));
  OK(seenby_color(kit, "foe", &color));
  CHECK(color.r == 0xe0 && color.g == 0xa0 && color.b == 0x20 && color.a == 255);
  const uint32_t cues[][2] = {{SEENBY_CUE_HOSTILE_RING, 48}, {SEENBY_CUE_HAZARD_TEETH, 32},
                              {SEENBY_CUE_TELEGRAPH, 3},     {SEENBY_CUE_FIRING_TELEGRAPH, 1},
                              {SEENBY_CUE_DASHED_AURA, 24},  {SEENBY_CUE_OUTLINE, 48},
                              {SEENBY_CUE_HEALTH_NOTCHES, 2}};
  for (size_t at = 0; at < COUNT(cues); ++at) {
    OK(seenby_cue(kit, cues[at][0], 40, 8, &shape));
    CHECK(shape->corner_count == 6 * cues[at][1]);
    CHECK(cues[at][0] != SEENBY_CUE_HEALTH_NOTCHES || fabsf(shape->corners[0].x - 12) < 1.3f);
    seenby_triangles_free(shape);
  }
  seenby_free(kit);
}

static void sounds_have_captions_and_follow_the_volumes(void) {
  SeenbyKit *kit = start(declared(), 0, NULL);
  SeenbyCaptions *captions;
  SeenbyMix mix;
  OK(seenby_set_options(kit, "{\"captions\": 100, \"masterVolume\": 50, \"musicVolume\": 40}"));
  OK(seenby_set_words(kit, "{\"Hello\": \"Salut\"}"));
  OK(seenby_sound_starts(kit, "snort", -8, 1));
  OK(seenby_sound_starts(kit, "hello", 0, 0));
  OK(seenby_captions(kit, 1920, 1080, &(SeenbyRect){0, 900, 1920, 180}, 1, &captions));
  CHECK(captions->line_count == 2 && !strcmp(captions->lines[0].text, "← [beast snorts]"));
  CHECK(!strcmp(captions->lines[1].text, "Smith: Salut") && captions->lines[1].top + captions->lines[1].height < 900);
  seenby_captions_free(captions);
  OK(seenby_advance(kit, 4, 4));
  OK(seenby_captions(kit, 1920, 1080, NULL, 0, &captions));
  CHECK(captions->line_count == 0);
  seenby_captions_free(captions);
  OK(seenby_mix(kit, "theme", 0, 0, &mix));
  CHECK(mix.left_from_left == 0.2f && mix.left_from_right == 0 && state_of(kit).volumes[SEENBY_BUS_EFFECTS] == 0.5f);
  OK(seenby_mix(kit, "snort", -8, 0, &mix));
  CHECK(mix.left_from_left > 2 * mix.right_from_right);
  seenby_free(kit);
}

static void every_device_works_its_actions(void) {
  SeenbyKit *kit = start(declared(), 0, NULL);
  OK(seenby_usb_key(kit, 44, true));
  OK(seenby_usb_key(kit, 9999, true));
  CHECK(action_of(kit, "fire").is_down);
  OK(seenby_let_go(kit));
  OK(seenby_advance(kit, 0, 0));
  CHECK(!action_of(kit, "fire").is_down);
  OK(seenby_button(kit, SEENBY_MOUSE, "Left", true));
  OK(seenby_axis(kit, SEENBY_AXIS_RIGHT_TRIGGER, 1));
  OK(seenby_axis(kit, SEENBY_AXIS_LEFT_Y, 1));
  CHECK(action_of(kit, "fire").presses == 3 && action_of(kit, "move").y == 1 && hint_is(kit, "fire", "RT"));
  OK(seenby_key_prints(kit, "KeyW", "z"));
  tap(kit, "KeyW");
  CHECK(hint_is(kit, "move", "Z Q S D"));
  OK(seenby_button(kit, SEENBY_PAD, "Start", true));
  CHECK(state_of(kit).is_menu_open);
  seenby_free(kit);
}

static void a_conflict_is_refused_and_a_rebind_survives_a_restart(void) {
  SeenbyGame game = declared();
  game.options_file = "kept/options.json";
  game.refuses_conflicts = true;
  remove(game.options_file);
  SeenbyKit *kit = start(game, 0, NULL);
  SeenbyPage *page;
  OK(seenby_open_menu(kit, "controls"));
  OK(seenby_menu_focus(kit, 3));
  OK(seenby_menu_command(kit, SEENBY_MENU_DOWN));
  OK(seenby_menu_command(kit, SEENBY_MENU_CHOOSE));
  CHECK(state_of(kit).is_waiting);
  tap(kit, "KeyA");
  OK(seenby_page(kit, &page));
  tap(kit, "Enter");
  tap(kit, "KeyE");
  seenby_free(kit);
  CHECK(page->focus == 4 && !strcmp(page->title, "Controls") && !strcmp(page->rows[4].value, "Space"));
  CHECK(!strcmp(page->notice, "A is already used for Move ←.") && !page->caption);
  seenby_page_free(page);

  kit = start(game, 0, NULL);
  char *json;
  OK(seenby_options(kit, &json));
  CHECK(hint_is(kit, "fire", "E") && strstr(json, "\"keys\":{\"fire\":[\"KeyE\"]}"));
  seenby_text_free(json);
  seenby_free(kit);
}

static void a_resolution_is_tried_and_sizes_follow_the_window(void) {
  SeenbyKit *kit = start(declared(), 0, NULL);
  SeenbyPage *page;
  SeenbySizes sizes;
  OK(seenby_set_monitor(kit, 2560, 1440));
  OK(seenby_open_menu(kit, "display"));
  OK(seenby_menu_focus(kit, 5));
  OK(seenby_menu_command(kit, SEENBY_MENU_MORE));
  OK(seenby_page(kit, &page));
  CHECK(page->rows[5].kind == SEENBY_ROW_CHOICE && page->rows[3].kind == SEENBY_ROW_SWITCH_ON);
  CHECK(state_of(kit).resolution[0] == 1280);
  seenby_page_free(page);
  OK(seenby_close_menu(kit));
  OK(seenby_page(kit, &page));
  CHECK(!page && state_of(kit).resolution[0] == 0);
  OK(seenby_sizes(kit, 3840, 2160, &sizes));
  CHECK(sizes.ui_scale == 2 && sizes.line == 72);
  OK(seenby_set_screen(kit, "phone"));
  OK(seenby_sizes(kit, 3840, 2160, &sizes));
  CHECK(sizes.line > 140);
  const uint8_t *font;
  size_t size;
  OK(seenby_font(&font, &size));
  CHECK(size > 100000 && !memcmp(font, "\0\1\0\0", 4));
  seenby_free(kit);
}

static void what_is_recorded_plays_as_a_tour_and_leaves_a_scene(void) {
  remove("a.tour");
  SeenbyKit *kit = start(declared(), 3, (char *[]){"game", "--record", "a.tour"});
  OK(seenby_button(kit, SEENBY_KEYBOARD, "Space", true));
  OK(seenby_record_tick(kit));
  OK(seenby_free(kit));

  kit = start(declared(), 7, (char *[]){"game", "--tour", "a.tour", "--out=out", "--own", "--seed", "5"});
  SeenbyNext next;
  CHECK(state_of(kit).is_scripted && state_of(kit).seed == 5);
  FAILS(seenby_next(kit, &next), SEENBY_INVALID, "seenby_begin_script");
  OK(seenby_begin_script(kit, 0.1));
  CHECK(seenby_next(kit, &next) == SEENBY_OK && next == SEENBY_NEXT_TICK && action_of(kit, "fire").is_down);
  OK(seenby_begin_event(kit, "door"));
  OK(seenby_end_event(kit, "door"));
  OK(seenby_hash_state(kit, "state", 5));
  OK(seenby_add_subject(kit, "early", (SeenbyRect){0, 0, 8, 8}));
  CHECK(seenby_next(kit, &next) == SEENBY_OK && next == SEENBY_NEXT_SHOT);
  FAILS(seenby_next(kit, &next), SEENBY_SCRIPT_FAILED, "was not saved");
  OK(seenby_add_subject(kit, "hidden", (SeenbyRect){0, 0, 8, 8}));
  OK(seenby_add_panel(kit, (SeenbyRect){0, 0, 64, 64}));
  OK(seenby_add_subject(kit, "foe", (SeenbyRect){0, 0, 8, 8}));
  OK(seenby_add_label(kit, &(SeenbyLabel){.text = "Go", .box = {30, 30, 9, 9}, .id = "hud.go"}));
  static uint8_t frame[64 * 64 * 4] = {1, 2, 3};
  OK(seenby_save_shot(kit, &(SeenbyPixels){frame, sizeof frame, 64, 64, SEENBY_BGRA, 0, true}));
  CHECK(seenby_next(kit, &next) == SEENBY_OK && next == SEENBY_NEXT_DONE);
  const char *scene = "out/end.scene.json";
  CHECK(file_has(scene, "foe.0") && file_has(scene, "hud.go") && !file_has(scene, "hidden") &&
        !file_has(scene, "early"));
  CHECK(file_has("out/run.json", "door") && file_has("out/run.json", "\"hash\": \""));
  seenby_free(kit);
}

static void wrong_declarations_are_refused(void) {
  SeenbyKit *kit = (SeenbyKit *)&failures;
  SeenbyGame game = declared();
  FAILS(seenby_new(NULL, 0, NULL, &kit), SEENBY_NULL, "game is null");
  CHECK(!kit);
  FAILS(seenby_new(&game, 0, NULL, NULL), SEENBY_NULL, "result");
  FAILS(seenby_new(&game, 2, NULL, &kit), SEENBY_NULL, "argv");
  FAILS(seenby_new(&game, -1, (char *[]){"game"}, &kit), SEENBY_WRONG_SIZE, "argv");
  FAILS(seenby_new(&game, 3, (char *[]){"game", "--sees", "bat"}, &kit), SEENBY_INVALID, "\"bat\"");
  const SeenbyGame wrong[] = {
      {.struct_size = 8},
      {.struct_size = sizeof game, .action_count = 1},
      {.struct_size = sizeof game, .actions = (SeenbyAction[]){{.id = "a"}, {.id = "a"}}, .action_count = 2},
      {.struct_size = sizeof game,
       .actions = &(SeenbyAction){.id = "a", .keys = "KeyA", .is_stick = true},
       .action_count = 1},
      {.struct_size = sizeof game, .sounds = &(SeenbySound){.id = "a", .bus = 3}, .sound_count = 1},
      {.struct_size = sizeof game, .presets = "{"},
      {.struct_size = sizeof game, .fitted_filters = {"LUT_3D_SIZE 2"}},
      {.struct_size = sizeof game, .words = "\xff"},
  };
  const char *causes[] = {"struct_size", "actions is null", "two actions", "in fours",
                          "3 is no bus", "presets: ",       "a fitted",    "not UTF-8"};
  for (size_t at = 0; at < COUNT(wrong); ++at) {
    CHECK(seenby_new(&wrong[at], 0, NULL, &kit) != SEENBY_OK && strstr(seenby_error(), causes[at]));
  }
}

static void wrong_arguments_are_refused(void) {
  SeenbyKit *kit = start(declared(), 0, NULL);
  uint8_t data[16] = {0};
  const SeenbyPixels wrong[] = {{data, 15, 2, 2, SEENBY_RGBA, 0, false},
                                {data, 16, 2, 2, SEENBY_RGBA, 7, false},
                                {data, 16, 0, 2, SEENBY_RGBA, 0, false},
                                {data, SIZE_MAX, UINT32_MAX, UINT32_MAX, SEENBY_RGBA, SIZE_MAX, false}};
  for (size_t at = 0; at < COUNT(wrong); ++at) {
    FAILS(seenby_simulate(&wrong[at], "tritan"), SEENBY_WRONG_SIZE, "pixels");
    FAILS(seenby_filter_pixels(kit, &wrong[at]), SEENBY_WRONG_SIZE, "pixels");
    FAILS(seenby_save_shot(kit, &wrong[at]), SEENBY_WRONG_SIZE, "pixels");
  }
  const SeenbyPixels pixels = {data, 16, 2, 2, SEENBY_RGBA, 0, false};
  SeenbyColor color;
  SeenbySizes sizes;
  SeenbyTriangles *shape;
  char *text;
  FAILS(seenby_simulate(&(SeenbyPixels){.size = 4, .width = 1, .height = 1}, "tritan"), SEENBY_NULL, "data");
  FAILS(seenby_simulate(&pixels, NULL), SEENBY_NULL, "vision");
  FAILS(seenby_correct(&pixels, "typical", 1), SEENBY_INVALID, "no filter");
  FAILS(seenby_correct(&pixels, "tritan", NAN), SEENBY_INVALID, "strength");
  FAILS(seenby_shader(5, false, &text), SEENBY_INVALID, "dialect");
  FAILS(seenby_color(kit, "fo", &color), SEENBY_NOT_FOUND, "\"fo\"");
  FAILS(seenby_hint(kit, "frie", &text), SEENBY_NOT_FOUND, "\"frie\"");
  FAILS(seenby_sound_starts(kit, "snot", 0, 0), SEENBY_NOT_FOUND, "\"snot\"");
  FAILS(seenby_sizes(kit, NAN, 0, &sizes), SEENBY_WRONG_SIZE, "window");
  FAILS(seenby_cue(kit, 7, 1, 1, &shape), SEENBY_INVALID, "no cue");
  FAILS(seenby_advance(kit, -1, 0), SEENBY_INVALID, "time");
  FAILS(seenby_axis(kit, 6, 0), SEENBY_INVALID, "axis");
  FAILS(seenby_menu_command(kit, 6), SEENBY_INVALID, "command");
  FAILS(seenby_open_menu(kit, "shop"), SEENBY_INVALID, "\"shop\"");
  FAILS(seenby_set_options(kit, "{\"textSize\": 900}"), SEENBY_INVALID, "textSize");
  FAILS(seenby_begin_script(kit, 0.1), SEENBY_INVALID, "--tour");
  FAILS(seenby_hash_state(kit, data, SIZE_MAX), SEENBY_WRONG_SIZE, "bytes");
  FAILS(seenby_state(kit, NULL), SEENBY_NULL, "result");
  seenby_free(kit);
}

static void no_kit_is_refused_everywhere(void) {
  SeenbyState state;
  SeenbyActionState action;
  SeenbyColor color;
  SeenbySizes sizes;
  SeenbyMix mix;
  SeenbyNext next;
  SeenbyPage *page;
  SeenbyPixels *lut;
  SeenbyCaptions *captions;
  SeenbyTriangles *shape;
  char *text;
  const SeenbyRect box = {0};
  const SeenbyStatus statuses[] = {seenby_advance(NULL, 0, 0),
                                   seenby_state(NULL, &state),
                                   seenby_options(NULL, &text),
                                   seenby_set_options(NULL, "{}"),
                                   seenby_set_monitor(NULL, 9, 9),
                                   seenby_set_screen(NULL, "tv"),
                                   seenby_set_words(NULL, NULL),
                                   seenby_button(NULL, 0, "KeyA", true),
                                   seenby_usb_key(NULL, 4, true),
                                   seenby_key_prints(NULL, "a", "a"),
                                   seenby_axis(NULL, 0, 0),
                                   seenby_let_go(NULL),
                                   seenby_action(NULL, "a", &action),
                                   seenby_hint(NULL, "a", &text),
                                   seenby_color(NULL, "a", &color),
                                   seenby_sizes(NULL, 9, 9, &sizes),
                                   seenby_font(NULL, NULL),
                                   seenby_cue(NULL, 0, 1, 1, &shape),
                                   seenby_open_menu(NULL, "color"),
                                   seenby_close_menu(NULL),
                                   seenby_menu_command(NULL, 0),
                                   seenby_menu_focus(NULL, 0),
                                   seenby_page(NULL, &page),
                                   seenby_simulate(NULL, "tritan"),
                                   seenby_correct(NULL, "tritan", 1),
                                   seenby_filter_pixels(NULL, NULL),
                                   seenby_shader(0, false, NULL),
                                   seenby_lut(NULL, &lut),
                                   seenby_begin_script(NULL, 1),
                                   seenby_next(NULL, &next),
                                   seenby_add_subject(NULL, "a", box),
                                   seenby_add_label(NULL, NULL),
                                   seenby_add_panel(NULL, box),
                                   seenby_save_shot(NULL, NULL),
                                   seenby_record_tick(NULL),
                                   seenby_begin_event(NULL, "a"),
                                   seenby_end_event(NULL, "a"),
                                   seenby_hash_state(NULL, "a", 1),
                                   seenby_sound_starts(NULL, "a", 0, 0),
                                   seenby_mix(NULL, "a", 0, 0, &mix),
                                   seenby_captions(NULL, 9, 9, NULL, 0, &captions)};
  for (size_t at = 0; at < COUNT(statuses); ++at) CHECK(statuses[at] == SEENBY_NULL);
  OK(seenby_free(NULL));
  seenby_text_free(text);
  seenby_page_free(page);
  seenby_lut_free(lut);
  seenby_captions_free(captions);
  seenby_triangles_free(shape);
}

static void a_maker_swaps_presets_gamut_and_eyes_while_it_runs(void) {
  SeenbyKit *kit = start(declared(), 0, NULL);
  SeenbyColor color = {0};
  OK(seenby_set_presets(kit, "{\"seenby_presets\": 1, \"presets\": {\"typical\": {"
                             "\"srgb\": {\"foe\": \"#010000\"}, \"display_p3\": {\"foe\": \"#020000\"}}}}"));
  FAILS(seenby_set_presets(kit, "{}"), SEENBY_INVALID, "seenby_presets");
  CHECK(seenby_color(kit, "foe", &color) == SEENBY_OK && color.r == 1);
  OK(seenby_set_display_p3(kit, true));
  CHECK(seenby_color(kit, "foe", &color) == SEENBY_OK && color.r == 2);
  OK(seenby_see_as(kit, "deutan"));
  CHECK(state_of(kit).switches[2] == 2);
  OK(seenby_free(kit));
}

static void quiet_lines_give_way_and_a_question_turns_its_pages(void) {
  SeenbyKit *kit = start(declared(), 0, NULL);
  SeenbyRoom room = {0};
  CHECK(seenby_room(kit, 1920, 1080, 0.11f, 0.07f, &room) == SEENBY_OK && room.columns == 10 && room.lines == 2);
  const char *texts[] = {"Run", "Find the bell", "Eat"};
  bool shows[3] = {0};
  CHECK(seenby_give_way(room, texts, 3, shows) == SEENBY_OK && shows[0] && !shows[1] && shows[2]);
  FAILS(seenby_give_way(room, texts, 3, NULL), SEENBY_NULL, "shows");
  FAILS(seenby_give_way((SeenbyRoom){0}, texts, 3, shows), SEENBY_WRONG_SIZE, "empty");
  char *text;
  CHECK(seenby_dialog(room, "Take the bell?", "Yes", 2, &text) == SEENBY_OK && strcmp(text, "bell?\nYes") == 0);
  seenby_text_free(text);
  OK(seenby_free(kit));
}

int main(void) {
  CHECK(!*seenby_error() && *seenby_version());
  pixels_are_redrawn_in_each_layout_and_gaps_are_left_alone();
  filters_change_color_and_not_gray();
  each_dialect_is_its_own();
  a_preset_changes_colors_and_turns_cues_on();
  a_maker_swaps_presets_gamut_and_eyes_while_it_runs();
  quiet_lines_give_way_and_a_question_turns_its_pages();
  sounds_have_captions_and_follow_the_volumes();
  every_device_works_its_actions();
  a_conflict_is_refused_and_a_rebind_survives_a_restart();
  a_resolution_is_tried_and_sizes_follow_the_window();
  what_is_recorded_plays_as_a_tour_and_leaves_a_scene();
  wrong_declarations_are_refused();
  wrong_arguments_are_refused();
  no_kit_is_refused_everywhere();
  printf("%d failures\n", failures);
  return failures > 0;
}
