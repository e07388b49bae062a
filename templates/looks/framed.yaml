# Flashcards, word walls and name labels: a light panel in the card's colour.
size: 47x70mm # the card that these lengths are for; on any other they are scaled
front:
  margin: 3.4mm
  fill: pale {colour}
  border: 0.5mm {colour}
  radius: 3.6mm
  stack:
    - padding: 1.6mm
      gap: 1mm
      column:
        # With no picture, the word fills the card.
        - unless: [picture, caption]
          text: '{letter}'
          margin: 1mm
          bold: true
          colour: '{colour}'
        - when: caption
          unless: picture
          margin: 1mm 0.6mm 0
          gap: 1.6mm
          column:
            - { unless: long captions, when: letter, text: '{letter}', grow: 3, valign: bottom, bold: true, colour: '{colour}' }
            - { unless: long captions, text: '{caption}', grow: 2, valign: top, size: 17pt }
            - { when: [long captions, letter], text: '{letter}', minHeight: 9mm, size: 30pt, bold: true, colour: '{colour}' }
            - { when: long captions, text: '{caption}', height: fit, size: 11pt, padding: 1.4mm, fill: white, radius: 2mm }
        # A letter heads its picture, and a word stands under it.
        - when: picture
          unless: wide card
          gap: 1.2mm
          column:
            - { when: [letter, single letters], text: '{letter}', grow: 2, margin: 1mm 2.5mm 0, bold: true, colour: '{colour}' }
            - { picture: '{picture}', grow: 3, minHeight: 14mm, padding: 1.6mm, fill: white, radius: 2mm }
            - { when: letter, unless: single letters, text: '{letter}', grow: 1.3, minHeight: 9mm, margin: 0 0.6mm, bold: true, colour: '{colour}' }
            - { when: marked keyword, text: '{marked keyword}', height: fit, size: 15pt, emphasis: true }
            - { when: caption, unless: [long captions, marked keyword], text: '{caption}', height: fit, size: 15pt }
            - { when: [caption, long captions], text: '{caption}', height: fit, size: 10pt }
        - when: [picture, wide card]
          gap: 2mm
          row:
            - { picture: '{picture}', grow: 4, padding: 1.6mm, fill: white, radius: 2mm }
            - grow: 5
              gap: 1mm
              column:
                - { when: letter, text: '{letter}', grow: 2, minHeight: 8mm, bold: true, colour: '{colour}' }
                - { when: marked keyword, text: '{marked keyword}', valign: top, size: 15pt, emphasis: true }
                - { when: caption, unless: [long captions, marked keyword], text: '{caption}', valign: top, size: 15pt }
                - { when: [caption, long captions], text: '{caption}', height: fit, size: 10pt }
        - height: 5.2mm
          gap: 1mm
          align: centre
          row:
            - { when: suit symbol, picture: '{suit symbol}', width: 5.2mm }
            - when: [group symbol, several groups]
              width: fit
              padding: 0 2.4mm 0 1.8mm
              gap: 1mm
              fill: light {colour}
              radius: 2.6mm
              row:
                - { picture: '{group symbol}', width: 2.8mm, colour: '{colour}' }
                - { text: '{group}', width: fit, size: 9pt, bold: true }
            - { when: value, text: '{value}', width: fit, minWidth: 7mm, padding: 0 1.5mm, size: 10pt, bold: true, fill: '{colour}', radius: 2.6mm }
    - { when: vowel star, picture: '{vowel star}', at: top end, margin: 1.2mm, width: 3.4mm, height: 3.4mm, colour: '{colour}' }

# Every back has the deck's colour, as a card's own could give the answer away.
back:
  margin: 5mm
  fill: pale {deck colour}
  border: 0.5mm {deck colour}
  radius: 3.6mm
  padding: 1.6mm
  gap: 1.4mm
  column:
    - { when: backPicture, picture: '{backPicture}', grow: 5, minHeight: 12mm, padding: 1.6mm, fill: white, radius: 2mm }
    - { when: back, unless: backCaption, text: '{back}', grow: 2, margin: 0.8mm, bold: true }
    - { when: [back, backCaption], unless: long captions, text: '{back}', grow: 3, margin: 0.8mm 0.8mm 0, valign: bottom, bold: true }
    - { when: backCaption, unless: long captions, text: '{backCaption}', grow: 2, valign: top, size: 15pt }
    - { when: [back, backCaption, long captions], text: '{back}', minHeight: 9mm, size: 30pt, bold: true }
    - { when: [backCaption, long captions], text: '{backCaption}', height: fit, size: 11pt, padding: 1.4mm, fill: white, radius: 2mm }
