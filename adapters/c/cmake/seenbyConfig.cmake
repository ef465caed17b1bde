# Defines seenby::static and seenby::shared. The package may be moved as a whole.
if(TARGET seenby::static)
  return()
endif()

get_filename_component(_seenby_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(_seenby_lib "${_seenby_prefix}/lib")

add_library(seenby::static STATIC IMPORTED)
add_library(seenby::shared SHARED IMPORTED)
set_target_properties(seenby::static seenby::shared PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_seenby_prefix}/include")
set_target_properties(seenby::static PROPERTIES
  IMPORTED_LOCATION "${_seenby_lib}/${CMAKE_STATIC_LIBRARY_PREFIX}seenby_c${CMAKE_STATIC_LIBRARY_SUFFIX}")

if(WIN32)
  set_target_properties(seenby::shared PROPERTIES IMPORTED_LOCATION "${_seenby_prefix}/bin/seenby_c.dll")
  if(MINGW)
    set_target_properties(seenby::shared PROPERTIES IMPORTED_IMPLIB "${_seenby_lib}/libseenby_c.dll.a")
  else()
    set_target_properties(seenby::shared PROPERTIES IMPORTED_IMPLIB "${_seenby_lib}/seenby_c.dll.lib")
  endif()
  target_link_libraries(seenby::static INTERFACE bcrypt dbghelp ntdll ole32 shell32 userenv ws2_32)
else()
  set_target_properties(seenby::shared PROPERTIES
    IMPORTED_LOCATION "${_seenby_lib}/libseenby_c${CMAKE_SHARED_LIBRARY_SUFFIX}")
  include(CMakeFindDependencyMacro)
  find_dependency(Threads)
  target_link_libraries(seenby::static INTERFACE Threads::Threads ${CMAKE_DL_LIBS} m)
endif()

unset(_seenby_lib)
unset(_seenby_prefix)
