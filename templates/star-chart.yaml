# yaml-language-server: $schema=deck.schema.json

# A week of stars to colour, for a class or a family.
name: &name Star chart

# A number of lines to write names on, or the names: [Ann, Ben].
players: 30

colour: '#c25e00' # or a name, such as teal

scores:
  style: chart
  cells: stars # or ticks, or plain
  categories: [&mon Monday, &tue Tuesday, &wed Wednesday, &thu Thursday, &fri Friday]
  totals: [&stars Stars]
