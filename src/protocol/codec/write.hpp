#pragma once

#include <cstdint>
#include <string>

#include "protocol/codec/patch_of.hpp"
#include "protocol/codec/shapes.hpp"

namespace rk::codec {

// Writes JSON straight from typed values, with no tree in between.
class Writer {
 public:
  Writer(std::string& out, Dialect dialect) : out_(out), dialect_(dialect) {}

  template <class T>
  void write(const T& value) {
    if constexpr (std::same_as<T, bool>) {
      out_ += value ? "true" : "false";
    } else if constexpr (std::is_enum_v<T>) {
      write_text(name_of(value));
    } else if constexpr (std::convertible_to<T, std::int64_t>) {
      write_integer(value);
    } else if constexpr (std::derived_from<T, std::string>) {
      write_text(value);
    } else if constexpr (Sequence<T>) {
      write_items(value);
    } else if constexpr (Union<T>) {
      std::visit([this](const auto& each) { write_tagged(each); }, value);
    } else {
      out_ += '{';
      write_fields(value);
      close('}');
    }
  }

  template <class Tag>
  void write(const Id<Tag>& id) {
    write_text(id.text);
  }

  template <class T>
  void write(const Shared<T>& value) {
    write(*value);
  }

  template <class T>
  void write(const Nullable<T>& value) {
    if (!value.given) return write_null();
    write(*value.given);
  }

  template <class K, class V>
  void write(const std::map<K, V>& entries) {
    out_ += '{';
    for (const auto& [key, value] : entries) {
      write_map_key(key);
      write(value);
      out_ += ',';
    }
    close('}');
  }

  template <class T>
  void write(const PatchOf<T>& patch) {
    write_patch(*patch.before, *patch.after);
  }

  template <Record T>
  void write_tagged(const T& value) {
    out_.append(R"({"type":")").append(tag_of<T>()).append("\",");
    write_fields(value);
    close('}');
  }

 private:
  void write_items(const auto& items) {
    out_ += '[';
    for (const auto& item : items) {
      write(item);
      out_ += ',';
    }
    close(']');
  }

  template <Record T>
  void write_fields(const T& record) {
    for_each_field<T>([&](const Key& key, auto member) { write_field(key, record.*member); });
  }

  template <class T>
  void write_field(const Key& key, const T& value) {
    if constexpr (Omittable<T>) {
      if (dialect_ == Dialect::stored && is_blank(value)) return;
    }
    out_ += key.quoted();
    write(value);
    out_ += ',';
  }

  template <class T>
  void write_field(const Key& key, const std::optional<T>& value) {
    if (!value) return;
    out_ += key.quoted();
    write(*value);
    out_ += ',';
  }

  static bool is_blank(bool value) { return !value; }
  static bool is_blank(const auto& container) { return container.empty(); }

  // Objects are patched key by key. Anything else is replaced whole.
  template <class T>
  void write_patch(const T& before, const T& after) {
    static_assert(!Union<T>, "a view holds no unions: their keys would need clearing");
    if constexpr (Record<T>) {
      out_ += '{';
      for_each_field<T>([&](const Key& key, auto member) {
        if (before.*member == after.*member) return;
        out_ += key.quoted();
        write_patch(before.*member, after.*member);
        out_ += ',';
      });
      close('}');
    } else {
      write(after);
    }
  }

  template <class T>
  void write_patch(const Shared<T>& before, const Shared<T>& after) {
    write_patch(*before, *after);
  }

  template <class T>
  void write_patch(const std::optional<T>& before, const std::optional<T>& after) {
    if (!after) return write_null();
    if (!before) return write(*after);
    write_patch(*before, *after);
  }

  template <class K, class V>
  void write_patch(const std::map<K, V>& before, const std::map<K, V>& after) {
    out_ += '{';
    for (const auto& [key, value] : before) {
      if (after.contains(key)) continue;
      write_map_key(key);
      out_ += "null,";
    }
    for (const auto& [key, value] : after) {
      const auto was = before.find(key);
      if (was != before.end() && was->second == value) continue;
      write_map_key(key);
      if (was == before.end()) {
        write(value);
      } else {
        write_patch(was->second, value);
      }
      out_ += ',';
    }
    close('}');
  }

  void write_map_key(const auto& key) {
    write(key);
    out_ += ':';
  }

  // Every member is followed by a comma, and the last comma gives way to the bracket.
  void close(char bracket) {
    if (out_.back() == ',') out_.pop_back();
    out_ += bracket;
  }

  void write_null() { out_ += "null"; }
  void write_integer(std::int64_t number);
  void write_text(std::string_view text);

  std::string& out_;
  Dialect dialect_;
};

template <class T>
std::string to_json(const T& value, Dialect dialect = Dialect::wire) {
  std::string json;
  Writer(json, dialect).write(value);
  return json;
}

}  // namespace rk::codec
