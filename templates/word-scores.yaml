# yaml-language-server: $schema=deck.schema.json

# For any game in which a turn is a word: what was played, what it scored, and the total so far.
name: &name Word scores

# A number, or names: [Ann, Ben].
players: 2

colour: '#7640b0' # or a name, such as teal

scores:
  style: pad
  rounds: 25
  playerColumns: # a column holds a number, unless its kind is word or tick
    - { title: &word Word, kind: word }
    - &points Points
    - &total Total
  totals:
    - &left Tiles left
    - &final Final score
