# What each figure on a slide is, for its notes. The notes add where it comes from.
figures:
  air.years: The years of the readings.
  air.levels: Carbon dioxide in the air, as a yearly average.
  air.bar_starts: The year in which each span starts.
  air.bar_ends: The year in which each span ends.
  air.rises: The change in each span of years.
