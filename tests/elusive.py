"""A film whose figures are hard to catch: each is wrong or hidden for most of its time."""

FACTS = {
    "counted": (98, "homes"),
    "typed": (73514, "id"),
    "covered": (417, None),
    "arriving": (652, None),
    "buried": (839, None),
    "flashed": (286, None),
    "grown": (60, None),
    "shrunk": (20, None),
    "beyond": (45, None),
    "power": (120, "kW"),
    "town": ("Lisbon", "text"),
}
SOURCE = '{publisher: Acme, title: Tables, url: "https://www.figures.example/a"}'
PROPS = """\
class Puzzle(Prop):
    def __init__(self, fact):
        super().__init__()
        self.facts = {name: fact(f"trial.{name}") for name in %r}
        self.passed = 0.0

    def paint(self, pen):
        facts, late = self.facts, min(self.passed / 0.7, 1)
        pen.text(facts["typed"], 200, 280, 80, typed=late)
        pen.text(facts["arriving"], 1500 if late == 1 else 1895 - 30 * late, 280, 80)
        with pen.layer(Shape().rect(100, 380, 1700, 160)):
            pen.text(facts["covered"], 200, 460, 80)
            pen.text(facts["buried"], 1500, 460, 80)
            pen.draw(Shape().rect(1400, 400, 400, 120), theme.LINE)
            if late < 1:
                pen.draw(Shape().rect(245, 400, 400, 120), theme.BACKGROUND)
        if round(self.passed * 60) == 23:
            pen.text(facts["flashed"], 900, 280, 80)
        pen.text(Words.between(None, facts["power"], self.passed / 2), 1200, 860, 80)
        change = max(late * 4 - 3, 0)
        bars = ("grown", 640, 100 + 500 * late), ("shrunk", 740, 900 - 700 * change)
        for name, y, length in (*bars, ("beyond", 1400, 450)):
            with pen.moved(200, y):
                pen.chart(facts[name])
                pen.draw(Shape().rect(0, -30, length, 60), theme.WHITE)

"""
PUZZLE = """\
self.add(puzzle := Puzzle(self.fact))
self.play(puzzle.to(4, steady, passed=1.0))
"""
HOMES = """\
self.note("source")
with self.say("homes", pause=0) as line:
    homes = self.headline(self.fact("trial.counted"), "name", 700, 500)
    self.start(homes.enter(0.2), homes.count_up(line.left + 1))
self.settle()
self.wait(0.6)
self.play(homes.leave(0.2), self.label(self.fact("trial.power"), size=80, at=(400, 300)).enter())
self.wait(0.4)
"""
HOMES_SCRIPT = """\
say:
  homes: "{trial.town} has {trial.counted}."
show:
  name: in all
  source: "From {trial.power:source}"
"""


def write(workshop):
    rows = (
        f"trial.{name}: {{value: {value}, {f'unit: {unit}, ' if unit else ''}source: {SOURCE}"
        + (", likely: true}" if name == "power" else "}")
        for name, (value, unit) in FACTS.items()
    )
    workshop.write("assets/facts/trial.yaml", "\n".join(rows))
    workshop.scene("puzzle", PUZZLE, above=PROPS % list(FACTS))
    workshop.scene("homes", HOMES, HOMES_SCRIPT, chapter="packed")
