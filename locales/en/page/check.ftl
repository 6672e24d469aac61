### What the check says of the clues. A phone's status has room for about 130 letters.

check-running = Checking…
check-still-running = Still checking…
check-cut-short = The check was stopped before its end.
check-again = Check again
# The name of the panel, for a screen reader.
check-findings = Findings

## One solution

check-clues-decide =
    { $count ->
        [one] Its one clue decides every cell.
       *[other] Its { $count } clues decide every cell.
    }
check-play-to-begin = Choose { mode-play } to begin.
check-play-to-go-on = Choose { mode-play } to go on with your game.

## Several solutions

check-clue-missing = A clue is probably missing. Dotted cells differ between solutions.
check-cage-or-clue-missing = A cage or a clue is probably missing. Dotted cells differ between solutions.
# $givens is such as "2 clues and 30 cages".
check-too-few = { $givens } so far, and more are needed.
# $rule is a rule's title, such as "Windoku".
check-unique-under = With the rule “{ $rule }” it has exactly one.
check-use-rule = Use the rule “{ $rule }”
check-marks-unused = Only the clues were checked. The pencil marks rule out more.
check-marks-as-limits = Use the marks as limits
check-marks-refused = The marks cannot be limits
# Shows one of two solutions.
check-show-possibility = Show possibility { $number }

## No solution

check-clues-clash = Clues clash
check-cells-clash =
    { COUNT($cells) ->
        [2] { CAP(FORM($cells, "long")) } clash.
       *[other] { $cells } clash.
    }
check-without-cage =
    { COUNT($cells) ->
        [one] { CAP(FORM($cells, "long")) } has no cage.
       *[other] { $cells } have no cage.
    }
check-clue-mistyped = A clue is probably mistyped.
check-sum-or-clue-mistyped = A sum or a clue is probably mistyped.
check-rules-impossible = No grid can keep these rules, whatever its clues.
check-several-clues-wrong = No single change helps, so at least two clues are wrong.
check-start-with-clashes = Start with those that clash.
check-suspect-clues = The { $count } framed clues cannot all be right. Check them first.
check-several-things-wrong = No single change helps, so at least two things are wrong.
check-suspect-figures = No change to one clue or number helps. Check the framed cells, and { $figures }.
check-figure-or-clue-mistyped = A clue or something drawn is probably wrong.
check-figure-or-clue-missing = A clue or something drawn is probably missing. Dotted cells differ between solutions.
check-suspect-sums =
    { $count ->
        [one] First check the sum of the framed cage.
       *[other] First check the sums of the { $count } framed cages.
    }
check-suspect-sums-and-clues =
    { $count ->
        [one] First check the framed clues, and the sum of the framed cage.
       *[other] First check the framed clues, and the sums of the { $count } framed cages.
    }
check-other-rules = Or it may have other rules.
check-rule-to-add = You may be able to add that rule.
check-change-rules = Change the rules

## Repairs: changes to one clue or sum that give a solution. Each has what it would do, and
## what it has `.done`. The "original" is the magazine or site that the puzzle was copied from.

repair-symbol = { CAP(FORM($cell, "long")) } is { $typed }; { $fitting } would fit.
    .done = { CAP(FORM($cell, "long")) } was changed from { $typed } to { $fitting }.
repair-place = The { $symbol } in { FORM($from, "long") } would fit in { FORM($to, "long") }.
    .done = The { $symbol } was moved from { FORM($from, "long") } to { FORM($to, "long") }.
repair-sum = The cage at { FORM($cell, "long") } is { $typed }; { $fitting } would fit.
    .done = The cage at { FORM($cell, "long") } was changed from { $typed } to { $fitting }.
repair-number = { CAP($figure) } would fit with { $fitting }.
    .done = { CAP($figure) } was changed from { $typed } to { $fitting }.
repair-list = Repairs
repair-count = { $count } different repairs fit. The original shows which is right.
repair-count-so-far =
    { $count ->
        [one] One repair fits so far, but there may be others.
       *[other] { $count } different repairs fit so far, and there may be others.
    }
repair-leaves-several = It leaves several solutions.
repair-likeliest-first = The likeliest come first.
repair-compare = Compare it with the original.
repair-show-all = Show all { $count }
repair-undo-if-wrong = If the original differs, press { undo }.

## Counting the solutions

counting-start = Count solutions
counting-limit = Count up to
counting-up-to = max. { $limit }
counting-running = Counting…
counting-so-far =
    { $count ->
        [one] { $count } solution so far
       *[other] { $count } solutions so far
    }
counting-exactly =
    { $count ->
        [one] Exactly { $count } solution
       *[other] Exactly { $count } solutions
    }
counting-at-least =
    { $count ->
        [one] At least { $count } solution
       *[other] At least { $count } solutions
    }
counting-stopped = The count was stopped.
counting-at-limit = The count reached its limit.
counting-estimate = By random sampling, there are { $about } in all.
counting-share = about { $percent }% searched
counting-only-clues = Only the clues are counted, not your entries or marks.
