### The Print dialog, and what goes on paper.

print-title = Print
print-subject = What to print
print-page = Print this page
# Over a printed solution. $name is the puzzle's.
print-solution-of = Solution: { $name }
