# yaml-language-server: $schema=deck.schema.json

# The alphabet, each letter with a word that starts with its usual sound; x ends its word.
# Most of the pictures are Microsoft's Fluent Emoji, under the MIT licence.
name: ABC

case: both # or upper, or lower

# A picture is an emoji, its name, or a file of your own in this folder.
letters:
  - { letter: a, picture: red apple, caption: apple }
  - { letter: b, picture: bus, caption: bus }
  - { letter: c, picture: cat, caption: cat }
  - { letter: d, picture: dog, caption: dog }
  - { letter: e, picture: elephant, caption: elephant }
  - { letter: f, picture: tropical fish, caption: fish }
  - { letter: g, picture: goat, caption: goat }
  - { letter: h, picture: house, caption: house }
  - { letter: i, picture: igloo, caption: igloo }
  - { letter: j, picture: jellyfish, caption: jellyfish }
  - { letter: k, picture: kite, caption: kite }
  - { letter: l, picture: lion, caption: lion }
  - { letter: m, picture: monkey, caption: monkey }
  - { letter: n, picture: nest with eggs, caption: nest }
  - { letter: o, picture: octopus, caption: octopus }
  - { letter: p, picture: pig, caption: pig }
  - { letter: q, picture: princess, caption: queen }
  - { letter: r, picture: rainbow, caption: rainbow }
  - { letter: s, picture: sun, caption: sun }
  - { letter: t, picture: tent, caption: tent }
  - { letter: u, picture: umbrella, caption: umbrella }
  - { letter: v, picture: volcano, caption: volcano }
  - { letter: w, picture: watermelon, caption: watermelon }
  - { letter: x, picture: fox, caption: fox }
  - { letter: y, picture: yo-yo, caption: yo-yo }
  - { letter: z, picture: zebra, caption: zebra }

# Vowels are in a second colour, and have a star.
vowels: a e i o u
colours: { consonants: '#1c4fa8' }

cards:
  size: 62x87mm # or page, for the wall
