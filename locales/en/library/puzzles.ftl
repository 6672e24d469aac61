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
