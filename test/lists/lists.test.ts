// Lists as people have them. Each is read outright, or else a question offers the right reading.
import { describe, expect, test } from 'vitest';
import { checkedOutcome, outcomeOf } from '../support/readings.js';

const READ = 'is read';
const ASKED = 'comes first';

const OFFERED = 'is offered';

/** A case's letters may be followed by their backs, after " ~ ". */
function kinds(title, cases) {
  describe(`${title}`, () => {
    const named = cases.map(([kind, source, how, meant, fileName]) => ({
      kind,
      source,
      how,
      meant,
      fileName,
    }));
    test.each(named)('$kind: $how', async ({ source, how, meant, fileName = 'list.txt' }) => {
      const { isAsked, results, backs } = await checkedOutcome(source, { fileName });
      const given = results.map((letters, at) =>
        meant.includes(' ~') ? `${letters} ~ ${backs[at].join(' | ')}`.trim() : letters,
      );
      expect(how === OFFERED ? given : given.slice(0, 1)).toContain(meant);
      expect(isAsked).toBe(how !== READ);
    });
  });
}

// prettier-ignore
kinds('vocabulary', [
  ['languages in their own words', 'Deutsch;Français\nHund;chien\nKatze;chat', READ, 'Hund | Katze ~ chien | chat'],
  ['languages in capitals, and a number', 'ID\tPOLISH\tENGLISH\n7\tkot\tcat\n9\tpies\tdog', READ, 'kot | pies ~ cat | dog'],
  ['the names of languages as words', 'English,Anglais\nGerman,Allemand\nSpanish,Espagnol', ASKED, 'English | German | Spanish ~ Anglais | Allemand | Espagnol'],
  ['codes of languages', 'word_fr,word_en\nchat,cat\nlit,bed', READ, 'chat | lit ~ cat | bed'],
  ['codes alone', 'fr,en\nchat,cat\nlit,bed', ASKED, 'chat | lit ~ cat | bed'],
  ['three languages', 'French,German,English\nchat,Katze,cat\nlit,Bett,bed', OFFERED, 'chat | lit ~ cat | bed'],
  ['an unknown column before the meaning', 'Word,Stress,Meaning\nchat,x,cat\nlit,y,bed', ASKED, 'chat | lit ~ cat | bed'],
  ['examples and no meaning', 'Word,Example\nchat,Le chat dort.\nlit,Mon lit.', ASKED, 'chat | lit ~ Le chat dort. | Mon lit.'],
  ['a heading that nothing gives away', 'Hauptwort,Entsprechung\nHund,Dog\nBett,Bed', OFFERED, 'Hund | Bett ~ Dog | Bed'],
  ['a pupil as the first word', 'student,estudiante\nbook,libro\npen,pluma', OFFERED, 'student | book | pen ~ estudiante | libro | pluma'],
  ['a phrase with a heading word in it', 'the student,der Schüler\nthe book,das Buch', ASKED, 'the student | the book ~ der Schüler | das Buch'],
  ['words that are codes of languages', 'It is\nwe go\nyou see', READ, 'It is | we go | you see'],
  ['how they are said', 'der\tdeːɐ̯\tthe\nund\tʊnt\tand\nin\tɪn\tinside', ASKED, 'der | und | in ~ the | and | inside'],
  ['dashes', 'la mer - the sea\npeut-être – maybe, perhaps', ASKED, 'la mer | peut-être ~ the sea | maybe, perhaps'],
  ['uneven dashes', 'Hund – dog\nPferd- horse\nMaus -mouse', ASKED, 'Hund | Pferd | Maus ~ dog | horse | mouse'],
  ['a language as the first word', 'anglais - English\ndessin - art', OFFERED, 'anglais | dessin ~ English | art'],
  ['"question" as the first word', 'question\tpregunta\nbook\tlibro', ASKED, 'question | book ~ pregunta | libro'],
  ['answers that are numbers, and a stray comma', 'Question,Answer\nLegs,8\nEyes,2\n1,000 + 1,1001', ASKED, 'Legs | Eyes | 1 ~ 8 | 2 | 000 + 1'],
  ['"null" as a word', 'zéro: null\nun: eins', ASKED, 'zéro | un ~ null | eins', 'a.yaml'],
  ['equals signs', 'chat=cat\nlit = bed', ASKED, 'chat | lit ~ cat | bed'],
  ['a run of signs', 'chat/////cat\nle/la prof/////teacher', ASKED, 'chat | le/la prof ~ cat | teacher'],
  ['hashes', 'hola ## Hallo\nbien ## gut', ASKED, 'hola | bien ~ Hallo | gut'],
  ['a change of script', 'jardin сад\nla famille семья', ASKED, 'jardin | la famille ~ сад | семья'],
  ['numbered, under a title', 'Unit 4\n1. chat: cat\n2. lit: bed\n3. mer: sea', ASKED, 'chat | lit | mer ~ cat | bed | sea'],
  ['a comma with no quotes round it', 'Word,Meaning\ngrand,big, tall\nlit,bed', READ, 'grand | lit ~ big, tall | bed'],
  ['a back that is missing', 'Word,Meaning\nchat,cat\nlit\nmer,sea', READ, 'chat | lit | mer ~ cat | sea'],
  ['slashes with spaces', 'Front,Back\nto go / to walk,aller\nB / C,x', READ, 'to go / to walk | B/C ~ aller | x'],
  ['sums with their answers', '3 + 4 = 7\n10 - 2 = 8', ASKED, '3 + 4 | 10 - 2 ~ 7 | 8'],
  ['dates that look like marks', '3. Mai\n24. Dezember', OFFERED, '3. Mai | 24. Dezember'],
  ['a map with a nested entry', 'Lait: Milk\nMaison:\n  one: House\n  many: Houses\nOurs: Bear', ASKED, 'Lait | Maison | Ours ~ Milk | House, Houses | Bear', 'a.yaml'],
  ['a list of meanings', '[{"word": "grand", "meanings": ["big", "tall"]}]', READ, 'grand ~ big, tall', 'a.json'],
  ['how often a word is used', '[{"word": "the", "frequency": 900}, {"word": "of", "frequency": 400}]', ASKED, 'the | of', 'a.json'],
]);

// prettier-ignore
kinds('class lists', [
  ['unknown columns', 'First name,Allergies,Score,Category\nMia,nuts,14,SEN\nOmar,,9,', READ, 'Mia | Omar ~'],
  ['pupils and their houses', 'Pupil,House\nMia,Oak\nOmar,Ash', READ, 'Mia | Omar ~'],
  ['two of one name, and a count', 'Vorname;Name;Anzahl\nMia;Roth;1\nMia;Kern;2', READ, 'Mia R | Mia K×2'],
  ['a score beside a name', 'Name,Score\nMia,14\nOmar,9', ASKED, 'Mia | Omar ~'],
  ['text beside a name', 'Name,Allergies\nMia,nuts\nOmar,milk', ASKED, 'Mia | Omar ~'],
  ['surnames first', 'Student Name,Student ID\n"Diaz, Mia",7\n"Ali Khan, Mary Jane",9', ASKED, 'Mia | Mary Jane'],
  ['two names in a cell', 'Pupil\n"Ann, Ben"\nOmar', OFFERED, 'Ann, Ben | Omar'],
  ['a bullet that goes on below', '* cat\n* dog\n** see\n  below\n* hen', ASKED, 'cat | dog | hen', 'a.md'],
  ['surnames first, with no header', 'Diaz, Mia\nAli, Omar', OFFERED, 'Mia | Omar'],
  ['two kinds of first name', 'Legal Forename,Preferred Forename,SEN\nAmelia,Mia,K\nOmar,Omi,E', OFFERED, 'Mia | Omi ~'],
  ['a footer', 'Forename,DOB\nMia,x\nOmar,y\nPrinted on 3 May', ASKED, 'Mia | Omar'],
  ['a total', 'First name\nMia\nOmar\nTotal pupils: 25', ASKED, 'Mia | Omar'],
  ['a total with no header', 'Mia\nOmar\nZoë\nNumber in class: 3', ASKED, 'Mia | Omar | Zoë'],
  ['a total in another column', 'ID,First name\n4,Mia\n5,Omar\nTotal pupils: 25,', ASKED, 'Mia | Omar'],
  ['rows that are only numbered', 'ID,First name\n1,Mia\n2,\n3,', READ, 'Mia'],
  ['bare numbers under a title', 'Class list\n\n1 Mia Diaz\n2 Omar Ali\n3 Zoë Roy', ASKED, 'Mia Diaz | Omar Ali | Zoë Roy'],
]);

// prettier-ignore
kinds('headers', [
  ['N,n in an alphabet with no header', 'L,l\nM,m\nN,n\nO,o', ASKED, 'L | M | N | O'],
  ['N,n as the first row', 'N;n\nO;o\nP;p', ASKED, 'N | O | P'],
  ['an alphabet with its words', 'M,moon\nN,name\nO,otter\nP,point', ASKED, 'M | N | O | P'],
  ['heading words among terms', 'sum\tthe answer to an addition\nvalue\twhat a digit is worth\nnumber\ttells us how many\nhalf\tone of two parts', ASKED, 'sum | value | number | half'],
  ['a heading word as the first term', 'letter\tcomes in the post\nstamp\tgoes in the corner', ASKED, 'letter | stamp'],
  ['a pair of heading words among pairs', 'cat,chat\nword,mot\nletter,lettre\ndog,chien', ASKED, 'cat | word | letter | dog'],
  ['a pair of heading words as the first pair', 'letter,lettre\nhouse,maison\nhorse,cheval', ASKED, 'letter | house | horse'],
  ['unknown words', 'Español,Inglés\nperro,dog\ngato,cat', READ, 'perro | gato'],
  ['unknown words over letters', 'Upper\tLower\nA\ta\nB\tb', ASKED, 'A | B'],
  ['languages', 'English,French\nCat,Chat\nDog,Chien', READ, 'Cat | Dog'],
  ['heading words among words', 'mud, name, word\nvalue, level, letter\ncat', ASKED, 'mud | name | word | value | level | letter | cat'],
  ['a class list', 'Pupil\nMia\nOmar\nZoë', READ, 'Mia | Omar | Zoë'],
  ['a class list in capitals', 'NAME\nMia\nOmar', READ, 'Mia | Omar'],
  ['a class list with surnames', 'No.,Last name,First name\n1,Diaz,Mia\n2,Ali,Omar\n3,Roy,Zoë', READ, 'Mia | Omar | Zoë'],
  ['articles', 'Artikel,Wort,Bedeutung\nder,Hund,dog\ndie,Kuh,cow\ndie,Maus,mouse', ASKED, 'Hund | Kuh | Maus'],
  ['terms', 'Term,Definition\nroot,takes up water\nstem,holds it up', READ, 'root | stem'],
  ['flashcards', 'Front\tBack\nuno\tone\ndos\ttwo', READ, 'uno | dos'],
  ['phrases', 'Phrase\nwash your hands\nline up quietly', READ, 'wash your hands | line up quietly'],
  ['"name" among words', 'name\ngame\nsame', ASKED, 'name | game | same'],
  ['"word" among its like', 'word\nwork\nworm', ASKED, 'word | work | worm'],
  ['"Front" among words', 'Front\nBack\nSide', ASKED, 'Front | Back | Side'],
  ['"sound" among words', 'sound\nround\nfound\nground', ASKED, 'sound | round | found | ground'],
  ['a name beside the letter', 'Letter,Name,Count\nA,ay,2\nB,bee,1', ASKED, 'A×2 | B'],
  ['a form above the table', 'Teacher:,Room 4\nYear,2\n\nLetter,Count\nA,2\nB,1', ASKED, 'A×2 | B'],
  ['a title in two cells', 'Spring term,Class 2\nWord,Meaning\nbud,a young leaf\nlamb,a young sheep', ASKED, 'bud | lamb'],
]);

// prettier-ignore
kinds('numbers', [
  ['levels', 'Word,Level\nin,1\nfrog,2\nsplash,3', READ, 'in | frog | splash'],
  ['set numbers', 'Set number,Word\n4,hop\n4,mud\n7,frog', ASKED, 'hop | mud | frog'],
  ['row numbers that go on from another page', 'No.,Word\n21,hop\n22,mud\n23,frog', ASKED, 'hop | mud | frog'],
  ['row numbers under #', '#,Word\n1,hop\n2,mud', READ, 'hop | mud'],
  ['row numbers with no header', '1,hop\n2,mud\n3,frog', ASKED, 'hop | mud | frog'],
  ['row numbers and a space', '1 hop\n2 mud\n3 ice cream', ASKED, 'hop | mud | ice cream'],
  ['set numbers under an unknown heading', 'Woche,Word\n1,hop\n1,mud\n2,frog\n2,pond', READ, 'hop | mud | frog | pond'],
  ['set numbers after the words', 'hop,1\nmud,1\nfrog,2\npond,2', ASKED, 'hop | mud | frog | pond'],
  ['counts under "Number"', 'Letter,Number\nA,1\nB,1\nC,2', ASKED, 'A | B | C×2'],
  ['words that look like labels', 'Word Count\nset 2\ncat 1\nday 3', READ, 'set×2 | cat | day×3'],
  ['"total" where it happens to be one', 'Word,Count\nall,1\nof,1\ntotal,2\ncat,1', OFFERED, 'all | of | total×2 | cat'],
  ['a label above a table of one row', 'Spelling\nWeek 3\n\nWord Count\ncat 2', ASKED, 'cat×2'],
  ['an ID beside an unknown heading', 'Animal,id\ncat,ab\ndog,cd', ASKED, 'cat | dog'],
  ['the value first', 'A 1 9\nB 3 2\nE 1 12\nQ 10 1', ASKED, 'A×9=1 | B×2=3 | E×12=1 | Q=10'],
  ['the count first', 'A\t9\t1\nB\t2\t3\nE\t12\t1\n?\t2\t0', ASKED, 'A×9=1 | B×2=3 | E×12=1 | _×2=0'],
  ['the value first, in Cyrillic', 'О;1;10\nБ;3;2\nФ;10;1', ASKED, 'О×10=1 | Б×2=3 | Ф=10'],
  ['the numbers before the letter', '9,1,A\n2,3,B\n1,8,X', ASKED, 'A×9=1 | B×2=3 | X=8'],
  ['two cases, a flag and a short row', 'E e 1 12 1\nK k 5 1 0\nM m 3 2 0\nblank 0 2', ASKED, 'E×12=1 | K=5 | M×2=3 | _×2=0'],
  ['words under "Number"', 'Word,Number\ncat,singular\ncats,plural', ASKED, 'cat | cats'],
  ['sums', '1 + 1\n2 + 3\n4 + 2', READ, '1 + 1 | 2 + 3 | 4 + 2'],
  ['divisions', '6 : 2\n8 : 4', READ, '6 : 2 | 8 : 4'],
  ['thousands', '1,000\n250,000', READ, '1,000 | 250,000'],
  ['decimal commas', '1,5\n2,25', OFFERED, '1,5 | 2,25'],
  ['times of day', '3:00\n3:30', READ, '3:00 | 3:30'],
  ['a row of numbers', '1,2,3,4', ASKED, '1 | 2 | 3 | 4'],
]);

// prettier-ignore
kinds('lists as typed', [
  ['numbers with dots', 'Spelling test\n1. said\n2. ice cream\n10. they', ASKED, 'said | ice cream | they'],
  ['numbers with no space', '1.said\n2.they', READ, 'said | they'],
  ['numbers in brackets, and tabs', '(1)\tsaid\n(2)\tthey', READ, 'said | they'],
  ['numbers with dots, and tabs', '1.\tsaid\n2.\tthey\n3.\twere', READ, 'said | they | were'],
  ['letters as numbers', 'a) said\nb) they\nc) were', READ, 'said | they | were'],
  ['Roman numbers', 'i. said\nii. they\niii. were', READ, 'said | they | were'],
  ['initials', 'J. Diaz\nA. Roy\nB. Ali', READ, 'J. Diaz | A. Roy | B. Ali'],
  ['numbers in columns, with tabs', '1. one\t3. three\t5. five\n2. two\t4. ice cream', READ, 'one | two | three | ice cream | five'],
  ['bullets along a line', '• drum • flute • harp', ASKED, 'drum | flute | harp'],
  ['numbers along a line', '1) cat, 2) dog, 3) hen', READ, 'cat | dog | hen'],
  ['numbers in cells of their own', '1.\tcat\t3.\then\n2.\tdog\t4.\tfox', READ, 'cat | dog | hen | fox'],
  ["a word processor's bullets", '\uf0b7\tred\n\uf0b7\tblue\no\tnavy\no\tsky', READ, 'red | blue | navy | sky'],
  ['dashes under a title', 'Farm words\n- cow\n- hen house\n- pig', ASKED, 'cow | hen house | pig'],
  ['a first bullet that was not copied', 'cow\n• hen\n• pig', ASKED, 'cow | hen | pig'],
  ['a heading word as the first item', '- word\n- cat', READ, 'word | cat'],
  ['a heading word after a bullet and a tab', '•\tWord\n•\tCat', READ, 'Word | Cat'],
  ['a phrase as the first item', '1. ice cream\n2. cat\n3. dog\n4. pig', READ, 'ice cream | cat | dog | pig'],
  ['a phrase as the only item', '- ice cream', OFFERED, 'ice cream'],
  ['tick boxes', '- [ ] cow\n- [x] hen', READ, 'cow | hen'],
  ['endings', '-ing\n-ed\n-er', READ, '-ing | -ed | -er'],
  ['signs with their names', 'Symbol,Name\n+,plus\n-,minus\n*,times', ASKED, '+ | - | *'],
  ['labels above the parts', 'Week 1\ncat\ndog\n\nWeek 2:\nhen\nfox', ASKED, 'cat | dog | hen | fox'],
  ['labels above numbered parts', 'Nouns:\n1. cat\n2. dog\nVerbs:\n1. run\n2. hop', ASKED, 'cat | dog | run | hop'],
  ['faces like labels', 'Level 1\nLevel 2\nStart\nFinish', OFFERED, 'Level 1 | Level 2 | Start | Finish'],
  ['a label on each line', 'Word 1: sock\nWord 2: ice cream\nWord 3: boot', ASKED, 'sock | ice cream | boot'],
  ['sets of letters', 'Set 1: s a t p\nSet 2: i n m d\nSet 3: ck e u r', ASKED, 's | a | t | p | i | n | m | d | ck | e | u | r'],
  ['sets of words', 'Week 1: cat, dog, hen\nWeek 2: fox, owl', ASKED, 'cat | dog | hen | fox | owl'],
  ['terms and meanings', 'root - takes up water\nstem - holds it up, tall', ASKED, 'root | stem'],
  ['lines that end in commas', 'cat, dog, hen,\npig, cow', ASKED, 'cat | dog | hen | pig | cow'],
  ['lines with commas', 'cat, dog, hen\nfox, owl', ASKED, 'cat | dog | hen | fox | owl'],
  ['lines with tabs', 'cat\tdog\then\nfox\towl\tpig', OFFERED, 'cat | dog | hen | fox | owl | pig'],
  ['lines with spaces', 'red blue green\npink grey gold', READ, 'red blue green | pink grey gold'],
  ['a short last line of letters', 'U V W X\nY Z', ASKED, 'U | V | W | X | Y | Z'],
  ['short phrases', 'in the box\non the mat\nby the door', READ, 'in the box | on the mat | by the door'],
  ['columns under labels', 'Week 1,Week 2,Week 3\ncat,hen,owl\ndog,fox,pig', ASKED, 'cat | dog | hen | fox | owl | pig'],
  ['groups by value', '1 point: A, E, I\n3 points: B, M\n10 points: Q', ASKED, 'A=1 | E=1 | I=1 | B=3 | M=3 | Q=10'],
  ['groups by value, with counts', '1 point: E ×12, A ×9\n4 points: F ×2\n10 points: Q ×1, Z ×1', ASKED, 'E×12=1 | A×9=1 | F×2=4 | Q=10 | Z=10'],
  ['groups by a bare value', 'A E I O = 1\nD G = 2\nK = 5', ASKED, 'A=1 | E=1 | I=1 | O=1 | D=2 | G=2 | K=5'],
  ['groups after a bare value', '1 A E I O U L N\n2 D G\n5 K', ASKED, 'A=1 | E=1 | I=1 | O=1 | U=1 | L=1 | N=1 | D=2 | G=2 | K=5'],
  ['phrases with commas, under a heading', 'Phrase\nYes, please.\nNo, thank you.', READ, 'Yes, please. | No, thank you.'],
  ['lines with commas, under a heading', 'Words\ncat,dog,hen\nfox,owl,pig', OFFERED, 'cat | dog | hen | fox | owl | pig'],
  ['groups in a table', 'Points,Letters\n1,A E I\n2,D G\n5,K', ASKED, 'A=1 | E=1 | I=1 | D=2 | G=2 | K=5'],
  ['both cases in a cell', 'Letter,Count\n"A, a",2\n"B, b",1', READ, 'A, a×2 | B, b'],
  ['forms of a verb', 'Word,Count\n"go, went, gone",2\n"see, saw, seen",1', ASKED, 'go, went, gone×2 | see, saw, seen'],
  ['phrases with commas', 'Good morning, class.\nWell done, Mia!\nSit down, please.', ASKED, 'Good morning, class. | Well done, Mia! | Sit down, please.'],
  ['a few phrases with commas', 'Hello\nYes, please\nGoodbye', READ, 'Hello | Yes, please | Goodbye'],
  ['speech', '"Stop," said Mia.\nGo on\nCome here', READ, '"Stop," said Mia. | Go on | Come here'],
  ['digraphs in brackets', 'Letter,Count\nC,2\n(CH),1\n[LL],1\nD,3', ASKED, 'C×2 | CH | LL | D×3'],
  ['"blank" among counted words', 'Word,Count\nplank,2\nblank,2\nthank,1', READ, 'plank×2 | blank×2 | thank'],
  ['# for the blanks', 'A\nA\nB\n#\n#', ASKED, 'A×2 | B | _×2'],
  ['# among names', 'Mia\nOmar\n#\nZoë', ASKED, 'Mia | Omar | Zoë'],
  ['# among signs', '+\n#\n=', ASKED, '+ | # | ='],
  ['speech on its own line', '"Come here!"\nGo on', READ, '"Come here!" | Go on'],
  ['"blank" among letters', 'a\nsh\nblank\nigh', READ, 'a | sh | _ | igh'],
]);

// prettier-ignore
kinds('markup', [
  ['a page round a list', '---\ntitle: Farm\n---\n# Farm\n\nSay each *twice*.\n\n## Animals\n\n* **cow**\n* [hen](hen.html)\n\n## Things\n\n1. `barn`\n2. ~~hay~~\n\n> Well done!\n', ASKED, 'cow | hen | barn | hay', 'farm.md'],
  ['a page round two tables', '# Tiles\n\nLetter | Count\n--- | ---\n**A** | 2\n\\| | 1\n\nMore:\n\nLetter | Count\n--- | ---\nB | 3\n', ASKED, 'A×2 | | | B×3', 'tiles.md'],
  ['a table in HTML', '<table>\n<tr><th>French</th><th>English</th></tr>\n<tr><td>le lit</td><td>bed</td></tr>\n</table>', READ, 'le lit ~ bed', 'a.md'],
  ['a page round a code block', '# Farm\n\n```\ncow\nhen\n```\n', READ, 'cow | hen', 'farm.md'],
  ['a pasted page', '# Farm\n\nRead these.\n\n- cow\n- hen\n', ASKED, 'cow | hen'],
  ['a list under its headings', '- Animals\n  - cow\n  - hen\n- Things\n  - hay\n  - mud\n', ASKED, 'cow | hen | hay | mud', 'farm.md'],
  ['a table with unknown headings', '| Cymraeg | Saesneg |\n|-|-|\n| Ci | Dog |\n| Cath | Cat |', READ, 'Ci | Cath', 'words.md'],
  ["Anki's own columns", '#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\nBasic\tFrench\t"<div style=""a:b"">le&#32;th&eacute;</div>"\ttea\nBasic\tFrench\t{{c1::eau::hint}}<br><img src=x.png>\twater', ASKED, 'le thé | ___ (hint) ~ tea | eau'],
  ['a Quizlet export', 'el perro\tthe dog\nel gato\tthe cat\nla carta\tletter', ASKED, 'el perro | el gato | la carta'],
  ['a guide to how it is said', '#html:true\n#separator:tab\n<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>\tH<sub>2</sub>O', READ, '山 ~ H₂O'],
  ['tags where Anki says there are none', '#separator:tab\n#html:false\n<b>x</b>\tbold', READ, '<b>x</b> ~ bold'],
  ['tags that may be the lesson', 'Front,Back\n<b>x</b>,bold', OFFERED, '<b>x</b> ~ bold'],
  ['entities in one column', 'R&amp;D\ncaf&eacute;\n_thin_', ASKED, 'R&D | café | thin'],
  ['signs that only look like markup', '<sh>\n<b>\n_a_\nc_t\n2*3*4\nR&D\n*', READ, '<sh> | <b> | _a_ | c_t | 2*3*4 | R&D | *'],
]);

// prettier-ignore
kinds('CSV', [
  ['a line in quotes that starts like a comment', 'Word,Notes,Count\ncat,"one\n// two\n\n;;",2\ndog,,1', READ, 'cat×2 | dog'],
  ['a hashtag in quotes', 'Word,Count\n"#fun",2\ndog,1', READ, '#fun×2 | dog'],
  ['a hashtag in quotes, in a row of two lines', 'Word,Notes\n\n"#fun","one\ntwo"\ndog,', READ, '#fun | dog'],
  ['a lone # in quotes', '+\n"#"\n=', READ, '+ | # | ='],
  ['quotes inside quotes', 'Word;Count\n"""yes""";1\n"""""";2\n"say ""ah""";1', READ, '"yes" | ""×2 | say "ah"'],
  ['spaces round quotes', 'Word, Count\n "up, down" , "2"\n"c" ,1', READ, 'up, down×2 | c'],
]);

// prettier-ignore
kinds("other programs' files", [
  ['tiles with more keys', '{"name": "English", "size": 15, "tiles": [{"letter": "A", "points": 1, "count": 9, "vowel": true}, {"letter": "B", "points": 3, "count": 2, "vowel": false}]}', ASKED, 'A×9=1 | B×2=3', 'set.json'],
  ['a map under a map', 'game:\n  rack: 7\n  bag:\n    A: {count: 9, score: 1}\n    B: {count: 2, score: 3}', READ, 'A×9=1 | B×2=3', 'set.yaml'],
  ['words', '{"title": "Week 2", "author": "", "words": ["cat", "dog"]}', READ, 'cat | dog', 'week.json'],
  ['two lists', '{"easy": [{"word": "cat"}], "hard": [{"word": "rhythm"}]}', OFFERED, 'cat', 'week.json'],
  ['our own key among theirs', '{"rackSize": 7, "bingo": 50, "letters": [{"letter": "A", "count": 2}]}', ASKED, 'A×2', 'set.json'],
  ['words that are near to our keys', 'cat:\nfox:\nhen:', READ, 'cat | fox | hen', 'a.yaml'],
  ['a word that is one of our keys', 'cat:\nbox:\nhen:', READ, 'cat | box | hen', 'a.yaml'],
  ['records', '[{"id": 7, "word": "cat", "meaning": "a pet"}, {"id": 9, "word": "hen", "meaning": "a bird"}]', READ, 'cat | hen', 'week.json'],
]);

test('Greek words in capitals drop their accent, and a lone letter keeps it', async () => {
  const { results } = await outcomeOf('νερό\nπρωτεΐνη\nά', { settings: { case: 'upper' } });
  expect(results).toEqual(['ΝΕΡΟ | ΠΡΩΤΕΪΝΗ | Ά']);
});
