#include "fuzz/import_promises.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  rk::fuzz::require_sound_import(rk::fuzz::text_of(data, size), {.rows_are_party = size % 8 == 0});
  return 0;
}
