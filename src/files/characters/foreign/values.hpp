#pragma once

#include "core/vocabulary/look_up.hpp"
#include "core/vocabulary/trait.hpp"
#include "files/text/node.hpp"
#include "files/text/words.hpp"

// Single values of another program's file, cut to sizes that are safe to work with.
namespace rk::foreign {

using importers::ability_named;
using importers::enum_named;
using importers::is_one_of;
using importers::lowered;
using importers::Node;
using importers::squashed;

// Empty for a list or an object.
std::string text_in(Node node);

// One of a format's fixed words, such as an item's type, in lower case.
std::string keyword_in(Node node);

std::optional<Name> as_name(std::string_view text);
std::optional<Name> name_in(Node node);

std::optional<int> number_in(Node node);

// Sums and products of such figures can't overflow.
int bounded(int figure);
std::optional<int> figure_in(Node node);

bool is_set(Node node);

// Whether the words of `part` are all among those of `whole`, in any order.
bool has_words(std::string_view whole, std::string_view part);

Scaled plain_amount(int number);

std::string ability_key(Ability ability);

// Says whether there was room.
template <class T, std::size_t MaxItems>
bool add_if_room(List<T, MaxItems>& list, std::type_identity_t<T> item) {
  if (list.size() >= MaxItems) return false;
  list.push_back(std::move(item));
  return true;
}

template <class T, std::size_t MaxItems>
bool add_once(List<T, MaxItems>& list, std::type_identity_t<T> item) {
  return is_among(list, item) || add_if_room(list, std::move(item));
}

}  // namespace rk::foreign
