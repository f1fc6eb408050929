def misereNim(s):
    x = reduce(lambda a, b: a ^ b, s)
    return "First" if (x != 0) != (max(s) == 1) else "Second"
