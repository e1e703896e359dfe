#include "files/characters/foreign/like_names.hpp"

#include "core/vocabulary/name_match.hpp"
#include "files/text/words.hpp"

namespace rk::foreign {

std::string feature_key(std::string_view name) {
  std::string key;
  for (const auto& word : search_words(name)) {
    if (!importers::is_one_of(word, {"point", "points", "pool", "uses", "damage"})) key += word;
  }
  return key;
}

void LikeNames::add(std::string_view name, const std::string& meaning) {
  if (auto key = feature_key(name); !key.empty()) meanings_.emplace(std::move(key), meaning);
}

const std::string* LikeNames::find(std::string_view name) const {
  const auto bare = name.substr(0, std::min(name.find(" ("), name.find(" - ")));
  // With no colon, this is the whole of it.
  const auto unheaded = bare.substr(bare.find(':') + 1);
  for (const auto form : {name, bare, unheaded}) {
    const auto found = meanings_.find(feature_key(form));
    if (found != meanings_.end()) return &found->second;
  }
  return nullptr;
}

}  // namespace rk::foreign
