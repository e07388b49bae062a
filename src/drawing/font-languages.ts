// Fonts know languages by tags of their own, and use them to choose local forms such as Serbian б.
import { baseOf } from '../words/languages.js';

// prettier-ignore
const TAGS: Record<string, string> = {
  ar: 'ARA', az: 'AZE', ba: 'BSH', be: 'BEL', bg: 'BGR', ca: 'CAT', ckb: 'KUR', cs: 'CSY',
  cv: 'CHU', cy: 'WEL', da: 'DAN', de: 'DEU', el: 'ELL', es: 'ESP', et: 'ETI', fa: 'FAR',
  fi: 'FIN', fr: 'FRA', ga: 'IRI', he: 'IWR', hi: 'HIN', hr: 'HRV', hu: 'HUN', id: 'IND',
  is: 'ISL', it: 'ITA', ja: 'JAN', kk: 'KAZ', ko: 'KOR', ks: 'KSH', ku: 'KUR', lt: 'LTH',
  lv: 'LVI', mh: 'MAH', mk: 'MKD', mr: 'MAR', nb: 'NOR', ne: 'NEP', nl: 'NLD', nv: 'NAV',
  pl: 'PLK', ps: 'PAS', pt: 'PTG', ro: 'ROM', ru: 'RUS', sd: 'SND', sk: 'SKY', sl: 'SLV',
  sq: 'SQI', sr: 'SRB', sv: 'SVE', tr: 'TRK', tt: 'TAT', ug: 'UYG', uk: 'UKR', ur: 'URD',
  vi: 'VIT', yi: 'JII', zh: 'ZHS',
};

export function fontTagOf(language: string | undefined): string | undefined {
  return language && TAGS[baseOf(language)];
}
