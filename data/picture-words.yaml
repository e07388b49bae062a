# Words that young children learn, each with the built-in picture that a teacher would pick.
#
# This list is model-labelled: a language model chose the words and their pictures, and then looked at
# every pair on contact sheets. No teacher has checked it.
#
# The first three parts are chosen from unseen, so a wrong picture is worse than none. A deck may also name
# a picture by any of their words, so none is ever taken out. One that has another everyday meaning is listed
# under `twoMeanings` too, and a new one belongs under `searchOnly` unless the rest of a list can settle it.
#
# A picture is written as its emoji, or if it is one of our own, as the name of its file in data/pictures.

# Each also answers to its regular plural, and with "a", "an" or "the" before it. One that is written
# with "a" needs such a word before it.
nouns:
  # Animals
  🐈: cat, pussycat
  🐱: kitten, kitty
  🐕: dog, doggy, doggie
  🐶: puppy, pup
  🐩: poodle
  🦮: guide dog
  🐄: cow, cattle
  🐂: ox, oxen, bull
  🐃: buffalo, water buffalo
  🦬: bison
  🐖: pig, piggy, hog
  🐗: boar, wild boar
  🐑: sheep, lamb, ewe
  🐏: ram
  🐐: goat
  🐎: horse, pony
  🫏: donkey
  🦓: zebra
  🦌: deer, reindeer, stag
  🫎: moose
  🐪: camel
  🦙: llama, alpaca
  🦒: giraffe
  🐘: elephant
  🦣: mammoth
  🦏: rhino, rhinoceros
  🦛: hippo, hippopotamus
  🐁: mouse, mice
  🐀: rat
  🐹: hamster
  🐇: rabbit, bunny
  🐿: squirrel, chipmunk
  🦫: beaver
  🦔: hedgehog
  🐻: bear
  🐻‍❄: polar bear
  🐨: koala
  🐼: panda
  🦥: sloth
  🦦: otter
  🦨: skunk
  🦘: kangaroo
  🦡: badger
  🦊: fox
  🐺: wolf
  🦝: raccoon
  🦁: lion
  🐅: tiger
  🐆: leopard
  🐒: monkey
  🦍: gorilla, ape
  🦧: orangutan
  🐾: paw print, pawprint
  🐔: chicken
  hen: hen
  🐓: rooster, cockerel
  🐥: chick
  🦃: turkey
  🐦: bird
  🐧: penguin
  🕊: dove
  🦅: eagle
  🦆: duck
  🦢: swan
  🪿: goose, geese
  🦉: owl
  🦤: dodo
  🦩: flamingo
  🦚: peacock
  🦜: parrot
  🪶: feather
  🪽: wing
  🪺: nest
  🐸: frog
  🐊: crocodile, alligator
  🐢: turtle, tortoise
  🦎: lizard, gecko
  🐍: snake
  🐉: dragon
  🦕: dinosaur
  🦖: t-rex, tyrannosaurus
  🐳: whale
  🐬: dolphin
  🦭: seal
  🐟: fish
  🐡: pufferfish, puffer fish
  🦈: shark
  fin: fin, shark fin
  🐙: octopus
  🦑: squid
  🪼: jellyfish
  🦀: crab
  🦞: lobster
  🦐: shrimp, prawn
  🦪: oyster
  🐚: shell, seashell
  🪸: coral
  🐌: snail
  🦋: butterfly
  🐛: caterpillar
  🐜: ant
  🐝: bee, bumblebee, honeybee
  🪲: beetle, bug, insect
  🐞: ladybird, ladybug
  🦗: grasshopper, a cricket
  🪳: cockroach
  🕷: spider
  🕸: web, cobweb, spider web, spiderweb
  🦂: scorpion
  🦟: mosquito
  🪰: a fly, housefly
  🪱: worm, earthworm

  # Fruit and vegetables
  🍎: apple
  🍐: pear
  🍊: orange, tangerine, satsuma, clementine
  🍋: lemon
  🍋‍🟩: lime
  🍌: banana
  🍉: watermelon
  🍈: melon
  🍇: grape
  🍓: strawberry
  🫐: blueberry, berry
  🍒: cherry
  🍑: peach
  🥭: mango
  🍍: pineapple
  🥥: coconut
  🥝: kiwi, kiwi fruit
  🍅: tomato
  🫒: olive
  🥑: avocado
  🍆: aubergine, eggplant
  🥔: potato
  🍠: sweet potato, yam
  🥕: carrot
  🌽: corn, sweetcorn, corn on the cob
  🌶: chilli, chili, chillies
  🫑: pepper, bell pepper
  🥒: cucumber
  🥬: lettuce
  🥦: broccoli
  🧄: garlic
  🧅: onion
  🥜: peanut, nut
  🫘: bean
  🫛: pea, pod, pea pod
  🌰: chestnut
  🍄‍🟫: mushroom
  🍄: toadstool

  # Meals and drinks
  🍞: bread, loaf
  🥐: croissant
  🥖: baguette
  🥨: pretzel
  🥯: bagel
  🥞: pancake
  🧇: waffle
  🧀: cheese
  🥩: meat, steak
  🥓: bacon
  🍔: burger, hamburger, cheeseburger
  🍟: fries, french fries
  🍕: pizza
  🌭: hot dog, hotdog
  🥪: sandwich
  🌮: taco
  🌯: burrito
  🥚: egg
  🍳: fried egg
  pan: pan, frying pan
  pot: pot, cooking pot
  lid: lid
  🍲: soup, stew
  🥣: bowl
  🥗: salad
  🍿: popcorn
  🧈: butter
  🧂: salt
  🥫: a can, tin, tin can
  🍚: rice
  🍛: curry
  🍜: noodle
  🍝: spaghetti, pasta
  🍣: sushi
  🥟: dumpling
  🍦: ice cream, icecream, ice cream cone
  🍩: doughnut, donut
  🍪: cookie
  🎂: cake, birthday cake, birthday
  🧁: cupcake, fairy cake
  🥧: pie
  🍫: chocolate, chocolate bar
  🍬: candy, sweets, a sweet
  🍭: lollipop
  🍯: honey
  🥛: milk
  ☕: coffee, cup, hot chocolate
  🍵: tea
  🫖: teapot
  🧃: juice, juice box
  🥤: drink, soda
  🧊: ice, ice cube
  💧: water, drop, raindrop, drip
  🍼: baby bottle
  🥢: chopstick
  🍽: plate, dish
  🍴: knife and fork, cutlery
  🥄: spoon
  🔪: knife
  🫙: jar
  jam: jam
  bun: bun, hot cross bun
  jug: jug
  mug: mug

  # The body
  👁: eye
  👀: eyes
  👂: ear
  👃: nose
  👄: mouth, lip
  👅: tongue
  🦷: tooth, teeth
  ✋: hand
  ☝: finger
  👍: thumb, thumbs up
  ✊: fist
  💪: arm, muscle
  🦵: leg
  🦶: foot, feet
  👣: footprint
  🧠: brain
  🫁: lung
  🦴: bone
  💀: skull
  🩸: blood
  🙂: face
  🧔: beard

  # People
  👶: baby
  🧒: child, kid
  👦: boy
  👧: girl
  👨: man, men
  👩: woman, women, lady
  🧍: person
  👴: grandpa, grandad, granddad, grandfather, old man
  👵: grandma, granny, grandmother, old woman
  🧑‍⚕: doctor
  🧑‍🏫: teacher
  🧑‍⚖: judge
  🧑‍🌾: farmer
  🧑‍🍳: chef, a cook
  🧑‍🔧: mechanic
  🧑‍🔬: scientist
  🧑‍🎤: singer
  🧑‍🎨: artist, painter
  🧑‍✈: pilot
  🧑‍🚀: astronaut
  🧑‍🚒: firefighter, fire fighter
  👨‍🚒: fireman, firemen
  👮: police officer, police
  👮‍♂: policeman, policemen
  👮‍♀: policewoman
  🕵: detective
  💂: guard
  👷: builder, construction worker
  💃: dancer
  🤠: cowboy
  🤡: clown
  🥷: ninja
  👰: bride

  # Stories and festivals
  🤴: prince, king
  👸: princess, queen
  👑: crown
  👼: angel
  🎅: santa, santa claus, father christmas
  🦸: superhero, superheroes, hero
  🧙‍♂: wizard
  🧙‍♀: witch
  🧚: fairy
  🧛: vampire
  🧜‍♀: mermaid
  🧝: elf
  🧞: genie
  🧌: troll
  🦄: unicorn
  👻: ghost
  👽: alien
  👾: monster
  🤖: robot
  🪄: wand, magic wand
  ⚔: sword
  🛡: shield
  💎: gem, jewel
  🎃: pumpkin, jack-o'-lantern, halloween
  🎄: christmas tree, christmas
  🎆: firework
  🎇: sparkler
  🎈: balloon
  🎉: party
  🎁: present, gift
  🎀: ribbon
  🪅: piñata
  🏮: lantern

  # Clothes
  👓: glasses, spectacles, eyeglasses
  🕶: sunglasses
  🥽: goggles
  👔: tie, necktie
  👕: t-shirt, tshirt, shirt
  👚: blouse
  👖: jeans, trousers
  🧣: scarf
  🧤: glove
  🧥: coat, jacket
  🧦: sock
  👗: dress
  skirt: skirt
  jumper: jumper, sweater, pullover
  bib: bib
  wig: wig
  zip: zip, zipper
  👘: kimono
  🥻: sari
  🩱: swimsuit, swimming costume, bathing suit
  🩲: underpants, underwear
  🩳: shorts
  👜: handbag, bag
  👛: purse
  🎒: backpack, rucksack, school bag, schoolbag
  🩴: flip-flop
  👞: shoe
  👟: trainer, sneaker
  🥾: boot
  🪭: fan
  🩰: ballet shoe, ballet
  👒: hat, sun hat
  🎩: top hat
  🧢: cap, baseball cap
  ⛑: helmet
  💄: lipstick
  💍: ring
  ☂: umbrella
  ⌚: watch, wristwatch

  # At home
  🏠: house, home
  🚪: door
  🪟: window
  🛏: bed
  cot: cot
  pillow: pillow
  sofa: sofa, couch, settee
  table: table
  lamp: lamp
  rug: rug
  mat: mat, doormat, door mat
  fridge: fridge, refrigerator
  oven: oven, cooker, stove
  sink: sink, washbasin
  🪑: chair
  💺: seat
  🚽: toilet, loo
  🚿: shower
  🛁: bath, bathtub, tub
  tap: tap, faucet
  towel: towel
  comb: comb
  🪞: mirror
  🧼: soap
  🫧: bubble
  🪥: toothbrush
  🧽: sponge
  🧻: toilet paper, toilet roll
  🧹: broom
  mop: mop
  peg: peg, clothes peg, clothespin
  🧺: basket
  🪣: bucket, pail
  bin: bin, trash can, garbage can, rubbish bin, dustbin
  🗑: wastebasket
  gate: gate
  fence: fence
  🔑: key
  🔒: lock, padlock
  💡: light bulb, lightbulb
  🔦: torch, flashlight
  🕯: candle
  🔌: plug
  🔋: battery
  ⏰: clock, alarm clock
  ⏱: stopwatch
  ⏳: hourglass, sand timer
  📺: television, tv
  📻: radio
  ☎: telephone
  📱: phone, mobile phone, cell phone, smartphone
  🖥: computer
  💻: laptop
  ⌨: keyboard
  🖨: printer
  📷: camera
  🎧: headphones
  🖼: picture, painting
  🏺: vase
  📦: box, parcel, package
  ✉: envelope, mail
  📮: postbox, post box
  📫: mailbox
  📰: newspaper
  💰: money
  🪙: coin
  🧳: suitcase, luggage
  🛒: shopping cart, shopping trolley
  🎟: ticket
  🧵: thread
  🪡: needle
  🧶: wool, yarn
  🪢: knot, rope
  🧷: safety pin
  🔔: bell
  🩹: plaster, bandage, band-aid
  💊: pill, medicine
  🩺: stethoscope
  🌡: thermometer
  🩻: x-ray, xray
  🩼: crutch
  🦽: wheelchair
  😷: face mask
  🦠: germ
  💩: poo, poop

  # Tools
  🔨: hammer
  🪓: axe, ax
  🪚: a saw
  🪛: screwdriver
  🔧: spanner, wrench
  🛠: tool
  🧰: toolbox
  🪜: ladder
  🧲: magnet
  🪝: hook
  ⛓: chain
  ⚙: cog, gear
  🧱: brick, wall

  # At school
  🏫: school
  desk: desk
  lunch-box: lunch box, lunchbox, packed lunch
  pencil-case: pencil case
  eraser: eraser
  glue: glue
  📖: book
  📚: books
  📓: notebook
  📄: paper, page
  ✏: pencil
  🖊: pen
  🖍: crayon
  🖌: paintbrush, paint brush
  🎨: paint, palette, art
  📏: ruler
  ✂: scissors
  📎: paperclip, paper clip
  📌: pin, drawing pin, thumbtack
  📋: clipboard
  📁: folder
  📅: calendar
  🧮: abacus
  🔍: magnifying glass
  🔬: microscope
  🔭: telescope
  🧪: test tube
  🗺: map
  🧭: compass
  🔤: alphabet, abc
  🔢: number
  🏷: tag, label
  🚩: flag
  ❓: question mark
  ➡: arrow

  # Toys, games and music
  ⚽: ball, soccer ball, soccer
  🏀: basketball
  ⚾: baseball
  🏈: american football
  🏉: rugby, rugby ball
  🏐: volleyball
  🎾: tennis, tennis racket
  🏓: table tennis, ping pong
  🏸: badminton
  🏒: ice hockey
  ⛳: golf
  🎳: bowling
  🥏: frisbee
  🥋: karate, judo
  🥅: goal
  net: net
  🎯: target
  🏆: trophy
  🏅: medal
  🧸: teddy, teddy bear, toy
  doll: doll, rag doll
  🪁: kite
  🪀: yo-yo, yoyo
  🪃: boomerang
  🧩: puzzle, jigsaw, jigsaw puzzle
  🎲: dice
  ♟: chess
  🎮: video game
  🔫: water pistol
  🛝: slide, playground
  swing: swing
  🛹: skateboard
  🛼: roller skate
  ⛸: ice skate, skate
  🎿: skis
  🛷: sled, sledge, sleigh
  🎣: fishing rod, rod
  🎠: carousel, merry-go-round
  🎡: ferris wheel, big wheel
  🎢: roller coaster, rollercoaster
  🎪: circus
  ⛺: tent
  🎶: music, song
  🥁: drum
  🎸: guitar
  🎹: piano
  xylophone: xylophone
  🎺: trumpet
  🎻: violin
  🎷: saxophone
  🪈: flute
  🪕: banjo
  🪗: accordion
  🪇: maraca
  🎤: microphone

  # Getting about
  🚗: car
  🚕: taxi, cab
  🚌: bus, school bus
  van: van
  🚐: minibus
  🚚: truck, lorry
  🛻: pickup truck
  🚜: tractor
  🚑: ambulance
  🚒: fire engine, fire truck, firetruck
  🚓: police car
  🏎: racing car, race car
  🏍: motorbike, motorcycle
  🛵: moped
  🛴: scooter
  🚲: bike, bicycle
  🚂: train, steam train
  🚋: tram
  🚉: station, train station
  🛤: track, railway, railroad
  🛣: road, motorway, highway
  🛞: wheel
  🚦: traffic light
  🚏: bus stop
  ✈: plane, airplane, aeroplane, jet
  🚁: helicopter
  🪂: parachute
  🚀: rocket, spaceship
  🛸: ufo, flying saucer
  🛰: satellite
  ⛵: boat, sailboat, sailing boat, yacht
  🛶: canoe
  🚤: speedboat
  ⛴: ferry
  🚢: ship
  ⚓: anchor

  # Places
  🛖: hut
  igloo: igloo
  well: a well, wishing well
  🏰: castle
  🏥: hospital
  🏦: bank
  🏨: hotel
  🏪: shop, store
  🏤: post office
  🏭: factory
  🏢: building
  🗼: tower
  🏙: city
  ⛪: church
  🕌: mosque
  🕍: synagogue
  🌉: bridge
  ⛲: fountain
  🏟: stadium
  🏖: beach, seaside
  🏝: island
  🏜: desert
  ⛰: mountain
  hill: hill
  🌋: volcano

  # Nature and the weather
  🌳: tree
  🌲: pine tree, fir tree
  🌴: palm tree
  🌵: cactus, cacti
  🪴: plant
  🌱: seedling
  🍃: leaf
  🍀: clover
  🌾: wheat
  🌼: daisy
  🌸: flower, blossom
  🌹: rose
  🌻: sunflower
  🌷: tulip
  💐: bouquet, flowers
  🪵: log, wood
  🪨: rock, stone
  🕳: hole
  🔥: fire, flame
  🌊: sea, ocean, a wave
  ☀: sun, sunshine
  🌙: moon
  ⭐: star
  🌠: shooting star
  ☄: comet
  🪐: planet, saturn
  🌍: earth, world, globe
  🌃: night
  🌅: sunrise
  🌇: sunset
  ☁: cloud
  🌧: rain
  🌨: snow
  ❄: snowflake
  ⛄: snowman, snowmen
  ⛈: storm, thunderstorm
  🌩: lightning, thunder
  🌬: wind
  🌫: fog
  🌪: tornado
  🌈: rainbow
  🍂: autumn

  # Shapes
  circle: circle
  semicircle: semicircle, semi-circle
  oval: oval, ellipse
  triangle: triangle
  square: square
  rectangle: rectangle, oblong
  diamond: diamond, rhombus
  pentagon: pentagon
  hexagon: hexagon
  octagon: octagon
  ❤: heart

# Each also answers with "to" before it.
verbs:
  🏃: run, jog
  🚶: walk
  🏊: swim
  💃: dance
  🧗: climb
  🧎: kneel
  🧍: stand
  🤹: juggle
  🤸: cartwheel
  🏄: surf
  ⛷: ski
  🚴: cycle
  😴: sleep, nap
  😢: cry
  😭: sob
  😆: laugh
  😊: smile
  😁: grin
  🙁: frown
  😉: wink
  🥱: yawn
  🤧: sneeze
  🤔: think
  😱: scream
  😘: kiss
  🫂: hug
  👏: clap
  🙏: pray
  👉: point
  ✍: write
  📖: read
  🗣: talk, speak
  👂: listen, hear
  👀: look, see
  👃: smell
  🧑‍🍳: cook
  🧑‍🎤: sing
  ✂: cut
  🥤: drink
  🎨: paint
  🫗: pour
  🛑: stop
  ♻: recycle

# Each answers only as it is written.
others:
  # Doing
  🏃: running
  🚶: walking
  🏊: swimming
  💃: dancing
  🧗: climbing
  🧍: standing
  🤹: juggling
  🤸: gymnastics
  🏄: surfing
  ⛷: skiing
  ⛸: skating, ice skating
  🚴: cycling
  🧘: yoga
  🎣: fishing
  🏕: camping
  🛍: shopping
  🍳: cooking
  🧑‍🎤: singing
  ✍: writing
  📖: reading
  👏: clapping
  🗣: talking
  👂: listening
  🤔: thinking
  😢: crying
  😆: laughing
  😊: smiling
  👋: hello, hi, goodbye, bye, waving, to wave

  # Feelings
  😀: happy, glad
  🙁: sad, unhappy
  😠: angry, mad
  😨: scared, afraid, frightened
  😟: worried
  😮: surprised
  😲: shocked
  🤩: excited
  😕: confused
  😳: embarrassed
  😌: calm
  🤪: silly
  🥱: tired, sleepy
  😴: asleep, sleeping
  🤒: sick, ill, poorly
  🤕: hurt
  😵‍💫: dizzy
  🥵: hot
  🥶: cold
  🤫: quiet, shh
  😋: yummy, yum
  💪: strong
  ❤: love

  # Weather
  ☀: sunny
  ☁: cloudy
  🌧: rainy, raining
  🌨: snowy, snowing
  ⛈: stormy
  🌬: windy
  🌫: foggy

  # Colours
  🔴: red
  🟡: yellow
  🟢: green
  🔵: blue
  🟣: purple
  🟤: brown
  ⚫: black
  ⚪: white
  🩷: pink
  🩶: grey, gray

  # Numbers and directions
  0⃣: zero
  1⃣: one
  2⃣: two
  3⃣: three
  4⃣: four
  5⃣: five
  6⃣: six
  7⃣: seven
  8⃣: eight
  9⃣: nine
  🔟: ten
  ➕: plus
  ➖: minus
  ⬆: up
  ⬇: down

# Offered by a search, in this order, and never chosen unseen.
searchOnly:
  🦇: bat
  🏏: bat, cricket bat, cricket
  🦗: cricket, minibeast
  ⚽: football, sport
  🏈: football
  🍟: chips
  🍮: jelly, pudding, dessert
  🍪: biscuit, snack
  👖: pants
  🩲: pants, knickers
  🦺: vest
  🎽: vest
  🥛: glass
  🍂: leaves, fall
  🍃: leaves
  ❌: cross, no, wrong
  😠: cross, grumpy
  ✔: tick, check, yes
  🌷: spring, garden
  🏖: summer, sand, holiday, vacation
  ⛄: winter
  🌊: wave
  👋: wave
  👩: mum, mom, mummy, mommy, mother, aunt
  👨: dad, daddy, father, uncle
  👧: sister, daughter
  👦: brother, son
  👵: gran, nan, nana
  🫂: friend, family
  🥫: can
  🪚: saw
  🪰: fly
  ✈: fly, airport
  🎀: bow
  🏹: bow
  🍬: sweet
  🍴: fork
  🍽: dinner, lunch, meal, eat, food
  🥣: breakfast, cereal, porridge
  🍳: kitchen, pan, frying pan
  🍲: pot
  🪴: pot
  🍞: toast
  🥬: cabbage, spinach, vegetable
  🥕: vegetable
  🍎: fruit
  🌭: sausage
  🍖: ham
  🌰: conker
  🍭: lolly
  ☕: mug
  🍼: bottle
  🧑‍⚕: nurse, vet, dentist
  💡: light, bulb
  🪈: recorder
  🖌: brush
  🚇: subway, underground
  🏘: village, town
  🛞: tyre, tire
  🧁: muffin, bun
  🛒: trolley, cart, supermarket
  🚋: trolley
  🌲: forest, woods
  🌳: forest, woods, park
  🌿: grass
  🌱: seed, grow
  🏞: park, river, lake
  🚜: farm
  🛋: sofa, couch, lamp, living room
  🛏: bedroom, blanket
  🛁: bathroom
  🧼: wash, clean
  ✉: letter
  🔤: letter
  🗑: bin, rubbish, trash, garbage
  ⛽: petrol, gas
  🛗: lift
  🎬: film, movie
  🥾: welly, wellington
  🧤: mitten
  🧥: anorak, raincoat
  🪆: doll
  🎲: game, die
  🐸: toad
  🐆: cheetah, jaguar
  🐇: hare
  🐦: robin
  🐦‍⬛: crow
  🐖: piglet
  🐾: paw
  🦭: sea lion
  🐥: duckling
  🐒: chimp, chimpanzee
  🏴‍☠: pirate
  💅: nail
  🦵: knee
  🦶: toe
  💪: elbow
  🪮: comb
  💇: hair
  🟠: orange
  💎: diamond
  🔷: diamond
  🐔: hen
  🚰: tap
  🥅: net
  🚐: van
  well: well
  cot: crib
  rug: carpet, mat
  jug: pitcher
  pot: saucepan
  sink: basin
  pillow: cushion
  eraser: rubber
  fridge: freezer
  xylophone: glockenspiel
  circle: shape
  square: shape
  triangle: shape
  rectangle: shape
  oval: shape
  diamond: shape
  semicircle: shape
  pentagon: shape
  hexagon: shape
  octagon: shape
  ⬅: left
  ➡: right
  🇳🇱: dutch flag
  🇯🇵: japanese flag
  🇺🇸: american flag
  🇬🇧: british flag, union jack
  🏴󠁧󠁢󠁥󠁮󠁧󠁿: english flag
  🏴󠁧󠁢󠁳󠁣󠁴󠁿: scottish flag
  🏴󠁧󠁢󠁷󠁬󠁳󠁿: welsh flag

# These have another everyday meaning. Neither kind is chosen from a back, unless a topic settles it.
twoMeanings:
  # Another thing, or one that the picture shows badly. Only a topic gives these a picture.
  ofThings: >-
    present, kid, ruler, face, net, tap, faucet, bank, seal, mouse, mice, orange, turkey, kiwi, pepper, glasses, fan,
    pod, drop, drip, trainer, purse, compass, tag, track, station, store, goal, skate, guard, gear, plaster, keyboard,
    point, cycle, mad, party, number, painter, plane, boot, jacket, cab, hog, pilot, cookie, target, mail,
    tub, dish, sweets, page, wall, earth, wood, scooter, battery, table, mat, jam, peg, pot, fin, sink, diamond
  # A verb, or something rarer. In a list of things, it is the thing.
  orAnother: >-
    watch, ring, tie, train, book, bear, duck, fish, plant, water, dress, shop, rock, box, lock, slide, ship, ball, pen,
    key, star, cap, pin, bug, web, nut, log, jet, rod, ram, tin, wind, rose, dove, fire, foot, feet, arm, heart, square,
    triangle, plug, bowl, shell, coat, chicken, lime, olive, desert, judge, flag, picture, paper, label, hook, thread,
    bridge, wing, tongue, puzzle, seat, fairy, cup, pan, sloth, badger, kitty, coral, chestnut, peach, circle, alien,
    tower, shower, torch, needle, hand, drink, paint, swing, zip, mop, comb, glue, gate, fence, jumper, bun, cot, bib

# In a list that is about one of these topics, which its `signs` tell, a word of two meanings has the
# picture that is given here, and some words have none.
topics:
  - signs: computer, laptop, keyboard, screen, monitor, printer, tablet, internet, email, cursor, click, webcam, headphones, file
    pictures: { 🖱: 'mouse, mice', ⌨: keyboard }
    none: web, window, bug, key, folder
  - signs: piano, guitar, drum, violin, trumpet, flute, recorder, tambourine, xylophone, cymbal, maraca, harp, cello, saxophone
    pictures: { 🎹: keyboard }
    none: triangle, key, rock, bridge
  - signs: red, yellow, green, blue, purple, pink, brown, black, white, grey, gray, gold, silver, violet, indigo
    pictures: { 🟠: orange }
    none: peach, lime, lemon, rose, olive, coral, chestnut
  - signs: apple, pear, banana, lemon, grape, strawberry, cherry, peach, plum, melon, watermelon, mango, pineapple
    pictures: { 🍊: orange, 🥝: kiwi, 🍑: peach, 🍋‍🟩: lime }
  - signs: carrot, potato, tomato, onion, cucumber, lettuce, broccoli, cabbage, pea, bean, mushroom, garlic
    pictures: { 🫑: pepper }
  - signs: >-
      cat, dog, cow, pig, sheep, goat, horse, rabbit, hamster, rat, hen, fox, owl, frog, lion, tiger, elephant,
      monkey, giraffe, zebra, whale, dolphin, shark, penguin, snake, bird, wolf, goose
    pictures: { 🐁: 'mouse, mice', 🦭: seal, 🦃: turkey, 🐟: fish, 🐻: bear, 🦆: duck }
  - signs: farm, barn, stable, field, tractor, farmer, hay, gate, fence, sty, coop, kennel, hutch
    none: pen
  - signs: eye, ear, nose, mouth, head, hair, leg, knee, toe, finger, chin, neck, shoulder, elbow, tooth
    pictures: { 🙂: face, ✋: hand, 💪: arm, 🦶: 'foot, feet', 👅: tongue }
  - signs: brain, lung, stomach, liver, kidney, blood, bone, skeleton, skull, muscle, vein, intestine, skin, rib
    pictures: { 🫀: heart }
  - signs: hat, shirt, t-shirt, skirt, trousers, jeans, sock, shoe, scarf, glove, jumper, sweater, shorts
    pictures:
      { 🥾: boot, 👟: trainer, 🧥: 'coat, jacket', 👗: dress, 👔: tie, 🧢: cap, 👓: glasses }
  - signs: car, bus, bike, bicycle, boat, lorry, truck, van, taxi, helicopter, motorbike, tram, tractor
    pictures: { ✈: plane, 🚂: train, 🚢: ship, 🛴: scooter }
  - signs: bread, rice, cheese, meat, beef, pork, ham, sausage, pasta, soup, salad, potato, egg, butter, salt, sugar, pizza, sandwich
    pictures: { 🍗: chicken, 🍪: cookie, jam: jam }
    none: turkey, lamb, duck, pepper
  - signs: birthday, cake, candle, balloon, card, christmas, santa, stocking
    pictures: { 🎁: present }
  - signs: france, spain, italy, germany, greece, england, scotland, wales, ireland, poland, china, india, japan, egypt, brazil, canada
    none: turkey, chili
  - signs: hammer, screw, screwdriver, spanner, wrench, bolt, nail, drill, saw, pliers
    none: nut, plane
  - signs: pencil, pen, rubber, eraser, sharpener, protractor, calculator, glue, scissors, crayon, notebook
    pictures: { 📏: ruler, 🖊: pen, 📖: book, 📄: paper }
    none: compass, mouse
  - signs: oval, rectangle, hexagon, pentagon, octagon, semicircle, rhombus, cube, sphere, cone, circle, square, triangle
    pictures: { circle: circle, square: square, triangle: triangle, diamond: diamond }
  - signs: chair, sofa, couch, bed, desk, lamp, rug, door, window, cupboard, wardrobe, shelf, stool, fridge, oven
    pictures: { table: table, sink: sink }
  - signs: bath, shower, toilet, towel, soap, toothbrush, sponge, mirror
    pictures: { sink: sink, tap: 'tap, faucet' }
  - signs: fridge, oven, cooker, stove, kettle, pan, spoon, fork, knife, plate, bowl, jug, mug
    pictures: { table: table, sink: sink, pot: pot, tap: 'tap, faucet' }
  # First words to sound out, whose picture has only to say the word.
  - signs: >-
      cat, hat, bat, rat, sat, map, cap, bag, fan, pan, ham, bed, hen, pen, leg, jet, vet, pig, wig, pin, tin, bin, lid, lip,
      bib, zip, log, fox, box, mop, cot, sun, bun, cup, bug, mug, jug, rug, nut, hut
    # prettier-ignore
    pictures: { mat: mat, jam: jam, tap: tap, peg: peg, net: net, fin: fin, pot: pot, pan: pan, bun: bun, cot: cot,
      bib: bib, zip: zip, mop: mop, 📌: pin, 🥫: tin, 🪭: fan, 🪵: log, 🛁: tub, 🏷: tag, 🫛: pod }
  - signs: float, sink, boat, swim, dive
    none: sink
  - signs: iron, gold, silver, copper, steel, lead, metal
    none: tin
  - signs: ball, racket, hoop, goal, bench, whistle, team, tennis, football, netball, cricket, gym
    none: net, mat, bib, swing
  - signs: tent, camp, campfire, torch, rope, pole, mallet, rucksack, sleeping-bag
    none: peg, mat
  - signs: airport, plane, passport, ticket, luggage, suitcase, pilot, flight
    none: gate
  - signs: hair, plait, braid, ponytail, fringe, curl, wig, comb, brush
    none: bun
  - signs: inch, yard, mile, metre, meter, gram, pound, ounce, pint, litre, liter, gallon
    none: foot, feet, stone, cup
  - signs: river, source, stream, tributary, meander, estuary, delta, waterfall, valley, flood
    none: bank, mouth, bed
  - signs: >-
      run, jump, walk, sit, stand, listen, look, read, write, eat, sleep, go, come, play, make, take, give, speak,
      talk, swim, sing, open, close, wash, throw, catch, push, pull, be, have, do, like, live, work, buy
    pictures: { 🥤: drink, 🎨: paint, 👉: point }
    none: watch, ring, train, plant, water, duck, book, tie, dress, shop, rock, fish, box, bear, tap, drop, lock, store, slide, swing, zip, mop, comb, glue, fence, sink

# These are also names, or mean something else in a language that children learn. They say nothing
# of a list's language, and get a picture only where the rest of the list is English.
doubtful:
  names: >-
    rose, daisy, olive, cherry, clementine, blossom, angel, prince, princess, king, queen, ram, robin,
    holly, ivy, lily, poppy, honey, star, autumn, sunny, ocean, rain, storm, sky, summer, dove, wolf, bear,
    fox, hunter, kitty, teddy, candy, ginger, berry, clover, max,
    jack, mark, will, bill, grace, hope, joy, may, june, april, amber, ruby, coral, turkey, peg, hill, diamond
  french: >-
    pain, chat, coin, main, car, four, pie, lime, chair, bras, dent, lit, sale, store, cap, bride, pin,
    ours, cane, raisin, pour, fin, net, basket, pull, crayon, robe, on, or, son, but, place, fort, sang, mat
  german: >-
    hut, boot, kind, gift, rat, rock, bad, hell, fast, see, tag, wand, brief, chef, stern, bald, not, hose,
    art, bank, die, bin, war, was, man, stock, elf
  spanish: pan, red, once, sea, come, dice, ten, van, arena, papa
  italian: camera, cute, fame, male, sole, due, ape
  dutch: boom, room, brand, pet, beer, pink, rug, pad, map, mug, pop, mop, lid, wig
