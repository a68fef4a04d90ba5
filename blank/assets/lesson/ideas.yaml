# The short deck: each idea is the last frame of its `line`.
ideas:
  level:
    line: climb.last
    title: Carbon dioxide, year by year
    say: The axis does not start at zero, so the line looks steeper than it would if it did.
    discuss: Why might an observatory be built high on a mountain, far from any city?
  pace:
    line: pace.late
    title:
      - {when: "air.rises[-1] > air.rises[0]", text: The climb has sped up}
      - The change in each span of years
