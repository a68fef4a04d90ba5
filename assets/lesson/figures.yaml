# What each figure on a slide is, for its notes. The notes add where it comes from.
figures:
  chat.first_bits: The first bits of the real message.
  fibre.speed: The speed of light in glass.
  fibre.ruler_mm: The length of the scale bar.
  fibre.glass_mm: The width of the glass thread, in millimetres.
  fibre.laps: How often light in glass could circle the Earth in a second.
  network.hops: The routers on the way to the service's front door.
  network.edge_rtt_ms: The time to the service's front door and back.
  network.dns_ms: The time to look up the address.
  network.tcp_ms: The time to open the line.
  network.tls_ms: The time to agree on a secret key.
  route.round_trip_km: The distance to the data centre and back.
  route.one_way_km: The distance to the data centre.
  route.one_way_ms: The time that light takes to reach the data centre.
  route.cable_km: The length of the sea cable.
  route.cable_ms: The time that light takes through the sea cable, one way.
  route.cable_pairs: The pairs of glass threads in the cable.
  sea.atlantic_depth: The ocean's average depth.
  sea.blink_ms: A quick blink, in milliseconds.
  sea.times_in_a_blink: How often that journey fits into a blink.
  gateway.messages_per_second: The messages that ChatGPT gets in a second, on average.
  gateway.messages_per_day: The messages that ChatGPT gets in a day.
  gateway.year: The year of that count.
  vocabulary.prompt_ids: The numbers that stand for the page's tokens.
  vocabulary.row_ids: The numbers of rows in ChatGPT's list of tokens.
  tokens.question_count: The tokens in the question, as ChatGPT cuts it.
  tokens.question_ids: The numbers that stand for the question's tokens.
  tokens.vocabulary: The tokens in ChatGPT's list, roughly.
  tokens.strawberry_count: The tokens in “{tokens.strawberry}”, on its own.
  tokens.strawberry_ids: The numbers that stand for the tokens of “{tokens.strawberry}”.
  hall.rack_power: The power that one cabinet draws.
  hall.homes: The American homes that would use as much electricity.
  hall.home_year: The year of the figure for homes.
  weights.gpt2_year: The year in which {model.name} came out.
  model.weight_count: The weights in {model.name}.
  model.weight_block: Some real weights of {model.name}.
  model.matrix_stride: Of this many rows and columns of weights, one is drawn.
  giant.weight_count: The weights in {giant.name}, a large model.
  giant.round_ratio: "{giant.name} has over this many times more weights."
  training.patch: Some weights after training.
  training.random_patch: Some weights before training, when they are random.
  training.odds_before: The chance of “{model.target}” before the nudge.
  training.odds_after: The chance of “{model.target}” after the nudge.
  training.rivals_before: Other tokens' chances before the nudge.
  training.rivals_after: Other tokens' chances after the nudge.
  training.reading_years: How long a person would need, day and night, to read one model's training text.
  model.vocabulary: The tokens in {model.name}'s list.
  model.width: The numbers that stand for one token inside {model.name}.
  model.subject_vector: The first of the numbers that stand for “{model.subject}”.
  model.subject_layer_number: The layer that is shown.
  model.subject_head_number: The attention head that is shown.
  model.subject_head_attention: The shares of the last token's attention that earlier tokens get.
  model.subject_head_weight: The share of that attention which goes to “{model.subject_word:short}”, in all.
  attention.sets: The requests that each word sends.
  model.neurons: The neurons in one layer.
  model.neuron_threshold: A neuron counts as firing above this level.
  neuron.layer_number: The layer that is shown.
  neuron.number: The neuron that is shown.
  neuron.firing_share: The share of the layer's neurons that fire.
  neuron.token_count: How many of the neuron's favourites were looked at.
  model.layers: The layers in {model.name}.
  climb.rank_axis: The marks on the chart's axis.
  model.target_rank_by_layer: Where “{model.target}” ranks among all tokens, layer by layer.
  model.target_rank: Where “{model.target}” ranks in the end.
  model.target_probability: &target "{model.name}'s chance that “{model.target}” comes next."
  model.wheel_target_probability: *target
  model.sweep_probabilities: &likeliest The chances of the likeliest tokens.
  model.wheel_probabilities: *likeliest
  model.top_probabilities: *likeliest
  model.compare_target_probability: The other model's chance for the same word.
  decoding.target_probability: Our chatbot's chance that “{decoding.target}” comes next.
  slip.chance: Our chatbot's chance for {slip.decoy}, which is the wrong answer.
  slip.tried: How many such questions we tried. This was its surest mistake.
  swap.donor_numbers: The first of the numbers that are pasted in.
  swap.host_numbers: The first of the numbers that they replace.
  swap.answer_before: The chance of “{model.target}” before the graft.
  swap.answer_after: The chance of “{model.target}” after the graft.
  swap.rising_before: The chance of “{swap.rising}” before the graft.
  swap.rising_after: The chance of “{swap.rising}” after the graft.
  swap.layer_numbers: The layer at which the graft is made.
  swap.stops: The layer from which the graft no longer works.
  model.seed: The seed. The same seed gives the same spins.
  model.temperature: The wheel's temperature.
  model.draw_count: How often the wheel was spun.
  model.draw_top_counts: How often each of the likeliest tokens won.
  spins.long_shot_odds: The chance of the long shot that came up.
  model.sampled_temperatures: The temperature at which a text was written.
  wheel.cool: A low temperature.
  wheel.hot: A high temperature.
  home.packet_numbers: The order in which the pieces were sent.
  lab.arrival_ms: How long after pressing enter each token arrives.
  lab.total_s: The whole wait for our chatbot, with the route's delay added.
  lab.parts_ms: "Parts of the wait, in their order: the greetings, the trip, reading and writing."
  lab.network_share: The share of the wait that goes on the connection.
  lab.model_share: The share of the wait that goes on the chatbot's sums.
  lab.prompt_tokens: The tokens that our chatbot read, with the wrapping.
  lab.answer_tokens: The tokens that our chatbot wrote.
  lab.streaming_saves_ms: How much sooner the first word comes with streaming.
  lab.near_saves_ms: The time saved with the chatbot next door.
  lab.stored_total_ms: The wait for a stored answer.
  home.energy_wh: The energy for an average question to ChatGPT.
  home.oven_s: About how long an oven takes to use as much.
