# Action and prototype cards: a title, a value in the corner, a picture, the group and the rules.
size: poker # the card that these lengths are for; on any other they are scaled
list: game # it knows the columns of such a list
front:
  margin: 3.4mm
  fill: '{colour}'
  radius: 3.6mm
  padding: 1.8mm
  gap: 1.4mm
  column:
    - height: 10mm
      gap: 1.5mm
      row:
        - { text: '{letter}', margin: 0 0 0 1mm, size: 17pt, bold: true, align: start }
        - { when: suit symbol, picture: '{suit symbol}', width: 10mm, height: 10mm, padding: 2mm, fill: white, radius: 5mm }
        - { when: value, text: '{value}', width: 10mm, height: 10mm, size: 18pt, bold: true, colour: 'dark {colour}', fill: white, radius: 5mm }
    - { when: picture, unless: picture file, picture: '{picture}', minHeight: 16mm, padding: 2mm, fill: 'pale {colour}', radius: 2mm }
    - { when: picture file, picture: '{picture}', minHeight: 16mm, fit: cover, fill: white, radius: 2mm }
    - when: group
      height: 4.6mm
      margin: 0 1mm
      gap: 1.2mm
      row:
        - { when: [group symbol, several groups], picture: '{group symbol}', width: 3mm }
        - { when: several groups, text: '{group}', size: 10pt, bold: true, align: start }
    - fill: white
      radius: 2mm
      padding: 2mm
      emphasis: true
      when: [caption, picture]
      height: fit
      minHeight: 20mm
      text: '{caption}'
      size: 11.5pt
    - { unless: picture, text: '{caption}', size: 14pt, emphasis: true, padding: 2.5mm, fill: white, radius: 2mm }

back:
  margin: 5mm
  fill: '{deck colour}'
  radius: 3.6mm
  padding: 1.8mm
  gap: 1.4mm
  column:
    - { when: backPicture, picture: '{backPicture}', grow: 2, padding: 2mm, fill: white, radius: 2mm }
    - { when: back, text: '{back}', margin: 1mm, size: 26pt, bold: true }
    - { when: backCaption, text: '{backCaption}', height: fit, size: 11.5pt, emphasis: true, padding: 2mm, fill: white, radius: 2mm }
