### What the command prints of a puzzle. Options, such as --rules, are the same in every language.

command-unreadable = unreadable
command-at-least = at least { $count }
# An estimate. Its figures are written for programs too, such as 9100 or 6.7e21.
command-estimate-nodes = nodes: { $nodes }
command-estimate-solutions = solutions: { $solutions }
command-estimate-no-hit = solutions: none met in { $probes } probes
command-estimate-time = time: about { $seconds } s on one core
command-exactly = { $figure }
command-about = about { $figure } (±{ $percent }%)
command-over = over { $figure }

## explain

command-step = { $technique }: { $reason }
command-from-the-clues = So these steps start from the clues.
command-rating = Level { $level }, rating { $units }.{ $tenths } ({ $technique })
command-explanation-cut = The time limit cut this explanation short.

## check

command-verdict-without = The picture shows { $shown }, which could be a rule. This verdict leaves that out.
command-blame-words = The likely reason is that the setter's words or drawings have rules that are not applied.
command-clashes = These clues clash: { JOIN($cells, " ") }
command-repairs = Any one of these changes makes it solvable, likeliest first:
command-repair =
    { $is_unique ->
        [yes] { $repair } (one solution)
       *[no] { $repair } (several solutions)
    }
command-more-repairs = and { $count } more, which --json lists
command-impossible-rules = No grid can keep these rules, whatever its clues.
command-suspect-cages = No single change helps. The sums of the cages at these cells cannot all be right: { JOIN($cells, " ") }
command-suspect-clues = No single change helps. These clues cannot all be right: { JOIN($cells, " ") }
command-or-cages = Or the fault is in the sums of the cages at: { JOIN($cells, " ") }
command-suspect-figures = No single change helps. These cannot all be right: { $figures }.
command-or-figures = Or the fault is in { OR($figures) }.
command-unique-under = It has exactly one with --rules { $rules }.
command-open-cells = A clue is probably missing. The solutions differ in: { JOIN($cells, " ") }
command-check-cut = The time limit cut this check short.

## A player's entries

command-entry-count =
    { $count ->
        [one] { $count } entry
       *[other] { $count } entries
    }
command-entries = { command-entry-count }.
command-entries-solve = { command-entry-count }, all right. The puzzle is solved.
command-entries-right = { command-entry-count }, all right so far.
command-entries-unjudged = { command-entry-count }, which can be judged only against a single solution.
command-wrong = Wrong: { JOIN($cells, " ") }
command-wrong-or-misread = Wrong or misread, so compare with the picture: { JOIN($cells, " ") }
