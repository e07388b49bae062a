# yaml-language-server: $schema=deck.schema.json

# Alphabet Runner, the CANNY word game, was designed by Ras (alphabetrunner.com).
# Change anything here and the print changes with it. Only `letters` is required.
name: Alphabet Runner

# A number, or names: [Ann, Ben]. Each player gets a score slip.
players: 6

# Written order is alphabet order. B/C is a choice of two letters, CH would be one letter,
# and _ a blank. Add `count: 2` to a line for two of that card in each suit.
#
# This table is a reconstruction. The published rules give only A = 1, C = 2, N = 8 and Y = 13.
# The pairs follow a review and a picture of a later edition, and are least sure from A to M.
letters:
  - { letter: A, value: 1 }
  - { letter: B/C, value: 2 }
  - { letter: D/E, value: 3 }
  - { letter: F/G, value: 4 }
  - { letter: H/I, value: 5 }
  - { letter: J/K, value: 6 }
  - { letter: L/M, value: 7 }
  - { letter: N/O, value: 8 }
  - { letter: P/Q, value: 9 }
  - { letter: R/S, value: 10 }
  - { letter: T/U, value: 11 }
  - { letter: V/W, value: 12 }
  - { letter: X/Y, value: 13 }
  - { letter: Z, value: 14 }

# Each section below is a piece that `letterdeck kit` prints.
cards:
  size: 47x70mm # a length always has a unit; 58x88mm covers a whole old playing card
  suits: [spades, hearts, clubs, diamonds] # a house choice, to make all 56 cards different

scores:
  style: table # a slip each; or pad, with these columns under each name; or gates, for young children
  rounds: 8
  columns: # a column holds a number, unless its kind is word or tick
    - { title: Word, kind: word }
    - Word points
    - { title: Longest word, note: '+14, tie +7' }
    - { title: Bought cards, note: '−14' }
    - Round score
    - Running total
    - { title: Won the round, note: 8 cards next, kind: tick }
  totals:
    - { title: The game's most valuable word, note: '+14, tie +7' }
    - Game total

# For a snug box, measure your stack of cards and add it, such as depth: 28mm.
box:
  subtitle: The CANNY word game
  players: 1–6
  age: 8+

# Blocks of heading, text, steps, list, word, grid, tally and contents. Quote any text that holds
# a colon. Letters and figures are left to the pictures and the contents, which follow the kit.
rules:
  - text: >-
      A word game for 1 to 6 players from age 8. Make the longest or the most valuable word that
      you can from your cards, and finish with the highest total.

  - heading: In the kit
  - contents: true

  - heading: The cards
  - text: >-
      A card with two letters offers both, and each is worth the number in its corner. A word is
      worth the sum of its letters.
  - word: CANNY # drawn with the cards above, and added up from their values

  - heading: First choose a level
  - list:
      - 'Standard, for new players: use each letter in your hand as often as you like.'
      - 'Advanced: use each letter on your cards only once.'

  - heading: Playing a round
  - steps:
      - >-
        The dealer shuffles, and deals seven cards to each player, one at a time and face down.
        Hold yours, or lay them face up.
      - >-
        In turn, throw away up to three cards and be dealt as many new ones. The bottom card of
        the deck is never dealt as a replacement, since someone may have seen it. If the deck runs
        short, the dealer shuffles that card with the discards of the earlier players, never your
        own, and deals from those.
      - >-
        After the replacing, you may pay 14 points for two more cards. (Our house rule: you may do
        so with no points yet, and your score then goes below zero.)
      - Write down one word, aiming for the longest or the most valuable.
      - >-
        Starting with the dealer, read out your words. The others check each word and add up its
        letters. No word may be used twice in a game.
      - The longest word of the round earns 14 more points, or 7 each on a tie.
      - >-
        The most valuable word, not counting bonuses, wins the round. Its player is dealt an eighth
        card in the next round; on a tie, both players are.
      - The deal passes clockwise, and everyone gets fresh cards.

  - heading: Winning
  - text: >-
      A game is six to eight rounds. At the end, the most valuable word of the whole game earns 14
      points, or 7 each on a tie. The highest total wins.

  - heading: House rules
  - text: These are our own choices, where the published rules say nothing.
  - list:
      - Agree on a dictionary before you start.
      - A player with no word scores 0.
      - At the advanced level, you may use both letters of one card.
      - >-
        With six players the deck often runs out, so bought cards also come from the reshuffled
        discards.
      - On your own, play to beat your best total.
      - The suits are ours too. They only make the cards different, and score nothing.

  - heading: Making the game
  - steps:
      - >-
        Print the cards at 100% (actual size), on photo paper if you have it. Check the ruler on
        the sheet, then cut along the lines.
      - >-
        Glue each card to the face of an old playing card. If one pack is too few, use two with the
        same back.
      - When the glue is dry, trim each old card down to the printed one.
      - text: Cut any score slips apart.
        with: { box: Print the box on thin card. } # added where the kit has that piece

  - heading: About this game
  - text: >-
      Alphabet Runner was designed by Ras (alphabetrunner.com). This is an unofficial edition, made
      with letterdeck, with its own artwork and wording. The table of letters is a reconstruction:
      the published rules give values for only the letters of the example.
