-- Puts pairs of an id and a creature into the library KEYS[2]. Returns 1, or 0 if the table's log
-- KEYS[1] is gone: a table deleted during an import must leave nothing behind.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
for i = 1, #ARGV, 2 do
  redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 1])
end
return 1
