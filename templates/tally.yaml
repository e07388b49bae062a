# yaml-language-server: $schema=deck.schema.json

# Score sheets for any game or quiz. A deck with only scores needs no letters.
name: &name Scores

# A number, or names: [Ann, Ben].
players: 4

scores:
  style: pad # one sheet for all; or table, a slip each; chart, names down the side; survey; or gates
  rounds: 10 # or name them, as in categories: [Birds, Eggs]
  columns: [{ title: &notes Notes, kind: word }, &points Points] # of a slip
  totals: [&total Total]
