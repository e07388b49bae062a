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
letters: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

# These are printed in a second colour.
vowels: A E I O U

# Each section below is a piece that `letterdeck kit` prints.
tiles:
  size: 24mm # a length always has a unit; this is the largest at which 78 fit A4 and Letter
  each: 3 # multiplies every count; with 2 the game is short

scores:
  style: gates # or table, for counting every letter of every run
  gates: 10

racks:
  holds: 7

strip: {}

board:
  columns: 14
  rows: 20
  lettered: true # faint letters show where each tile can go

# Blocks of heading, text, steps, list, word and grid. Quote any text that holds a colon.
rules:
  - text: >-
      A first crossword game, for 2 to 4 players aged 3 to 5 and an older helper. Instead of words
      you lay runs: letters that follow each other in the alphabet, like D E F G. It teaches the
      alphabet, counting and taking turns.
  - text: >-
      You need the tiles, and a flat surface or the board. A rack for each player is handy, and an
      alphabet strip helps the youngest.

  - heading: How to play
  - steps:
      - Mix the tiles face down to make the pool. Everyone takes seven. It helps to sort them.
      - >-
        Whoever holds the longest run starts, by laying it from left to right. A A D E F Y Z holds
        a run of three, D E F.
      - >-
        Take turns clockwise. Lay tiles rightwards or downwards to cross a run, or add to a run at
        one end or both. Wherever tiles touch, they must make a run too.
      - After your turn, take tiles from the pool until you have seven again.
      - When the pool is empty, everyone has one last turn.

  - heading: Three ways to play
  - text: The first player laid D E F G, for 4 points. The new tiles have a thick border.
  - grid: # "." is a gap, and "+" marks a new tile
      - . . +C .
      - . . +D .
      - . . +E .
      - D E F G
    caption: 'Cross a run: 3 points.'
  - grid:
      - +C D E F G +H +I
    caption: 'Add to both ends: 3 points.'
  - grid:
      - D E F G . .
      - . . . +H +I +J
    caption: 'G H reads downwards as a run, so this is allowed: 3 points.'

  - heading: Scoring, if you like
  - text: >-
      Score a point for each tile that you lay, and trace one line for each point. Four upright
      pickets and a fifth line across them make a gate. The most gates wins, and loose pickets
      break a tie. Nobody should have to count past ten.

  - heading: Variations
  - text: Everyone agrees on these before the game.
  - list:
      - Hold six tiles instead of seven, for a longer game.
      - Allow runs that go leftwards and upwards as well.
      - >-
        Score every letter of every run that you make. The three plays in the pictures then score
        4, 7 and 5.

  - heading: House rules
  - text: These are our own choices, where the published rules say nothing.
  - list:
      - >-
        Can't play? Start a new island, apart from the other tiles, with your longest run. Even one
        tile will do.
      - If players tie for the longest run at the start, the youngest of them goes first.
      - A run has no gaps, and doesn't wrap round from Z to A.
      - >-
        There are 78 tiles of 24 mm, three of each letter, with no values and no blanks. Use two of
        each for a short game, and keep the empty tiles as spares.
      - >-
        Each player has ten gates. With another set, allow a gate for every eight tiles, rounded
        up. Scoring every letter can pass 100 points, so use a table for that.
      - >-
        The board has 14 × 20 squares, and each tile goes on its own faint letter. It doesn't suit
        runs that go leftwards or upwards.

  - heading: Making the game
  - steps:
      - >-
        Print at 100% (actual size), and check the ruler on the sheet. Use thin card for the tiles,
        or glue the sheet to a cereal box, so that letters don't show through.
      - >-
        Cut the tiles apart along the lines. Any square letter tiles of ¾ to 1 inch will do
        instead, such as those of Scrabble or Bananagrams.
      - >-
        For the racks, strips and board, cut on solid lines, fold on dashed lines and glue the
        hatched parts, as each sheet shows.

  - heading: About this game
  - text: >-
      Kidscrabble is by Peyton Reese (peytonreese.weebly.com/games.html), whom you can support by
      buying the author's books. This is an unofficial edition, made with letterdeck, with its own
      artwork and wording.
