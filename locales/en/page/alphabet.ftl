### Keys that are not among the puzzle's symbols. $alphabet is a range, such as "0-F".

alphabet-lacks =
    { COUNT($keys) ->
        [one] { $keys } is not in { $alphabet }
       *[other] { $keys } are not in { $alphabet }
    }
alphabet-choose-other = Choose your puzzle’s alphabet, and all that you typed stays as it is.
alphabet-delete-strays = Delete what has a red frame, or type over it.
alphabet-nothing-written = Nothing was written.
alphabet-zero = 0 is a blank in { $alphabet }
    .detail = If it is a symbol in your puzzle, change the alphabet, and your zeros appear.
alphabet-use = Use { $alphabet }
alphabet-show-in = Show the puzzle in { $alphabet }
alphabet-leave-out = Leave out what is not in { $alphabet }?
    .detail =
        { $count ->
            [one] One key that you typed is not a symbol of this alphabet, so it cannot be a clue.
           *[other] { $count } keys that you typed are not symbols of this alphabet, so they cannot be clues.
        }
    .yes = Leave out
    .no = Keep editing
