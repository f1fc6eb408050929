# fault: The table is filled from the left, before the cells that each one needs.
# cause: filled in the wrong order
# cause: nothing after that move counted
# cause: always wins
# cell: lead, lead
class Solution:
    def first_will_win(self, values):
        n = len(values)
        lead = [0] * (n + 2)
        for i in range(n):
            lead[i] = max(values[i] - lead[i + 1], sum(values[i : i + 2]) - lead[i + 2])
        return lead[0] > 0
