cmake_minimum_required(VERSION 3.20)
project(seenby_tests C)

find_package(seenby 0.1 REQUIRED)

foreach(linking static shared)
  add_executable(${linking} interface.c)
  set_target_properties(${linking} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(${linking} PRIVATE -Wall -Wextra -Wpedantic -Werror)
  target_link_libraries(${linking} PRIVATE seenby::${linking} m)
endforeach()
