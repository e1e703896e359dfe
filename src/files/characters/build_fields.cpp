#include "files/characters/build_fields.hpp"

#include "core/rulesets/characters.hpp"
#include "files/text/words.hpp"
#include "protocol/codec/read.hpp"

namespace rk::characters {
namespace {

// Brings what people type to the form that the strict codec takes: "Has Shield", "3" for 3.
struct Tidier {
  template <class T>
  static void tidy(Json& value, const T* /*as*/) {
    if constexpr (std::is_enum_v<T>) {
      for (const auto name : enum_names<T>) {
        if (value.is_string() && is_same_name(*if_text(value), name)) value = name;
      }
    } else if constexpr (codec::Record<T>) {
      tidy_record<T>(value);
    }
  }

  template <int Min, int Max>
  static void tidy(Json& value, const Int<Min, Max>* /*as*/) {
    if (value.is_structured()) return;
    const auto number = importers::whole_number(value.is_string() ? *if_text(value) : value.dump());
    if (number) value = *number;
  }

  template <class T>
  static void tidy(Json& value, const std::optional<T>* /*as*/) {
    tidy(value, static_cast<const T*>(nullptr));
  }

  template <class T, std::size_t MaxItems>
  static void tidy(Json& value, const List<T, MaxItems>* /*as*/) {
    if (!value.is_array() || value.size() > MaxItems) return;
    for (auto& item : value) tidy(item, static_cast<const T*>(nullptr));
  }

  template <class T>
  static void tidy_record(Json& value) {
    if (!value.is_object() || value.size() > limits::list_items) return;
    LooseFields fields(value);
    auto tidied = Json::object();
    const T record{};
    codec::for_each_field<T>([&](const codec::Key& key, auto member) {
      auto field = fields.take({key.name()});
      if (!field) return;
      tidy(*field, &(record.*member));
      tidied[std::string(key.name())] = std::move(*field);
    });
    tidied.update(fields.rest());
    value = std::move(tidied);
  }
};

template <class T>
bool has_a_key_of(const Json& value) {
  if (!value.is_object()) return false;
  const LooseFields fields(value);
  return std::ranges::any_of(codec::field_names<T>, [&](auto name) { return fields.has(name); });
}

struct Attempt {
  std::string_view key;
  std::optional<std::string> problem;
};

// Absent unless the file has a field of that name which `looks_ours`.
template <class T>
std::optional<Attempt> try_to_read(const LooseFields& fields, std::string_view key,
                                   bool (*looks_ours)(const Json&), T& target) {
  const auto keys = fields.keys_for({key});
  if (keys.size() != 1 || !looks_ours(fields.rest().at(keys.front()))) return std::nullopt;
  try {
    Json holder;
    auto& value = holder[std::string(key)] = fields.rest().at(keys.front());
    Tidier::tidy(value, &target);
    const codec::Input root(holder, codec::Dialect::wire);
    codec::Reader::read(*root.field(key), target);
    return Attempt{key};
  } catch (const codec::InputError& error) {
    return Attempt{key, error.rejection.message};
  }
}

bool lists_classes(const Json& value) {
  return value.is_array() && !value.empty() && has_a_key_of<ClassLevels>(value.front());
}

std::optional<std::string> problem_with(const Rulebook& rules, const Character& character) {
  const auto valid = validate_as_played(rules, character);
  return valid ? std::nullopt : std::optional(valid.error().message);
}

}  // namespace

std::vector<std::string> take_classes_and_build(LooseFields& fields, const Rulebook& rules,
                                                Character& character) {
  const auto plain = character;
  List<ClassLevels, limits::classes> classes;
  Build build;
  auto of_classes = try_to_read(fields, "classes", lists_classes, classes);
  auto of_build = try_to_read(fields, "build", has_a_key_of<Build>, build);
  if (of_classes && !of_classes->problem) character.classes = std::move(classes);
  if (of_build && !of_build->problem) character.build = std::move(build);

  if (const auto problem = problem_with(rules, character)) {
    auto without_classes = character;
    without_classes.classes.reset();
    auto without_build = character;
    without_build.build.reset();
    for (const auto& lesser : {without_classes, without_build, plain}) {
      if (problem_with(rules, lesser)) continue;
      if (character.classes && !lesser.classes) of_classes->problem = problem;
      if (character.build && !lesser.build) of_build->problem = problem;
      character = lesser;
      break;
    }
  }

  std::vector<std::string> warnings;
  for (const auto& attempt : {of_classes, of_build}) {
    if (!attempt) continue;
    if (!attempt->problem) {
      fields.take({attempt->key});
      continue;
    }
    warnings.push_back(fmt::format("\"{}\" is kept in the file, and the sheet doesn't use it: {}",
                                   attempt->key, *attempt->problem));
  }
  return warnings;
}

}  // namespace rk::characters
