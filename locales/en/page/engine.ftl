### When the workbook reader fails, and what a drawing can show.

workbook-no-worker = The workbook reader could not be started. Reload the page and try again.
workbook-not-fetched = The workbook reader could not be fetched. Check your connection, and reload the page.
workbook-unreadable = The file could not be read.
workbook-trapped = The file is a workbook that could not be read, and may be damaged.
drawing-of-puzzle = The puzzle
drawing-of-progress = My progress
drawing-of-solution = The solution
