### What all parts of the page use.

# In this language, for the list in Settings.
language-name = English
# Facts that each stand alone, side by side.
facts = { JOIN($facts, " · ") }
# The end of a list that is cut short: "r1c1, r1c2 and 7 more".
list-rest = { $count } more
duration-instant = under 1 ms
duration-milliseconds = { NUMBER($millis, maximumFractionDigits: 0) } ms
duration-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
# An estimate, with its standard error. $power is in raised digits.
estimate-about = about { $figure } (±{ $percent }%)
estimate-power = { $mantissa } × 10{ $power }
close = Close
cancel = Cancel
stop = Stop
undo = Undo
redo = Redo
apply = Apply
done = Done
more = More
hint = Hint
solve = Solve
cages = Cages
rules = Rules
mode-edit = Edit
mode-play = Play
mode-watch = Watch
