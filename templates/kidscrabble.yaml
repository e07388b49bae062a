# yaml-language-server: $schema=deck.schema.json

# Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html).
# Change anything here and the print changes with it. Only `letters` is required.
name: Kidscrabble

# A number, or names: [Ann, Ben]. Each player gets gates to trace, a rack and an alphabet strip.
players: 4

# Written order is alphabet order. For counts or values, write a list instead:
#   letters:
#     - { letter: A, count: 2, value: 1 }
#     - B
#     - _ # a blank
# For another language's letters and words, put `alphabet: cy` in place of letters and vowels.
letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

# These are printed in a second colour.
vowels: A E I O U

# Each section below is a piece that `letterdeck kit` prints.
tiles:
  size: 24mm # a length always has a unit; this is the largest at which 78 fit A4 and Letter
  each: 3 # multiplies every count; with 2 the game is short

scores:
  style: gates # or pad, for counting every letter of every run
  gates: 10

racks:
  holds: 7 # and so does a player: the rules say it in place of {holds}

strip: {}

# `letterdeck box` makes this deck a box for its tiles. To have one in the kit too, add:
#   box: { players: 2–4, age: 3–5 }

# It has 14 columns and 20 rows unless you give them, and more for a long `alphabet`.
board:
  lettered: true # faint letters show where each tile can go

# Blocks of heading, text, steps, list, word, grid, tally and contents. Quote any text that holds
# a colon. Letters and figures are left to the pictures and the contents, which follow the kit.
rules:
  - text: &intro >-
      A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of words
      you lay runs: letters that follow each other in the alphabet. It teaches the alphabet,
      counting and taking turns.
    forNumbers: &intro-numbers >- # said instead where every tile is a number
      A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of words
      you lay runs: numbers that follow each other in order. It teaches the order of numbers,
      counting and taking turns.

  - heading: &kit In the kit
  - contents: true
  - text: &needs Only the tiles are needed, and a flat surface.
    with: # added where the kit has that piece
      strip: &needs-strip A strip helps the youngest to find runs.

  - heading: &play How to play
  - steps:
      - &deal >-
        Mix the tiles face down to make the pool. Everyone takes {holds}, sorts them, and says their
        longest run aloud: “I have 3 in a row.”
  - grid: # "+" picks a tile out, and "." is a gap
      - 1 1 +4 +5 +6 -2 -1
    byPlace: true # 1 is the first letter, and -1 the last
    hand: true # it has as many tiles as a rack holds
    caption: &hand This hand has 3 in a row.
  - steps:
      - text: &start Whoever has the longest run starts, by laying it from left to right.
        fromRight: &start-from-right >- # for letters such as Arabic's
          Whoever has the longest run starts, by laying it from right to left.
        with:
          board: &start-board >-
            On a marked board every tile goes on a square that matches it, so lay the run in any
            row that has it.
      - text: &turn >-
          Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
          one end or both. Wherever tiles touch, they must make a run too.
        fromRight: &turn-from-right >-
          Take turns clockwise. Lay tiles leftwards or downwards to cross a run, or add to a run at
          one end or both. Wherever tiles touch, they must make a run too.
      - &island >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even one
        tile will do. (This is our own house rule.)
      - &refill After your turn, take tiles from the pool until you have {holds} again.
      - &last-turn When the pool is empty, everyone has one last turn.

  - heading: &moves Three moves
  - text: &moves-intro A run of four is on the table. The new tiles have a thick border.
  - grid:
      - . . +3 .
      - . . +4 .
      - . . +5 .
      - 4 5 6 7
    byPlace: true
    caption: &cross 'Cross a run: 3 points.'
  - grid:
      - +3 4 5 6 7 +8 +9
    byPlace: true
    caption: &extend 'Add to both ends: 3 points.'
  - grid:
      - 4 5 6 7 . .
      - . . . +8 +9 +10
    byPlace: true
    caption: &step-down 'Step down a row, making a run downwards too: 3 points.'

  - heading: &scoring Scoring, if you like
  - text: &points >-
      Score a point for each tile that you lay, the first run too, and draw one line for each point.
      The most gates wins, and loose pickets break a tie. Nobody should have to count past ten.
  - tally: [1, 2, 3, 4, 5, 7]
    caption: &gate Four upright pickets and a line across them make a gate.

  - heading: &variations Variations
  - text: &agree Everyone agrees on these before the game.
  - list:
      - &fewer Hold one tile fewer, for a longer game.
      - text: &backwards Allow runs that go leftwards and upwards as well.
        fromRight: &backwards-from-right Allow runs that go rightwards and upwards as well.
        with: { board: &backwards-board A marked board doesn't suit these. }
      - &every-run >-
        Score every tile of every run that you make. The three moves then score 4, 7 and 5. A game
        can pass 100 points, so write the scores as numbers.

  - heading: &house House rules
  - text: &house-intro Like the islands, these are our own choices, where the published rules say nothing.
  - list:
      - &tie If players tie for the longest run at the start, the youngest of them goes first.
      - text: &no-wrap A run has no gaps, and doesn't wrap round from the last letter to the first.
        forNumbers: &no-wrap-numbers A run has no gaps, and doesn't wrap round from the last number to the first.
      - text: &mix >-
          The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game.
          With another set, allow a gate for every eight tiles, rounded up.
        with: { board: &mix-board The board is also our own. }

  - heading: &making Making the game
  - steps:
      - &print >-
        Print at 100% (actual size), and check the ruler. Use thin card for the tiles, or glue the
        sheet to a cereal box, so that nothing shows through.
      - text: &cut >-
          Cut the tiles apart, and keep any left over as spares. Other square letter tiles will do
          too, such as those of Scrabble or Bananagrams.
        forNumbers: &cut-numbers Cut the tiles apart, and keep any left over as spares.
      - &fold For the rest, cut on solid lines, fold on dashed lines and glue the hatched parts.

  - heading: &about About this game
  - text: &credit >-
      Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support by
      buying the author's books. This is an unofficial edition, made with letterdeck, with its own
      artwork and wording.
