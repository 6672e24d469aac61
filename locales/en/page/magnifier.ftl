### The small label on a magnified row or column.

magnifier-row = Row { $number }
magnifier-column = Column { $number }
