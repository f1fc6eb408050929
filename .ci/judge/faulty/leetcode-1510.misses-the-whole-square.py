# fault: The loop over the squares stops before one that is the whole pile.
# cause: misjudges
# cell: wins, wins
class Solution:
    def winnerSquareGame(self, n):
        wins = [False] * (n + 1)
        wins[1] = True
        for pile in range(2, n + 1):
            root = 1
            while root * root < pile and not wins[pile]:
                wins[pile] = not wins[pile - root * root]
                root += 1
        return wins[n]
