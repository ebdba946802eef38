order, casts = read_line([(MIN_ORDER, MAX_ORDER), (MIN_CASTS, MAX_CASTS)])
side = 2**order
for _ in range(side):
    read_line([(0, MAX_AMOUNT)] * side)
read_line([(0, order)] * casts)
