#pragma once

#include <boost/mp11/algorithm.hpp>
#include <variant>

namespace rk {

// A variant of very many alternatives. Its members are compiled in the one file that includes
// one_of_members.hpp, which makes every other file quicker to compile.
template <class Alternatives>
struct OneOf : Alternatives {
  template <class T>
  requires boost::mp11::mp_contains<Alternatives, T>::value OneOf(T value)
      : OneOf(boost::mp11::mp_find<Alternatives, T>::value, &value) {}

  OneOf();
  OneOf(const OneOf& other);
  OneOf(OneOf&& other) noexcept;
  OneOf& operator=(const OneOf& other);
  OneOf& operator=(OneOf&& other) noexcept;
  ~OneOf();

  bool equals(const OneOf& other) const;

 private:
  OneOf(std::size_t index, void* moved_from);
};

}  // namespace rk
