# What the studio shows of a question before any film is made. tokentrip's docs/studio.md explains each key.
format: 1
question:
  option: prompt
  invitation: A small chatbot answers it here on your computer. The film then follows one word of that answer through a real language model.
  examples:
    - What is the capital of France?
    - Who wrote Hamlet?
    - What is the largest planet?
  measurements:
    own_reply: The chatbot is answering. Its first answer waits for the model to load
    chat: Timing the answer over a real connection
    answer_check: Checking the answer
    model: Opening the language model
    key_words: Trying the other words
    spins: Letting the model write by chance
  answer: {fact: chat.answer, option: answer, unless: chat.remote}
  confirm: {fact: answer.confirmed, option: confirm}
  key_word: {fact: model.key_word, option: key_word}
  odds:
    title: What {model.name} expects next
    after: model.text
    names: model.top_tokens
    values: model.top_probabilities
    name: model.target
    value: model.target_probability
    caption: for “{model.target}”, its {model.target_rank:ordinal} choice
  samples:
    At your temperature: spins.answers
    Cool: spins.cool_text
    Hot: spins.hot_text
  resample: seed
  cautions:
    - when: answer.better_key_word != None
      text: "{model.name} hardly expects “{model.key_word:short}”, so the film cannot show the model finding it. It does expect “{answer.better_key_word:short}”."
      better: answer.better_key_word
    - when: not answer.key_word_is_known and answer.better_key_word == None
      text: "{model.name} hardly expects “{model.key_word:short}”, or any other telling word here, so the film cannot show the model finding the answer. Reword the answer so that the key word comes last, or ask about something better known."
    - when: not model.target_is_whole_word
      text: "{model.name} cuts “{model.key_word:short}” into pieces, and the film follows only the first: “{model.target}”. A commoner word is easier for a class."
    - when: not model.key_word_is_sayable
      text: The voice cannot say this key word, so it will point at the screen instead.
    - when: len(spins.answers) == 0
      text: Too few of these samples are fit to show, so the wheel will write no sentences. Draw other samples.
