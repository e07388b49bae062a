# yaml-language-server: $schema=deck.schema.json

# The game of five dice: thirteen turns, and a box for each.
name: Five dice

# A number, or names: [Ann, Ben].
players: 6

colour: '#0d7a50' # or a name, such as teal

scores:
  style: pad
  categories: # a row holds a number, unless its kind is tick, heading or total
    - { title: Upper half, note: Add up the dice that show that number, kind: heading }
    - Ones
    - Twos
    - Threes
    - Fours
    - Fives
    - Sixes
    - { title: Upper total, kind: total }
    - { title: Bonus, note: 35 for a total of 63 or more }
    - { title: Lower half, note: Dice that don't match score 0, kind: heading }
    - { title: Three alike, note: Add up all five dice }
    - { title: Four alike, note: Add up all five dice }
    - { title: Full house, note: 25 for three alike and a pair }
    - { title: Short run, note: 30 for four in a row }
    - { title: Long run, note: 40 for five in a row }
    - { title: Five alike, note: 50 points }
    - { title: Chance, note: Add up any five dice }
    - { title: Extra five alike, note: 100 for each after the first }
    - { title: Lower total, kind: total }
  totals:
    - { title: Game total, note: Both totals and the bonus }
