# yaml-language-server: $schema=deck.schema.json

# The game of five dice: thirteen turns, and a box for each.
name: &name Five dice

# A number, or names: [Ann, Ben].
players: 6

colour: '#0d7a50' # or a name, such as teal

scores:
  style: pad
  categories: # a row holds a number, unless its kind is tick, heading or total
    - { title: &upper Upper half, note: &same Add up the dice that show that number, kind: heading }
    - { title: &ones Ones, picture: die 1 }
    - { title: &twos Twos, picture: die 2 }
    - { title: &threes Threes, picture: die 3 }
    - { title: &fours Fours, picture: die 4 }
    - { title: &fives Fives, picture: die 5 }
    - { title: &sixes Sixes, picture: die 6 }
    - { title: &upper-total Upper total, kind: total }
    - { title: &bonus Bonus, note: &bonus-note 35 for a total of 63 or more }
    - { title: &lower Lower half, note: &lower-note Dice that don't match score 0, kind: heading }
    - { title: &three Three alike, note: &add-all Add up all five dice, picture: dice 3 3 3 1 6 }
    - { title: &four Four alike, note: Add up all five dice, picture: dice 4 4 4 4 1 }
    - {
        title: &house Full house,
        note: &house-note 25 for three alike and a pair,
        picture: dice 5 5 5 2 2,
      }
    - { title: &short Short run, note: &short-note 30 for four in a row, picture: dice 1 2 3 4 6 }
    - { title: &long Long run, note: &long-note 40 for five in a row, picture: dice 2 3 4 5 6 }
    - { title: &five Five alike, note: &five-note 50 points, picture: dice 6 6 6 6 6 }
    - { title: &chance Chance, note: &chance-note Add up any five dice, picture: dice 1 4 6 3 6 }
    - {
        title: &extra Extra five alike,
        note: &extra-note 100 for each after the first,
        picture: dice 2 2 2 2 2,
      }
    - { title: &lower-total Lower total, kind: total }
  totals:
    - { title: &total Game total, note: &total-note Both totals and the bonus }
