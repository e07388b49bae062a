# yaml-language-server: $schema=deck.schema.json

# The graphemes of Letters and Sounds (Department for Education and Skills, 2007), in the order that
# they are taught. The lists are from general knowledge, and have not been checked against the original.
# Print one phase with --group "phase 2".
name: Phonics

tiles:
  size: 24mm
  wide: true # so that igh is as large as n
  line: false # in phonics, a dot or a bar under a letter means something

letters:
  - { letter: s, group: phase 2 }
  - { letter: a, group: phase 2 }
  - { letter: t, group: phase 2 }
  - { letter: p, group: phase 2 }
  - { letter: i, group: phase 2 }
  - { letter: n, group: phase 2 }
  - { letter: m, group: phase 2 }
  - { letter: d, group: phase 2 }
  - { letter: g, group: phase 2 }
  - { letter: o, group: phase 2 }
  - { letter: c, group: phase 2 }
  - { letter: k, group: phase 2 }
  - { letter: ck, group: phase 2 }
  - { letter: e, group: phase 2 }
  - { letter: u, group: phase 2 }
  - { letter: r, group: phase 2 }
  - { letter: h, group: phase 2 }
  - { letter: b, group: phase 2 }
  - { letter: f, group: phase 2 }
  - { letter: ff, group: phase 2 }
  - { letter: l, group: phase 2 }
  - { letter: ll, group: phase 2 }
  - { letter: ss, group: phase 2 }

  - { letter: j, group: phase 3 }
  - { letter: v, group: phase 3 }
  - { letter: w, group: phase 3 }
  - { letter: x, group: phase 3 }
  - { letter: y, group: phase 3 }
  - { letter: z, group: phase 3 }
  - { letter: zz, group: phase 3 }
  - { letter: qu, group: phase 3 }
  - { letter: ch, group: phase 3 }
  - { letter: sh, group: phase 3 }
  - { letter: th, group: phase 3 }
  - { letter: ng, group: phase 3 }
  - { letter: ai, group: phase 3 }
  - { letter: ee, group: phase 3 }
  - { letter: igh, group: phase 3 }
  - { letter: oa, group: phase 3 }
  - { letter: oo, group: phase 3 }
  - { letter: ar, group: phase 3 }
  - { letter: or, group: phase 3 }
  - { letter: ur, group: phase 3 }
  - { letter: ow, group: phase 3 }
  - { letter: oi, group: phase 3 }
  - { letter: ear, group: phase 3 }
  - { letter: air, group: phase 3 }
  - { letter: ure, group: phase 3 }
  - { letter: er, group: phase 3 }

  - { letter: ay, group: phase 5 }
  - { letter: ou, group: phase 5 }
  - { letter: ie, group: phase 5 }
  - { letter: ea, group: phase 5 }
  - { letter: oy, group: phase 5 }
  - { letter: ir, group: phase 5 }
  - { letter: ue, group: phase 5 }
  - { letter: aw, group: phase 5 }
  - { letter: wh, group: phase 5 }
  - { letter: ph, group: phase 5 }
  - { letter: ew, group: phase 5 }
  - { letter: oe, group: phase 5 }
  - { letter: au, group: phase 5 }
  - { letter: a-e, group: phase 5 }
  - { letter: e-e, group: phase 5 }
  - { letter: i-e, group: phase 5 }
  - { letter: o-e, group: phase 5 }
  - { letter: u-e, group: phase 5 }
