# expect: Crash, with exit status 1. input [1]
# expect: line 7, in first_will_win
# expect: IndexError
# expect: Line 7 uses values[1], and the length of values is 1.
class Solution:
    def first_will_win(self, values: List[int]) -> bool:
        return values[0] + values[1] > 0
