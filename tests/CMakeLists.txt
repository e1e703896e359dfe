find_package(GTest REQUIRED)

# Tests spend their time in the layers, so their own code is built for quick compiling.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC files GTest::gtest)

embed_directory(test_support import_fixtures
                "${CMAKE_CURRENT_SOURCE_DIR}/files/bestiaries/fixtures")

add_custom_target(tests)
foreach(layer core protocol files server)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer}/*.cpp")
  add_executable(${layer}_tests EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${layer}_tests PRIVATE test_support ${layer} GTest::gtest_main)
  add_test(NAME ${layer} COMMAND ${layer}_tests)
  add_dependencies(tests ${layer}_tests)
endforeach()

# They link only in the fuzz preset. The others list them for clang-tidy.
add_custom_target(fuzzers)
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
foreach(source IN LISTS fuzz_sources)
  cmake_path(GET source STEM fuzzer)
  add_executable(${fuzzer} EXCLUDE_FROM_ALL ${source})
  target_include_directories(${fuzzer} PRIVATE .)
  target_link_libraries(${fuzzer} PRIVATE files)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${fuzzer})
endforeach()
