-- Sets the field ARGV[1] of the hash KEYS[2] to ARGV[2], unless the log KEYS[1] is gone:
-- a node that hasn't yet heard of a table's deletion must leave no key behind.
if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
end
