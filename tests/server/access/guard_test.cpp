#include "server/access/guard.hpp"

#include <gtest/gtest.h>

#include "server/http/proxies.hpp"

namespace rk::test {
namespace {

using namespace std::chrono_literals;

constexpr limits::Rate one_a_second{.per_minute = 60, .burst = 3};
constexpr Bucket::Time noon = Bucket::Time() + 12h;

IpAddress ipv4(unsigned char first, unsigned char last) {
  return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, first, 0, 0, last};
}

TEST(Rates, AllowABurstAndThenTheRateForEachKey) {
  Rate rate(one_a_second, "knocks", true);
  for (int count = 0; count < 3; ++count) EXPECT_TRUE(rate.spend("loud", noon));
  EXPECT_EQ(rate.spend("loud", noon + 999ms).error().message, "Too many knocks. Wait a moment");
  EXPECT_TRUE(rate.spend("quiet", noon + 999ms));
  EXPECT_TRUE(rate.check("loud", noon + 1s));
  EXPECT_TRUE(rate.spend("loud", noon + 1s));
  EXPECT_FALSE(rate.spend("loud", noon + 1s));
}

TEST(Rates, PastTheLimitOfKeysNewcomersShareABucketUntilOthersHaveRested) {
  Rate rate(one_a_second, "knocks", true);
  for (std::size_t key = 0; key < limits::rate_buckets; ++key)
    ASSERT_TRUE(rate.spend(std::to_string(key), noon));
  for (const auto* key : {"a", "b", "c"}) EXPECT_TRUE(rate.spend(key, noon));
  EXPECT_FALSE(rate.spend("d", noon));
  for (const auto* key : {"a", "b", "c", "d"}) EXPECT_TRUE(rate.spend(key, noon + 1min));
}

TEST(Quotas, APlaceIsFreeAgainOnceItsTicketIsGone) {
  Quota quota({.in_all = 2, .per_address = 1}, "calls");
  auto first = *quota.take("a");
  EXPECT_EQ(quota.take("a").error().code, Code::rate_limited);
  const auto second = *quota.take("b");
  EXPECT_EQ(quota.take("c").error().code, Code::unavailable);
  first.reset();
  EXPECT_TRUE(quota.take("a"));
}

TEST(ForwardedAddresses, CountOnlyAsFarAsTrustedProxiesWroteThem) {
  Proxies proxies;
  ASSERT_TRUE(proxies.trust("10.0.0.0/30"));
  EXPECT_EQ(proxies.client_behind(ipv4(10, 4), "192.0.0.7"), ipv4(10, 4));
  EXPECT_EQ(proxies.client_behind(ipv4(10, 3), "192.0.0.9, 192.0.0.7 ,10.0.0.1"), ipv4(192, 7));
  EXPECT_EQ(proxies.client_behind(ipv4(10, 3), "192.0.0.9, unknown"), ipv4(10, 3));
  for (const auto* range : {"", "proxy", "10.0.0.0/33", "10.0.0.0/", "::1/129"})
    EXPECT_FALSE(proxies.trust(range)) << range;
}

TEST(ForwardedAddresses, AHomesIpv6AddressesShareALimitAndIpv4OnesDoNot) {
  EXPECT_EQ(address_key({0x20, 1, 0xd, 0xb8, 0, 0, 0, 1, 5}),
            address_key({0x20, 1, 0xd, 0xb8, 0, 0, 0, 1, 6}));
  EXPECT_NE(address_key({0x20, 1, 0xd, 0xb8, 0, 0, 0, 1}),
            address_key({0x20, 1, 0xd, 0xb8, 0, 0, 0, 2}));
  EXPECT_NE(address_key(ipv4(192, 1)), address_key(ipv4(192, 2)));
}

}  // namespace
}  // namespace rk::test
