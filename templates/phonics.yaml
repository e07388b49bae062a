# yaml-language-server: $schema=deck.schema.json

# The graphemes of Letters and Sounds (Department for Education and Skills, 2007), in the order that
# they are taught. The lists are from general knowledge, and have not been checked against the original.
# The keywords and their pictures are model-labelled: a language model chose them and looked at each
# card. No teacher has checked them.
# Print one phase with --group "phase 2".
name: Phonics

# Tiles and the rest have the letters alone, unless a game is asked to match pictures.
keywordsOn: [cards, pairs, trace]

tiles:
  size: 24mm
  wide: true # so that igh is as large as n
  line: false # in phonics, a dot or a bar under a letter means something

letters:
  - { letter: s, group: phase 2, picture: sun, caption: sun }
  - { letter: a, group: phase 2, picture: red apple, caption: apple }
  - { letter: t, group: phase 2, picture: tiger, caption: tiger }
  - { letter: p, group: phase 2, picture: pig, caption: pig }
  - { letter: i, group: phase 2, picture: igloo, caption: igloo }
  - { letter: n, group: phase 2, picture: nest with eggs, caption: nest }
  - { letter: m, group: phase 2, picture: monkey, caption: monkey }
  - { letter: d, group: phase 2, picture: dog, caption: dog }
  - { letter: g, group: phase 2, picture: goat, caption: goat }
  - { letter: o, group: phase 2, picture: octopus, caption: octopus }
  - { letter: c, group: phase 2, picture: cat, caption: cat }
  - { letter: k, group: phase 2, picture: kite, caption: kite }
  - { letter: ck, group: phase 2, picture: duck, caption: duck }
  - { letter: e, group: phase 2, picture: elephant, caption: elephant }
  - { letter: u, group: phase 2, picture: umbrella, caption: umbrella }
  - { letter: r, group: phase 2, picture: rabbit, caption: rabbit }
  - { letter: h, group: phase 2, picture: womans hat, caption: hat }
  - { letter: b, group: phase 2, picture: bus, caption: bus }
  - { letter: f, group: phase 2, picture: tropical fish, caption: fish }
  - { letter: ff, group: phase 2, picture: giraffe, caption: giraffe }
  - { letter: l, group: phase 2, picture: lion, caption: lion }
  - { letter: ll, group: phase 2, picture: bell, caption: bell }
  - { letter: ss, group: phase 2, picture: dress, caption: dress }

  - { letter: j, group: phase 3, picture: jam, caption: jam }
  - { letter: v, group: phase 3, picture: van, caption: van }
  - { letter: w, group: phase 3, picture: spider web, caption: web }
  - { letter: x, group: phase 3, picture: fox, caption: fox }
  - { letter: y, group: phase 3, picture: yo-yo, caption: yo-yo }
  - { letter: z, group: phase 3, picture: zebra, caption: zebra }
  - { letter: zz, group: phase 3, picture: puzzle piece, caption: puzzle }
  - { letter: qu, group: phase 3, picture: princess, caption: queen }
  - { letter: ch, group: phase 3, picture: cheese wedge, caption: cheese }
  - { letter: sh, group: phase 3, picture: ship, caption: ship }
  - { letter: th, group: phase 3, picture: thumbs up, caption: thumb }
  - { letter: ng, group: phase 3, picture: ring, caption: ring }
  - { letter: ai, group: phase 3, picture: snail, caption: snail }
  - { letter: ee, group: phase 3, picture: honeybee, caption: bee }
  - { letter: igh, group: phase 3, picture: light bulb, caption: light }
  - { letter: oa, group: phase 3, picture: sailboat, caption: boat }
  - { letter: oo, group: phase 3, picture: crescent moon, caption: moon }
  - { letter: ar, group: phase 3, picture: automobile, caption: car }
  - { letter: or, group: phase 3, picture: horse, caption: horse }
  - { letter: ur, group: phase 3, picture: turtle, caption: turtle }
  - { letter: ow, group: phase 3, picture: owl, caption: owl }
  - { letter: oi, group: phase 3, picture: coin, caption: coin }
  - { letter: ear, group: phase 3, picture: ear, caption: ear }
  - { letter: air, group: phase 3, picture: chair, caption: chair }
  - { letter: ure, group: phase 3, picture: health worker, caption: cure }
  - { letter: er, group: phase 3, picture: hammer, caption: hammer }

  - { letter: ay, group: phase 5, picture: crayon, caption: crayon }
  - { letter: ou, group: phase 5, picture: cloud, caption: cloud }
  - { letter: ie, group: phase 5, picture: pie, caption: pie }
  - { letter: ea, group: phase 5, picture: seal, caption: seal }
  - { letter: oy, group: phase 5, picture: boy, caption: boy }
  - { letter: ir, group: phase 5, picture: bird, caption: bird }
  - { letter: ue, group: phase 5, picture: glue, caption: glue }
  - { letter: aw, group: phase 5, picture: carpentry saw, caption: saw }
  - { letter: wh, group: phase 5, picture: spouting whale, caption: whale }
  - { letter: ph, group: phase 5, picture: telephone, caption: phone }
  - { letter: ew, group: phase 5, picture: screwdriver, caption: screwdriver }
  - { letter: oe, group: phase 5, picture: foot, caption: toes }
  - { letter: au, group: phase 5, picture: astronaut, caption: astronaut }
  - { letter: a-e, group: phase 5, picture: snake, caption: snake }
  - { letter: e-e, group: phase 5, picture: person running, caption: athlete }
  - { letter: i-e, group: phase 5, picture: bicycle, caption: bike }
  - { letter: o-e, group: phase 5, picture: bone, caption: bone }
  - { letter: u-e, group: phase 5, picture: ice, caption: cube }
