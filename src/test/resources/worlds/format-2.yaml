# Uses every key, condition and effect of format 2. Later releases must go on opening it.
format: 2
id: sampler
title: The Mill
intro: The miller wants {thief.name} found.
strength: 30
flags: [grinding, warned]
counters:
  oil: {max: 5, start: 5}
  pulled: {max: 2}
secrets:
  password: [barley, millet, spelt]
  thief:
    options:
      cook: {name: the cook, den: mill.bin}
      groom: {name: the groom, den: yard}
  levers:
    picks: [first, second]
    options: [red, green, blue]
scores:
  levers: {points: 5, for: starting the mill}
  password: 3
ranks: {0: Sweeper, 10: Miller}
afterword:
  - when: {killed: boar}
    text: There is ham.
    unless: {worn: apron}
    otherwise: There is bread.
amusing: [Sit in the tub.]
alarm: false
unreachable: [moon]
unexamined: [dust]
actions:
  - {verbs: [jump], message: You jump.}
instead:
  - {id: doze, of: wait, when: {seated: mill.tub}, message: You doze., effects: {strength: 1}, repeat: false}
classes:
  weapon: {verbs: whet, message: "The {it} is sharp enough."}
  food: {verbs: sniff, message: It is fresh.}
  treasure: {verbs: bite, message: It is real.}
  tool: {verbs: weigh, message: It has heft.}
  plain: {verbs: admire, message: It is plain.}
rooms:
  mill:
    name: Mill
    region: indoors
    description:
      - Dust hangs in the air, and a door leads north.
      - {when: {flag: grinding}, text: The stones turn.}
    unlisted: [north]
    instead:
      - of: [go]
        except: [north, down]
        when: {not: {visited: yard}}
        unless: {flag: warned}
        message: You walk into a sack.
        nudge: Try north.
        dead-end: true
        effects: {set: warned}
    actions:
      - id: password
        verbs: [say]
        words: "{password}"
        when: {scored: levers}
        unless: {hidden: mill.bin}
        otherwise: Nobody hears.
        again: Once is enough.
        message: The hatch clicks.
        nudge: [Read the beam., Say what it says.]
        effects: [unlock: hatch, open: hatch, score: password]
    scenery:
      beam: Somebody has carved "{Password}" in it.
      shelf: {description: It sags., surface: true}
      tub: {description: It is dry., seat: in}
      bin:
        name: flour bin
        synonyms: [chest]
        description: It is deep.
        article: the
        pronoun: it
        hidden: false
        container: locked
        key: key
        nudge: The bin has a keyhole.
        instead: {of: close, message: The lid is too heavy.}
      panel:
        description: It shows {first}, then {second}.
        actions:
          - verbs: [pull]
            words: "{first}"
            when: {count: {pulled: 0}}
            message: Click.
            repeat: true
            effects: {add: {pulled: 1}}
          - verbs: [pull]
            words: "{second}"
            when: {count: {pulled: {min: 1, max: 1}}}
            message: The mill starts.
            effects: [set: grinding, score: levers, decorate: It is noisy., describe: {it: It is set.}]
          - {verbs: [pull], words: "*", message: Clunk., repeat: true, effects: {set: {pulled: 0}}}
          - verbs: [hit]
            tool: flail
            when: {wielding: flail}
            message: It splinters.
            dead-end: true
            effects: [hide: it, lose: The miller is not pleased.]
  yard: {name: Yard, description: It is muddy.}
  cellar: {name: Cellar, description: It is damp., dark: true, maze: true}
  moon: {name: Moon, description: It is far off.}
portals:
  door:
    from: mill
    direction: north
    to: yard
    back: in
    name: door
    description: a door
    back-description: the mill door
    details: It is split across.
    door: shut
    key: key
  hatch:
    from: mill
    direction: down
    to: cellar
    name: hatch
    description: a hatch
    door: locked
    one-way: true
    guard: boar
    when: {any: [{lit: lamp}, {has: ring}]}
    unless: {provoked: boar}
    otherwise: Not yet.
artifacts:
  key: {description: It is iron., class: tool, in: mill.shelf, group: Ironmongery, spent: {open: mill.bin}}
  lamp: {description: "It holds oil for {oil} turns.", light: unlit, in: mill}
  apron:
    description: It is floury.
    clothing: worn
    spent: {when: {in: cellar}, unless: {lit: here}, message: Your apron catches on a nail.}
  flail: {description: It is ash., class: weapon, strength: 2, in: indoors}
  bun: {description: It is stale., class: food, strength: 2, in: yard}
  ring: {description: It is gold., class: treasure, points: 2, in: "{thief.den}"}
  crumbs: {description: They are small., in: nowhere, hidden: true}
creatures:
  boar:
    description: It is bristly.
    strength: 6
    damage: 2
    attack: 100
    pursue: 0
    in: yard
    rivals: [rat]
    points: {killed: 1, pacified: 4}
    wounded: It limps.
    blow: It nips you.
    death: It keels over.
    mark: The mud is churned up.
    actions:
      - {verbs: give, tool: bun, message: It eats., effects: [transform: {tool: crumbs}, reveal: crumbs, pacify: it]}
      - {verbs: soothe, when: {threat: boar.charge}, message: It stops., repeat: true, effects: [foil: it, calm: it]}
      - {verbs: tease, when: {pacified: it, chance: 50}, message: It squeals., effects: {provoke: it}}
    blows:
      charge:
        warning: The boar lowers its head.
        when: {at: {boar: here}}
        unless: {seated: mill.tub}
        damage: 5
        message: It bowls you over.
        effects: [remove: apron]
        answers:
          - verbs: [shout]
            words: boo
            when: {worn: apron}
            unless: {overcome: rat}
            otherwise: It has seen through you.
            message: It swerves into the wall.
            nudge: Startle it.
            effects: {wound: {boar: 3}}
  rat:
    description: It is fat.
    strength: 1
    wander: 10
    steal: 10
    in: cellar
    roams: [cellar]
    lured-by: [bun]
  lad:
    description: He is idle.
    strength: 5
    in: mill
    topics:
      - id: culprit
        about: ["{thief.name}", thief]
        when: {secret: {thief: [cook, groom]}}
        unless: {locked: hatch}
        otherwise: '"Open the hatch first."'
        again: '"I told you."'
        message: '"I saw it all."'
        nudge: Ask the lad.
        repeat: false
        dead-end: false
        effects: [move: {ring: player}, spill: it]
    orders:
      - id: tidy
        verbs: [shut]
        object: door
        words: please
        when: {open: door}
        unless: {flag: warned}
        otherwise: '"It is shut."'
        again: '"Not again."'
        message: He shuts it and dresses you.
        nudge: Be polite.
        repeat: false
        dead-end: false
        effects: [shut: door, lock: door, wear: apron, light: lamp, clear: warned, kill: rat, destroy: crumbs]
triggers:
  burn: {when: {lit: lamp}, after: 1, repeat: true, effects: {add: {oil: -1}}}
  gutter:
    when: {lit: lamp}
    unless: {count: {oil: {min: 1}}}
    message: The lamp goes out.
    nudge: Save your oil.
    dead-end: true
    repeat: true
    effects: {extinguish: lamp}
  found: {enter: cellar, effects: {win: "You have found where {thief.name} hid the flour."}}
