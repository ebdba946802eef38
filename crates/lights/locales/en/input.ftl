### What the library says about an input. The English must be the library's own, letter for letter:
### it is how each sentence is recognised.

scan-side = the barn's side N
scan-switches = the number of switches M
scan-switch = switch { $number } of { $count }: { $field }
scan-row = row
scan-column = column
scan-lit-row = the lit room's row
scan-lit-column = the lit room's column
scan-header = the header
scan-last-switch = the last switch
scan-rooms = rooms count from 1 to N, and the header is `N M`
