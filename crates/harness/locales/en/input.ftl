### What the scanner says about an input. The English must be the scanner's own, letter for letter:
### it is how each sentence is recognised. The first that matches is used.

scan-end-for-range = { $name } must be { $min } to { $max }, found the end of the input
scan-end-for-value = { $name } must be { $value }, found the end of the input
scan-outside-range = { $name } must be { $min } to { $max }, found { $found }
scan-other-value = { $name } must be { $value }, found { $found }
scan-left-over = the input must end after { $last }, found { $found }
scan-title = skipped a title line
scan-titles = skipped { $count } title lines

## Likely causes

scan-too-few = the header promises { $count } numbers here; the input has { $done }
scan-too-many = the header may promise too little, or something was pasted after the input
scan-empty = the input is empty, or none of its lines begins with a number
scan-binary = this looks like a binary file, or UTF-16 without a byte order mark; save it as UTF-8
scan-zero-width = an invisible zero-width character is inside this number; type it again
scan-negative = no number in this input can be negative
scan-fraction = only whole numbers are allowed, without a decimal point
scan-word = only digits and separators may follow the header's first number
