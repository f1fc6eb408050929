# fault: The memo's key is i + j.
# cause: key does not tell positions apart
# cell: gain, lead
class BagsOfGold:
    def netGain(self, bags):
        seen = {}

        def gain(i, j):
            if i == j:
                return bags[i]
            if seen.get(i + j) is not None:
                return seen.get(i + j)
            seen[i + j] = max(bags[i] - gain(i + 1, j), bags[j] - gain(i, j - 1))
            return seen[i + j]

        return gain(0, len(bags) - 1)
