-- Changes the library KEYS[2] of the table whose log is KEYS[1], and gives it the version ARGV[2]
-- in the field ARGV[1]. ARGV[3] is HSET or HDEL, and its arguments follow.
-- Returns the version before, or nil if the table is gone.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return false
end
local before = redis.call('HGET', KEYS[2], ARGV[1])
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
redis.call(ARGV[3], KEYS[2], unpack(ARGV, 4))
return before or ''
