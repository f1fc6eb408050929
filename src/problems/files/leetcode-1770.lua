return {
  title = "Maximum Score from Performing Multiplication Operations",
  rules = "Playing alone, use each multiplier in order: remove the left (L) or the right (R) number, and score it "
    .. "times the multiplier. The first row has the numbers, and the second the multipliers.",
  inputs = { row("nums", { 1, 100000 }, { -1000, 1000 }), row("multipliers", { 1, 300 }, { -1000, 1000 }) },
  valid = function(nums, multipliers) return #multipliers <= #nums end,
  promise = "there are at least as many numbers as multipliers",
  example = { { 3, 8, -2, -6, 4 }, { 1, 5, -3 } },

  players = 1,
  -- A position is how many numbers have gone from the left and from the right.
  start = function() return { 0, 0 } end,
  moves = function(position, nums, multipliers)
    local left, right = table.unpack(position)
    local multiplier = multipliers[left + right + 1]
    if not multiplier then return end
    move("L", { left + 1, right }, multiplier * nums[left + 1])
    move("R", { left, right + 1 }, multiplier * nums[#nums - right])
  end,
  show = function(position, nums, multipliers)
    local left, right = table.unpack(position)
    return { { table.unpack(nums, left + 1, #nums - right) }, { table.unpack(multipliers, left + right + 1) } }
  end,

  method = "maximumScore",

  idea = "The round and the count of numbers gone from the left fix the count gone from the right. So m multipliers "
    .. "need a table of only m by m, however long the row is. Fill it from the last round back.",
  shortcut = function(nums, multipliers)
    -- best[left] is the most that the later rounds can score when that many numbers have gone from the left.
    local best = {}
    for left = 0, #multipliers do
      best[left] = 0
    end
    for round = #multipliers, 1, -1 do
      local multiplier = multipliers[round]
      for left = 0, round - 1 do
        local first, last = nums[left + 1], nums[#nums - (round - 1 - left)]
        best[left] = math.max(multiplier * first + best[left + 1], multiplier * last + best[left])
      end
    end
    return best[0]
  end,
}
