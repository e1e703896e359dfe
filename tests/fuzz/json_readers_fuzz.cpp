#include "fuzz/import_promises.hpp"
#include "fuzz/json_mutator.hpp"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  return rk::fuzz::mutate_json(data, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  rk::fuzz::require_sound_import(rk::fuzz::text_of(data, size), {});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
