#include "files/bestiaries/formats/five_etools/copy.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"

namespace rk::importers {
namespace {

// About its size as JSON. It stops counting once that is over the limit.
void add_weight(const Json& value, std::size_t& bytes) {
  bytes += 8;
  if (const auto* text = if_text(value)) {
    bytes += text->size();
  } else if (const auto* items = if_list(value)) {
    for (const auto& item : *items) {
      if (bytes > limits::copy_bytes) return;
      add_weight(item, bytes);
    }
  } else if (const auto* fields = if_fields(value)) {
    for (const auto& field : *fields) {
      if (bytes > limits::copy_bytes) return;
      bytes += field.first.size();
      add_weight(field.second, bytes);
    }
  }
}

}  // namespace

Json& MonsterCopy::field_in(Json& object, std::string_view key) {
  if (!object.is_object()) object = Json::object();
  spend(object.size());
  return object[std::string(key)];
}

void MonsterCopy::remark(std::string cause) {
  if (remarks.size() < limits::list_items) remarks.push_back(std::move(cause));
}

void MonsterCopy::spend(std::size_t more_steps) {
  steps += more_steps;
  if (steps > limits::copy_steps_per_creature) throw CopyRefused("its changes take too much work");
}

void MonsterCopy::spend_on(Node value) {
  constexpr std::size_t steps_per_byte = 4;
  std::size_t bytes = 0;
  if (value) add_weight(*value.get(), bytes);
  spend(bytes * steps_per_byte);
  if (bytes > limits::copy_bytes) {
    throw CopyRefused(fmt::format("the copy grows beyond {} KiB", limits::copy_bytes / 1024));
  }
}

}  // namespace rk::importers
