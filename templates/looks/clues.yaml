# Games of forbidden words: the word in a band, and its clues under it, a line each.
size: poker # the card that these lengths are for; on any other they are scaled
list: clues # it knows the columns of such a list
front:
  margin: 3.4mm
  border: 0.5mm {colour}
  radius: 3.6mm
  column:
    - height: 20mm
      padding: 2mm 2.5mm
      gap: 2mm
      fill: '{colour}'
      row:
        - { when: picture, picture: '{picture}', width: 14mm, height: 14mm, padding: 1.4mm, fill: white, radius: 2mm }
        - { text: '{letter}', size: 28pt, bold: true }
    - padding: 2mm
      gap: 1.2mm
      valign: centre
      column:
        - { each: caption, text: '{caption}', maxHeight: 16mm, padding: 0.6mm 2mm, size: 16pt, fill: 'pale {colour}', radius: 2mm }
    - height: 7mm
      padding: 0 2mm 2mm
      gap: 1.2mm
      align: centre
      colour: dark {colour}
      bold: true
      row:
        - { when: suit symbol, picture: '{suit symbol}', width: 4.5mm }
        - { when: [group symbol, several groups], picture: '{group symbol}', width: 3mm }
        - { when: [group, several groups], text: '{group}', width: fit, size: 10pt }
        - { when: value, text: '{value}', width: fit, minWidth: 7mm, padding: 0 1.5mm, size: 10pt, colour: white, fill: '{colour}', radius: 2.6mm }

back:
  margin: 5mm
  fill: pale {deck colour}
  border: 0.5mm {deck colour}
  radius: 3.6mm
  padding: 2.5mm
  gap: 2mm
  column:
    - { when: backPicture, picture: '{backPicture}', grow: 2, minHeight: 12mm }
    - { when: back, text: '{back}', minHeight: 14mm, size: 28pt, bold: true }
    - { when: backCaption, text: '{backCaption}', height: fit, size: 12pt, padding: 2mm, fill: white, radius: 2mm }
