#pragma once

#include <memory>
#include <mutex>
#include <type_traits>
#include <utility>

namespace rk {

// Whether a Shared<T> has room for one value that is worked out from it.
template <class T>
inline constexpr bool keeps_derived = false;

// An immutable value whose copies share storage. That makes a whole game cheap to copy, and makes
// "what did this command touch?" a comparison of pointers.
template <class T>
class Shared {
 public:
  Shared() : Shared(T{}) {}

  Shared(T value) : cell_(std::make_shared<const Cell>(std::move(value))) {}

  const T& operator*() const { return cell_->value; }

  const T* operator->() const { return &cell_->value; }

  // Swaps in a private copy, and returns it for changing. Other holders keep the old value.
  T& edit() {
    auto copy = std::make_shared<Cell>(T(cell_->value));
    cell_ = copy;
    return copy->value;
  }

  // Is worked out once, and lives as long as the value. Every caller must derive the same.
  template <class Derive>
  const auto& derived(const Derive& derive) const {
    using Derived = std::invoke_result_t<Derive, const T&>;
    auto& memo = cell_->memo;
    std::call_once(memo.once, [&] { memo.value = std::make_shared<Derived>(derive(**this)); });
    return *static_cast<const Derived*>(memo.value.get());
  }

  bool is(const Shared& other) const { return cell_ == other.cell_; }

  bool operator==(const Shared& other) const { return is(other) || **this == *other; }

 private:
  struct Memo {
    std::once_flag once;
    std::shared_ptr<const void> value;
  };

  struct NoMemo {};

  struct Cell {
    explicit Cell(T&& given) : value(std::move(given)) {}

    T value;
    [[no_unique_address]] mutable std::conditional_t<keeps_derived<T>, Memo, NoMemo> memo;
  };

  std::shared_ptr<const Cell> cell_;
};

}  // namespace rk
