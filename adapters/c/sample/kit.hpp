// seenby's C interface, with errors as exceptions and results that free themselves.
#pragma once

#include <memory>
#include <seenby.h>
#include <stdexcept>
#include <string>

inline void check(SeenbyStatus status) {
  if (status != SEENBY_OK) throw std::runtime_error(seenby_error());
}

// Calls a function whose last parameter is where its result goes.
template <typename T, typename Function, typename... Arguments> T ask(Function function, Arguments... arguments) {
  T result;
  check(function(arguments..., &result));
  return result;
}

struct Free {
  void operator()(SeenbyKit *kit) const { seenby_free(kit); }
  void operator()(char *text) const { seenby_text_free(text); }
  void operator()(SeenbyPage *page) const { seenby_page_free(page); }
  void operator()(SeenbyCaptions *captions) const { seenby_captions_free(captions); }
  void operator()(SeenbyTriangles *triangles) const { seenby_triangles_free(triangles); }
  void operator()(SeenbyPixels *picture) const { seenby_lut_free(picture); }
};

// The same for a result that has to be freed.
template <typename T, typename Function, typename... Arguments>
std::unique_ptr<T, Free> take(Function function, Arguments... arguments) {
  return std::unique_ptr<T, Free>(ask<T *>(function, arguments...));
}

inline SeenbyState stateOf(const SeenbyKit *kit) { return ask<SeenbyState>(seenby_state, kit); }
