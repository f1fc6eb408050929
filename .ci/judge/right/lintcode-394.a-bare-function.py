def first_will_win(n):
    return n % 3 > 0
