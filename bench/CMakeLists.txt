# Only ./run bench builds these.
file(GLOB load_sources CONFIGURE_DEPENDS load/*.cpp)
add_executable(load-generator EXCLUDE_FROM_ALL ${load_sources})
target_link_libraries(load-generator PRIVATE protocol)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(micro-benchmarks EXCLUDE_FROM_ALL micro/command_path.cpp)
  target_link_libraries(micro-benchmarks PRIVATE test_support benchmark::benchmark_main)
endif()
