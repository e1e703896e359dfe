#pragma once

#include <boost/type_traits/copy_cv.hpp>
#include <nlohmann/json.hpp>

#include "core/types/rejection.hpp"
#include "protocol/codec/json.hpp"

namespace rk {

// Forgives trailing commas. A rejection names the line.
Result<Json> parse_loose_json(std::string_view text, JsonComments comments = JsonComments::refused);

// These are nullptr for a value of another kind.
template <class Value>
auto* if_text(Value& value) {
  return value.template get_ptr<boost::copy_cv_t<std::string, Value>*>();
}

template <class Value>
auto* if_list(Value& value) {
  return value.template get_ptr<boost::copy_cv_t<Json::array_t, Value>*>();
}

template <class Value>
auto* if_fields(Value& value) {
  return value.template get_ptr<boost::copy_cv_t<Json::object_t, Value>*>();
}

}  // namespace rk
