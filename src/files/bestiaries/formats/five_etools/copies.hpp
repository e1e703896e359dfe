#pragma once

#include <unordered_map>

#include "core/types/rejection.hpp"
#include "files/bestiaries/formats/five_etools/copy.hpp"

namespace rk::importers {

// Resolves `_copy` among all the files of an import, which must outlive it.
class Copies {
 public:
  // Notes the monsters and templates that a file has, if any.
  void offer(Node root);

  Result<MonsterCopy> resolve(Node record);

 private:
  void build(Node record, std::size_t depth, MonsterCopy& copy) const;
  void apply_templates(Node references, MonsterCopy& copy) const;

  std::unordered_map<std::string, Node> monsters_;
  std::unordered_map<std::string, Node> templates_;
  std::size_t steps_ = 0;
};

}  // namespace rk::importers
