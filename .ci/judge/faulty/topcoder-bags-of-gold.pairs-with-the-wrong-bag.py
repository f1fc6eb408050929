# fault: In a table of both totals, taking the right end scores the bag before it.
# cause: first move R
# cell: shares, lead, 2
class BagsOfGold:
    def netGain(self, bags):
        @cache
        def shares(i, j):
            if i == j:
                return bags[i], 0
            theirs, mine = shares(i + 1, j)
            theirs_too, mine_too = shares(i, j - 1)
            return max((bags[i] + mine, theirs), (bags[j - 1] + mine_too, theirs_too))

        first, second = shares(0, len(bags) - 1)
        return first - second
