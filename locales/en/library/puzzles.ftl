### What a puzzle turns out to be.

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme
verdict-unique = One solution
verdict-multiple = Several solutions
verdict-none = No solution
verdict-undecided = Undecided

## One change that would give a puzzle a solution. $typed is what it has.

fitting-change = { $cell } is { $typed }; { $symbol } would fit
fitting-move = the { $symbol } in { $from } would fit in { $cell }
fitting-add = { $symbol } would fit in { $cell }
fitting-sum = the cage at { $cell } is { $typed }; { $sum } would fit
fitting-number = { $figure } would fit with { $numbers }
