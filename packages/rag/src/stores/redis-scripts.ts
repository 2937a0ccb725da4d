// Redis runs a script as one step, which is what makes a replacement atomic and a search consistent.
//
// Under a space's prefix:  documents  a sorted set of ids, by time
//                          totals     a hash of its chunks and terms
//                          term:<t>   a sorted set of <id>:<number>, by BM25 weight
//                          vectors    a vector set of <id>:<number>, with the document's labels as attributes
//                          <id>       a hash: info, labels, count, length, p<parent>, and for each chunk c<number>,
//                                     its parent's number in of<number>, h<number> (hash) and t<number> (terms)

/** Takes the prefix and the id. Then, to write a new version: the document as JSON, and a vector for each chunk. */
export const REPLACE = `
local prefix, id = ARGV[1], ARGV[2]
local key, vectors = prefix .. id, prefix .. 'vectors'
local new = ARGV[3] and cjson.decode(ARGV[3])
local hasVectors = redis.call('EXISTS', vectors) == 1

local old = redis.call('HMGET', key, 'count', 'length')
if old[1] then
  for number = 0, old[1] - 1 do
    local member = id .. ':' .. number
    for term in string.gmatch(redis.call('HGET', key, 't' .. number), '[^ ]+') do
      redis.call('ZREM', prefix .. 'term:' .. term, member)
    end
    if hasVectors then redis.call('VREM', vectors, member) end
  end
  redis.call('HINCRBY', prefix .. 'totals', 'chunks', 0 - old[1])
  redis.call('HINCRBY', prefix .. 'totals', 'terms', 0 - old[2])
  redis.call('ZREM', prefix .. 'documents', id)
  redis.call('DEL', key)
end
if not new then return old[1] and 1 or 0 end

redis.call('HSET', key, 'info', new.info, 'labels', new.labels, 'count', #new.chunks, 'length', new.length)
for index, parent in ipairs(new.parents) do redis.call('HSET', key, 'p' .. (index - 1), parent) end
for index, chunk in ipairs(new.chunks) do
  local number = index - 1
  local member = id .. ':' .. number
  redis.call('HSET', key, 'c' .. number, chunk.data, 'of' .. number, chunk.parent, 'h' .. number, chunk.hash,
    't' .. number, table.concat(chunk.terms, ' '))
  for place, term in ipairs(chunk.terms) do redis.call('ZADD', prefix .. 'term:' .. term, chunk.weights[place], member) end
  if ARGV[3 + index] then redis.call('VADD', vectors, 'FP32', ARGV[3 + index], member, 'NOQUANT', 'EF', 100, 'SETATTR', new.labels) end
end
redis.call('HINCRBY', prefix .. 'totals', 'chunks', #new.chunks)
redis.call('HINCRBY', prefix .. 'totals', 'terms', new.length)
redis.call('ZADD', prefix .. 'documents', new.updatedAt, id)
return 1`;

/** Takes the prefix and the id, and gives each chunk's hash with its vector. */
export const VECTORS = `
local key, found = ARGV[1] .. ARGV[2], {}
for number = 0, (redis.call('HGET', key, 'count') or 0) - 1 do
  local vector = redis.call('VEMB', ARGV[1] .. 'vectors', ARGV[2] .. ':' .. number)
  if vector then table.insert(found, { redis.call('HGET', key, 'h' .. number), vector }) end
end
return found`;

/** Both searches take the query as JSON, and give up to its limit of hits from each space. */
const SEARCH = `
local query, hits = cjson.decode(ARGV[1]), {}
local function addHit(prefix, member, score)
  local id, number = string.match(member, '(.+):(%d+)')
  local found = redis.call('HMGET', prefix .. id, 'info', 'c' .. number, 'of' .. number)
  table.insert(hits, { found[1], redis.call('HGET', prefix .. id, 'p' .. found[3]), found[2], score })
end`;

export const SEARCH_TERMS = `${SEARCH}
local function meets(labels, condition)
  if condition.anyTag then
    for _, wanted in ipairs(condition.anyTag) do
      for _, tag in ipairs(labels.tags) do if tag == wanted then return true end end
    end
    return false
  end
  local number, operator = labels[condition.label], condition.operator
  if number == condition.value then return #operator == 2 end
  return number ~= nil and (number > condition.value) == (string.sub(operator, 1, 1) == '>')
end

local verdicts = {}
local function isAllowed(key)
  if #query.conditions > 0 and verdicts[key] == nil then
    local labels = cjson.decode(redis.call('HGET', key, 'labels'))
    verdicts[key] = true
    for _, condition in ipairs(query.conditions) do verdicts[key] = verdicts[key] and meets(labels, condition) end
  end
  return verdicts[key] ~= false
end

local total, rarities = 0, {}
for _, prefix in ipairs(query.prefixes) do total = total + (redis.call('HGET', prefix .. 'totals', 'chunks') or 0) end
for place, term in ipairs(query.terms) do
  local count = 0
  for _, prefix in ipairs(query.prefixes) do count = count + redis.call('ZCARD', prefix .. 'term:' .. term) end
  rarities[place] = math.log(1 + (total - count + 0.5) / (count + 0.5))
end

for _, prefix in ipairs(query.prefixes) do
  local ranking, union = prefix .. 'ranking', {}
  for place, term in ipairs(query.terms) do union[place] = prefix .. 'term:' .. term end
  table.insert(union, 'WEIGHTS')
  for _, rarity in ipairs(rarities) do table.insert(union, rarity) end
  local size, wanted = redis.call('ZUNIONSTORE', ranking, #query.terms, unpack(union)), #hits + query.limit
  for start = 0, size - 1, 200 do
    local page = redis.call('ZRANGE', ranking, start, start + 199, 'REV', 'WITHSCORES')
    for place = 1, #page, 2 do
      if #hits < wanted and isAllowed(prefix .. string.match(page[place], '[^:]+')) then addHit(prefix, page[place], page[place + 1]) end
    end
    if #hits == wanted then break end
  end
  redis.call('UNLINK', ranking)
end
return hits`;

/** Takes the vector second. The index gives up on a narrow filter, so a search that it leaves short is made exactly. */
export const SEARCH_VECTOR = `${SEARCH}
local function nearest(key, ...)
  local options = query.filter == '' and { ... } or { 'FILTER', query.filter, ... }
  return redis.call('VSIM', key, 'FP32', ARGV[2], 'WITHSCORES', 'COUNT', query.limit, unpack(options))
end
for _, prefix in ipairs(query.prefixes) do
  local key = prefix .. 'vectors'
  local found = redis.call('VCARD', key) > query.exactUpTo and nearest(key, 'EF', 200) or {}
  if #found < 2 * query.limit then found = nearest(key, 'TRUTH') end
  for place = 1, #found, 2 do addHit(prefix, found[place], tostring(2 * found[place + 1] - 1)) end
end
return hits`;
