# yaml-language-server: $schema=deck.schema.json

# First words to sound out: a consonant, a short vowel and a consonant. Print one vowel's with
# --group "short a". The words and their pictures are model-labelled: a language model chose them and
# looked at each card. No teacher has checked them.
name: CVC words

cards: {} # a card for each word

spell: {} # and a mat, with the tiles to build it

letters:
  - { letter: cat, group: short a, picture: cat }
  - { letter: hat, group: short a, picture: womans hat }
  - { letter: bat, group: short a, picture: bat }
  - { letter: rat, group: short a, picture: rat }
  - { letter: mat, group: short a, picture: mat }
  - { letter: map, group: short a, picture: world map }
  - { letter: cap, group: short a, picture: billed cap }
  - { letter: tap, group: short a, picture: tap }
  - { letter: van, group: short a, picture: van }
  - { letter: pan, group: short a, picture: pan }
  - { letter: fan, group: short a, picture: folding hand fan }
  - { letter: man, group: short a, picture: man }
  - { letter: bag, group: short a, picture: handbag }
  - { letter: jam, group: short a, picture: jam }
  - { letter: cab, group: short a, picture: taxi }
  - { letter: tag, group: short a, picture: label }
  - { letter: ram, group: short a, picture: ram }

  - { letter: bed, group: short e, picture: bed }
  - { letter: hen, group: short e, picture: hen }
  - { letter: pen, group: short e, picture: pen }
  - { letter: net, group: short e, picture: net }
  - { letter: web, group: short e, picture: spider web }
  - { letter: peg, group: short e, picture: peg }
  - { letter: leg, group: short e, picture: leg }
  - { letter: ten, group: short e, picture: keycap 10 }
  - { letter: jet, group: short e, picture: airplane }
  - { letter: 'yes', group: short e, picture: check mark button }

  - { letter: pig, group: short i, picture: pig }
  - { letter: bin, group: short i, picture: bin }
  - { letter: pin, group: short i, picture: pushpin }
  - { letter: lid, group: short i, picture: lid }
  - { letter: zip, group: short i, picture: zip }
  - { letter: wig, group: short i, picture: wig }
  - { letter: fin, group: short i, picture: fin }
  - { letter: bib, group: short i, picture: bib }
  - { letter: lip, group: short i, picture: mouth }
  - { letter: tin, group: short i, picture: canned food }

  - { letter: dog, group: short o, picture: dog }
  - { letter: log, group: short o, picture: wood }
  - { letter: pot, group: short o, picture: pot }
  - { letter: mop, group: short o, picture: mop }
  - { letter: cot, group: short o, picture: cot }
  - { letter: pod, group: short o, picture: pea pod }
  - { letter: rod, group: short o, picture: fishing pole }
  - { letter: hot, group: short o, picture: hot face }
  - { letter: sob, group: short o, picture: loudly crying face }
  - { letter: cog, group: short o, picture: gear }

  - { letter: sun, group: short u, picture: sun }
  - { letter: bus, group: short u, picture: bus }
  - { letter: cup, group: short u, picture: cup with straw }
  - { letter: mug, group: short u, picture: mug }
  - { letter: jug, group: short u, picture: jug }
  - { letter: rug, group: short u, picture: rug }
  - { letter: bun, group: short u, picture: bun }
  - { letter: tub, group: short u, picture: bathtub }
  - { letter: bug, group: short u, picture: lady beetle }
  - { letter: nut, group: short u, picture: peanuts }
  - { letter: hut, group: short u, picture: hut }
  - { letter: hug, group: short u, picture: people hugging }
  - { letter: run, group: short u, picture: person running }
