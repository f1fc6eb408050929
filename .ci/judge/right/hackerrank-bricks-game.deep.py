from functools import cache


def first_total(bricks):
    @cache
    def lead(i):
        if i == len(bricks):
            return 0
        return max([sum(bricks[i:j]) - lead(j) for j in range(i + 1, min(i + 3, len(bricks)) + 1)])

    return (sum(bricks) + lead(0)) // 2


if __name__ == "__main__":
    for _ in range(int(input())):
        input()
        print(first_total(list(map(int, input().split()))))
