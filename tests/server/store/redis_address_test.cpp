#include "server/store/redis_address.hpp"

#include <gtest/gtest.h>

#include "server/store/connection/cluster.hpp"

namespace rk::test {
namespace {

TEST(RedisUrls, CarryAUserAPasswordAndADatabase) {
  const auto address = parse_redis_url("rediss://keeper:p%40ss,word@[::1]:7000/3?ca=/etc/ca.pem");
  ASSERT_TRUE(address) << address.error().message;
  EXPECT_EQ(address->place(), "::1:7000");
  EXPECT_EQ(address->login.user, "keeper");
  EXPECT_EQ(address->login.password, "p@ss,word");
  EXPECT_EQ(address->database, "3");
  EXPECT_EQ(address->tls.value().authority, "/etc/ca.pem");
}

TEST(RedisUrls, NameASocketSentinelsOrACluster) {
  EXPECT_EQ(parse_redis_url("unix://:secret@/run/redis.sock?db=2")->place(), "/run/redis.sock");
  EXPECT_EQ(parse_redis_url("redis+cluster://a:7000,b")->place(), "a:7000,b:6379");
  const auto watched = parse_redis_url("redis+sentinel://a,b:5000/games/1?sentinel-password=s");
  EXPECT_EQ(watched->place(), "a:26379,b:5000");
  EXPECT_EQ(watched->primary_name, "games");
  EXPECT_EQ(watched->database, "1");
  EXPECT_EQ(watched->sentinel_login.password, "s");
}

TEST(RedisUrls, AFaultIsNamedWithoutThePassword) {
  for (const auto& [url, cause] : {std::pair("http://:hunter2@a", "must look like"),
                                   std::pair("redis://:hunter2@", "must look like"),
                                   std::pair("redis://:hunter2@a,b", "several hosts"),
                                   std::pair("redis://:hunter2@a:70000", "port"),
                                   std::pair("redis://:hunter2@a/x", "as a number"),
                                   std::pair("redis://:hunter2@a?ca=x", "only these options"),
                                   std::pair("redis+sentinel://:hunter2@a", "name the primary"),
                                   std::pair("redis+cluster://:hunter2@a/1", "only one")}) {
    const auto address = parse_redis_url(url);
    ASSERT_FALSE(address) << url;
    EXPECT_NE(address.error().message.find(cause), std::string::npos) << address.error().message;
    EXPECT_EQ(address.error().message.find("hunter2"), std::string::npos);
  }
}

TEST(ClusterSlots, FollowTheHashTag) {
  EXPECT_EQ(cluster_slot_of({"GET", "123456789"}), 0x31c3);  // the specification's check value
  EXPECT_EQ(cluster_slot_of({"EVALSHA", "hash", "1", "rk:{123456789}:log"}), 0x31c3);
  EXPECT_NE(cluster_slot_of({"GET", "{}123456789"}), cluster_slot_of({"GET", "{}"}));
}

TEST(ClusterSlots, ARedirectionWithNoHostMeansTheSenders) {
  const RedisEndpoint sender{"first", "7000"};
  EXPECT_EQ(redirection_in("MOVED 12 ::1:7001", sender).value().to, (RedisEndpoint{"::1", "7001"}));
  EXPECT_EQ(redirection_in("ASK 12 :7002", sender).value().to, (RedisEndpoint{"first", "7002"}));
  EXPECT_FALSE(redirection_in("CLUSTERDOWN at: once", sender).has_value());
}

}  // namespace
}  // namespace rk::test
