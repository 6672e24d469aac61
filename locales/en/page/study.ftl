### Going through many steps, and practising a technique.

study-back = Back to the game
study-previous = Previous step
study-next = Next step
study-overview = All the steps
study-place = Step { $number } of { $total }
study-place-so-far = Step { $number } of { $total } so far
study-chain =
    { $count ->
        [one] { $technique } of { $count } link
       *[other] { $technique } of { $count } links
    }

## The path to the solution. A single is the simplest kind of step.

walk-title = The path to the solution
walk-length =
    { $count ->
        [one] { $count } step.
       *[other] { $count } steps.
    }
walk-length-so-far =
    { $count ->
        [one] { $count } step so far.
       *[other] { $count } steps so far.
    }
walk-how = “{ study-next }” shows them one at a time.
# The name of the list of those that the path uses, for a screen reader.
walk-techniques = Techniques
walk-list = List the steps
walk-spoils = Show the later steps?
    .detail = They give away symbols of the solution. Your board stays as it is.
    .yes = Show them
    .no = Not now
walk-skip = Skip the singles
walk-play-on = Play on from here
walk-only-singles = Only singles are left
    .detail = There is no harder step to skip to. Go on with “{ study-next }”.
walk-only-singles-so-far = Only singles so far
    .detail = The later steps are still being found. Try again in a moment.

## All the steps that are possible now

survey-title = All possible steps
survey-count =
    { $count ->
        [one] { $count } step.
       *[other] { $count } steps, simplest first.
    }
survey-count-so-far =
    { $count ->
        [one] { $count } step so far.
       *[other] { $count } steps so far, simplest first.
    }
survey-nothing = No step was found
    .detail = { hint } also tries nested chains, which take longer.

## Choosing a technique

practice-title = Practise a technique
practice-technique = Technique
# In place of the level, for a technique that needs cages.
practice-killer = Killer
practice-try = Try a { $side }×{ $side }
practice-none = There is no practice for this one: it has too many right answers.

## Practising it

practice-finding = Finding a position…
practice-placing = Practice: { $technique }
    .detail = Find a symbol that this technique places. Select its cell, and press the symbol.
practice-removing = Practice: { $technique }
    .detail = Find a mark that this technique rules out. Select its cell, and press the symbol.
# Another position.
practice-another = Another
practice-all = All the techniques
practice-keypad = Keypad
practice-lighting = Select a filled cell to light up the marks of its symbol.
practice-half-typed = { $digit }…
    .detail = Type the second digit, or press { KEY("Enter") }.
practice-wrong = Not that one
practice-ruled-out = { $symbol } is already ruled out of { FORM($cell, "long") }.
practice-in-solution =
    { $holds ->
        [yes] In the solution, { FORM($cell, "long") } is { $symbol }.
       *[no] In the solution, { FORM($cell, "long") } is not { $symbol }.
    }
practice-unproven = True, for another reason
practice-not-shown =
    { $holds ->
        [yes] { CAP(FORM($cell, "long")) } is { $symbol }, but this technique does not show it.
       *[no] { CAP(FORM($cell, "long")) } is not { $symbol }, but this technique does not show it.
    }
practice-try-again = Try again, or press { hint }.
