#include "core/topics/topics.hpp"

#include "core/types/one_of_members.hpp"

namespace rk {

template struct OneOf<Topics::Command>;
template struct OneOf<Topics::Event>;
template struct OneOf<Topics::SeenEvent>;

}  // namespace rk
