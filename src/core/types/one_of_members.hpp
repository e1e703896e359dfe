#pragma once

#include "core/types/one_of.hpp"

namespace rk {

template <class Alternatives>
OneOf<Alternatives>::OneOf() = default;

template <class Alternatives>
OneOf<Alternatives>::OneOf(const OneOf& other) = default;

template <class Alternatives>
OneOf<Alternatives>::OneOf(OneOf&& other) noexcept = default;

template <class Alternatives>
OneOf<Alternatives>& OneOf<Alternatives>::operator=(const OneOf& other) = default;

template <class Alternatives>
OneOf<Alternatives>& OneOf<Alternatives>::operator=(OneOf&& other) noexcept = default;

template <class Alternatives>
OneOf<Alternatives>::~OneOf() = default;

template <class Alternatives>
bool OneOf<Alternatives>::equals(const OneOf& other) const {
  return static_cast<const Alternatives&>(*this) == static_cast<const Alternatives&>(other);
}

template <class Alternatives>
OneOf<Alternatives>::OneOf(std::size_t index, void* moved_from)
    : Alternatives(
          boost::mp11::mp_with_index<std::variant_size_v<Alternatives>>(index, [&](auto place) {
            using T = std::variant_alternative_t<place, Alternatives>;
            return Alternatives(std::in_place_index<place>,
                                std::move(*static_cast<T*>(moved_from)));
          })) {}

}  // namespace rk
