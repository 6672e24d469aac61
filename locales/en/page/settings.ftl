settings-language = Language
# $language is its own name for itself, such as Deutsch.
settings-language-of-browser = Automatic ({ $language })
settings-theme = Theme
settings-theme-system = Same as the system
settings-theme-light = Light
settings-theme-dark = Dark
settings-timer = Show the timer
settings-tidy-marks = Clear pencil marks as symbols are placed
settings-check-entries = Check my entries as I go
settings-symbol-first = Symbol first: choose a symbol on the keypad, then tap cells
