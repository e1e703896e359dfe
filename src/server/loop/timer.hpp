#pragma once

#include <boost/asio/basic_waitable_timer.hpp>
#include <chrono>

#include "server/loop/event_loop.hpp"

namespace rk {

using Clock = std::chrono::steady_clock;
using Timer =
    boost::asio::basic_waitable_timer<Clock, boost::asio::wait_traits<Clock>, EventLoop::Executor>;

}  // namespace rk
