// What people call the columns of a word list, a class list, a quiz or a card game. The words are
// model-translated. Case, accents and spaces don't count.

/** How a script is read in another, which says what word it goes under. */
export const SCRIPT_READINGS = `pinyin romaji romanji furigana zhuyin jyutping kana hiragana katakana
  transliteration translit romanization romanisation 拼音 注音 假名 読み 読み方 よみ よみかた ふりがな フリガナ ひらがな ローマ字 かな 仮名`;

export const QUESTIONS = `question questions q prompt frage fragen pregunta preguntas pergunta perguntas domanda domande vraag
  pytanie otazka kerdes soru fraga sporsmal kysymys cwestiwn intrebare pertanyaan soal cauhoi enunciado
  вопрос питання ερωτηση 问题 問題 题目 題目 题干 問題文 質問 문제 질문 سؤال السؤال שאלה प्रश्न প্রশ্ন கேள்வி คำถาม`;

export const ANSWERS = `answer answers ans correct correctanswer rightanswer correctoption solution
  antwort losung loesung richtig reponse bonnereponse respuesta correcta respuestacorrecta resposta correta
  risposta corretta antwoord odpowiedz poprawna odpoved valasz cevap svar vastaus ateb raspuns jawaban dapan
  ответ відповідь απαντηση 答案 正确答案 答え 正解 解答 정답 답 جواب الجواب الإجابة תשובה उत्तर উত্তর பதில் คำตอบ`;

export const SURNAMES = `surname last lastname lname familyname nachname familienname apellido apellidos
  cognome sobrenome apelido achternaam nazwisko prijmeni vezeteknev soyad soyadi efternamn etternavn
  efternavn sukunimi cyfenw nomdefamille фамилия прізвище επωνυμο 姓`;

export const HEADING_WORDS = {
  letter: `letter character characters char chars symbol symbols glyph grapheme graphemes face faces
    alphabet sound sounds phoneme phonemes digraph syllable digit llythyren llythrennau litera litery
    buchstabe buchstaben zeichen lettre lettres letra letras lettera harf bokstav pismeno kirjain
    chucai буква буквы літера γραμμα γραμματα 字母 文字 글자 حرف الحرف אות अक्षर`,
  word: `word words sightword sightwords vocabulary vocab spelling spellings spellingword keyword
    keywords spellingwords headword mainword lemma hanzi kanji simplified expression infinitive gair geiriau wort
    worter vokabel vokabeln infinitiv mot mots infinitif palabra palabras palavra infinitivo parola parole slowo
    slovo kelime woord слово слова λεξη 単語 单词 單詞 單字 词语 詞語 词汇 詞彙 生词 汉字 漢字 語彙 言葉 단어 어휘 كلمة الكلمة מילה शब्द
    শব্দ શબ્દ ਸ਼ਬਦ சொல் คำ คำศัพท์`,
  front: `front term terms text label vorderseite begriff recto terme termino термин 表面 正面 앞면
    ${QUESTIONS}`,
  title: 'title titel titre titulo titolo tytul nazwa nazev название 标题 名称 タイトル 제목',
  /** The front where it stands over text. Over numbers it may be a count. */
  pieces: 'letters tile tiles card cards piece pieces karte carte carta karta',
  firstName: `firstname firstnames forename forenames givenname studentfirst studentfirstname fname
    pupilfirstname childfirstname enwcyntaf vorname rufname prenom prenoms voornaam roepnaam imie imiona fornamn
    fornavn etunimi keresztnev prenume`,
  pupil: `student students studentname studentsname pupil pupils pupilname pupilsname child children
    childname childsname learner learnername classlist first schuler schueler schulerin eleve eleves etudiant
    alumno alumnos alumna estudiante estudiantes aluno alunos alunno alunni studente leerling leerlingen elev elever
    uczen zak tanulo ogrenci oppilas disgybl siswa hocsinh ученик учащийся учень μαθητης 学生 学生姓名 學生姓名
    生徒 生徒氏名 児童 학생 الطالب اسمالطالب תלמיד छात्र นักเรียน`,
  name: `name names fullname enw nom noms nomcomplet nome nombre nombres nombrecompleto nomecompleto naam namn
    navn nimi jmeno nev nume isim adi adsoyad adisoyadi nama hoten hovaten имя фио імя піб ονομα ονοματεπωνυμο
    名前 なまえ 氏名 姓名 名字 이름 성명 اسم الاسم שם नाम নাম નામ ਨਾਮ பெயர் ชื่อ`,
  back: `back backs reverse translation translations definition definitions meaning meanings gloss
    cefn ruckseite ubersetzung uebersetzung bedeutung verso traduction signification reverso перевод значение
    traduccion significado definicion traducao traduzione significato vertaling betekenis tlumaczenie znaczenie
    preklad anlam nghia arti переклад μεταφραση 意味 訳 和訳 意思 解释 解釋 释义 釋義 词义 翻译 翻譯 裏面 背面 뜻 의미 뒷면 معنى المعنى
    ترجمة الترجمة פירוש תרגום अर्थ অর্থ અર્થ ਅਰਥ பொருள் ความหมาย คำแปล ${ANSWERS}`,
  /** Those that `Intl` has no name for, or a name that is too short to trust. */
  language: `eng cymraeg saesneg mandarin cantonese farsi 英語 英语 英文 中文 汉语 中国語 日本語 日语 日文 영어 한국어 중국어
    일본어`,
  reading: `reading readings pronunciation ipa phonetic phonetics transcription aussprache lautschrift
    prononciation pronunciacion pronuncia wymowa транскрипция произношение 读音 讀音 音标 音標 发音 読音 読み仮名 発音 발음 النطق
    उच्चारण คำอ่าน ${SCRIPT_READINGS}`,
  /** The front where there is no other, and under the back where there is one. */
  example: `example examples sentence sentences phrase phrases ex context usage explanation beispiel
    beispielsatz satz erklarung erklaerung exemple explication ejemplo explicacion exemplo esempio voorbeeld przyklad frase frases oracion zdanie ornek
    пример 例文 例句 句子 短语 解説 解析 예문 مثال דוגמה उदाहरण ตัวอย่าง`,
  /** What a game's card says. */
  rule: `description desc effect effects rule rules rulestext cardtext ability abilities action flavour flavor
    flavourtext flavortext beschreibung effekt effet effets texte descripcion efecto texto descricao efeito descrizione
    effetto opis описание эффект 描述 效果 効果 説明 설명`,
  clue: `hint hints clue clues taboo taboos tabu tabou forbidden banned dontsay cantsay donotsay illegal hinweis verboten indice
    interdits pista prohibidas yasak подсказка ヒント 提示`,
  choice: `option options opt choice choices alternative alternatives optionen auswahl antwortmoglichkeiten choix proposition
    propositions opcion opciones alternativa alternativas opcao opcoes opzione opzioni optie opcja secenek pilihan
    вариант варианты 选项 選項 選択肢 보기`,
  wrong: `wrong incorrect distractor distractors decoy falsch falsche mauvaise incorrecta incorreta errada
    sbagliata fout неправильный`,
  count: `count counts cnt quantity quantities qty amount copies duplicates duplication howmany nifer liczba ilosc sztuk
    anzahl menge quantite exemplaires cantidad copias quantita quantidade aantal antal adet sayi pocet maara
    soluong количество колво кількість πληθος ποσοτητα 枚数 数量 數量 개수 수량 العدد כמות จำนวน`,
  value: `value values val point points pts pt score scores worth pointvalue pointsvalue scorevalue
    valuepoints gwerth pwyntiau sgor punkty wartosc punkte wert punktwert valeur valor puntos punti
    valore pontos punten waarde puan deger poang body pisteet diem очки баллы бали стоимость αξια
    ποντοι βαθμοι 点数 分数 分值 점수 نقاط ניקוד คะแนน`,
  cost: 'cost costs price prix precio mana manacost energy kosten cout coste costo custo koszt цена コスト 费用',
  /** One of a word's forms, which may as well be the front. */
  form: `verb verbs noun nouns adjective adjectives stem base baseform present past simplepast pastsimple pasttense
    participle pastparticiple preterite preterit perfect gerund singular plural comparative superlative synonym
    synonyms antonym antonyms opposite verben nomen prasens prateritum praeteritum perfekt partizip verbe pluriel
    participe verbo pasado participio глагол`,
  /** Only a game has these. */
  stat: `attack atk defence defense health hp power strength toughness damage armour armor speed vp rarity
    faction suit angriff attaque ataque`,
  /** May be a count, and may be anything else. */
  number: `number num no nr n total frequency freq distribution occurrences haufigkeit nummer numero numer
    номер 番号 序号 编号 번호`,
  group: 'group groups grwp gruppe groupe grupo gruppo grupa groep група группа グループ',
  category: `category kategorie categorie categoria kategoria kategori категория カテゴリ カテゴリー 分類 分类
    类别`,
  colour: 'colour colours color colors lliw farbe couleur colore cor kolor kleur колір цвет 颜色',
  picture: `picture pictures frontpicture frontimage pic img image images photo photos emoji icon illustration
    llun bild foto icone imagen imagem immagine obrazek afbeelding малюнок картинка 画像 写真 图片 圖片 사진 그림 صورة
    תמונה चित्र รูปภาพ`,
  backPicture: 'backpicture backpictures backimage backphoto backemoji pictureback imageback',
  caption: 'caption captions capsiwn bildunterschrift legende leyenda legenda podpis',
  backCaption: 'backcaption backcaptions',
  /** Also heads a part of a list, with a number: "Week 2". */
  section: `week unit lesson level set list stage phase grade class day chapter step part section
    page year round runde woche lektion kapitel klasse semaine lecon classe niveau liste semana leccion unidad nivel curso clase
    turma lezione klas klasa trida sinif kelas урок класс 班级 班級 クラス 学年 레벨`,
  kind: 'kind type types subtype partofspeech pos typ tipo wortart тип 品詞 词性 詞性 품사',
  aside: `id index idx uuid guid row rank position order code tier band age seat roll serial sn note notes
    comment comments topic tag tags gender sex difficulty syllables length audio url link email phone
    address date dob birth birthday birthdate teacher school homeroom room parent username geschlecht geburtsdatum
    notizen sexe genre naissance nele neele moyenne sexo genero edad notas nota sesso plec cinsiyet пол заметки 性别 性別
    学号 備考 备注 ${SURNAMES}`,
};
