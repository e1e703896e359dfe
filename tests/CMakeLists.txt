find_package(GTest REQUIRED)

# Tests spend their time in the layers, so their own code is built for quick compiling.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC protocol GTest::gtest)

add_custom_target(tests)
foreach(layer core protocol server)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer}/*.cpp")
  add_executable(${layer}_tests EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${layer}_tests PRIVATE test_support ${layer} GTest::gtest_main)
  add_test(NAME ${layer} COMMAND ${layer}_tests)
  add_dependencies(tests ${layer}_tests)
endforeach()
