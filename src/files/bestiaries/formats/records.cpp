#include "files/bestiaries/formats/records.hpp"

namespace rk::importers {

void read_records(Node list, std::string_view noun, Findings& findings, const RecordReader& read) {
  if (list.is_list() && list.get()->size() > limits::library_creatures) {
    return findings.skip(
        "", "", fmt::format("a file may list at most {} creatures", limits::library_creatures));
  }
  std::size_t number = 0;
  for (const auto record : list.items()) {
    const auto place = fmt::format("{} {}", noun, ++number);
    if (record.is_object()) {
      read(record, place, findings);
    } else {
      findings.skip(place, "", "it must be a JSON object");
    }
  }
}

}  // namespace rk::importers
