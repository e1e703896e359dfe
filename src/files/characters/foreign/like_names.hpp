#pragma once

#include <map>
#include <string>

namespace rk::foreign {

// The same for "Ki Points" and "Ki", or "Lay on Hands Pool" and "Lay On Hands".
std::string feature_key(std::string_view name);

// Finds our name for a feature from another program's, which may add a heading or a remark:
// "Fighting Style: Defense", "Breath Weapon (Fire)", "Breath Weapon - White".
class LikeNames {
 public:
  // The first meaning of a name holds.
  void add(std::string_view name, const std::string& meaning);

  const std::string* find(std::string_view name) const;

 private:
  std::map<std::string, std::string> meanings_;
};

}  // namespace rk::foreign
