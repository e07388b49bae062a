# yaml-language-server: $schema=deck.schema.json

# A week of stars to colour, for a class or a family.
name: Star chart

# A number of lines to write names on, or the names: [Ann, Ben].
players: 30

colour: '#c25e00' # or a name, such as teal

scores:
  style: chart
  cells: stars # or ticks, or plain
  categories: [Monday, Tuesday, Wednesday, Thursday, Friday]
  totals: [Stars]
