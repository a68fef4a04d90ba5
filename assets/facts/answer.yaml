# Whether the film's answer may be taught as right, and what our chatbot says by itself.
answer.confirmed:
  formula: chat.steered or answer.is_on_list or answer.accepted == chat.answer
  note: True if the user gave or accepted the answer, or it agrees with the list of school answers. Otherwise it is a guess.
answer.accepted:
  option: confirm
  unit: text
  note: An answer that the user has read and holds to be right, or null.
answer.is_on_list:
  record: answer_check
  pointer: /data/agrees_with_list
  note: True if the question is in assets/prompts/school.yaml, and the answer agrees with it.
answer.own:
  record: own_reply
  pointer: /data/text
  unit: text
  note: What our chatbot says unsteered, up to its last whole sentence.
answer.own_is_whole:
  record: own_reply
  pointer: /data/is_whole
  note: False if it never finished a sentence, which needs --answer or --endpoint. answer.own then ends in an ellipsis.
answer.own_key_word:
  record: own_reply
  pointer: /data/key_word
  unit: text
answer.own_has_key_word:
  record: answer_check
  pointer: /data/own_has_key_word
  note: True if answer.own holds the key word of the film's answer.
answer.differs:
  formula: chat.steered and not answer.own_has_key_word
  note: True if the user's answer is not our chatbot's. The same key word in other words does not differ.
