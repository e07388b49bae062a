# Questions: the group as a band, the question, any options lettered from A, and the answer behind.
size: poker # the card that these lengths are for; on any other they are scaled
list: quiz # it knows the columns of such a list
front:
  margin: 3.4mm
  fill: pale {colour}
  border: 0.5mm {colour}
  radius: 3.6mm
  column:
    - height: 8.5mm
      padding: 1.2mm 3mm 1.4mm
      gap: 1.5mm
      fill: '{colour}'
      bold: true
      row:
        - { when: [group symbol, several groups], picture: '{group symbol}', width: 3.6mm }
        - { when: [group, several groups], text: '{group}', size: 12pt, align: start }
        - { when: suit symbol, picture: '{suit symbol}', width: 5.9mm, padding: 1mm, fill: white, radius: 3mm }
        - { when: value, text: '{value}', width: fit, size: 12pt }
        - { unless: several groups, text: '?', size: 17pt }
    - padding: 2mm
      gap: 1.2mm
      column:
        - { when: picture, picture: '{picture}', minHeight: 12mm }
        - { text: '{letter}', minHeight: 14mm, margin: 0 1mm 0.8mm, size: 17pt, bold: true }
        - each: caption
          height: fit
          minHeight: 7.6mm
          padding: 0.6mm 1.5mm 0.6mm 1mm
          gap: 1.8mm
          fill: white
          radius: 2mm
          row:
            - { when: option letter, text: '{option letter}', width: 5.8mm, height: 5.8mm, size: 10pt, bold: true, fill: '{colour}', radius: 3mm }
            - { when: option letter, text: '{caption}', size: 11.5pt, align: start }
            - { unless: option letter, text: '{caption}', size: 11.5pt }

# Every back has the deck's colour, as a card's own could give the answer away.
back:
  margin: 5mm
  fill: pale {deck colour}
  border: 0.5mm {deck colour}
  radius: 3.6mm
  padding: 3.5mm
  gap: 2mm
  column:
    - { when: backPicture, picture: '{backPicture}', minHeight: 12mm }
    - when: back
      minHeight: 24mm
      gap: 2.5mm
      valign: centre
      column:
        - { when: option letter, text: '{option letter}', width: 13mm, height: 13mm, size: 22pt, bold: true, fill: '{deck colour}', radius: 7mm }
        - { text: '{back}', height: fit, size: 22pt, bold: true }
    - { when: backCaption, text: '{backCaption}', height: fit, size: 11pt, padding: 2mm, fill: white, radius: 2mm }
