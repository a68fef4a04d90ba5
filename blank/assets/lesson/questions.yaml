# The worksheet, its key and the quiz. tokentrip's docs/lesson.md explains each key.
title: The air over Mauna Loa
about: An observatory in Hawaii has measured the carbon dioxide in the air, year after year.

facts:
  lesson.change: {formula: "air.levels[-1] - air.levels[0]", unit: ppm, digits: 2}

predict:
  title: Before the film, predict
  intro: Make your best guess, and don't turn over yet.
  questions:
    pace:
      line: pace.late
      when: air.rises[-1] != air.rises[0]
      question: Compare the change from {air.bar_starts[-1]} to {air.bar_ends[-1]} with the change from
        {air.bar_starts[0]} to {air.bar_ends[0]}. How much carbon dioxide was added to the air?
      # A wrong choice that equals the answer is dropped.
      answer:
        - {when: "air.rises[-1] > air.rises[0]", text: More in the later span}
        - More in the earlier span
      wrong: [More in the later span, More in the earlier span, The same in both]
      why: The later change was {air.rises[-1]}, and the earlier was {air.rises[0]}.

watch:
  title: During the film, watch
  intro: The unit ppm means parts per [[million]].
  questions:
    level:
      line: climb.last
      picture: climb.first
      question: What was the level of carbon dioxide in {air.years[-1]}?
      blanks: The level
      answer: "{air.levels[-1]}"
      why: That is a change of {lesson.change} since {air.years[0]}.
    early:
      line: pace.early
      question: What was the change from {air.bar_starts[0]} to {air.bar_ends[0]}?
      blanks: The change
      answer: "{air.rises[0]}"

explain:
  title: After the film, explain
  questions:
    bars:
      line: pace.late
      question: Each bar is the change in a span of years. What would the bars look like if the level rose at a steady pace?
      rows: 4
      answer: They would all be the same size.
