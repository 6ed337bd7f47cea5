# Puts text files inside the executable. Defines `std::string_view drydraw::SCOPE::FUNCTION(std::string_view name)`, which
# returns the file of that name, or nothing.
function(drydraw_embed target scope function)
  set(code "#include <string_view>\nnamespace drydraw::${scope} {\nstd::string_view ${function}(std::string_view name) {\n")
  foreach(path IN LISTS ARGN)
    get_filename_component(name ${path} NAME)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND code "  if (name == \"${name}\") {\n    static const char kText[] = {${bytes}0};\n"
                       "    return {kText, sizeof kText - 1};\n  }\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  string(APPEND code "  return {};\n}\n}\n")
  file(CONFIGURE OUTPUT ${function}.cpp CONTENT "${code}" @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()

