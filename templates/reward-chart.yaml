# yaml-language-server: $schema=deck.schema.json

# One child's week: a star to colour for each job on each day, and a reward to work for.
name: &name My star chart

# A line to write the name on; or names, for a chart each: [Ada, Ben].
players: 1

scores:
  style: jobs
  # goal: 30 # stars; without it, there is a line to write the number on
  categories: # a picture is an emoji, or its name
    - { title: &dress Get dressed, picture: t-shirt }
    - { title: &teeth Brush my teeth, picture: toothbrush }
    - { title: &hands Wash my hands, picture: soap }
    - { title: &tidy Tidy up, picture: teddy bear }
    - { title: &book Read a book, picture: open book }
    - { title: &bed Go to bed, picture: bed }
