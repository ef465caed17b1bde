// Times the C library: pixels at three sizes, and the calls of one frame.
#include <seenby.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void check(SeenbyStatus status) {
  if (status == SEENBY_OK) return;
  fprintf(stderr, "%s\n", seenby_error());
  exit(2);
}

static double milliseconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static void time_pixels(uint32_t width, uint32_t height, uint32_t format) {
  const size_t size = (size_t)4 * width * height;
  const SeenbyPixels pixels = {.data = malloc(size), .size = size, .width = width, .height = height, .format = format};
  if (!pixels.data) exit(2);
  enum { ROUNDS = 10 };
  double simulating = 0, correcting = 0;
  for (int round = 0; round < ROUNDS; round++) {
    for (size_t at = 0; at < size; at++) pixels.data[at] = (uint8_t)(at * 2654435761u >> 13);
    const double start = milliseconds();
    check(seenby_correct(&pixels, "deuteranopia", 1));
    const double middle = milliseconds();
    check(seenby_simulate(&pixels, "deuteranopia"));
    simulating += milliseconds() - middle;
    correcting += middle - start;
  }
  printf("C, %ux%u %s: seenby_simulate %.3f ms, seenby_correct %.3f ms\n", width, height,
         format == SEENBY_RGBA ? "RGBA" : "BGRA", simulating / ROUNDS, correcting / ROUNDS);
  free(pixels.data);
}

static void time_frame(void) {
  const SeenbyAction actions[] = {{.id = "move", .keys = "KeyW KeyA KeyS KeyD", .is_stick = true},
                                  {.id = "fire", .keys = "Space"}};
  const SeenbyGame game = {.struct_size = sizeof game, .actions = actions, .action_count = 2};
  SeenbyKit *kit;
  check(seenby_new(&game, 0, NULL, &kit));
  check(seenby_set_options(kit, "{\"cues\": true}"));
  enum { FRAMES = 10000, CUES = 20 };
  const double start = milliseconds();
  for (int frame = 0; frame < FRAMES; frame++) {
    SeenbyState state;
    SeenbyActionState action;
    check(seenby_advance(kit, 0.016, 0.016));
    check(seenby_button(kit, SEENBY_KEYBOARD, "Space", frame % 2));
    check(seenby_state(kit, &state));
    check(seenby_action(kit, "move", &action));
    check(seenby_action(kit, "fire", &action));
    for (int cue = 0; cue < CUES; cue++) {
      SeenbyTriangles *ring;
      check(seenby_cue(kit, SEENBY_CUE_HOSTILE_RING, 8, 0, &ring));
      seenby_triangles_free(ring);
    }
  }
  printf("C, a frame with %d cues: %.1f microseconds\n", CUES, 1e3 * (milliseconds() - start) / FRAMES);
  check(seenby_free(kit));
}

int main(void) {
  time_pixels(64, 64, SEENBY_RGBA);
  time_pixels(1920, 1080, SEENBY_RGBA);
  time_pixels(1920, 1080, SEENBY_BGRA);
  time_pixels(7680, 4320, SEENBY_RGBA);
  time_frame();
}
