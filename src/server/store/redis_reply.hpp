#pragma once

#include <hiredis/hiredis.h>

#include <string_view>

namespace rk {

// A view of one reply, good only inside its callback. Asking for the wrong kind gives nothing.
class RedisReply {
 public:
  // nullptr stands for a reply that never came.
  explicit RedisReply(const redisReply* reply = nullptr) : reply_(reply) {}

  bool failed() const { return reply_ == nullptr || is(REDIS_REPLY_ERROR); }
  bool is_nil() const { return is(REDIS_REPLY_NIL); }

  std::string_view error() const {
    if (reply_ == nullptr) return "no reply";
    return is(REDIS_REPLY_ERROR) ? bytes() : "";
  }

  std::string_view text() const { return is(REDIS_REPLY_STRING) ? bytes() : ""; }
  long long integer() const { return is(REDIS_REPLY_INTEGER) ? reply_->integer : 0; }
  std::size_t size() const { return is(REDIS_REPLY_ARRAY) ? reply_->elements : 0; }

  RedisReply operator[](std::size_t index) const {
    return RedisReply(index < size() ? reply_->element[index] : nullptr);
  }

 private:
  bool is(int type) const { return reply_ != nullptr && reply_->type == type; }
  std::string_view bytes() const { return {reply_->str, reply_->len}; }

  const redisReply* reply_;
};

}  // namespace rk
