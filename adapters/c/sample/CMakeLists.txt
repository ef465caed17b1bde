cmake_minimum_required(VERSION 3.20)
project(skimmer CXX)

find_package(seenby 0.1 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics)

file(READ presets.json PRESETS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS presets.json)
file(CONFIGURE OUTPUT presets.hpp CONTENT "inline const char *const presets = R\"json(@PRESETS@)json\";\n" @ONLY)

add_executable(skimmer canvas.cpp input.cpp main.cpp menu.cpp screen.cpp speaker.cpp view.cpp world.cpp)
target_compile_features(skimmer PRIVATE cxx_std_20)
target_include_directories(skimmer PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(skimmer PRIVATE seenby::static sfml-audio sfml-graphics)
# The generator expression keeps Visual Studio and Xcode from adding a folder of their own.
set_target_properties(skimmer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/bin>")
if(NOT MSVC)
  target_compile_options(skimmer PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
endif()
