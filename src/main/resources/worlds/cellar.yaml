# The short built-in world. It uses most keys, conditions and effects of the format, so it doubles as a
# worked example. Saves refer to its ids: add new ones freely, but never rename or remove one.
format: 2
id: cellar
title: The Cellar of the Drowsy Goose
intro: >-
  It is your first night as pot-washer at the Drowsy Goose, there is snow to the window sills, and the hot water
  has stopped. "It's Tuppence," says Mrs Oddy, steering you toward the cellar. "Our dragon. Ninety years she's kept
  that boiler lit, and now she's sulking. Read the note I've put in your hand, take the lantern, and don't come up
  until it's warm."
strength: 20

flags: [knocked, riddle-answered, wheel-freed, sluice-raised, dragon-content]

scores:
  crack-the-egg: 10
  answer-the-riddle: 5
  find-the-nook: 5
  pass-the-oak-door: 5
  free-the-wheel: 5
  light-the-boiler: 15

# So that nobody is ever too weak to go on.
actions:
  - verbs: [rest]
    message: You sit down and count to a hundred, as Mrs Oddy does. You feel a little better.
    effects:
      - strength: 1
    repeat: true

classes:
  weapon:
    - verbs: [brandish, flourish]
      message: You flourish the {it}, and feel that somebody should have been there to see.
  treasure:
    - verbs: [polish]
      message: You breathe on the {it} and rub it on your apron. Once a pot-washer, always a pot-washer.

rooms:
  stairs:
    name: Foot of the Stairs
    region: stores
    description: >-
      The stairs end here, worn hollow by three centuries of people fetching one more bottle. A pipe runs along
      the wall, and beneath it hangs a slate.
    scenery:
      stairs:
        synonyms: [steps, staircase]
        pronoun: they
        description: Mrs Oddy is at the top of them with her arms folded. You can feel it from here.
        actions:
          - verbs: [climb]
            message: '"Is it warm?" calls Mrs Oddy. It is not. You come down again.'
      pipe: It should be too hot to touch. It has grown an icicle.
      icicle: It is getting longer.
      wall: Whitewashed long ago, by someone who went round the cobwebs.
      slate:
        synonyms: [chalk, writing]
        description: >-
          It says, in chalk: "Oak door to be kept LOCKED. Brass key to be PUT BACK. Whoever is teaching the hen to
          swallow things, STOP."

  pantry:
    name: Pantry
    region: stores
    description: >-
      Shelves of pickles climb into the gloom. A meat safe stands against the wall, and the best soup tureen has
      been filled with straw and turned into a nest.
    scenery:
      shelves:
        synonyms: [shelf, pickles, jars]
        pronoun: they
        description: Onions, walnuts, beetroot, and one jar labelled only "1802". You leave them in peace.
        actions:
          - verbs: [eat, taste, take, open]
            message: You try one onion. When your eyes have stopped running, you put the lid back on.
      safe:
        name: meat safe
        description: A cupboard of pierced tin, proof against flies but not against pot-washers.
        container: shut
        nudge: People put things down in the oddest places when they come for a snack.
      nest:
        synonyms: [soup tureen, straw]
        description: The straw is full of buttons. Whoever sleeps here will swallow anything that shines.

  workshop:
    name: Workshop
    region: stores
    description: >-
      Everything that ever broke at the Goose was brought here to be mended, and is still waiting. A tool chest
      sits under the bench, and sawdust lies deep on the floor.
    scenery:
      chest:
        name: tool chest
        synonyms: [toolbox]
        description: Its lid is painted with the words "PUT IT BACK".
        container: shut
        nudge: A workshop must keep its tools somewhere.
      bench:
        synonyms: [workbench]
        description: On it lies a three-legged stool with two legs.
      stool: It has been next on the list since the old king died.
      sawdust:
        article: some
        description: There is nothing more in it but more sawdust.
        actions:
          - verbs: [examine, search, sweep]
            message: You stir the sawdust with your foot, and turn up a sixpence.
            effects:
              - reveal: sixpence
            nudge: Anything dropped on the workshop floor would vanish at once.

  barrel-hall:
    name: Barrel Hall
    region: stores
    description: >-
      Barrels doze in rows, ticking gently as the ale works. Over them looms the Great Tun, as big as a cottage
      and dry these hundred years. Someone inside it is humming.
    scenery:
      barrels:
        synonyms: [barrel, ale, beer, casks]
        pronoun: they
        description: They are marked Mild, Bitter and Resentful.
        actions:
          - verbs: [drink, taste, open, tap]
            message: >-
              "I can hear that tap," calls Mrs Oddy.
      tun:
        name: Great Tun
        article: the
        description: It has a hatch in its side and a doormat in front. It seems the sort of place where one knocks.
        actions: &knock
          - verbs: [knock, knock on]
            message: The humming stops. "Come in," says a faint voice, "and wipe your feet."
            effects:
              - set: knocked
            again: '"I said come in."'
            nudge: Whoever lives in the Great Tun cares about manners.
      doormat:
        synonyms: [mat]
        description: It says "WELCOME", in a faded sort of way.
    actions: *knock

  tun:
    name: Inside the Great Tun
    description: >-
      The staves curve up around you, black and sweet with old port. Somebody has made a home here, with an
      armchair and an embroidered motto.
    scenery:
      staves:
        synonyms: [port, stave]
        pronoun: they
        description: One deep breath of them and you feel like singing.
      armchair:
        synonyms: [chair]
        description: It has been sat in for a century without getting a dent.
      motto:
        name: embroidered motto
        description: It says "GONE BUT NOT FAR".

  wine-vault:
    name: Wine Vault
    region: vaults
    dark: true
    description: >-
      Racks of wine stretch away under a fur of dust. On the north wall someone has carved a large stone ear.
    scenery:
      racks:
        synonyms: [rack, wine, dust]
        pronoun: they
        description: The good years are at the back, where the guests cannot point at them.
        actions:
          - verbs: [drink, taste, take]
            message: Every bottle has been counted, and so, you suspect, have you.
      ear:
        name: stone ear
        synonyms: [carving, wall]
        description: It is waiting to be told something. Smugglers were fond of passwords.
    actions:
      - verbs: [say no duty, no duty]
        when: {flag: riddle-answered}
        otherwise: The ear twitches. It seems to want to know who sent you.
        message: The ear waggles, and a slice of the north wall grinds aside.
        effects:
          - reveal: gap
          - score: find-the-nook
          - describe: {wine-vault.ear: It has the smug look of an ear that has heard it all.}
        again: The ear heard you the first time.
        nudge: The stone ear would like to hear what Old Jasper told you.

  nook:
    name: Smugglers' Nook
    dark: true
    description: >-
      The smugglers left in a hurry, halfway through a game of cards. Their sea chest still serves as the table,
      and a nailed-up crate as the seat.
    scenery:
      cards:
        synonyms: [game, aces]
        pronoun: they
        description: Each of the players was holding four aces.
      chest:
        name: sea chest
        synonyms: [table]
        description: It is bound with iron, and has a lock of the same.
        container: locked
        key: iron-key
        actions:
          - verbs: [close, lock]
            when: {open: nook.chest}
            message: Its hinges have rusted at last, and it stays open.
        nudge: Smugglers kept the best things under lock and key.
      crate:
        synonyms: [seat, nails]
        description: It is stencilled "HYMN BOOKS" and nailed shut. Any stout weapon would break it.
        container: locked
        actions:
          - verbs: [break, pry]
            tool: weapon
            message: The crate falls to splinters. There is not a hymn book in it, but there is a cutlass.
            effects:
              - spill: it
              - destroy: it
              - describe:
                  nook: The smugglers left in a hurry, halfway through a game of cards. Their sea chest still serves as the table.
            nudge: Nobody nails up hymn books so firmly.

  coal-hole:
    name: Coal Hole
    region: vaults
    dark: true
    description: >-
      A black heap rises to the ceiling and drinks your light. Silver trails wander over the floor, each as wide
      as a tea tray. A grating is set in one corner.
    scenery:
      heap:
        name: black heap
        synonyms: [slack]
        description: It is nearly all slack, too fine to burn.
      trails:
        name: silver trails
        synonyms: [trail, slime]
        pronoun: they
        description: They make a wide, respectful curve around one spilt grain of salt.
      grating: It lifts only from below.

  undercroft:
    name: Undercroft
    description: >-
      Squat pillars hold up the inn, as they held up the abbey before it. Gnawed rinds litter the flagstones.
      From the north comes a small, smoky sniff.
    scenery:
      pillars:
        synonyms: [pillar, monk]
        pronoun: they
        description: On one a monk is carved, warming his feet on a very young dragon.
      rinds:
        synonyms: [rind]
        pronoun: they
        description: Someone here would do a great deal for cheese.
      flagstones:
        pronoun: they
        description: They are cold enough to feel through your boots.
      vaulting:
        synonyms: [inn, abbey, goose, hams]
        description: The abbey built it to last until Judgement Day. The inn has hung hams from it in the meantime.
      sniff:
        description: It is the sniff of someone who would hate you to think that she was crying.

  cistern:
    name: Cistern
    description: >-
      You stand on a ledge above black water, which is deep and very nearly ice. An iron wheel juts from the wall.
    scenery:
      ledge: Narrow and slippery. This would be a poor place to jump.
      water:
        name: black water
        synonyms: [ice]
        article: some
        description: Your reflection looks as though it would like to go home.
      wheel:
        name: iron wheel
        synonyms: [rust]
        description: It works the sluice, or did before it rusted solid. In the scullery you would use vinegar.
        actions:
          - verbs: [put, pour, clean]
            tool: vinegar
            message: The vinegar fizzes, and the rust runs off in streaks.
            effects:
              - destroy: tool
              - set: wheel-freed
              - score: free-the-wheel
              - describe: {cistern.wheel: It is bright and ready to turn. It smells of chips.}
            nudge: Any pot-washer knows what shifts rust.
          - verbs: [turn]
            when: {flag: wheel-freed}
            unless: {flag: sluice-raised}
            otherwise: It is rusted solid.
            message: You turn the wheel, and the sluice rises, dripping.
            effects:
              - unlock: sluice
              - open: sluice
              - set: sluice-raised
            repeat: true
          - verbs: [turn]
            when: {flag: sluice-raised}
            message: You turn the wheel back, and the sluice comes down with a boom.
            effects:
              - shut: sluice
              - lock: sluice
              - clear: sluice-raised
            repeat: true
    actions:
      - verbs: [jump, swim, dive]
        message: >-
          The cold closes on you like a fist. An old current drags you under, along and up, and leaves you
          coughing among the barrels. You would not survive much of that.
        effects:
          - strength: -8
          - move: {player: barrel-hall}
        repeat: true

  near-drain:
    name: Twisty Drain
    region: drains
    dark: true
    maze: true
    description: You are in a twist of little brick drains, all alike. A black feather is stuck to the east side.
    scenery:
      drains: &drains
        synonyms: [drain, bricks]
        pronoun: they
        description: If you have seen one, you have seen them all, perhaps several times.
      feather:
        name: black feather
        description: A jackdaw dropped it on the way home.

  far-drain:
    name: Twisty Drain
    region: drains
    dark: true
    maze: true
    description: You are in a twist of little brick drains, all alike, except that this one has a nest in it.
    scenery:
      drains: *drains
      nest:
        synonyms: [twigs]
        description: It is built of twigs and hairpins, by someone who would trade anything for a bright button.
        container: open
        actions:
          - verbs: [close]
            message: The jackdaw has not got as far as a lid.

  boiler-room:
    name: Boiler Room
    description: >-
      The copper boiler fills half the room, cold and silent, with its firebox at the bottom. Beside it lies a
      velvet cushion with a small dent in the middle.
    scenery:
      boiler:
        name: copper boiler
        description: It wants two things, coal in the firebox and a dragon in a good mood.
      firebox:
        synonyms: [fire, furnace, grate]
        description: A sooty iron cave, where the coal goes.
        container: shut
        nudge: The boiler will need fuel.
        actions:
          - verbs: [put, light]
            tool: ember
            when: {at: {coal: boiler-room.firebox}}
            otherwise: There is no coal in the firebox for it to light.
            message: You tip the ember in, and the coal catches.
            effects:
              - score: light-the-boiler
              - win: >-
                  The pipes knock and the Goose grows warm. Mrs Oddy thanks you, and asks where Tuppence is, and
                  is quiet for a while. From now on somebody must get up at four to light the boiler, and you know
                  who. Perhaps there was a kinder way.
            nudge: That ember is the last fire in the house.
      cushion:
        name: velvet cushion
        synonyms: [dent, hoard]
        description: This is where Tuppence keeps her hoard. The dent is the size of one ruby, and has a hen's feather in it.

portals:
  pantry-arch:
    from: stairs
    direction: west
    to: pantry
    name: arch
    description: an arch that smells of pickles
    back-description: an arch leading back to the stairs
    unless: {has: coal}
    otherwise: '"Not in my pantry with that coal!" calls Mrs Oddy, who can hear dirt. "Put it down first."'
  workshop-door:
    from: stairs
    direction: east
    to: workshop
    name: plank door
    description: a plank door
    details: It has been mended with a piece of another door.
    door: shut
  passage:
    from: stairs
    direction: north
    to: barrel-hall
    name: passage
    description: a wide passage
  hatch:
    from: barrel-hall
    direction: in
    to: tun
    name: hatch
    description: a round hatch in the Great Tun
    back-description: a round hatch
    when: {flag: knocked}
    otherwise: '"Visitors knock," says a faint voice.'
    actions: *knock
  vault-arch:
    from: barrel-hall
    direction: west
    to: wine-vault
    name: low arch
    description: a low arch
  coal-door:
    from: barrel-hall
    direction: east
    to: coal-hole
    name: sooty door
    description: a sooty door
    door: open
  gap:
    from: wine-vault
    direction: north
    to: nook
    name: gap
    description: a gap one smuggler wide
    hidden: true
  oak-door:
    from: barrel-hall
    direction: north
    to: undercroft
    description: a heavy oak door
    name: oak door
    details: It has a brass lock, and is scorched at about the height of your knee.
    door: locked
    key: brass-key
    nudge: The slate by the stairs says what opens the oak door.
    actions:
      - verbs: [lock]
        unless: {locked: oak-door}
        message: The lock has turned once tonight, and considers that enough.
  boiler-arch:
    from: undercroft
    direction: north
    to: boiler-room
    name: scorched arch
    description: a scorched arch
    guard: rat
  steps:
    from: undercroft
    direction: down
    to: cistern
    name: mossy steps
    pronoun: they
    description: a flight of mossy steps
  sluice:
    from: cistern
    direction: east
    to: near-drain
    name: sluice
    synonyms: [gate]
    description: a sluice gate
    details: It has no handle and no keyhole. A chain runs from it toward the wheel.
    door: locked
  crooked-drain:
    from: near-drain
    direction: east
    to: far-drain
    back: south
    description: a crooked way
  looping-drain:
    from: near-drain
    direction: north
    to: near-drain
    one-way: true
    description: a crooked way
  sloping-drain:
    from: far-drain
    direction: west
    to: near-drain
    one-way: true
    description: a crooked way
  shaft:
    from: far-drain
    direction: up
    to: coal-hole
    name: shaft
    one-way: true
    description: a shaft with a grating at the top

artifacts:
  note:
    synonyms: [paper, letter]
    description: >-
      It says: "1. Coal in firebox. 2. Find out what ails dragon. 3. Mend it. Look at everything, ask anybody, and
      do NOT hit her, she is older than you and better at it."
    in: player
  lantern:
    name: tin lantern
    synonyms: [lamp]
    class: tool
    light: unlit
    description: Dented, dependable, and full of oil.
    in: stairs
    nudge: Parts of the cellar are dark, and Mrs Oddy did say what to take.
  basket:
    name: wicker basket
    description: It has carried everything from eggs to, on one occasion, the vicar.
    container: open
    in: [stairs, pantry]
    actions:
      - verbs: [close]
        message: It has had no lid since the vicar.
  hammer:
    class: tool
    description: The Goose's answer to most problems.
    in: [workshop, workshop.chest]
    nudge: You will want something to crack a hard shell with.
  poker:
    name: iron poker
    class: weapon
    strength: 4
    description: A yard of iron, with a bend in it from some earlier disagreement.
    in: stores
  cutlass:
    synonyms: [sword]
    class: weapon
    strength: 7
    description: It has opened more bottles than battles, but the edge is good.
    in: nook.crate
  brass-key:
    class: tool
    description: A big brass key. Its label says "OAK DOOR. PUT IT BACK."
    in: [pantry.safe, workshop.chest, vaults]
    nudge: Nobody ever puts the brass key back. Try inside things, and in the dark places.
  iron-key:
    class: tool
    description: A small iron key that smells of the sea.
    in: nowhere
  egg:
    name: speckled egg
    synonyms: [shell]
    description: It is as hard as a cobble, and something inside it rattles. A faint red glow shows through the shell.
    in: pantry
    nudge: The hen swallows things that shine. Where would they turn up next?
    actions:
      - verbs: [hit, break, crack, open]
        tool: hammer
        unless: {in: pantry}
        otherwise: Not in front of the hen. Take it somewhere else.
        message: At the third blow the shell gives way, and there is a ruby where the yolk should be.
        effects:
          - transform: {egg: ruby}
          - score: crack-the-egg
        nudge: Eggs do not usually rattle.
      - verbs: [eat]
        message: You would lose a tooth. This egg calls for a hammer.
  ruby:
    synonyms: [gem, jewel]
    class: treasure
    points: 10
    description: It is the size of a walnut, and worn smooth by ninety years of being slept on.
    in: nowhere
  sixpence:
    synonyms: [coin]
    class: treasure
    points: 2
    description: A week's wages, if you break nothing.
    hidden: true
    in: workshop
  pearls:
    name: string of pearls
    synonyms: [necklace]
    class: treasure
    points: 5
    description: No duty has been paid on any of them.
    in: nook.chest
  thimble:
    name: gold thimble
    class: treasure
    points: 3
    description: Mrs Oddy has been blaming the curate for its loss.
    in: jackdaw
  spoon:
    name: silver spoon
    class: treasure
    points: 2
    description: One of a set of twelve, of which the Goose still has four.
    in: far-drain.nest
  button:
    name: bright button
    description: Worthless, but very shiny. A bird would think it the finest thing in the world.
  cheese:
    name: wedge of cheese
    synonyms: [stilton]
    class: food
    strength: 4
    description: A Stilton of great age and force of character.
    in: pantry.safe
  pie:
    name: pork pie
    class: food
    strength: 8
    description: Built to last.
    in: stores
  kipper:
    synonyms: [fish]
    class: food
    strength: 2
    description: Any cat would follow it to the ends of the earth.
    in: [pantry, pantry.safe]
  salt:
    name: bag of salt
    class: tool
    description: Coarse salt, for throwing on icy steps and other slippery things.
    in: stores
  cordial:
    name: green bottle
    synonyms: [cordial, elderflower]
    class: food
    strength: 6
    description: The label says "Elderflower Cordial. Restores the Faint."
    in: wine-vault
  vinegar:
    name: green bottle
    synonyms: [vinegar]
    class: tool
    description: The label says "Claret", but that has been crossed out and "Vinegar" written underneath.
    in: vaults
    actions:
      - verbs: [drink, eat, taste]
        message: One sip turns your face inside out.
        effects:
          - strength: -1
        repeat: true
  coal:
    name: lump of coal
    description: The last good lump, and as big as a loaf.
    in: coal-hole
    nudge: A boiler needs fuel, and a cellar has a place for keeping it.
  ember:
    name: glowing ember
    light: lit
    description: All that Tuppence left behind. It would light a fire, just once.
    in: nowhere

creatures:
  hen:
    name: brown hen
    synonyms: [chicken, bird]
    pronoun: she
    description: She has the look of someone who has lately laid something difficult.
    strength: 3
    in: pantry
    actions:
      - verbs: [attack]
        message: She looks at you, first with one eye and then with the other. You think better of it.
    topics:
      - message: '"Tuck," says the hen, guiltily.'

  cat:
    name: ginger cat
    synonyms: [tom, tomcat, kitty, puss]
    pronoun: he
    description: He is employed to deal with rats, but will not walk to work for less than a kipper.
    strength: 18
    damage: 3
    wander: 20
    in: stores
    roams: [stores, undercroft]
    rivals: rat
    lured-by: kipper
    wounded: One ear has a new notch in it.
    blow: The cat signs his name on your wrist.
    death: The cat gives up one of his lives, and stalks off to spend the rest at another inn.
    actions:
      - verbs: [stroke, pet]
        message: He allows it.
      - verbs: [give, feed, show, throw]
        message: You let him smell it, and keep hold. He will follow it anywhere now, even to work.
        tool: kipper

  ghost:
    name: Old Jasper
    synonyms: [ghost, cellarman]
    article: none
    pronoun: he
    description: He was cellarman here until he died, and saw no reason to stop. He looks as if he would enjoy a talk.
    strength: 1
    in: tun
    actions:
      - verbs: [attack]
        message: Your blow goes straight through. "Draughty tonight," says Old Jasper.
    topics:
      - about: [bottle, a bottle]
        message: >-
          "A bottle! A hundred years I've waited." He drops an iron key at your feet. "Go to the stone ear in the
          wine vault and say NO DUTY. Now I believe I shall have a nap." He fades, from the boots up.
        effects:
          - set: riddle-answered
          - score: answer-the-riddle
          - move: {iron-key: here}
          - hide: ghost
          - describe:
              barrel-hall: >-
                Barrels doze in rows, ticking gently as the ale works. Over them looms the Great Tun, as big as a
                cottage and dry these hundred years. It has begun, very faintly, to snore.
          - decorate: Someone has chalked NO DUTY on the staves, in case you forget.
        nudge: Old Jasper has a riddle, and the wine vault is full of the answer.
      - about: [dragon, tuppence, boiler, ruby, hoard]
        message: '"One ruby, that''s all her hoard, and it went the day the hen got out. I draw no conclusions."'
      - about: [hen, egg]
        message: '"What goes into a hen comes out of a hen, generally gift-wrapped. You''ll want the hammer."'
      - about: [rat, cat, cheese]
        message: '"You can fight that rat, or bribe him, or bring the cat. I always found cheese cheapest."'
      - about: [key, brass key, door, oak door]
        message: '"Never in the same place twice. Look inside things, and take a light."'
      - message: >-
          "Ask me about the dragon, the rat or the key," says Old Jasper. "Or answer me this: what has a neck and
          no head, and wears a cork for a hat?"

  slug:
    name: enormous slug
    description: It is the size of a bolster, and it is charging at you. There is no hurry.
    strength: 8
    damage: 1
    attack: 25
    pursue: 30
    points: 3
    in: coal-hole
    roams: [coal-hole, barrel-hall]
    wounded: It is leaking.
    blow: The slug rasps your ankle.
    death: The slug subsides with a long sigh.
    mark: A sticky patch shows where the slug made its last stand.
    actions:
      - verbs: [throw, put, pour]
        tool: salt
        message: You let fly with the salt. It is over quickly, by the standards of slugs.
        effects:
          - destroy: tool
          - kill: it

  rat:
    name: king rat
    pronoun: he
    description: He is as big as a terrier and wears a napkin ring for a crown. He looks hungry enough to take a bribe.
    strength: 12
    damage: 3
    attack: 20
    points: 5
    in: undercroft
    wounded: His crown has slipped over one eye.
    blow: The king rat sinks his teeth into your shin.
    death: The king rat topples, and his reign is over.
    mark: Tufts of grey fur mark the end of a dynasty.
    nudge: The king rat might yield to cheese, a cat or a poker.
    actions:
      - verbs: [give, throw]
        tool: cheese
        message: The king rat accepts your tribute, and waves you on with his mouth full.
        effects:
          - destroy: tool
          - pacify: rat
        nudge: Kings expect tribute, and the rinds show what kind.
      - verbs: [give, throw]
        message: The king rat waves it away. The rinds on the floor show what he considers tribute.
        tool: [pie, kipper, cordial]

  jackdaw:
    synonyms: [bird, thief]
    description: A dapper thief in a grey hood. It cares nothing for value, and would swap all it has for a button.
    strength: 4
    damage: 1
    wander: 25
    steal: 30
    points: 5
    in: drains
    roams: drains
    death: The jackdaw falls in a puff of feathers.
    actions:
      - verbs: [give, throw]
        tool: button
        message: The jackdaw drops everything, takes the button, and retires from crime.
        effects:
          - spill: jackdaw
          - move: {button: jackdaw}
          - pacify: jackdaw

  dragon:
    name: small dragon
    synonyms: [tuppence]
    pronoun: she
    description: >-
      Tuppence is the size of a spaniel and the colour of a new penny. She lies with her back to the cushion and her
      tail over her nose. Now and then a tear hisses on the floor.
    strength: 24
    damage: 5
    points: 15
    in: boiler-room
    wounded: She is hurt, and more than that, astonished.
    blow: Tuppence breathes on you. It is a small flame, but she knows just where to put it.
    death: Tuppence gives you one long look, and goes out like a candle.
    mark: There is a small scorched outline on the floor.
    actions:
      - verbs: [give, show]
        tool: ruby
        unless: {overcome: dragon}
        message: >-
          Tuppence opens one eye, then both. She carries the ruby to her cushion, counts it twice, and begins to
          purr like a kettle. Then she looks from you to the firebox, ready for work.
        effects:
          - destroy: tool
          - set: dragon-content
          - pacify: dragon
          - describe:
              dragon: Tuppence is curled round her ruby, glowing. She is waiting for coal in an open firebox.
          - describe:
              boiler-room.cushion: It holds the entire hoard, and the hoard's owner.
          - decorate: {undercroft: The sniff has a purr in it now.}
        nudge: Tuppence is pining for her hoard.
      - verbs: [attack, pull, tickle]
        when: {flag: dragon-content}
        message: She has only just cheered up. You could not face Mrs Oddy.
      - verbs: [pull, tickle]
        message: There is a saying about this. Tuppence uncoils.
        effects:
          - provoke: dragon
      - verbs: [stroke, pet]
        message: She is barely warm. She leans on your hand a little, without meaning to.
      - verbs: [give, show]
        message: Tuppence looks at it with one wet eye. It is kindly meant, but it is not red.
        tool: [button, sixpence, pearls, thimble, spoon]
        unless: {flag: dragon-content}
    topics:
      - when: {flag: dragon-content}
        message: '"Coal in the firebox, please, and leave it open," says Tuppence. "Then stand well back."'
      - about: [hen, feather, egg]
        message: '"She came to tea," says Tuppence. "She admired it very closely. Why do you ask?"'
      - message: >-
          "I had a hoard," says Tuppence. "It was a ruby. I only shut my eyes for a moment. A dragon with no hoard
          is just a lizard, and lizards do not light boilers."

triggers:
  first-time-below:
    enter: undercroft
    effects:
      - score: pass-the-oak-door
  egg-draws-near:
    when: {in: boiler-room, has: egg}
    message: Tuppence's nostrils twitch toward the egg, and she frowns, as if trying to remember a tune.
  mrs-oddy-calls:
    after: 40
    unless: {flag: dragon-content}
    message: 'Mrs Oddy''s voice comes down the pipes: "The bishop has frozen to his bath! No rush!"'
    repeat: true
  last-spark:
    when: {overcome: dragon, in: boiler-room}
    unless: {flag: dragon-content}
    message: Where she lay, one ember is still glowing.
    effects:
      - move: {ember: boiler-room}
  boiler-lit:
    when:
      flag: dragon-content
      in: boiler-room
      at: {coal: boiler-room.firebox, dragon: boiler-room}
      open: boiler-room.firebox
    message: Tuppence takes a breath that goes on for some time, and lets it out into the firebox.
    effects:
      - score: light-the-boiler
      - win: >-
          The coal roars, the pipes knock, and far above a bishop cheers. Mrs Oddy meets you on the stairs with hot
          cocoa and the title of Keeper of the Dragon. You will still be washing the pots, but in warm water.
    nudge: Tuppence is willing. All she needs is coal in the open firebox.

# Figures of speech, and the inn's own name.
unexamined: [fur, goose, home, twist]
