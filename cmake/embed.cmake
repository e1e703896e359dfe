# Compiles a directory's files into a target, as `std::span<const EmbeddedFile> <function>()`.
# The list is made again on every build, and the object is rebuilt only when a file differs.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_directory target function directory)
    set(source "${PROJECT_BINARY_DIR}/embedded/${function}.cpp")
    add_custom_target(${function}
      COMMAND "${CMAKE_COMMAND}" -D "function=${function}" -D "directory=${directory}"
              -D "source=${source}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      BYPRODUCTS "${source}"
      COMMENT "Checking ${function}"
      VERBATIM)
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

file(GLOB_RECURSE paths RELATIVE "${directory}" "${directory}/*")
list(LENGTH paths count)
set(data "")
set(entries "")
foreach(path IN LISTS paths)
  file(SHA256 "${directory}/${path}" hash)
  file(SIZE "${directory}/${path}" size)
  string(MAKE_C_IDENTIFIER "${function}_${path}_${hash}" symbol)
  string(APPEND data
    "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${directory}/${path}\"\n.popsection)\");\n"
    "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[];\n")
  string(APPEND entries "    {\"${path}\", {${symbol}, ${size}}},\n")
endforeach()

file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <array>
#include "protocol/stored/embedded.hpp"
@data@
namespace rk {
std::span<const EmbeddedFile> @function@();
}
std::span<const rk::EmbeddedFile> rk::@function@() {
  static const std::array<EmbeddedFile, @count@> files{{
@entries@  }};
  return files;
}
]])
