# The words and the data of wheel.html. tokentrip's docs/lesson.md explains each key.
title: Spin the wheel

facts:
  # The page offers only temperatures at which the chances were measured: the sweep, and the film's.
  page.adds_own:
    formula: model.temperature not in model.sweep_temperatures and 0.01 <= model.temperature <= 100
  page.temperatures:
    formula: model.sweep_temperatures + ([model.temperature] if page.adds_own else [])
    digits: 4
  page.measured:
    formula: model.sweep_probabilities + ([model.wheel_probabilities] if page.adds_own else [])
  # The records are rounded, and no token is ever certain or impossible.
  page.odds:
    formula: "[[min(max(p, 1e-99), 0.99999) for p in row] for row in page.measured]"
    unit: probability
  page.target_odds:
    formula: "[min(max(p, 1e-99), 0.99999) for p in model.sweep_target_probabilities + ([model.wheel_target_probability] if page.adds_own else [])]"
    unit: probability
  page.target_index: {formula: "index(model.wheel_tokens, model.target)"}
  page.listed: {formula: "min(5, len(model.wheel_tokens))"}
  page.unlisted_odds:
    formula: "[max(1 - sum(row[:page.listed]) - (0 if page.target_index in range(page.listed) else own), 1e-99) for row, own in zip(page.odds, page.target_odds)]"
    unit: probability
  page.unnamed_odds:
    formula: "[max(1 - sum(row) - (own if page.target_index == None else 0), 1e-99) for row, own in zip(page.odds, page.target_odds)]"
    unit: probability
  page.named: {formula: "len(model.wheel_tokens) + (1 if page.target_index == None else 0)"}
  page.unnamed: {formula: model.vocabulary - page.named, unit: tokens}

data:
  tokens: model.wheel_tokens
  target: model.target
  temperatures: page.temperatures
  filmTemperature: model.temperature
  odds: page.odds
  targetOdds: page.target_odds
  targetIndex: page.target_index
  listed: page.listed
  unlistedOdds: page.unlisted_odds
  unnamedOdds: page.unnamed_odds
  manySpins: model.draw_count

words:
  caption: "{model.name}'s real chances for the next token"
  picture: A wheel with a slice for each token. The table lists the widest.
  text: "{model.text}"
  target: "{model.target}"
  target_is:
    - {when: answer.confirmed and model.target_is_whole_word, text: the film's answer}
    - {when: answer.confirmed, text: the start of the film's answer}
    - {when: model.target_is_whole_word, text: the chatbot's guess}
    - the start of the chatbot's guess
  temperature: Temperature
  cool: predictable
  hot: surprising
  spin: Spin
  spin_many: Spin {model.draw_count:bare} times
  clear: Clear
  token: Token
  chance: Chance
  wins: Wins
  spins: Spins
  others: all the others
  long_shots: long shots
  waiting: What comes next? Spin to find out.
  spinning: Spinning…
  landed: It lands on
  last_landed: The last spin lands on
  its_chance: Its chance was
  unnamed: a long shot
  unnamed_chance: It is one of {page.unnamed} with no name here. Together, their chance was
  withheld: (not shown)
  small_print: The chances were measured over all {model.vocabulary} at each temperature, and then rounded.
    Only {page.named} of them are named here. The other {page.unnamed:bare} share one slice, of their true total width.
    A word that may be coarse or a well-known name is not shown. The sign ␣ marks a space. A new temperature starts a new count.
