cmake_minimum_required(VERSION 3.25)
project(roundkeeper VERSION 0.2.0 LANGUAGES CXX)

set(ROUNDKEEPER_CLIENT_DIR "${PROJECT_SOURCE_DIR}/build/client"
    CACHE PATH "The built web client, to compile into the program")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Designated initialisers leave members to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow=local -Wno-missing-field-initializers)
# A rejection that nobody looks at is a fault, in every build.
add_compile_options(-Werror=unused-result)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${CCACHE}")
endif()
find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()

set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS locale url)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(turbojpeg REQUIRED IMPORTED_TARGET libturbojpeg)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

include(cmake/embed.cmake)

# A layer is a library whose include path holds only itself and the layers that it links, so an
# include that points the wrong way doesn't compile.
function(add_layer layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "src/${layer}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${layer} STATIC ${sources})
  # Each unit reads the same headers again, so they are few, and even so that the cores end together.
  list(LENGTH sources count)
  math(EXPR units "(${count} + 84) / 85")
  math(EXPR batch "(${count} + ${units} - 1) / ${units}")
  set_target_properties(${layer} PROPERTIES UNITY_BUILD_BATCH_SIZE ${batch})
  set(root "${PROJECT_BINARY_DIR}/layers/${layer}")
  file(MAKE_DIRECTORY "${root}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${layer}" "${root}/${layer}" SYMBOLIC)
  target_include_directories(${layer} PUBLIC "${root}")
endfunction()

add_layer(core)
target_link_libraries(core PUBLIC Boost::headers fmt::fmt PkgConfig::utf8proc)

# By itself, so that changing a topic's rule doesn't compile the variants again.
set_source_files_properties(src/core/topics/topics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_layer(protocol)
target_link_libraries(protocol PUBLIC core nlohmann_json::nlohmann_json)
embed_directory(protocol embedded_seed_data "${PROJECT_SOURCE_DIR}/seed-data")

add_executable(roundkeeper-schemas EXCLUDE_FROM_ALL src/protocol/schema/main.cpp)
target_link_libraries(roundkeeper-schemas PRIVATE protocol)
target_compile_options(roundkeeper-schemas PRIVATE -O0)

add_layer(files)
target_link_libraries(files PUBLIC protocol Boost::locale ICU::i18n ICU::uc PkgConfig::re2
                      PRIVATE PkgConfig::cmark PkgConfig::expat PkgConfig::gumbo PkgConfig::yaml
                      PkgConfig::zip PkgConfig::png PkgConfig::sodium PkgConfig::turbojpeg)

add_layer(server)
target_link_libraries(server PUBLIC files Boost::url spdlog::spdlog CLI11::CLI11
                      OpenSSL::SSL
                      PkgConfig::hiredis PkgConfig::prometheus PkgConfig::qrencode
                      PkgConfig::sodium)
target_compile_definitions(server PUBLIC BOOST_ASIO_NO_DEPRECATED BOOST_ASIO_DISABLE_CO_AWAIT
                           PRIVATE ROUNDKEEPER_VERSION="${PROJECT_VERSION}")
embed_directory(server embedded_scripts "${PROJECT_SOURCE_DIR}/src/server/store/scripts")
embed_directory(server embedded_client "${ROUNDKEEPER_CLIENT_DIR}")

add_executable(roundkeeper src/server/main.cpp)
target_link_libraries(roundkeeper PRIVATE server)
# The sanitizers of the Debug presets bring an allocator of their own.
target_link_libraries(roundkeeper PRIVATE $<$<CONFIG:Release>:PkgConfig::jemalloc>)

include(cmake/package.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
