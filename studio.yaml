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
    own_reply: The chatbot is answering
    chat: Timing the answer over a real connection
    answer_check: Checking the answer
    key_words: Trying the key word on the language model
    model: Following it through the model
    spins: Letting the model write by chance
  answer: {fact: chat.answer, option: answer, unless: chat.remote}
  confirm: {fact: answer.confirmed, option: confirm}
  key_word: {fact: trial.key_word, option: key_word}
  odds:
    title: What {trial.model_name} expects next
    after: trial.text
    names: trial.top_tokens
    values: trial.top_probabilities
    name: trial.target
    value: trial.target_probability
    caption: for “{trial.target}”, its {trial.target_rank:ordinal} choice
  samples:
    At your temperature: spins.answers
    Cool: spins.cool_text
    Hot: spins.hot_text
  resample: seed
  cautions:
    - when: trial.better_key_word != None
      text: "{trial.model_name} hardly expects “{trial.key_word:short}”, so the film cannot show the model finding it. It does expect “{trial.better_key_word:short}”."
      better: trial.better_key_word
    - when: not trial.is_known and trial.better_key_word == None
      text: "{trial.model_name} hardly expects “{trial.key_word:short}”, or any other telling word here, so the film cannot show the model finding the answer. Reword the answer so that the key word comes last, or ask about something better known."
    - when: not trial.target_is_whole_word
      text: "{trial.model_name} cuts “{trial.key_word:short}” into pieces, and the film follows only the first: “{trial.target}”. A commoner word is easier for a class."
    - when: not model.key_word_is_sayable
      text: The voice cannot say this key word, so it will point at the screen instead.
    - when: len(spins.answers) == 0
      text: Too few of these samples are fit to show, so the wheel will write no sentences. Draw other samples.
