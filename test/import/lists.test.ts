// Lists as people have them. Each is read outright, or else its first reading is the right one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture } from '../support/print.js';
import { encoded, outcomeOf } from '../support/readings.js';

const EXPECTED = JSON.parse(readFileSync(fixture('lists/expected.json'), 'utf8'));

/** Every reading that is offered must give what it showed. */
async function checked(source, options) {
  const outcome = await outcomeOf(source, options);
  for (const [at, reading] of outcome.readings.entries()) {
    const again = await outcomeOf(source, { ...options, ...reading.options });
    expect([again.isAsked, again.results]).toEqual([false, [outcome.results[at]]]);
  }
  return outcome;
}

test.each(Object.entries(EXPECTED))('%s', async (fileName, { letters, flags, anyReading }) => {
  const settings = flags && { case: flags[1] };
  const { results } = await checked(readFileSync(fixture(`lists/${fileName}`)), {
    fileName,
    settings,
  });
  expect(anyReading ? results : results.slice(0, 1)).toContain(
    letters.replaceAll(/×1(?!\d)(?=$|[ =])/g, ''),
  );
});

const READ = 'is read';
const ASKED = 'comes first';

function kinds(title, cases) {
  describe(`${title}`, () => {
    const named = cases.map(([kind, source, how, letters, fileName]) => ({
      kind,
      source,
      how,
      letters,
      fileName,
    }));
    test.each(named)('$kind: $how', async ({ source, how, letters, fileName = 'list.txt' }) => {
      const { isAsked, results } = await checked(source, { fileName });
      expect([results[0], isAsked ? ASKED : READ]).toEqual([letters, how]);
    });
  });
}

// prettier-ignore
kinds('headers', [
  ['N,n in an alphabet with no header', 'L,l\nM,m\nN,n\nO,o', READ, 'L | M | N | O'],
  ['N,n as the first row', 'N;n\nO;o\nP;p', READ, 'N | O | P'],
  ['an alphabet with its words', 'M,moon\nN,name\nO,otter\nP,point', ASKED, 'M | N | O | P'],
  ['heading words among terms', 'sum\tthe answer to an addition\nvalue\twhat a digit is worth\nnumber\ttells us how many\nhalf\tone of two parts', READ, 'sum | value | number | half'],
  ['a heading word as the first term', 'letter\tcomes in the post\nstamp\tgoes in the corner', READ, 'letter | stamp'],
  ['a pair of heading words among pairs', 'cat,chat\nword,mot\nletter,lettre\ndog,chien', ASKED, 'cat | word | letter | dog'],
  ['a pair of heading words as the first pair', 'letter,lettre\nhouse,maison\nhorse,cheval', ASKED, 'letter | house | horse'],
  ['unknown words', 'Español,Inglés\nperro,dog\ngato,cat', ASKED, 'perro | gato'],
  ['unknown words over letters', 'Upper\tLower\nA\ta\nB\tb', READ, 'A | B'],
  ['languages', 'English,French\nCat,Chat\nDog,Chien', ASKED, 'Cat | Dog'],
  ['heading words among words', 'mud, name, word\nvalue, level, letter\ncat', ASKED, 'mud | name | word | value | level | letter | cat'],
  ['a class list', 'Pupil\nMia\nOmar\nZoë', READ, 'Mia | Omar | Zoë'],
  ['a class list in capitals', 'NAME\nMia\nOmar', READ, 'Mia | Omar'],
  ['a class list with surnames', 'No.,Last name,First name\n1,Diaz,Mia\n2,Ali,Omar\n3,Roy,Zoë', READ, 'Mia | Omar | Zoë'],
  ['terms', 'Term,Definition\nroot,takes up water\nstem,holds it up', READ, 'root | stem'],
  ['flashcards', 'Front\tBack\nuno\tone\ndos\ttwo', READ, 'uno | dos'],
  ['phrases', 'Phrase\nwash your hands\nline up quietly', READ, 'wash your hands | line up quietly'],
  ['"name" among words', 'name\ngame\nsame', READ, 'name | game | same'],
  ['"Front" among words', 'Front\nBack\nSide', READ, 'Front | Back | Side'],
  ['"sound" among words', 'sound\nround\nfound\nground', ASKED, 'sound | round | found | ground'],
  ['a name beside the letter', 'Letter,Name,Count\nA,ay,2\nB,bee,1', READ, 'A×2 | B'],
  ['a form above the table', 'Teacher:,Room 4\nYear,2\n\nLetter,Count\nA,2\nB,1', READ, 'A×2 | B'],
  ['a title in two cells', 'Spring term,Class 2\nWord,Meaning\nbud,a young leaf\nlamb,a young sheep', READ, 'bud | lamb'],
]);

// prettier-ignore
kinds('numbers', [
  ['levels', 'Word,Level\nin,1\nfrog,2\nsplash,3', READ, 'in | frog | splash'],
  ['set numbers', 'Set number,Word\n4,hop\n4,mud\n7,frog', READ, 'hop | mud | frog'],
  ['row numbers that go on from another page', 'No.,Word\n21,hop\n22,mud\n23,frog', READ, 'hop | mud | frog'],
  ['row numbers under #', '#,Word\n1,hop\n2,mud', READ, 'hop | mud'],
  ['row numbers with no header', '1,hop\n2,mud\n3,frog', ASKED, 'hop | mud | frog'],
  ['row numbers and a space', '1 hop\n2 mud\n3 ice cream', ASKED, 'hop | mud | ice cream'],
  ['set numbers under an unknown heading', 'Woche,Word\n1,hop\n1,mud\n2,frog\n2,pond', ASKED, 'hop | mud | frog | pond'],
  ['set numbers after the words', 'hop,1\nmud,1\nfrog,2\npond,2', ASKED, 'hop | mud | frog | pond'],
  ['counts under "Number"', 'Letter,Number\nA,1\nB,1\nC,2', READ, 'A | B | C×2'],
  ['words that look like labels', 'Word Count\nset 2\ncat 1\nday 3', READ, 'set×2 | cat | day×3'],
  ['"total" where it happens to be one', 'Word,Count\nall,1\nof,1\ntotal,2\ncat,1', READ, 'all | of | total×2 | cat'],
  ['signs and digits, parted by spaces', 'Letter Name Count\n+ plus 2\n2 two 3\n- minus 1\n* times 1', READ, '+×2 | 2×3 | - | *'],
  ['a label above a table of one row', 'Spelling\nWeek 3\n\nWord Count\ncat 2', READ, 'cat×2'],
  ['an ID beside an unknown heading', 'Animal,id\ncat,ab\ndog,cd', READ, 'cat | dog'],
  ['the value first', 'A 1 9\nB 3 2\nE 1 12\nQ 10 1', ASKED, 'A×9=1 | B×2=3 | E×12=1 | Q=10'],
  ['the count first', 'A\t9\t1\nB\t2\t3\nE\t12\t1\n?\t2\t0', ASKED, 'A×9=1 | B×2=3 | E×12=1 | _×2=0'],
  ['the value first, in Cyrillic', 'О;1;10\nБ;3;2\nФ;10;1', ASKED, 'О×10=1 | Б×2=3 | Ф=10'],
  ['the numbers before the letter', '9,1,A\n2,3,B\n1,8,X', ASKED, 'A×9=1 | B×2=3 | X=8'],
  ['two cases, a flag and a short row', 'E e 1 12 1\nK k 5 1 0\nM m 3 2 0\nblank 0 2', ASKED, 'E×12=1 | K=5 | M×2=3 | _×2=0'],
  ['words under "Number"', 'Word,Number\ncat,singular\ncats,plural', READ, 'cat | cats'],
  ['words under "Amount"', 'Word,Amount\nheap,lots\npinch,little', ASKED, 'heap | pinch'],
  ['sums', '1 + 1\n2 + 3\n4 + 2', ASKED, '1 + 1 | 2 + 3 | 4 + 2'],
  ['times of day', '3:00\n3:30', READ, '3:00 | 3:30'],
  ['a row of numbers', '1,2,3,4', ASKED, '1 | 2 | 3 | 4'],
]);

// prettier-ignore
kinds('lists as typed', [
  ['numbers with dots', 'Spelling test\n1. said\n2. ice cream\n10. they', READ, 'said | ice cream | they'],
  ['numbers with no space', '1.said\n2.they', READ, 'said | they'],
  ['numbers in brackets, and tabs', '(1)\tsaid\n(2)\tthey', READ, 'said | they'],
  ['numbers with dots, and tabs', '1.\tsaid\n2.\tthey\n3.\twere', READ, 'said | they | were'],
  ['letters as numbers', 'a) said\nb) they\nc) were', READ, 'said | they | were'],
  ['Roman numbers', 'i. said\nii. they\niii. were', READ, 'said | they | were'],
  ['initials', 'J. Diaz\nA. Roy\nB. Ali', READ, 'J. Diaz | A. Roy | B. Ali'],
  ['numbers in columns, with tabs', '1. one\t3. three\t5. five\n2. two\t4. ice cream', READ, 'one | two | three | ice cream | five'],
  ['bare numbers in columns', '1 red 3 pink\n2 blue 4 grey', READ, 'red | blue | pink | grey'],
  ['bullets along a line', '• drum • flute • harp', READ, 'drum | flute | harp'],
  ['numbers along a line', '1) cat, 2) dog, 3) hen', READ, 'cat | dog | hen'],
  ['numbers in cells of their own', '1.\tcat\t3.\then\n2.\tdog\t4.\tfox', READ, 'cat | dog | hen | fox'],
  ["a word processor's bullets", '\uf0b7\tred\n\uf0b7\tblue\no\tnavy\no\tsky', READ, 'red | blue | navy | sky'],
  ['dashes under a title', 'Farm words\n- cow\n- hen house\n- pig', READ, 'cow | hen house | pig'],
  ['a first bullet that was not copied', 'cow\n• hen\n• pig', READ, 'cow | hen | pig'],
  ['a heading word as the first item', '- word\n- cat', READ, 'word | cat'],
  ['a heading word after a bullet and a tab', '•\tWord\n•\tCat', READ, 'Word | Cat'],
  ['a phrase as the first item', '1. ice cream\n2. cat\n3. dog\n4. pig', READ, 'ice cream | cat | dog | pig'],
  ['a phrase as the only item', '- ice cream', READ, 'ice cream'],
  ['tick boxes', '- [ ] cow\n- [x] hen', READ, 'cow | hen'],
  ['endings', '-ing\n-ed\n-er', READ, '-ing | -ed | -er'],
  ['signs with their names', 'Symbol,Name\n+,plus\n-,minus\n*,times', READ, '+ | - | *'],
  ['labels above the parts', 'Week 1\ncat\ndog\n\nWeek 2:\nhen\nfox', READ, 'cat | dog | hen | fox'],
  ['labels above numbered parts', 'Nouns:\n1. cat\n2. dog\nVerbs:\n1. run\n2. hop', READ, 'cat | dog | run | hop'],
  ['faces like labels', 'Level 1\nLevel 2\nStart\nFinish', READ, 'Level 1 | Level 2 | Start | Finish'],
  ['a label on each line', 'Word 1: sock\nWord 2: ice cream\nWord 3: boot', READ, 'sock | ice cream | boot'],
  ['sets of letters', 'Set 1: s a t p\nSet 2: i n m d\nSet 3: ck e u r', READ, 's | a | t | p | i | n | m | d | ck | e | u | r'],
  ['sets of words', 'Week 1: cat, dog, hen\nWeek 2: fox, owl', READ, 'cat | dog | hen | fox | owl'],
  ['topics', 'Pets: cat, dog, fish\nFarm: cow, hen, pig', ASKED, 'cat | dog | fish | cow | hen | pig'],
  ['terms and meanings', 'root - takes up water\nstem - holds it up, tall', ASKED, 'root | stem'],
  ['lines with commas', 'cat, dog, hen\nfox, owl', ASKED, 'cat | dog | hen | fox | owl'],
  ['lines with tabs', 'cat\tdog\then\nfox\towl\tpig', ASKED, 'cat | dog | hen | fox | owl | pig'],
  ['lines with wide gaps', 'cat    ice cream    hen\nfox    owl          pig', ASKED, 'cat | ice cream | hen | fox | owl | pig'],
  ['lines with spaces', 'red blue green\npink grey gold', ASKED, 'red | blue | green | pink | grey | gold'],
  ['a short last line of letters', 'U V W X\nY Z', READ, 'U | V | W | X | Y | Z'],
  ['short phrases', 'in the box\non the mat\nby the door', READ, 'in the box | on the mat | by the door'],
  ['columns under labels', 'Week 1,Week 2,Week 3\ncat,hen,owl\ndog,fox,pig', ASKED, 'cat | dog | hen | fox | owl | pig'],
  ['groups by value', '1 point: A, E, I\n3 points: B, M\n10 points: Q', READ, 'A=1 | E=1 | I=1 | B=3 | M=3 | Q=10'],
  ['groups by value, with counts', '1 point: E ×12, A ×9\n4 points: F ×2\n10 points: Q ×1, Z ×1', READ, 'E×12=1 | A×9=1 | F×2=4 | Q=10 | Z=10'],
  ['groups by a bare value', 'A E I O = 1\nD G = 2\nK = 5', ASKED, 'A=1 | E=1 | I=1 | O=1 | D=2 | G=2 | K=5'],
  ['groups after a bare value', '1 A E I O U L N\n2 D G\n5 K', ASKED, 'A=1 | E=1 | I=1 | O=1 | U=1 | L=1 | N=1 | D=2 | G=2 | K=5'],
  ['phrases with commas, under a heading', 'Phrase\nYes, please.\nNo, thank you.', READ, 'Yes, please. | No, thank you.'],
  ['lines with commas, under a heading', 'Words\ncat,dog,hen\nfox,owl,pig', ASKED, 'cat | dog | hen | fox | owl | pig'],
  ['groups in a table', 'Points,Letters\n1,A E I\n2,D G\n5,K', READ, 'A=1 | E=1 | I=1 | D=2 | G=2 | K=5'],
  ['both cases in a cell', 'Letter,Count\n"A, a",2\n"B, b",1', READ, 'A, a×2 | B, b'],
  ['forms of a verb', 'Word,Count\n"go, went, gone",2\n"see, saw, seen",1', READ, 'go, went, gone×2 | see, saw, seen'],
  ['phrases with commas', 'Good morning, class.\nWell done, Mia!\nSit down, please.', ASKED, 'Good morning, class. | Well done, Mia! | Sit down, please.'],
  ['a few phrases with commas', 'Hello\nYes, please\nGoodbye', READ, 'Hello | Yes, please | Goodbye'],
  ['speech', '"Stop," said Mia.\nGo on\nCome here', READ, '"Stop," said Mia. | Go on | Come here'],
  ['digraphs in brackets', 'Letter,Count\nC,2\n(CH),1\n[LL],1\nD,3', READ, 'C×2 | CH | LL | D×3'],
  ['"blank" among counted words', 'Word,Count\nplank,2\nblank,2\nthank,1', READ, 'plank×2 | blank×2 | thank'],
  ['"blank" among letters', 'a\nsh\nblank\nigh', READ, 'a | sh | _ | igh'],
]);

// prettier-ignore
kinds('markup', [
  ['a page round a list', '---\ntitle: Farm\n---\n# Farm\n\nSay each *twice*.\n\n## Animals\n\n* **cow**\n* [hen](hen.html)\n\n## Things\n\n1. `barn`\n2. ~~hay~~\n\n> Well done!\n', READ, 'cow | hen | barn | hay', 'farm.md'],
  ['a page round two tables', '# Tiles\n\nLetter | Count\n--- | ---\n**A** | 2\n\\| | 1\n\nMore:\n\nLetter | Count\n--- | ---\nB | 3\n', READ, 'A×2 | | | B×3', 'tiles.md'],
  ['a page round a code block', '# Farm\n\n```\ncow\nhen\n```\n', READ, 'cow | hen', 'farm.md'],
  ['a pasted page', '# Farm\n\nRead these.\n\n- cow\n- hen\n', READ, 'cow | hen'],
  ['a list under its headings', '- Animals\n  - cow\n  - hen\n- Things\n  - hay\n  - mud\n', READ, 'cow | hen | hay | mud', 'farm.md'],
  ['a table with unknown headings', '| Cymraeg | Saesneg |\n|-|-|\n| Ci | Dog |\n| Cath | Cat |', ASKED, 'Ci | Cath', 'words.md'],
  ["Anki's own columns", '#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\nBasic\tFrench\t"<div style=""a:b"">le&#32;th&eacute;</div>"\ttea\nBasic\tFrench\t{{c1::eau::hint}}<br><img src=x.png>\twater', ASKED, 'le thé | eau'],
  ['a Quizlet export', 'el perro\tthe dog\nel gato\tthe cat\nla carta\tletter', ASKED, 'el perro | el gato | la carta'],
  ['entities in one column', 'R&amp;D\ncaf&eacute;\n_thin_', READ, 'R&D | café | thin'],
  ['signs that only look like markup', '<sh>\n<b>\n_a_\nc_t\n2*3*4\nR&D\n*', READ, '<sh> | <b> | _a_ | c_t | 2*3*4 | R&D | *'],
]);

// prettier-ignore
kinds('CSV', [
  ['a line in quotes that starts like a comment', 'Word,Notes,Count\ncat,"one\n// two\n\n;;",2\ndog,,1', READ, 'cat×2 | dog'],
  ['a hashtag in quotes', 'Word,Count\n"#fun",2\ndog,1', READ, '#fun×2 | dog'],
  ['a hashtag in quotes, in a row of two lines', 'Word,Notes\n\n"#fun","one\ntwo"\ndog,', READ, '#fun | dog'],
  ['a lone # in quotes', '+\n"#"\n=', READ, '+ | # | ='],
  ['quotes inside quotes', 'Word;Count\n"""yes""";1\n"""""";2\n"say ""ah""";1', READ, '"yes" | ""×2 | say "ah"'],
  ['spaces round quotes', 'Word, Count\n "a, b" , "2"\n"c" ,1', READ, 'a, b×2 | c'],
]);

// prettier-ignore
kinds("other programs' files", [
  ['tiles with more keys', '{"name": "English", "size": 15, "tiles": [{"letter": "A", "points": 1, "count": 9, "vowel": true}, {"letter": "B", "points": 3, "count": 2, "vowel": false}]}', READ, 'A×9=1 | B×2=3', 'set.json'],
  ['a map under a map', 'game:\n  rack: 7\n  bag:\n    A: {count: 9, score: 1}\n    B: {count: 2, score: 3}', READ, 'A×9=1 | B×2=3', 'set.yaml'],
  ['words', '{"title": "Week 2", "author": "", "words": ["cat", "dog"]}', READ, 'cat | dog', 'week.json'],
  ['two lists', '{"easy": [{"word": "cat"}], "hard": [{"word": "rhythm"}]}', ASKED, 'cat', 'week.json'],
  ['our own key among theirs', '{"rackSize": 7, "bingo": 50, "letters": [{"letter": "A", "count": 2}]}', ASKED, 'A×2', 'set.json'],
  ['records', '[{"id": 7, "word": "cat", "meaning": "a pet"}, {"id": 9, "word": "hen", "meaning": "a bird"}]', READ, 'cat | hen', 'week.json'],
]);

const inCodePage = (kind, words, encoding, how) => [
  kind,
  encoded(`Word;Count\r\n${words.replaceAll(/(\S+) ?/g, '$1;1\r\n')}`, encoding),
  how,
  words.replaceAll(' ', ' | '),
];

// prettier-ignore
kinds('code pages', [
  inCodePage('Polish letters', 'A Ą C Ć E Ę L Ł N Ń O Ó S Ś Z Ź Ż', 'windows-1250', READ),
  inCodePage('Polish words', 'żaba łódź kot', 'windows-1250', READ),
  inCodePage('Czech words', 'kočka řeka dům', 'windows-1250', ASKED),
  inCodePage('Turkish words', 'ağaç kuş ışık güneş', 'windows-1254', ASKED),
  inCodePage('Turkish words that could be Icelandic letters', 'kuş göz', 'windows-1254', ASKED),
  inCodePage('Turkish letters that could be Icelandic', 'A Ğ İ Ş', 'windows-1254', ASKED),
  inCodePage('Icelandic words', 'þú íþrótt maður ýsa', 'windows-1252', READ),
  inCodePage('Russian letters', 'А Б В Г Д Е Ё Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я', 'windows-1251', READ),
  inCodePage('Ukrainian words', 'їжак кіт сонце', 'windows-1251', READ),
  inCodePage('Greek letters', 'Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω', 'windows-1253', ASKED),
  inCodePage('Greek words', 'γάτα ήλιος νερό σπίτι', 'windows-1253', READ),
  inCodePage('Hebrew words', 'שלום בית ילד ספר מים', 'windows-1255', READ),
  inCodePage('Lithuanian words', 'ąžuolas katė šuo upė vėžys', 'windows-1257', ASKED),
  inCodePage('Latvian letters', 'A Ā Č Ē Ģ Ī Ķ Ļ Ņ Š Ū Ž', 'windows-1257', READ),
  inCodePage('French on a Mac', 'été château élève garçon', 'macintosh', READ),
  inCodePage('French', 'été château élève œuf', 'windows-1252', READ),
  inCodePage('accents alone', 'é è ê à ç ù', 'windows-1252', READ),
  inCodePage('Icelandic', 'Á Ð É Í Ó Ú Ý Þ Æ Ö', 'windows-1252', READ),
  inCodePage('names from many lands', 'Zoë José Søren Begoña Jürgen', 'windows-1252', READ),
  inCodePage('signs', '€ ½ ¿ ° ÷ ×', 'windows-1252', READ),
  inCodePage('measures', 'm² 20°C 5µm', 'windows-1252', READ),
  inCodePage('prices', '£1 £2 50p', 'windows-1252', READ),
]);

test('Greek words in capitals drop their accent, and a lone letter keeps it', async () => {
  const { results } = await outcomeOf('νερό\nπρωτεΐνη\nά', { settings: { case: 'upper' } });
  expect(results).toEqual(['ΝΕΡΟ | ΠΡΩΤΕΪΝΗ | Ά']);
});
