# Only ./run bench builds these.
file(GLOB load_sources CONFIGURE_DEPENDS load/*.cpp)
add_executable(load-generator EXCLUDE_FROM_ALL ${load_sources})
target_link_libraries(load-generator PRIVATE protocol)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  # Not test_support, whose unoptimised copies of inline functions would win at link time.
  add_executable(micro-benchmarks EXCLUDE_FROM_ALL
                 micro/command_path.cpp micro/rehearsal.cpp ../tests/support/play.cpp)
  target_include_directories(micro-benchmarks PRIVATE ../tests)
  target_link_libraries(micro-benchmarks PRIVATE protocol PkgConfig::jemalloc
                        benchmark::benchmark_main)
endif()

add_executable(cost-benchmarks EXCLUDE_FROM_ALL cost/main.cpp cost/crowded_table.cpp
               ../tests/support/play.cpp ../tests/support/random_play.cpp)
target_include_directories(cost-benchmarks PRIVATE ../tests)
target_link_libraries(cost-benchmarks PRIVATE protocol PkgConfig::jemalloc)
