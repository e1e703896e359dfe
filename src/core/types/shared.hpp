#pragma once

#include <memory>
#include <utility>

namespace rk {

// An immutable value whose copies share storage. That makes a whole game cheap to copy, and makes
// "what did this command touch?" a comparison of pointers.
template <class T>
class Shared {
 public:
  Shared() : Shared(T{}) {}
  Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  // Swaps in a private copy, and returns it for changing. Other holders keep the old value.
  T& edit() {
    auto copy = std::make_shared<T>(*value_);
    value_ = copy;
    return *copy;
  }

  bool is(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return is(other) || *value_ == *other.value_; }

 private:
  std::shared_ptr<const T> value_;
};

}  // namespace rk
