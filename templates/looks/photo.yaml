# Your own art, and family photos: the picture to the edge, and any word on a band.
size: poker # the card that these lengths are for; on any other they are scaled
front:
  stack:
    - column:
        # A tall photo loses its foot, as heads are near the top.
        - { when: picture file, picture: '{picture}', fit: cover, valign: top }
        # A built-in picture would lose its ears to a crop.
        - { unless: picture file, picture: '{picture}', padding: 8mm, fill: 'light {colour}' }
        - height: fit
          padding: 2.2mm 4mm 4mm
          gap: 0.4mm
          fill: '{colour}'
          column:
            - { when: letter, unless: wide card, text: '{letter}', height: fit, maxHeight: 22mm, size: 21pt, bold: true }
            - { when: [letter, wide card], text: '{letter}', height: fit, maxHeight: 14mm, size: 17pt, bold: true }
            - { when: caption, text: '{caption}', height: fit, maxHeight: 36mm, size: 11pt }
    - at: top
      height: 10.5mm
      padding: 4mm 4mm 0
      gap: 1.5mm
      bold: true
      align: end
      row:
        - { when: suit symbol, picture: '{suit symbol}', width: 6.5mm, padding: 1.2mm, fill: white, radius: 4mm }
        - when: [group symbol, several groups]
          width: fit
          padding: 0 2.6mm 0 2mm
          gap: 1mm
          fill: white
          radius: 4mm
          row:
            - { picture: '{group symbol}', width: 3mm, colour: '{colour}' }
            - { text: '{group}', width: fit, size: 9pt }
        - { when: value, text: '{value}', width: fit, minWidth: 6.5mm, padding: 0 1.6mm, size: 11pt, align: centre, fill: white, radius: 4mm }

back:
  column:
    - { when: picture file, picture: '{backPicture}', grow: 3, fit: cover, valign: top }
    - { when: backPicture, unless: picture file, picture: '{backPicture}', grow: 3, padding: 8mm, fill: 'light {deck colour}' }
    - padding: 5mm
      gap: 1.5mm
      valign: centre
      fill: '{deck colour}'
      column:
        - { when: back, text: '{back}', height: fit, size: 24pt, bold: true }
        - { when: backCaption, text: '{backCaption}', height: fit, size: 12pt }
