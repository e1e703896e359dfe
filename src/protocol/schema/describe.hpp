#pragma once

#include <boost/mp11/list.hpp>
#include <nlohmann/json.hpp>
#include <string>

#include "protocol/codec/json.hpp"
#include "protocol/codec/patch_of.hpp"
#include "protocol/codec/shapes.hpp"

namespace rk::schema {

// What the server reads allows no other keys. What it writes may gain some in a later release.
enum class Flow : unsigned char { read, written };

// Gathers the JSON Schema definitions of types, and of all the types inside them.
class Definitions {
 public:
  explicit Definitions(codec::Dialect dialect) : dialect_(dialect) {}

  // A type inside both flows is described as the first one added has it.
  template <class... T>
  void add(Flow flow) {
    flow_ = flow;
    (describe(Of<T>{}), ...);
  }

  const Json& all() const { return definitions_; }

 private:
  template <class T>
  using Of = std::type_identity<T>;

  template <class T>
  Json describe(Of<T> /*unused*/) {
    if constexpr (std::same_as<T, bool>) {
      return typed("boolean");
    } else if constexpr (std::is_enum_v<T>) {
      return named(enum_type_name(T{}), [] { return choice(enum_names<T>); });
    } else if constexpr (std::integral<T>) {
      return typed("integer");
    } else if constexpr (std::same_as<T, std::string>) {
      return typed("string");
    } else if constexpr (codec::Sequence<T>) {
      return with(typed("array"), "items", describe(Of<typename T::value_type>{}));
    } else if constexpr (codec::Union<T>) {
      return named(T::type_name, [&] { return any_of(Of<codec::AlternativesOf<T>>{}); });
    } else if constexpr (boost::mp11::mp_is_list<T>::value) {
      return record<T>("");  // instances of one template share a name, so each stands in place
    } else {
      return named(T::type_name, [&] { return record<T>(""); });
    }
  }

  template <int Min, int Max>
  Json describe(Of<Int<Min, Max>> /*unused*/) {
    return with(with(typed("integer"), "minimum", Min), "maximum", Max);
  }

  template <std::size_t MaxChars>
  Json describe(Of<Text<MaxChars>> /*unused*/) {
    return text(1, MaxChars);
  }

  template <std::size_t MaxChars>
  Json describe(Of<Prose<MaxChars>> /*unused*/) {
    return text(0, MaxChars);
  }

  static Json describe(Of<DiceText> /*unused*/) { return text(1, limits::dice_expression_chars); }

  template <class Tag>
  Json describe(Of<Id<Tag>> /*unused*/) {
    return text(1, limits::id_chars);
  }

  template <class T, std::size_t MaxItems>
  Json describe(Of<List<T, MaxItems>> /*unused*/) {
    return with(describe(Of<std::vector<T>>{}), "maxItems", MaxItems);
  }

  template <class T>
  Json describe(Of<Shared<T>> /*unused*/) {
    return describe(Of<T>{});
  }

  template <class T>
  Json describe(Of<std::optional<T>> /*unused*/) {
    return describe(Of<T>{});
  }

  template <class T>
  Json describe(Of<Nullable<T>> /*unused*/) {
    return with({}, "anyOf", Json::array({describe(Of<T>{}), typed("null")}));
  }

  template <class K, class V>
  Json describe(Of<std::map<K, V>> /*unused*/) {
    return with(typed("object"), "additionalProperties", describe(Of<V>{}));
  }

  template <class T>
  Json describe(Of<PatchOf<T>> /*unused*/) {
    const auto meaning = "A JSON Merge Patch (RFC 7396) on the " + std::string(T::type_name);
    return with(with(typed("object"), "description", meaning.c_str()), "additionalProperties",
                true);
  }

  // A record is tagged only inside a union, so alternatives stand in place.
  template <class... Each>
  Json any_of(Of<std::variant<Each...>> /*unused*/) {
    auto alternatives = Json::array();
    (alternatives.emplace_back(record<Each>(codec::tag_of<Each>())), ...);
    return with({}, "oneOf", std::move(alternatives));
  }

  template <class T>
  Json record(std::string_view tag) {
    auto properties = Json::object();
    auto required = Json::array();
    if (!tag.empty()) {
      properties["type"] = with({}, "const", tag);
      required.emplace_back("type");
    }
    codec::for_each_field<T>([&]<class Field>(const codec::Key& key, Field T::* /*member*/) {
      properties[std::string(key.name())] = describe(Of<Field>{});
      if (!codec::may_be_absent<Field>(dialect_)) required.emplace_back(key.name());
    });
    auto schema = with(typed("object"), "properties", std::move(properties));
    if (!required.empty()) schema["required"] = std::move(required);
    if (flow_ == Flow::read) schema["additionalProperties"] = false;
    return schema;
  }

  Json named(std::string_view name, const auto& define) {
    if (!definitions_.contains(name)) {
      auto definition = define();
      definitions_[std::string(name)] = std::move(definition);
    }
    return with({}, "$ref", "#/$defs/" + std::string(name));
  }

  static Json with(Json schema, std::string_view key, Json value) {
    schema[std::string(key)] = std::move(value);
    return schema;
  }

  static Json typed(std::string_view type) { return with({}, "type", type); }

  static Json text(std::size_t min, std::size_t max) {
    return with(with(typed("string"), "minLength", min), "maxLength", max);
  }

  static Json choice(const auto& names) { return with({}, "enum", names); }

  codec::Dialect dialect_;
  Flow flow_ = Flow::read;
  Json definitions_;
};

}  // namespace rk::schema
