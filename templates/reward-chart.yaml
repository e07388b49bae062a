# yaml-language-server: $schema=deck.schema.json

# One child's week: a star to colour for each job on each day, and a reward to work for.
name: &name My star chart

# A line to write the name on; or names, for a chart each: [Ada, Ben].
players: 1

scores:
  style: jobs
  # goal: 30 # stars; without it, there is a line to write the number on
  categories: # an emoji at the start of a job is its picture
    - &dress 👕 Get dressed
    - &teeth 🪥 Brush my teeth
    - &hands 🧼 Wash my hands
    - &tidy 🧸 Tidy up
    - &book 📖 Read a book
    - &bed 🛏️ Go to bed
