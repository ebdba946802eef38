### What the judge's report says of this problem.

# An input in a few words.
a-storm = { $side }×{ $side } 격자, 시전 { $casts }회

## The lines of the output

line-total-ice = 얼음의 합
line-largest-clump = 가장 큰 덩어리

## Each ends the sentence "It fails only when ..."

when-order-3 = N이 3 이상일 때
when-order-5 = N이 5 이상일 때
when-order-6 = N이 6일 때
when-several-casts = 시전이 두 번 이상일 때
when-over-100-casts = 시전이 100번보다 많을 때
when-most-casts = 시전이 1,000번일 때
when-level-0 = 단계가 0인 시전이 있을 때
when-level-1 = 단계가 1인 시전이 있을 때
when-level-from-1 = 단계가 1 이상인 시전이 있을 때
when-level-from-2 = 단계가 2 이상인 시전이 있을 때
when-level-from-3 = 단계가 3 이상인 시전이 있을 때
when-whole-grid-turns = 격자 전체를 돌리는 시전이 있을 때
when-cell-starts-empty = 처음부터 얼음이 없는 칸이 있을 때
when-cell-ends-empty = 마지막에 얼음이 없는 칸이 있을 때
when-ice-left = 얼음이 남아 있을 때
when-no-ice-left = 얼음이 하나도 남지 않을 때
when-much-ice-left = 남은 얼음의 합이 32,767보다 클 때
when-lone-cell = 가장 큰 덩어리가 한 칸일 때
when-large-clump = 900칸보다 큰 덩어리가 있을 때
when-several-clumps = 덩어리가 여러 개 남을 때

## Each ends the sentence "It prints ..."

trivial-first-total = 얼음이 녹기 전의 합
trivial-icy-cells = 얼음이 남은 모든 칸의 수
