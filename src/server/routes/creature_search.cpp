#include "server/routes/creature_search.hpp"

namespace rk {

Result<CreatureQuery> creature_query_in(const HttpRequest& request) {
  CreatureQuery query;
  for (const auto& [name, text] : {std::pair("q", &query.name), std::pair("type", &query.type),
                                   std::pair("size", &query.size)}) {
    *text = request.parameter(name).value_or("");
    if (text->size() > limits::search_chars)
      return invalid(std::string(name), "may be at most {} bytes", limits::search_chars);
  }
  for (const std::string name : {"cr", "minCr", "maxCr"}) {
    const auto rating = request.parameter(name);
    if (!rating) continue;
    const auto eighths = challenge_in_eighths(*rating);
    if (!eighths)
      return invalid(std::string(name), "must be 0, 1/8, 1/4, 1/2, or a whole number up to 30");
    if (name != "maxCr") query.min_cr_eighths = eighths;
    if (name != "minCr") query.max_cr_eighths = eighths;
  }
  query.most = query.name.empty() ? limits::browse_results : limits::search_results;
  return query;
}

}  // namespace rk
