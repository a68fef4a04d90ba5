# The short deck: each idea is the last frame of its `line`. tokentrip's docs/lesson.md explains each key.
ideas:
  guessing:
    line: [ask.slowed, "old:ask.answer"]
    title: A chatbot guesses one piece at a time
    say:
      - when: answer.confirmed
        text: The reply is not fetched from anywhere. Each piece is a guess at what fits next.
      - Each piece is a guess at what fits next. Nobody has confirmed this reply, so treat it as a guess too.
    discuss: Where else have you seen a machine guess your next word?
  encryption:
    line: pack.seal
    when: chat.encrypted
    title: Your question is scrambled before it leaves
    say: Both ends share a secret key. Without it, the message is only noise.
    discuss: Who can still read your question?
  light:
    line: fibre.speed
    title: It travels as light, in glass
    say: The thread of glass is not much thicker than a hair.
  routers:
    line: edge.routed
    title: Routers hand it on, box to box
    say: No single line runs all the way. Each router reads the address, and picks the next road.
    discuss: How is that like the post? How is it not?
  far:
    line: ocean.ahead
    title: The model runs on somebody else's computer
    say: The route is a likely one. Nobody outside the company can trace it all the way.
  cable:
    line: cable.fibres
    title: Inside a cable are threads of glass
    say: Most of a cable's width is there to keep those threads working.
    discuss: How long do you think that light takes to get to the other end?
  blink:
    line: cable.blink
    title: The crossing, held against a blink
    say: Both bars are on one scale. The time is the distance, divided by the speed of light in glass.
  gates:
    line: gateway.gates
    title: Every message is checked on the way in
    say: Who are you, have you sent too many messages, and is this one safe?
  wrapping:
    line: wrap.layers
    title: The model is told everything, every time
    say: It remembers nothing between messages, so instructions, notes and the chat so far are sent again.
    discuss: What happens to that page as a chat gets longer?
  tokens:
    line: tokens.count
    title: Text is cut into tokens
    say: A token is a word or a bit of one. Each has a number, and the model works only with those numbers.
    discuss: Where would you cut your own name?
  chips:
    line: racks.gpus
    title: A GPU does many small sums at once
    say: A reply takes an enormous amount of arithmetic, and so a great deal of electricity.
  sharing:
    line: batch.bus
    title: Conversations share each pass
    say: The chip reads through the model for every token. One reading can serve many people, as a bus does.
  weights:
    line: weights.inside
    title: Inside, there are only numbers
    say: They are called weights. {model.name} has no sentences in it, and no list of facts.
    discuss: Who do you think wrote all these numbers?
  random:
    line: training.random
    title: With random weights, it babbles
    say: This is the very same network, before any training.
  training:
    line: training.nudge
    title: "Training: guess, check, nudge"
    say: Hide the next token of a real text, let the model guess, and nudge every weight towards a better guess. Then repeat.
    discuss: What would it learn if the text were full of mistakes?
  map:
    line: embeddings.neighbours
    title: Each token has a spot on a map
    say: Training tends to move tokens together when they are used alike.
    discuss: Which words would you expect next to “dog”?
  attention:
    line: [attention.named, "old:attention.share"]
    title: A word takes meaning from the words before it
    say: This is attention. It lets one word mean different things in different sentences.
    discuss: Think of another word with more than one meaning. Which words would tell them apart?
  neurons:
    line: neurons.likes
    title: A neuron pushes for its favourite tokens
    say: Nobody chose them for it. They came out of training.
  layers:
    line: layers.climb
    title: Each layer revises the draft
    say: The line shows where “{model.target}” ranks among all the tokens, after each layer.
  chances:
    line: [vote.favourite, vote.answer, "old:vote.leaders", short.chances]
    title: Out comes a chance for every token
    say:
      - when: model.target_rank == 1
        text: Here “{model.target}” is the favourite, with {model.target_probability}. The other tokens share the rest.
      - Here the favourite is “{model.top_tokens[0]}”. The token that the film follows, “{model.target}”, comes {model.target_rank:ordinal}.
    discuss: What could you do with these chances, to choose one token?
  sure:
    line: [vote.sure, vote.differs]
    title: Sounding sure is not being right
    say: A high chance only means that the words fit. Nothing checks that they are true.
    discuss: How would you check a chatbot's reply?
  graft:
    line: swap.result
    title: Change the numbers, and the guess changes
    say: The text was left as it was. Only numbers inside the model were replaced.
    discuss: Could this happen if the model looked its answers up?
  wheel:
    line: [wheel.why, short.slices]
    title: A spin of the wheel picks the token
    say: Each token's slice is as wide as its chance. Wider slices tend to win, but any can.
    discuss: If we all asked the same question, would we all get the same reply?
  replies:
    line: short.why
    title: Other spins give another reply
    say: One different token changes the text, and so every wheel after it.
  temperature:
    line: wheel.hot
    title: Temperature reshapes the wheel
    say: Turn it down, and the favourites take over. Turn it up, and the long shots grow.
    discuss: Which would you want for a poem? And for a recipe?
  loop:
    line: loop.first
    title: Add the token, and run again
    say: A whole reply is one small guess, made over and over.
  streaming:
    line: stream.race
    title: Each token leaves as soon as it is made
    say: That is why a reply appears bit by bit.
  wait:
    line: latency.verdict
    title:
      - {when: lab.is_mostly_model, text: The wait is mostly arithmetic}
      - Where the time goes
    say: One real request to the film's own small chatbot, with the route's delay added.
    discuss: How would you shorten the wait?
  energy:
    line: receipt.energy
    title: Every question costs energy
    say: The figure is an average, and comes from ChatGPT's maker.
    discuss: What would a whole school's questions add up to in a year?
