-- Pairs the waiting screen KEYS[1] with the table in ARGV[1]. A code works once.
-- The value is the screen's token, then a space and the table. Returns 1, or 0 if none waits.
local waiting = redis.call('GET', KEYS[1])
if not waiting or string.find(waiting, ' ', 1, true) then
  return 0
end
redis.call('SET', KEYS[1], waiting .. ' ' .. ARGV[1], 'EX', 60)
return 1
