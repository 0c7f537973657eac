# Hot Water, the full-length adventure. Reading on spoils it.
#
# Three threads meet at the dragon's hearth:
#   the road   yard gate > church clock > safe > fell gate > incline > blasting > clinker > Readers' key > doormat
#   by wit     a sealed warrant (Town Hall), her name (beyond the maze), and Miss Pell's pen with some ink
#   by force   the Colonel's lance head on an ash pole, ground sharp in the quarry, and about half of the food
#
# Saved games refer to the ids in this file: add freely, but never drop or rename one.
format: 1
id: dragon
title: Hot Water
intro: >-
  For three hundred years the town of Nether Scalding has had hot water for nothing, and has not liked to ask why.
  Thirty-nine days ago it ran cold. The baths have frozen, the visitors have left, and last night something on the
  mountain was heard to clear its throat. The Waterworks has decided to send somebody expendable. It is your second day.
strength: 20

flags: [gate-thawed, one-o-clock, oven-lit, mayor-roused, teeth-in, sluice-thawed, blue-open, red-open, name-known,
  counted, pell-sees, drum-oiled, incline-running, fuse-lit, wall-down, feet-wiped, had-cake, has-standing,
  on-first-names, tale-resumed, gown-on, took-waters, stop-missed, warned-of-the-stop]

scores:
  free-the-gate: 5
  wind-the-clock: 10
  dial-the-safe: 10
  light-the-oven: 5
  rouse-the-mayor: 10
  seal-the-warrant: 10
  pass-for-a-patient: 5
  take-the-waters: 5
  fill-the-bottle: 5
  warm-the-alligator: 10
  return-the-teeth: 5
  thaw-the-sluice: 5
  drain-the-bath: 10
  descale-the-fur: 10
  empty-the-cistern: 10
  thread-the-pipes: 20
  uncover-the-name: 10
  count-the-sheep: 5
  match-the-rams: 15
  dig-the-howe: 5
  rout-the-gander: 5
  raise-the-ladder: 5
  distract-the-jackdaw: 10
  return-the-spectacles: 10
  rig-the-magnet: 5
  fish-the-tarn: 10
  haft-the-lance: 5
  grind-the-lance: 10
  start-the-incline: 10
  blow-the-wall: 15
  wipe-your-feet: 5
  bring-the-cake: 10
  show-your-standing: 10
  say-her-name: 10
  settle-the-matter: 50

rooms:

  # Nether Scalding

  office:
    name: Waterworks Office
    region: town
    description: >-
      A brown room, so cold that the clerks have all remembered sick aunts. Your desk has one drawer and your locker has
      somebody else's name on it. On the wall, the needle of a great brass gauge is lying down.
    scenery:
      desk: >-
        Yours since yesterday. Your predecessor has carved OPEN THINGS, EXAMINE THINGS, TAKE THINGS into it, and under
        that, more faintly, ASK FOR A RISE.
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
      stools:
        synonyms: [clerks, aunts]
        pronoun: they
        description: Three empty stools, each with a note on it. It appears to be the same aunt.
  stores:
    name: Waterworks Stores
    region: town
    description: >-
      Racks of washers climb to the ceiling, graded from the size of a lentil to the size of a lifebelt. A tool chest
      stands beneath them, gnawed at every corner.
    scenery:
      washers:
        synonyms: [racks, washer, rack, ceiling]
        pronoun: they
        description: Nine thousand washers, and not one of them the trouble.
      chest:
        synonyms: [tool chest, corner, corners]
        description: It is stencilled PERSUADERS, ASSORTED.
        container: shut
      hole:
        description: It is down by the skirting, and has a little path worn to it from the tea things.
  yard:
    name: Waterworks Yard
    region: town
    description: >-
      Spare pipes lie stacked under the first snow that has ever settled here. A burst gutter hangs over the cobbles,
      caught in the act. Beyond the roofs stands the mountain called the Kettle, with no steam coming out of it.
    scenery:
      pipes:
        synonyms: [pipe]
        pronoun: they
        description: Each has an icicle in it, exactly its own size.
      snow:
        synonyms: [cobbles]
        description: The older children have been told what it is.
      gutter: It emptied itself over the gate, and then thought better of moving.
      mountain:
        synonyms: [kettle, roofs]
        description: >-
          Round-shouldered, with a crag on one side like a spout. It is due north, and it is where you are going.
  market:
    name: Market Place
    region: town
    description: >-
      The stalls are folded, and the fountain where the town used to boil its eggs has set solid. Above it stands a
      statue of a short woman with her sleeves rolled up, in the middle of saying something.
    scenery:
      stalls:
        synonyms: [stall]
        pronoun: they
        description: >-
          One has a sign up: BACK WHEN WARM.
        container: open
      fountain: Somebody's breakfast is still in there, a foot down.
      statue:
        synonyms: [woman, sleeves, agnes, plinth, plaque, inscription]
        description: >-
          AGNES THRALE, LAUNDRESS AND FOUNDER. SHE WENT UP TO BE EATEN AND KEPT TALKING. The inscription has no full
          stop, and looks as if that were deliberate.
      town:
        synonyms: [nether scalding]
        description: It is all round you, with its shutters up and its collar turned.
  bakery:
    name: Oddy's Bakery
    region: town
    description: >-
      Flour lies on the counter like a smaller winter. The steam oven is dead, and an old iron range has been dug out
      from behind the trays to take its place.
    scenery:
      counter:
        synonyms: [flour, trays, tray]
        description: A finger has written THURSDAY - CAKE in the flour, and then, being honest, added a question mark.
      range:
        synonyms: [oven, iron range, grate, fire]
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
  hall:
    name: Town Hall
    region: town
    description: >-
      Marble, mahogany and your own breath. A mural shows Hygiene leading Commerce into a bath, and a notice board shows
      what the Corporation has been doing instead.
    scenery:
      mural:
        synonyms: [hygiene, commerce, bath]
        description: >-
          Far up in one corner, where the painter thought no alderman would look, a long green person is blowing on the
          pipes.
      board:
        synonyms: [notice board]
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
      breath:
        description: It goes up to the ceiling and stays there, like most things said in this room.
  treasury:
    name: Treasurer's Office
    region: town
    description: >-
      Every pencil here has been used down to the last inch and then entered in a ledger. The window looks out on the
      church clock. A green safe with a letter lock takes up the best corner, and the blotter has been turned twice.
    scenery:
      safe:
        synonyms: [lock, letter lock, dials, corner]
        description: It has eight dials, lettered A to Z. If you knew the word you could SAY it as you set them.
        container: locked
        nudge: The Treasurer's blotter says where he got the word for his safe.
        actions:
          - verbs: [dial, set, turn, spin]
            message: You could be here until the thaw, trying words. When you know the right one, SAY it.
            unless: {open: treasury.safe}
      blotter:
        synonyms: [desk]
        description: >-
          Backwards, among the sums, you make out: "Safe - the dear departed."
      ledger:
        synonyms: [pencil, pencils]
        description: >-
          Under SAVINGS: "One Reader, 11s. weekly." Under LOSSES, in smaller writing: "The town."
      window:
        description: It is placed so that he can see the church clock without the expense of a watch.
      church-clock:
        description: It says a minute to one. From the pigeon nesting on the hands, it has said so for some time.
    actions:
      - verbs: [say prudence, prudence, dial prudence, spell prudence, enter prudence, type prudence,
          set dials to prudence, set lock to prudence, set safe to prudence]
        message: You spell out the cat. The safe opens with a small, reluctant sigh.
        when: {flag: one-o-clock}
        otherwise: >-
          "We do not speak of her," says Mr Skeat, and moves his chair in front of the safe. You will get nowhere until
          he goes to lunch.
        again: The safe has already given way.
        effects:
          - unlock: treasury.safe
          - open: treasury.safe
          - score: dial-the-safe
        nudge: The Treasurer's blotter mentions the dear departed. The churchyard is the place for those.
  parlour:
    name: Mayor's Parlour
    region: town
    description: >-
      Forty former mayors look down from their portraits, all pink from bathing. The curtains have been taken down to
      serve as bedding, and a sofa has been drawn up to a fireplace that was only ever meant for ferns.
    scenery:
      portraits:
        synonyms: [mayors, portrait]
        pronoun: they
        description: >-
          The early ones look as if they knew something. The later ones look as if they had been told it was being seen
          to.
      sofa:
        synonyms: [curtains, bedding, cushions]
        description: The seat of government.
        container: open
      fireplace:
        synonyms: [ferns, fern]
        description: It has no chimney. It never occurred to anyone.
  muniments:
    name: Muniment Room
    region: town
    dark: true
    description: >-
      Three centuries of paper have been put down here to be safe from being read. The bundles get browner towards the
      back, where a black deed box has a shelf to itself.
    scenery:
      bundles:
        synonyms: [paper, papers, shelf]
        pronoun: they
        description: Drains, mostly. One whole bundle concerns a pig.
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
      hung with shirts as stiff as kippers, and a horse trough stands by the kerb.
    scenery:
      houses:
        synonyms: [boarding houses, house, window, windows, vacancies, hill]
        pronoun: they
        description: Bella Vista, Mon Repos and Dunshivering, the last repainted in a hurry to say Shivering.
      shirts:
        synonyms: [washing, shirt]
        pronoun: they
        description: When the wind blows, they knock.
      trough:
        synonyms: [horse trough, kerb]
        description: The horses of this town will not drink anything cold, and have gone to stay with relations.
        container: open
      washing-line:
        description: It runs from one attic to another, well out of reach.
        actions:
          - verbs: [take, pull, cut, untie]
            message: It is three floors up, and frozen into the shirts. If you want a line, farms are made of them.
  inn:
    name: The Boiled Owl Inn
    region: town
    description: >-
      The landlord has gone south and left an honesty jar on the bar. A tea urn mutters over a spirit flame, the last
      hot water in Nether Scalding, and a high-backed settle has been dragged as near to it as it will go.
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
          - verbs: [drink]
            message: It is the last hot water in town. Somebody may need it more than you.
      jar:
        synonyms: [honesty jar, bar]
        description: It holds two buttons and an apology.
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
      beer-pumps:
        synonyms: [landlord, apron, beer]
        pronoun: they
        description: The landlord has hung his apron over them, as one covers a parrot. He did not say how far south.
  churchyard:
    name: Churchyard
    region: town
    description: >-
      The dead of Nether Scalding lie in ground that was always pleasantly warm, and you feel that they have noticed. A
      row of matching headstones runs beneath a yew. By itself, at the end, is one very small grave.
    scenery:
      headstones:
        synonyms: [row, stones, headstone, graves, ground]
        pronoun: they
        description: Eleven Readers. Each stone gives a name and two dates, and ends with a comma.
      small-grave:
        synonyms: [grave, small stone]
        description: >-
          PRUDENCE, FOR NINETEEN YEARS THE CAT OF J. SKEAT. SHE ATE VERY LITTLE. The flowers on it are fresh, and were
          not cheap.
      flowers:
        pronoun: they
        description: Hothouse lilies. He must have come after dark.
      yew:
        synonyms: [tree]
        description: It has seen all this coming.
      mounds:
        synonyms: [dead]
        pronoun: they
        description: The dead are keeping their heads down. Several of them paid extra to be near the main.
  church:
    name: St Lawrence's
    region: town
    description: >-
      The pews have pipes under them and were once the best attended in the county. In the east window a saint is
      spearing a dragon; a later hand has added a small pane of apology. A parish coffer stands by the font.
    scenery:
      window:
        synonyms: [saint, dragon, pane, apology]
        description: >-
          The saint's lance is long, ash-hafted and very sharp, and he has evidently had a large breakfast. The pane
          says NO RELATION.
      pews:
        synonyms: [pew, pipes]
        pronoun: they
        description: The hassocks have gone hard.
      font: The last baby to be done in it is said to be still cross.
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
      the louvres you can see the whole town not doing anything.
    scenery:
      clock:
        synonyms: [works, church clock, socket, mechanism, hands, loft]
        description: It ran down at a minute to one, some days ago. There is a square socket for a crank.
        actions:
          - verbs: [wind, turn, crank, put, start, fix, use]
            message: >-
              You wind until your arms ring. The clock gathers itself, thinks, and strikes one. Far below a door bangs,
              and a thin figure crosses the Market Place towards the inn at the speed of a man four days late for lunch.
            tool: crank
            again: It will go for a week now.
            effects:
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
      bell:
        description: It is called Great Simmer, and only the clock can strike it properly.
        actions:
          - verbs: [ring, hit]
            message: It says "tunk". Nobody would go to lunch for that.
      louvres:
        synonyms: [town]
        pronoun: they
        description: >-
          From here you can see the road: north over the bridge, past the Hydro, up the fell and through the quarry to
          the Kettle.
  bridge:
    name: Tepid Bridge
    region: town
    description: >-
      One stone arch carries the road over the river Seethe. People used to lean on the parapet to have their pores
      opened. Now there are ducks standing about on the ice, waiting for an explanation.
    scenery:
      river:
        synonyms: [seethe, ice, water]
        description: It has never frozen before and has made a lumpy job of it.
      parapet:
        synonyms: [arch, bridge, road]
        description: Worn into scallops by elbows.
      ducks:
        pronoun: they
        description: They look at your Waterworks cap, and then at each other.

  # The Grand Hydro

  terrace:
    name: Hydro Terrace
    region: hydro
    description: >-
      The Grand Hydro has two hundred windows and a light in one of them. Bath chairs are drawn up along the balustrade,
      facing the view, each with its own drift of snow tucked in to the chin.
    scenery:
      hydro:
        synonyms: [windows, hotel, light, window]
        description: It looks like a wedding cake that has had bad news.
      bath-chairs:
        synonyms: [chairs, chair, snow, drift]
        pronoun: they
        description: You check. They are only snow.
        container: open
      balustrade:
        synonyms: [view]
        description: The town lies below, with every chimney it does not have plainly not smoking.
  lobby:
    name: Hydro Lobby
    region: hydro
    description: >-
      An acre of carpet leads to a reception desk with a wall of pigeonholes behind it. A gilt sign says PATIENTS ONLY
      BEYOND THIS POINT, in a tone that hopes you are ill.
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
        synonyms: [register]
        description: The register lies open at a page on which everybody has left.
  pump-room:
    name: Pump Room
    region: hydro
    description: >-
      Here, under a dome, the quality came to drink the waters and be brave about it. A marble dolphin still lets fall a
      slow drip, too full of minerals to freeze. The music stands on the platform are open at a waltz.
    scenery:
      dolphin:
        synonyms: [waters, water, drip, minerals]
        description: A plate on it says THREE SIPS, FROM THE CUP PROVIDED. The cup has wandered off.
        actions:
          - verbs: [sip, drink, taste, fill, use]
            message: &no-more Nobody has ever gone back for more, and you will not be the first.
            when: {flag: took-waters}
          - verbs: [drink, taste, fill, sip, use]
            message: &sips >-
              You catch three sips in the cup. It tastes of struck matches and old pennies. When you can see again you
              feel, annoyingly, much better.
            when: {has: tin-cup}
            otherwise: Not from the dolphin's mouth. There is a cup provided, somewhere about the Hydro.
            effects: &sips-effects
              - set: took-waters
              - strength: 5
              - score: take-the-waters
            nudge: It would be a pity to visit a spa and not drink the waters.
      dome: It was built to make a cough sound important.
      music-stands:
        synonyms: [stands, music, platform, waltz]
        pronoun: they
        description: The second violin has pencilled in "gloves from here".
      gilt-chairs:
        synonyms: [quality]
        pronoun: they
        description: >-
          The quality sat on these, too delicate to stand, until the morning they were seen running for the train.
  dining-room:
    name: Dining Room
    region: hydro
    description: >-
      Ninety tables are laid for dinner, with the napkins folded into swans. A sideboard the size of a tomb runs down
      one side, and frost has doubled the chandelier.
    scenery:
      tables:
        synonyms: [table, napkins, swans, napkin]
        pronoun: they
        description: Eighty-nine are spotless. The other has had soup at it, alone, for thirty-nine nights.
      sideboard:
        description: It is carved all over with dead game, to give you an appetite.
        container: shut
      chandelier:
        synonyms: [frost]
        description: You walk round it rather than under.
  kitchen:
    name: Hydro Kitchen
    region: hydro
    description: >-
      Everything here was cooked by steam, including, in time, the cooks. Copper pans hang in order of size above a
      dresser, and somebody has chalked a last message on the wall.
    scenery:
      pans:
        synonyms: [copper pans, pan]
        pronoun: they
        description: They would play a scale, if you had the time.
      dresser:
        description: Deal, scrubbed white, with deep cupboards.
        container: shut
      message:
        synonyms: [wall, chalk]
        description: SALT FOR ICE. VINEGAR FOR FUR. NOTHING FOR THE COLONEL THAT NEEDS CHEWING.
      hooks:
        synonyms: [cooks, hats]
        pronoun: they
        description: The cooks have hung up their hats and gone somewhere to dry. They left their advice on the wall.
  ice-house:
    name: Ice House
    region: hydro
    description: >-
      A brick beehive, built at great cost to be the one cold place in Nether Scalding. Thanks to the thick walls and
      the straw, it is now slightly the warmest.
    scenery:
      straw:
        description: Something has been sleeping in it. From the dent, the head waiter.
        container: open
      walls:
        synonyms: [brick, beehive, bricks]
        pronoun: they
        description: A yard thick, and doing their best.
  palm-house:
    name: Palm House
    region: hydro
    description: >-
      The palms stand about under the glass with their fronds down, like guests who were told it was fancy dress. In the
      middle is an ornamental pond with a brass label.
    scenery:
      palms:
        synonyms: [palm, fronds, glass]
        pronoun: they
        description: They have been wrapped in the hotel's spare pyjamas.
      pond:
        synonyms: [label, brass label]
        description: CLEOPATRA. PRESENTED BY A GRATEFUL PATIENT. PERFECTLY DOCILE WHEN WARM.
  great-bath:
    name: The Great Bath
    region: hydro
    description: >-
      Green tiles, iron columns, and a pool in which four hundred people could be poached at once. It has a lid of ice,
      with black water under it. At the deep end is the sluice that empties it.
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
            otherwise: The handle will not go on over the ice. The Hydro's cooks knew what to do about ice.
            again: The bath is as empty as it gets.
            effects:
              - reveal: manhole
              - describe:
                  great-bath: >-
                    Green tiles, iron columns, and a drained pool littered with slabs of ice. At the deep end the sluice
                    stands open.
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
      pool:
        synonyms: [bath, water]
        description: Far down through the ice you can see a manhole, marked WATERWORKS.
      tiles:
        synonyms: [columns, tile, column]
        pronoun: they
        description: The tiles forbid sixteen things, of which you had only thought of four.
  steam-room:
    name: Turkish Room
    region: hydro
    description: >-
      The steam has all come down and is lying on the benches as rime. A masseur's slab stands in the middle, under a
      horseshoe arch that has never been nearer to Turkey than this.
    scenery:
      benches:
        synonyms: [bench, rime, steam]
        pronoun: they
        description: >-
          They are in three tiers: Warm, Hot, and Ask Your Doctor.
      slab: It has a gutter round it, which you decide not to think about.
      arch:
        synonyms: [horseshoe arch]
        description: Plaster. It says something in flowing script, believed to be "Mind your head".
  laundry:
    name: Laundry
    region: hydro
    description: >-
      This is the oldest part of the Hydro, and the rest was built to hide it. A mangle and a wicker hamper keep company
      with one wooden tub, roped off like a duchess.
    scenery:
      tub:
        synonyms: [wooden tub, rope]
        description: >-
          AGNES THRALE'S OWN TUB. A card adds that she was the first soul ever to call the dragon by name, and that she
          cut it in the rock at the First Spring so as not to forget.
      mangle: It has one glove in it, very flat.
      hamper:
        synonyms: [wicker hamper]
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
      the look of them has been taken in and put out again every day by the same person.
    scenery:
      boots:
        synonyms: [pair]
        pronoun: they
        description: Cavalry pattern. The soles have never been anywhere steep.
      dust-sheets:
        synonyms: [sheets, corridor]
        pronoun: they
        description: You lift one, and find a smaller one.
  room-nine:
    name: Room Nine
    region: hydro
    description: >-
      Somebody has been staying here for thirty-one years without unpacking. A camp bed is pitched beside the real one,
      a telescope is trained on the Kettle, and a tin trunk serves as a table.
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
      camp-bed:
        synonyms: [bed, beds]
        description: Made with corners you could cut yourself on.

  # The pipes

  sump:
    name: The Sump
    region: works
    dark: true
    description: >-
      Everything that ever slipped off a bather has ended here, in a bank of grey silt. The brickwork is beautiful. It
      was laid by people who knew that nobody would see it, and took that as a challenge.
    scenery:
      silt:
        synonyms: [bank]
        description: Soap, mainly, with a seam of corn plasters.
        container: open
      brickwork:
        synonyms: [bricks, brick]
        description: Herringbone, with a flourish over the drain.
  valve-hall:
    name: Valve Hall
    region: works
    dark: true
    description: >-
      Pipes come in from every side and are introduced to each other. Three wheels stand in a row, one red, one blue and
      one brass, under an enamel plate.
    scenery:
      plate:
        synonyms: [enamel plate, row]
        description: TO EMPTY CISTERN TURN WHEELS IN THE USUAL ORDER. The fitters would know what that is.
      pipes:
        synonyms: [pipe]
        pronoun: they
        description: You lay a hand on the biggest. It is like touching a dead horse.
      blue-wheel:
        synonyms: [wheels, valve]
        description: The blue wheel has been repainted so often that it has no corners left.
        actions:
          - verbs: [turn, open, spin]
            message: The blue wheel spins, and something a long way off says "glop".
            again: It is fully open.
            effects:
              - set: blue-open
      red-wheel:
        synonyms: [wheels, valve]
        description: The red wheel is the colour of things that you are not supposed to touch.
        actions:
          - verbs: [turn, open, spin]
            message: The red wheel gives, and the pipes begin to knock expectantly.
            when: {flag: blue-open}
            otherwise: It will not stir. There is pressure behind it that another wheel should let off.
            again: It is fully open.
            effects:
              - set: red-open
      brass-wheel:
        synonyms: [wheels, valve]
        description: The brass wheel has been polished every Friday, in the dark, for nobody.
        actions:
          - verbs: [turn, open, spin]
            message: >-
              The brass wheel goes round like butter. From the east comes a long, descending gargle, and then an angry
              slapping.
            when: {flag: red-open}
            otherwise: It will not stir. It is not this wheel's turn.
            again: The cistern is already empty.
            effects:
              - move: {eel: cistern}
              - move: {opal: cistern}
              - describe:
                  cistern: >-
                    Pillars march away in rows, wet to the shoulder. The water has gone, and left a floor of shining
                    mud.
              - describe: {cistern.water: "Mud, with the marks of a long bad temper in it."}
              - score: empty-the-cistern
            nudge: The fitters have a rhyme about the three wheels.
  mess:
    name: Fitters' Mess
    region: works
    dark: true
    description: >-
      A dry arch has been made homely with a hammock, a cupboard and a smell of socks. Over the hammock hangs a sampler,
      worked in wool by a large hand.
    scenery:
      sampler:
        synonyms: [wool]
        description: >-
          NEVER EAT WET DUMPLINGS. The four capitals are picked out in red, and there is a little compass in the corner.
      hammock:
        synonyms: [socks, arch]
        description: It has taken the shape of its owner and would keep it without him.
      cupboard:
        description: It is marked SPARES, and has crumbs round it.
        container: shut
  cistern:
    name: The Cistern
    region: works
    dark: true
    description: >-
      Pillars march away in rows, up to their shoulders in still water. Something glints on the bottom, and something
      else goes past between you and it.
    scenery:
      water:
        synonyms: [bottom, mud, floor, glint]
        description: Twelve feet deep, and occupied. It would have to be let out from the Valve Hall.
      pillars:
        synonyms: [pillar, rows]
        pronoun: they
        description: Each has a fitter's initials on it, at the height of a fitter in a boat.
  great-main:
    name: The Great Main
    region: works
    dark: true
    description: >-
      You are standing inside a pipe that a hay cart could drive down. It ends in a manifold, where it divides into a
      great many smaller ones, and here someone has painted a warning.
    scenery:
      warning:
        synonyms: [paint]
        description: TO THE FIRST SPRING. GO IN, THEN MIND THE SAMPLER. IF LOST KEEP GOING UP.
      manifold:
        synonyms: [pipe, main, pipes]
        description: It is like looking up the back of a church organ.
      ruts:
        synonyms: [hay cart]
        pronoun: they
        description: >-
          There are two of them, a cart's width apart. It was done once, for a bet, and the horse never spoke of it.
  pipes-1: &pipes
    name: Twisty Little Pipes
    region: maze
    dark: true
    maze: true
    description: You are on your hands and knees in a maze of twisty little pipes, all to the same specification.
    scenery:
      joints:
        synonyms: [maze, specification, joint]
        pronoun: they
        description: Every joint is stamped No. 1. The foundry was very proud of its consistency.
  pipes-2: *pipes
  pipes-3: *pipes
  pipes-4: *pipes
  pipes-5: *pipes
  spring:
    name: The First Spring
    region: source
    dark: true
    description: >-
      All the plumbing in Nether Scalding begins at this basin, which is about the size of a hat. Two hollows in front
      of it were worn by somebody's knees. On the rock above is an inscription.
    scenery:
      inscription:
        synonyms: [rock, crust, lime, letters, writing, name]
        description: >-
          A crust of lime has grown over it. You can make out HER NAME IS, and the rest needs a good stiff scrub.
        actions:
          - verbs: [scrub, clean, brush, rub, scrape, use]
            message: The lime comes away in flakes. HER NAME IS MAUD, says the rock, AND SHE IS ONLY LONELY
            tool: wire-brush
            again: It is as clean as the day she cut it.
            effects:
              - set: name-known
              - describe: {spring.inscription: "HER NAME IS MAUD AND SHE IS ONLY LONELY, it says, with no full stop."}
              - score: uncover-the-name
            nudge: The inscription at the First Spring needs something with stiff bristles.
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
      fingerpost points uphill with an air of not being responsible.
    scenery:
      fingerpost:
        synonyms: [post, sign]
        description: THE KETTLE 3 MILES. THURSDAYS ONLY. A label tied to it says "Closed. Key in my safe. J. Skeat."
      wall:
        synonyms: [drystone wall, fell]
        description: Seven feet high, with a top like a saw.
      gravel:
        synonyms: [grass]
        description: The line between them is where the Hydro's gardener stopped being paid.
  lane:
    name: Thursday Lane
    region: fell
    description: >-
      The lane is one person wide and sunk waist-deep by one person a week. Halfway up is a stone bench, at just the
      place where you would want one. Bracken has begun to lean in.
    scenery:
      bench:
        synonyms: [stone bench]
        description: Twelve sets of initials are cut in it. The last, E.P., has been kept clear of moss.
        actions:
          - verbs: [sit, sit on]
            message: You sit where twelve people have got their breath, and find yourself rehearsing what to say.
      bracken:
        synonyms: [lane]
        description: Thirty-nine days' worth of nobody pushing past.
        container: open
  farmyard:
    name: High Simmer Farm
    region: fell
    description: >-
      The farm has always been above the pipes and is the only place for miles that is not surprised by the weather. A
      cart rests on its shafts beside a midden, which steams, a little smugly.
    scenery:
      cart:
        synonyms: [shafts]
        description: It is painted with two rams' heads and the words NEVER IN THE SAME FIELD.
        container: open
      midden:
        synonyms: [farm]
        description: People have been walking up from the town just to stand near it.
      pipes:
        pronoun: they
        description: >-
          They stop two fields short. The farm was asked if it would like to be connected, and asked what for.
  dairy:
    name: Dairy
    region: fell
    description: >-
      Slate shelves, whitewash, and a cold that is here on purpose. A churn stands in the corner under a row of prize
      cards.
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
      shelves:
        synonyms: [shelf, whitewash]
        pronoun: they
        description: Clean enough to make you put your hands behind your back.
  pasture:
    name: The Intake
    region: fell
    description: >-
      A steep field, won from the moor by somebody who should have asked for a rematch. The feeding rack has been butted
      into the shape of a question mark. Ewes stand along the top, taking no sides.
    scenery:
      rack:
        synonyms: [feeding rack]
        description: It is empty, and there are old turnip tops trodden in all round it.
      ewes:
        synonyms: [sheep, ewe, field, moor]
        pronoun: they
        description: They have heard both rams' points of view.
  cairn:
    name: Readers' Cairn
    region: fell
    description: >-
      Every Reader put a pebble here on the way up, to get it out of a shoe, and the cairn is now taller than you are.
      The wind comes over the heather with nothing on its mind but you.
    scenery:
      cairn:
        synonyms: [pebble, pebbles, stones]
        description: About fifteen thousand Thursdays.
      heather:
        synonyms: [wind]
        description: Brown, wiry and going nowhere, like most things that do well up here.
  garden:
    name: Comma Cottage Garden
    region: fell
    description: >-
      Sprouts stand in ranks before a low white cottage. There is a beehive, shut for the winter, and a water butt with
      a slate on it. Everything has been recently and furiously weeded.
    scenery:
      sprouts:
        synonyms: [ranks]
        pronoun: they
        description: Tied to their stakes rather tighter than they need be.
      cottage: It has smoke coming out of it. You had forgotten how nice that looks.
      beehive:
        synonyms: [hive, bees]
        description: A low hum. They have been told, and are drafting a reply.
      butt:
        synonyms: [water butt, slate]
        description: >-
          Chalked on it: "Mind the gander. He has given way only once, to the Vicar, on a very wet day. E.P."
  cottage:
    name: Comma Cottage
    region: fell
    description: >-
      One room, with a peat fire and a wing chair. The walls are papered with a chart of who is related to whom in some
      enormous story, and it has spread to the ceiling.
    scenery:
      chart:
        synonyms: [walls, ceiling, story]
        description: Every thread leads back to a Tinker. The newest pin has him hanging over a gorge, on a rope.
      fire:
        synonyms: [peat fire, peat]
        description: You stand in front of it until you can feel which foot is which.
      chair:
        synonyms: [wing chair]
        description: It has a dent for each elbow.
  loft:
    name: Writing Loft
    region: fell
    description: >-
      A plank table is wedged under the thatch, where a skylight frames the Kettle. The wastepaper basket is the largest
      piece of furniture.
    scenery:
      table:
        synonyms: [plank table]
        description: Forty-four years of Wednesday nights have worn the varnish off.
      basket:
        synonyms: [wastepaper basket]
        description: Most of the drafts in it begin "and then".
        container: open
      skylight:
        synonyms: [thatch, kettle]
        description: >-
          The sill is worn where somebody leans on it, on Thursdays, at about the time she would have set out.
  tarn:
    name: Inkwell Tarn
    region: fell
    description: >-
      A round black pond lies in a hollow among the rushes. It is frozen over except for one hole, well out from the
      bank, such as might be made by a small heavy object thrown with feeling.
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
      rushes:
        synonyms: [bank]
        pronoun: they
        description: There are two small bootprints among them, planted well apart.
  thorn:
    name: The Lone Thorn
    region: fell
    description: >-
      The only tree on the fell grows here, bent double and all elbows. High in its branches is a nest like a burst
      mattress, which twinkles.
    scenery:
      tree:
        synonyms: [thorn, branches, trunk, branch]
        description: The first twelve feet are nothing but spikes. A ladder would get you past them.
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
      nest: Every small bright thing that goes missing on the fell ends up there, spectacles not excepted.
      fell:
        description: It goes on in all directions, being bad for trees.
  nest:
    name: Up the Thorn
    region: treetop
    description: >-
      You are wedged in a fork, being held in several places. The nest is built of twigs, wool and teaspoons, and is
      better furnished than your lodgings.
    scenery:
      nest:
        synonyms: [twigs, wool, teaspoons]
        description: >-
          Everything in it has been turned shiny side up, and there is a worn place where the owner stands to look at
          his reflection.
        container: open
      fork:
        synonyms: [tree, thorn]
        description: It will let you go when it has finished.
  fold:
    name: The Old Fold
    region: fell
    description: >-
      A ring of tumbled wall, each gap in it about the width of a ram. Behind it rises a green mound with a stone
      lintel, where the Founder is buried.
    scenery:
      wall:
        synonyms: [ring, gap, gaps]
        description: There is black wool on one side of each gap and white wool on the other.
      mound:
        synonyms: [lintel, howe, founder]
        description: The lintel says AGNES THRALE, TO BE CONTINUED
  howe:
    name: Founder's Howe
    region: barrow
    dark: true
    description: >-
      It is dry in here, and as neat as an airing cupboard. The Founder lies under a plain slab with a flatiron carved
      on it. At its foot is a patch of soft earth.
    scenery:
      slab:
        synonyms: [flatiron, founder, tomb, foot]
        description: >-
          It says: "I have left a little something by my feet for whoever gets past the sheep. Bring a spade"
      earth:
        synonyms: [patch, soft earth, soil, ground]
        description: It has been patted down by someone who expected it to be dug up.
        actions:
          - verbs: [dig, dig in, dig up, use]
            message: A foot down, in a pudding cloth, you find a gold thimble.
            tool: spade
            again: She said a little something.
            effects:
              - move: {thimble: player}
              - describe: {howe.earth: You have patted it down again as you found it.}
              - score: dig-the-howe
            nudge: Read what the Founder has put on her slab.

  # The quarry

  quarry-floor:
    name: Quarry Floor
    region: quarry
    description: >-
      Half the hill has been taken away to keep the rain off other places. Cliffs of wet slate go up on three sides, and
      the spoil heaps tick and slither to themselves.
    scenery:
      cliffs:
        synonyms: [slate, hill, cliff]
        pronoun: they
        description: Purple, and ruled in lines like an exercise book.
      spoil-heaps:
        synonyms: [heaps, spoil, heap]
        pronoun: they
        description: Nine parts in ten of everything dug here. The quarrymen are said to have been philosophical.
        container: open
  shed:
    name: Dressing Shed
    region: quarry
    description: >-
      Here slates were split and trimmed into Duchesses, Countesses and Wide Ladies. A treadle grindstone stands at the
      end of the workbench.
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
  magazine:
    name: Powder House
    region: powder
    description: >-
      The walls are four feet thick and the roof is held on with hope, so that any mistake will go upwards. A placard
      gives the whole art of blasting.
    scenery:
      placard: 1. PUT KEG IN SHOT HOLE. 2. LIGHT FUSE. 3. BE ELSEWHERE.
      roof:
        synonyms: [walls]
        description: The roof is a good deal newer than the walls.
  incline-foot:
    name: Foot of the Incline
    region: quarry
    description: >-
      Two pairs of rails go up the cliff at an angle that is really a wall. A cable lies between them, by which a loaded
      wagon coming down would haul an empty one up.
    scenery:
      rails:
        synonyms: [cliff, pairs, wall]
        pronoun: they
        description: Glazed with ice, and not for climbing.
      cable: It runs up the cliff, round something, and back down to the Winding House.
  winding-house:
    name: Winding House
    region: quarry
    description: >-
      A drum as tall as a haystack fills the building, wound with cable. The brake lever comes up through the floor
      beside it, polished by one man's hand.
    scenery:
      drum:
        synonyms: [axle, bearings, cable, rust]
        description: Its bearings are red with rust. The oil was one of the economies.
        actions:
          - verbs: [oil, lubricate, grease, pour, put, use]
            message: You go round the bearings with the can. The drum drinks it all and gives a small, grateful creak.
            tool: oil-can
            again: It has had plenty.
            effects:
              - set: drum-oiled
              - describe: {winding-house.drum: Its bearings gleam with oil.}
            nudge: The winding drum has rusted solid.
      lever:
        synonyms: [brake, brake lever, floor]
        description: PULL TO RUN, it says.
        actions:
          - verbs: [pull, push, release, move, use]
            message: >-
              The drum turns over in its sleep, then wakes. Outside, the wagons begin to trundle up and down the
              incline.
            when: {flag: drum-oiled}
            otherwise: >-
              The brake comes off, and the drum stays exactly where it is, held by rust. You put the lever back.
            again: The incline is running. Leave well alone.
            effects:
              - set: incline-running
              - decorate: {incline-foot: The cable is humming.}
              - score: start-the-incline
            nudge: The incline is worked from the Winding House.
      building:
        description: It was put on over the drum afterwards, like a tea cosy.
  incline-head:
    name: Head of the Incline
    region: heights
    description: >-
      A shelf in the mountainside, with a sentry box for the brakesman and a very great deal of air. The town is a spilt
      box of dominoes. From here you can see how small a thing it would be to somebody who could fly.
    scenery:
      sentry-box:
        synonyms: [box, brakesman]
        description: >-
          The brakesman has gone. Inside he has pencilled, week after week, "Miss P. up 2.10, down 6.30, smiling."
        container: open
      town:
        synonyms: [air, shelf, mountainside]
        description: You can cover it with your thumb. You take your thumb away again quickly.
  adit:
    name: The Adit
    region: heights
    dark: true
    description: >-
      A tunnel runs level into the mountain, with a handrail at the height of a small woman. After forty paces it has
      been stopped by a new brick wall, with a shot hole left at the bottom by a bricklayer who disapproved.
    scenery:
      shot-hole:
        synonyms: [hole, wall, brick wall, bricks, bottom, bricklayer]
        description: >-
          The hole is just the size of a powder keg. Beside it the bricklayer has scratched IN CASE ANYONE SEES SENSE.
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
            message: It is four bricks thick. This is a job for powder.
      fuse:
        synonyms: [keg, powder]
        description: A yard of it, which is about three turns' worth.
        hidden: true
        actions:
          - verbs: [light, burn, ignite, use]
            message: The fuse spits and starts to walk. Step three was BE ELSEWHERE.
            when: {has: matches}
            otherwise: You need matches for that.
            again: It is lit. It is very much lit.
            effects:
              - set: fuse-lit
            nudge: A fuse wants a match.
      handrail:
        synonyms: [tunnel, rail, mountain]
        description: It has been put up with great care by someone with very large hands, or claws.
      rubble:
        synonyms: [bricks, wall]
        description: The most expensive economy the Corporation ever made.
        hidden: true
  cathedral:
    name: The Cathedral
    region: deeps
    dark: true
    description: >-
      The quarrymen broke into this cavern by accident and took their caps off. Your light gets a little way up the
      walls and comes back. The floor is deep in ash, with a narrow path trodden across it.
    scenery:
      ash:
        synonyms: [floor, path]
        description: Three hundred years of somebody's throat-clearing. Here and there it has clotted.
      walls:
        synonyms: [cavern, roof]
        pronoun: they
        description: They go up for as long as you care to look.
      caps:
        synonyms: [quarrymen]
        pronoun: they
        description: >-
          The quarrymen's caps are still in a row on a ledge. It never seemed the right moment to put them back on.
  grotto:
    name: Bait Cabin
    region: deeps
    dark: true
    description: >-
      The quarrymen ate their dinners in this side cave, because the back wall was warm. They built a table out of one
      slate and scratched the minutes of their debates on it.
    scenery:
      table:
        synonyms: [minutes, slate, debates]
        description: >-
          "That a dragon could be beaten by a man with a sharp lance and seventy points of dinner inside him: carried.
          That he ought to be ashamed: carried."
      wall:
        synonyms: [back wall, cave, quarrymen, patches]
        description: The quarrymen have left a row of shiny patches on it, one to each back.

  # The Kettle

  porch:
    name: The Readers' Porch
    region: deeps
    description: >-
      Daylight falls down a shaft on to a doorstep, a boot scraper and a pot of dead geraniums. It is so like anybody's
      porch that it takes you a moment to notice the scorch marks.
    scenery:
      geraniums:
        synonyms: [pot]
        pronoun: they
        description: They were watered until quite lately, from a great height.
      scorch-marks:
        synonyms: [marks, shaft, daylight]
        pronoun: they
        description: They are at the level of a sigh.
      doorstep:
        synonyms: [step, scraper, boot scraper]
        description: >-
          Five saucers of milk have been put out on it and have frozen, one for each Thursday. She was not sure what
          Readers like.
    actions:
      - verbs: [wipe my feet, scrape my feet, scrape my boots, wipe my boots]
        message: You take off the worst on the scraper. There will be a mat inside for the rest.
  cloakroom:
    name: Cloakroom
    region: kettle
    description: >-
      Twelve pegs are fixed to the living rock, and there is a hole drilled for a thirteenth. Most of the floor is
      doormat.
    scenery:
      doormat:
        synonyms: [mat, floor, feet, boots, shoes]
        description: It does not say WELCOME. It says WIPE YOUR FEET.
        actions:
          - verbs: [wipe, clean, use, wipe feet on]
            message: &wipe You wipe your feet, left and right, and then the left again. "Thank you," says the mountain.
            effects: &wipe-effects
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
      person looking down at a page, since that is how the artist always saw them.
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
      Six hundred volumes go up into the dark on shelves cut from the rock, all with the same title. A set of library
      steps has been provided for visitors, and a pair of padded tongs for the owner.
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
      steps:
        synonyms: [library steps]
        pronoun: they
        description: They are on wheels. You resist.
        actions:
          - verbs: [climb, ride, push]
            message: You go up, push off, and sail past eighty years of the Tinker. Nobody need ever know.
  pantry:
    name: Readers' Pantry
    region: inner
    description: >-
      A nook has been fitted up with everything that a person might need, by someone who has only had persons described
      to her. There are nine teapots, a larder, and a chair nailed to the wall at a convenient height.
    scenery:
      teapots:
        synonyms: [teapot, nook]
        pronoun: they
        description: One is for tea. The others are in case.
      larder:
        description: It is labelled FOOD (THEIRS).
        container: shut
      chair:
        synonyms: [wall]
        description: Convenient, that is, for conversation.
  hearth:
    name: The Hearth
    region: home
    description: >-
      The inside of the mountain is one round room, glazed like a jug by centuries of breath. In the middle of the
      floor, on a rag rug, stand an armchair and a lectern. On the lectern a great book lies open.
    scenery:
      book:
        synonyms: [great book, tale, story, page, lectern, sentence, end, the end]
        description: >-
          In a small clear hand the page runs: "and the Tinker, hanging over the gorge by his last three fingers, felt a
          tug, and looked up, and saw" - and there a different hand has put THE END in capitals. To save ink, it has not
          added a full stop. There is room to write more.
        actions:
          - verbs: [write in, write, write on, continue, finish, amend, edit, add to, sign, use]
            message: &write-on >-
              You dip the pen. The page says that the Tinker looked up, and saw THE END, and you put the nib down just
              after it and write: "of the rope, and who was holding it," and you read that aloud, comma and all.
            when: &a-proper-reader {has: [pen, ink], flag: [has-standing, on-first-names]}
            otherwise: &not-a-reader >-
              A claw comes down across the page. "That book is written in by a Reader," says the dragon, "who has shown
              me a sealed warrant, and has called me by my name, and has brought the Reader's pen and some ink. Count
              up, and see which you are short of."
            effects: &write-on-effects
              - set: tale-resumed
              - pacify: dragon
              - score: settle-the-matter
              - win: >-
                  There is a long silence. "That is a quibble," says Maud. "That is the most barefaced, pettifogging -
                  who? Who was holding it?" You shut the book. "Thursday," you say. She stares at you; and then she
                  laughs, and has to turn her head and do it into the lake, which boils. By the time you get down the
                  fell the gutters are running, the ducks are afloat, and Miss Pell is at her gate with a list of
                  everything you must not do to the Tinker. You have eleven shillings a week, a peg of your own and six
                  days to think who was holding the rope, and as you walk down into the steam it begins to come to you,
            nudge: &go-on The Articles say a full stop, and there is none after THE END. The sentence could go on.
          - verbs: [erase, rub, cross out, tear, rip, burn, cut, break]
            message: >-
              "Nothing is ever taken out," says the dragon. "Agnes gave the Tinker two left legs in volume nine, and he
              has had to manage. One can only go on."
          - verbs: [take, close]
            message: >-
              "It stays where it is," says the dragon, not loudly.
      armchair:
        synonyms: [chair, rug, rag rug, floor]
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
    actions:
      - verbs: [say maud, maud, hello maud, call her maud, call dragon maud, say hello maud]
        message: &name >-
          "Maud," you say. All round the room, coil after coil, something lets go that has been clenched for thirty-nine
          days. "You went through the pipes," she says. "On your knees. Well. Nobody said that you might, but you may."
        when: {flag: name-known}
        otherwise: >-
          "Somebody has told you that," says the dragon. "It doesn't count unless you have been to the spring and seen
          where she wrote it."
        again: >-
          "Yes," says Maud. "Don't wear it out."
        effects: &name-effects
          - set: on-first-names
          - describe:
              dragon: >-
                Maud goes round the room twice. She is the green of old bottles, with a grey muzzle, and now that you
                know her name you can see that she has been crying.
          - score: say-her-name
        nudge: You know her name now. Say it.
      - verbs: [continue the tale, continue the story, continue the sentence, go on with the tale, go on with the story,
          resume the tale, resume the story, tell the tale, tell the story, write of the rope, add of the rope, write a
          comma, add a comma]
        message: *write-on
        when: *a-proper-reader
        otherwise: *not-a-reader
        effects: *write-on-effects
        nudge: *go-on
      - verbs: &full-stop [write a full stop, write a full stop in the book, add a full stop, add a full stop to the
          book, put a full stop, put a full stop in the book, write a full stop with the pen, write a full stop in the
          book with the pen, write a dot, add a dot, write a period, add a period, end the tale, end the story]
        message: >-
          The nib is an inch from the paper when you notice that the breathing has stopped. "If you make that mark,"
          says the dragon, "it will be over, properly, and I shall have to keep my word. I should be quite sure."
        when: *a-proper-reader
        otherwise: *not-a-reader
        effects:
          - set: warned-of-the-stop
      - verbs: *full-stop
        message: >-
          It is a very small dot. The dragon looks at it for a long time. "So that is what they are like," she says.
          "Thank you. It is better to know." She moves the book somewhere safe, and keeps her word, beginning with the
          Waterworks.
        when: {has: [pen, ink], flag: warned-of-the-stop}
        effects:
          - strength: -451
      - verbs: [read the book to maud, read the book to the dragon, read the book to her, read the book aloud, read to
          maud, read to the dragon, read to her, read aloud, show the book to maud, show the book to the dragon]
        message: >-
          You read as far as THE END, and your voice, finding nothing there to stop at, stays up. The dragon has lifted
          her head. "Go on," she says; and then, "No. There isn't any more. Somebody would have to write it."
  lake:
    name: The Boiler
    region: home
    description: >-
      A lake fills this cave from wall to wall, and the mouth of a pipe drinks from the far side. On the shore is a
      groove where a very long chin has rested. This is the entire Waterworks; the rest is just delivery.
    scenery:
      lake:
        synonyms: [water, cave, wall, shore, waterworks]
        description: Stone cold, with a few rings spreading where the roof drips. You had pictured more machinery.
      groove:
        synonyms: [chin]
        description: >-
          One breath every quarter of an hour, day and night, for three hundred years. Nobody has ever sent up so much
          as a card.
      pipe:
        synonyms: [mouth]
        description: >-
          It has a Corporation plate on it: NATURAL HOT SPRING.
  hoard:
    name: The Hoard
    region: vault
    description: >-
      There is gold, of course, shovelled to the sides like snow. The place of honour goes to a ledge of things that
      Readers have left behind: odd gloves, cough sweets, a hairnet. Each has a label.
    scenery:
      gold: >-
        Mostly coins of countries that have since been cancelled. It has melted together, and you could as soon pocket a
        road.
      ledge:
        synonyms: [gloves, sweets, cough sweets, hairnet, label, labels, things]
        description: >-
          "Obadiah's. He did the voices." "Ann's. Could not spell, never once late." "Edith's. Will want it when she
          comes back."
  spout:
    name: The Spout
    region: home
    description: >-
      You come out on a ledge at the very lip of the mountain, beside a teacup you could bathe in. The whole valley lies
      below. The rock is worn smooth on the side that overlooks the lane.
    scenery:
      teacup:
        synonyms: [cup]
        description: It was a font once. It has a skin of ice on it and has not been touched.
      valley:
        synonyms: [lane, rock, ledge, lip, mountain]
        description: >-
          From here you would see anyone who started up the lane, the moment they started. You would also see them not.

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
    synonyms: [iron gate, ice, latch, icicle]
    details: The latch is inside a lump of ice as big as a ham. One good knock with a mallet would do it.
    when: {flag: gate-thawed}
    otherwise: The gate is frozen shut. You might hit it with something from the stores.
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
        message: The latch is frozen solid. You might hit it with something from the stores.
        unless: {flag: gate-thawed}
  bakery-door:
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
    details: Muniments are a town's old papers. The lock is black, and so is the key, wherever the last clerk left it.
    door: locked
    key: black-key
    nudge: The town's old papers are under the Town Hall, and the black key is somewhere about the town.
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
    synonyms: [stairs]
  street-head:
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

  # The maze. From its mouth the way is north, east, west, down, and going up always leads out in the end.

  maze-mouth: {from: great-main, direction: in, to: pipes-1, back: up, name: pipe, description: &pipe a twisty little pipe}
  pipes-1-north: {from: pipes-1, direction: north, to: pipes-2, one-way: true, name: pipe, description: *pipe}
  pipes-1-east: {from: pipes-1, direction: east, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-1-west: {from: pipes-1, direction: west, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-1-down: {from: pipes-1, direction: down, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-north: {from: pipes-2, direction: north, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-east: {from: pipes-2, direction: east, to: pipes-3, one-way: true, name: pipe, description: *pipe}
  pipes-2-west: {from: pipes-2, direction: west, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-2-down: {from: pipes-2, direction: down, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-2-up: {from: pipes-2, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-3-north: {from: pipes-3, direction: north, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-3-east: {from: pipes-3, direction: east, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-3-west: {from: pipes-3, direction: west, to: pipes-4, one-way: true, name: pipe, description: *pipe}
  pipes-3-down: {from: pipes-3, direction: down, to: pipes-2, one-way: true, name: pipe, description: *pipe}
  pipes-3-up: {from: pipes-3, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-4-north: {from: pipes-4, direction: north, to: pipes-2, one-way: true, name: pipe, description: *pipe}
  pipes-4-east: {from: pipes-4, direction: east, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-4-west: {from: pipes-4, direction: west, to: pipes-5, one-way: true, name: pipe, description: *pipe}
  pipes-4-up: {from: pipes-4, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-5-north: {from: pipes-5, direction: north, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-5-east: {from: pipes-5, direction: east, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-5-west: {from: pipes-5, direction: west, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-5-down: {from: pipes-5, direction: down, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  pipes-5-up: {from: pipes-5, direction: up, to: pipes-1, one-way: true, name: pipe, description: *pipe}
  spring-pipe:
    from: pipes-4
    direction: down
    to: spring
    description: *pipe
    name: pipe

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
    in: [parlour.sofa, inn.settle, church.coffer, treasury, belfry]
    nudge: The last clerk left the black key somewhere about the town. Look inside things.
  tin-key:
    class: tool
    description: It might have come off a sardine can, but it is stamped DEED BOX.
    in: [treasury.safe, parlour, church.coffer, lobby.pigeonholes]
  padlock-key:
    class: tool
    synonyms: [gate key, fell key]
    description: New, with the receipt tied to it. It is for the fell gate.
    in: treasury.safe
  bedroom-key:
    class: tool
    synonyms: [room key]
    description: It is attached to a brass 9 the size of a horseshoe.
    in: nowhere
  steel-key:
    class: tool
    synonyms: [trunk key]
    description: Small and soldierly, with the initials H.S.
    in: [steam-room, laundry.hamper, dining-room.sideboard, pump-room, terrace.bath-chairs]
  copper-key:
    class: tool
    description: Its tag says POWDER HOUSE. DO NOT DROP, and is dented.
    in: [shed.workbench, winding-house, quarry-floor.spoil-heaps, dairy.churn, incline-head.sentry-box]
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
    nudge: The Waterworks keeps its tools in the stores.
  lamp:
    name: inspection lamp
    class: tool
    synonyms: [lantern]
    light: unlit
    description: Waterworks issue, with its own striker. Light it in dark places; it holds more oil than you have days.
    in: [stores, stores.chest]
  candle:
    name: altar candle
    class: tool
    light: unlit
    description: A yard of best beeswax, meant to last until Easter.
    in: church.coffer
  crank:
    class: tool
    synonyms: [clock crank, winder]
    description: >-
      An iron crank with a square end, stamped ST LAWRENCE. The sexton puts it down wherever he happens to be.
    in: [churchyard, church.coffer, inn, inn.settle, street.trough, bridge]
    nudge: The sexton has left the crank of the clock somewhere between the church, the inn and the bridge.
  coal:
    name: scuttle of coal
    class: tool
    description: Fourteen lumps, each numbered in white paint and initialled J.S. A baker would weep to see it.
    in: [treasury, treasury.safe, muniments]
  seal:
    name: Corporation seal
    article: the
    class: tool
    synonyms: [stamp]
    description: It prints a kettle, rampant, and makes any piece of paper true.
    in: treasury.safe
  dressing-gown:
    class: tool
    synonyms: [robe, bathrobe]
    description: >-
      Quilted, with the Hydro's crest, and abandoned in the rush for the last train. Its pockets are empty. Anyone
      wearing it would look unwell and rich.
    in: [street, inn.settle, bridge, terrace.bath-chairs, market.stalls]
    nudge: One of the patients dropped a dressing gown between the Hydro and the market.
    actions:
      - verbs: [wear, put on]
        message: >-
          You put it on over your overalls, and at once feel a twinge coming on, and that somebody should fetch you a
          chair.
        when: {has: dressing-gown}
        otherwise: You would have to pick it up first.
        again: You gather it round you, and cough.
        effects:
          - set: gown-on
        nudge: The porter knows a patient by what the patient wears.
  stone-bottle:
    class: tool
    synonyms: [hot water bottle, empty bottle]
    description: A stoneware hot-water bottle, empty. It could be filled, if there were any hot water left in town.
    in: [landing, steam-room, laundry.hamper, parlour.sofa, lobby.pigeonholes]
    actions:
      - verbs: [fill]
        message: *fill
        when: {in: inn}
        otherwise: It needs hot water, and the last in town is at the Boiled Owl.
        effects: *fill-effects
        nudge: There is still a little hot water at the inn.
  hot-bottle:
    class: tool
    synonyms: [hot water bottle, stone bottle]
    description: It is like carrying a small, heavy summer. Anything cold-blooded would love you for it.
    in: nowhere
  salt:
    name: bag of salt
    class: tool
    description: >-
      Seven pounds, coarse: more than anyone could want on an egg.
    in: [kitchen, kitchen.dresser, ice-house, dining-room.sideboard, bakery]
    actions:
      - verbs: [eat, taste]
        message: A pinch is plenty.
  vinegar:
    name: jug of vinegar
    class: tool
    description: Pickling strength. The cork has been eaten away to a rumour.
    in: [kitchen.dresser, dining-room.sideboard, ice-house.straw, laundry, inn]
    actions:
      - verbs: [drink, eat, taste]
        message: You sniff it, and your ears move. Better keep it for the plumbing.
  sluice-handle:
    class: tool
    synonyms: [long handle]
    description: A yard of iron with a square socket, marked GREAT BATH. It has been used as a teething ring.
    in: alligator
  teeth:
    name: false teeth
    article: some
    pronoun: they
    class: tool
    synonyms: [dentures]
    description: A military set, upper and lower, clenched.
    in: [steam-room, pump-room, great-bath, laundry.hamper, palm-house]
  tin-cup:
    class: tool
    description: It is engraved THE CUP PROVIDED, and the waters have eaten most of the way through it.
    in: [great-bath, steam-room, landing, kitchen.dresser, terrace]
    actions:
      - verbs: [sip, fill, drink, use]
        message: *no-more
        when: {flag: took-waters}
      - verbs: [fill, drink, sip, use]
        message: *sips
        when: {in: pump-room}
        otherwise: It is provided for the waters, in the Pump Room.
        effects: *sips-effects
  wire-brush:
    class: tool
    description: A fitter's brush, for getting lime off things that matter.
    in: [mess, mess.cupboard, sump, valve-hall, laundry]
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
    in: nest.nest
    nudge: Something on the fell collects shiny things, and keeps them up a tree.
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
  magnet:
    name: horseshoe magnet
    class: tool
    description: >-
      The Waterworks uses them to get spanners back out of drains. It has a ring at the top, to tie a line to.
    in: [farmyard.cart, shed, shed.workbench, winding-house, stores]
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
    actions:
      - verbs: [tie, attach, fasten, connect, combine, put, use]
        message: *rig
        tool: magnet
        effects: *rig-effects
  magnet-line:
    name: tethered magnet
    class: tool
    synonyms: [line, twine, string, magnet on a line]
    description: Tackle for catching iron fish.
    in: nowhere
  oil-can:
    class: tool
    synonyms: [oilcan]
    description: Long in the spout and half full, hidden from the Treasurer by someone who loved machinery.
    in: [shed, shed.workbench, incline-foot, farmyard.cart, quarry-floor.spoil-heaps]
  keg:
    name: powder keg
    class: tool
    synonyms: [gunpowder, fuse]
    description: Small, heavy and fitted with a fuse. You find that you are walking more smoothly than usual.
    in: magazine
    actions:
      - verbs: [light, burn]
        message: Not while it is anywhere but in a shot hole.
  matches:
    name: box of matches
    class: tool
    synonyms: [match, matchbox]
    description: Dragon brand. The picture is not a good likeness.
    in: [winding-house, shed.workbench, incline-head.sentry-box, cottage, dairy]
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
    description: It appoints the bearer Reader to the Corporation, at eleven shillings a week and boot leather.
    in: nowhere
  articles:
    name: Articles
    article: the
    pronoun: they
    class: tool
    synonyms: [contract, arrangement, agreement, parchment, paper, document]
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
    actions:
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
    description: Perfectly safe. It is only the wet ones you must never eat.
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
    description: >-
      Sugar, peppermint and nothing else. It is not cake, whatever it says, but people have been got off mountains with
      it.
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
    description: >-
      "To the Occupier, The Kettle. Sir or Madam, Our records show that you have ceased to be hot. Unless supply is
      resumed AT ONCE we shall have no choice but to write again."
    in: player
  cap:
    name: Waterworks cap
    description: It has a brass tap for a badge, and was made for somebody with more to keep in it.
    in: player
    actions:
      - verbs: [wear, put on]
        message: You settle it on your ears.
  handbook:
    synonyms: [manual]
    description: >-
      Hints to Juniors. "TALK TO people, and ASK them ABOUT things. GIVE or SHOW them what they lack. WIELD a weapon
      before you ATTACK, and EAT before that. Carry a lamp. If you are lost, try MAP; if you are stuck, try HINT; if you
      are dead, try UNDO."
    in: office
  newspaper:
    synonyms: [paper, intelligencer]
    description: >-
      The Scalding Intelligencer. COLD SNAP "NOTHING TO DO WITH ECONOMIES", SAYS TREASURER. Lower down: Miss E. Pell has
      retired after forty-four years, and has been presented with a letter.
    in: [market, street, inn, bakery]
  minute-book:
    description: >-
      "Mr Skeat asked what the Reader was for. Nobody knew. Mr Skeat offered to go up himself and wind the thing up.
      Carried, the Mayor being asleep."
    in: [hall, parlour, treasury]
  postcard:
    description: >-
      "Dear Vi, Water cold, Arthur worse, home Tuesday. The alligator has got the handle they empty the bath with and
      nobody likes to ask for it. She only wants a hot bottle, poor thing, and don't we all."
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
    description: >-
      The Colonel's. "Plan: head on ash pole, grind sharp, eat until strength is seventy, six thrusts. Shall go up
      tomorrow." The next eleven thousand entries say "Tomorrow." One, in spring, says "She was sunning her wings.
      Tomorrow."
    in: [room-nine, room-nine.trunk]
  rhyme:
    name: fitter's rhyme
    synonyms: [card]
    description: >-
      On a greasy card: "Blue to begin with, red for the rest, and brass when you're sure that you've got on your vest."
    in: [mess, sump, mess.cupboard, cistern]
  tally-stick:
    description: >-
      A shepherd's counting stick, with a word burnt beside each notch: YAN, TAN, TETHERA, METHERA, PIP.
    in: [dairy, pasture, cairn, lane, fold]
  dismissal:
    name: letter of dismissal
    description: >-
      "Madam, It has been noticed that you go for a walk on Thursdays at the public expense. This will cease." It has
      been crumpled, smoothed out, and corrected for grammar.
    in: [loft.basket, cottage, garden]
  rules:
    name: list of rules
    description: >-
      In twelve handwritings. "Wipe your feet. Bring the cake. Show your warrant. Call her by her name. Never take
      anything back: go on from where it is, and make it mean something else. NEVER use a full stop"
    in: [loft, cloakroom, pantry, gallery]
  first-page:
    name: old laundry list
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
          "It's had the tea fund. Wield your wrench first, then attack it. Two good taps."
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
          "He wasn't so bad while he had the cat. It's in the churchyard, with a better stone than my husband."
      - about: [church, churchyard, clock, inn]
        message: >-
          "Across the market and up Flannel Street. Inn on your left, church on your right."
      - about: [key, keys, black key, crank]
        message: >-
          "Not in here. People put things down and shut lids on them. Try the inn, the church, and the Mayor's sofa."
      - about: [bun, salt, price, cost, pay, money, sixpence, buy]
        message: >-
          "Take what's lying about, my duck, and put your money away. It's coal I want."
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
      - verbs: [give, show]
        message: >-
          "I have never seen it before," he says, and his hand goes up to where his eyebrows were.
        tool: bowler
      - verbs: [give, show]
        message: He gets as far as "eleven shillings", and has to be given a glass of water.
        tool: [draft-warrant, warrant]
    topics:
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
      - about: [black key, black door, muniments, muniment room, basement]
        message: >-
          "The Muniments key is not my responsibility. It will be wherever it was last put down, at the public expense."
      - about: [coal, scuttle]
        message: >-
          "It is being saved. I cannot prevent you from picking it up, but I shall make a note."
      - about: [tin key, black key, deed box, muniments]
        message: >-
          "Those keys are not on my inventory. Somebody will have put them down somewhere, at the ratepayers' expense."
      - about: [safe, key, gate, fell gate, seal, word, password, combination]
        message: >-
          "The gate key and the seal are in the safe, and the word is known only to myself and one other, who is dead.
          Any other key is wherever it was last put down."
      - about: [reader, pell, miss pell, economies, tale, story, book, dragon, end]
        message: >-
          "A woman was being paid to tell a story that had no end. I went up and supplied one. Two words; I did not
          waste so much as a dot."
      - about: [cat, prudence, departed, dear departed, dead, died, other one, lost, lose, loss, dear]
        message: He looks out of the window for some time. "That is not a Corporation matter."
      - about: [full stop, dot, period, ink]
        message: >-
          "Ink," says Mr Skeat, "is ninepence a bottle. The sense was perfectly clear without."
      - about: [water, hot water, cold, supply, waterworks]
        message: >-
          "Cold water is cheaper. If you mean to undo my economies you will need the Mayor, and she will need papers."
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
          "Seal the warrant, show it to the dragon, and be polite. And go and see Edith Pell. Tell her I was asleep.
          Tell her I know that's worse."
        when: {flag: mayor-roused}
      - message: >-
          "It's only weather," says a voice in the curtains. "If there were anything the matter it would be in writing.
          Show me something in writing."
      - about: [articles, arrangement, contract, writing, muniments, key, deed box]
        message: >-
          "The old papers are downstairs. There's a black key for the door and a tin one for the box, and they're both
          somewhere safe, so we'll never find them. Take a light."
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
          "Miss Pell? Mr Skeat abolished her, and she went home up the fell. Only the Mayor can appoint another, and only
          with a reason."
      - about: [curtains, sofa, hiding, cold]
        message: >-
          "I am not hiding. I am in committee."
      - about: [clock, church, crank]
        message: >-
          "The church is north from the market, on your right. The sexton used to wind it, and left the crank wherever
          he sat down."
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
        unless: {flag: gown-on}
    topics:
      - message: >-
          "The Colonel is in the dining room, and the alligator is in the Palm House. One of them bites. I hope you will
          soon be feeling better."
        when: {overcome: porter}
      - message: >-
          "Patients only. And I know a patient when I see one, because a patient has a dressing gown."
      - about: [gown, dressing gown, patient, patients]
        message: >-
          "They shed them all the way to the station. Shocking. Anybody might pick one up."
      - about: [colonel, strake, teeth]
        message: >-
          "Came for one night, thirty-one years ago. He has mislaid his teeth in the baths, and we are all enjoying the
          rest."
      - about: [alligator, cleopatra, handle]
        message: >-
          "Madam is feeling the cold."
      - about: [bath, great bath, pipes, water, dragon]
        message: >-
          "I understand that there are pipes under the Great Bath. I have never had occasion to know."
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
      - about: [dragon, fight, plan]
        message: >-
          "Head on an ash pole, grind it sharp, six thrusts. She'll give you twelve for each, so go in at seventy or
          don't go. Anything less than a lance is just a way of being introduced." He moves the salt cellar about.
          "Handsome creature. Seems a pity."
        when: {flag: teeth-in}
        otherwise: >-
          "Mff," says the Colonel, with a wealth of technical detail.
      - about: [trunk, key, steel key, room]
        message: >-
          "Had it in the baths. Or at dinner. Or on the terrace."
        when: {flag: teeth-in}
        otherwise: >-
          "Mff," says the Colonel, and points to his gums.
      - message: >-
          "Ask me about the dragon. Nobody has for years."
        when: {flag: teeth-in}
      - message: >-
          "Mff," says the Colonel. He points to his gums, then towards the baths, and then, with longing, at the chop.
      - about: [lance, lance head, pole, grindstone, weapon]
        message: >-
          "Head's in my trunk. Any ash pole will do; they use them for fishing out bathers. Grindstone at the quarry. I
          have been meaning to walk up."
        when: {flag: teeth-in}
        otherwise: >-
          "Mff," says the Colonel, and runs a bread roll through.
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
          "Nothing wrong with the pipes. I've been along every one. It's the other end that's unhappy. If you're going
          to see her you'll want her name, and that's at the First Spring, through the little pipes. Take a wire brush,
          and ask me about the maze."
      - about: [maze, pipes, little pipes, sampler, dumplings, way, spring, first spring]
        message: >-
          "Go in at the manifold and mind my sampler. I didn't do those capitals in red to be pretty, and they're not
          all on the compass. If you go wrong, keep going up till you're out, and start again."
      - about: [fur, scale, lime, vinegar]
        message: >-
          "Same as you get in a kettle, only it's had longer. You can hit it, but a cook wouldn't."
      - about: [wheels, wheel, valves, cistern, order, rhyme, eel]
        message: >-
          "There's a rhyme. I put it on a card, so as not to have to remember it. And have something in your hand when
          you go to look, because the eel won't thank you."
      - about: [dragon, name, water]
        message: >-
          "Fifty years I've had my hand on her pipes. You could tell when it was a good chapter. Went up four degrees
          the night the Tinker got married."
      - about: [salamander]
        message: >-
          "They lived in the hot main. It's only after your ankles for the warmth."
      - about: [tinker, tale, story, chapter]
        message: >-
          "Never heard a word of it. I only get it as temperature. But he's been in some trouble since the autumn, I can
          tell you that."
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
      - about: [methera]
        message: >-
          "You're not as daft as your cap." She hands you a turnip. "Deacon'll follow that anywhere. He's the white one.
          Don't you go leading him up to the fold where Bishop is, because it'd be terrible, and I'd want to watch."
        again: >-
          "You've had your turnip."
        effects:
          - move: {turnip: player}
          - set: counted
          - score: count-the-sheep
        nudge: Bet counts the way shepherds do, and shepherds keep a tally stick.
      - about: [four, "4", pip]
        message: >-
          "That's not it. Not up here. It's on the stick, if you can find where I dropped it."
      - message: >-
          "Deacon's in the Intake and Bishop's in the fold. I'm saying nothing."
        when: {flag: counted}
      - message: >-
          "I've a turnip for anyone who can count. Yan, tan, tethera. What's next? You ANSWER, and then the word."
      - about: [rams, ram, bishop, deacon, turnip, fold, howe]
        message: >-
          "Bishop's black and won't let anyone in the Howe. Deacon's white and greedy. There's nothing on this fell can
          shift either, bar the other."
      - about: [jackdaw, bird, thief, nest, spectacles]
        message: >-
          "He had Miss Pell's specs off her nose. It all goes up the thorn. He's that vain, he'd give you the lot for a
          look at himself."
      - about: [dragon, pell, miss pell]
        message: >-
          "She comes out on the Spout on Thursdays and looks down the lane. And Miss Pell looks up out of her skylight.
          I've told them it's stupid."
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
          Tale, and about my key, of which I am not proud."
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
          "Two commas wanting, and one that has no business there. I have been dismissed by an illiterate."
        tool: dismissal
    topics:
      - message: >-
          "Warrant, name, pen and ink. Wipe your feet. And don't gabble."
        when: {flag: pell-sees}
      - message: >-
          "I do not discuss business with a blur. That jackdaw has my spectacles up the thorn tree. Bring them, and I
          shall see what I think of you."
      - about: [tale, story, tinker, book, end, the end, full stop, articles]
        message: >-
          "One sentence, three hundred years long. I left the Tinker on a rope, looking up, and that man wrote THE END.
          But I know Josiah Skeat, and I would bet my bees he grudged the full stop. If so it is only two more words,
          and one may write on from any two words."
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
          "The Mayor gives the warrant. There is ink in my loft, or else I left it up the mountain."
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
      - message: >-
          "I heard it go," he says, and wipes his eyes. "Lovely. Not a brick left on a brick."
        when: {flag: wall-down}
      - message: >-
          "I built the wall. Up the incline, across Miss Pell's tunnel. Best work I ever did, and I've not slept since.
          I can't touch it, it's guaranteed. But if somebody was to ask me about powder, I'd be bound to be civil."
      - about: [powder, keg, powder house, blasting, key, copper key, matches]
        message: >-
          "Behind the copper door. The lads put the key down somewhere between the farm and the incline, the day they
          were laid off. You'll want matches, and legs."
      - about: [wall, tunnel, adit, hole]
        message: >-
          "Four bricks thick, English bond. She was on the other side the whole time, asking if that was Edith. I said
          it was the gas."
      - about: [incline, wagon, drum, oil, winding house, lever]
        message: >-
          "Stopped. It squealed for a week after they cut the oil, and then it took offence."
      - about: [dragon, pell, miss pell, reader]
        message: >-
          "She put up a handrail when Miss Pell turned sixty. Never mentioned it. I had to brick round the end."
      - about: [skeat, treasurer]
        message: >-
          "Counted the bricks. He'd come down from seeing her with no hat, and he wanted it thick."
      - about: [clinker, cave, cathedral]
        message: >-
          "There's something in the big cave that wasn't there in summer. Have your dinner first, and take the heaviest
          thing you can find."

  # Beasts

  rat:
    description: A Waterworks rat, with a pensionable look. It is sitting on the tea fund.
    strength: 5
    damage: 1
    attack: 25
    points: 3
    in: stores
    wounded: It is reconsidering its position.
    blow: The rat nips your ankle.
    death: The rat takes early retirement through a hole in the floor.
    nudge: A rat is best met with something from your locker in your hand.
    actions:
      - verbs: [give, feed, throw]
        message: The rat looks at it, and settles more firmly on the tea fund. It is not that kind of rat.
        tool: food
  alligator:
    pronoun: she
    synonyms: [cleopatra, crocodile]
    description: Nine feet of cold, miserable handbag.
    strength: 30
    damage: 4
    points: 5
    in: palm-house
    wounded: She has been hurt, and has added it to the list.
    blow: The alligator swings round and closes on your leg.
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
      - verbs: [give, throw, put, show]
        message: She touches it with her nose, finds it cold, and gives you a look. It needs filling.
        tool: stone-bottle
      - verbs: [give, feed, throw]
        message: She is too cold to eat.
        tool: food
  fur:
    name: Fur
    article: the
    synonyms: [limescale, lime, monster]
    description: >-
      What grows in a kettle, if the kettle is a mountain and nobody does anything for three hundred years. It is
      chalk-white, roughly the shape of a bear, and has come out of the pipe to see where the warmth went.
    strength: 30
    damage: 3
    points: 5
    in: valve-hall
    wounded: Large flakes are coming off it.
    blow: The Fur falls against you like a wall.
    death: The Fur slumps into a heap of wet chalk.
    mark: There is a white tidemark on everything.
    nudge: The Fur is only limescale, and any cook knows what shifts that.
    actions:
      - verbs: [throw, pour, put, give, splash, dissolve, use]
        message: The Fur stops, and begins to fizz. It seems to enjoy it, right up to the end.
        tool: vinegar
        effects:
          - destroy: tool
          - kill: fur
          - score: descale-the-fur
        nudge: The Fur is only limescale, and any cook knows what shifts that.
  salamander:
    synonyms: [lizard, newt]
    description: >-
      It should be the colour of a live coal, and is the colour of a dead one. It wants your body heat, and thinks that
      it is kept in the ankles.
    strength: 6
    damage: 1
    attack: 35
    pursue: 60
    wander: 30
    points: 3
    in: [sump, cistern]
    roams: [sump, valve-hall, cistern]
    wounded: It is smoking slightly.
    blow: The salamander fastens on your ankle.
    death: The salamander goes out, with a small pop.
  eel:
    description: As thick as a drainpipe, and recently evicted.
    strength: 12
    damage: 2
    attack: 50
    points: 5
    in: nowhere
    roams: cistern
    wounded: It has a kink in it.
    blow: The eel lashes you across the shins.
    death: The eel has had enough, and pours itself down the drain.
  gander:
    pronoun: he
    synonyms: [goose]
    description: He has the eye of a customs officer, and believes himself the largest bird there is.
    strength: 12
    damage: 2
    attack: 20
    points: 3
    in: garden
    wounded: Some of his feathers are pointing the wrong way.
    blow: The gander takes hold of your leg and twists.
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
    blow: Deacon backs off a few steps and arrives.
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
    blow: Bishop lowers his head and lays it on you.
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
      the size of a pony, all slag and edges. It would break under something heavy.
    strength: 24
    damage: 4
    attack: 40
    points: 10
    in: cathedral
    roams: cathedral
    wounded: Red light shows through the cracks.
    blow: The clinker grinds into you, hot and sharp.
    death: The clinker falls apart with a noise like a grate being raked.
    mark: Cinders are scattered far and wide.
    nudge: The clinker is a kind of stone, and quarrymen have a tool for stone. Eat first.

  # The Occupier

  dragon:
    article: the
    pronoun: she
    synonyms: [maud, occupier, madam]
    description: >-
      She goes round the room twice. She is the green of old bottles, with a grey muzzle, and one eye is watching you
      while the other keeps her place in the book. Only a sharp lance would get through those scales, and she would give
      twelve for every blow. She looks as if she has not been sleeping.
    strength: 120
    damage: 12
    points: 40
    in: hearth
    roams: hearth
    wounded: She is bleeding, and has moved so that it will not get on the book.
    blow: The dragon hits you, with precision and no pleasure.
    death: The dragon lays her chin on the rug. "Oh," she says. "So that is how they go. I always wondered."
    nudge: The dragon can be talked round by a proper Reader, or killed by a well-fed person with a sharp lance.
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
      - verbs: [apologize]
        message: &sorry >-
          You say that you are sorry, and that the town would be if it knew. The dragon looks hard at the ceiling. "It
          is not your place to be," she says. "You have only been there two days. But it is the first time that anyone
          has said it, and I shall keep it, if you don't mind."
      - verbs: [thank]
        message: >-
          "For the water?" She thinks. "Three hundred years. No, do go on, I am only getting my breath."
      - verbs: [give, show]
        message: >-
          She reads it, and then she reads the corrections. "She did not leave," says the dragon. "She was stopped. I
          thought that she had got tired of me." The rug begins to smoulder, and she puts it out with a wet claw.
        tool: dismissal
      - verbs: [give, show]
        message: >-
          "I wondered where that had got to. Keep it. I have eleven thousand."
        tool: scale
      - verbs: [give, show]
        message: >-
          "I have a room full. It is like being given gravel."
        tool: treasure
    topics:
      - about: [maud]
        message: *name
        when: {flag: name-known}
        otherwise: >-
          "Somebody has told you that," says the dragon. "It doesn't count unless you have been to the spring and seen
          where she wrote it."
        again: >-
          "Yes," says Maud. "Don't wear it out."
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
      - about: [tale, story, book, tinker, rope, gorge]
        message: >-
          "He has been shipwrecked ninety times. He has been Pope. I have known him for three hundred years, and he is
          hanging over a gorge, and he looked up and saw - and I am never to know what. I lie here and think of things
          it might have been."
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
        message: >-
          "The best of the twelve at dialogue. She never said goodbye. I expect she was not allowed; but I should have
          liked to be told by someone who was sorry."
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
          "With a sharp lance and a good dinner you might do it. I should not let you win. But I should not think it
          unreasonable."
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

triggers:
  first-steps:
    enter: stores
    message: Something with whiskers looks up from the tea fund. If it comes to blows, WIELD a weapon and ATTACK.
  out-in-the-town:
    enter: market
    message: The mountain is to the north, but nobody gets far in Nether Scalding without calling at the Town Hall.
  coal-booked-out:
    when: {in: treasury, has: coal}
    unless: {flag: one-o-clock}
    message: Mr Skeat, too faint to get up, counts the lumps as they go by and enters them against your wages.
  taken-for-the-laundry:
    when: {in: lobby, has: dressing-gown}
    unless: {flag: gown-on}
    message: The porter eyes the dressing gown over your arm. "Laundry," he says, "goes round the back."
  taken-for-a-patient:
    when: {in: lobby, has: dressing-gown, flag: gown-on}
    message: >-
      The porter's eye falls on the dressing gown, and he shrinks by several inches. "I beg your pardon. I see now that
      you are very poorly. Go anywhere you like."
    effects:
      - pacify: porter
      - score: pass-for-a-patient
    nudge: The porter admits patients, and knows them by their dressing gowns.
  through-the-pipes:
    enter: spring
    message: You slide out of the last pipe head first, and are able, by stages, to stand.
    effects:
      - score: thread-the-pipes
    nudge: The sampler in the Fitters' Mess is a set of directions.
  rams-meet:
    when: {in: fold, at: {white-ram: fold, black-ram: fold}}
    message: >-
      Deacon has seen Bishop, and Bishop has seen Deacon. The noise is like a bank safe falling downstairs. There is
      nothing for you to do but stand well back and wait.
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
  caught-by-the-blast:
    after: 3
    when: {flag: fuse-lit, in: adit}
    unless: {flag: wall-down}
    message: It occurs to you, a little late, that this is not elsewhere.
    effects:
      - strength: -2
  blast:
    after: 3
    when: {flag: fuse-lit}
    message: >-
      The mountain jumps. A quantity of Corporation brickwork leaves the adit and goes out over the valley, and the echo
      is some time putting things back.
    effects:
      - set: wall-down
      - reveal: breach
      - reveal: adit.rubble
      - destroy: adit.fuse
      - destroy: adit.shot-hole
      - describe:
          adit: >-
            A tunnel runs level into the mountain, with a handrail at the height of a small woman. It is strewn with
            rubble, and smells like the morning after a celebration.
      - score: blow-the-wall
    nudge: The fuse is lit. Give it a moment.
  a-voice-ahead:
    enter: gallery
    message: >-
      "Those are not Edith's feet," says a voice ahead of you, so deep that you hear it with your knees. "Well, come in,
      whoever you are. You are letting the cold out."
  first-meeting:
    enter: hearth
    message: >-
      What you took for the far wall opens an eye. "The Waterworks," says the dragon, reading your cap. "Thirty-nine
      days, and they have sent the junior. Do sit down, or talk to me, or whatever it is you came to do. I am not
      burning anything until this evening."
  slain:
    when: {overcome: dragon}
    unless: {flag: tale-resumed}
    effects:
      - score: settle-the-matter
      - win: >-
          It is very quiet, and already getting colder. The town is saved. The Corporation votes you a medal and puts in
          a coal boiler, which is nearly as good and costs only forty times what the Reader did. The Colonel goes home
          without saying goodbye. You rise to be Superintendent, and are thought very sound in a crisis; and only now
          and then, on a Thursday, lying in a bath that is not quite hot, do you wonder what the Tinker saw when he
          looked up. But that is the end of it. Full stop.

# Figures of speech, and people in general.
unexamined: [bather, chin, hand, person, rematch, shoe, warmest]
