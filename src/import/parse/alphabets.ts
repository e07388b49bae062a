// The small letters, beyond a to z, of the languages that each old code page was made for.

const WESTERN = {
  catalan: 'àçèéíïòóúü',
  danish: 'åæéø',
  dutch: 'áèéëíïóöúü',
  estonian: 'äõöšüž',
  faroese: 'áæðíóøúý',
  french: 'àâæçèéêëîïôœùûüÿ',
  german: 'äéößü',
  icelandic: 'áæðéíóöþúý',
  italian: 'àèéìíîòóùú',
  portuguese: 'àáâãçéêíóôõúü',
  spanish: 'áéíñóúü',
  swedishAndFinnish: 'åäéöšüž',
};

export const CODE_PAGES: Record<string, Record<string, string>> = {
  'windows-1252': WESTERN,
  'windows-1250': {
    croatianAndSlovene: 'čćđšž',
    czech: 'áčďéěíňóřšťúůýž',
    hungarian: 'áéíóöőúüű',
    polish: 'ąćęłńóśźż',
    romanian: 'ăâîşţ',
    slovak: 'áäčďéíĺľňóôŕšťúýž',
  },
  'windows-1251': {
    belarusian: 'абвгдеёжзійклмнопрстуўфхцчшыьэюя',
    macedonian: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш',
    russian: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
    serbian: 'абвгдђежзијклљмнњопрстћуфхцчџш',
    ukrainian: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
  },
  'windows-1253': {
    greekCapitals: 'αβγδεζηθικλμνξοπρστυφχψω',
    greek: 'αάβγδεέζηήθιίϊκλμνξοόπρσςτυύϋφχψωώ',
  },
  'windows-1254': { turkish: 'âçğıîöşûü' },
  'windows-1255': { hebrew: 'אבגדהוזחטיךכלםמןנסעףפץצקרשת' },
  'windows-1257': { latvian: 'āčēģīķļņšūž', lithuanian: 'ąčęėįšūųž' },
  macintosh: WESTERN,
};

/** The ten or so letters that make up most of a text in Cyrillic, Greek or Hebrew. */
export const COMMONEST = /[оеаинтсрвлкαάοόεέιίτνσςρκיוהלארתבמש]/giu;
