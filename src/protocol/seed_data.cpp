#include "protocol/seed_data.hpp"

#include "protocol/codec/read.hpp"
#include "protocol/embedded.hpp"

namespace rk {
namespace {

template <class T>
T read_seed(std::string_view path) {
  const auto* file = find_file(embedded_seed_data(), path);
  auto seed = codec::from_json<T>(file ? file->bytes : "", codec::Dialect::stored);
  if (!seed) throw std::logic_error(fmt::format("seed-data/{}: {}", path, seed.error().message));
  return std::move(*seed);
}

}  // namespace

const Rulebook& bundled_rules() {
  static const Rulebook rules{
      .bestiary = Bestiary(read_seed<BestiaryFile>("bestiary.json").creatures),
      .difficulty = read_seed<DifficultyTables>("difficulty.json")};
  return rules;
}

}  // namespace rk
