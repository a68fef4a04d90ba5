# The worksheet, its key and the quiz. tokentrip's docs/lesson.md explains each key.
# A question is asked only if the film has its `line`. One marked `old:` is from release 0.1.
# The first `most` of a part go on paper, so the rest are for shorter cuts and for the quiz.
title: How does a chatbot answer?
about: The film follows one question, “{chat.prompt}”

teacher:
  - Let pupils predict before they see anything, and take a show of hands. Play the film
    once through, and again with a pause at each time on the sheet. End with the explanations, in pairs.
  - - when: chat.steered
      text: The reply in the film, “{chat.answer}”, was supplied by the film's maker. The chances are the models' own.
    - when: answer.confirmed
      text: The chatbot replies “{chat.answer}” That was checked before the film was made.
    - The chatbot replies “{chat.answer}” Nobody has confirmed that. Check it, and call it a guess
      until you have. No answer below depends on its being right.
  - The model that is opened is {model.name}, a small public one. ChatGPT is closed and far larger, so its own
    chances would differ.
  - wheel.html opens in any browser, with no internet. Copy it to the pupils' computers, or show it
    on the board. quiz.gift is for Moodle's question bank.

facts:
  lesson.expected_wins:
    formula: "[round(model.draw_count * odds[0]) for odds in model.sweep_probabilities]"

predict:
  title: Before the film, predict
  intro: Make your best guess, and don't turn over yet. You will come back to check.
  most: 4
  questions:
    pieces:
      line: tokens.count
      when: tokens.question_count <= 12 and not tokens.splits_characters
      question: ChatGPT cuts a question into pieces before it reads it. Draw lines where you think it cuts
        this one. How many pieces is that?
      quote: "{chat.prompt}"
      blanks: Pieces
      answer: "{tokens.question_count}: {tokens.question_pieces:exact}"
      why: The pieces are called tokens. The sign ␣ marks a space. Common words tend to stay whole, and rare ones break apart.
    piece-count:
      line: tokens.count
      when: tokens.question_count > 12 or tokens.splits_characters
      question: ChatGPT cuts a question into pieces before it reads it. Into how many does it cut this one?
      quote: "{chat.prompt}"
      blanks: Pieces
      answer: "{tokens.question_count}"
      why: The pieces are called tokens. Common words tend to stay whole, and rare ones break apart.
    inside:
      line: weights.inside
      question: A chatbot runs on a program called a language model. Open one up. What is stored inside?
      answer: A vast web of numbers, and no sentences
      wrong:
        - A long list of questions with their answers
        - Copies of the web pages that it has read
        - Rules of grammar, typed in by programmers
      why: The numbers are called weights. They are wired into a web of sums, a neural network.
    favourite:
      line: [vote.answer, "old:vote.leaders", short.slices]
      question: "{model.name} is a small, simple relative of ChatGPT. It is handed the text below. What do you think is its top choice for what comes next?"
      quote: "{model.text}"
      blanks: Its top choice
      answer: "{model.wheel_tokens[0]}"
      why:
        - when: model.target_rank == 1
          text: “{model.top_tokens[0]}” gets {model.top_probabilities[0]}, and that is how the film's reply goes on too. Every other token shares the rest.
        - “{model.top_tokens[0]}” gets {model.top_probabilities[0]}. The film's reply goes on with “{model.target}”, which
          is only this model's {model.target_rank:ordinal} choice. A model rates what fits the text, and checks nothing.
    wait:
      line: latency.verdict
      when: lab.network_share != 0.5
      question: You press enter, and wait for a small chatbot's whole reply. What takes most of that time?
      answer:
        - {when: lab.is_mostly_model, text: The chatbot's computer working out the reply}
        - Messages travelling to the chatbot and back
      wrong:
        - The chatbot's computer working out the reply
        - Messages travelling to the chatbot and back
        - The chatbot searching the web for the answer
      why: Of {lab.total_s}, the connection took {lab.network_share} and the sums took {lab.model_share}.
        This was the film's own small chatbot, with the route's delay added. It searches nothing.
    again:
      line: [wheel.why, short.why]
      question: Your whole class types the very same question into the same chatbot. What do the replies look like?
      answer: They can differ from pupil to pupil
      wrong:
        - They always match, word for word
        - They all match, unless someone mistypes
      why: Most chatbots choose each token by chance, like the spin of a wheel.

watch:
  title: During the film, watch
  intro: The times show where to look. Afterwards, go back and check your predictions.
  most: 7
  questions:
    guessing:
      line: ask.slowed
      picture: ask.question
      question: How does a chatbot make its reply?
      answer: It guesses one piece at a time
      wrong: [It finds a whole reply in a list, It copies a sentence from the web]
      why: Each piece is guessed from all the text before it.
    crossing:
      line: cable.time
      picture: cable.fibres
      when: route.crosses_ocean
      question: How long does light take to cross the sea, in the film's cable?
      blanks: It takes
      answer: "{route.cable_ms}"
      why: That is {route.cable_km}, divided by the speed of light in glass, {fibre.speed}.
    learning:
      line: training.nudge
      picture: training.random
      question: The weights start out random. How do they get better?
      answer: They are nudged after each guess
      wrong: [Programmers set each one by hand, They are swapped for facts from books]
      why: The model guesses a hidden token, is shown the right one, and every weight moves a little. This is training.
    bank:
      line: attention.apart
      picture: attention.bank
      question: The word “bank” can mean different things. How does the model tell which is meant?
      rows: 3
      answer: It takes in the words before it, such as “river” or “money”.
      why: The word's numbers change as it gathers meaning from its sentence. This is attention.
    chance:
      line: [vote.answer, "old:vote.leaders"]
      question: What chance does {model.name} give “{model.target}” of coming next?
      blanks: Its chance
      answer: "{model.target_probability}"
      why:
        - when: answer.confirmed
          text: Each of its {model.vocabulary} gets a chance, and together they make one whole.
        - Each of its {model.vocabulary} gets a chance. A chance says how well a token fits, and not whether the reply is right.
    graft:
      line: swap.result
      picture: swap.graft
      when: swap.flips
      question: The text still says {swap.subject_name}, but we paste in the numbers for {swap.contrast_name}.
        Which token takes the place of “{model.target}”?
      blanks: The token
      answer: "{swap.rising}"
      why: Its chance goes from {swap.rising_before} to {swap.rising_after}. The model's guess follows the numbers inside it.
    slices:
      line: [wheel.tally, short.tally]
      picture: [wheel.curl, short.slices]
      question: The wheel is spun many times. What happens?
      answer: Wider slices tend to win more often
      wrong: [The widest slice wins every single time, Every slice wins about equally often]
      why: A slice's share of the wheel is its chance.
    lap:
      line: [loop.first, short.answer]
      question: The model has made one token. What happens next?
      answer: It joins the text, and the model runs again
      wrong: [The rest of the reply is copied in after it, A second model checks that it is true]
      why: A whole reply is one small guess, made over and over.
    numbers:
      line: tokens.numbers
      question: Why is text cut into tokens?
      answer: The model works only with numbers
      wrong: [Short pieces travel faster along a cable, It keeps the question secret]
      why: Each token has its own number in a fixed list.
    connection:
      line: latency.verdict
      picture: latency.writing
      question: What share of the wait for the film's chatbot goes on the connection?
      blanks: Its share
      answer: "{lab.network_share}"
      why: The other {lab.model_share} is the chatbot, doing sums.
    scrambling:
      line: pack.seal
      picture: pack.agree
      question: What is encryption for?
      answer: So that a listener gets only noise
      wrong: [So that the message takes less room, So that the message finds its way]
      why: Both ends share a secret key, which scrambles the message and unscrambles it.
    light:
      line: fibre.light
      question: In what form does your question travel most of the way?
      answer: As light in a thread of glass
      wrong: [As radio waves to a satellite, As electricity in a copper wire]
      why: In glass, light covers about {fibre.speed}.
    router:
      line: edge.routed
      picture: edge.handed
      question: What does a router do with your question?
      answer: It reads the address and picks the next road
      wrong: [It reads the question and starts the reply, It keeps the question until the line is empty]
      why: No single thread runs all the way, so the question is handed from box to box.
    halls:
      line: ocean.why
      question: Where does the model of a chatbot like ChatGPT run?
      answer: In a great hall of computers
      wrong: [Inside your own laptop or phone, On a satellite above you]
      why: Such a hall is called a data centre. The route in the film is a likely one, not a traced one.
    glass:
      line: cable.fibres
      picture: cable.hose
      question: What carries your question, in the middle of the cable?
      answer: Threads of glass
      wrong: [A thick copper wire, A tube of air]
      why: The layers around them are there for protection, and in a sea cable for power too.
    gates:
      line: gateway.gates
      picture: gateway.lane
      question: Which of these is checked at the gates, before the model sees your question?
      answer: Whether you have sent too many messages
      wrong: [Whether your spelling and grammar are correct, Whether the answer is in a textbook]
      why: The gates also check who you are, and whether the message is safe.
    memory:
      line: wrap.forgets
      question: How does a model know what you said earlier in a chat?
      answer: It is all sent again with each new message
      wrong: [It remembers from one message to the next, Its weights change each time that you write]
      why: The model remembers nothing between messages.
    strawberry:
      line: tokens.berry
      picture: tokens.list
      question: On its own, how many tokens is the word “{tokens.strawberry}”?
      blanks: Tokens
      answer: "{tokens.strawberry_count}"
      why: "They are {tokens.strawberry_pieces}. The model gets their numbers, and never the letters."
    chip:
      line: racks.gpus
      picture: racks.packed
      question: What is a GPU good at?
      answer: Doing a vast number of small sums at once
      wrong: [Storing a vast number of web pages at once, Understanding what sentences mean]
      why: An ordinary processor does only a few sums at a time.
    sharing:
      line: batch.bus
      picture: batch.fetch
      question: Why do conversations share the chip, like passengers on a bus?
      answer: One pass of the model serves them all
      wrong: [They can borrow each other's best answers, They all asked the same question]
      why: The chip has to read through the model for every token, so sharing saves work.
    map:
      line: embeddings.learned
      picture: embeddings.map
      question: On the model's map, which tokens tend to be neighbours?
      answer: Those that are used alike
      wrong: [Those that are next in the alphabet, Those that have as many letters]
      why: Nobody placed them. Training moved them.
    attention:
      line: [attention.named, "old:attention.share"]
      picture: attention.apart
      question: In a language model, what is attention?
      answer: How a word gathers meaning from other words
      wrong: [How hard the model tries on a question, How long the model waits before it replies]
      why: Each word draws on the words before it, and more on some than on others.
    neuron:
      line: neurons.fire
      picture: neurons.wall
      question: What does one of the model's neurons do when it fires?
      answer: It pushes for its own favourite words
      wrong: [It fetches a sentence from a database, It checks whether the answer is true]
      why: Nobody chose a neuron's favourites. They came out of training.
    layers:
      line: [layers.editors, "old:layers.stack"]
      picture: layers.layer
      question: Each layer revises the last one's draft. How many layers does {model.name} have?
      blanks: Layers
      answer: "{model.layers}"
      why: A layer is attention, and then neurons.
    odds:
      line: [vote.chances, "old:vote.odds", short.chances]
      question: What comes out of a language model, each time that it runs?
      answer: A chance for every token
      wrong: [One finished sentence, A list of the best web pages]
      why: Something still has to choose one of the tokens.
    database:
      line: swap.solved
      question: Where does a model's next word come from?
      answer: It is worked out from numbers
      wrong: [It is looked up in a database of facts, It is copied from an earlier user's chat]
      why: A model has no database to consult.
    temperature:
      line: wheel.cool
      picture: wheel.why
      question: What happens when the temperature is turned down?
      answer: The favourites take more of the wheel
      wrong: [The long shots take more of the wheel, The model checks its facts more carefully]
      why: Temperature only reshapes the chances. The model knows nothing more.
    stall:
      line: stream.lost
      picture: stream.race
      question: A reply pauses on your screen, and then bursts. What can cause that on the way?
      answer: A piece was lost, and the rest must wait
      wrong: [The light has slowed down in the cold sea, A router is reading what the reply says]
      why: It looks like thinking, but sometimes it is just traffic.
    energy:
      line: receipt.energy
      picture: receipt.items
      question: How much energy does an average question take, by the account of ChatGPT's maker?
      blanks: About
      answer: "{home.energy_wh}"
      why: An oven uses as much in about a second. The figure is the company's own.

try:
  title: Spin the wheel yourself
  intro: Open wheel.html. Its slices are {model.name}'s real chances for the next token.
  questions:
    count:
      line: &wheel [wheel.curl, short.slices, vote.chances, "old:vote.odds"]
      page: wheel
      question: Set each temperature, and press “Spin {model.draw_count:bare} times”. How often does the
        favourite, at the top of the list, win?
      blanks:
        - Wins at {model.sweep_temperatures[0]}
        - Wins at {model.sweep_temperatures[7]}
        - Wins at {model.sweep_temperatures[-1]}
      answer: About {lesson.expected_wins[0]}, {lesson.expected_wins[7]} and {lesson.expected_wins[-1]}.
      why: The chances are {model.sweep_probabilities[0][0]}, {model.sweep_probabilities[7][0]} and
        {model.sweep_probabilities[-1][0]}. Counts will differ from pupil to pupil, which is worth asking about.
    truth:
      line: *wheel
      page: wheel
      question: What does a low temperature do to the wheel? Does it make the model tell the truth?
      rows: 3
      answer: The favourite takes more of the wheel. That makes the model more predictable, whether its favourite is right or wrong.
      why:
        - when: model.target_rank == 1
          text: Here the favourite is the film's own “{model.target}”. A wrong favourite would grow in just the same way.
        - Here the favourite is “{model.top_tokens[0]}”, and not the film's “{model.target}”.

explain:
  title: After the film, explain
  intro: Write in whole sentences, and use something that you saw in the film.
  most: 3
  questions:
    looked-up:
      line: [loop.why, ask.slowed, short.answer]
      question: A friend says, “A chatbot just looks the answer up.” Tell them what its language model really does.
      rows: 5
      answer: It guesses the next token from the text so far, adds that to the text, and guesses again until the reply is done.
      why: Look for one piece at a time, for guessing or chance, and for the repeat. Some chatbots can also
        search the web, but they still write their reply in this way.
    sure:
      line: [vote.sure, vote.differs, short.ending]
      question: A chatbot can sound sure, and be wrong. Why? What should you do before you rely on its reply?
      rows: 5
      answer: A high chance only means that the words fit. Nothing checks that they are true, so check the reply in a source that you trust.
      why:
        - when: slip.chance > 0
          text: Asked for the capital of {slip.country}, the film's chatbot gives {slip.decoy} a chance of {slip.chance}. It is {slip.capital}.
    differ:
      line: [wheel.why, short.why]
      question: Why can the same question get different replies?
      rows: 4
      answer: Each token is picked by chance, like the spin of a wheel. One different token changes the text, and so all the chances after it.
      why: A good answer says that likelier tokens win more often, but not always.
    evidence:
      line: swap.solved
      when: swap.has_trail
      question: What does the graft show about where the model's next word comes from?
      rows: 4
      answer: The text stayed the same, and only numbers inside the model were changed. The chances changed, so they are worked out from those numbers.
      why: It shows where the model carries something in this sentence, and not where that is stored.
    training:
      line: training.nudge
      question: Nobody wrote the model's weights. Describe the game that set them.
      rows: 4
      answer: Hide the next token of a real text, let the model guess, and nudge every weight towards a better guess. Repeat on a vast amount of text.
    letters:
      line: tokens.letters
      question: Why can a chatbot find it hard to count the letters in a word?
      rows: 4
      answer: It gets a number for each token, and never sees the letters.
    chances:
      line: [vote.chances, "old:vote.odds"]
      question: "“A model gives chances, not an answer.” Explain what that means."
      rows: 4
      answer: It rates every token by how well it would fit next. Something else has to pick one, and even the likeliest can be wrong.
    shorter:
      line: latency.stored
      question: Describe one way to shorten the wait for a chatbot, and say why it works.
      rows: 4
      answer: "Any of these: send each token as soon as it is made; move the chatbot closer; or keep a stored answer, so that the model need not run."
