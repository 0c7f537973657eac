# Hot Water, the full-length adventure. Reading on spoils it.
#
# Three threads meet at the dragon's hearth:
#   the road   yard gate > church clock > safe > fell gate > incline > kegs > blast > clinker > Readers' key > doormat
#   by wit     a sealed warrant (Town Hall), her name (beyond the maze), and Miss Pell's pen with some ink
#   by force   the Colonel's lance head on an ash pole, ground sharp in the quarry, and his diary or most of the food
#
# What the seed chooses is under `secrets`, with a note of how a player works each one out.
# Saved games refer to the ids in this file: add freely, but never drop or rename one.
format: 2
id: dragon
title: Hot Water
intro: >-
  For three hundred years the town of Nether Scalding has had hot water for nothing, and has not liked to ask why.
  Thirty-nine days ago it ran cold. The baths have frozen, the visitors have left, and last night something on the
  mountain was heard to clear its throat. The Waterworks has decided to send somebody expendable. It is your second day.
strength: 20

flags: [gate-thawed, one-o-clock, oven-lit, mayor-roused, teeth-in, sluice-thawed, blue-open, red-open, name-known,
  counted, pell-sees, drum-oiled, incline-running, fuse-lit, wall-down, feet-wiped, had-cake, has-standing,
  on-first-names, tale-resumed, gown-on, took-waters, stop-missed, warned-of-the-stop, clerk-named, clerk-wronged,
  sulphur-drawn, iron-drawn, chalk-drawn, brine-drawn, brass-open, wheels-crossed, lever-tried, keg-chosen,
  keg-mistaken, dug-amiss, end-turned, struck-her, blurted, hat-returned, dust-flying]

# The first option of each is the answer in the first edition, which its saved games go on with.
secrets:
  # The safe: the number of dials, and the hairs on the cushion, pick out one of nine gravestones.
  cat:
    options:
      prudence: {dials: eight, hair: grey}
      thrift: {dials: six, hair: grey}
      patience: {dials: eight, hair: ginger}
      guinea: {dials: six, hair: ginger}
      farthing: {dials: eight, hair: black}
      credit: {dials: six, hair: black}
      scruple: {dials: seven, hair: grey}
      surplus: {dials: seven, hair: ginger}
      deficit: {dials: seven, hair: black}
  # The black key: two clerks contradict each other, so one of them tells the truth, and the third is lying.
  clerks:
    picks: [culprit, accuser, accused]
    options: [abbot, binns, crake]
  alibi: [denial, confession]
  # The waters: the two taps that Dr Loam's chart comes to, and the two that it does not.
  complaint:
    options:
      nerves: {one: sulphur, two: chalk, three: iron, four: brine}
      liver: {one: chalk, two: brine, three: sulphur, four: iron}
      languor: {one: iron, two: brine, three: sulphur, four: chalk}
      vapours: {one: sulphur, two: brine, three: iron, four: chalk}
      dread: {one: iron, two: chalk, three: sulphur, four: brine}
  # The Colonel's teeth, and how he says where they are without them.
  cubicle:
    options:
      fifty-six: {number: "56", mumbled: fiffy-fikf}
      thirty-seven: {number: "37", mumbled: firfy-feffen}
      forty-five: {number: "45", mumbled: forfy-fife}
      sixty-three: {number: "63", mumbled: fikfy-free}
      seventy-two: {number: "72", mumbled: feffenfy-foo}
      thirty-six: {number: "36", mumbled: firfy-fikf}
      sixty-seven: {number: "67", mumbled: fikfy-feffen}
      twenty-three: {number: "23", mumbled: fwenfy-free}
  wheels:
    picks: [first-wheel, second-wheel, third-wheel]
    options: [blue, red, brass]
  # The maze: the initials of the sampler, read from the end that the warning gives.
  route:
    options:
      dumplings: {motto: NEVER EAT WET DUMPLINGS, from: FIRST, one: north, two: east, three: west, four: down}
      drains: {motto: EVERY DRAIN NEEDS WATCHING, from: FIRST, one: east, two: down, three: north, four: west}
      newts: {motto: WE DIDN'T EXPECT NEWTS, from: FIRST, one: west, two: down, three: east, four: north}
      elevenses: {motto: DO NOTHING WITHOUT ELEVENSES, from: FIRST, one: down, two: north, three: west, four: east}
      drips: {motto: NO DRIP ENDS WELL, from: LAST, one: west, two: east, three: down, four: north}
      elbows: {motto: WET ELBOWS NEVER DRY, from: LAST, one: down, two: north, three: east, four: west}
      wool: {motto: WOOL DAMPENS EVERY NIGHT, from: LAST, one: north, two: east, three: down, four: west}
      washers: {motto: NEW WASHERS DESERVE ENCOURAGEMENT, from: LAST, one: east, two: down, three: west, four: north}
  # Bet's ewes, in the shepherds' count.
  flock:
    options:
      methera: {standing: two, lying: two}
      pip: {standing: three, lying: two}
      sethera: {standing: two, lying: four}
      lethera: {standing: four, lying: three}
      hovera: {standing: five, lying: three}
      dovera: {standing: four, lying: five}
  # The Howe: initials again.
  cache:
    options:
      foot: {motto: FOLD OTHERS' OLD TOWELS}
      head: {motto: HANG EVERY APRON DAMP}
      wall: {motto: WASH ALL LINEN LOVINGLY}
      step: {motto: STARCH THE ELBOWS PROPERLY}
  # The incline: the shepherds' count again, added up and put back into English.
  notch:
    options:
      five: {number: "5", reader: TETHERA, extra: TAN}
      six: {number: "6", reader: METHERA, extra: TAN}
      seven: {number: "7", reader: METHERA, extra: TETHERA}
      eight: {number: "8", reader: PIP, extra: TETHERA}
      nine: {number: "9", reader: LETHERA, extra: TAN}
      ten: {number: "10", reader: SETHERA, extra: METHERA}
  # The Powder House: the keg marked POWDER holds the first, and the keg marked with the first holds the second.
  # No label is true, so the powder is in the keg marked with the third.
  kegs:
    picks: [first-leak, second-leak, powder]
    options:
      tea: {label: TEA}
      sand: {label: SAND}
      flour: {label: FLOUR}
  # What the Tinker hangs from: the page gives the relation, Maud or the chart the person, and the Index the gift.
  lifeline:
    options:
      rope: {relation: godfather, giver: Bellringer}
      scarf: {relation: landlady, giver: Widow}
      plait: {relation: second wife, giver: Giantess}
      chain: {relation: father-in-law, giver: Admiral}
      girdle: {relation: long-lost sister, giver: Abbess}
  # Obstacles with two solutions, of which a game may supply only one.
  thaw:
    options:
      kitchen: {salt: kitchen.dresser, blowlamp: nowhere}
      ice-house: {salt: ice-house, blowlamp: nowhere}
      laundry: {salt: nowhere, blowlamp: laundry}
      landing: {salt: nowhere, blowlamp: landing}
      both: {salt: dining-room.sideboard, blowlamp: steam-room}
  stoppage: [run-down, pigeon]
  bottle:
    options:
      landing: {place: landing}
      hamper: {place: laundry.hamper}
      sofa: {place: parlour.sofa}
      sold: {place: nowhere}
      burst: {place: nowhere}
  grease:
    options:
      shed: {oil: shed.workbench, butter: nowhere}
      heaps: {oil: quarry-floor.spoil-heaps, butter: nowhere}
      dairy: {oil: nowhere, butter: dairy}
      churn: {oil: nowhere, butter: dairy.churn}
      both: {oil: incline-foot, butter: dairy.churn}
  brush:
    options:
      cupboard: {place: mess.cupboard}
      sump: {place: sump}
      lost: {place: nowhere}
      worn-out: {place: nowhere}

scores:
  free-the-gate: {points: 5, for: persuading the gate}
  wind-the-clock: {points: 10, for: sending the Treasurer to lunch}
  dial-the-safe: {points: 10, for: naming the dear departed}
  name-the-clerk: {points: 10, for: accusing only the guilty clerk}
  light-the-oven: {points: 5, for: lighting Mrs Oddy's range}
  rouse-the-mayor: {points: 10, for: waking the Mayor}
  seal-the-warrant: {points: 10, for: sealing your own warrant}
  serve-the-notice: {points: 2, for: giving the rat notice}
  pass-for-a-patient: {points: 5, for: looking poorly}
  take-the-waters: {points: 5, for: taking the waters as prescribed}
  fill-the-bottle: {points: 5, for: finding something hot in Nether Scalding}
  warm-the-alligator: {points: 10, for: warming Cleopatra}
  find-the-teeth: {points: 5, for: understanding the Colonel}
  return-the-teeth: {points: 5, for: restoring his jaw}
  thaw-the-sluice: {points: 5, for: thawing the sluice}
  drain-the-bath: {points: 10, for: draining the Great Bath}
  tuck-up-the-salamander: {points: 3, for: tucking up the salamander}
  descale-the-fur: {points: 10, for: descaling the Fur}
  empty-the-cistern: {points: 10, for: turning the wheels in the usual order}
  rehouse-the-eel: {points: 5, for: rehousing the eel}
  thread-the-pipes: {points: 20, for: threading the little pipes}
  uncover-the-name: {points: 10, for: uncovering her name}
  count-the-sheep: {points: 5, for: counting properly}
  match-the-rams: {points: 15, for: introducing Deacon to Bishop}
  dig-the-howe: {points: 5, for: finding the Founder's little something}
  read-the-slab: {points: 5, for: digging only one hole to do it}
  rout-the-gander: {points: 5, for: being the bigger bird}
  raise-the-ladder: {points: 5, for: getting up the thorn}
  distract-the-jackdaw: {points: 10, for: showing the jackdaw his true love}
  return-the-spectacles: {points: 10, for: coming into focus for Miss Pell}
  rig-the-magnet: {points: 5, for: inventing a knot}
  fish-the-tarn: {points: 10, for: landing the Readers' key}
  haft-the-lance: {points: 5, for: hafting the lance}
  grind-the-lance: {points: 10, for: putting a point on it}
  start-the-incline: {points: 10, for: telling Mr Course what to do}
  pick-the-keg: {points: 10, for: picking the powder at the first attempt}
  blow-the-wall: {points: 15, for: seeing sense}
  lull-the-clinker: {points: 5, for: putting the clinker to bed}
  wipe-your-feet: {points: 5, for: wiping your feet}
  bring-the-cake: {points: 10, for: remembering the cake}
  show-your-standing: {points: 10, for: being in order}
  say-her-name: {points: 10, for: calling her by her name}
  clear-miss-pell: {points: 15, for: showing her that Edith did not leave}
  turn-the-end: {points: 40, for: making THE END mean something else}
  settle-the-matter: {points: 50, for: knowing when to stop}

ranks:
  0: Frozen Solid
  40: Stone Cold
  100: Write to the Management
  180: Off the Chill
  260: Tepid
  340: Agreeable
  420: Hot
  500: Piping
  560: Scalding
  600: A Natural Spring

afterword:
  - when: {flag: tale-resumed}
    text:
      - when: {scored: clear-miss-pell}
        text: In the spring Maud comes down and fetches Miss Pell to tea, and it is talked about.
        otherwise: >-
          Maud never asks why Miss Pell stopped coming, and Miss Pell never knows that she wondered. There was a letter
          that would have explained it.
      - when: {flag: struck-her}
        text: She does not mention the scar, but turns that side to you when a chapter drags.
      - when: {flag: had-cake}
        text: The cake tin comes back washed.
        otherwise: On your first Thursday she looks behind you for the cake, and says that it does not matter.
      - when: {flag: blurted}
        text: Whoever is holding the {lifeline}, you have both agreed that it is not who you said.
      - when: {flag: teeth-in}
        text: The Colonel is going up tomorrow, with flowers.
      - when: {flag: hat-returned}
        text: Mr Skeat has been seen buying ink, and a kitten.
        otherwise: Mr Skeat goes about hatless, and is understood to be querying the eleven shillings.
    otherwise:
      - when: {flag: name-known}
        text: You knew her name, and what else the rock said. You have never told anyone either.
        otherwise: She had a name, it seems. It is written down somewhere.
      - when: {flag: pell-sees}
        text: Miss Pell sends for the pen, and when you pass her gate she takes her spectacles off.
      - when: {flag: had-cake}
        text: Mrs Oddy asks, once, whether she had the cake first.
  - when: {killed: alligator}
    text: The Palm House has a new label, and the Mayor a new handbag.
  - when: {pacified: alligator}
    text: Cleopatra is still smiling.
  - when: {flag: clerk-wronged}
    text: One of the clerks is still not speaking to you.
  - when: {scored: match-the-rams}
    text: Bet tells the story of the rams to this day, with actions.

amusing:
  - Serving the final notice on everybody, and last of all on the Occupier.
  - Showing Maud the rubber duck, the thimble, the bowler and the old laundry list.
  - Asking her about herself, about yourself, and about each of the Tinker's relations.
  - Writing that they all died, or lived happily ever after, or that it was all a dream.
  - Writing a full stop, and insisting.
  - Striking her, and then saying that you are sorry.
  - Getting behind the book when she draws breath.
  - Taking off the dressing gown in front of the porter.
  - Carrying the Corporation seal past Mr Skeat at his lunch, and bringing him his hat.
  - Riding the library steps, and coughing in the Pump Room.
  - Winning without hurting anything at all. Everything that bites has its price.
  - Another game. The cat, the clerk, the pipes and the Tinker's lifeline are all drawn afresh.

# An answer to a blow that nobody has aimed, or the wrong answer to one that somebody has.
actions:
  - verbs: [dodge, sidestep, step aside]
    message: You step smartly to one side.
  - verbs: [duck, crouch]
    message: You duck.
  - verbs: [jump]
    message: You jump, and come down again.
  - verbs: [parry, block]
    message: You put up your guard.

rooms:

  # Nether Scalding

  office:
    name: Waterworks Office
    region: town
    description: >-
      A brown room, so cold that the clerks have all remembered sick aunts, and left only a rota. Your desk has one
      drawer and your locker has somebody else's name on it. On the wall, the needle of a great brass gauge is lying
      down. The front door, to the north, gives on the yard, and a door in the west wall is marked STORES.
    unlisted: [north, west]
    scenery:
      desk:
        description: >-
          Yours since yesterday. Your predecessor has carved OPEN THINGS, EXAMINE THINGS, TAKE THINGS into it, and under
          that, more faintly, ASK FOR A RISE.
        actions:
          - verbs: [carve, write on]
            message: You cannot think of anything that your predecessor has left out.
      drawer:
        description: It sticks a little, but it will open.
        container: shut
      locker:
        synonyms: [name]
        description: The name has been crossed out, and so have the two above it.
        container: shut
      gauge:
        synonyms: [needle, dial, wall]
        description: >-
          It is marked SCALDING, HOT, AGREEABLE, TEPID and WRITE TO THE MANAGEMENT. The needle is some way below that.
        actions:
          - verbs: [tap, hit, knock]
            message: You tap the glass, as every engineer must. The needle settles a little lower.
      stools:
        synonyms: [clerks, aunts, notes, note, stool, aunt, rota]
        pronoun: they
        description: >-
          Three empty stools, each with a note on it. It appears to be the same aunt, and she appears to live at the
          Boiled Owl. Pinned above them is a rota, in Mr Tuke's writing: "To avoid confusion, only ONE clerk will tell
          the truth on any given day."
        actions:
          - verbs: [sit, sit on]
            message: Stools come after five years.
  stores:
    name: Waterworks Stores
    region: town
    description: >-
      Racks of washers climb to the ceiling, graded from the size of a lentil to the size of a lifebelt. A tool chest
      stands beneath them, gnawed at every corner. The office is back to the east.
    unlisted: east
    scenery:
      washers:
        synonyms: [racks, washer, rack, ceiling]
        pronoun: they
        description: Nine thousand washers, and not one of them the trouble.
        actions:
          - verbs: [take, count]
            message: You are not senior enough to be issued with a washer.
          - verbs: [climb]
            message: Nine thousand washers stir, and you think better of it.
      chest:
        synonyms: [tool chest, corner, corners]
        description: It is stencilled PERSUADERS, ASSORTED.
        container: shut
      hole:
        synonyms: [skirting, path]
        description: It is down by the skirting, and has a little path worn to it from the tea things.
        actions:
          - verbs: [search, reach into, enter]
            message: You put in a finger, and feel a very small armchair.
      tea-things:
        synonyms: [tea, cups, tea fund, fund]
        pronoun: they
        description: Four cups, and a saucer for the fund. The fund is sixpence, and has been spoken for.
  yard:
    name: Waterworks Yard
    region: town
    description: >-
      Spare pipes lie stacked under the first snow that has ever settled here. A burst gutter hangs over the cobbles,
      caught in the act. Beyond the roofs stands the mountain called the Kettle, with no steam coming out of it. An iron
      gate leads east to the town, and the office is south, behind you.
    unlisted: [south, east]
    scenery:
      pipes:
        synonyms: [pipe, icicle, icicles]
        pronoun: they
        description: Each has an icicle in it, exactly its own size.
      snow:
        description: The older children have been told what it is.
        actions:
          - verbs: [throw, make, roll, take]
            message: You make a snowball, look round for somebody junior to yourself, and put it back.
          - verbs: [dig, sweep, clear]
            message: Under the snow are the cobbles. You cover them up again.
          - verbs: [eat, taste]
            message: It is the Corporation's water, and you would have to be charged.
      gutter:
        description: It emptied itself over the gate, and then thought better of moving.
        actions:
          - verbs: [fix, mend]
            message: >-
              There are four hundred like it, and they all have the same thing the matter with them. It is up the
              mountain.
      mountain:
        synonyms: [kettle, crag, spout]
        description: >-
          Round-shouldered, with a crag on one side like a spout. It is due north, and it is where you are going.
      cobbles:
        synonyms: [cobble, ground]
        pronoun: they
        description: They have been dry and warm for three hundred years, and have no idea how to be safe in a frost.
      roofs:
        synonyms: [roof]
        pronoun: they
        description: Good slate, and hardly a chimney among them.
  market:
    name: Market Place
    region: town
    description: >-
      The stalls are folded, and the fountain where the town used to boil its eggs has set solid. Above it stands a
      statue of a short woman with her sleeves rolled up, in the middle of saying something. The Town Hall takes up the
      east side, and faces the Waterworks gate on the west without acknowledging it. Oddy's Bakery is south, and Flannel
      Street climbs north.
    unlisted: [north, south, east, west]
    scenery:
      stalls:
        synonyms: [stall, sign]
        pronoun: they
        description: >-
          One has a sign up: BACK WHEN WARM.
        container: open
      fountain:
        synonyms: [eggs, egg, breakfast, ice]
        description: Somebody's breakfast is still in there, a foot down.
        actions:
          - verbs: [hit, break, dig]
            message: It would be a day's work, for an egg that somebody else has started.
      statue:
        synonyms: [woman, sleeves, agnes, plinth, plaque, inscription]
        description: >-
          AGNES THRALE, LAUNDRESS AND FOUNDER. SHE WENT UP TO BE EATEN AND KEPT TALKING. The inscription has no full
          stop, and looks as if that were deliberate.
        actions:
          - verbs: [climb]
            message: She has the look of someone who would tell you to get down, at length.
          - verbs: [listen, listen to, talk to]
            message: You wait for her to finish. Better people than you have tried that.
      town:
        synonyms: [nether scalding]
        description: It is all round you, with its shutters up and its collar turned.
  bakery:
    name: Oddy's Bakery
    region: town
    description: >-
      Flour lies on the counter like a smaller winter. The steam oven is dead, and an old iron range has been dug out
      from behind the trays to take its place. The shop door lets in the Market Place from the north.
    unlisted: north
    scenery:
      counter:
        synonyms: [flour, finger, writing]
        description: A finger has written THURSDAY - CAKE in the flour, and then, being honest, added a question mark.
        actions:
          - verbs: [write on, draw, draw in]
            message: You rub out the question mark. Mrs Oddy sees you do it, and says nothing, rather loudly.
      range:
        synonyms: [iron range, grate, fire]
        description: It burns coal, which nobody in this town has ever had a reason to keep. Almost nobody.
        actions:
          - verbs: [put, light, fill, stoke, feed]
            message: &oven >-
              Mrs Oddy has the range roaring before you have let go of the scuttle. There is a period of flour. At the
              end of it she puts a seed cake in one of your hands and a pork pie in the other. "Hers," she says, "and
              yours."
            tool: coal
            effects: &oven-effects
              - destroy: coal
              - move: {seed-cake: player}
              - move: {pork-pie: player}
              - set: oven-lit
              - describe: {bakery.range: It is roaring. You could stay here all day.}
              - describe: {baker: "A broad woman, floured to the elbows and ten years younger."}
              - score: light-the-oven
            nudge: The baker could bake again if she had something to burn.
          - verbs: [put, light, fill, stoke, feed]
            message: >-
              "That'd warm it for as long as it takes to say so," says Mrs Oddy. "It wants something that'll last a
              cake."
            tool: [newspaper, minute-book, handbook, final-notice, candle, matches, blowlamp]
      steam-oven:
        synonyms: [oven]
        description: It has a pipe going in at the back, and a tea towel over its face. The range is the only hope.
      trays:
        synonyms: [tray]
        pronoun: they
        description: Greased every morning, in case.
  hall:
    name: Town Hall
    region: town
    description: >-
      Marble, mahogany and your own breath. A mural shows Hygiene leading Commerce into a bath, and a notice board shows
      what the Corporation has been doing instead. The Treasurer's office is east and the Market Place west. A staircase
      sweeps up to the Mayor's Parlour, and some steps slink down to a black door marked MUNIMENTS.
    unlisted: [east, west, up, down]
    scenery:
      mural:
        synonyms: [hygiene, commerce, bath, person, painter]
        description: >-
          Far up in one corner, where the painter thought no alderman would look, a long green person is blowing on the
          pipes.
      board:
        synonyms: [notice board, notice, notices, economies]
        description: >-
          ECONOMIES. The post of Reader is abolished. The fell gate is locked. The quarry road is walled up. The
          Treasurer may be seen until one o'clock, when he lunches.
      marble:
        synonyms: [mahogany]
        description: The marble is painted wood. So, on inspection, is the mahogany.
      benches:
        synonyms: [corporation, aldermen]
        pronoun: they
        description: The Corporation sits on these, when it sits. At present it has adjourned to somewhere with a stove.
        actions:
          - verbs: [sit, sit on]
            message: You sit, and feel a strong wish to refer something to a subcommittee.
      breath:
        description: It goes up to the ceiling and stays there, like most things said in this room.
  treasury:
    name: Treasurer's Office
    region: town
    description: >-
      Every pencil here has been used down to the last inch and then entered in a ledger. The window looks out on the
      church clock. A green safe with a letter lock takes up the best corner, with a small cushion on top, and the
      blotter has been turned twice. The way out, which is free, is west.
    unlisted: west
    actions:
      - &the-cat
        id: say prudence
        verbs: &spell [say, dial, spell, type, set]
        words: "{cat}"
        message: You spell out the cat. The safe opens with a small, reluctant sigh.
        when: {flag: one-o-clock}
        unless: {scored: dial-the-safe}
        otherwise:
          - when: {flag: one-o-clock}
            text: The safe has already given way.
            otherwise: &not-spoken-of >-
              "We do not speak of them," says Mr Skeat, and moves his chair in front of the safe. You will get nowhere
              until he goes to lunch.
        effects:
          - unlock: treasury.safe
          - open: treasury.safe
          - score: dial-the-safe
        nudge:
          - The Treasurer's blotter says where he got the word for his safe.
          - The dear departed are in the churchyard, and one of them has left hairs on the cushion.
          - Count the safe's dials, and find the cat of that colour whose name has as many letters.
      - &another-cat
        verbs: *spell
        words: [prudence, thrift, patience, guinea, farthing, credit, scruple, surplus, deficit]
        message: >-
          It is a cat, but it is not the cat. The right one fitted the dials exactly, and has left something of herself
          in this room.
        when: {flag: one-o-clock, locked: treasury.safe}
      - &no-cat
        verbs: *spell
        words: "*"
        message:
          - when: {flag: one-o-clock}
            text: The safe has never heard of it. Mr Skeat would have chosen something that he could not forget.
            otherwise: *not-spoken-of
        when: {locked: treasury.safe}
    scenery:
      safe:
        synonyms: [lock, letter lock, dials, corner]
        description: It has {cat.dials} dials, lettered A to Z. If you knew the word you could SAY it as you set them.
        container: locked
        nudge: The Treasurer's blotter says where he got the word for his safe.
        actions:
          - *the-cat
          - *another-cat
          - *no-cat
          - verbs: [dial, set, turn, spin]
            message: You could be here until the thaw, trying words. When you know the right one, SAY it.
            when: {locked: treasury.safe}
          - verbs: [hit, break, force]
            message: It is the one thing that he did not get cheap.
      blotter:
        synonyms: [desk]
        description: >-
          Backwards, among the sums, you make out: "Safe - the dear departed, who used to sit on it."
        actions:
          - verbs: [turn, lift]
            message: It has no sides left.
      ledger:
        description: >-
          Under SAVINGS: "One Reader, 11s. weekly." Under LOSSES, in smaller writing: "The town."
      window:
        description: It is placed so that he can see the church clock without the expense of a watch.
        actions:
          - verbs: [open]
            message: It has been painted shut, to keep in the air that has been paid for.
      church-clock:
        synonyms: [pigeon, hands]
        description: It says a minute to one. From the pigeon nesting on the hands, it has said so for some time.
      pencils:
        synonyms: [pencil]
        pronoun: they
        description: Each has a number, and a date on which it is expected to be finished.
      cushion:
        synonyms: [hairs, hair, dent]
        description: >-
          It has a round dent in it, and is covered in {cat.hair} hairs. It is the only thing in the room that is never
          dusted.
  parlour:
    name: Mayor's Parlour
    region: town
    description: >-
      Forty former mayors look down from their portraits, all pink from bathing. The curtains have been taken down to
      serve as bedding, and a sofa has been drawn up to a fireplace that was only ever meant for ferns. The staircase
      goes down to the hall.
    unlisted: down
    scenery:
      portraits:
        synonyms: [mayors, portrait]
        pronoun: they
        description: >-
          The early ones look as if they knew something. The later ones look as if they had been told it was being seen
          to.
      sofa:
        synonyms: [cushions]
        description: The seat of government.
        container: open
        actions:
          - verbs: [sit, sit on, lie on]
            message: It is in session.
      fireplace:
        synonyms: [ferns, fern]
        description: It has no chimney. It never occurred to anyone.
        actions:
          - verbs: [light]
            message: You would only be smoking the ferns, and then the Mayor.
      curtains:
        synonyms: [bedding, curtain]
        pronoun: they
        description: Crimson plush, with the borough arms. They are the only thing in the building doing useful work.
        actions:
          - verbs: [take, pull, open, draw]
            message: The Mayor has the other end, and forty years in local government have given her a grip.
  muniments:
    name: Muniment Room
    region: town
    dark: true
    description: >-
      Three centuries of paper have been put down here to be safe from being read. The bundles get browner towards the
      back, where a black deed box has a shelf to itself. The black door is up the steps.
    unlisted: up
    scenery:
      bundles:
        synonyms: [paper, papers, shelf, pig, bundle]
        pronoun: they
        description: Drains, mostly. One whole bundle concerns a pig.
        actions:
          - verbs: [search, open, untie, take]
            message: You follow the pig as far as the Court of Appeal, and make yourself stop.
      deed-box:
        synonyms: [box]
        description: It is labelled THE ARRANGEMENT, and has a cheap tin lock.
        container: locked
        key: tin-key
        nudge: The deed box has a tin lock, and somewhere in town there is a key to match.
  street:
    name: Flannel Street
    region: town
    description: >-
      Boarding houses lean together up the hill, each with VACANCIES in the window. A washing line crosses overhead,
      hung with shirts as stiff as kippers, and a horse trough stands by the kerb. The Boiled Owl, on the west side, and
      the churchyard, on the east, have always shared their customers. The street runs from the market, south, to a
      bridge, north.
    unlisted: [north, south, east, west]
    scenery:
      houses:
        synonyms: [boarding houses, house, window, windows, vacancies, hill]
        pronoun: they
        description: Bella Vista, Mon Repos and Dunshivering, the last repainted in a hurry to say Shivering.
        actions:
          - verbs: [enter, knock, knock on]
            message: A voice says that there are no vacancies for the Waterworks.
      shirts:
        synonyms: [washing, shirt]
        pronoun: they
        description: When the wind blows, they knock.
        actions:
          - verbs: [take, wear, knock]
            message: They are out of reach, and would have to be got into like a boat.
      trough:
        synonyms: [horse trough, kerb]
        description: The horses of this town will not drink anything cold, and have gone to stay with relations.
        container: open
      washing-line:
        description: It runs from one attic to another, well out of reach.
        actions:
          - verbs: [take, pull, cut, untie]
            message: It is three floors up, and frozen into the shirts. If you want a line, farms are made of them.
      road:
        synonyms: [cobbles, pavement, flannel street]
        description: It is rutted by the cabs, all of which were going the same way.
  inn:
    name: The Boiled Owl Inn
    region: town
    description: >-
      The landlord has gone south and left an honesty jar on the bar. A tea urn mutters over a spirit flame, the last
      hot water in Nether Scalding, and a high-backed settle has been dragged as near to it as it will go. The draught
      is from the street, to the east.
    unlisted: east
    scenery:
      urn:
        synonyms: [tea urn, water, hot water, flame, tap]
        description: There is about enough in it to fill one bottle.
        actions:
          - verbs: [use, put, fill]
            message: &fill >-
              You fill the bottle from the urn and screw in the stopper. It is all you can do not to keep it.
            tool: stone-bottle
            effects: &fill-effects
              - transform: {stone-bottle: hot-bottle}
              - describe: {inn.urn: It is down to its last cupful.}
              - score: fill-the-bottle
            nudge: There is still a little hot water at the inn.
          - verbs: [drink]
            message: It is the last hot water in town. Somebody may need it more than you.
      jar:
        synonyms: [honesty jar, bar]
        description: It holds two buttons and an apology.
        actions:
          - verbs: [take, open, search]
            message: It is an honesty jar, and it is looking at you.
      settle:
        synonyms: [seat, bench]
        description: The seat lifts. Things have been going into it for years.
        container: shut
        actions:
          - verbs: [lift]
            message: You lift the seat.
            unless: {open: inn.settle}
            otherwise: It is up already.
            repeat: true
            effects: [{open: it}]
          - verbs: [sit, sit on]
            message: You get the end furthest from the urn.
      beer-pumps:
        synonyms: [landlord, apron, beer]
        pronoun: they
        description: The landlord has hung his apron over them, as one covers a parrot. He did not say how far south.
        actions:
          - verbs: [pull, drink, use]
            message: The pump groans, and extrudes half an inch of brown ice.
  churchyard:
    name: Churchyard
    region: town
    description: >-
      The dead of Nether Scalding lie in ground that was always pleasantly warm, and you feel that they have noticed. A
      row of matching headstones runs beneath a yew. By themselves, at the end, are nine very small graves. The path
      goes east to the church, and west, for those who can, to Flannel Street.
    unlisted: [east, west]
    scenery:
      headstones:
        synonyms: [row, stones, headstone, ground]
        pronoun: they
        description: Eleven Readers. Each stone gives a name and two dates, and ends with a comma.
      small-grave:
        name: small graves
        synonyms: [grave, small stone, small stones, cats, cat]
        pronoun: they
        description: >-
          THE CATS OF J. SKEAT, ONE LIFE EACH. PRUDENCE, GREY, WHO ATE VERY LITTLE. GUINEA, GINGER, WHO WAS WORTH IT.
          DEFICIT, BLACK, WHO GREW. FARTHING, BLACK, WHO WAS FOUND. THRIFT, GREY, WHO CAUGHT HER OWN. SURPLUS, GINGER,
          WHO WAS NOT. PATIENCE, GINGER, WHO WAITED. SCRUPLE, GREY, WHO WAS OVERCOME. CREDIT, BLACK, WHO RAN OUT. The
          flowers on them are fresh, and were not cheap.
      flowers:
        synonyms: [lilies]
        pronoun: they
        description: Hothouse lilies, one each. He must have come after dark.
        actions:
          - verbs: [take, pick]
            message: It is the only money that he has ever wasted. You leave it where it is.
          - verbs: [smell]
            message: They smell of four and sixpence.
      yew:
        synonyms: [tree]
        description: It has seen all this coming.
        actions:
          - verbs: [climb]
            message: It has been keeping small boys off for six hundred years, and is not going to start on you.
      mounds:
        synonyms: [dead]
        pronoun: they
        description: The dead are keeping their heads down. Several of them paid extra to be near the main.
        actions:
          - verbs: [dig]
            message: They have had enough disturbance.
  church:
    name: St Lawrence's
    region: town
    description: >-
      The pews have pipes under them and were once the best attended in the county. In the east window a saint is
      spearing a dragon; a later hand has added a small pane of apology. A parish coffer stands by the font. A stair
      winds up to the clock, and the west door opens on the churchyard.
    unlisted: [west, up]
    scenery:
      window:
        synonyms: [saint, dragon, pane, apology]
        description: >-
          The saint's lance is long, ash-hafted and very sharp, and he has evidently had a large breakfast. The pane
          says NO RELATION.
      pews:
        synonyms: [pew, pipes, hassocks, hassock]
        pronoun: they
        description: The hassocks have gone hard.
        actions:
          - verbs: [sit, sit on, kneel]
            message: It is the first time that anybody has suffered in them, and it feels quite religious.
      font:
        synonyms: [ice, water]
        description: The last baby to be done in it is said to be still cross.
      coffer:
        synonyms: [parish coffer]
        description: Oak, with three locks, all broken.
        container: shut
    actions:
      - verbs: [pray]
        message: You ask for warmth, and are put in mind of the stairs.
  belfry:
    name: Clock Loft
    region: town
    description: >-
      The works of the church clock fill the loft like the inside of an iron cow. Above them hangs the bell, and through
      the louvres you can see the whole town not doing anything. The stair unwinds itself down to the church.
    unlisted: down
    scenery:
      clock:
        synonyms: [works, church clock, socket, mechanism, hands, loft]
        description:
          - when: {secret: {stoppage: pigeon}}
            text: >-
              It stopped at a minute to one, some days ago, and not for want of winding: every wheel is straining.
              Something outside, well out of reach, is sitting on the minute hand and cooing.
            otherwise: It ran down at a minute to one, some days ago. There is a square socket for a crank.
        actions:
          - verbs: [wind, turn, crank, put, start, fix, use]
            message: >-
              You wind until your arms ring. The clock gathers itself, thinks, and strikes one. Far below a door bangs,
              and a thin figure crosses the Market Place towards the inn at the speed of a man four days late for lunch.
            tool: crank
            again: It will go for a week now.
            when: {secret: {stoppage: run-down}}
            effects: &clock-strikes
              - set: one-o-clock
              - move: {treasurer: inn}
              - describe:
                  belfry.clock: It is going again, with a tread like a policeman's.
              - describe:
                  treasury.church-clock: It says a little after one, and means to go on from there.
              - describe:
                  treasurer: A long grey man, making a small grey lunch last.
              - score: wind-the-clock
            nudge: The Treasurer leaves his office at one o'clock, and the church clock has stopped just short of it.
          - verbs: [wind, turn, crank, start, fix, use]
            message: >-
              It is wound as tight as it will go. It is not strength that it lacks; something is holding the hands.
            when: {secret: {stoppage: pigeon}}
            unless: {flag: one-o-clock}
          - verbs: [wind, turn, crank, put, start, fix, use]
            message: >-
              It goes into the socket, and goes round, and the clock takes no notice. The hole is square, and so is
              whatever the sexton used.
            tool: [wrench, poker, mallet, umbrella, spade]
      bell:
        description: It is called Great Simmer, and only the clock can strike it properly.
        actions:
          - id: startle
            verbs: [hit, ring, bang]
            message: >-
              Great Simmer says something that you feel in your fillings. Outside, a pigeon leaves in a hurry; the
              minute hand jumps, and the clock strikes one. Far below a door bangs, and a thin figure crosses the Market
              Place towards the inn at the speed of a man four days late for lunch.
            tool: [weapon, crank]
            when: {secret: {stoppage: pigeon}}
            unless: {flag: one-o-clock}
            effects: *clock-strikes
            nudge:
              - >-
                The Treasurer leaves his office at one o'clock, and a pigeon is holding the church clock just short of
                it.
              - It cannot be reached, but it could be startled. There is something in the loft that is made for noise.
          - verbs: [ring, hit]
            message:
              - It says "tunk". Nobody would go to lunch for that.
              - when: {secret: {stoppage: pigeon}}
                unless: {flag: one-o-clock}
                text: Outside, the cooing misses a beat, and goes on. It would take iron to get a real noise out of it.
      louvres:
        synonyms: [town]
        pronoun: they
        description: >-
          From here you can see the road: north over the bridge, past the Hydro, up the fell and through the quarry to
          the Kettle.
        actions:
          - verbs: [open, look through]
            message: They are as open as they get. The road runs north, over the bridge, past the Hydro and up the fell.
      pigeon:
        synonyms: [bird, cooing, minute hand]
        description: It is outside, on the face of the clock, where it thinks that it has found a quiet spot.
        actions:
          - verbs: [take, shoo, scare, hit, feed, push]
            message: >-
              It is on the other side of two feet of stone, and takes no notice of anything that it cannot feel through
              its feet.
  bridge:
    name: Tepid Bridge
    region: town
    description: >-
      One stone arch carries the road over the river Seethe. People used to lean on the parapet to have their pores
      opened. Now there are ducks standing about on the ice, waiting for an explanation. The town is south; northward
      the road puts on gravel and becomes the drive of the Grand Hydro.
    unlisted: [north, south]
    scenery:
      river:
        synonyms: [seethe, ice, water]
        description: It has never frozen before and has made a lumpy job of it.
        actions:
          - verbs: [skate, walk on, swim, enter, break]
            message: The ducks have enough to put up with.
      parapet:
        synonyms: [arch, bridge, road]
        description: Worn into scallops by elbows.
        actions:
          - verbs: [lean, lean on]
            message: You fit your elbows into two of the scallops. Your pores stay shut.
          - verbs: [climb, jump off]
            message: It is a twelve-foot drop on to a duck.
      ducks:
        pronoun: they
        description: They look at your Waterworks cap, and then at each other.
        actions:
          - verbs: [talk to, explain, apologize, tell]
            message: You say that the matter is receiving attention. One of them turns its back.
          - verbs: [feed, give, throw]
            message: They do not want charity. They want to know who is responsible.
          - verbs: [take, catch]
            message: They walk off, one to each point of the compass, and fall over.

  # The Grand Hydro

  terrace:
    name: Hydro Terrace
    region: hydro
    description: >-
      The Grand Hydro has two hundred windows and a light in one of them. Bath chairs are drawn up along the balustrade,
      facing the view, each with its own drift of snow tucked in to the chin. A revolving door goes round to the west.
      The drive drops south to the bridge, and a walk for the convalescent sets off north towards the fell.
    unlisted: [north, south, west]
    scenery:
      hydro:
        synonyms: [windows, hotel, light, window]
        description: It looks like a wedding cake that has had bad news.
      bath-chairs:
        synonyms: [chairs, chair, snow, drift]
        pronoun: they
        description: You check. They are only snow.
        container: open
        actions:
          - verbs: [sit, sit in, push, ride]
            message: >-
              The wheels are frozen to the terrace. For the first time, they are getting the rest that was prescribed.
      balustrade:
        synonyms: [view]
        description: The town lies below, with every chimney it does not have plainly not smoking.
        actions:
          - verbs: [lean, lean on, climb]
            message: You lean, and try to look as if you had something chronic.
  lobby:
    name: Hydro Lobby
    region: hydro
    description: >-
      An acre of carpet leads to a reception desk with a wall of pigeonholes behind it. A gilt sign says PATIENTS ONLY
      BEYOND THIS POINT, in a tone that hopes you are ill. Beyond that point are the Pump Room, west, the dining room,
      north, and everything up the grand staircase. The healthy may leave by the revolving door, east.
    unlisted: [north, east, west, up]
    scenery:
      sign: >-
        Underneath, smaller: "Patients are known by their dressing gowns."
      pigeonholes:
        synonyms: [pigeonhole, wall]
        pronoun: they
        description: Two hundred of them, for the letters of people who have gone.
        container: open
      carpet: It crunches.
      reception-desk:
        description: Mahogany, with a register on it and a bell that is not for the likes of you.
      register:
        synonyms: [book, page]
        description: It lies open at a page on which everybody has left.
        actions:
          - verbs: [sign, write in]
            message: It asks for Name, Seat and Disorder. You have only one of the three.
      bell:
        description: Brass, and polished daily by a man who hates it.
        actions:
          - verbs: [ring, press, hit]
            message: The porter, who is a yard away, looks round to see if anybody is coming.
  pump-room:
    name: Pump Room
    region: hydro
    description: >-
      Here, under a dome, the quality came to drink the waters and be brave about it. A marble dolphin presides over
      four taps, too full of minerals to freeze, and Dr Loam's chart says who is to have what. The music stands on the
      platform are open at a waltz. Those who survived went north to the Palm House, west to the Great Bath, or east to
      the lobby to complain.
    unlisted: [north, east, west]
    scenery:
      dolphin:
        synonyms: [waters, water, minerals, taps, plate]
        description: >-
          The taps are marked SULPHUR, IRON, CHALK and BRINE. A plate says TURN THE TWO PRESCRIBED, AND DRINK FROM THE
          CUP PROVIDED. The cup has a way of wandering off.
        actions:
          - &take-the-waters
            id: drink
            verbs: &sip [drink, taste, sip]
            message: &sips >-
              It tastes of struck matches and old pennies. When you can see again you feel, annoyingly, much better; and
              you had not even been ill.
            when: &as-prescribed {has: tin-cup, flag: ["{complaint.one}-drawn", "{complaint.two}-drawn"]}
            unless: &adulterated {any: [{flag: "{complaint.three}-drawn"}, {flag: "{complaint.four}-drawn"}]}
            again: &no-more Nobody has ever gone back for more, and you will not be the first.
            effects: &sips-effects
              - set: took-waters
              - strength: 10
              - score: take-the-waters
            nudge: &see-the-chart
              - It would be a pity to visit a spa and not drink the waters.
              - The porter can tell you what your complaint is, and Dr Loam's chart what to take for it.
              - Work out the two waters for gout, then for nerves, and go on from there. Turn your two taps, and drink.
          - &wrong-waters
            id: drink amiss
            verbs: *sip
            message: >-
              Your ears ring, and you are briefly cured of something that you may need later. You throw out the dregs.
              The porter said what was the matter with you, and the chart has two waters for that, and only two.
            when:
              has: tin-cup
              any: [{flag: sulphur-drawn}, {flag: iron-drawn}, {flag: chalk-drawn}, {flag: brine-drawn}]
            unless: {flag: took-waters}
            repeat: true
            effects: &empty-the-cup [clear: sulphur-drawn, clear: iron-drawn, clear: chalk-drawn, clear: brine-drawn]
          - &which-waters
            id: drink nothing
            verbs: [drink, taste, sip, use]
            message:
              - when: {flag: took-waters}
                text: *no-more
                otherwise:
                  - when: {has: tin-cup}
                    text: >-
                      The waters come from the taps in the Pump Room. TURN the two that are prescribed, and then DRINK.
                    otherwise: &no-cup Not without the cup provided, which is somewhere about the Hydro.
      loams-chart:
        name: chart
        synonyms: [dr loam's chart, prescription, prescriptions]
        description: >-
          GOUT, sulphur and iron. NERVES, as for gout, but chalk in place of the iron. LIVER, whatever is not given for
          gout. LANGUOR, whatever is not given for nerves. VAPOURS, the one that gout and nerves have in common, with
          the one that neither has. DREAD, whatever is not given for vapours. Patients in doubt should ask the porter.
      sulphur-tap:
        synonyms: [sulphur, sulphur water]
        description: It is marked SULPHUR, and has grown a beard.
        actions:
          - verbs: &draw [turn, turn on, open, fill, use, draw, add, pour, take, put]
            message: You run some sulphur water into the cup. It smells of eggs that have been let down.
            when: {has: tin-cup}
            unless: {flag: took-waters}
            otherwise: &not-drawn
              - when: {flag: took-waters}
                text: *no-more
                otherwise: *no-cup
            repeat: true
            effects: [set: sulphur-drawn]
            nudge: *see-the-chart
      iron-tap:
        synonyms: [iron, iron water]
        description: It is marked IRON, and has grown a beard.
        actions:
          - verbs: *draw
            message: You run some iron water into the cup. It is the colour of an old bedstead.
            when: {has: tin-cup}
            unless: {flag: took-waters}
            otherwise: *not-drawn
            repeat: true
            effects: [set: iron-drawn]
            nudge: *see-the-chart
      chalk-tap:
        synonyms: [chalk, chalk water]
        description: It is marked CHALK, and has grown a beard.
        actions:
          - verbs: *draw
            message: You run some chalk water into the cup. It comes out like thin whitewash.
            when: {has: tin-cup}
            unless: {flag: took-waters}
            otherwise: *not-drawn
            repeat: true
            effects: [set: chalk-drawn]
            nudge: *see-the-chart
      brine-tap:
        synonyms: [brine, brine water]
        description: It is marked BRINE, and has grown a beard.
        actions:
          - verbs: *draw
            message: You run some brine water into the cup. It is more sea than you would think that a tap could hold.
            when: {has: tin-cup}
            unless: {flag: took-waters}
            otherwise: *not-drawn
            repeat: true
            effects: [set: brine-drawn]
            nudge: *see-the-chart
      dome: It was built to make a cough sound important.
      music-stands:
        synonyms: [stands, music, platform, waltz]
        pronoun: they
        description: The second violin has pencilled in "gloves from here".
        actions:
          - verbs: [play, sing]
            message: You hum a bar or two. The dome makes it sound like bad news from a specialist.
      gilt-chairs:
        synonyms: [quality]
        pronoun: they
        description: >-
          The quality sat on these, too delicate to stand, until the morning they were seen running for the train.
        actions:
          - verbs: [sit, sit on]
            message: It creaks, in a well-bred way, until you get up.
    actions:
      - verbs: [cough]
        message: The dome takes it up, and gives you six months.
      - verbs: [waltz, dance]
        message: You take a turn round the dolphin. It is the warmest that you have been all day.
      - *take-the-waters
      - *wrong-waters
      - *which-waters
  dining-room:
    name: Dining Room
    region: hydro
    description: >-
      Ninety tables are laid for dinner, with the napkins folded into swans. A sideboard the size of a tomb runs down
      one side, and frost has doubled the chandelier. The food used to come from the north, and the diners from the
      lobby, south.
    unlisted: [north, south]
    scenery:
      tables:
        synonyms: [table, soup]
        pronoun: they
        description: Eighty-nine are spotless. The other has had soup at it, alone, for thirty-nine nights.
      sideboard:
        description: It is carved all over with dead game, to give you an appetite.
        container: shut
      chandelier:
        synonyms: [frost]
        description: You walk round it rather than under.
      napkins:
        synonyms: [napkin, swans, swan]
        pronoun: they
        description: They have been swans for so long that they have begun to go about in pairs.
        actions:
          - verbs: [take, unfold]
            message: It has set. You would only have a swan with a broken arm.
      chop:
        synonyms: [bone, plate, salt cellar, fish knife, bread roll]
        description: It is the Colonel's, and has been under siege since Tuesday.
        actions:
          - verbs: [take, eat]
            message: The fish knife comes down a hair from your fingers.
  kitchen:
    name: Hydro Kitchen
    region: hydro
    description: >-
      Everything here was cooked by steam, including, in time, the cooks. Copper pans hang in order of size above a
      dresser, and somebody has chalked a last message on the wall. A brick passage goes west to the ice house, and the
      dining room is south.
    unlisted: [south, west]
    scenery:
      pans:
        synonyms: [copper pans, pan]
        pronoun: they
        description: They would play a scale, if you had the time.
        actions:
          - verbs: [play, hit, ring]
            message: You find the time. The milk pan is flat.
          - verbs: [take]
            message: It would leave a gap in the scale.
      dresser:
        description: Deal, scrubbed white, with deep cupboards.
        container: shut
      message:
        synonyms: [wall, chalk]
        description:
          - SALT FOR ICE. VINEGAR FOR FUR. NOTHING FOR THE COLONEL THAT NEEDS CHEWING.
          - when: {secret: {thaw.salt: nowhere}}
            text: >-
              Underneath, in another chalk, OUT OF SALT. ASK PLUMBER HOW HE DOES IT, IF HE EVER COMES BACK FOR HIS
              THINGS.
      hooks:
        synonyms: [cooks, hats]
        pronoun: they
        description: The cooks have hung up their hats and gone somewhere to dry. They left their advice on the wall.
  ice-house:
    name: Ice House
    region: hydro
    description: >-
      A brick beehive, built at great cost to be the one cold place in Nether Scalding. Thanks to the thick walls and
      the straw, it is now slightly the warmest. The passage leads back east to the kitchen.
    unlisted: east
    scenery:
      straw:
        description: Something has been sleeping in it. From the dent, the head waiter.
        container: open
        actions:
          - verbs: [sleep, lie, lie on, lie in]
            message: It is tempting, but you are not the head waiter.
      walls:
        synonyms: [brick, beehive, bricks]
        pronoun: they
        description: A yard thick, and doing their best.
  palm-house:
    name: Palm House
    region: hydro
    description: >-
      The palms stand about under the glass with their fronds down, like guests who were told it was fancy dress. In the
      middle is an ornamental pond with a brass label. The Pump Room is south.
    unlisted: south
    scenery:
      palms:
        synonyms: [palm, fronds, pyjamas]
        pronoun: they
        description: They have been wrapped in the hotel's spare pyjamas.
        actions:
          - verbs: [climb, shake]
            message: A pair of pyjama trousers comes down, and you look the other way.
      pond:
        synonyms: [label, brass label]
        description: CLEOPATRA. PRESENTED BY A GRATEFUL PATIENT. PERFECTLY DOCILE WHEN WARM.
        actions:
          - verbs: [swim, enter, drink]
            message: It is frozen, and it is somebody's bedroom.
      glass:
        synonyms: [roof, panes]
        description: The frost has drawn ferns all over it, which the real ones take as a personal remark.
  great-bath:
    name: The Great Bath
    region: hydro
    description:
      - Green tiles, iron columns, and a pool in which four hundred people could be poached at once.
      - when: {scored: drain-the-bath}
        text: It is drained, and littered with slabs of ice. Below the sluice, a manhole leads down.
        otherwise: It has a lid of ice, with black water under it. At the deep end is the sluice that empties it.
      - >-
        Bathers came from the Pump Room, east, and undressed in the Turkish Room, south; the laundry is kept to the
        north.
    unlisted: [north, south, east, down]
    scenery:
      sluice:
        synonyms: [spindle, deep end]
        description: >-
          A square spindle, made to be turned with a long handle. It is cased in ice as clear and hard as a paperweight.
        actions:
          - verbs: [turn, open, put, wind, use]
            message: >-
              You fit the handle and walk it round. The Great Bath clears its throat and leaves, taking its ice down
              with it in slabs. At the bottom is a manhole.
            tool: sluice-handle
            when: {flag: sluice-thawed}
            otherwise: The handle will not go on over the ice.
            again: The bath is as empty as it gets.
            effects:
              - reveal: manhole
              - describe: {great-bath.pool: "Empty, apart from three centuries of hairpins."}
              - describe: {great-bath.ice: "It lies about in slabs, like the end of a civilisation."}
              - score: drain-the-bath
            nudge: The way into the pipes is under the Great Bath, and the sluice wants its handle.
          - verbs: [put, salt, thaw, melt, sprinkle, pour, throw, rub, use]
            message: &salt You pack salt round the sluice. The ice ticks, weeps, and slides off the spindle like a sock.
            tool: salt
            effects: &salt-effects
              - destroy: salt
              - set: sluice-thawed
              - describe: {great-bath.sluice: "A square spindle, free of ice, made to be turned with a long handle."}
              - score: thaw-the-sluice
            nudge: The sluice is iced up. There is advice about ice on the kitchen wall.
          - &blowlamp
            verbs: [thaw, melt, heat, warm, burn, put, use]
            message: >-
              You play the blowlamp round the sluice until the ice lets go, all at once, into your boots. The flame has
              just enough left in it to say "pff".
            tool: blowlamp
            effects:
              - destroy: blowlamp
              - set: sluice-thawed
              - describe: {great-bath.sluice: "A square spindle, free of ice, made to be turned with a long handle."}
              - score: thaw-the-sluice
            nudge:
              - The sluice is iced up. There is advice about ice on the kitchen wall.
              - A plumber has left something behind in the Hydro that is made for frozen fittings.
          - &too-feeble
            verbs: [thaw, melt, heat, warm, burn, put, pour, use]
            message: >-
              You make a dimple, and it freezes over. Warmth would do it if it were a great deal fiercer; and there are
              things that ice dislikes even more than warmth.
            tool: [hot-bottle, candle, matches, lamp]
          - verbs: [turn, open, put, wind, use]
            message: It is like trying to steer a ship by the nail. The spindle wants its own handle, a yard long.
            tool: [wrench, crank]
          - verbs: [hit, break]
            message: You would bend the spindle. This ice needs melting, not persuading.
      ice:
        synonyms: [lid, slabs]
        description: It is thickest round the sluice.
        actions:
          - verbs: [put, salt, thaw, melt, sprinkle, pour, throw, rub, use]
            message: *salt
            tool: salt
            effects: *salt-effects
          - verbs: [hit, break]
            message: It is a foot thick, and rings. The Hydro's cooks had a gentler way with ice.
          - *blowlamp
          - *too-feeble
      pool:
        synonyms: [bath, water]
        description: Far down through the ice you can see a manhole, marked WATERWORKS.
        actions:
          - verbs: [swim, dive, enter, skate]
            message: That is the second thing that the tiles forbid.
      tiles:
        synonyms: [tile]
        pronoun: they
        description: The tiles forbid sixteen things, of which you had only thought of four.
      columns:
        synonyms: [column, iron columns]
        pronoun: they
        description: Cast in the form of bulrushes, each a yard thick.
  steam-room:
    name: Turkish Room
    region: hydro
    description: >-
      The steam has all come down and is lying on the benches as rime. A masseur's slab stands in the middle, under a
      horseshoe arch that has never been nearer to Turkey than this. Numbered cubicles go all round the walls. The
      cooked were sent north, to the Great Bath.
    unlisted: north
    scenery:
      benches:
        synonyms: [bench, rime, steam]
        pronoun: they
        description: >-
          They are in three tiers: Warm, Hot, and Ask Your Doctor.
        actions:
          - verbs: [sit, sit on, climb]
            message: You try Ask Your Doctor. It is the same as the others.
      slab:
        description: It has a gutter round it, which you decide not to think about.
        actions:
          - verbs: [lie, lie on, sit, sit on]
            message: You lie down, and stick slightly. Nobody comes.
      arch:
        synonyms: [horseshoe arch]
        description: Plaster. It says something in flowing script, believed to be "Mind your head".
      cubicles:
        synonyms: [cubicle, walls, number]
        pronoun: they
        description: >-
          Ninety-nine of them, each with its door frozen to. If you had a reason, you might OPEN CUBICLE 12, or
          whichever it was.
        actions:
          - verbs: &force [open, search, enter, examine]
            words: ["{cubicle.number}", "{cubicle}"]
            message: >-
              The door of number {cubicle.number} comes away with a crack. The Colonel's teeth are grinning on the
              shelf, and you pocket them.
            unless: {any: [{has: teeth}, {flag: teeth-in}]}
            otherwise: There is nothing in it now but a ring on the shelf.
            again: There is nothing in it now but a ring on the shelf.
            effects:
              - move: {teeth: player}
              - score: find-the-teeth
            nudge:
              - The Colonel is trying to tell you where he left something. Talk to him.
              - Without his teeth, every S, T and TH comes out as an F. He is saying "cubicle", and then a number.
          - verbs: *force
            words: "*"
            message: >-
              You wrench it open, and find a peg. There are ninety-eight more, and somebody in this hotel must know
              which one matters.
          - verbs: [open, search, enter]
            message: Which? They are numbered from 1 to 99, and you have only the one set of fingernails.
  laundry:
    name: Laundry
    region: hydro
    description: >-
      This is the oldest part of the Hydro, and the rest was built to hide it. A mangle and a wicker hamper keep company
      with one wooden tub, roped off like a duchess. The towels went south, to the Great Bath.
    unlisted: south
    scenery:
      tub:
        synonyms: [wooden tub, rope, card]
        description: >-
          AGNES THRALE'S OWN TUB. A card adds that she was the first soul ever to call the dragon by name, and that she
          cut it in the rock at the First Spring so as not to forget.
        actions:
          - verbs: [enter, take, touch, wash in]
            message: The rope is there for people like you.
      mangle:
        synonyms: [glove]
        description: It has one glove in it, very flat.
        actions:
          - verbs: [turn, use, wind]
            message: The glove goes through, and waves, and comes back.
      hamper:
        synonyms: [wicker hamper, towels]
        description: It is marked LOST PROPERTY.
        container: shut
      wainscot:
        synonyms: [hydro]
        description: >-
          You can see just where the Hydro was joined on: the mahogany stops, and something that will last begins.
  landing:
    name: First-Floor Landing
    region: hydro
    description: >-
      The corridor runs off into dust sheets in both directions. One pair of boots has been put out for cleaning, and by
      the look of them has been taken in and put out again every day by the same person. The boots belong to Room Nine,
      on the west side. The grand staircase makes the most of going down.
    unlisted: [west, down]
    scenery:
      boots:
        synonyms: [pair]
        pronoun: they
        description: Cavalry pattern. The soles have never been anywhere steep.
        actions:
          - verbs: [take, wear]
            message: They are the only post that he has left to inspect.
          - verbs: [clean, polish]
            message: You give them a rub with your sleeve. It will be the talk of the dining room.
      dust-sheets:
        synonyms: [sheets, corridor]
        pronoun: they
        description: You lift one, and find a smaller one.
        actions:
          - verbs: [lift, take, pull, search]
            message: Under the smaller one is a smaller one. You feel that you should stop while there is still a hotel.
  room-nine:
    name: Room Nine
    region: hydro
    description: >-
      Somebody has been staying here for thirty-one years without unpacking. A camp bed is pitched beside the real one,
      a telescope is trained on the Kettle, and a tin trunk serves as a table. The line of retreat is east.
    unlisted: east
    scenery:
      trunk:
        synonyms: [tin trunk, table]
        description: COL. H. STRAKE, DRAGONS. NOT WANTED ON VOYAGE. It has a steel padlock.
        container: locked
        key: steel-key
        nudge: The Colonel has dropped the steel key of his trunk somewhere about the Hydro.
      telescope:
        synonyms: [kettle]
        description: >-
          It shows a high ledge, and on it a teacup the size of a hip bath. He must have watched her take the air every
          morning.
        actions:
          - verbs: [look through, use]
            message: >-
              A high ledge leaps at you, with an enormous teacup on it. The focus has rusted at just that distance.
          - verbs: [turn, move, take]
            message: It has been pointing that way for too long to learn anything else.
      camp-bed:
        description: Made with corners you could cut yourself on.
      real-bed:
        synonyms: [bed, real one]
        description: >-
          Eight feet of goose down, with the chocolate still on the pillow. He does not mean to get comfortable.
        actions:
          - verbs: [sleep, lie, lie on, lie in]
            message: You would wake up in thirty-one years.

  # The pipes

  sump:
    name: The Sump
    region: works
    dark: true
    description: >-
      Everything that ever slipped off a bather has ended here, in a bank of grey silt. The brickwork is beautiful. It
      was laid by people who knew that nobody would see it, and took that as a challenge. A culvert leads north, and the
      manhole is up above, like a dirty moon.
    unlisted: [north, up]
    scenery:
      silt:
        synonyms: [bank, soap, plasters, corn plasters]
        description: Soap, mainly, with a seam of corn plasters.
        container: open
        actions:
          - verbs: [dig, dig in, sift, stir]
            message: >-
              You turn over a century or so: soap, hairpins, soap, a glass eye, soap. Anything worth having has stayed
              on top.
          - verbs: [taste, eat, smell]
            message: Lavender, with an undertow.
      brickwork:
        synonyms: [bricks, brick, drain, flourish]
        description: Herringbone, with a flourish over the drain.
  valve-hall:
    name: Valve Hall
    region: works
    dark: true
    description: >-
      Pipes come in from every side and are introduced to each other. Three wheels stand in a row, one red, one blue and
      one brass, under an enamel plate. The hatch of the Great Main is north. A walkway goes east to the cistern, a
      culvert south to the sump, and an arch to the west is marked FITTERS ONLY.
    unlisted: [north, south, east, west]
    scenery:
      plate:
        synonyms: [enamel plate, row]
        description: >-
          TO EMPTY CISTERN AND FREE HATCH, TURN ALL THREE WHEELS IN THE USUAL ORDER. Somebody wet has scratched
          underneath, "and never the {second-wheel} one first".
      pipes:
        synonyms: [pipe]
        pronoun: they
        description: You lay a hand on the biggest. It is like touching a dead horse.
        actions:
          - verbs: [hit, knock, tap, listen to]
            message: The knock goes away up the main, is handed about for a while, and comes back unopened.
      blue-wheel:
        synonyms: [valve]
        description: The blue wheel has been repainted so often that it has no corners left.
        actions:
          - verbs: &turn [turn, open, spin]
            message: &blue The blue wheel spins, and something a long way off says "glop".
            when:
              any:
                - {secret: {first-wheel: blue}}
                - {secret: {second-wheel: blue}, flag: "{first-wheel}-open"}
                - {secret: {third-wheel: blue}, flag: "{second-wheel}-open"}
            unless: {flag: blue-open, scored: empty-the-cistern}
            repeat: true
            effects: [set: blue-open]
            nudge: &usual-order
              - The three wheels empty the cistern, but only in the usual order.
              - The fitters have a rhyme on a card, and somebody has added to the plate.
              - The rhyme puts two wheels together, and the plate says that they do not come first.
          - id: turn amiss
            verbs: *turn
            message: *blue
            unless: {flag: blue-open, scored: empty-the-cistern}
            repeat: true
            effects: [set: blue-open, set: wheels-crossed]
          - &fully-open
            id: turn again
            verbs: [turn, open, spin, close]
            message: It is fully open, and will stay so until the other two have had their say.
      red-wheel:
        synonyms: [valve]
        description: The red wheel is the colour of things that you are not supposed to touch.
        actions:
          - verbs: *turn
            message: &red The red wheel gives, and the pipes begin to knock expectantly.
            when:
              any:
                - {secret: {first-wheel: red}}
                - {secret: {second-wheel: red}, flag: "{first-wheel}-open"}
                - {secret: {third-wheel: red}, flag: "{second-wheel}-open"}
            unless: {flag: red-open, scored: empty-the-cistern}
            repeat: true
            effects: [set: red-open]
            nudge: *usual-order
          - id: turn amiss
            verbs: *turn
            message: *red
            unless: {flag: red-open, scored: empty-the-cistern}
            repeat: true
            effects: [set: red-open, set: wheels-crossed]
          - *fully-open
      brass-wheel:
        synonyms: [valve]
        description: The brass wheel has been polished every Friday, in the dark, for nobody.
        actions:
          - verbs: *turn
            message: &brass The brass wheel goes round like butter.
            when:
              any:
                - {secret: {first-wheel: brass}}
                - {secret: {second-wheel: brass}, flag: "{first-wheel}-open"}
                - {secret: {third-wheel: brass}, flag: "{second-wheel}-open"}
            unless: {flag: brass-open, scored: empty-the-cistern}
            repeat: true
            effects: [set: brass-open]
            nudge: *usual-order
          - id: turn amiss
            verbs: *turn
            message: *brass
            unless: {flag: brass-open, scored: empty-the-cistern}
            repeat: true
            effects: [set: brass-open, set: wheels-crossed]
          - *fully-open
      wheels:
        synonyms: [valves]
        pronoun: they
        description: >-
          One red, one blue and one brass, and nothing to say which is the senior. They are turned one at a time.
  mess:
    name: Fitters' Mess
    region: works
    dark: true
    description: >-
      A dry arch has been made homely with a hammock, a cupboard and a smell of socks. Over the hammock hangs a sampler,
      worked in wool by a large hand. Work is to the east.
    unlisted: east
    scenery:
      sampler:
        synonyms: [wool, compass, initials, capitals]
        description: >-
          {route.motto}. The four initials are picked out in red, and there is a little compass in the corner, with a
          plumb line hanging from it.
      hammock:
        description: It has taken the shape of its owner and would keep it without him.
        actions:
          - verbs: [sleep, lie, lie in, enter, sit in]
            message: It will not take your shape. It is spoken for.
      cupboard:
        description: It is marked SPARES, and has crumbs round it.
        container: shut
      socks:
        synonyms: [smell, sock]
        pronoun: they
        description: They are standing in the corner, at ease.
        actions:
          - verbs: [take, wear, smell]
            message: They were here before you, and you give them room.
      arch: The only dry one in the system. Noakes has had to be firm with it.
  cistern:
    name: The Cistern
    region: works
    dark: true
    description:
      - when: {scored: empty-the-cistern}
        text: >-
          Pillars march away in rows, wet to the shoulder. The water has gone, through a grating, and left a floor of
          shining mud.
        otherwise: >-
          Pillars march away in rows, up to their shoulders in still water. Something glints on the bottom, and
          something else goes past between you and it.
      - The walkway leads back west.
    unlisted: west
    scenery:
      water:
        synonyms: [bottom, mud, floor, glint]
        description: Twelve feet deep, and occupied. It would have to be let out from the Valve Hall.
        actions:
          - verbs: [swim, dive, enter, drink, dig]
            message: You have seen what lives in it, and who it has been through.
      pillars:
        synonyms: [pillar, rows]
        pronoun: they
        description: Each has a fitter's initials on it, at the height of a fitter in a boat.
        actions:
          - verbs: [hide behind, get behind, go behind, dodge behind, use]
            message: >-
              You step behind a pillar. The eel goes round it twice, hard, and finds that it has tied itself in a bow.
            when: {threat: eel.coil}
            otherwise: You stand behind a pillar for a bit. It is much the same as the front.
            repeat: true
            effects: [foil: eel, wound: {eel: 6}]
      grating:
        synonyms: [drain, grate, bars, hinge]
        description:
          - when: {scored: empty-the-cistern}
            text: >-
              It is on a hinge. The water went down it, and the bars are bent where somebody fat has tried to follow.
            otherwise: It is under twelve feet of water.
        actions:
          - verbs: [lift, open, raise, pull]
            message: >-
              You heave up the grating. The eel looks at you as one who may have misjudged the Waterworks, shrugs off
              its belt, and goes home.
            when: {at: {eel: cistern}}
            otherwise: Nobody is waiting to use it.
            effects:
              - spill: eel
              - pacify: eel
              - destroy: eel
              - score: rehouse-the-eel
            nudge: The eel only wants to go where the water went.
  great-main:
    name: The Great Main
    region: works
    dark: true
    description: >-
      You are standing inside a pipe that a hay cart could drive down. It ends in a manifold, where it divides into a
      great many smaller ones, and here someone has painted a warning. You could crawl in, or go back south through the
      hatch like a sensible person.
    unlisted: [south, in]
    scenery:
      warning:
        synonyms: [paint]
        description: TO THE FIRST SPRING. GO IN, THEN MIND THE SAMPLER, {route.from} WORD FIRST. IF LOST KEEP GOING UP.
      manifold:
        synonyms: [pipe, main, pipes]
        description: It is like looking up the back of a church organ.
        actions:
          - verbs: [play, blow, hit, knock]
            message: It gives the lowest note that you have ever been inside.
      ruts:
        synonyms: [hay cart]
        pronoun: they
        description: >-
          There are two of them, a cart's width apart. It was done once, for a bet, and the horse never spoke of it.
  pipes-1:
    name: Twisty Little Pipes
    region: maze
    dark: true
    maze: true
    description: &pipes >-
      You are on your hands and knees in a maze of twisty little pipes, all to the same specification. They go north,
      east, west, up and down.
    unlisted: &every-way [north, east, west, up, down]
    scenery: &joints
      joints:
        synonyms: [maze, specification, joint]
        pronoun: they
        description: Every joint is stamped No. 1. The foundry was very proud of its consistency.
    instead:
      - of: "{route.one}"
        message: &crawl You crawl, and bend where the pipe does.
        effects: [move: {player: pipes-2}]
        nudge: &mind-the-sampler
          - The sampler in the Fitters' Mess is a set of directions.
          - >-
            Its initials are north, east, west and down, in some order. The warning in the Great Main says from which
            end to read them.
      - &wrong-turning
        of: [north, east, west, down]
        message: *crawl
        effects: [move: {player: pipes-5}]
  pipes-2:
    name: Twisty Little Pipes
    region: maze
    dark: true
    maze: true
    description: *pipes
    unlisted: *every-way
    scenery: *joints
    instead:
      - of: "{route.two}"
        message: *crawl
        effects: [move: {player: pipes-3}]
        nudge: *mind-the-sampler
      - *wrong-turning
  pipes-3:
    name: Twisty Little Pipes
    region: maze
    dark: true
    maze: true
    description: *pipes
    unlisted: *every-way
    scenery: *joints
    instead:
      - of: "{route.three}"
        message: *crawl
        effects: [move: {player: pipes-4}]
        nudge: *mind-the-sampler
      - *wrong-turning
  pipes-4:
    name: Twisty Little Pipes
    region: maze
    dark: true
    maze: true
    description: *pipes
    unlisted: *every-way
    scenery: *joints
    instead:
      - of: "{route.four}"
        message: *crawl
        effects: [move: {player: spring}]
        nudge: *mind-the-sampler
      - *wrong-turning
  pipes-5:
    name: Twisty Little Pipes
    region: maze
    dark: true
    maze: true
    description: *pipes
    unlisted: *every-way
    scenery: *joints
    instead: [*wrong-turning]
  spring:
    name: The First Spring
    region: source
    dark: true
    description: >-
      All the plumbing in Nether Scalding begins at this basin, which is about the size of a hat. Two hollows in front
      of it were worn by somebody's knees. On the rock above is an inscription. A straight pipe, which you would never
      have found from the other end, goes up to the Great Main.
    unlisted: up
    scenery:
      inscription:
        synonyms: [rock, crust, lime, letters, writing, name]
        description: >-
          A crust of lime has grown over it, first cousin to the Fur. You can make out HER NAME IS, and no more.
        actions:
          - verbs: [scrub, clean, brush, rub, scrape, use]
            message: The lime comes away in flakes. HER NAME IS MAUD, says the rock, AND SHE IS ONLY LONELY
            tool: wire-brush
            again: &cut-clean It is as clean as the day she cut it.
            unless: {flag: name-known}
            otherwise: *cut-clean
            effects: &name-uncovered
              - set: name-known
              - describe: {spring.inscription: "HER NAME IS MAUD AND SHE IS ONLY LONELY, it says, with no full stop."}
              - score: uncover-the-name
            nudge: The inscription at the First Spring needs something with stiff bristles.
          - verbs: [pour, dissolve, clean, scrub, splash, put, throw, use]
            message: >-
              The lime fizzes, and runs down the wall like a curtain. HER NAME IS MAUD, says the rock, AND SHE IS ONLY
              LONELY
            tool: vinegar
            unless: {flag: name-known}
            otherwise: *cut-clean
            effects: *name-uncovered
            nudge:
              - The crust on the inscription is the same stuff as the Fur.
              - The kitchen wall says what shifts fur.
          - verbs: [hit, break, chip, scrape, scrub, clean, use]
            message: You would take the name off with the lime. It needs something that knows the difference.
            tool: weapon
      basin:
        synonyms: [spring, plumbing, water]
        description: A thread of cold water comes into it from the direction of the mountain.
        actions:
          - verbs: [drink, taste]
            message: It is so cold that it rings. Far back in it there is a taste of smoke.
      hollows:
        synonyms: [hollow]
        pronoun: they
        description: You try them. She was shorter than you, and had more to do.
    actions:
      - verbs: [kneel]
        message: Your knees go into the hollows. From here, the inscription is just where a tired person would look up.

  # The fell

  fell-foot:
    name: Fell Foot
    region: hydro
    description: >-
      The gravel gives up here and the grass takes over. A drystone wall runs along the bottom of the fell, and a
      fingerpost points uphill with an air of not being responsible. The fell gate is north, and the Hydro is south,
      where it is flat.
    unlisted: [north, south]
    scenery:
      fingerpost:
        synonyms: [post, sign, label]
        description: THE KETTLE 3 MILES. THURSDAYS ONLY. A label tied to it says "Closed. Key in my safe. J. Skeat."
      wall:
        synonyms: [drystone wall]
        description: Seven feet high, with a top like a saw.
        actions:
          - verbs: [climb, jump]
            message: It was built to stop rams, by people who had met them.
      gravel:
        synonyms: [grass]
        description: The line between them is where the Hydro's gardener stopped being paid.
      fell:
        synonyms: [hill]
        description: It goes up in a brown, unhelpful way until it turns into the Kettle.
  lane:
    name: Thursday Lane
    region: fell
    description: >-
      The lane is one person wide and sunk waist-deep by one person a week. Halfway up is a stone bench, at just the
      place where you would want one. Bracken has begun to lean in. It climbs from the gate, south, to the open fell,
      north, and a farm track leaves it on the east.
    unlisted: [north, south, east]
    scenery:
      bench:
        synonyms: [stone bench, initials]
        description: Twelve sets of initials are cut in it. The last, E.P., has been kept clear of moss.
        actions:
          - verbs: [sit, sit on]
            message: You sit where twelve people have got their breath, and find yourself rehearsing what to say.
          - verbs: [carve, write on]
            message: There is room for a thirteenth, but you have not earned it yet.
      bracken:
        synonyms: [lane]
        description: Thirty-nine days' worth of nobody pushing past.
        container: open
  farmyard:
    name: High Simmer Farm
    region: fell
    description: >-
      The farm has always been above the pipes and is the only place for miles that is not surprised by the weather. A
      cart rests on its shafts beside a midden, which steams, a little smugly. The dairy is east, a steep field hangs
      over you to the north, and the track goes west to the lane.
    unlisted: [north, east, west]
    scenery:
      cart:
        synonyms: [shafts]
        description: It is painted with two rams' heads and the words NEVER IN THE SAME FIELD.
        container: open
        actions:
          - verbs: [push, pull, ride]
            message: It has been resting on its shafts since harvest, and would like to go on.
      midden:
        synonyms: [farm]
        description: People have been walking up from the town just to stand near it.
        actions:
          - verbs: [dig, search, climb, enter]
            message: There is warmth, and there is dignity. It is close, but you stay where you are.
          - verbs: [smell]
            message: You were going to anyway.
      pipes:
        pronoun: they
        description: >-
          They stop two fields short. The farm was asked if it would like to be connected, and asked what for.
  dairy:
    name: Dairy
    region: fell
    description: >-
      Slate shelves, whitewash, and a cold that is here on purpose. A churn stands in the corner under a row of prize
      cards. The farmyard is west, and is not to be brought in.
    unlisted: west
    scenery:
      prize-cards:
        synonyms: [cards, card, row]
        pronoun: they
        description: >-
          Best Ram: Bishop. Best Ram: Deacon. Best Ram: Bishop. Show abandoned. Best Ram: Deacon. Marquee replaced.
      churn:
        synonyms: [corner]
        description: Big enough to hide things in, and the family does.
        container: shut
        actions:
          - verbs: [turn, churn]
            message: It rattles in a way that cream does not.
      shelves:
        synonyms: [shelf, whitewash]
        pronoun: they
        description: Clean enough to make you put your hands behind your back.
  pasture:
    name: The Intake
    region: fell
    description: >-
      A steep field, won from the moor by somebody who should have asked for a rematch. The feeding rack has been butted
      into the shape of a question mark. Ewes stand along the top, taking no sides. You could toil north to an old
      sheepfold, edge west to a cairn, or let go and arrive at the farm, south.
    unlisted: [north, south, west]
    scenery:
      rack:
        synonyms: [feeding rack, turnip tops, tops]
        description: It is empty, and there are old turnip tops trodden in all round it.
      ewes:
        synonyms: [sheep, ewe, flock]
        pronoun: they
        description: >-
          They have heard both rams' points of view. {Flock.standing} are standing up and {flock.lying} are lying down,
          and what you took for another is a boulder.
        actions:
          - verbs: [count]
            message: >-
              {Flock.standing} standing, {flock.lying} lying down, and a boulder. You stay awake.
      field:
        synonyms: [moor, intake, grass]
        description: It is so steep that the thistles have to lean back.
      boulder:
        synonyms: [rock]
        description: It has been dipped twice.
  cairn:
    name: Readers' Cairn
    region: fell
    description: >-
      Every Reader put a pebble here on the way up, to get it out of a shoe, and the cairn is now taller than you are.
      The wind comes over the heather with nothing on its mind but you. The Readers' way comes up from the lane, south,
      and goes on north to a tarn. Lesser paths lead west to a cottage garden and east to a steep field.
    unlisted: [north, south, east, west]
    scenery:
      cairn:
        synonyms: [pebble, pebbles, stones]
        description: About fifteen thousand Thursdays.
        actions:
          - verbs: [climb, search, dig]
            message: It is pebbles all the way through, and each of them was once a nuisance.
          - verbs: [add to, build]
            message: You find that there is, in fact, one in your shoe. Fifteen thousand and one.
          - verbs: [take]
            message: It would be somebody's Thursday.
      heather:
        description: Brown, wiry and going nowhere, like most things that do well up here.
      wind: It has come all the way from the sea to look down your neck.
  garden:
    name: Comma Cottage Garden
    region: fell
    description: >-
      Sprouts stand in ranks before a low white cottage. There is a beehive, shut for the winter, and a water butt with
      a slate on it. Everything has been recently and furiously weeded. The cottage door is west, and the path goes back
      east to the cairn.
    unlisted: [east, west]
    scenery:
      sprouts:
        synonyms: [ranks]
        pronoun: they
        description: Tied to their stakes rather tighter than they need be.
        actions:
          - verbs: [take, pick, eat]
            message: They have been counted, and not in a good mood.
      cottage: It has smoke coming out of it. You had forgotten how nice that looks.
      beehive:
        synonyms: [hive, bees]
        description: A low hum. They have been told, and are drafting a reply.
        actions:
          - verbs: [open, knock, hit, take]
            message: The hum goes up a tone. You withdraw the question.
      butt:
        synonyms: [water butt, slate]
        description: >-
          Chalked on it: "Mind the gander. He has given way only once, to the Vicar, on a very wet day. E.P."
  cottage:
    name: Comma Cottage
    region: fell
    description: >-
      One room, with a peat fire and a wing chair. The walls are papered with a chart of who is related to whom in some
      enormous story, and it has spread to the ceiling. A stair like a ladder goes up to the loft, and the garden is
      east.
    unlisted: [east, up]
    scenery:
      chart:
        synonyms: [walls, ceiling, story]
        description: >-
          Every thread leads back to a Tinker. Nearest to him are the Bellringer (godfather), the Widow (landlady), the
          Giantess (second wife), the Admiral (father-in-law) and the Abbess (long-lost sister). The newest pin has him
          hanging over a gorge.
      fire:
        synonyms: [peat fire, peat]
        description: You stand in front of it until you can feel which foot is which.
        actions:
          - verbs: [poke, stoke, feed]
            message: >-
              "Seven years' acquaintance," says Miss Pell, "before one pokes a person's fire."
      chair:
        synonyms: [wing chair]
        description: It has a dent for each elbow.
        actions:
          - verbs: [sit, sit in, sit on]
            message: Your elbows would not fit the dents, and you are being glared at, approximately.
  loft:
    name: Writing Loft
    region: fell
    description: >-
      A plank table is wedged under the thatch, where a skylight frames the Kettle. The wastepaper basket is the largest
      piece of furniture. The stair goes down, all at once if you let it.
    unlisted: down
    scenery:
      table:
        synonyms: [plank table]
        description: Forty-four years of Wednesday nights have worn the varnish off.
      basket:
        synonyms: [wastepaper basket, drafts]
        description: Most of the drafts in it begin "and then".
        container: open
      skylight:
        synonyms: [kettle, sill]
        description: >-
          The sill is worn where somebody leans on it, on Thursdays, at about the time she would have set out.
        actions:
          - verbs: [open, look through, lean on]
            message: There is the Spout, very small, and something green on it that goes in when it sees you looking.
      thatch:
        synonyms: [roof]
        description: It has pencils stuck in it, wherever she happened to stand up.
  tarn:
    name: Inkwell Tarn
    region: fell
    description: >-
      A round black pond lies in a hollow among the rushes. It is frozen over except for one hole, well out from the
      bank, such as might be made by a small heavy object thrown with feeling. A cart road goes north into a quarry, and
      the path south to the cairn. There is a solitary tree to the west, and a sheepfold to the east.
    unlisted: [north, south, east, west]
    scenery:
      hole:
        synonyms: [tarn, pond, water, ice, object, hollow]
        description: >-
          A fathom down, on a ledge, lies a big iron key. It is too deep for any arm or pole, and too cold for the rest
          of you.
        actions:
          - verbs: [put, fish, dip, lower, throw, drag, fish in, use]
            message: >-
              You lie on the ice and pay out the twine. There is a small, deep click. Up comes the Readers' key, turning
              slowly and dripping.
            tool: magnet-line
            again: There is nothing else down there but the dark.
            effects:
              - move: {readers-key: player}
              - describe: {tarn.hole: "Black water, already skinning over."}
              - score: fish-the-tarn
            nudge: The key at the bottom of the tarn is made of iron.
          - verbs: [put, fish, dip, lower, throw, drag, fish in, use]
            message: The right idea, but you would want the magnet back. Tie something to it first.
            tool: magnet
          - verbs: [put, fish, dip, lower, throw, drag, fish in, use]
            message: The twine floats about. It needs something on the end that iron would take to.
            tool: twine
          - verbs: [swim, dive, enter]
            message: You put in one finger, and it comes out with a strong opinion.
          - verbs: [put, fish, dip, lower, throw, drag, fish in, use]
            message: >-
              You get it wet to no purpose. Nothing stiff will reach, and nothing that reaches will have fingers; it
              will have to be something that iron comes to of its own accord.
            tool: [ash-pole, umbrella, ladder, spade, lance, blunt-lance, poker]
      rushes:
        synonyms: [bank, bootprints, prints]
        pronoun: they
        description: There are two small bootprints among them, planted well apart.
  thorn:
    name: The Lone Thorn
    region: fell
    description: >-
      The only tree on the fell grows here, bent double and all elbows. High in its branches is a nest like a burst
      mattress, which twinkles. It points east, at the tarn.
    unlisted: east
    scenery:
      tree:
        synonyms: [thorn, branches, trunk, branch, spikes]
        description: The first twelve feet are nothing but spikes. After that it looks quite hospitable.
        actions:
          - verbs: [put, lean, prop, set, climb, use]
            message: &ladder You lean the ladder on the thorn, which takes a firm grip of it.
            tool: ladder
            effects: &ladder-effects
              - destroy: ladder
              - reveal: thorn-ladder
              - describe: {thorn.tree: It has your ladder and is not giving it back.}
              - score: raise-the-ladder
            nudge: The thorn cannot be climbed without help. Somebody on the fell must own a ladder.
          - verbs: [shake, hit, cut]
            message: It has been shaken by professionals, all winter, and keeps a piece of your sleeve.
          - verbs: [put, lean, prop, set, climb, use]
            message: It reaches, but it has nowhere to put your feet.
            tool: [ash-pole, lance, blunt-lance]
          - verbs: [throw, tie, climb, use]
            message: The thorn takes it, has a look at it, and lets you have it back. It would never bear you.
            tool: [twine, magnet-line]
      nest: Every small bright thing that goes missing on the fell ends up there, when he is tired of wearing it.
      fell:
        description: It goes on in all directions, being bad for trees.
  nest:
    name: Up the Thorn
    region: treetop
    description: >-
      You are wedged in a fork, being held in several places. The nest is built of twigs, wool and teaspoons, and is
      better furnished than your lodgings. The ladder is somewhere down by your left foot.
    unlisted: down
    scenery:
      nest:
        synonyms: [twigs, wool, teaspoons]
        description: >-
          Everything in it has been turned shiny side up, and there is a worn place where the owner stands to look at
          his reflection.
        container: open
        actions:
          - verbs: [take]
            message: It is woven into the tree, and the teaspoons are load-bearing.
      fork:
        synonyms: [tree, thorn]
        description: It will let you go when it has finished.
  fold:
    name: The Old Fold
    region: fell
    description: >-
      A ring of tumbled wall, each gap in it about the width of a ram. Behind it rises a green mound with a stone
      lintel, where the Founder is buried. A low doorway leads east into the mound. Of the gaps, one gives south on the
      steep field and one west on the tarn.
    unlisted: [south, east, west]
    scenery:
      wall:
        synonyms: [ring, gap, gaps, wool]
        description: There is black wool on one side of each gap and white wool on the other.
      mound:
        synonyms: [lintel, howe, founder]
        description: The lintel says AGNES THRALE, TO BE CONTINUED
        actions:
          - verbs: [climb, dig]
            message: There is a doorway, and she went to some trouble over it.
  howe:
    name: Founder's Howe
    region: barrow
    dark: true
    description: >-
      It is dry in here, and as neat as an airing cupboard. The Founder lies under a plain slab with a flatiron carved
      on it. The earth is soft in four places: at her head, at her foot, by the wall and by the step. The daylight is
      west.
    unlisted: west
    scenery:
      slab:
        synonyms: [flatiron, founder, tomb]
        description: >-
          It says: "I have left a little something for whoever gets past the sheep. Bring a spade, and do not dig the
          whole place up. The fitters had their trick from me" And under that, as if it were a text: {cache.motto}
        actions:
          - verbs: [lift, open, push, move]
            message: She has only just sat down.
      earth:
        name: foot
        synonyms: [feet, foot of the slab]
        description: &patted >-
          The earth there has been patted down by someone who expected it to be dug up. So have the others.
        actions:
          - verbs: &dig [dig, dig in, dig up, dig at, dig by, dig near]
            message: &thimble A foot down, in a pudding cloth, you find a gold thimble.
            when: {has: spade, secret: {cache: foot}}
            unless: {scored: dig-the-howe}
            effects: &thimble-effects [move: {thimble: player}, score: dig-the-howe]
            nudge: &where-to-dig
              - Read what the Founder has put on her slab.
              - The fitters' trick is the one on the sampler. Take the initials of her text.
          - &dig-amiss
            id: dig amiss
            verbs: *dig
            message: >-
              A foot down you find a clothes peg, with a label on it: READ IT AGAIN. You fill in the hole.
            when: {has: spade}
            unless: {scored: dig-the-howe}
            otherwise:
              - when: {scored: dig-the-howe}
                text: She said a little something.
                otherwise: Not with your hands. She did say.
            repeat: true
            effects: [set: dug-amiss]
      head:
        synonyms: [head of the slab]
        description: *patted
        actions:
          - verbs: *dig
            message: *thimble
            when: {has: spade, secret: {cache: head}}
            unless: {scored: dig-the-howe}
            effects: *thimble-effects
            nudge: *where-to-dig
          - *dig-amiss
      wall:
        synonyms: [walls]
        description: *patted
        actions:
          - verbs: *dig
            message: *thimble
            when: {has: spade, secret: {cache: wall}}
            unless: {scored: dig-the-howe}
            effects: *thimble-effects
            nudge: *where-to-dig
          - *dig-amiss
      step:
        synonyms: [doorstep]
        description: *patted
        actions:
          - verbs: *dig
            message: *thimble
            when: {has: spade, secret: {cache: step}}
            unless: {scored: dig-the-howe}
            effects: *thimble-effects
            nudge: *where-to-dig
          - *dig-amiss
      floor:
        synonyms: [earth, soft earth, soil, ground, places]
        description:
          - when: {scored: dig-the-howe}
            text: You have patted it down again as you found it.
            otherwise: There are four soft places, and she would like you to pick the right one.
        actions:
          - &dig-where
            verbs: [dig, dig in, dig up]
            message:
              - when: {scored: dig-the-howe}
                text: She said a little something.
                otherwise: Where? You could dig at the head, the foot, the wall or the step.
    actions:
      - *dig-where

  # The quarry

  quarry-floor:
    name: Quarry Floor
    region: quarry
    description: >-
      Half the hill has been taken away to keep the rain off other places. Cliffs of wet slate go up on three sides, and
      the spoil heaps tick and slither to themselves. A tramway runs north to the foot of the cliff, and the road south
      to the tarn. There is a long shed on the east, and on the west, a good way from everything, the copper door of the
      Powder House.
    unlisted: [north, south, east, west]
    scenery:
      cliffs:
        synonyms: [slate, hill, cliff]
        pronoun: they
        description: Purple, and ruled in lines like an exercise book.
        actions:
          - verbs: [climb]
            message: Wet slate is what they put on roofs so that nothing shall stay there.
      spoil-heaps:
        synonyms: [heaps, spoil, heap]
        pronoun: they
        description: Nine parts in ten of everything dug here. The quarrymen are said to have been philosophical.
        container: open
        actions:
          - verbs: [dig, climb]
            message: >-
              For every foot you gain, a yard comes down to meet you. Anything that was dropped here is still on top.
  shed:
    name: Dressing Shed
    region: quarry
    description: >-
      Here slates were split and trimmed into Duchesses, Countesses and Wide Ladies. A treadle grindstone stands at the
      end of the workbench. They left, in order of rank, by the west.
    unlisted: west
    scenery:
      grindstone:
        synonyms: [treadle, stone, wheel]
        description: It would put a point on anything that had a long enough handle to hold it by.
        actions:
          - verbs: [put, use, turn, sharpen, grind]
            message: &grind >-
              You work the treadle and lean the lance into the sparks. When you stop, the point is so fine that it is
              hard to say where it leaves off.
            tool: blunt-lance
            effects: &grind-effects
              - transform: {blunt-lance: lance}
              - score: grind-the-lance
      workbench:
        synonyms: [bench, drawer]
        description: It has a deep drawer, and a groove where the foreman drummed his fingers.
        container: shut
      slates:
        synonyms: [duchesses, countesses, ladies, slate]
        pronoun: they
        description: Those really are the names of the sizes. It was a lonely job.
        actions:
          - verbs: [take, split, break]
            message: One does not pick up a Duchess.
  magazine:
    name: Powder House
    region: powder
    description: >-
      The walls are four feet thick and the roof is held on with hope, so that any mistake will go upwards. A placard
      gives the whole art of blasting. The kegs under it are marked POWDER, TEA, SAND and FLOUR, and there is a
      memorandum about them. Elsewhere is to the east.
    unlisted: east
    scenery:
      placard: 1. PUT KEG IN SHOT HOLE. 2. LIGHT FUSE. 3. BE ELSEWHERE.
      roof:
        synonyms: [walls]
        description: The roof is a good deal newer than the walls.
      memorandum:
        synonyms: [memo, note]
        description: >-
          "To discourage pilfering, I have moved the four labels, so that not one is now on the right keg. J.S."
      powder-label:
        name: kegs
        synonyms: [labels, label, keg marked powder, powder keg, leaks]
        pronoun: they
        description: &leaks >-
          The keg marked POWDER is leaking {first-leak}, and the keg marked {first-leak.label} is leaking {second-leak}.
          The other two are tight, and weigh the same. You could carry one, and would like it to be the right one.
        actions:
          - verbs: [take]
            message: >-
              The one marked POWDER is leaking {first-leak}, which is no way to move a wall. You might take the tea keg,
              the sand keg or the flour keg, when you have thought which.
          - &bung
            verbs: [open, shake, smell, taste, hit, break]
            message: >-
              It is hooped and bunged and gives nothing away, and this is not a room in which to hit things. Think.
      tea-keg:
        synonyms: [keg marked tea]
        description: *leaks
        actions:
          - verbs: [take]
            message: &right-keg >-
              You tip it on to your shoulder, and find a fuse coiled on the underside. It is not {powder}.
            when: {secret: {powder: tea}, at: {keg: nowhere}, hidden: adit.fuse}
            effects: &keg-effects [move: {keg: player}, set: keg-chosen, destroy: "magazine.{powder}-keg"]
            nudge: &which-keg
              - No keg has the right label, and two of them are leaking. Examine them.
              - >-
                The leaks tell you what is in two. That leaves two kegs, and two things to be in them; and one of those
                things cannot be in the keg that bears its name.
          - &wrong-keg
            id: take amiss
            verbs: [take]
            message: >-
              You get it as far as the door, where the light is better, and find that it has no fuse and never will
              have. You carry it back. Not one label is right; it can be done by thinking, which weighs less.
            when: {at: {keg: nowhere}, hidden: adit.fuse}
            otherwise: One keg is enough for anybody.
            repeat: true
            effects: [set: keg-mistaken]
          - *bung
      sand-keg:
        synonyms: [keg marked sand]
        description: *leaks
        actions:
          - verbs: [take]
            message: *right-keg
            when: {secret: {powder: sand}, at: {keg: nowhere}, hidden: adit.fuse}
            effects: *keg-effects
            nudge: *which-keg
          - *wrong-keg
          - *bung
      flour-keg:
        synonyms: [keg marked flour]
        description: *leaks
        actions:
          - verbs: [take]
            message: *right-keg
            when: {secret: {powder: flour}, at: {keg: nowhere}, hidden: adit.fuse}
            effects: *keg-effects
            nudge: *which-keg
          - *wrong-keg
          - *bung
  incline-foot:
    name: Foot of the Incline
    region: quarry
    description: >-
      Two pairs of rails go up the cliff at an angle that is really a wall. A cable lies between them, by which a loaded
      wagon coming down would haul an empty one up. One stands ready to take you up. The Winding House is east, and the
      tramway goes south to the quarry floor.
    unlisted: [south, east, up]
    scenery:
      rails:
        synonyms: [cliff, pairs, wall]
        pronoun: they
        description: Glazed with ice, and not for climbing.
        actions:
          - verbs: [climb]
            message: You go up a yard, and come down a yard and a half.
      cable:
        description: It runs up the cliff, round something, and back down to the Winding House.
        actions:
          - verbs: [pull, climb, cut]
            message: It is as thick as your wrist, and takes its orders from the Winding House.
  winding-house:
    name: Winding House
    region: quarry
    description: >-
      A drum as tall as a haystack fills the building, wound with cable. The brake lever comes up through the floor
      beside it, polished by one man's hand, and he has chalked a table on the wall. The cable goes out to the west, and
      so may you.
    unlisted: west
    scenery:
      drum:
        synonyms: [axle, bearings, cable, rust]
        description: Its bearings are red with rust. The oil was one of the economies.
        actions:
          - verbs: &grease [oil, lubricate, grease, pour, put, rub, use]
            message: You go round the bearings with the can. The drum drinks it all and gives a small, grateful creak.
            tool: oil-can
            again: It has had plenty.
            effects: &greased
              - set: drum-oiled
              - describe: {winding-house.drum: Its bearings gleam.}
            nudge: The winding drum has rusted solid. Somebody in the quarry hid some oil from the Treasurer.
          - id: butter
            verbs: [grease, butter, oil, lubricate, put, rub, spread, use]
            message: You butter the bearings, right to the edges. The drum gives a small, well-fed creak.
            tool: butter
            again: It has had plenty.
            effects: *greased
            nudge:
              - The winding drum has rusted solid, and there is no oil to be had. Anything greasy would do.
              - The farm has a dairy.
          - verbs: *grease
            message: That is wet, but it is not slippery. The bearings want something with fat in it.
            tool: [vinegar, ink, tonic, honey]
          - verbs: [hit, turn, push]
            message: It has gone beyond persuasion. Rust has to be got round.
            unless: {flag: drum-oiled}
      lever:
        synonyms: [brake, brake lever, floor, spring]
        description: HOLD TO RUN, it says. It moves over ten notches, against a spring like a bedstead.
        actions:
          - verbs: [pull, push, release, move, use, hold, set]
            message: >-
              The drum turns over in its sleep, and outside a wagon starts up the cliff without you. You let go to run
              after it, and the lever springs back. It needs one to ride, and one to stay here and do as he is told.
            when: {flag: drum-oiled}
            unless: {flag: incline-running}
            otherwise:
              - when: {flag: incline-running}
                text: The incline is running. Leave well alone.
                otherwise: >-
                  The brake comes off, and the drum stays exactly where it is, held by rust. You put the lever back.
            repeat: true
            effects:
              - set: lever-tried
            nudge: The incline is worked from the Winding House.
          - verbs: [tie, wedge, jam, prop]
            message: >-
              The spring would go through that like cheese. It was made so that there should always be a man on it.
          - id: set a notch
            verbs: [set, move, put, turn]
            words: "*"
            message: >-
              It will stay at no notch unless it is held there. If somebody else had hold of it, you could SAY which.
      building:
        description: It was put on over the drum afterwards, like a tea cosy.
      table:
        synonyms: [chalk, wall, notches, notch]
        description: >-
          NOTCHES. Empty wagon, YAN. Miss P., {notch.reader}. Anybody else, {notch.extra} more than Miss P. The
          brakesman was evidently brought up on the farm.
  incline-head:
    name: Head of the Incline
    region: heights
    description: >-
      A shelf in the mountainside, with a sentry box for the brakesman and a very great deal of air. The town is a spilt
      box of dominoes. From here you can see how small a thing it would be to somebody who could fly. A tunnel opens to
      the north, and the wagon is the only way down that you would care for.
    unlisted: [north, down]
    scenery:
      sentry-box:
        synonyms: [box, brakesman]
        description: >-
          The brakesman has gone. Inside he has pencilled, week after week, "Miss P. up 2.10, down 6.30, smiling."
        container: open
        seat: in
      town:
        synonyms: [dominoes]
        description: You can cover it with your thumb. You take your thumb away again quickly.
      air:
        synonyms: [shelf, mountainside, edge, drop]
        description: It begins a few inches from your boots, and there is no end of it.
  adit:
    name: The Adit
    region: heights
    dark: true
    description:
      - A tunnel runs level into the mountain from the daylight, south, with a handrail at the height of a small woman.
      - when: {flag: wall-down}
        text: It goes on north through a heap of rubble, and smells like the morning after a celebration.
        otherwise: >-
          After forty paces it has been stopped by a new brick wall, with a shot hole left at the bottom by a bricklayer
          who disapproved.
    unlisted: [north, south]
    scenery:
      shot-hole:
        synonyms: [hole, wall, brick wall, bricks, bottom, bricklayer]
        description: >-
          The hole is round, and about as big as a small barrel. Beside it the bricklayer has scratched IN CASE ANYONE
          SEES SENSE.
        actions:
          - verbs: [put, load, fill, blast, blow up, use]
            message: The keg goes in as if measured for it, leaving a yard of fuse hanging out.
            tool: keg
            effects:
              - destroy: tool
              - reveal: adit.fuse
              - describe: {adit.shot-hole: "The keg is in the hole, and the fuse is waiting to be lit."}
            nudge: The bricklayer left a hole in his wall, and the quarry has a Powder House.
          - verbs: [hit, break]
            message: >-
              It is four bricks thick, and laughs at that. The quarrymen did not take half a hill away by hitting it.
      fuse:
        synonyms: [keg, powder]
        description: A yard of it, which is about three turns' worth.
        hidden: true
        actions:
          - verbs: [light, burn, ignite, use]
            message: The fuse spits and starts to walk. Step three was BE ELSEWHERE.
            when: {any: [{has: matches}, {has: candle, lit: candle}]}
            otherwise: It wants a naked flame. The Waterworks lamp was designed by someone who had thought of this.
            again: It is lit. It is very much lit.
            effects:
              - set: fuse-lit
            nudge: A fuse wants a match.
      handrail:
        synonyms: [tunnel, rail, mountain]
        description: It has been put up with great care by someone with very large hands, or claws.
        actions:
          - verbs: [hold, touch, take]
            message: It is a little low for you, and has been sanded so that there should not be a single splinter.
      rubble:
        synonyms: [bricks, wall, heap]
        description: The most expensive economy the Corporation ever made.
        hidden: true
  cathedral:
    name: The Cathedral
    region: deeps
    dark: true
    description: >-
      The quarrymen broke into this cavern by accident and took their caps off. Your light gets a little way up the
      walls and comes back. The floor is deep in ash, with a narrow path trodden across it. It comes from the adit,
      south, and makes for a gleam of daylight in the north. There is a side cave to the east.
    unlisted: [north, south, east]
    scenery:
      ash:
        synonyms: [floor, path]
        description: Three hundred years of somebody's throat-clearing. Here and there it has clotted.
        actions:
          - verbs: [dig, search, take]
            message: It is soft, and still faintly warm, and one of the clots moves over to make room.
      walls:
        synonyms: [cavern, roof]
        pronoun: they
        description: They go up for as long as you care to look.
      caps:
        synonyms: [quarrymen]
        pronoun: they
        description: >-
          The quarrymen's caps are still in a row on a ledge. It never seemed the right moment to put them back on.
        actions:
          - verbs: [take, wear]
            message: It still does not seem the right moment.
  grotto:
    name: Bait Cabin
    region: deeps
    dark: true
    description: >-
      The quarrymen ate their dinners in this side cave, because the back wall was warm. They built a table out of one
      slate and scratched the minutes of their debates on it. The great cavern yawns to the west.
    unlisted: west
    scenery:
      table:
        synonyms: [minutes, slate, debates]
        description: >-
          "That a clinker goes for a light as a bull for a flag, and is no trouble to a man who can do without: carried.
          That a dragon could be beaten with a sharp lance, by one who watched what she did before she did it: carried.
          That he ought to be ashamed: carried."
      wall:
        synonyms: [back wall, cave, quarrymen, patches]
        description: The quarrymen have left a row of shiny patches on it, one to each back.
        actions:
          - verbs: [touch, lean, lean on]
            message: You fit your back to one of the patches. It is like being leant on by a cow that has died.

  # The Kettle

  porch:
    name: The Readers' Porch
    region: deeps
    description: >-
      Daylight falls down a shaft on to a doorstep, a boot scraper and a pot of dead geraniums. It is so like anybody's
      porch that it takes you a moment to notice the scorch marks. There is a green front door to the north, and the
      cavern is south.
    unlisted: [north, south]
    scenery:
      geraniums:
        synonyms: [pot]
        pronoun: they
        description: They were watered until quite lately, from a great height.
        actions:
          - verbs: [water, take, lift, search]
            message: They are past help, and there is no key under them. She has heard about that.
      scorch-marks:
        synonyms: [marks]
        pronoun: they
        description: They are at the level of a sigh.
      doorstep:
        synonyms: [step, saucers, milk, saucer]
        description: >-
          Five saucers of milk have been put out on it and have frozen, one for each Thursday. She was not sure what
          Readers like.
        actions:
          - verbs: [drink, take]
            message: You are not sure what Readers like, either, but it is not that.
      shaft:
        synonyms: [daylight]
        description: It was bored from below, in one go, for the geraniums.
      boot-scraper:
        description: Wrought iron, in the form of a knight lying down.
        actions:
          - verbs: [use, scrape, wipe]
            message: You take off the worst. There will be a mat inside for the rest.
    actions:
      - verbs: [wipe my feet, scrape my feet, scrape my boots, wipe my boots]
        message: You take off the worst on the scraper. There will be a mat inside for the rest.
  cloakroom:
    name: Cloakroom
    region: kettle
    description: >-
      Twelve pegs are fixed to the living rock, and there is a hole drilled for a thirteenth. Most of the floor is
      doormat. A polished passage leads north, and the green door is south.
    unlisted: [north, south]
    scenery:
      doormat:
        synonyms: [mat, floor, feet, boots, shoes]
        description: It does not say WELCOME. It says WIPE YOUR FEET.
        actions:
          - verbs: [wipe, clean, use, wipe feet on]
            message: You wipe your feet, left and right, and then the left again. "Thank you," says the mountain.
            effects:
              - set: feet-wiped
              - score: wipe-your-feet
            again: They are as clean as they will ever be.
            nudge: Read the doormat.
      pegs:
        synonyms: [peg, rock]
        pronoun: they
        description: On the twelfth hangs nothing at all, and it has been dusted.
        actions:
          - verbs: [hang, put]
            message: You try it on the twelfth peg, and the whole mountain draws in its breath. You take it down again.
            tool: [cap, dressing-gown, umbrella, bowler]
      hole:
        synonyms: [thirteenth]
        description: It is quite fresh, and has been blown clean. Somebody has not given up as thoroughly as she thinks.
  gallery:
    name: Gallery of Readers
    region: inner
    description: >-
      Twelve portraits have been scratched into the wall with the point of a claw. They are very good. Each shows a
      person looking down at a page, since that is how the artist always saw them. There is a library to the west, a
      pantry to the east and the cloakroom to the south. To the north is a very large arch, with breathing beyond it.
    unlisted: [north, south, east, west]
    scenery:
      portraits:
        synonyms: [portrait, wall, readers, person, page]
        pronoun: they
        description: >-
          They begin with a laundress and end with a small woman in spectacles. Under each is the number of Thursdays.
          Under the last, the number has been gone over several times.
      signature:
        synonyms: [artist, claw]
        description: >-
          The artist has signed each one with a small burn. The claw has slipped only once, on the last, near the eyes.
  library:
    name: The Tale
    region: inner
    description: >-
      Six hundred volumes go up into the dark on shelves cut from the rock, all with the same title, and the Index has a
      desk to itself. A set of library steps has been provided for visitors, and a pair of padded tongs for the owner.
      The gallery is east.
    unlisted: east
    scenery:
      volumes:
        synonyms: [shelves, books, title, rock, shelf]
        pronoun: they
        description: >-
          You try one in the middle, and another near the top. Commas, dashes, semicolons by the thousand; but it is all
          one sentence.
      tongs:
        synonyms: [pair, owner]
        pronoun: they
        description: The velvet has been renewed many times. The owner rereads.
        actions:
          - verbs: [take, use]
            message: You can just lift one end.
      steps:
        synonyms: [library steps]
        pronoun: they
        description: They are on wheels. You resist.
        actions:
          - verbs: [climb, ride, push]
            message: You go up, push off, and sail past eighty years of the Tinker. Nobody need ever know.
      index:
        synonyms: [desk]
        description: &gifts >-
          It falls open at GIFTS, PARTING. "From the Abbess, a girdle. From the Admiral, a telescope; exchanged, at the
          Admiral's request, for a chain. From the Bellringer, a rope. From the Giantess, her heart; also a plait. From
          the Widow, a sock, afterwards continued as a scarf."
        actions:
          - verbs: [consult, search, open]
            message: It falls open at the page that was last wanted. You have only to READ it.
    actions:
      - verbs: [look up]
        words: "*"
        message: *gifts
  pantry:
    name: Readers' Pantry
    region: inner
    description: >-
      A nook has been fitted up with everything that a person might need, by someone who has only had persons described
      to her. There are nine teapots, a larder, and a chair nailed to the wall at a convenient height. The gallery is
      west.
    unlisted: west
    scenery:
      teapots:
        synonyms: [teapot, nook]
        pronoun: they
        description: One is for tea. The others are in case.
        actions:
          - verbs: [open, search, take, pour]
            message: >-
              Eight are empty, and the ninth has a cosy in it. She has been told that it keeps the pot warm, but not
              where.
      larder:
        description: It is labelled FOOD (THEIRS).
        container: shut
      chair:
        synonyms: [wall]
        description: Convenient, that is, for conversation.
        actions:
          - verbs: [sit, sit on, sit in, climb]
            message: It is eleven feet up. She used to lift them into it, until one of them explained.
  hearth:
    name: The Hearth
    region: home
    description: >-
      The inside of the mountain is one round room, glazed like a jug by centuries of breath. In the middle of the
      floor, on a rag rug, stand an armchair and a lectern. On the lectern a great book lies open. A ramp winds up to
      the sky and a slope goes west to a lake. Something gleams yellow in an alcove to the east, and the gallery is
      south.
    unlisted: [south, east, west, up]
    scenery:
      book:
        synonyms: [great book, tale, story, page, lectern, sentence, end, the end]
        description:
          - >-
            In a small clear hand the page runs: "and the Tinker, hanging over the gorge by the parting gift of his
            {lifeline.relation}, felt a tug, and looked up, and saw" - and there a different hand has put THE END in
            capitals.
          - when: {flag: end-turned}
            text: >-
              After that comes your own: "of the {lifeline}, and who was holding it,"
            otherwise: To save ink, it has not added a full stop. There is room to WRITE more, if you can think what.
        actions:
          - id: write in
            verbs: &write [write, add, write in, write on]
            words: &end-of-the-line ["of the {lifeline}", "of a {lifeline}", "of his {lifeline}", "of her {lifeline}",
              "of {lifeline}", "of that {lifeline}", "of the {lifeline.giver}'s {lifeline}", "of his
                {lifeline.relation}'s {lifeline}"]
            message: &write-on >-
              You dip the pen. The page says that the Tinker looked up, and saw THE END, and you put the nib down just
              after it and write "of the {lifeline}," and then, because the pen seems to expect it, "and who was holding
              it," and you read that aloud, comma and all. There is a long silence. "That is a quibble," says Maud.
              "That is the most barefaced, pettifogging - who? Who was holding it?"
            when: &a-proper-reader {has: [pen, ink], flag: [has-standing, on-first-names]}
            unless: {flag: end-turned}
            effects: &write-on-effects
              - set: end-turned
              - score: turn-the-end
            nudge: &go-on
              - >-
                Nothing can be taken out of the book, but there is no full stop. Could THE END be the end of something
                else?
              - >-
                He is hanging from something, and looking up. The page says whose gift it was; ask Maud who that is, and
                read the Index in the library.
              - WRITE the three words that make it the end of the thing that he is hanging from.
          - &written-enough
            verbs: *write
            message: >-
              She has put a claw over the inkwell without noticing. "Never mind writing it. Who? Just SAY." It strikes
              you that twelve Readers were asked something of the kind every week, and that the water stayed hot.
            when: {flag: end-turned}
          - &stop-threatened
            id: write a full stop
            verbs: *write
            words: &full-stop [full stop, dot, period]
            message: >-
              The nib is an inch from the paper when you notice that the breathing has stopped. "If you make that mark,"
              says Maud, "it will be over, properly, and I shall have to keep my word. I should be quite sure."
            unless: {flag: warned-of-the-stop}
            effects:
              - set: warned-of-the-stop
          - &stop-made
            id: write a full stop
            verbs: *write
            words: *full-stop
            message: It is a very small dot. The dragon looks at it for a long time.
            when: {flag: warned-of-the-stop}
            effects:
              - lose: >-
                  "So that is what they are like," she says. "Thank you. It is better to know." She moves the book
                  somewhere safe, and keeps her word, beginning with the Waterworks.
          - &does-not-join
            verbs: *write
            words: "{lifeline}"
            message: >-
              You try it aloud first. "That is the very thing that he is hanging from," says Maud, "but it doesn't join
              on. 'Looked up, and saw THE END' - and then what is the next word? It need only be a small one. Keep it
              plain."
          - &wrong-gift
            verbs: *write
            words: [rope, scarf, plait, chain, girdle, telescope, sock, heart, gift, string, line, ladder]
            message: >-
              You try it aloud first, and Maud's head comes up, and goes down again. "Oh, that was nearly something. But
              it must be the very thing, by name, and I should know. It says whose gift it was. A Reader asks, or looks
              it up."
          - &all-die
            verbs: *write
            words: [died, die, dies, dead, death, killed, fell, falls, perished, drowned]
            message: >-
              You try it aloud first. "Everybody does," says Maud. "I have had twelve of you do it. I do not need it in
              a book as well." She waits until you have moved the pen away.
          - &ever-after
            verbs: *write
            words: [happily, happy, ever after, married, home, saved, rescued, safe]
            message: >-
              You try it aloud first. "How nice for him," says Maud. "And then you would all go away, feeling that it
              had come out well. That is only a full stop with a ribbon on."
          - &all-a-dream
            verbs: *write
            words: [dream, woke, awoke, mistake, not the end]
            message: >-
              You try it aloud first. "That is taking it back," says Maud. "The ninth Reader tried it with a shipwreck,
              and I did not speak to him until Easter. It says THE END. It must go on saying it, and mean something
              else."
          - &to-be-continued
            verbs: *write
            words: [comma, to be continued, and then, thursday]
            message: >-
              You try it aloud first. "It is the right spirit," says Maud, "but he would still have looked up and seen
              THE END, and what sort of thing is that to see? One sees the end of something."
          - &end-of-what
            verbs: *write
            words: of
            message: >-
              You try it aloud first. "'The end of,'" says Maud slowly. "Oh. Oh, that is low. Go on. No - he could not
              see that, from where he is. He felt a tug, and he looked up. What is he hanging from?"
          - &anything-else
            verbs: *write
            words: "*"
            message: >-
              You try it aloud first. "I dare say," says Maud, "but it is all one sentence, and it has to follow on.
              Read what is there. He looked up, and saw THE END, and your words come next."
          - &write-what
            verbs: [write, add, write in, write on, continue, finish, amend, edit, sign, use]
            message: >-
              The pen hangs over the page. "It does not do it by itself," says Maud. "They all hope so. You must WRITE
              some particular words, and they must follow on from what is there."
          - verbs: [erase, rub, cross out, tear, rip, burn, cut, break]
            message: >-
              "Nothing is ever taken out," says the dragon. "Agnes gave the Tinker two left legs in volume nine, and he
              has had to manage. One can only go on."
          - verbs: [close]
            message: >-
              You put a hand to the cover, and she flinches. "That is how Edith left off," she says. "But she always
              said something as she did it. It was only the one word, and I used to live on it."
            when: {flag: end-turned}
          - verbs: [take, close]
            message: >-
              "It stays where it is," says the dragon, not loudly.
          - verbs: [hide behind, get behind, go behind, dodge behind, stand behind, shelter behind]
            message: &behind-the-book >-
              You get behind the lectern. She sees what is between you, and swallows the whole breath, and it does her
              no good.
            when: {threat: dragon.breath}
            otherwise: You stand behind the lectern. It is where Readers stand, and she looks away.
            repeat: true
            effects: [foil: dragon, wound: {dragon: 10}]
        instead:
          - &not-a-reader
            of: [write, add, write in, write on, continue]
            unless: {any: [*a-proper-reader]}
            message:
              - A claw comes down across the page. "That book is written in by a Reader," says the dragon.
              - unless: {flag: has-standing}
                text: >-
                  "I have not been shown a sealed warrant."
              - unless: {flag: on-first-names}
                text: She adds that a Reader would have called her by her name.
              - unless: {has: pen}
                text: She looks for the Reader's pen, which Edith had.
              - unless: {has: ink}
                text: >-
                  "And it is usual to bring ink."
          - &not-now
            of: [write, add, write in, write on, continue, say]
            when: {provoked: dragon}
            message: >-
              "One thing or the other," says the dragon. "If you have thought better of it, you can APOLOGISE."
      armchair:
        synonyms: [chair, cushion]
        description: The cushion has been plumped, and plumped again, and has a small scorched hole in it.
        actions:
          - verbs: [sit, sit in, sit on, lie]
            message: >-
              You sit. It has been worn to fit twelve people, and makes room. The dragon, without seeming to know that
              she is doing it, folds her claws and puts her chin on them.
      glaze:
        synonyms: [mountain, walls]
        description: >-
          The inside of the mountain is as brown and smooth as toffee. One band of it, all the way round, is paler,
          where she scratches her back.
      rag-rug:
        synonyms: [floor]
        description: It is made of surcoats, cut into strips. You can still make out a lion here and there.
    instead: [*not-now, *not-a-reader]
    actions:
      - verbs: [thursday, next thursday, next week]
        message: &thursday >-
          You shut the book. "Thursday," you say.
        when: {flag: end-turned}
        otherwise: '"Don''t," says the dragon. "There is nothing to have one for."'
        effects: &thursday-effects
          - set: tale-resumed
          - pacify: dragon
          - score: settle-the-matter
          - win: >-
              She stares at you; and then she laughs, and has to turn her head and do it into the lake, which boils. By
              the time you get down the fell the gutters are running, the ducks are afloat, and Miss Pell is at her gate
              with a list of everything you must not do to the Tinker. You have eleven shillings a week, a peg of your
              own and six days to think who was holding the {lifeline}, and as you walk down into the steam it begins to
              come to you,
        nudge: &only-lonely
          - >-
            She has asked you a question. Think what the rock said about her, and whether it is an answer that she
            needs.
          - >-
            If she knew what happened next, she would have nothing to look forward to. She wants to know that you will
            be back.
          - SAY the day on which Readers come.
      - verbs: [say]
        words: "*"
        message: &not-that >-
          "That is not what a Reader says," says Maud. She has hold of the edge of the rug. "You will be going down that
          hill in a minute, and I shall be here, and I want to know - I want to know who was holding it. And when I am
          to be told."
        when: {flag: end-turned}
      - id: say maud
        verbs: [say maud, maud, call her maud, call dragon maud]
        message: &name >-
          "Maud," you say. All round the room, coil after coil, something lets go that has been clenched for thirty-nine
          days. "You went through the pipes," she says. "On your knees. Well. Nobody said that you might, but you may."
        when: {flag: name-known}
        otherwise: &hearsay >-
          "Somebody has told you that," says the dragon. "It doesn't count unless you have been to the spring and seen
          where she wrote it."
        again: &yes >-
          "Yes," says Maud. "Don't wear it out."
        effects: &name-effects
          - set: on-first-names
          - score: say-her-name
        nudge: You know her name now. Say it.
      - id: continue the tale
        verbs: *write
        words: *end-of-the-line
        message: *write-on
        when: *a-proper-reader
        unless: {flag: end-turned}
        effects: *write-on-effects
        nudge: *go-on
      - *written-enough
      - *stop-threatened
      - *stop-made
      - *does-not-join
      - *wrong-gift
      - *all-die
      - *ever-after
      - *all-a-dream
      - *to-be-continued
      - *end-of-what
      - *anything-else
      - *write-what
      - verbs: [read the book to maud, read the book to the dragon, read to maud, read to the dragon, read to her, read
          aloud]
        message: >-
          You read as far as THE END, and your voice, finding nothing there to stop at, stays up. The dragon has lifted
          her head. "Go on," she says; and then, "No. There isn't any more. Somebody would have to write it."
        unless: {flag: end-turned}
        otherwise: She has it by heart already, and is waiting to be told who.
      - &pardon
        id: beg pardon
        verbs: [apologize, surrender, yield]
        message: >-
          You lower your arm, and say that you are sorry. She lets out the breath that she was saving, a little at a
          time. "The fourth Reader began by throwing a boot," she says. "We will say that you were nervous."
        when: {provoked: dragon}
        repeat: true
        effects: [foil: dragon, calm: dragon]
  lake:
    name: The Boiler
    region: home
    description: >-
      A lake fills this cave from wall to wall, and the mouth of a pipe drinks from the far side. On the shore is a
      groove where a very long chin has rested. This is the entire Waterworks; the rest is just delivery. The slope goes
      back east to the Hearth.
    unlisted: east
    scenery:
      lake:
        synonyms: [water, cave, wall, shore, waterworks]
        description: Stone cold, with a few rings spreading where the roof drips. You had pictured more machinery.
        actions:
          - verbs: [swim, dive, enter, drink, touch]
            message: It is so cold that it feels sharp. The whole town has been getting into this.
          - verbs: [blow, breathe, blow on, heat]
            message: You breathe on it. It is a start.
      groove:
        synonyms: [chin]
        description: >-
          One breath every quarter of an hour, day and night, for three hundred years. Nobody has ever sent up so much
          as a card.
        actions:
          - verbs: [lie, lie in, sit in, enter]
            message: You fit into the part worn by her lower lip.
      pipe:
        synonyms: [mouth]
        description: >-
          It has a Corporation plate on it: NATURAL HOT SPRING.
  hoard:
    name: The Hoard
    region: vault
    description: >-
      There is gold, of course, shovelled to the sides like snow. The place of honour goes to a ledge of things that
      Readers have left behind: odd gloves, cough sweets, a hairnet. Each has a label. The Hearth is west.
    unlisted: west
    scenery:
      gold:
        description: >-
          Mostly coins of countries that have since been cancelled. It has melted together, and you could as soon pocket
          a road.
        actions:
          - verbs: [take, dig, climb]
            message: It is all one piece, and weighs about as much as the Town Hall.
      ledge:
        synonyms: [gloves, sweets, cough sweets, hairnet, label, labels, things]
        description: >-
          "Obadiah's. He did the voices." "Ann's. Could not spell, never once late." "Edith's. Will want it when she
          comes back."
        actions:
          - verbs: [take, eat]
            message: Of everything in the mountain, these are what she would miss.
  spout:
    name: The Spout
    region: home
    description: >-
      You come out on a ledge at the very lip of the mountain, beside a teacup you could bathe in. The whole valley lies
      below. The rock is worn smooth on the side that overlooks the lane. The ramp winds down again.
    unlisted: down
    scenery:
      teacup:
        synonyms: [cup]
        description: It was a font once. It has a skin of ice on it and has not been touched.
        actions:
          - verbs: [drink, enter, take]
            message: It is stewed, frozen, and not yours.
      valley:
        synonyms: [lane, rock, ledge, lip, mountain]
        description: >-
          From here you would see anyone who started up the lane, the moment they started. You would also see them not.
        actions:
          - verbs: [wave, wave at]
            message: Far down on the fell, something flashes in a skylight.

portals:

  # Nether Scalding

  stores-door:
    from: office
    direction: west
    to: stores
    description: a door marked STORES
    back-description: the office door
    name: stores door
    door: shut
  office-door:
    from: office
    direction: north
    to: yard
    description: the front door, which gives on the yard
    back-description: the front door of the office
    name: front door
    synonyms: [office door, yard door]
    door: shut
  yard-gate:
    from: yard
    direction: east
    to: market
    description: an iron gate
    back-description: the Waterworks gate
    name: gate
    synonyms: [iron gate, ice, latch, icicle, town]
    details: The latch is inside a lump of ice as big as a ham. It wants persuading.
    when: {flag: gate-thawed}
    otherwise: The gate is frozen shut, and looks as if it would need persuading.
    actions:
      - verbs: [hit, break, knock, tap, use]
        message: >-
          The ice drops off in one piece and the gate swings. It is the first thing the Waterworks has fixed in
          thirty-nine days.
        tool: mallet
        again: It has been persuaded.
        effects:
          - set: gate-thawed
          - describe: {yard-gate: "It swings freely, and has a fresh dent."}
          - score: free-the-gate
        nudge: The ice on the yard gate needs a knock from something in the stores.
      - verbs: [hit, break]
        message: That only chips it, and the gate is Corporation property. There is a mallet for this in the stores.
        tool: weapon
      - verbs: [open, push, pull]
        message: The latch is frozen solid, and is not open to reason.
        unless: {flag: gate-thawed}
  bakery-door:
    synonyms: [shop door]
    from: market
    direction: south
    to: bakery
    description: Oddy's Bakery
    back-description: the Market Place
  hall-steps:
    from: market
    direction: east
    to: hall
    description: the Town Hall
    back-description: the Market Place
  treasury-door:
    from: hall
    direction: east
    to: treasury
    description: the Treasurer's office
    back-description: the entrance hall
  parlour-stairs:
    from: hall
    direction: up
    to: parlour
    description: a staircase to the Mayor's Parlour
    back-description: the staircase to the hall
    name: staircase
    synonyms: [stairs]
  muniment-door:
    from: hall
    direction: down
    to: muniments
    description: a black door marked MUNIMENTS
    back-description: the black door to the hall
    name: black door
    synonyms: [steps, basement]
    details: >-
      Muniments are a town's old papers. The lock is black, and a slip on the door says that the key was lent to the
      Waterworks clerks.
    door: locked
    key: black-key
    nudge: The town's old papers are under the Town Hall, and the Waterworks clerks were the last to borrow the key.
  street-foot:
    from: market
    direction: north
    to: street
    description: Flannel Street
    back-description: the Market Place
  inn-door:
    from: street
    direction: west
    to: inn
    description: an inn called the Boiled Owl
    back-description: Flannel Street
  lychgate:
    from: street
    direction: east
    to: churchyard
    description: the churchyard
    back-description: Flannel Street
  church-door:
    synonyms: [path]
    from: churchyard
    direction: east
    to: church
    description: the church
    back-description: the churchyard
  tower-stairs:
    from: church
    direction: up
    to: belfry
    description: a winding stair to the clock
    back-description: the winding stair
    name: stair
    synonyms: [stairs, church]
  street-head:
    synonyms: [town]
    from: street
    direction: north
    to: bridge
    description: a bridge
    back-description: Flannel Street
  carriage-drive:
    from: bridge
    direction: north
    to: terrace
    description: the drive of the Grand Hydro
    back-description: the bridge into town

  # The Grand Hydro

  revolving-door:
    from: terrace
    direction: west
    to: lobby
    description: the revolving door of the Hydro
    back-description: the revolving door to the terrace
    name: revolving door
  pump-room-arch:
    from: lobby
    direction: west
    to: pump-room
    description: an archway to the Pump Room
    back-description: the lobby
    guard: porter
  dining-doors:
    from: lobby
    direction: north
    to: dining-room
    description: the dining room
    back-description: the lobby
    guard: porter
  grand-stairs:
    from: lobby
    direction: up
    to: landing
    description: the grand staircase
    name: staircase
    synonyms: [stairs]
    guard: porter
  nine-door:
    from: landing
    direction: west
    to: room-nine
    description: the door of Room Nine
    back-description: the door to the landing
    name: door
    details: A card in the holder says "Col. Strake. At dinner."
    door: locked
    key: bedroom-key
    nudge: Room Nine is the Colonel's, and he is at dinner.
  baize-door:
    from: dining-room
    direction: north
    to: kitchen
    description: the kitchen
    back-description: the dining room
  ice-passage:
    synonyms: [passage]
    from: kitchen
    direction: west
    to: ice-house
    description: a brick passage to the ice house
    back-description: the kitchen
  palm-door:
    from: pump-room
    direction: north
    to: palm-house
    description: the Palm House
    back-description: the Pump Room
  bath-arch:
    from: pump-room
    direction: west
    to: great-bath
    description: a tiled passage to the Great Bath
    back-description: the Pump Room
  steam-curtain:
    from: great-bath
    direction: south
    to: steam-room
    description: the Turkish Room
    back-description: the Great Bath
  laundry-door:
    from: great-bath
    direction: north
    to: laundry
    description: the laundry
    back-description: the Great Bath
  manhole:
    from: great-bath
    direction: down
    to: sump
    description: a manhole in the floor of the bath
    back-description: the manhole into the Great Bath
    name: manhole
    hidden: true

  # The pipes

  culvert:
    from: sump
    direction: north
    to: valve-hall
    description: a brick culvert
    back-description: a brick culvert to the sump
  mess-arch:
    from: valve-hall
    direction: west
    to: mess
    description: an arch marked FITTERS ONLY
    back-description: the Valve Hall
  cistern-steps:
    synonyms: [walkway]
    from: valve-hall
    direction: east
    to: cistern
    description: a walkway to the cistern
    back-description: the Valve Hall
  main-hatch:
    from: valve-hall
    direction: north
    to: great-main
    description: the hatch of the Great Main
    back-description: the hatch to the Valve Hall
    name: hatch
    guard: fur
    details:
      - when: {scored: empty-the-cistern}
        text: It swings at a touch.
        otherwise: It opens inwards, and the whole cistern is leaning on the other side.
    when: {any: [{scored: empty-the-cistern}, {visited: great-main}]}
    otherwise: The hatch opens inwards, and the whole cistern is leaning on the other side.

  # The maze. Each of its rooms has a rule for the right turning. Going up always leads out in the end.

  maze-mouth: {from: great-main, direction: in, to: pipes-1, back: up, name: pipe, description: &pipe a twisty little
    pipe}
  pipes-1-north: {from: pipes-1, direction: north, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-1-east: {from: pipes-1, direction: east, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-1-west: {from: pipes-1, direction: west, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-1-down: {from: pipes-1, direction: down, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-north: {from: pipes-2, direction: north, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-east: {from: pipes-2, direction: east, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-west: {from: pipes-2, direction: west, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-down: {from: pipes-2, direction: down, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-up: {from: pipes-2, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-3-north: {from: pipes-3, direction: north, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-3-east: {from: pipes-3, direction: east, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-3-west: {from: pipes-3, direction: west, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-3-down: {from: pipes-3, direction: down, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-3-up: {from: pipes-3, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-4-north: {from: pipes-4, direction: north, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-4-east: {from: pipes-4, direction: east, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-4-west: {from: pipes-4, direction: west, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-4-up: {from: pipes-4, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-5-north: {from: pipes-5, direction: north, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-5-east: {from: pipes-5, direction: east, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-5-west: {from: pipes-5, direction: west, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-5-down: {from: pipes-5, direction: down, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-5-up: {from: pipes-5, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-4-down: {from: pipes-4, direction: down, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  spring-pipe: {from: spring, direction: up, to: great-main, one-way: true, name: pipe, description: a straight pipe}

  # The fell

  gravel-walk:
    from: terrace
    direction: north
    to: fell-foot
    description: a gravel walk towards the fell
    back-description: the Hydro terrace
  fell-gate:
    from: fell-foot
    direction: north
    to: lane
    description: the fell gate
    name: fell gate
    synonyms: [padlock]
    details: It went three hundred years without a lock, and now has a new padlock with the price still on it.
    door: locked
    key: padlock-key
    nudge: The Treasurer locked the fell gate, and he keeps what he values in his safe.
  farm-track:
    synonyms: [track]
    from: lane
    direction: east
    to: farmyard
    description: a farm track
    back-description: the lane
  dairy-door:
    from: farmyard
    direction: east
    to: dairy
    description: the dairy
    back-description: the farmyard
  field-gap:
    from: farmyard
    direction: north
    to: pasture
    description: a steep field
    back-description: the farmyard
  lane-head:
    from: lane
    direction: north
    to: cairn
    description: the open fell
    back-description: the sunken lane
  sheep-trod:
    from: cairn
    direction: east
    to: pasture
    description: a steep field
    back-description: a path to a cairn
  garden-path:
    from: cairn
    direction: west
    to: garden
    description: a cottage garden
    back-description: a path to a cairn
  cottage-door:
    from: garden
    direction: west
    to: cottage
    description: the cottage door
    back-description: the door to the garden
    name: door
    guard: gander
  loft-steps:
    from: cottage
    direction: up
    to: loft
    description: a steep stair to the loft
    back-description: the stair to the cottage
    name: stair
    synonyms: [stairs]
  tarn-path:
    from: cairn
    direction: north
    to: tarn
    description: a path to a tarn
    back-description: a path to a cairn
  thorn-path:
    from: tarn
    direction: west
    to: thorn
    description: a path to a solitary tree
    back-description: the tarn
  thorn-ladder:
    from: thorn
    direction: up
    to: nest
    description: the ladder into the tree
    back-description: the ladder
    name: ladder
    hidden: true
  fold-track:
    from: pasture
    direction: north
    to: fold
    description: an old sheepfold
    back-description: a steep field
  fold-path:
    from: tarn
    direction: east
    to: fold
    description: an old sheepfold
    back-description: the tarn
  howe-mouth:
    from: fold
    direction: east
    to: howe
    description: a low doorway into the mound
    back-description: the doorway to the fold
    name: doorway
    guard: black-ram

  # The quarry

  quarry-road:
    from: tarn
    direction: north
    to: quarry-floor
    description: a cart road into a quarry
    back-description: the road to the tarn
  shed-door:
    from: quarry-floor
    direction: east
    to: shed
    description: a long shed
    back-description: the quarry floor
  powder-door:
    from: quarry-floor
    direction: west
    to: magazine
    description: the copper door of the Powder House
    back-description: the copper door
    name: copper door
    details: Copper, like its key, so as not to strike a spark.
    door: locked
    key: copper-key
    nudge: The quarrymen left the copper key of the Powder House somewhere between the farm and the incline.
  tramway:
    synonyms: [tramway]
    from: quarry-floor
    direction: north
    to: incline-foot
    description: a tramway to the foot of the cliff
    back-description: the quarry floor
  winding-door:
    from: incline-foot
    direction: east
    to: winding-house
    description: the Winding House
    back-description: the foot of the incline
  incline:
    from: incline-foot
    direction: up
    to: incline-head
    description: the incline, with a wagon to ride in
    name: incline
    synonyms: [wagon, wagons]
    details: The wagon has a cushion in it, tied on with tape.
    when: {flag: incline-running}
    otherwise: You sit in the wagon for a bit. It is worked from the Winding House, and nobody is working it.
  adit-mouth:
    from: incline-head
    direction: north
    to: adit
    description: the mouth of a tunnel
    back-description: daylight
  breach:
    from: adit
    direction: north
    to: cathedral
    description: a ragged gap where the wall was
    back-description: the gap into the adit
    name: gap
    hidden: true
  cabin-gap:
    from: cathedral
    direction: east
    to: grotto
    description: a side cave
    back-description: the great cavern
  ash-path:
    synonyms: [gleam]
    from: cathedral
    direction: north
    to: porch
    description: a passage with daylight in it
    back-description: the great cavern
    guard: clinker

  # The Kettle

  readers-door:
    from: porch
    direction: north
    to: cloakroom
    description: a green front door
    back-description: the green front door
    name: green door
    synonyms: [front door, keyhole, knocker]
    details: >-
      It has a big iron keyhole, and a card: "Readers have their own key. No hawkers, no heroes."
    door: locked
    key: readers-key
    nudge: Miss Pell had the key of the green door, and threw it somewhere.
    actions:
      - verbs: [knock, knock on]
        message: >-
          "If you are a Reader you have a key," says a voice, through forty feet of rock, "and if you are not, I am
          out."
      - verbs: [lock]
        message: >-
          "It is only locked against people who have not come," says the voice. "Leave it."
  inner-arch:
    from: cloakroom
    direction: north
    to: gallery
    description: a polished passage
    back-description: the cloakroom
    when: {flag: feet-wiped}
    otherwise: >-
      "FEET," says a voice from the heart of the mountain, and a hot wind puts you back on the mat.
  library-arch:
    from: gallery
    direction: west
    to: library
    description: a library
    back-description: the gallery
  pantry-arch:
    from: gallery
    direction: east
    to: pantry
    description: a pantry
    back-description: the gallery
  hearth-arch:
    from: gallery
    direction: north
    to: hearth
    description: a very large arch, with breathing beyond it
    back-description: the gallery
  lake-slope:
    synonyms: [slope]
    from: hearth
    direction: west
    to: lake
    description: a slope to an underground lake
    back-description: the Hearth
  hoard-arch:
    from: hearth
    direction: east
    to: hoard
    description: an alcove with a yellow gleam in it
    back-description: the Hearth
    name: alcove
    when: {flag: had-cake}
    otherwise: A tail slides across the alcove. "I show my things to guests," says the dragon. "Guests bring cake."
  spout-ramp:
    from: hearth
    direction: up
    to: spout
    description: a ramp winding up to the sky
    back-description: the ramp to the Hearth
    name: ramp

artifacts:

  # Keys

  black-key:
    class: tool
    description: Its label says MUNIMENTS. RETURN AT ONCE, in ink that has had time to go brown.
    in: nowhere
    spent:
      when: {not: {locked: muniment-door}}
      message: You leave the black key in the lock, which counts as returning it.
  tin-key:
    class: tool
    description: It might have come off a sardine can, but it is stamped DEED BOX.
    in: [treasury.safe, parlour.sofa, church.coffer, lobby.pigeonholes]
    spent:
      when: {not: {locked: muniments.deed-box}}
      message: The tin key bends double in the lock, and stays there.
  padlock-key:
    class: tool
    synonyms: [gate key, fell key]
    description: New, with the receipt tied to it. It is for the fell gate.
    in: treasury.safe
    spent:
      when: {not: {locked: fell-gate}}
      message: You drop the padlock and its key in the nettles, with the receipt.
  bedroom-key:
    class: tool
    synonyms: [room key]
    description: It is attached to a brass 9 the size of a horseshoe.
    in: nowhere
    spent:
      when: {not: {locked: nine-door}}
      message: You leave the brass 9 hanging in the door, and walk straighter.
  steel-key:
    class: tool
    synonyms: [trunk key]
    description: Small and soldierly, with the initials H.S.
    in: [steam-room, laundry.hamper, dining-room.sideboard, pump-room, terrace.bath-chairs]
    spent:
      when: {not: {locked: room-nine.trunk}}
      message: You leave the steel key in the padlock, where even he will find it.
  copper-key:
    class: tool
    description: Its tag says POWDER HOUSE. DO NOT DROP, and is dented.
    in: [shed.workbench, winding-house, quarry-floor.spoil-heaps, dairy.churn, incline-head.sentry-box]
    spent:
      when: {not: {locked: powder-door}}
      message: You leave the copper key in the door, so as not to drop it.
  readers-key:
    name: Readers' key
    article: the
    class: tool
    synonyms: [iron key, big key, readers key]
    description: Iron, as long as your hand, with a bow in the shape of a comma.
    in: nowhere

  # Tools

  mallet:
    class: tool
    synonyms: [persuader]
    description: A boxwood Persuader, No. 2. It is for hitting things that are stuck, rather than things that hit back.
    in: stores.chest
    spent:
      when: {flag: gate-thawed}
      message: You hang the mallet on the gatepost, as a warning.
    nudge: The Waterworks keeps its tools in the stores.
  lamp:
    name: inspection lamp
    class: tool
    synonyms: [lantern]
    light: unlit
    description: Waterworks issue, with its own striker. Light it in dark places; it holds more oil than you have days.
    in: [stores, stores.chest]
    nudge: There are dark places ahead, and the Waterworks keeps a lamp in the stores.
  candle:
    name: altar candle
    class: tool
    light: unlit
    description: A yard of best beeswax, meant to last until Easter.
    in: church.coffer
    nudge: There are dark places ahead, and churches keep lights.
  crank:
    class: tool
    synonyms: [clock crank, winder]
    description: >-
      An iron crank with a square end, stamped ST LAWRENCE. The sexton puts it down wherever he happens to be.
    in: [churchyard, church.coffer, inn, inn.settle, street.trough, bridge]
    spent:
      when: {flag: one-o-clock}
      message: You leave the crank in its socket, the one place where the sexton will never look.
    nudge: The sexton has left the crank of the clock somewhere between the church, the inn and the bridge.
  coal:
    name: scuttle of coal
    class: tool
    description: Fourteen lumps, each numbered in white paint and initialled J.S. It is all the fuel there is in town.
    in: [treasury, treasury.safe, muniments]
  seal:
    name: Corporation seal
    article: the
    class: tool
    synonyms: [stamp]
    description: It prints a kettle, rampant, and makes any piece of paper true.
    in: treasury.safe
    spent:
      when: {scored: seal-the-warrant}
      message: You leave the seal to be found by somebody with a clear conscience.
  dressing-gown:
    class: tool
    synonyms: [robe, bathrobe]
    description: >-
      Quilted, with the Hydro's crest, and abandoned in the rush for the last train. Its pockets are empty. Anyone
      wearing it would look unwell and rich.
    in: [street, inn.settle, bridge, terrace.bath-chairs, market.stalls]
    nudge: One of the patients dropped a dressing gown between the Hydro and the market.
    clothing: unworn
    actions:
      - verbs: [wear, put on]
        message: >-
          You put it on over your overalls, and at once feel a twinge coming on, and that somebody should fetch you a
          chair.
        when: {has: dressing-gown}
        unless: {worn: dressing-gown}
        otherwise:
          - when: {worn: dressing-gown}
            text: You gather it round you, and cough.
            otherwise: You would have to pick it up first.
        repeat: true
        effects:
          - set: gown-on
        nudge: The porter knows a patient by what the patient wears.
  stone-bottle:
    class: tool
    synonyms: [hot water bottle, empty bottle]
    description: A stoneware hot-water bottle, empty, and colder than having no bottle at all.
    in: "{bottle.place}"
    nudge: Somebody at the Hydro would give a good deal for a warm bed, and there is a bottle about for the purpose.
    actions:
      - verbs: [fill]
        message: *fill
        when: {in: inn}
        otherwise: It is a hot-water bottle, and there is no hot water here. Somebody in town must still be making tea.
        effects: *fill-effects
        nudge: There is still a little hot water at the inn.
  hot-bottle:
    class: tool
    synonyms: [hot water bottle, stone bottle]
    description: It is like carrying a small, heavy summer.
    in: nowhere
  hot-brick:
    class: tool
    description: Out of the bottom of the range, and wrapped in flannel. It will stay warm until about Tuesday.
    in: nowhere
    nudge: >-
      There is nothing left in town to fill with hot water. But Mrs Oddy's range could heat something else for a bed.
    spent:
      when: {overcome: alligator}
      message: You leave the hot brick for the next cold person to come along.
  salt:
    name: bag of salt
    class: tool
    description: >-
      Seven pounds, coarse: more than anyone could want on an egg.
    in: "{thaw.salt}"
    spent:
      when: {flag: sluice-thawed}
      message: You have no more ice to salt, and leave the bag for somebody with a very large egg.
    actions:
      - verbs: [eat, taste]
        message: A pinch is plenty.
  blowlamp:
    class: tool
    synonyms: [blowtorch]
    description: A plumber's, in brass, with about one good roar left in it.
    in: "{thaw.blowlamp}"
    spent:
      when: {flag: sluice-thawed}
      message: You leave the blowlamp where the plumber will fall over it.
    actions:
      - verbs: [light]
        message: It has only the one roar in it. It will light when you have something to thaw.
  vinegar:
    name: jug of vinegar
    class: tool
    description: Pickling strength. The cork has been eaten away to a rumour.
    in: [kitchen.dresser, dining-room.sideboard, ice-house.straw, laundry, inn]
    spent:
      when: {flag: name-known, overcome: fur}
      message: You put down the vinegar jug, and your eyes stop watering.
    actions:
      - verbs: [drink, eat, taste]
        message: You sniff it, and your ears move. Better keep it for the plumbing.
  sluice-handle:
    class: tool
    synonyms: [long handle]
    description: A yard of iron with a square socket, marked GREAT BATH. It has been used as a teething ring.
    in: alligator
    spent:
      when: {scored: drain-the-bath}
      message: The handle has wedged itself on the spindle for good.
  teeth:
    name: false teeth
    article: some
    pronoun: they
    class: tool
    synonyms: [dentures]
    description: A military set, upper and lower, clenched.
    in: nowhere
  tin-cup:
    class: tool
    description: It is engraved THE CUP PROVIDED, and the waters have eaten most of the way through it.
    in: [great-bath, steam-room, landing, kitchen.dresser, terrace]
    spent:
      when: {flag: took-waters}
      message: The waters finish eating through the cup, and you put the handle down quietly.
    actions:
      - id: fill
        verbs: *sip
        message: *sips
        when: *as-prescribed
        unless: *adulterated
        effects: *sips-effects
        nudge: *see-the-chart
      - *wrong-waters
      - verbs: [empty, pour, rinse]
        message: You empty the cup where it will do least harm.
        repeat: true
        effects: *empty-the-cup
      - *which-waters
      - verbs: [fill]
        message: It is provided for the four taps in the Pump Room. TURN one, and you will hold the cup under it.
  wire-brush:
    class: tool
    description: A fitter's brush, for getting lime off things that matter.
    in: "{brush.place}"
    spent:
      when: {flag: name-known}
      message: The wire brush has given its last bristle, and you lay it to rest.
  mirror:
    name: shaving mirror
    class: tool
    description: Round and very bright. It shows somebody in a Waterworks cap, looking cold.
    in: [room-nine, steam-room, landing, dairy, loft]
  ladder:
    class: tool
    description: A fruit-picker's ladder, on a fell with one tree.
    in: [farmyard, dairy, garden, shed]
    actions:
      - verbs: [lean, prop, raise, climb, set up, use]
        message: *ladder
        when: {in: thorn}
        otherwise: There is nothing here that needs a ladder.
        effects: *ladder-effects
  spectacles:
    article: some
    pronoun: they
    class: tool
    synonyms: [glasses, specs, lenses]
    description: Steel-rimmed, mended with thread, and marked E. PELL inside one arm.
    in: [nest.nest, jackdaw]
    nudge: Something on the fell collects shiny things. What he is not wearing, he keeps up a tree.
    actions:
      - verbs: [wear, put on]
        message: The world turns to soup. They are somebody else's.
  turnip:
    class: tool
    description: A purple-topped turnip, with the smug look of a thing that is wanted.
    in: nowhere
    actions:
      - verbs: [eat]
        message: It is frozen as hard as a doorknob. Only a ram could want it.
  spade:
    class: tool
    synonyms: [shovel]
    description: Worn to the shape of a heart by somebody who meant nothing by it.
    in: [churchyard, garden, farmyard.cart, quarry-floor]
    spent:
      when: {scored: dig-the-howe}
      message: You leave the spade leaning tidily. She would have insisted.
  magnet:
    name: horseshoe magnet
    class: tool
    description: The Waterworks uses them to get spanners back out of drains. It has a ring at the top.
    in: [farmyard.cart, shed, shed.workbench, winding-house, stores]
    nudge: There is an iron key at the bottom of a tarn, and iron can be fetched.
    actions:
      - verbs: [tie, attach, fasten, connect, combine, put, use]
        message: &rig You tie the twine to the magnet, with a knot of your own invention.
        tool: twine
        effects: &rig-effects
          - destroy: twine
          - destroy: magnet
          - move: {magnet-line: player}
          - score: rig-the-magnet
        nudge: A magnet would be more use on the end of a line.
  twine:
    name: ball of twine
    class: tool
    synonyms: [string]
    description: Several fathoms of the stuff that holds farming together.
    in: [farmyard, dairy.churn, garden, lane.bracken, pasture]
    nudge: Whatever goes down the hole in the tarn must be got up again, and farms are held together with string.
    actions:
      - verbs: [tie, attach, fasten, connect, combine, put, use]
        message: *rig
        tool: magnet
        effects: *rig-effects
        nudge: A magnet would be more use on the end of a line.
  magnet-line:
    name: tethered magnet
    class: tool
    synonyms: [line, twine, string, magnet on a line]
    description: Tackle for catching iron fish.
    in: nowhere
    spent:
      when: {scored: fish-the-tarn}
      message: The magnet slips your knot, and goes back down to see if there is anything else.
  oil-can:
    class: tool
    synonyms: [oilcan]
    description: Long in the spout and half full, hidden from the Treasurer by someone who loved machinery.
    in: "{grease.oil}"
    spent:
      when: {flag: drum-oiled}
      message: You put the oil can back into hiding.
  butter:
    name: pound of butter
    class: tool
    description: Stamped with a ram, and a good deal too high to eat. It gets on everything.
    in: "{grease.butter}"
    spent:
      when: {flag: drum-oiled}
      message: What is left of the butter is on your cuffs.
    actions:
      - verbs: [eat, taste]
        message: It took a prize, but not this year. It is fit for nothing now but making things slippery.
  keg:
    name: powder keg
    class: tool
    synonyms: [gunpowder, fuse]
    description: >-
      Small, heavy and, whatever it says on the side, fitted with a fuse. You find that you are walking more smoothly
      than usual.
    in: nowhere
    actions:
      - verbs: [light, burn]
        message: Not while it is anywhere but in a shot hole.
  matches:
    name: box of matches
    class: tool
    synonyms: [match, matchbox]
    description: Dragon brand. The picture is not a good likeness.
    in: [winding-house, shed.workbench, incline-head.sentry-box, cottage, dairy]
    spent:
      when: {flag: fuse-lit}
      message: That was the last match in the box, as it always is.
    actions:
      - verbs: [light, strike]
        message: You warm one fingertip, and save the rest for a fuse.
  pen:
    name: Reader's pen
    article: the
    class: tool
    synonyms: [nib]
    description: >-
      It has had nine new nibs and four new holders, and is the same pen that Agnes Thrale used. It needs ink.
    in: nowhere
    actions:
      - verbs: [dip, put, fill, use]
        message: You wet the nib. It only wants a page now, and something to say.
        tool: ink
  ink:
    name: bottle of ink
    class: tool
    description: Blue-black, and laced with gin against the frost.
    in: [loft, loft.basket, library, pantry.larder]
    nudge: The pen is no use dry. Miss Pell kept ink in her loft, or else left it up the mountain.
    actions:
      - verbs: [drink]
        message: There is not that much gin in it.
      - verbs: [dip, put, fill, use]
        message: You wet the nib. It only wants a page now, and something to say.
        tool: pen
  seed-cake:
    class: tool
    description: The Thursday cake, as sent up the mountain every week for three centuries. It is still warm.
    in: nowhere
    actions:
      - verbs: [eat, taste]
        message: It is spoken for, by somebody larger.
  draft-warrant:
    name: unsealed warrant
    class: tool
    group: Papers
    description: >-
      It appoints the bearer Reader to the Corporation. It is signed, but until it is stamped with the seal it is only
      an opinion.
    in: nowhere
    actions:
      - verbs: [stamp, seal, put, press, use]
        message: >-
          You lean on the seal. When you lift it there is a kettle on the paper, and you are the thirteenth Reader of
          Nether Scalding.
        tool: seal
        effects:
          - transform: {draft-warrant: warrant}
          - score: seal-the-warrant
        nudge: The warrant needs the Corporation seal, which the Treasurer keeps safe.
  warrant:
    name: sealed warrant
    class: tool
    group: Papers
    description: It appoints the bearer Reader to the Corporation, at eleven shillings a week and boot leather.
    in: nowhere
  articles:
    name: Articles
    article: the
    pronoun: they
    class: tool
    synonyms: [contract, arrangement, agreement, parchment, paper, document]
    group: Papers
    description: >-
      One sheet, signed with a cross and a burn. "The Dragon shall keep the water hot, and the Town shall send a Reader
      on Thursdays to go on with the Tale, until the Tale come to a full stop; and forty days after that she may have
      the Town, to do as she likes with." The Mayor ought to be shown this.
    in: muniments.deed-box
    nudge: The town's bargain with the dragon must be written down, somewhere under the Town Hall.
  lance-head:
    class: tool
    synonyms: [blade, spearhead]
    description: >-
      Two feet of blue steel, blunt from thirty-one years of being taken out and looked at. It needs fixing to a pole,
      and then a grindstone.
    in: room-nine.trunk
    actions:
      - verbs: [fix, attach, fit, put, tie, combine, use]
        message: &haft >-
          The head goes on to the pole with a thump, as if they had been corresponding for years. You have a lance,
          though a blunt one.
        tool: ash-pole
        effects: &haft-effects
          - destroy: lance-head
          - destroy: ash-pole
          - move: {blunt-lance: player}
          - score: haft-the-lance
        nudge: The Colonel's lance head needs a shaft.
      - verbs: [sharpen, grind]
        message: You would lose your fingers. Fix it to a pole first.
  ash-pole:
    class: tool
    synonyms: [shaft]
    description: Ten feet of straight ash, tapered at one end as if to take a head.
    in: [great-bath, laundry, palm-house, farmyard, shed]
    actions:
      - verbs: [put, fix, attach, fit, tie, combine, use]
        message: *haft
        tool: lance-head
        effects: *haft-effects

  # Weapons

  wrench:
    name: pipe wrench
    class: weapon
    strength: 3
    synonyms: [spanner]
    description: The handbook calls it an adjusting tool. Wield it, and it will adjust a rat.
    in: office.locker
  umbrella:
    class: weapon
    strength: 2
    synonyms: [brolly]
    description: Black and enormous. It opens with a bang, like a much bigger bird.
    in: [lobby, church, hall, terrace, lane]
    nudge: Miss Pell has a gander, who respects nothing but a bigger bird.
    actions:
      - id: shelter
        verbs: [open, raise, use]
        message: The cinders rattle off the umbrella and go back down the crack, the wrong way.
        when: {threat: clinker.spit}
        repeat: true
        effects: [foil: clinker, wound: {clinker: 8}]
      - verbs: [open, raise, wave, flap, use]
        message: &shoo >-
          The umbrella goes up with a bang. The gander beholds a bird five feet across, with one leg and no face, and
          withdraws to the far end of the sprouts.
        when: {at: {gander: garden}, in: garden}
        otherwise: It goes up with a bang, and impresses nobody here. You furl it again.
        again: It goes up with a bang. You furl it again.
        effects: &shoo-effects
          - pacify: gander
          - describe: {gander: "He is pretending to be interested in a sprout."}
          - score: rout-the-gander
        nudge: The gander would respect a bigger bird. What would a vicar be carrying on a wet day?
  poker:
    class: weapon
    strength: 4
    description: Ornamental, in a town without fires, but nobody told the poker.
    in: [parlour, inn, bakery]
  cleaver:
    class: weapon
    strength: 5
    description: It was used on the Hydro's mutton, and has the notches to show who won.
    in: kitchen.dresser
  sabre:
    class: weapon
    strength: 6
    synonyms: [sword, saber]
    description: The Colonel's second best. It has opened a great many letters.
    in: [room-nine, room-nine.trunk]
  sledgehammer:
    class: weapon
    strength: 8
    synonyms: [sledge, hammer]
    description: Fourteen pounds, for reasoning with stone. It would do for anything short of a dragon.
    in: [quarry-floor, shed, incline-foot, winding-house]
  blunt-lance:
    class: weapon
    strength: 5
    synonyms: [spear]
    description: It has the length, but as yet it would only make a dragon look round. The quarry has a grindstone.
    in: nowhere
    actions:
      - verbs: [sharpen, grind, hone, whet]
        message: *grind
        when: {in: shed}
        otherwise: You need a grindstone. They will have had one at the quarry.
        effects: *grind-effects
        nudge: The lance is blunt, and slate workers keep a grindstone.
  lance:
    name: sharp lance
    class: weapon
    strength: 20
    synonyms: [spear]
    description: Six blows of this would kill a dragon. It is not good for anything else, and it seems to know that.
    in: nowhere

  # Food

  sandwich:
    class: food
    strength: 4
    description: >-
      Fish paste. You made it yourself, in happier times, this morning. Eating makes you stronger, and there is no such
      thing as too strong.
    in: office.drawer
  bun:
    name: bath bun
    class: food
    strength: 3
    description: Forty days old, and has gone through staleness and out the other side.
    in: [bakery, market.stalls]
  pickled-egg:
    class: food
    strength: 3
    description: The last in the jar, for a reason that nobody now remembers.
    in: [inn, inn.settle]
  humbug:
    class: food
    strength: 1
    description: Striped, with some pocket on it.
    in: town
  pork-pie:
    class: food
    strength: 15
    description: Hot, and built like a gasworks. A person could face a good deal on this.
    in: nowhere
  kipper:
    class: food
    strength: 5
    description: It looks as it always did. Kippers are ready for anything.
    in: dining-room.sideboard
  blancmange:
    class: food
    strength: 4
    description: Pink, in the shape of the Hydro, and shivering like the original.
    in: [dining-room, ice-house, kitchen.dresser]
  ham:
    class: food
    strength: 12
    description: A whole ham in a paper frill, saved for a duke who cancelled.
    in: [ice-house, ice-house.straw]
  banana:
    class: food
    strength: 4
    description: The Palm House's entire crop.
    in: palm-house
  tonic:
    name: nerve tonic
    class: food
    strength: 10
    description: Dr Loam's, for Languor, Dread and Stairs. The dose is the bottle.
    in: [pump-room, steam-room, landing, room-nine]
  dumpling:
    name: dry dumpling
    class: food
    strength: 6
    description: Perfectly safe. Fitters hold that it is only the wet ones you must never eat.
    in: mess.cupboard
  cheese:
    class: food
    strength: 12
    description: A ewe's-milk cheese with a rind like a boot. It tastes of weather.
    in: dairy.churn
  apple:
    class: food
    strength: 3
    description: Wrinkled, and all the sweeter for it, as it would be the first to tell you.
    in: [lane, cairn, farmyard.cart, loft]
  honey:
    name: honeycomb
    class: food
    strength: 8
    synonyms: [honey]
    description: All of last August, in a saucer.
    in: [garden, cottage, loft]
  mint-cake:
    class: food
    strength: 10
    name: peppermint slab
    synonyms: [mint]
    description: >-
      Sugar, peppermint and nothing else. The wrapper calls it cake, which it is not, but people have been got off
      mountains with it.
    in: [quarry, incline-head.sentry-box]
  pasty:
    class: food
    strength: 10
    description: Meat at one end, jam at the other, and a debatable country in between.
    in: shed.workbench
  biscuits:
    name: tin of biscuits
    class: food
    strength: 8
    synonyms: [biscuit]
    description: Assorted. Twelve Readers have left the pink ones.
    in: pantry.larder

  # Treasures

  sixpence:
    class: treasure
    points: 3
    synonyms: [coin]
    description: The Waterworks tea fund.
    in: rat
  spoon:
    name: apostle spoon
    class: treasure
    points: 3
    description: Silver. The apostle is Thomas, and does not think much of your chances.
    in: [church.coffer, parlour.sofa, inn.settle, street.trough]
  snuffbox:
    class: treasure
    points: 5
    description: Enamelled with a view of the town, in which nothing can be seen for steam.
    in: [muniments, belfry, parlour]
    actions:
      - verbs: [open, smell]
        message: You lift the lid, and sneeze at a mayor who has been dead for ninety years. You shut it again.
  earring:
    name: pearl earring
    class: treasure
    points: 5
    description: Somewhere a countess is going about lopsided.
    in: [sump.silt, steam-room, laundry.hamper]
  medal:
    class: treasure
    points: 5
    description: For Gallantry, awarded in advance.
    in: room-nine.trunk
  opal:
    class: treasure
    points: 5
    description: It has a small fire in it, which you hold your hands to before you can stop yourself.
    in: nowhere
  signet-ring:
    class: treasure
    points: 5
    description: Lost by a bishop in the Great Bath, and worn since as a belt.
    in: eel
  watch:
    name: gold watch
    class: treasure
    points: 5
    description: >-
      "To J. Noakes, for fifty years without a leak." It is full of water.
    in: [pipes-2, pipes-3, pipes-4, spring]
  brooch:
    name: garnet brooch
    class: treasure
    points: 5
    description: It has been stolen so often that it has a well-travelled look.
    in: jackdaw
  trophy:
    name: silver trophy
    class: treasure
    points: 5
    description: Best Ram. It has been butted flat from both sides.
    in: [howe, dairy.churn, nest.nest]
  thimble:
    name: gold thimble
    class: treasure
    points: 5
    description: >-
      Made from one coin, by someone with no tools but a claw. Inside, very small: A. from M.
    in: nowhere
  ruby:
    class: treasure
    points: 5
    description: What heartburn comes to, given three centuries and enough pressure.
    in: clinker
  scale:
    name: green scale
    class: treasure
    points: 5
    description: One of hers, and as big as a tea tray. Held to the ear, it sounds like someone about to interrupt.
    in: [spout, lake, library]
  crown:
    class: treasure
    points: 10
    description: >-
      Its label says: "A king's. Came to kill me. No conversation."
    in: hoard

  # Papers and oddments

  final-notice:
    synonyms: [demand]
    group: Papers
    description: >-
      "To the Occupier, The Kettle. Sir or Madam, Our records show that you have ceased to be hot. Unless supply is
      resumed AT ONCE we shall have no choice but to write again."
    in: player
  cap:
    name: Waterworks cap
    description: It has a brass tap for a badge, and was made for somebody with more to keep in it.
    in: player
    clothing: worn
  handbook:
    synonyms: [manual]
    group: Papers
    description: >-
      Hints to Juniors. "TALK TO people, and ASK them ABOUT things. GIVE or SHOW them what they lack. Most things that
      bite would rather have something else. If not, WIELD a weapon and ATTACK, but watch what is coming: JUMP what is
      low, DUCK what is high, DODGE what is heavy, PARRY what is quick, and hit it while it is surprised. Carry a lamp.
      If you are lost, try MAP; if you are stuck, try HINT; if you are dead, try UNDO."
    in: office
  newspaper:
    synonyms: [paper, intelligencer]
    group: Papers
    description: >-
      The Scalding Intelligencer. COLD SNAP "NOTHING TO DO WITH ECONOMIES", SAYS TREASURER. Lower down: Miss E. Pell has
      retired after forty-four years, and has been presented with a letter.
    in: [market, street, inn, bakery]
  minute-book:
    group: Papers
    description: >-
      "Mr Skeat asked what the Reader was for. Nobody knew. Mr Skeat offered to go up himself and wind the thing up.
      Carried, the Mayor being asleep."
    in: [hall, parlour, treasury]
  postcard:
    group: Papers
    description: >-
      "Dear Vi, Water cold, Arthur worse, home Tuesday. The alligator has got the handle they empty the bath with and
      nobody likes to ask for it. She only wants what we all want in our beds, poor thing, and I don't mean Arthur."
    in: lobby.pigeonholes
  domino:
    description: The double blank. Somebody has been losing without it since the old king.
    in: inn.settle
  bathing-costume:
    description: Striped, and reaching from the ears to the ankles. Whoever lost it must have noticed.
    in: laundry.hamper
    actions:
      - verbs: [wear, put on]
        message: It is frozen into somebody else's shape.
  rubber-duck:
    description: It has the look of one who has seen aldermen as they really are.
    in: [great-bath, steam-room, sump]
    actions:
      - verbs: [squeeze, press, play with]
        message: It says what everybody has been thinking.
  diary:
    group: Papers
    description: >-
      The Colonel's. "Plan: head on ash pole, grind sharp, six thrusts. Observed, on crows: drums her claws before she
      jabs (parry). Looks over her shoulder before the tail comes round (jump). Hums before she breathes (no known
      answer; yet never scorches anything she cares for). Shall go up tomorrow." The next eleven thousand entries say
      "Tomorrow." One, in spring, says "She was sunning her wings. Tomorrow."
    in: [room-nine, room-nine.trunk]
  rhyme:
    name: fitter's rhyme
    synonyms: [card]
    group: Papers
    description: >-
      On a greasy card: "{Third-wheel} follows {second-wheel} as the night follows day, with nothing between them to get
      in the way." There was a second verse, but it has been used to light a pipe.
    in: [mess, sump, mess.cupboard]
    spent:
      when: {scored: empty-the-cistern}
      message: The fitter's rhyme has come to pieces in the damp.
  tally-stick:
    description: >-
      A shepherd's counting stick, with a word burnt beside each of its ten notches: YAN, TAN, TETHERA, METHERA, PIP,
      SETHERA, LETHERA, HOVERA, DOVERA, DIX.
    in: [dairy, pasture, cairn, lane, farmyard.cart]
    spent:
      when: {flag: [counted, incline-running]}
      message: You can count sheep in your sleep now, and have no more need of the tally stick.
  dismissal:
    name: letter of dismissal
    group: Papers
    description: >-
      "Madam, It has been noticed that you go for a walk on Thursdays at the public expense. This will cease." It has
      been crumpled, smoothed out, and corrected for grammar.
    in: [loft.basket, cottage, garden]
  rules:
    name: list of rules
    group: Papers
    description: >-
      In twelve handwritings. "Wipe your feet. Bring the cake. Show your warrant. Call her by her name. Look things up;
      she will have. Never take anything back: go on from where it is, and make it mean something else. Never answer the
      last question. NEVER use a full stop"
    in: [loft, cloakroom, pantry, gallery]
  first-page:
    name: old laundry list
    group: Papers
    description: >-
      Nine shirts and a surplice. On the back, in a shaking hand that steadies as it goes: "Before you do, madam, you
      might like to hear what happened to a Tinker I knew, who"
    in: [library, gallery, lake]
  bowler:
    name: scorched bowler
    synonyms: [hat]
    description: >-
      J. SKEAT, says the band. He seems to have left quickly, and not to have claimed for it, which shows how frightened
      he was.
    in: [porch, cathedral, adit, cloakroom]
    clothing: unworn

creatures:

  # People

  superintendent:
    name: Mr Tuke
    article: none
    pronoun: he
    synonyms: [superintendent, man, boss]
    description: The Superintendent of the Waterworks, in two overcoats. He looks as if he would like to be talked to.
    strength: 10
    in: office
    actions:
      - verbs: [attack]
        message: It is only your second day.
      - verbs: [give, show]
        message: >-
          "No, no, you keep it. It's for the Occupier."
        tool: final-notice
    topics:
      - message: >-
          "There's steam on the Spout, they tell me, or it may be sighing. You've seen her? What's she - no. Don't tell
          me. I have to sleep."
        when: {visited: hearth}
      - message: >-
          "That bang. That wasn't anything of ours, was it? No. Good. Carry on."
        when: {flag: wall-down}
      - message: >-
          "I hear that you've woken the Mayor. I should have liked to be consulted, so that I could have been out."
        when: {flag: mayor-roused}
      - message: >-
          "You've done the gate! I've put it in the annual report. Try the Town Hall next; and if you should see my
          clerks, I am not angry, only cold."
        when: {flag: gate-thawed}
      - message: >-
          "Ah. Good. You're to go up the Kettle and get the hot water put back on. There's a, well, there's a dragon.
          Take the handbook, open your locker and your drawer, and get a lamp and a mallet from the stores. Mind the
          rat. You can ask me about the dragon, or the Reader, but I'd rather you didn't."
      - about: [dragon, occupier, kettle, mountain, supply, arrangement]
        message: >-
          "We say 'the Supply'. There's some sort of arrangement; it'll be under the Town Hall with everything else. You
          could reason with her, I suppose. Or there's a Colonel at the Hydro who has the thing for the other way."
      - about: [reader, pell, miss pell, thursday]
        message: >-
          "Miss Pell. Went up every Thursday with a cake. The Treasurer stopped it, and the same week the water went
          cold. I've often thought that was a coincidence. She has a cottage up the fell, north of the town."
      - about: [water, hot water, gauge, notice]
        message: >-
          "Thirty-nine days. I've a feeling that something happens at forty. But don't rush; it never gets dark here
          until people have finished."
      - about: [rat, stores]
        message: >-
          "Gone, has it? I'll put that down as natural wastage."
        when: {overcome: rat}
      - about: [rat, stores, wrench]
        message: >-
          "It's had the tea fund. Wield your wrench and attack it, and jump when it goes for your feet. I'd have got rid
          of it myself, but it's been here so long that it would want it in writing."
      - about: [gate, ice, mallet, yard]
        message: >-
          "Hit it with the mallet. That's most of engineering."
      - about: [rise, pay, wages, money]
        message: Mr Tuke laughs until his breath hides him.
      - about: [treasurer, skeat, mayor, town hall]
        message: >-
          "Town Hall, out through the yard and across the market. One's always in and the other's never up."
      - about: [locker, names, predecessor, predecessors, crossed out, before me]
        message: >-
          "They left for reasons of their own. One of them writes."
      - about: [lamp, handbook, key, keys]
        message: >-
          "If it isn't in here or in the stores, the Waterworks hasn't got it. Open things. I never do."
      - about: [colonel, hydro]
        message: >-
          "Over the bridge, north of the town. He came to slay her, and stayed for the lunches."
      - about: [clerks, clerk, abbot, binns, crake, rota, truth, stools, aunt, aunts, notes]
        message: >-
          "They borrowed the black key to look up the Arrangement, and came back white, and had aunts. Try the inn. Only
          one of them tells the truth on any given day, you know. It was all three or none, before the rota, and one
          never knew where one was."
      - about: [desk, drawer, office, job, waterworks, me, myself, cap]
        message: >-
          "It's a good steady job. Nothing has happened for three hundred years, and then you came."
      - about: [himself, yourself, tuke, overcoats, overcoat]
        message: >-
          "The outer one is mine. The inner one is the Deputy's, who had no further use for it."
      - about: [noakes, fitter, pipes, main]
        message: >-
          "Noakes went down under the Hydro to look for the fault. We lower him a dumpling on Fridays."
      - about: [tea fund, sixpence, tea]
        message: >-
          "If you should recover it, hold on to it. It isn't safe here."
      - about: [cake, oddy, baker, inn, boiled owl]
        message: >-
          "The bakery is south of the market and the inn is up Flannel Street. I know them only by sight, from the days
          when one went out."
      - about: [cottage, fell, bridge, spout, town, safe]
        message: >-
          "It's all north of here, and all uphill. I have a map of it somewhere, under the other overcoat."
  baker:
    name: Mrs Oddy
    article: none
    pronoun: she
    synonyms: [baker, woman]
    description: A broad woman with folded arms, and nothing to do with them.
    strength: 20
    in: bakery
    actions:
      - verbs: [attack]
        message: She has been kneading for thirty years. You think again.
      - verbs: [give, show]
        message: *oven
        tool: coal
        effects: *oven-effects
    topics:
      - message: >-
          "She ate it? All of it? Did she say anything? No, don't tell me, I'll only put it on the van."
        when: {flag: had-cake}
      - message: >-
          "That cake's for her, mind, and the pie's for you. Don't get them the wrong way round."
        when: {flag: oven-lit}
      - message: >-
          "Five Thursdays she's had no cake. I don't know about contracts, but I know what I'd be like. Find me some
          coal and I'll bake one, and something for you besides."
      - about: [range, coal, oven, fire]
        message: >-
          "It's drawing lovely, thank you."
        when: {flag: oven-lit}
      - about: [scuttle, coal, oven, range, fire]
        message: >-
          "That's it in your hand. Give it here, then."
        when: {has: coal}
      - about: [coal, oven, range, fire]
        message: >-
          "There's one scuttle in this town and it's in the Town Hall, being saved."
      - about: [cake, seed cake, dragon, thursday]
        message: >-
          "Seed cake, every week, since my gran's gran's gran. It can't be more than a crumb to her. She sends the tin
          back washed."
      - about: [pell, miss pell, reader]
        message: >-
          "Up at the cottage on the fell, and won't come down. Forty-four years, and they did it by letter."
      - about: [skeat, treasurer, cat, prudence]
        message: >-
          "He wasn't so bad while he had a cat. Nine, he's buried, up in the churchyard, each with a better stone than
          my husband. There was one he never got over. He still keeps her cushion."
      - about: [church, churchyard, clock, inn]
        message: >-
          "Across the market and up Flannel Street. Inn on your left, church on your right."
      - about: [key, keys, black key, crank]
        message: >-
          "Not in here. People put things down and shut lids on them. And those three clerks had a key, when they came
          in for something to faint on."
      - about: [bun, salt, price, cost, pay, money, sixpence, buy]
        message: >-
          "Take what's lying about, my duck, and put your money away. It's coal I want."
      - about: [flour, counter, trays, bread, bakery, steam oven]
        message: >-
          "Steam did it all. I hadn't struck a match since I was married, and that was to look at him."
      - about: [husband, gran, herself, yourself, oddy]
        message: >-
          "Nine Oddys have made that cake. It's the women that are Oddys; the husbands just take it up."
      - about: [pie, pork pie]
        message: >-
          "Hot water crust. Don't make me laugh."
      - about: [clerks, clerk, abbot, binns, crake]
        message: >-
          "In the Boiled Owl, round the urn. Only one of them's honest at a time; Mr Tuke has a rota."
      - about: [mayor, bunting]
        message: >-
          "Sharp as a tack, at school. She'd be all right if anybody gave her something to read."
      - about: [water, hot water, cold, town]
        message: >-
          "We all knew, my duck. You don't send a cake up a mountain every week for a natural spring."
      - about: [cushion]
        message: >-
          "On top of his safe. She used to sit there while he counted, and he'd lose his place."
      - about: [tuke, superintendent, waterworks, town hall, hall]
        message: >-
          "They mean well, over there. It's all they do."
      - about: [cottage, fell, mountain, kettle]
        message: >-
          "Over the bridge, past the Hydro and keep on till your ears hurt."
  treasurer:
    name: Mr Skeat
    article: none
    pronoun: he
    synonyms: [treasurer, man]
    description: A long grey man with one eye on the church clock. He is faint with hunger, but it is not yet one.
    strength: 10
    in: treasury
    actions:
      - verbs: [attack]
        message: There is a queue for that, and you have not been here long enough.
      - verbs: [give, show]
        message: He reads it twice. "Eleven shillings," he says, very quietly. "It seemed such a lot."
        tool: articles
      - id: give hat
        verbs: [give, show]
        message: >-
          "I have never seen it before," he says, and his hand goes up to where his eyebrows were. But he takes it, and
          turns it round by the brim. "She screamed, you know. I had not expected it to matter to her. It was only a
          story."
        tool: bowler
        effects:
          - destroy: tool
          - set: hat-returned
      - verbs: [give, show]
        message: He gets as far as "eleven shillings", and has to be given a glass of water.
        tool: [draft-warrant, warrant]
      - verbs: [give, show]
        message: >-
          "That is Corporation property," says Mr Skeat, "and I am at lunch, and the two facts are tearing me apart."
        tool: [seal, padlock-key]
      - verbs: [give, feed]
        message: >-
          He looks at it as a shipwrecked man might look at a sail, and asks what you would want for it. He cannot go so
          high.
        tool: food
    topics:
      - message: >-
          "It fits," says Mr Skeat, of the hat. He seems to be trying to get some other word out, and to find that it
          costs too much.
        when: {flag: hat-returned}
      - message: >-
          "You have been in my safe," says Mr Skeat. "You have spelt her name. I hope that you were gentle with the
          dials."
        when: {scored: dial-the-safe}
      - about: [seal, safe, key, gate, fell gate, padlock, word, password, combination, warrant]
        message: >-
          "I know quite well who has been in it. I shall take the matter up at two o'clock. As you seem to control when
          that is, I am not hopeful."
        when: {scored: dial-the-safe}
      - about: [coal, scuttle, lump, nine]
        message: >-
          "Fourteen lumps. I can smell them from here, being enjoyed."
        when: {flag: oven-lit}
      - about: [wall, tunnel, adit, quarry, bang]
        message: >-
          "Four thousand and six bricks," says Mr Skeat. "One of them is in my garden."
        when: {flag: wall-down}
      - message: >-
          "I am at lunch," says Mr Skeat, "and know nothing of what may be happening in my office."
        when: {flag: one-o-clock}
      - message: >-
          "No," says Mr Skeat, to save time. "I am here until the church clock strikes one, when I lunch. It has been an
          unusually long morning."
      - about: [clock, lunch, time, hungry, food, stopped]
        message: >-
          "It has struck one, and I am not to be spoken to until two."
        when: {flag: one-o-clock}
        otherwise: >-
          "I lunch when the church clock strikes one, and not before. If it has stopped, somebody may go and wind it, at
          their own expense."
      - about: [church, churchyard, crank, sexton]
        message: >-
          "North from the market, and on your right. The crank is the sexton's affair, and he leaves it lying about."
      - about: [black key, black door, muniments, muniment room, basement, clerks]
        message: >-
          "The Muniments key was lent to three clerks from the Waterworks. I am charging them by the day."
      - about: [coal, scuttle]
        message: >-
          "It is being saved. I cannot prevent you from picking it up, but I shall make a note."
      - about: [tin key, deed box]
        message: >-
          "That key is not on my inventory. Somebody will have put it down somewhere, at the ratepayers' expense."
      - about: [safe, key, gate, fell gate, seal, word, password, combination]
        message: >-
          "The gate key and the seal are in the safe, and the word is known only to myself and one other, who is dead.
          Any other key is wherever it was last put down."
      - about: [reader, pell, miss pell, economies, tale, story, book, dragon, end]
        message: >-
          "A woman was being paid to tell a story that had no end. I went up and supplied one. Two words; I did not
          waste so much as a dot."
      - about: [cat, cats, prudence, thrift, patience, guinea, farthing, credit, scruple, surplus, deficit,
          cushion, hairs, lilies, departed, dear
          departed, dead, died, other one]
        message: He looks out of the window for some time. "That is not a Corporation matter."
      - about: [full stop, dot, period, ink]
        message: >-
          "Ink," says Mr Skeat, "is ninepence a bottle. The sense was perfectly clear without."
      - about: [water, hot water, cold, supply, waterworks]
        message: >-
          "Cold water is cheaper. If you mean to undo my economies you will need the Mayor, and she will need papers."
      - about: [pencil, pencils, ledger, blotter, window, savings, money, pay, rise]
        message: >-
          "I have saved this town four hundred pounds. If it is burnt down I shall save it a great deal more."
      - about: [wall, tunnel, adit, quarry, oil, incline]
        message: >-
          "The wall is a precaution, and the oil was a luxury."
      - about: [hat, bowler, eyebrows]
        message: >-
          "I have never worn a hat, and these are the eyebrows that I have always had."
      - about: [mayor, bunting, himself, yourself]
        message: >-
          "The Mayor presides, and I see to it that there is as little as possible to preside over."
      - about: [office, town]
        message: >-
          "The town is a series of outgoings."
  abbot:
    name: Mr Abbot
    article: none
    pronoun: he
    synonyms: &clerk [clerk, clerks]
    description: The senior clerk, in mittens. He has the look of a man who has read something.
    strength: 10
    in: inn
    actions:
      - verbs: &accuse [accuse, search, blame]
        message: &guilty >-
          Mr {Culprit} goes slowly red, and brings the black key out of his sock. "We only read the first paragraph," he
          says. "You'll want an aunt yourself."
        when: {secret: {culprit: abbot}, locked: muniment-door}
        unless: {has: black-key}
        effects: &guilty-effects [move: {black-key: player}, set: clerk-named]
        nudge: &which-clerk
          - One of the clerks at the inn has the black key. Talk to them.
          - Only one clerk tells the truth on any given day, as the rota in your office says.
          - Two of them contradict each other, so one of those is today's honest man. What does that make the third?
      - &innocent
        id: accuse amiss
        verbs: *accuse
        message: >-
          He turns out every pocket, one at a time, looking at you. There is nothing in them but blotting paper. "And on
          a day," he says, "when only one of us is down to tell the truth. You might have worked it out."
        when: {locked: muniment-door}
        unless: {has: black-key, flag: clerk-named}
        otherwise: They have nothing left to hide but themselves.
        repeat: true
        effects: [set: clerk-wronged]
      - &senior-to-you
        verbs: [attack]
        message: He is senior to you.
      - &the-double-blank
        verbs: [give, show]
        message: >-
          "The double blank!" They look at one another. Nineteen years of results will have to be gone into.
        tool: domino
        effects: [destroy: tool]
    topics: &clerks-topics
      - message: &who-has-it
          - when: {any: [{has: black-key}, {flag: clerk-named}, {not: {locked: muniment-door}}]}
            text: >-
              "You've had the key," they say. "If you've read it too, there's room on the settle."
            otherwise:
              - when: {secret: {alibi: denial}}
                text: >-
                  "If it's about the black key," says Mr {Accuser}, "{Accused} has it." "I have not," says Mr {Accused}.
                  "Well, I haven't," says Mr {Culprit}.
                otherwise: >-
                  "If it's about the black key," says Mr {Accuser}, "I have it." "He has not," says Mr {Culprit}. "Well,
                  {Culprit} hasn't," says Mr {Accused}.
              - >-
                One of them has, and you could ACCUSE him; but you would like to be right first time. One of them
                mutters something about the rota.
      - about: [key, black key, muniments, abbot, binns, crake]
        message: *who-has-it
      - about: [rota, truth, lying, lies, tuke]
        message: >-
          "Only one of us tells the truth on any given day," they say; and then, seeing the difficulty, "That's Mr
          Tuke's rule, so it doesn't count."
      - about: [aunt, aunts, grapes, work, office]
        message: >-
          "Sinking," says one. "Rallying," says another. "Buried," says the third, and is kicked.
      - about: [arrangement, articles, dragon, deed box, forty days, tin key]
        message: >-
          "We locked it up again, and put the tin key down somewhere. We thought that if nobody else read it, it might
          not apply."
      - about: [urn, tea, water, inn, landlord, settle, jar, beer, pumps]
        message: >-
          "There's about a bottleful left. We aren't drinking it. We just like to hear it."
      - about: [skeat, treasurer, crank, sexton, clock]
        message: >-
          "He comes in at one, by the church clock. The sexton's crank has been all over the parish; try under things."
  binns:
    name: Mr Binns
    article: none
    pronoun: he
    synonyms: *clerk
    description: >-
      The middle clerk, who is used to it. He is holding a bunch of grapes, in case anybody asks about the aunt.
    strength: 10
    in: inn
    actions:
      - verbs: *accuse
        message: *guilty
        when: {secret: {culprit: binns}, locked: muniment-door}
        unless: {has: black-key}
        effects: *guilty-effects
        nudge: *which-clerk
      - *innocent
      - *senior-to-you
      - *the-double-blank
    topics: *clerks-topics
  crake:
    name: Mr Crake
    article: none
    pronoun: he
    synonyms: *clerk
    description: The junior clerk, aged sixty. He has been allowed the side of the urn with the handle on.
    strength: 10
    in: inn
    actions:
      - verbs: *accuse
        message: *guilty
        when: {secret: {culprit: crake}, locked: muniment-door}
        unless: {has: black-key}
        effects: *guilty-effects
        nudge: *which-clerk
      - *innocent
      - *senior-to-you
      - *the-double-blank
    topics: *clerks-topics
  mayor:
    name: Mayor
    article: the
    pronoun: she
    synonyms: [mrs bunting, bunting, woman]
    description: >-
      Mrs Bunting, in the chain of office and the parlour curtains. She is not stupid, but it has been a long time since
      anyone needed her not to be.
    strength: 10
    in: parlour
    actions:
      - verbs: [attack]
        message: You would only hit curtain.
      - verbs: [show, give]
        message: >-
          She reads as far as "forty days", counts on her fingers, and stands up, shedding curtains. "We need a Reader
          by tonight. You'll do." She dashes off a warrant and pushes it at you. "Stamp that with the seal. Skeat has
          it, and he won't give it to you, so don't ask him."
        tool: articles
        again: >-
          "I've read it. I shall be reading it at three in the morning for the rest of my life."
        effects:
          - move: {draft-warrant: player}
          - set: mayor-roused
          - describe: {mayor: "Mrs Bunting, wide awake and making a list."}
          - score: rouse-the-mayor
        nudge: The Mayor will act if she is shown the town's bargain in writing.
      - verbs: [show, give]
        message: >-
          One eye comes out of the curtains. "That is only from us. It would have to be something old, with a seal or a
          burn on it. Try downstairs."
        tool: [final-notice, minute-book, newspaper, handbook]
        unless: {flag: mayor-roused}
      - verbs: [show, give]
        message: >-
          "Did I sign that?" She looks. "Oh, I did."
        tool: dismissal
    topics:
      - message: >-
          "You've seen her? And she's - yes. I suppose she would be. I've put down 'send a card' and I can't think what
          comes after."
        when: {visited: hearth, flag: mayor-roused}
      - message: >-
          "Sealed? Then you're the Reader, and I'm responsible. What a horrid feeling; I'd quite missed it. Up the fell
          with you, and call on Edith Pell."
        when: {scored: seal-the-warrant}
      - about: [dragon, water, hot water, spring, notepaper]
        message: >-
          "Three hundred years, and we put 'natural spring' on the notepaper. I should burn us myself."
        when: {flag: mayor-roused}
      - about: [skeat, treasurer, economies]
        message: >-
          "He is item two on the list. He is also items five to nineteen."
        when: {flag: mayor-roused}
      - about: [reader, pell, miss pell, letter, dismissal]
        message: >-
          "We never told the dragon why, you know. Edith simply didn't come. Somebody ought to show her that wretched
          letter."
        when: {flag: mayor-roused}
      - about: [curtains, sofa, hiding, cold, list]
        message: >-
          "The committee has risen."
        when: {flag: mayor-roused}
      - message: >-
          "Seal the warrant, show it to the dragon, and be polite. And go and see Edith Pell. Tell her I was asleep.
          Tell her I know that's worse."
        when: {flag: mayor-roused}
      - message: >-
          "It's only weather," says a voice in the curtains. "If there were anything the matter it would be in writing.
          Show me something in writing."
      - about: [articles, arrangement, contract, writing, muniments, key, deed box]
        message: >-
          "The old papers are downstairs. The Waterworks clerks had the black key for the door, and the tin one for the
          box is somewhere safe, so we'll never find it. Take a light."
        unless: {flag: mayor-roused}
        otherwise: >-
          "I have read all that I can bear, thank you."
      - about: [dragon, water, hot water]
        message: >-
          "It's a natural spring. It says so on the notepaper."
      - about: [stamp, seal]
        message: >-
          "It is no use to anyone until it is on a warrant, and I do not write those without seeing the old papers."
        when: {has: seal}
        unless: {flag: mayor-roused}
      - about: [seal]
        message: >-
          "You have it there. Stamp the warrant with it, if you have not."
        when: {has: seal}
      - about: [skeat, treasurer, seal, safe]
        message: >-
          "He goes to lunch when the clock strikes one. It's the only time anything gets done."
      - about: [reader, pell, miss pell, warrant]
        message: >-
          "Miss Pell? Mr Skeat abolished her, and she went home up the fell. Only the Mayor can appoint another, and
          only with a reason."
      - about: [curtains, sofa, hiding, cold]
        message: >-
          "I am not hiding. I am in committee."
      - about: [clock, church, crank]
        message: >-
          "The church is north from the market, on your right. The sexton used to wind it, and left the crank wherever
          he sat down."
      - about: [portraits, mayors, chain, herself, yourself]
        message: >-
          "Each of them told the next one about the Arrangement, on his deathbed. Mine mumbled."
      - about: [fireplace, ferns, fire, coal]
        message: >-
          "I have been sitting in front of it for a month, on principle."
      - about: [clerks, clerk]
        message: >-
          "They went down there quite rosy. I believe that they are at the inn."
      - about: [fell, fell gate, gate, parlour]
        message: >-
          "He has locked the fell gate too, has he? Then the key is in his safe, with everything else that anybody
          needs."
  porter:
    pronoun: he
    synonyms: [hall porter, man]
    description: >-
      Six and a half feet of plum-coloured overcoat. He has not been paid for a month and is keeping up standards out of
      spite.
    strength: 30
    in: lobby
    nudge: The porter admits patients, and knows them by their dressing gowns.
    actions:
      - verbs: [attack]
        message: He holds you off by the cap until you have finished.
      - verbs: [give, show]
        message: >-
          "Tradesmen," he says, "write in."
        tool: final-notice
      - verbs: [give, show]
        message: >-
          "Anybody can carry one," he says. "A patient is inside it."
        tool: dressing-gown
        unless: {worn: dressing-gown}
    topics:
      - message: >-
          "The Colonel has got his teeth back," says the porter. "I understand that we have you to thank." He does not.
        when: {flag: teeth-in}
      - message: >-
          "I have seldom seen a plainer case of {complaint}. The Pump Room for that. The Colonel is in the dining room,
          and the alligator is in the Palm House; one of them bites."
        when: {overcome: porter}
      - about: [complaint, illness, ill, disorder, diagnosis, prescription, chart, waters, taps, me, myself, gout,
          nerves, liver, languor, vapours, dread]
        message: >-
          "In your case, {complaint}. I can always tell. Dr Loam's chart will say which two waters."
        when: {overcome: porter}
        otherwise: There is nothing the matter with you, in his opinion, that he would care to have in the building.
      - message: >-
          "Patients only. And I know a patient when I see one. A patient is not dressed for going anywhere."
      - about: [gown, dressing gown, patient, patients]
        message: >-
          "They shed them all the way to the station. Shocking. Anybody might pick one up."
      - about: [colonel, strake, teeth, cubicle, cubicles]
        message:
          - when: {flag: teeth-in}
            text: >-
              "Came for one night, thirty-one years ago. We are now hearing about it again."
            otherwise: >-
              "Came for one night, thirty-one years ago. He has left his teeth somewhere in the baths, and keeps telling
              us where; but it all comes out as F, and we are enjoying the rest."
      - about: [alligator, cleopatra, handle]
        message:
          - when: {killed: alligator}
            text: >-
              "Madam has checked out. It will be on your bill."
          - when: {pacified: alligator}
            text: >-
              "Madam is comfortable, and is not to be disturbed until April."
          - unless: {overcome: alligator}
            text: >-
              "Madam is feeling the cold."
      - about: [bath, great bath, pipes, water, dragon]
        message: >-
          "I understand that there are pipes under the Great Bath. I have never had occasion to know."
      - about: [sign, carpet, desk, register, pigeonholes, letters, bell, hydro, guests]
        message: >-
          "Two hundred beds, and I have seen a duke turned away for looking well."
      - about: [pay, wages, overcoat, himself, yourself, standards]
        message: >-
          "If I were paid, it would merely be a job."
      - about: [cup, salt, plumber, blowlamp, bottle, key, vinegar, cooks]
        message: >-
          "Articles left about the premises remain where they were left. One might try opening things."
      - about: [pump room, palm house, dining room, turkish room, room nine, loam]
        message: >-
          "Pump Room west, Palm House and baths beyond; dining room north. Room Nine is the Colonel's, and he has the
          key."
  colonel:
    name: Colonel
    article: the
    pronoun: he
    synonyms: [strake, colonel strake, man]
    description: A fierce old man whose face has folded up in the middle. He is looking at a chop.
    strength: 20
    in: dining-room
    actions:
      - verbs: [attack]
        message: He parries with a fish knife, without looking up.
      - verbs: [give, show]
        message: >-
          There is a click, and the Colonel's face goes up like a tent. "Ha! Obliged to you. Strake. Came here to kill
          the dragon; been meaning to get round to it. You'd better have my key. Room Nine, lance head in the trunk.
          Lost the trunk key, but you're evidently a finder."
        tool: teeth
        effects:
          - destroy: tool
          - move: {bedroom-key: player}
          - set: teeth-in
          - describe: {colonel: "A fierce old man with a splendid jaw, and a chop bone."}
          - score: return-the-teeth
        nudge: The Colonel has something to say, and nothing to say it with.
      - verbs: [give, show]
        message: >-
          He looks at it, and at you, and closes your fingers over it. It seems that he would rather somebody else found
          out what happens next.
        tool: [steel-key, lance-head, blunt-lance, lance]
    topics:
      - message: >-
          "Mff," says the Colonel. He points to his gums, and makes a tremendous effort. "Feef. Furkiff Room. Fubiffle
          {cubicle.mumbled}." He looks, with longing, at the chop.
        unless: {flag: teeth-in}
      - about: [teeth, gums, cubicle, cubicles, baths, turkish room, feef, fubiffle, number]
        message: >-
          "Fubiffle," says the Colonel, slowly and loudly, as to a foreigner. "{Cubicle.mumbled}."
        unless: {flag: teeth-in}
        otherwise: >-
          "Told them every day for a month. Plain as a pikestaff. Nobody listens."
      - message: >-
          "You've seen her? Close to? Is she - does she seem to be keeping well?"
        when: {visited: hearth}
      - message: >-
          "Ask me about the dragon. Nobody has for years."
      - about: [dragon, fight, plan, habits, diary, telescope]
        message: >-
          "Head on an ash pole, grind it sharp, six thrusts. She'll give you fifty if she lands one, but she always
          tells you first; can't help it; manners. It's all in my diary." He moves the salt cellar about. "Handsome
          creature. Seems a pity."
        when: {flag: teeth-in}
        otherwise: >-
          "Mff," says the Colonel, with a wealth of technical detail.
      - about: [trunk, key, steel key, room, room nine]
        message: >-
          "Had it in the baths. Or at dinner. Or on the terrace."
        when: {flag: teeth-in}
        otherwise: >-
          "Mff," says the Colonel, and points to his gums.
      - about: [lance, lance head, pole, grindstone, weapon]
        message: >-
          "Head's in my trunk. Any ash pole will do; they use them for fishing out bathers. Grindstone at the quarry. I
          have been meaning to walk up."
        when: {flag: teeth-in}
        otherwise: >-
          "Mff," says the Colonel, and runs a bread roll through.
      - about: [chop, dinner, soup, tables, napkins, sideboard, chandelier, cooks, hydro, porter]
        message: >-
          "Cooks deserted. Held the position alone, on soup. Relieved at last."
        when: {flag: teeth-in}
        otherwise: >-
          "Foop," says the Colonel bitterly.
      - about: [himself, yourself, medal, boots, tomorrow, army]
        message: >-
          "Thirty-one years' reconnaissance. One doesn't want to rush in. One might find that it was over."
        when: {flag: teeth-in}
        otherwise: The Colonel salutes, as the shortest way of putting it.
      - about: [alligator, cleopatra]
        message: >-
          "Sound animal. Tail comes in low, jaws come in straight. But she's only cold; never fight anything that you
          can tuck up."
        when: {flag: teeth-in}
        otherwise: The Colonel hugs himself, and shivers, and looks at you to see if you have got it.
  fitter:
    name: Noakes
    article: none
    pronoun: he
    synonyms: [fitter, man, old man]
    description: >-
      The Chief Fitter, pale as a root. He came down to look for the fault and does not like to go up without it.
    strength: 15
    in: mess
    actions:
      - verbs: [attack]
        message: He is the only one who knows where anything is.
      - verbs: [give, show]
        message: >-
          "Keep it. It never went, and I never needed to know."
        tool: watch
    topics:
      - message: >-
          "You've read it, then. Don't tell me; I've never gone the last bend. It wouldn't be right, me knowing, with my
          hand on her pipes all day."
        when: {flag: name-known}
      - about: [main, great main, manifold, ruts, cart, warning]
        message: >-
          "Nine foot bore, and you could eat your dinner off it. North of the Valve Hall; but you'll not shift the hatch
          while the cistern's full."
      - about: [fur, scale]
        message: >-
          "Gone, is it? I'd got used to it. It was like having a relation in the passage."
        when: {overcome: fur}
      - message:
          - >-
            "Nothing wrong with the pipes. I've been along every one. It's the other end that's unhappy. If you're going
            to see her you'll want her name, and that's at the First Spring, up the Great Main and through the little
            pipes. Ask me about the wheels, and the maze.
          - when: {secret: {brush.place: nowhere}}
            text: It'll be limed over, and I've worn out my last brush, so you'll have to think of something."
            otherwise: It'll be limed over. There's a wire brush about somewhere."
      - about: [maze, pipes, little pipes, sampler, dumplings, way, spring, first spring]
        message: >-
          "Go in at the manifold and mind my sampler. I didn't do those initials in red to be pretty, and they're not
          all on the compass. It's painted up in the Main which end you start. If you go wrong, keep going up till
          you're out, and begin again."
      - about: [fur, scale, lime, vinegar]
        message: >-
          "Same as you get in a kettle, only it's had longer. You can hit it, if you're out from under when it falls;
          but a cook wouldn't."
      - about: [wheels, wheel, valves, cistern, order, rhyme, hatch, plate]
        message:
          - when: {scored: empty-the-cistern}
            text: >-
              "Heard it go. Sweetest gargle in the county."
            otherwise: >-
              "There's a rhyme. I put it on a card, so as not to have to remember it. That's half; and the other half I
              scratched on the plate, the day I found it out."
      - about: [dragon, name, water]
        message: >-
          "Fifty years I've had my hand on her pipes. You could tell when it was a good chapter. Went up four degrees
          the night the Tinker got married."
      - about: [salamander]
        message: >-
          "They lived in the hot main. It's only after your ankles for the warmth. Give it something to wear and it'd
          sleep till spring."
      - about: [tinker, tale, story, chapter]
        message: >-
          "Never heard a word of it. I only get it as temperature. But he's been in some trouble since the autumn, I can
          tell you that."
      - about: [eel, grating]
        message: >-
          "He won't thank you for emptying it. All he wants is to go where the water went, and he's too fat for the
          bars."
      - about: [hammock, socks, cupboard, mess, arch, spares, dumpling]
        message: >-
          "It's not much, but it's under everything."
      - about: [brush, wire brush, inscription]
        message: >-
          "Lime's lime, whether it's sat on a rock or walking about. What shifts one shifts the other."
      - about: [watch, himself, yourself, fault, leak, tuke]
        message: >-
          "Fifty years without a leak. They gave me a watch, and I dropped it in the little pipes, and it leaked."
      - about: [agnes, thrale, founder]
        message: >-
          "It was her taught the first fitter to hide a thing in initials. She did it with laundry marks."
  shepherd:
    name: Bet
    article: none
    pronoun: she
    synonyms: [girl, shepherd, child]
    description: About nine, in a sack, and in sole charge.
    strength: 10
    in: farmyard
    actions:
      - verbs: [attack]
        message: She handles rams. You would not last a minute.
    topics:
      - id: methera
        about: "{flock}"
        message: >-
          "You're not as daft as your cap." She hands you a turnip. "Deacon'll follow that anywhere. He's the white one.
          So you mind where you take it, because there's places where it'd be terrible, and I'd want to watch."
        again: >-
          "You've had your turnip."
        unless: {flag: counted}
        effects:
          - move: {turnip: player}
          - set: counted
          - score: count-the-sheep
        nudge:
          - Bet wants her ewes counted, and they are in the field above the farm.
          - She counts the way shepherds do, and shepherds keep a tally stick.
      - about: &sheep-talk [yan, tan, tethera, methera, pip, sethera, lethera, hovera, dovera, dix]
        message: >-
          "That's proper counting, but it's not my ewes. Go and look at them, and don't count the rock."
        unless: {flag: counted}
        otherwise: >-
          "You're coming on."
      - about: &other-notches [one, two, three, four, five, six, seven, eight, nine, ten, "1", "2", "3", "4", "5", "6",
          "7", "8", "9", "10"]
        message: >-
          "That's school counting. Sheep don't answer to it. It's on the stick, if you can find where I dropped it."
      - message: >-
          "I saw it all from the midden. It was terrible." She sighs with happiness. "Dad'll be ever so cross when he's
          back from market."
        when: {scored: match-the-rams}
      - message: >-
          "Deacon's in the Intake and Bishop's in the fold. I'm saying nothing."
        when: {flag: counted}
      - message: >-
          "I've a turnip for anyone who can count. How many ewes have I got in the Intake? You ANSWER, and then the
          number; and in proper counting, not school."
      - about: [rams, ram, bishop, deacon, turnip, fold, howe]
        message:
          - when: {overcome: black-ram}
            text: >-
              "Bishop'll be back by lambing. He's only gone off to think."
            otherwise: >-
              "Bishop's black and won't let anyone in the Howe. Deacon's white and greedy. They can't steer, either of
              them, once they're going. There's nothing on this fell can shift one, bar the other."
      - about: [jackdaw, bird, thief, nest, spectacles, thorn]
        message: >-
          "He had Miss Pell's specs off her nose. It all goes up the thorn. He's that vain, he'd give you the lot for a
          look at himself."
      - about: [dragon, pell, miss pell]
        message: >-
          "She comes out on the Spout on Thursdays and looks down the lane. And Miss Pell looks up out of her skylight.
          I've told them it's stupid."
      - about: [ewes, sheep, intake, counting, count, stick, tally stick, numbers]
        message: >-
          "Up the field, north. Yan, tan, tethera, and the rest's on my stick, which is somewhere between here and the
          cairn."
      - about: [brakesman, notch, notches, table, incline, quarry, dad, father]
        message: >-
          "Uncle Seth was brakesman. He never learnt school counting, and he never dropped anybody."
      - about: [farm, midden, cart, pipes, dairy, churn, butter, cheese, sack, herself, yourself, cold, water]
        message: >-
          "It's always this cold. Take what you want from the dairy, only not the butter, unless it's for an axle."
      - about: [gander, goose]
        message: >-
          "He thinks he's the biggest bird there is. It'd only take a bigger."
      - about: [cairn, lane, fell, spout, skylight, cottage, tarn, key]
        message: >-
          "Cairn's up the lane, cottage is west of that, tarn's north. I saw Miss Pell throw something in it. She's got
          a lovely action."
  reader:
    name: Miss Pell
    article: none
    pronoun: she
    synonyms: [edith, reader, woman]
    description: A small upright woman with ink on her cuff, glaring at a spot a little to your left.
    strength: 10
    in: cottage
    actions:
      - verbs: [attack]
        message: >-
          She has been stared at by a dragon every week for forty-four years. You find that you have taken your cap off.
      - verbs: [give, show]
        message: >-
          She hooks them on and looks you up and down. "Oh dear. Well, I was no better. My knees won't do that mountain
          again, so you had better have the pen. You will need ink, a sealed warrant and her name. Ask me about the
          Tale, and about Thursdays, and about my key, of which I am not proud."
        tool: spectacles
        effects:
          - destroy: tool
          - move: {pen: player}
          - set: pell-sees
          - describe:
              reader: A small upright woman with ink on her cuff, who can now see exactly what you are doing.
          - score: return-the-spectacles
        nudge: Miss Pell will not deal with anyone she cannot see.
      - verbs: [give, show]
        message: >-
          "Thirteenth," she says. "Well, somebody had to be." She straightens your collar.
        tool: warrant
        when: {flag: pell-sees}
        otherwise: >-
          "It may be a warrant, or it may be a kipper. Bring me my spectacles."
      - verbs: [give, show]
        message: She does not touch it. "If you must, be quick, and never come here again."
        tool: [lance, blunt-lance, lance-head]
      - verbs: [give, show]
        message: >-
          She puts it on, and it fits, as it would have fitted any of them. "We all knew that it was there," she says.
          "None of us could get past the sheep. Take it up with you. She will pretend not to care."
        tool: thimble
      - verbs: [give, show]
        message: >-
          "Two commas wanting, and one that has no business there. I have been dismissed by an illiterate." She folds it
          small. "I was not allowed up to tell her. I suppose she thinks that I simply did not come."
        tool: dismissal
    topics:
      - message: >-
          "You told her." Miss Pell takes off her spectacles, and cleans them for some time. "Well, don't stand there.
          She will be waiting."
        when: {scored: clear-miss-pell, flag: pell-sees}
      - message: >-
          "You have been up. How does she look? Is she eating? No; go back and do it properly, and then tell me."
        when: {visited: hearth, flag: pell-sees}
      - about: [key, readers key, tarn]
        message: >-
          "You have it out, I see. I did not think that I had thrown it well enough."
        when: {scored: fish-the-tarn, flag: pell-sees}
      - about: [gander, goose]
        message: >-
          "He has gone over the wall, and I am told that you were seen. I shall bear it in mind."
        when: {killed: gander}
      - message: >-
          "Warrant, name, pen and ink. Wipe your feet. And don't gabble."
        when: {flag: pell-sees}
      - message: >-
          "I do not discuss business with a blur. That jackdaw has my spectacles, either up the thorn tree or on his
          face. Bring them, and I shall see what I think of you."
      - about: [tale, story, tinker, book, end, the end, full stop, articles]
        message: >-
          "One sentence, three hundred years long. I left the Tinker hanging over a gorge, looking up, and that man
          wrote THE END. But I know Josiah Skeat, and I would bet my bees he grudged the full stop. If so it is only two
          more words, and one may write on from any two words."
        when: {flag: pell-sees}
        otherwise: &blur >-
          "That is business," says Miss Pell to the wing chair, "and I cannot see who is asking. Spectacles first."
      - about: [key, readers key, door, tarn]
        message: >-
          "I threw it in the tarn. It was a very good throw. It is iron, if that is any help."
        when: {flag: pell-sees}
        otherwise: *blur
      - about: [dragon, her]
        message: >-
          "She is vain, pedantic and the best listener who ever lived. She won't want to burn the town. But she has said
          she will, and she has never once skipped."
      - about: [name, maud]
        message: >-
          "Each of us had to go and read it for ourselves, at the First Spring, under the Hydro. It is how she knows
          that you will take trouble."
        when: {flag: pell-sees}
        otherwise: *blur
      - about: [skeat, treasurer, letter, dismissal, mayor]
        message: >-
          "I taught him his letters. He used to ask if he need do all of them."
      - about: [pen, ink, warrant]
        message: >-
          "The Mayor gives the warrant. Ink is wherever I last had an idea: I had them in the loft, and in her library,
          and once in the larder."
        when: {flag: pell-sees}
        otherwise: *blur
      - about: [gander, jackdaw, spectacles]
        message: >-
          "The gander is mine. The jackdaw is nobody's fault."
      - about: [agnes, thrale, founder, laundress, howe]
        message: >-
          "She could not spell, and she never knew what was coming next. None of us has touched her."
      - about: [quarry, incline, wall, adit, road, way]
        message: >-
          "Through the quarry and up in the wagon. They have bricked up the tunnel since. I believe the bricklayer is
          still there, being ashamed."
      - about: [thursday, thursdays, question, last question, rules, advice, lonely, reading]
        message: >-
          "She will ask you what happens next. She will beg. You must never think that it is what she wants. She has six
          days to get through, up there, and what she wants is to be told that there will be a seventh."
        when: {flag: pell-sees}
        otherwise: *blur
      - about: [chart, walls, gorge, gift, index, godfather, landlady, wife, second wife, father-in-law, sister,
          bellringer, widow, giantess, admiral, abbess]
        message: >-
          "Who is who is on my wall, and who gave him what is in the Index, up at the Kettle. I never carried it in my
          head. She does, and she will pounce."
      - about: [fire, chair, cottage, garden, sprouts, bees, knees, herself, yourself, loft, skylight]
        message: >-
          "I am enjoying my retirement. I have weeded everything twice."
      - about: [cake, oddy]
        message: >-
          "Take it, if you can get one. She will say that it changes nothing."
      - about: [spring, first spring, hydro, pipes]
        message: >-
          "Under the Great Bath, and on your knees. I did it in my best skirt."
      - about: [thorn, tree, ladder, nest]
        message: >-
          "West of the tarn. I had a ladder once, but things get borrowed."
      - about: [town, mountain, kettle, bet]
        message: >-
          "I can see it all from here, thank you, or could."
  bricklayer:
    name: Mr Course
    article: none
    pronoun: he
    synonyms: [bricklayer, man]
    description: A big, slow man with mortar on his knees. He has the look of one who has done a bad thing well.
    strength: 20
    in: quarry-floor
    actions:
      - verbs: [attack]
        message: >-
          "Go on," he says. "I would." It takes all the pleasure out of it.
      - verbs: [give, show]
        message: He steps back a pace. "Hole's at the bottom, on the left. I've not seen you."
        tool: keg
    topics:
      - id: notch
        about: &the-notch ["{notch}", "{notch.number}"]
        message: &notched >-
          "{Notch} it is." Mr Course leans back on the lever like a man who has been wanting something to hold. The drum
          wakes, and outside the wagons begin to trundle up and down at the pace of a good sermon. "Off you go. I'll
          stop here till I'm told."
        when: &course-at-the-lever {at: {bricklayer: winding-house}, flag: drum-oiled}
        unless: {flag: incline-running}
        effects: &notched-effects
          - set: incline-running
          - decorate: {incline-foot: The cable is humming.}
          - score: start-the-incline
        nudge: &which-notch
          - Mr Course wants to be told which notch. The brakesman has left a table on the wall.
          - The table is in the shepherds' count, which is on Bet's tally stick. You are not Miss Pell.
          - Add the two numbers, and SAY the sum to him in English.
      - about: *other-notches
        message: &wrong-notch >-
          He tries it with a sack of slates about your size. There is a noise outside, and after a time some of the sack
          comes down. "I'd have another look at that table," he says. "You're not Miss Pell, remember."
        when: *course-at-the-lever
        unless: {flag: incline-running}
      - about: *other-notches
        message:
          - when: {flag: incline-running}
            text: >-
              "It's going nicely as it is."
            otherwise: >-
              "No use talking notches till the drum's greased and I've hold of the lever."
      - about: *sheep-talk
        message: >-
          "That's sheep," says Mr Course. "I'm a town man. What is it in English?"
      - message: &what-notch >-
          Mr Course spits on his hands and takes hold of the lever. "Which notch? It's all chalked up there in sheep.
          You SAY, and I'll do it."
        when: *course-at-the-lever
        unless: {flag: incline-running}
      - message: >-
          "I heard it go," he says, and wipes his eyes. "Lovely. Not a brick left on a brick."
        when: {flag: wall-down}
      - message: >-
          "I built the wall. Up the incline, across Miss Pell's tunnel. Best work I ever did, and I've not slept since.
          I do as I'm told, you see; that's my trouble. Nobody's told me anything for a month. I can't touch the wall,
          it's guaranteed, but if somebody was to ask me about powder, I'd be bound to be civil."
      - about: [powder, keg, powder house, blasting, key, copper key, matches]
        message: >-
          "Behind the copper door. The lads put the key down somewhere between the farm and the incline, the day they
          were laid off. Mr Skeat's been at the labels, so don't believe one of them. You'll want a flame, and legs."
      - about: [wall, tunnel, adit, hole]
        message: >-
          "Four bricks thick, English bond. She was on the other side the whole time, asking if that was Edith. I said
          it was the gas."
      - about: [incline, wagon, drum, oil, winding house, lever, brake, help]
        message:
          - when: {flag: incline-running}
            text: >-
              "Sweet as a nut. You ride; I'll hold."
            otherwise: >-
              "Stopped. It squealed for a week after they cut the oil, and then it took offence. And it wants a man on
              the lever. It's no good asking me, I never could make up my mind. You'd have to TELL me TO come."
      - about: [dragon, pell, miss pell, reader]
        message: >-
          "She put up a handrail when Miss Pell turned sixty. Never mentioned it. I had to brick round the end."
      - about: [skeat, treasurer]
        message: >-
          "Counted the bricks. He'd come down from seeing her with no hat, and he wanted it thick."
      - about: [clinker, cave, cathedral]
        message: >-
          "There's something in the big cave that wasn't there in summer. Take the heaviest thing you can find; or else
          see what the lads made of it. They kept minutes, in the side cave."
      - about: [notch, notches, table, brakesman, counting]
        message: >-
          "Seth was off the farm, and counted like it. The little girl down there has it all on a stick."
      - about: [labels, kegs, memorandum, tea, sand, flour]
        message: >-
          "Not one label right, he saw to that. So if you know what's in two of them, there's only one way for the
          others to go."
      - about: [slate, cliffs, quarry, heaps, spoil, shed, grindstone, quarrymen, lads]
        message: >-
          "All laid off. I only stop on because nobody's told me to go home."
      - about: [bricks, mortar, knees, himself, yourself, guarantee]
        message: >-
          "Ninety-nine years against wind and weather. It doesn't say anything about powder. I saw to that."
      - about: [handrail, stick, farm, bet]
        message: >-
          "I only know the rail. Best bit of joinery on the mountain, and done with a thumbnail. For anything to do with
          sheep you want the farm."
    orders:
      - verbs: &notch-verbs [set, use, pull, try, put, hold]
        words: *the-notch
        message: *notched
        when: *course-at-the-lever
        unless: {flag: incline-running}
        effects: *notched-effects
        nudge: *which-notch
      - verbs: *notch-verbs
        words: *other-notches
        message: *wrong-notch
        when: *course-at-the-lever
        unless: {flag: incline-running}
      - verbs: [come, follow, help, north, pull, hold, push, work]
        message: >-
          You tell him about the lever. "Yes, sir or madam," says Mr Course, and a month's trouble goes out of his face.
          He is so glad to be told that he gets there first, at a heavy trot, up the tramway.
        when: {at: {bricklayer: quarry-floor}, flag: lever-tried}
        unless: {flag: incline-running}
        effects:
          - move: {bricklayer: winding-house}
        nudge:
          - The lever must be held while you ride, and that takes two.
          - Mr Course does as he is told. It is no use asking him.
      - verbs: [pull, hold, push, work, use, help, set]
        message:
          - when: {flag: drum-oiled}
            text: *what-notch
            otherwise: He hauls until his braces creak. "Brake's off," he says. "It's the drum. That wants greasing."
        when: {in: winding-house}
        unless: {flag: incline-running}
      - verbs: [come, follow, help, north, pull, hold, push, work]
        message: >-
          He half gets up. "What for, though? You get the incline as far as one person can, and find out what it wants a
          second for; and then you tell me, firmly."
        when: {in: quarry-floor}
        unless: {flag: incline-running}
      - message:
          - when: {flag: incline-running}
            text: >-
              "I've been told one thing," says Mr Course contentedly, "and I'd like to finish it."
            otherwise: Mr Course thinks it over. "I could do that," he says, "but it wouldn't get you up the incline."

  # Beasts

  rat:
    description: A Waterworks rat, with a pensionable look. It is sitting on the tea fund.
    strength: 7
    damage: 2
    attack: 25
    points: 3
    in: stores
    wounded: It is reconsidering its position.
    blows:
      ankle:
        warning: The rat flattens itself and takes aim, very low, at your ankles. You might JUMP.
        message: The rat nips your ankle.
        answers:
          - verbs: [jump]
            message: The rat goes under you and into the washers, and has to be some time finding its place.
    death: The rat takes early retirement through a hole in the floor.
    nudge: >-
      A rat is best met with something from your locker in your hand. Or, like any old employee, it can be given notice.
    actions:
      - verbs: [give, feed, throw]
        message: The rat looks at it, and settles more firmly on the tea fund. It is not that kind of rat.
        tool: food
      - id: serve
        verbs: [show, give, serve]
        message: >-
          The rat reads as far as FINAL. It has been expecting this for years. It clears its hole, leaves the tea fund
          where the auditors will find it, and goes to live with its sister. You keep the notice, which has more work to
          do.
        tool: final-notice
        effects:
          - spill: rat
          - pacify: rat
          - destroy: rat
          - score: serve-the-notice
        nudge: The rat is an old employee, and could be given notice.
  alligator:
    pronoun: she
    synonyms: [cleopatra, crocodile]
    description: Nine feet of cold, miserable handbag.
    strength: 30
    damage: 8
    points: 5
    in: palm-house
    wounded: She has been hurt, and has added it to the list.
    blows:
      tail:
        warning: The alligator turns her back on you, and her tail draws off along the floor.
        message: The tail takes your legs from under you like a rug.
        answers:
          - verbs: [jump]
            message: The tail goes by beneath you and fells a palm, which lands on her.
            effects: [wound: {alligator: 3}]
      jaws:
        warning: The alligator lines herself up on you, all nine feet and a quarter of a ton, and opens.
        message: The alligator arrives, and closes on your leg.
        answers:
          - verbs: [dodge]
            message: She goes past like a train, and it takes her about as long to turn round.
    death: The alligator rolls over with a sigh, and lets go of everything.
    mark: Several of the palms have been snapped off short.
    nudge: The alligator is only cross because she is cold.
    actions:
      - verbs: [give, throw, put, show, warm, use]
        message: >-
          She eyes the bottle, then gathers it in under her chin. A slow smile spreads for about a yard, and the sluice
          handle drops out of it.
        tool: hot-bottle
        effects:
          - destroy: tool
          - spill: alligator
          - pacify: alligator
          - describe: {alligator: Nine feet of contentment with a bottle under its chin.}
          - score: warm-the-alligator
        nudge: The label on the pond says when the alligator is docile.
      - id: give brick
        verbs: [give, throw, put, show, warm, use]
        message: >-
          She eyes the brick, then gathers it in under her chin. A slow smile spreads for about a yard, and the sluice
          handle drops out of it.
        tool: hot-brick
        unless: {overcome: alligator}
        effects:
          - destroy: tool
          - spill: alligator
          - pacify: alligator
          - describe: {alligator: Nine feet of contentment with a brick under its chin.}
          - score: warm-the-alligator
        nudge: The label on the pond says when the alligator is docile.
      - verbs: [give, throw, put, show]
        message: She touches it with her nose, finds it cold, and gives you a look. It needs filling.
        tool: stone-bottle
      - verbs: [give, feed, throw]
        message: She is too cold to eat.
        tool: food
      - verbs: [give, throw, put, show, warm, use]
        message: She leans towards it for a moment, but it is not a thing that she could take to bed.
        tool: [blowlamp, candle, matches, lamp, coal]
      - verbs: [give, throw, put, show, warm, use]
        message: It would keep the warmth in, if she had any. She must be given some first.
        tool: [dressing-gown, bathing-costume]
  fur:
    name: Fur
    article: the
    synonyms: [limescale, lime, monster]
    description: >-
      What grows in a kettle, if the kettle is a mountain and nobody does anything for three hundred years. It is
      chalk-white, roughly the shape of a bear, and has come out of the pipe to see where the warmth went.
    strength: 30
    damage: 7
    points: 5
    in: valve-hall
    wounded: Large flakes are coming off it.
    blows:
      topple:
        warning: The Fur draws itself up, and up, and begins to lean your way with its whole weight.
        message: The Fur falls against you like a wall.
        answers:
          - verbs: [dodge]
            message: The Fur falls where you were, full length, on brick. Not all of it gets up.
            effects: [wound: {fur: 6}]
      swing:
        warning: The Fur swings back an arm like a stalactite, level with your cap.
        message: It is like being hit with a school.
        answers:
          - verbs: [duck]
            message: The arm goes over you and rings on a pipe, and the Fur stands listening to it.
    death: The Fur slumps into a heap of wet chalk.
    mark: There is a white tidemark on everything.
    nudge: The Fur is only limescale, and any cook knows what shifts that.
    actions:
      - verbs: [throw, pour, put, give, splash, dissolve, use]
        message: The Fur stops, and begins to fizz. It seems to enjoy it, right up to the end. Half the jug was enough.
        tool: vinegar
        effects:
          - kill: fur
          - score: descale-the-fur
        nudge: The Fur is only limescale, and any cook knows what shifts that.
      - verbs: [throw, pour, put, give, splash, use]
        message: >-
          The Fur takes it in, and is if anything a little larger. Water is what it came from. It needs something
          sharper.
        tool: [hot-bottle, tonic, tin-cup, ink]
      - verbs: [scrub, brush, clean, use]
        message: >-
          You get a small patch beautifully clean. At this rate it would take nine years; a cook would pour something
          on.
        tool: wire-brush
  salamander:
    synonyms: [lizard, newt]
    description: >-
      It should be the colour of a live coal, and is the colour of a dead one. It wants your body heat, and thinks that
      it is kept in the ankles.
    strength: 6
    damage: 2
    attack: 35
    pursue: 60
    wander: 30
    points: 3
    in: [sump, cistern]
    roams: [sump, valve-hall, cistern]
    wounded: It is smoking slightly.
    blows:
      ankle:
        warning: The salamander has seen your ankles, and is getting its feet under it.
        message: The salamander fastens on your ankle.
        answers:
          - verbs: [jump]
            message: It shuts its mouth on the place where the warmth was, and sits there, let down.
    nudge: The salamander only wants to be warm, and you have been wearing something quilted.
    actions:
      - verbs: [give, throw, put, wrap, cover, show]
        message: >-
          It goes in at one sleeve, turns round three times, and begins very faintly to glow. You have not the heart to
          ask for it back.
        tool: [dressing-gown, bathing-costume]
        when: {overcome: porter}
        effects:
          - destroy: tool
          - pacify: salamander
          - destroy: salamander
          - score: tuck-up-the-salamander
        nudge: The salamander only wants to be warm, and you have been wearing something quilted.
      - verbs: [give, throw, put, show]
        message: It warms one side, and the other gets colder. What it wants is something to get right inside.
        tool: [hot-bottle, candle, matches, lamp, blowlamp, cap]
    death: The salamander goes out, with a small pop.
  eel:
    description: As thick as a drainpipe, and recently evicted. Between attempts on you, it butts at the grating.
    strength: 18
    damage: 5
    attack: 50
    points: 5
    in: nowhere
    roams: cistern
    wounded: It has a kink in it.
    nudge: The eel only wants to go where the water went.
    blows:
      lash:
        warning: The eel draws itself back across the mud, at the level of your shins.
        message: The eel lashes you across the shins.
        answers:
          - verbs: [jump]
            message: You skip. The eel, which has never been used for that, lies still and thinks about it.
      coil:
        warning: >-
          The eel rears up in a loop, looking for something upright to go round. You are not the only such thing here.
        message: The eel goes round you twice, and tightens.
        answers:
          - verbs: [hide]
            message: >-
              You step behind a pillar. The eel goes round it twice, hard, and finds that it has tied itself in a bow.
            effects: [wound: {eel: 6}]
    death: The eel has had enough, and pours itself down the drain.
  gander:
    pronoun: he
    synonyms: [goose]
    description: He has the eye of a customs officer, and believes himself the largest bird there is.
    strength: 12
    damage: 4
    attack: 20
    points: 3
    in: garden
    wounded: Some of his feathers are pointing the wrong way.
    blows:
      peck:
        warning: The gander draws back his neck for something quick.
        message: The gander takes hold of your leg and twists.
        answers:
          - verbs: [parry]
            message: You turn the beak aside, and he bites a sprout. It gives him pause.
      wing:
        warning: The gander goes up on his toes and spreads a wing, as high as your ear.
        message: You had always heard that they could break a man's arm, and had supposed that they would aim for it.
        answers:
          - verbs: [duck]
            message: The wing goes over, and takes the rest of him round with it.
    death: The gander retires over the wall, shouting that he has won.
    mark: There are feathers in the sprouts.
    nudge: The gander would respect a bigger bird. What would a vicar be carrying on a wet day?
    actions:
      - verbs: [scare, frighten, shoo, show, wave, use]
        message: *shoo
        tool: umbrella
        again: He has seen it, thank you.
        effects: *shoo-effects
        nudge: The gander would respect a bigger bird. What would a vicar be carrying on a wet day?
      - verbs: [give, feed, throw]
        message: He takes a note of it, as an attempt to bribe an official. The only thing that he respects is size.
        tool: food
      - verbs: [show, give]
        message: He sees a bird exactly as large as himself, and is confirmed in his views. It would have to be bigger.
        tool: mirror
      - verbs: [show, give]
        message: He sees a very small bird, and swells. You have got it the wrong way round.
        tool: rubber-duck
  jackdaw:
    pronoun: he
    synonyms: [bird, thief, daw]
    description: A dapper grey-naped bird who is pricing you. He stops to admire himself in every frozen puddle.
    strength: 6
    damage: 1
    steal: 35
    wander: 40
    points: 5
    in: [thorn, tarn, cairn]
    roams: [thorn, tarn, cairn, lane]
    lured-by: mirror
    wounded: His waistcoat is ruffled.
    blow: The jackdaw raps you on the knuckle.
    death: The jackdaw drops everything and leaves the district.
    nudge: The jackdaw loves nothing so much as his own reflection.
    actions:
      - verbs: [give, show, throw, use]
        message: >-
          The jackdaw looks in the mirror and sees, at last, something worth having. He takes it out of your hand, and
          lets everything else he owns fall in the heather.
        tool: mirror
        effects:
          - spill: jackdaw
          - destroy: tool
          - pacify: jackdaw
          - describe: {jackdaw: "He takes the mirror everywhere, and is very happy with both of them."}
          - score: distract-the-jackdaw
        nudge: The jackdaw loves nothing so much as his own reflection.
      - verbs: [give, show, throw]
        message: He looks into it, and turns his head this way and that, but cannot quite make himself out.
        tool: [treasure, tin-cup]
  white-ram:
    pronoun: he
    synonyms: [deacon, tup]
    description: >-
      This is Deacon. He has horns like two ammonites and room behind them for two ideas, of which one is turnips and
      the other is Bishop.
    strength: 60
    damage: 9
    points: 5
    in: pasture
    roams: [pasture, fold, farmyard, cairn, tarn, lane]
    rivals: black-ram
    lured-by: turnip
    wounded: One horn is ringing.
    blows:
      charge:
        warning: Deacon backs off a few steps, and puts all his weight behind one idea.
        damage: 14
        message: Deacon arrives.
        answers: &ram-dodged
          - verbs: [dodge]
            message: He cannot steer. There is a noise of masonry, and he stands for a moment with his eyes crossed.
    death: Deacon sits down, gets up, and walks off the fell for good.
    actions:
      - verbs: [give, feed, show]
        message: You let him smell it, and keep hold. He will follow you now as long as you carry it.
        tool: turnip
  black-ram:
    pronoun: he
    synonyms: [bishop, tup]
    description: >-
      This is Bishop. He is about the size and shape of a harmonium, and has never met his match, because the farm takes
      care that he shouldn't.
    strength: 36
    damage: 9
    points: 5
    in: fold
    roams: fold
    rivals: white-ram
    wounded: He is seeing two of everything, and means to butt both.
    blows:
      charge:
        warning: Bishop backs off to the far wall, and puts all his weight behind his head.
        damage: 14
        message: Bishop lowers his head and lays it on you.
        answers: *ram-dodged
    death: Bishop turns round twice, sees the vanity of it all, and walks away over the hill.
    mark: The wall has a new gap in it.
    nudge: Nothing can shift the black ram but the white one, and the white one follows turnips.
    actions:
      - verbs: [give, feed, show]
        message: Bishop cannot be bought. Deacon can.
        tool: turnip
  clinker:
    synonyms: [cinder, monster]
    description: >-
      When a dragon coughs, something comes up; and if it is left in warm ash for long enough it gets ideas. This one is
      the size of a pony, all slag and edges, and would break under something heavy. It has no face, but it turns after
      your light like a baby that is being kept awake.
    strength: 40
    damage: 8
    attack: 40
    points: 10
    in: cathedral
    roams: cathedral
    wounded: Red light shows through the cracks.
    blows:
      roll:
        warning: The clinker rocks back, and gathers its whole weight to roll at your light.
        message: The clinker grinds into you, hot and sharp.
        answers:
          - verbs: [dodge]
            message: It goes by you and into the wall of the cavern, which has been there longer.
            effects: [wound: {clinker: 8}]
      spit:
        warning: A crack opens in the top of the clinker, level with your face, and fills with sparks.
        message: You get a faceful of hot cinders.
        answers:
          - verbs: [duck]
            message: The cinders go over you like a flight of starlings, and leave it feeling empty.
    death: The clinker falls apart with a noise like a grate being raked.
    mark: Cinders are scattered far and wide.
    nudge:
      - The clinker is a kind of stone, and quarrymen have a tool for stone. But they also had a way of getting by it.
      - It goes for your light. It might settle down without one.

  # The Occupier

  dragon:
    article: the
    pronoun: she
    synonyms: [maud, occupier, madam]
    description:
      - when: {flag: on-first-names}
        text: >-
          Maud goes round the room twice. She is the green of old bottles, with a grey muzzle, and now that you know her
          name you can see that she has been crying.
        otherwise: >-
          She goes round the room twice. She is the green of old bottles, with a grey muzzle, and one eye is watching
          you while the other keeps her place in the book. Only a sharp lance would get through those scales, and one
          blow of hers would be plenty. She looks as if she has not been sleeping.
    strength: 120
    damage: 50
    points: {killed: 10, pacified: 40}
    in: hearth
    roams: hearth
    wounded: She is bleeding, and has moved so that it will not get on the book.
    blows:
      claw:
        warning: The dragon drums her claws on the floor, lightly and very fast.
        message: One claw comes out and back, with precision and no pleasure.
        answers:
          - verbs: [parry]
            message: You meet the claw halfway, and turn it. "Oh, well done," she says, and is annoyed with herself.
      tail:
        warning: The dragon glances over her shoulder. Behind you, something long is sliding across the floor.
        message: The tail comes round, and the floor and the wall change places.
        answers:
          - verbs: [jump]
            message: The tail goes under you, all forty feet of it, and she has to stop and sort herself out.
      breath:
        warning: >-
          The dragon begins to hum, and her throat lights from within. She moves the lectern an inch out of the way.
        message: It is the first time that you have been properly warm for thirty-nine days.
        answers:
          - verbs: [hide]
            message: *behind-the-book
            effects: [wound: {dragon: 10}]
      feint:
        warning: >-
          The dragon drums her claws again, rather loudly, and watches you watch them. Behind you, something long is
          trying to slide quietly.
        message: It was the tail. "I did read the Colonel's diary," she says. "He leaves it open by the window."
        answers:
          - verbs: [jump]
            message: >-
              The tail goes under you. "You noticed," she says. "You would have been good at it, you know. It is mostly
              noticing."
      wing:
        warning: >-
          The dragon has stopped being clever. She opens one wing, as high as your head and as wide as the room, and
          shuts her eyes.
        message: It is like being shut in a very large book.
        answers:
          - verbs: [duck]
            message: >-
              The wing goes over you and she has not the strength to fold it. It has turned a page of the book. "Would
              you put that back?" she says. "Afterwards. I should not like to lose the place."
    instead:
      - of: [ask, order, give, show]
        when: {provoked: dragon}
        message: >-
          "I do not chat while I am being killed," says the dragon. "You may go on, or you may APOLOGISE."
    death: The dragon lays her chin on the rug. "Oh," she says. "So that is how they go. I always wondered."
    nudge: >-
      The dragon can be talked round by a proper Reader, or killed with a sharp lance by one who has read the Colonel's
      diary.
    actions:
      - verbs: [show, give]
        message: >-
          She holds it a long way off and reads every word, including the printer's name. "This is in order," she says,
          and something crosses her face and is sent back. "So you are a Reader. It is a pity that there is nothing left
          to read."
        tool: warrant
        again: >-
          "I have seen it. You are a Reader. Don't wave it about."
        effects:
          - set: has-standing
          - score: show-your-standing
        nudge: The dragon deals only with a Reader, and will want to see it in writing.
      - verbs: [give, show, feed]
        message: >-
          She looks at it for some time. Then she takes it on the tip of one claw and makes it last, seed by seed. "This
          changes nothing," she says thickly. "You may look at my things, if you like. Take the crown; it catches on
          everything."
        tool: seed-cake
        effects:
          - destroy: tool
          - set: had-cake
          - score: bring-the-cake
        nudge: It has been five Thursdays since anyone brought the dragon her cake.
      - verbs: [give, show]
        message: >-
          "'Sir or Madam,'" she reads. "'Ceased to be hot.'" She hands it back. "I have been attacked by experts, but
          that is the first thing that has ever got under the scales."
        tool: final-notice
      - verbs: [give, show]
        message: >-
          "It isn't sealed. I don't make the rules; I only enjoy them."
        tool: draft-warrant
      - verbs: [give, show]
        message: >-
          "I know what it says. 'Until the Tale come to a full stop.' Agnes chose the words, and she was a very exact
          woman." She glances at the book. "I have not been able to look at that page closely."
        tool: articles
      - verbs: [give, show]
        message: >-
          She goes quite still. "I made that. It took thirty tries. She said it was too good to use, and used it every
          day." She pushes it back. "She meant it to be found. Keep it dry."
        tool: thimble
      - verbs: [give, show]
        message: >-
          "That is Strake's. Is he still there? He has been looking at me through a tube for thirty years. I always try
          to give him the good side."
        tool: [lance, blunt-lance, lance-head, medal, diary]
      - verbs: [give, show]
        message: >-
          "He left it on the way out. He left most of his eyebrows, too."
        tool: bowler
      - verbs: [give, show]
        message: >-
          "She gave you that? Then she is not coming." A pause. "It's the knees, I suppose. I did offer to fetch her,
          but she said it would be talked about."
        tool: pen
      - verbs: [give, show]
        message: >-
          "I had my mouth open," she says. "I have often thought that if she had begun with a prince I should have gone
          ahead."
        tool: first-page
      - verbs: [give, show]
        message: She squeezes it, very gently, and listens. "Yes," she says. "That is about the size of it."
        tool: rubber-duck
      - verbs: [give, feed]
        message: >-
          "That is kind, but it isn't Thursday's cake."
        tool: food
      - verbs: [kiss, hug, pet, stroke]
        message: >-
          "We have not been introduced to that extent."
      - *pardon
      - verbs: [apologize]
        message: &sorry >-
          You say that you are sorry, and that the town would be if it knew. The dragon looks hard at the ceiling. "It
          is not your place to be," she says. "You have only been there two days. But it is the first time that anyone
          has said it, and I shall keep it, if you don't mind."
      - verbs: [thank]
        message: >-
          "For the water?" She thinks. "Three hundred years. No, do go on, I am only getting my breath."
      - id: show letter
        verbs: [show, give]
        message: >-
          She reads it, and then she reads the corrections. "She did not leave," says the dragon. "She was stopped. I
          thought that she had got tired of me." The rug begins to smoulder, and she puts it out with a wet claw. She
          does not give the letter back.
        tool: dismissal
        effects:
          - destroy: tool
          - score: clear-miss-pell
        nudge: Nobody has told the dragon why Miss Pell stopped coming, and she believes only what is in writing.
      - verbs: [give, show]
        message: >-
          "I wondered where that had got to. Keep it. I have eleven thousand."
        tool: scale
      - verbs: [give, show]
        message: >-
          "I have a room full. It is like being given gravel."
        tool: treasure
    topics:
      - id: continue
        about: [thursday, next week, next time, wait and see, to be continued, come back, be back, in a week]
        message: *thursday
        when: {flag: end-turned}
        effects: *thursday-effects
        nudge: *only-lonely
      - id: who
        about: [bellringer, widow, giantess, admiral, abbess, tinker, pope, agnes, pell, edith, skeat, maud,
          dragon, me, you, godfather, landlady, wife, father, sister, colonel, mayor, reader]
        message: >-
          "Oh," says Maud. The light goes down in her like a lamp carried out of a room. "Yes. Then he is pulled up, and
          that is that, and you will be wanting to get off home." She shakes her head. "No. I had a claw in my ear.
          Twelve Readers, and not one of them ever told me a thing on the day that I asked it. Who was holding it?"
        when: {flag: end-turned}
        repeat: true
        effects: [set: blurted]
      - message: *not-that
        when: {flag: end-turned}
      - about: [maud]
        message: *name
        when: {flag: name-known}
        otherwise: *hearsay
        again: *yes
        effects: *name-effects
      - message: >-
          "You are a Reader, and the sentence is still open. I do not wish to hurry you. I merely mention that I have
          been holding my breath."
        when: {flag: [has-standing, on-first-names, stop-missed]}
      - message: >-
          "You are a Reader, and you know my name, and it does no good, because it says THE END. Look for yourself. I
          can't; it makes my eyes smoke. If there were any way to write on from there, I should be obliged to listen."
        when: {flag: [has-standing, on-first-names]}
      - message: >-
          "You have a warrant, but I do not do business with people who call me 'the Supply'. If you know my name, say
          it. If not, Agnes left it at the First Spring."
        when: {flag: has-standing}
      - message: >-
          "The position is this. I keep the water hot until the Tale stops. It has stopped. Tonight I get the town, and
          as I cannot think of anything else to do with it I shall burn it. If you wish to dispute that, you must be a
          Reader, and show me a sealed warrant, and call me by my name. If you prefer to fight, I shall not need
          telling. Either way you may ask me about things. Nobody has."
      - about: [tale, story, book, tinker, gorge]
        message: >-
          "He has been shipwrecked ninety times. He has been Pope. I have known him for three hundred years, and he is
          hanging over a gorge, and he looked up and saw - and I am never to know what. I lie here and think of things
          it might have been. Ask me about any of his relations. Go on. Any of them."
      - about: [godfather, bellringer]
        message: >-
          "His godfather is the Bellringer. Volume two; deaf as a post; thought that he was standing for a bell." She
          has brightened all down one side.
      - about: [landlady, widow]
        message: >-
          "His landlady is the Widow. He owes her for a hundred and six years, and she still airs the bed." She has
          brightened all down one side.
      - about: [second wife, wife, giantess]
        message: >-
          "His second wife was the Giantess. It was very happy, but they saw so little of each other." She has
          brightened all down one side.
      - about: [father-in-law, father in law, admiral]
        message: >-
          "His father-in-law is the Admiral, who has been trying to sink him since the wedding." She has brightened all
          down one side.
      - about: [long-lost sister, sister, abbess]
        message: >-
          "His long-lost sister is the Abbess. She has been lost four times. I cry at every one." She has brightened all
          down one side.
      - about: [gift, gifts, parting gift, index, relations, rope, scarf, plait, chain, girdle, hanging]
        message: >-
          "I know perfectly well what he is hanging from. I will tell you who anybody is, because that is gossip; but
          what they gave him is in the Index, and a Reader looks things up."
      - about: [end, the end, ending]
        message: >-
          "'Looked up, and saw THE END.' It isn't even an ending. The end of what?" She stops. "I don't know why I said
          that."
      - about: [full stop, stop, punctuation, comma, period]
        message: &not-a-speck >-
          "Not a speck," says the dragon. "I have looked eleven times. Are you going to stand there?"
        when: {flag: stop-missed}
      - about: [full stop, stop, punctuation, comma, period]
        message: >-
          "Agnes said that a full stop was a small round hole that a story went down. I have never actually seen one. I
          suppose there is one there now."
      - about: [agnes, thrale, agnes thrale, founder, laundress]
        message: >-
          "They sent her up to be eaten, and she asked if I had heard about the Tinker. By the time I noticed what she
          was doing, it was spring. She said that as I was lying there anyway I might as well warm some water."
      - about: [pell, miss pell, edith]
        message:
          - when: {scored: clear-miss-pell}
            text: >-
              "She corrected it. She was being dismissed, and she corrected it. Oh, I have missed her."
            otherwise: >-
              "The best of the twelve at dialogue. One Thursday she did not come, and that man came instead. I expect
              that she had been wanting to stop for years. I should have liked to have it in writing, that is all."
      - about: [skeat, treasurer]
        message: >-
          "He came in without wiping his feet and wrote in my book. I am told I screamed. I have no recollection of the
          hat."
      - about: [town, burning, fire, nether scalding, forty days]
        message: >-
          "I don't want to. But if I let one clause go, then none of it was a bargain, and I have been lying in a hole
          for three centuries heating baths because I liked the company." She examines a claw. "Which would be absurd."
      - about: [water, hot water, lake, supply, baths, notice]
        message: >-
          "One breath every quarter of an hour. I have not had a night's sleep since the old king. And do you know, now
          that I can, I wake up every quarter of an hour."
      - about: [name, her name, your name]
        message: >-
          "It is at the First Spring, under the Hydro, for anyone who will go through the pipes on their knees. I find
          that it weeds people out."
      - about: [articles, contract, arrangement, bargain, warrant]
        message: >-
          "The Mayor signs the warrant, the seal goes on it, and you show it to me. It is not a great deal to ask. Other
          dragons want princesses."
      - about: [reader, readers, portraits]
        message: >-
          "Twelve. You get one just nicely broken in, and it goes grey and sends a niece. I don't know how you all bear
          it."
      - about: [hoard, gold, treasure, crown]
        message: >-
          "One picks it up. It is like fluff."
      - about: [cake, thursday, oddy, baker]
        message: >-
          "I can't taste it, you know; it's too small. But somebody has got up early and made it, and I can taste that."
      - about: [colonel, strake, lance, fight, fighting]
        message: >-
          "With a sharp lance and your wits about you, you might do it. I should not let you win. But I should not think
          it unreasonable."
      - about: [dragon, dragons, herself, yourself, self, age, family]
        message: >-
          "There were nine of us. The others went in for ravaging, and were all dead by four hundred. I put it down to
          having an interest."
      - about: [me, myself]
        message: >-
          "You are cold, underpaid and have come all this way. It is how most of the good chapters start."
      - about: [clinker, cough]
        message: >-
          "I beg your pardon. It's the damp."
      - about: [pen, ink, writing]
        message: >-
          "Edith has the pen. There is generally ink in the library or the pantry, unless she took it home."
      - about: [no full stop, not a full stop, missing full stop, full stop is missing, without a full stop, no stop, no
          period, no dot]
        message: >-
          The dragon turns, very slowly, and for the first time in thirty-nine days looks at the page. "No," she says.
          "There isn't. The mean little man." Her tail has begun to shake. "Then it has not stopped. It is only waiting
          for somebody to write the next word."
        again: *not-a-speck
        effects:
          - set: stop-missed
      - about: [sorry, apology, apologies]
        message: *sorry
      - about: [lonely, loneliness, alone, spring, inscription]
        message: >-
          "Agnes had no business to put that." A pause. "It is not the Thursdays. It is having one coming."
      - about: [armchair, chair, rug, lectern, cushion, room, hearth, glaze]
        message: >-
          "The rug is knights. I do not like waste. The chair I had sent up, and I have never sat in it, whatever Edith
          says."
      - about: [pantry, teapots, saucers, milk, geraniums, porch, handrail, pegs, peg, hole]
        message: >-
          "One likes to have things nice. It was not for anybody in particular."
      - about: [wall, tunnel, bang, course, bricklayer]
        message: >-
          "I heard it go. I thought, that is somebody who very much wants to come in; and I had to go and look at the
          lake."
      - about: [mayor, corporation, tuke, waterworks, noakes]
        message: >-
          "I have never met any of them. There is one who puts his hand on the pipe. I go a little warmer, so that he
          knows."
      - about: [spout, teacup, lane]
        message: >-
          "I go up for the air. It happens to face that way."
      - about: [pope, shipwreck, shipwrecks]
        message: >-
          "It was a clerical error, but he was very good at it."
      - about: [pipe, pipes, breath, sleep, seal, hydro]
        message: >-
          "I only do this end. I am told that at the other there is a dolphin."
    orders:
      - message: >-
          "Readers do not tell me what to do," says the dragon. "They say things, and I am unable to help it."

triggers:
  first-steps:
    enter: stores
    message: Something with whiskers looks up from the tea fund. It has the air of a permanent member of staff.
  out-in-the-town:
    enter: market
    message: The mountain is to the north, but nobody gets far in Nether Scalding without calling at the Town Hall.
  coal-booked-out:
    when: {in: treasury, has: coal}
    unless: {flag: one-o-clock}
    message: Mr Skeat, too faint to get up, counts the lumps as they go by and enters them against your wages.
  # Wearing goes by way of a flag, which is all that games saved by the first edition know of it.
  gown-donned:
    when: {flag: gown-on, has: dressing-gown}
    repeat: true
    effects: [wear: dressing-gown, clear: gown-on]
    nudge: The porter knows a patient by what the patient wears.
  taken-for-the-laundry:
    when: {in: lobby, has: dressing-gown}
    unless: {worn: dressing-gown, overcome: porter}
    message: The porter eyes the dressing gown over your arm. "Laundry," he says, "goes round the back."
  taken-for-a-patient:
    when: {in: lobby, worn: dressing-gown}
    message: >-
      The porter's eye falls on the dressing gown, and he shrinks by several inches. "I beg your pardon. I see now that
      you are very poorly. It is your {complaint}, I think. Go anywhere you like."
    effects:
      - pacify: porter
      - score: pass-for-a-patient
    nudge: The porter admits patients, and knows them by their dressing gowns.
  a-remarkable-cure:
    when: {in: lobby, overcome: porter}
    unless: {worn: dressing-gown}
    message: The porter observes that you are out of your dressing gown. "A remission," he says. "They never last."
  three-sick-aunts:
    enter: inn
    when: {locked: muniment-door}
    message: Three clerks from your own office see your cap, and try to get behind one urn.
  clerk-named-first:
    when: {flag: clerk-named}
    unless: {flag: clerk-wronged}
    effects: [score: name-the-clerk]
    nudge: *which-clerk
  keg-picked-first:
    when: {flag: keg-chosen}
    unless: {flag: keg-mistaken}
    effects: [score: pick-the-keg]
    nudge: *which-keg
  one-hole-dug:
    when: {scored: dig-the-howe}
    unless: {flag: dug-amiss}
    effects: [score: read-the-slab]
    nudge: *where-to-dig
  skeat-sees-the-seal:
    when: {at: {treasurer: here}, has: seal}
    message: >-
      Mr Skeat's fork stops halfway. "That is the Corporation seal," he says. "That was in my safe. That was behind -"
      He looks at the clock, and at his lunch, and you watch a lifetime's habit win. "I shall see you at two."
  skeat-sees-the-warrant:
    when: {at: {treasurer: here}, has: warrant}
    message: >-
      Mr Skeat has seen the kettle on your warrant. "You have used my seal," he says. "You have used a great deal of
      wax."
  skeat-smells-the-coal:
    when: {at: {treasurer: here}, flag: oven-lit}
    message: Mr Skeat lifts his nose. "Somebody," he says, "is burning my coal. That was lump number nine."
  brick-warmed:
    when: {flag: oven-lit, in: bakery}
    unless: {overcome: alligator}
    message: >-
      She hooks a brick out of the bottom of the range, and sets it on the counter. "For anybody's bed that wants it."
    effects: [move: {hot-brick: bakery}]
    nudge: Mrs Oddy's range could heat something for a bed.
  something-hot:
    when: {has: hot-brick}
    effects: [score: fill-the-bottle]
  baker-sees-the-coal:
    when: {in: bakery, has: coal}
    message: Mrs Oddy has unfolded her arms.
  colonel-sees-his-things:
    when: {in: dining-room, any: [{has: medal}, {has: sabre}, {has: diary}]}
    message: The Colonel runs an eye over you. "Been through my kit, I see. Quite right. Time that it went somewhere."
  pell-sees-the-lance:
    when: {in: cottage, flag: pell-sees, any: [{has: lance}, {has: blunt-lance}]}
    message: Miss Pell looks at the lance, and then at you. "I trust that is for getting things down from shelves."
  maud-struck:
    when: {provoked: dragon}
    message:
      - when: {any: [{flag: on-first-names}, {flag: has-standing}, {flag: had-cake}]}
        text: >-
          "Oh," she says. "I had begun to think - no. It was silly of me. I had been wondering which peg you would
          like."
        otherwise: >-
          "I see," she says. "It is to be that kind of story. I never cared for them; they are so short."
    effects: [set: struck-her]
  wheels-in-order:
    when: {flag: [blue-open, red-open, brass-open]}
    unless: {flag: wheels-crossed, scored: empty-the-cistern}
    message: >-
      For a moment, nothing. Then from the east comes a long, descending gargle, and after it an angry slapping. The
      hatch of the Great Main relaxes.
    effects:
      - move: {eel: cistern}
      - move: {opal: cistern}
      - describe: {cistern.water: "Mud, with the marks of a long bad temper in it."}
      - score: empty-the-cistern
    nudge: *usual-order
  wheels-out-of-order:
    when: {flag: [blue-open, red-open, brass-open, wheels-crossed]}
    message: >-
      The pipes confer, and a joint over your head delivers their opinion down your neck. All three wheels spin shut.
      That was not the usual order.
    repeat: true
    effects: [clear: blue-open, clear: red-open, clear: brass-open, clear: wheels-crossed]
  clinker-lulled:
    when: {in: cathedral}
    unless: {lit: here, overcome: clinker}
    message: >-
      In the dark, the grinding slows. Something turns round three times in the ash, and coughs up a small hard thing,
      and begins to tick like a cooling stove. It only wanted the light put out.
    effects:
      - spill: clinker
      - pacify: clinker
      - describe: {clinker: "It is fast asleep, with ash drawn up over what would be its head."}
      - score: lull-the-clinker
    nudge:
      - The clinker is being kept awake. The quarrymen debated it, in the side cave.
      - It goes for your light. It might settle down without one.
  through-the-pipes:
    enter: spring
    message: You slide out of the last pipe head first, and are able, by stages, to stand.
    effects:
      - score: thread-the-pipes
    nudge:
      - The sampler in the Fitters' Mess is a set of directions.
      - >-
        Its initials are north, east, west and down, in some order. The warning in the Great Main says from which end to
        read them.
  rams-meet:
    when: {in: fold, at: {white-ram: fold, black-ram: fold}}
    message: >-
      Deacon has seen Bishop, and Bishop has seen Deacon. Each backs off to his own side of the parish. The noise is
      like a bank safe falling downstairs; they back off again, and it falls down the next flight. At the third, snow
      slides off a roof in the town.
    effects: [kill: black-ram]
    nudge: Nothing can shift the black ram but the white one, and the white one follows turnips.
  rams-matched:
    when: {overcome: black-ram, at: {white-ram: fold}}
    message: >-
      Deacon stands alone in the fold with nothing left to want. You let him have the turnip, and he takes it like a
      retired man taking up golf.
    effects:
      - pacify: white-ram
      - destroy: turnip
      - score: match-the-rams
    nudge: Nothing can shift the black ram but the white one, and the white one follows turnips.
  riding-the-wagon:
    enter: incline-head
    message: The wagon has brought you up the cliff like a parcel, and tips you out with a small bow.
  blast:
    after: 3
    when: {flag: fuse-lit}
    message: >-
      The mountain jumps. A quantity of Corporation brickwork leaves the adit and goes out over the valley, and the echo
      is some time putting things back.
    effects:
      - set: wall-down
      - set: dust-flying
      - reveal: breach
      - reveal: adit.rubble
      - destroy: adit.fuse
      - destroy: adit.shot-hole
      - score: blow-the-wall
    nudge: The fuse is lit. Give it a moment.
  caught-by-the-blast:
    when: {flag: dust-flying, in: adit}
    message: It occurs to you, a little late, and from a sitting position, that this is not elsewhere.
    effects: [strength: -8, clear: dust-flying]
  dust-settles:
    when: {flag: dust-flying}
    effects: [clear: dust-flying]
  a-voice-ahead:
    enter: gallery
    message: >-
      "Those are not Edith's feet," says a voice ahead of you, so deep that you hear it with your knees. "Well, come in,
      whoever you are. You are letting the cold out."
  a-voice-behind:
    enter: gallery
    when: {flag: end-turned}
    message: >-
      "You are not going?" says the voice behind you, as small as it can. "Not without saying when?"
  first-meeting:
    enter: hearth
    message: >-
      What you took for the far wall opens an eye. "The Waterworks," says the dragon, reading your cap. "Thirty-nine
      days, and they have sent the junior. Do sit down, or talk to me, or whatever it is you came to do. I am not
      burning anything until this evening."
  maud-sees-the-lance:
    when: {in: hearth, wielding: lance}
    unless: {flag: struck-her, provoked: dragon, overcome: dragon}
    message: >-
      "You may put that in the corner," says the dragon, "or in me. But don't stand there holding it."
  maud-sees-the-letter:
    after: 2
    when: {in: hearth, has: dismissal}
    unless: {flag: struck-her}
    message: >-
      "One of those papers smells of Edith," says the dragon, and looks at the wall. "I don't ask. She was under no
      obligation to say why she left."
  slain:
    when: {killed: dragon}
    effects:
      - win: >-
          It is very quiet, and already getting colder. The town is saved. The Corporation votes you a medal and puts in
          a coal boiler, which is nearly as good and costs only forty times what the Reader did. The Colonel goes home
          without saying goodbye. You rise to be Superintendent, and are thought very sound in a crisis; and only now
          and then, on a Thursday, lying in a bath that is not quite hot, do you wonder what the Tinker saw when he
          looked up. But that is the end of it. Full stop.

# Figures of speech, and people in general.
unexamined: [bather, celebration, chin, cooked, diner, food, hand, healthy, most, person, rematch, shoe, shoulder,
  warmest]
