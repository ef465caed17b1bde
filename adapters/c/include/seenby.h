// seenby: players' accessibility options for a C or C++ game. Generated from the Rust source.
//
// Errors     A call returns SEENBY_OK or a code, and seenby_error() then says why. A null pointer
//            is refused unless a comment allows it.
// Ownership  seenby copies what it is given, and keeps no pointer of yours. What it returns through
//            a T ** is yours until you pass it to that type's _free, which accepts null. It is set
//            to null if the call fails, and it may outlive the kit.
// Text       UTF-8, ending in a zero byte.
// Threads    Use one kit from one thread at a time. Calls that take no kit are safe on any.

#ifndef SEENBY_H
#define SEENBY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Things in the world, and the interface.
#define SEENBY_BUS_EFFECTS 0

#define SEENBY_BUS_MUSIC 1

#define SEENBY_BUS_SPEECH 2

#define SEENBY_KEYBOARD 0

#define SEENBY_PAD 1

#define SEENBY_MOUSE 2

#define SEENBY_AXIS_LEFT_X 0

#define SEENBY_AXIS_LEFT_Y 1

#define SEENBY_AXIS_RIGHT_X 2

#define SEENBY_AXIS_RIGHT_Y 3

#define SEENBY_AXIS_LEFT_TRIGGER 4

#define SEENBY_AXIS_RIGHT_TRIGGER 5

// Around a hostile shot. The size is the shot's width.
#define SEENBY_CUE_HOSTILE_RING 0

// Around a hazard. The size is its radius.
#define SEENBY_CUE_HAZARD_TEETH 1

// A line along +x, which is dashed with cues on. The size is its length.
#define SEENBY_CUE_TELEGRAPH 2

// The same once it hurts, which is always solid.
#define SEENBY_CUE_FIRING_TELEGRAPH 3

// A ring, which is dashed with cues on. The size is its radius.
#define SEENBY_CUE_DASHED_AURA 4

// Ticks at 30% and 60% of a bar that starts at the origin. The size is its width.
#define SEENBY_CUE_HEALTH_NOTCHES 5

// A ring in high contrast mode. The size is its radius.
#define SEENBY_CUE_OUTLINE 6

#define SEENBY_MENU_UP 0

#define SEENBY_MENU_DOWN 1

// The row's previous value.
#define SEENBY_MENU_LESS 2

// Its next.
#define SEENBY_MENU_MORE 3

#define SEENBY_MENU_CHOOSE 4

#define SEENBY_MENU_BACK 5

#define SEENBY_RGBA 0

#define SEENBY_BGRA 1

#define SEENBY_RGB 2

// GLSL 330.
#define SEENBY_GLSL 0

// GLSL ES 300.
#define SEENBY_GLSL_ES 1

// GLSL 120, as SFML draws.
#define SEENBY_GLSL_SFML 2

#define SEENBY_HLSL 3

#define SEENBY_WGSL 4

// How a call ended.
typedef enum SeenbyStatus {
  SEENBY_OK,
  // A pointer that may not be null was.
  SEENBY_NULL,
  // A size or a count does not fit what it describes.
  SEENBY_WRONG_SIZE,
  // A value, a name or a file's content cannot be used.
  SEENBY_INVALID,
  // The game declared no action, sound or color of that name.
  SEENBY_NOT_FOUND,
  // A tour could not be played, or one of its files could not be written.
  SEENBY_SCRIPT_FAILED,
  // A fault in seenby itself. The kit is still safe to free.
  SEENBY_INTERNAL,
} SeenbyStatus;

// How a row is worked.
typedef enum SeenbyRowKind {
  // It does something, opens a page or waits for a key.
  SEENBY_ROW_BUTTON,
  SEENBY_ROW_SWITCH_OFF,
  SEENBY_ROW_SWITCH_ON,
  // Less and more step through its values.
  SEENBY_ROW_CHOICE,
} SeenbyRowKind;

// What a scripted game does next.
typedef enum SeenbyNext {
  // Run for one tick, with the rules paused if the menu is open. Nothing need be drawn.
  SEENBY_NEXT_TICK,
  // Draw a frame with no time passing, and give it to seenby_save_shot.
  SEENBY_NEXT_SHOT,
  // Quit.
  SEENBY_NEXT_DONE,
} SeenbyNext;

// One player's session.
typedef struct SeenbyKit SeenbyKit;

// UTF-8 that ends in a zero byte.
typedef const char *SeenbyText;

// Something that the player can do. All but `id` may be zero or null.
typedef struct SeenbyAction {
  SeenbyText id;
  // Names with spaces between, such as "Space KeyJ". Keys go by position, with the W3C's codes.
  // A stick's come in fours: up, left, down, right.
  SeenbyText keys;
  // South, East, West, North, LeftBumper, LeftTrigger, LeftThumb, LeftStick, the same on the
  // right, DPadUp and its fellows, and Select.
  SeenbyText pad;
  // Left, Right, Middle, Back, Forward, WheelUp and WheelDown.
  SeenbyText mouse;
  // Whether it is a direction, and not a button.
  bool is_stick;
  // Whether it is held down in play, and so can be made a toggle.
  bool is_held;
  // Whether only the game's menus read it, so that it cannot be rebound.
  bool is_menu_only;
  // What the player reads, if not the id as words.
  SeenbyText name;
  // Actions of two different contexts may share a key.
  SeenbyText context;
} SeenbyAction;

// Something that the game plays. All but `id` may be zero or null.
typedef struct SeenbySound {
  SeenbyText id;
  // A few words without brackets. For speech, what is said.
  SeenbyText caption;
  // One of SEENBY_BUS_*.
  uint32_t bus;
  // Only music is captioned if it repeats.
  bool is_loop;
  // How many meters it carries, or 0 for any distance.
  float earshot;
  SeenbyText speaker;
} SeenbySound;

// In sRGB, with straight alpha.
typedef struct SeenbyColor {
  uint8_t r;
  uint8_t g;
  uint8_t b;
  uint8_t a;
} SeenbyColor;

// The colors of the menu and the captions.
typedef struct SeenbyTheme {
  // Behind text, and the text of the row that has the focus.
  struct SeenbyColor panel;
  struct SeenbyColor text;
  // Behind the row that has the focus.
  struct SeenbyColor focus;
  // Warnings and prompts.
  struct SeenbyColor notice;
} SeenbyTheme;

// All but `struct_size` may be zero or null.
typedef struct SeenbyGame {
  // sizeof(SeenbyGame), so that a header of another version is refused.
  size_t struct_size;
  // The folder among the user's settings that the options are kept in.
  SeenbyText name;
  // A file to keep them in instead. With neither, nothing is saved.
  SeenbyText options_file;
  const struct SeenbyAction *actions;
  size_t action_count;
  const struct SeenbySound *sounds;
  size_t sound_count;
  // The content of a file from `seenby presets`.
  SeenbyText presets;
  // The content of files from `seenby fit`: protanopia, deuteranopia, tritanopia.
  SeenbyText fitted_filters[3];
  // A JSON object from English texts to their translations.
  SeenbyText words;
  const struct SeenbyTheme *theme;
  // Whether a key that is taken is refused with a warning, and not swapped.
  bool refuses_conflicts;
  // Whether the game calls seenby_open_menu itself, so that Esc and Start do not open it.
  bool opens_menu_itself;
  // Options that the game does nothing for, which the menu then leaves out.
  bool lacks_cues;
  bool lacks_shake;
  bool lacks_flashes;
  // For development builds: F6 cycles visions, F7 the difference view and F8 presets.
  bool has_makers_keys;
} SeenbyGame;

// What a game needs to know to draw and to play sound. Never read it in the game's rules.
typedef struct SeenbyState {
  // Rises whenever something that is drawn may have changed, captions aside.
  uint64_t revision;
  // Pause the game while it is.
  bool is_menu_open;
  // Whether a row waits for a press. Send no menu commands for clicks then.
  bool is_waiting;
  bool shows_cues;
  bool high_contrast;
  bool allows_flashes;
  bool mono;
  // How much of its screen shake the game may use, 0 to 1.
  float shake;
  // What to multiply each SEENBY_BUS_*'s samples by, with the master volume and mute in it.
  float volumes[3];
  // The window's size, or zeros for the game's own.
  uint32_t resolution[2];
  bool fullscreen;
  // Whether the shader has to run.
  bool is_filtering;
  // Its uniforms seenby_filter, seenby_strength, seenby_sees and seenby_difference.
  float switches[4];
  struct SeenbyTheme theme;
  // Whether --tour or --shot plays, and not a person.
  bool is_scripted;
  bool has_seed;
  // From --seed.
  uint64_t seed;
} SeenbyState;

// An action now. Nothing is down while the menu is open.
typedef struct SeenbyActionState {
  // Whether a button is held, or toggled on.
  bool is_down;
  // How often it has gone down. A rise shows a tap that was shorter than a tick.
  uint32_t presses;
  // A stick's direction, with right and up positive.
  float x;
  float y;
} SeenbyActionState;

// How much text fits somewhere.
typedef struct SeenbyRoom {
  // Letters in a line.
  uint16_t columns;
  uint16_t lines;
} SeenbyRoom;

// In pixels, for one window, screen and player.
typedef struct SeenbySizes {
  // How much larger the window is than 1920x1080, for all but text.
  float ui_scale;
  // The height of a line of text, from ascender to descender.
  float line;
  // The same for the menu's title, and for a caption.
  float title_line;
  float caption_line;
  // How solid the strip behind a caption is, 0 to 1. Under 1, outline its letters in that color.
  float caption_background;
  // How far that outline reaches.
  float caption_outline;
  // The menu's panel, which is centered, and the padding inside it.
  float menu_width;
  float menu_height;
  float menu_padding;
  // The least width of a value between its arrows, so that they stay put as a number changes.
  float value_width;
} SeenbySizes;

typedef struct SeenbyPoint {
  float x;
  float y;
} SeenbyPoint;

// Corners, three to a triangle.
typedef struct SeenbyTriangles {
  const struct SeenbyPoint *corners;
  size_t corner_count;
} SeenbyTriangles;

typedef struct SeenbyRow {
  const char *label;
  // It may be empty.
  const char *value;
  enum SeenbyRowKind kind;
  // A color to show beside the value, unless its alpha is 0.
  struct SeenbyColor swatch;
} SeenbyRow;

typedef struct SeenbyPage {
  const char *title;
  const struct SeenbyRow *rows;
  size_t row_count;
  // The row that has the focus.
  size_t focus;
  // A prompt or a warning, or null.
  const char *notice;
  // The keys that work it.
  const char *hint;
  // The game's colors, to show under the rows.
  const struct SeenbyColor *swatches;
  size_t swatch_count;
  // A caption to show under the rows as captions are drawn, or null.
  const char *caption;
} SeenbyPage;

// A picture in 8-bit sRGB. Alpha is straight, and is left as it is.
typedef struct SeenbyPixels {
  uint8_t *data;
  // How many bytes `data` has.
  size_t size;
  uint32_t width;
  uint32_t height;
  // The order of a pixel's bytes: SEENBY_RGBA, SEENBY_BGRA or SEENBY_RGB.
  uint32_t format;
  // Bytes from one row's start to the next, or 0 if there is no gap.
  size_t stride;
  // Whether the first row is the lowest, as from glReadPixels.
  bool is_bottom_up;
} SeenbyPixels;

// In pixels, from the top left.
typedef struct SeenbyRect {
  float x;
  float y;
  float width;
  float height;
} SeenbyRect;

// A text as it was drawn. All but `text` and `box` may be zero or null.
typedef struct SeenbyLabel {
  SeenbyText text;
  // Where all of it would be, if nothing cut it off.
  struct SeenbyRect box;
  // The height of one line, if not the box's.
  float line;
  // Its letters' color, if that is opaque.
  struct SeenbyColor color;
  // Its name in findings, if not its first words.
  SeenbyText id;
  // The box that it is cut to.
  const struct SeenbyRect *clip;
  // Whether the player can scroll to what is cut off above and below.
  bool scrolls;
  // Whether it is grayed out.
  bool is_inactive;
  // Whether it is in the options menu, which hides all other texts.
  bool is_in_menu;
} SeenbyLabel;

// What to multiply a sound's samples by, with its bus's volume and mono in it.
typedef struct SeenbyMix {
  float left_from_left;
  float left_from_right;
  float right_from_left;
  float right_from_right;
} SeenbyMix;

// One line of a caption, centered in the window.
typedef struct SeenbyCaptionLine {
  const char *text;
  // From the window's top.
  float top;
  float height;
} SeenbyCaptionLine;

typedef struct SeenbyCaptions {
  const struct SeenbyCaptionLine *lines;
  size_t line_count;
} SeenbyCaptions;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the last failed call on this thread failed. It is never null, and lasts until another fails.
const char *seenby_error(void);

// The library's version, such as "0.1.0". Do not free it.
const char *seenby_version(void);

// Frees a text that seenby returned. Do not change its length before.
void seenby_text_free(char *text);

// Loads the player's options, and reads the kit's flags from main's arguments. Others are left
// alone, and `argv` may be null if `argc` is 0.
enum SeenbyStatus seenby_new(const struct SeenbyGame *game,
                             int argc,
                             char *const *argv,
                             struct SeenbyKit **kit);

// Saves any recording, and frees the kit even if that fails.
enum SeenbyStatus seenby_free(struct SeenbyKit *kit);

// Call this once a frame, before its input, with the seconds since the last call: on the clock,
// and in the game, which may be paused.
enum SeenbyStatus seenby_advance(struct SeenbyKit *kit, double real, double game);

enum SeenbyStatus seenby_state(const struct SeenbyKit *kit, struct SeenbyState *state);

// Every option, as a JSON object with the keys of the options file.
enum SeenbyStatus seenby_options(const struct SeenbyKit *kit, char **json);

// Changes and saves the options that a JSON object names. If one cannot be used, none is changed.
enum SeenbyStatus seenby_set_options(struct SeenbyKit *kit, SeenbyText json);

// Until this is called, the menu offers no resolution and no fullscreen.
enum SeenbyStatus seenby_set_monitor(struct SeenbyKit *kit, uint32_t width, uint32_t height);

// Says what the game is played on: "monitor", "tv", "tablet" or "phone".
enum SeenbyStatus seenby_set_screen(struct SeenbyKit *kit, SeenbyText screen);

// Says whether the game's output has Display P3's primaries, so that seenby_color is for them.
enum SeenbyStatus seenby_set_display_p3(struct SeenbyKit *kit, bool is_p3);

// Replaces the presets with a file's new content, as while a maker tunes them.
enum SeenbyStatus seenby_set_presets(struct SeenbyKit *kit, SeenbyText json);

// For makers: draws through a vision such as "deuteranopia", or "typical". It is never saved.
enum SeenbyStatus seenby_see_as(struct SeenbyKit *kit, SeenbyText vision);

// Replaces the translations. Null goes back to English.
enum SeenbyStatus seenby_set_words(struct SeenbyKit *kit, SeenbyText json);

// Passes on a key or a button of SEENBY_KEYBOARD, SEENBY_PAD or SEENBY_MOUSE, named as in
// SeenbyAction. Pass key repeats on too. "Escape" and "Start" open the menu.
enum SeenbyStatus seenby_button(struct SeenbyKit *kit,
                                uint32_t device,
                                SeenbyText name,
                                bool is_down);

// The same for a key by its USB usage, which is SDL's scancode. An unknown one is ignored.
enum SeenbyStatus seenby_usb_key(struct SeenbyKit *kit, uint32_t usage, bool is_down);

// Says what a key prints on the player's keyboard, for its label.
enum SeenbyStatus seenby_key_prints(struct SeenbyKit *kit, SeenbyText key, SeenbyText text);

// One of SEENBY_AXIS_*: a stick from -1 to 1, with right and up positive, or a trigger from 0 to 1.
enum SeenbyStatus seenby_axis(struct SeenbyKit *kit, uint32_t axis, float value);

// The window lost the focus or a pad was unplugged, so nothing is held any more.
enum SeenbyStatus seenby_let_go(struct SeenbyKit *kit);

enum SeenbyStatus seenby_action(const struct SeenbyKit *kit,
                                SeenbyText action,
                                struct SeenbyActionState *state);

// What an action is bound to now, on the device that was used last: "E" or "W A S D".
enum SeenbyStatus seenby_hint(const struct SeenbyKit *kit, SeenbyText action, char **text);

// The room in a share of the window's width and of its height, at this player's text size.
enum SeenbyStatus seenby_room(const struct SeenbyKit *kit,
                              float width,
                              float height,
                              float width_share,
                              float height_share,
                              struct SeenbyRoom *room);

// Says in `shows` which of `count` HUD texts to draw, given the most urgent first.
enum SeenbyStatus seenby_give_way(struct SeenbyRoom room,
                                  const SeenbyText *texts,
                                  size_t count,
                                  bool *shows);

// A question over its answers. One that is too long turns its own pages, by the `seconds` since
// it was asked.
enum SeenbyStatus seenby_dialog(struct SeenbyRoom room,
                                SeenbyText question,
                                SeenbyText answers,
                                double seconds,
                                char **text);

// The color to draw a role in: the player's own, their preset's, or the game's.
enum SeenbyStatus seenby_color(const struct SeenbyKit *kit,
                               SeenbyText role,
                               struct SeenbyColor *color);

enum SeenbyStatus seenby_sizes(const struct SeenbyKit *kit,
                               float width,
                               float height,
                               struct SeenbySizes *sizes);

// The file of DejaVu Sans, which has the arrows and the note that captions need. Do not free it.
enum SeenbyStatus seenby_font(const uint8_t **bytes, size_t *size);

// One of SEENBY_CUE_* around the origin, in units of about a pixel. Only notches have a `height`.
// There are no corners while the player has the cue off.
enum SeenbyStatus seenby_cue(const struct SeenbyKit *kit,
                             uint32_t cue,
                             float size,
                             float height,
                             struct SeenbyTriangles **shape);

void seenby_triangles_free(struct SeenbyTriangles *triangles);

// At "options", "sound", "display", "color", "own-colors", "captions", "controls" or "feel".
enum SeenbyStatus seenby_open_menu(struct SeenbyKit *kit, SeenbyText page);

enum SeenbyStatus seenby_close_menu(struct SeenbyKit *kit);

// One of SEENBY_MENU_*, for the pointer or a touch. Keys and pads work the menu by themselves.
enum SeenbyStatus seenby_menu_command(struct SeenbyKit *kit, uint32_t command);

// Moves the focus to the row that the pointer is on.
enum SeenbyStatus seenby_menu_focus(struct SeenbyKit *kit, size_t row);

// The page to draw, which is null while the menu is closed. It holds until the revision rises.
enum SeenbyStatus seenby_page(const struct SeenbyKit *kit, struct SeenbyPage **page);

void seenby_page_free(struct SeenbyPage *page);

// For makers: redraws pixels as a vision sees them, such as "deuteranopia". This and the two
// calls below work in place, on the calling thread.
enum SeenbyStatus seenby_simulate(const struct SeenbyPixels *pixels, SeenbyText vision);

// Applies the general filter for "protanopia", "deuteranopia" or "tritanopia", at 0 to 1.
enum SeenbyStatus seenby_correct(const struct SeenbyPixels *pixels,
                                 SeenbyText vision,
                                 float strength);

// Applies the player's filter and any --sees, for a game that draws without shaders.
enum SeenbyStatus seenby_filter_pixels(struct SeenbyKit *kit, const struct SeenbyPixels *pixels);

// A fragment shader with every filter and vision, to draw the finished frame through. It reads
// the texture seenby_screen, in linear light if `is_linear`, and SeenbyState's switches.
enum SeenbyStatus seenby_shader(uint32_t dialect, bool is_linear, char **text);

// The shader's texture seenby_lut, which is null unless the player's filter is a fitted one.
// SFML's shader also needs its height, as seenby_lut_height.
enum SeenbyStatus seenby_lut(const struct SeenbyKit *kit, struct SeenbyPixels **picture);

// Only for what seenby_lut returned.
void seenby_lut_free(struct SeenbyPixels *picture);

// If SeenbyState says `is_scripted`, call this once, with the seconds of one tick of the rules.
enum SeenbyStatus seenby_begin_script(struct SeenbyKit *kit, double tick);

enum SeenbyStatus seenby_next(struct SeenbyKit *kit, enum SeenbyNext *next);

// Reports something that the player has to see, such as a "foe". Call this and the two below in
// the order of drawing. Outside a shot they do nothing, so a game can call them on every frame.
enum SeenbyStatus seenby_add_subject(struct SeenbyKit *kit, SeenbyText role, struct SeenbyRect box);

// Reports a text that the player has to read.
enum SeenbyStatus seenby_add_label(struct SeenbyKit *kit, const struct SeenbyLabel *label);

// Reports a part of the interface that hides what was drawn before it.
enum SeenbyStatus seenby_add_panel(struct SeenbyKit *kit, struct SeenbyRect box);

// Saves the finished frame, after its filter, with its scene. The pixels are only read.
enum SeenbyStatus seenby_save_shot(struct SeenbyKit *kit, const struct SeenbyPixels *frame);

// Call this before each tick of the rules. It does nothing without --record.
enum SeenbyStatus seenby_record_tick(struct SeenbyKit *kit);

// Says that something began, for tours to wait for and for timing promises.
enum SeenbyStatus seenby_begin_event(struct SeenbyKit *kit, SeenbyText name);

// Says that the oldest unfinished event of this name ended.
enum SeenbyStatus seenby_end_event(struct SeenbyKit *kit, SeenbyText name);

// Gives playtests the state of the rules, each tick, in as many calls as suits. Leave out
// pointers, and the padding in structs.
enum SeenbyStatus seenby_hash_state(struct SeenbyKit *kit, const void *state, size_t size);

// Call this whenever the game asks for a sound, for its caption. The sound is so many meters from
// the listener toward the frame's right, and toward its top, which in 3D is ahead.
enum SeenbyStatus seenby_sound_starts(struct SeenbyKit *kit,
                                      SeenbyText sound,
                                      float right,
                                      float up);

enum SeenbyStatus seenby_mix(const struct SeenbyKit *kit,
                             SeenbyText sound,
                             float right,
                             float up,
                             struct SeenbyMix *mix);

// The lines to draw in a window, from the top down, clear of the boxes of the game's own `texts`.
// Those may be null if there are none.
enum SeenbyStatus seenby_captions(const struct SeenbyKit *kit,
                                  float width,
                                  float height,
                                  const struct SeenbyRect *texts,
                                  size_t text_count,
                                  struct SeenbyCaptions **captions);

void seenby_captions_free(struct SeenbyCaptions *captions);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SEENBY_H */
