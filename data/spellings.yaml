# The ways in which English spells one sound, and the sounds that each may stand for, the usual one first.
# A word is parted by lining these up with its sounds in the pronouncing dictionary. The table is
# model-labelled: a language model wrote it, and no teacher has checked it.
#
# The sounds are the dictionary's own (ARPAbet), but for its ER, which is AH R here. They are American,
# so the "ar" of "car" has two, though schools give it one square. Any consonant may also take a silent e.

# These also part a word that the dictionary lacks, the longest first.
common:
  a: AE, EY, AH, AA, AO, EH, IH
  e: EH, IY, IH, AH, EY, AA, Y
  i: IH, AY, IY, AH, Y, AE
  o: AA, OW, AH, AO, UW, UH, IH, W AH
  u: AH, UW, Y UW, UH, Y AH, Y UH, IH, EH, W, Y AH W, AH W, UW W
  y: Y, IY, AY, IH, AH

  b: B
  c: K, S, SH, CH
  d: D, JH, T
  f: F, V
  g: G, JH, ZH
  h: HH
  j: JH, Y, HH, ZH
  k: K
  l: L, AH L
  m: M, AH M
  n: N, NG, AH N
  p: P
  q: K
  r: R, AH R
  s: S, Z, SH, ZH
  t: T, CH, SH
  v: V
  w: W
  x: K S, G Z, Z, K, K SH
  z: Z, S, T S, ZH

  bb: B
  ck: K
  dd: D
  ff: F
  gg: G, JH, G JH
  ll: L, AH L
  mm: M
  nn: N
  pp: P
  rr: R
  ss: S, SH, Z
  tt: T
  zz: Z, T S

  ch: CH, K, SH, JH
  dge: JH
  kn: N
  mb: M
  ng: NG
  ph: F, V
  qu: K W, K
  sh: SH
  tch: CH
  th: TH, DH, T, T TH
  wh: W, HH W, HH
  wr: R

  ai: EY, EH, AH, IH, AE, AY
  au: AO, AA, AE, OW, AW, AH
  aw: AO, AA
  ay: EY, IY, EH, AY
  ea: IY, EH, EY, IH
  ee: IY, IH, EY
  eigh: EY, AY
  ew: UW, Y UW, OW
  ey: IY, EY, AY, EH
  ie: AY, IY, EH, IH
  igh: AY
  oa: OW, AO
  oe: OW, UW, AH, IY
  oi: OY, AH, W AA, W AY
  oo: UW, UH, AH, OW
  ou: AW, UW, AH, OW, UH, AO, AA
  ow: AW, OW, AA
  oy: OY
  ue: UW, Y UW

  air: EH R
  ar: AA R, AH R, AO R
  are: EH R, AA R, AH R
  ear: IH R, IY R, EH R, AH R, AA R
  eer: IH R, IY R
  er: AH R, R
  ere: IH R, IY R, EH R, AH R
  ir: AH R
  oar: AO R, AH R
  oor: AO R, UH R, UW R
  or: AO R, AH R
  ore: AO R
  ur: AH R, Y AH R
  ure: Y UH R, UH R, AH R, Y AH R

  # Split digraphs, as they are written on their own.
  a-e: EY
  e-e: IY
  i-e: AY
  o-e: OW
  u-e: UW

# These are taken only where the dictionary has their sound.
rare:
  ed: D, T
  le: AH L
  re: AH R

  bt: T
  cc: K
  cch: K
  ce: SH
  ci: SH
  cq: K
  cqu: K W, K
  ct: T
  dg: JH
  di: JH
  dj: JH
  dn: N
  ft: F
  gh: G, F
  gi: JH
  gn: N
  gu: G
  kh: K
  kk: K
  mn: M
  nd: N
  ngue: NG
  pb: B
  pn: N
  ps: S
  pt: T
  rh: R
  sc: S, SH
  sci: SH
  shi: SH
  si: ZH, SH, Z
  ssi: SH
  st: S
  sw: S
  ti: SH, CH, ZH
  vv: V
  xh: G Z

  aa: AA
  ae: IY, EY, EH
  ah: AA, AH, AE
  aigh: EY
  al: AO, AA, AE
  augh: AO, AA
  awe: AO, AA
  aye: EY, AY
  eah: AE
  eau: Y UW, OW
  ei: IY, EY, AY, IH, AH, EH
  eo: IY, EH, AH
  et: EY
  eu: UW, Y UW
  ewe: Y UW, UW
  eye: AY
  ho: AA
  hou: AW
  ia: IH, AY
  iew: Y UW
  is: AY
  oh: OW, AA
  ol: OW
  ooh: UW
  ough: OW, UW, AO, AA, AW, AH
  oul: UH
  owe: OW
  ueue: Y UW
  uh: AH
  ui: UW, IH, AH
  uy: AY
  wo: UW
  ye: AY

  aer: EH R
  arr: AA R
  aur: AO R
  ayer: EH R
  eir: EH R, IH R
  err: AH R
  ier: IH R, IY R
  irr: AH R
  our: AO R, AH R, UH R, AA R
  ro: AH R
  urr: AH R
  yr: AH R
