#pragma once

namespace rk {

// Is written as the JSON Merge Patch (RFC 7396) that turns `before` into `after`.
template <class T>
struct PatchOf {
  const T* before = nullptr;
  const T* after = nullptr;

  bool operator==(const PatchOf&) const = default;
};

}  // namespace rk
