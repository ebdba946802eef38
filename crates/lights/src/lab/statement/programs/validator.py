side, switches = read_line([(MIN_SIDE, MAX_SIDE), (MIN_SWITCHES, MAX_SWITCHES)])
for _ in range(switches):
    read_line([(1, side)] * 4)
