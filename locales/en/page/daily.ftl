### The puzzles of the days, and their calendar.

daily-of = The puzzle of the day for { $date }.
daily-making = Making the puzzle…
daily-failed = That puzzle could not be made
# It opens the calendar, and shares a row with Stop.
daily-other = Choose another

calendar-title = A puzzle a day
calendar-previous = Previous month
calendar-next = Next month
# A day's name, for a screen reader. $date is like "Friday, 25 December 2026".
calendar-day =
    { $state ->
        [done] { $date }: done
        [begun] { $date }: begun
        [doneInOtherSeries] { $date }: done at another size or level, or with other rules
       *[open] { $date }
    }
# Beside each mark, under the month. The three share a line on a phone.
calendar-state =
    { $state ->
        [begun] Begun
        [doneInOtherSeries] Another kind done
       *[done] Done
    }
calendar-usual-boxes = A day’s puzzle has the usual boxes, or none.
