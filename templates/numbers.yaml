# yaml-language-server: $schema=deck.schema.json

# 0 to 20, with that many dots in rows of five. The frames of ten are a common classroom aid.
name: Numbers

colour: '#1c4fa8'

letters:
  - { letter: 0, picture: 0 dots, caption: zero }
  - { letter: 1, picture: 1 dot, caption: one }
  - { letter: 2, picture: 2 dots, caption: two }
  - { letter: 3, picture: 3 dots, caption: three }
  - { letter: 4, picture: 4 dots, caption: four }
  - { letter: 5, picture: 5 dots, caption: five }
  - { letter: 6, picture: 6 dots, caption: six }
  - { letter: 7, picture: 7 dots, caption: seven }
  - { letter: 8, picture: 8 dots, caption: eight }
  - { letter: 9, picture: 9 dots, caption: nine }
  - { letter: 10, picture: 10 dots, caption: ten }
  - { letter: 11, picture: 11 dots, caption: eleven }
  - { letter: 12, picture: 12 dots, caption: twelve }
  - { letter: 13, picture: 13 dots, caption: thirteen }
  - { letter: 14, picture: 14 dots, caption: fourteen }
  - { letter: 15, picture: 15 dots, caption: fifteen }
  - { letter: 16, picture: 16 dots, caption: sixteen }
  - { letter: 17, picture: 17 dots, caption: seventeen }
  - { letter: 18, picture: 18 dots, caption: eighteen }
  - { letter: 19, picture: 19 dots, caption: nineteen }
  - { letter: 20, picture: 20 dots, caption: twenty }

cards:
  size: 62x87mm # or page, for the wall
