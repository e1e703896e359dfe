#include "files/text/markdown.hpp"

#include "files/text/pattern.hpp"
#include "files/text/words.hpp"

namespace rk::importers {
namespace {

// An address has a slash or a point, which tells it from the "(2d6)" after a bracket.
std::string without_links(std::string_view text) {
  static const Pattern link(R"(\[([^\[\]]+)\]\([^\s()\[]*[/.#][^\s()\[]*\))");
  if (text.find("](") == std::string_view::npos) return std::string(text);
  std::string plain;
  std::size_t done = 0;
  while (const auto match = link.find(text, done)) {
    plain += text.substr(done, match->begin - done);
    plain += (*match)[1];
    done = match->end;
  }
  plain += text.substr(done);
  return plain;
}

std::string without_emphasis(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const auto end = std::min(text.find_first_not_of("*_", at), text.size());
    if (end == at) {
      plain += text[at++];
      continue;
    }
    // A lone mark inside a word is no emphasis.
    const bool is_inside = at > 0 && end < text.size() && is_in_word(text[at - 1]) &&
                           is_in_word(text[end]) && end == at + 1;
    if (is_inside) plain += text[at];
    at = end;
  }
  return plain;
}

}  // namespace

std::string without_markdown(std::string_view text) {
  return without_emphasis(without_links(text));
}

std::string plain_cell(std::string_view cell) {
  static const Pattern marked(R"(^\s*[*_`]+([^*_`]+)[*_`]+\s*$)");
  auto plain = without_links(cell);
  const auto match = marked.find(plain);
  return match ? std::string((*match)[1]) : plain;
}

}  // namespace rk::importers
