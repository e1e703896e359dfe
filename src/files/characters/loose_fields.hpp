#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/types/rejection.hpp"
#include "core/vocabulary/name_match.hpp"
#include "files/text/loose_json.hpp"

// JSON as people write it: "Armor Bonus" for armorBonus, and "16" or 16.0 for 16.
namespace rk::characters {

// The names that one field goes by, the usual one first.
using FieldNames = std::initializer_list<std::string_view>;

// Takes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark or a Markdown fence.
Result<Json> parse_loosely(std::string_view bytes);

// The field under whichever spelling the object has, added if it has none.
Json& field_in(Json& object, FieldNames names);

// Hands out an object's fields, and keeps those that nobody asks for. Throws codec::InputError.
class LooseFields {
 public:
  explicit LooseFields(Json fields);

  // The keys that spell the first of the names that is there. Two are enough to tell of a clash.
  std::vector<std::string> keys_for(FieldNames names) const;
  bool has(std::string_view name) const { return !keys_for({name}).empty(); }

  // A null counts as absent.
  std::optional<Json> take(FieldNames names);
  std::optional<int> take_integer(FieldNames names, int min, int max);
  std::optional<std::string> take_text(FieldNames names);

  // Text alone is a list of one.
  Json take_list(FieldNames names);

  // Has no fields when the object is absent.
  LooseFields take_object(FieldNames names);

  // Puts back what was taken and not used, unless that is nothing.
  void keep(std::string_view name, const LooseFields& inner);
  void keep(std::string_view name, Json value);

  const Json& rest() const { return rest_; }

  [[noreturn]] void fail(std::string_view name, std::string_view problem) const;

 private:
  Json rest_;
  std::vector<std::pair<Spelling, std::string>> keys_;
  std::string path_;  // "abilities."
};

}  // namespace rk::characters
