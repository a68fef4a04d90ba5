# The key word, tried on the opened model. These agree with model.*, and take a moment to measure.
trial.model_name: {record: key_words, pointer: /data/vote/model/display_name, unit: text}
trial.key_word: {record: key_words, pointer: /inputs/blank/key_word, unit: text}
trial.text: {record: key_words, pointer: /data/text, unit: text}
trial.top_tokens: {record: key_words, pointer: /data/vote/top_tokens, unit: token}
trial.top_probabilities: {record: key_words, pointer: /data/vote/top_probabilities, unit: probability}
trial.target: {record: key_words, pointer: /data/vote/target, unit: token}
trial.target_probability: {record: key_words, pointer: /data/vote/target_probability, unit: probability}
trial.target_rank: {record: key_words, pointer: /data/vote/target_rank, unit: rank}
trial.target_is_whole_word: {record: key_words, pointer: /data/target_is_whole_word}
trial.is_known:
  record: key_words
  pointer: /data/is_known
  note: True if the opened model has trial.target among its ten likeliest, at 1% or more.
trial.better_key_word:
  record: key_words
  pointer: /data/better
  unit: text
  note: Where it has not, the telling word of the answer that it expects most, or null.
