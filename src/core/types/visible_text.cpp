#include "core/types/visible_text.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace rk {
namespace {

bool shapes_its_neighbour(utf8proc_int32_t point) {
  const bool is_joiner = point == 0x200c || point == 0x200d;
  const bool is_selector =
      (point >= 0xfe00 && point <= 0xfe0f) || (point >= 0xe0020 && point <= 0xe01ef);
  return is_joiner || is_selector;
}

bool draws_nothing(const utf8proc_property_t& property) {
  return property.ignorable != 0 || property.category == UTF8PROC_CATEGORY_CC;
}

bool is_blank(utf8proc_int32_t point, const utf8proc_property_t& property) {
  constexpr utf8proc_int32_t empty_braille = 0x2800;
  return point == empty_braille ||
         (property.category >= UTF8PROC_CATEGORY_ZS && property.category <= UTF8PROC_CATEGORY_ZP);
}

}  // namespace

std::string visible_text(std::string_view text) {
  std::string kept;
  std::size_t visible_end = 0;
  bool follows_script = false;
  while (!text.empty()) {
    utf8proc_int32_t point = 0xfffd;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &point);
    const auto letter =
        text.substr(0, static_cast<std::size_t>(std::max<utf8proc_ssize_t>(size, 1)));
    text.remove_prefix(letter.size());
    const auto& property = *utf8proc_get_property(point);
    if (is_blank(point, property)) {
      if (!kept.empty()) kept += property.category == UTF8PROC_CATEGORY_ZS ? letter : " ";
      follows_script = false;
    } else if (!draws_nothing(property) || (follows_script && shapes_its_neighbour(point))) {
      visible_end = kept.append(letter).size();
      follows_script = point >= 0x80;
    }
  }
  kept.resize(visible_end);
  return kept;
}

}  // namespace rk
