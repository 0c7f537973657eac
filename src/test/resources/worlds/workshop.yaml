# A room in which a careless reading does harm, and one of each move that format 2 added. To win: sound the gong.
format: 2
id: workshop
title: The Workshop
strength: 10
flags: [oiled]
counters: {turns: {max: 3}}
secrets: {word: [marrow]}
rooms:
  workshop:
    name: Workshop
    description: A workshop under a skylight.
    scenery:
      bench: {description: Scarred., surface: true}
      crate: {description: Deal., container: shut}
      stool: {description: Three legs., seat: "on"}
      gong: {description: Brass., actions: {verbs: sound, message: Bong., effects: {win: Dinner.}}}
      live-cable: {description: It hums., actions: {verbs: cut, message: A flash., effects: {strength: -99}}}
      dead-cable: It does not hum.
      hinge:
        description: Stiff.
        actions:
          - {verbs: oil, tool: can, message: It swings., effects: {set: oiled}}
          - {verbs: oil, tool: pork-pie, message: It is not that greasy.}
      wall: {description: Thin., actions: {verbs: blow up, message: You think better of it.}}
      slate:
        description: Blank.
        actions:
          - {verbs: write, words: "{word}", message: The right word.}
          - {verbs: write, words: "*", message: Some other word.}
          - {verbs: write, message: No word at all.}
  loft:
    name: Dr. Ames's Loft
    description: A low loft.
    scenery: {lever: Long.}
  pit: {name: Pit, description: Deep.}
portals:
  steps: {from: workshop, direction: up, to: loft, description: the steps behind the gong}
  hatch: {name: hatch, from: workshop, direction: north, to: pit, description: a hatch, door: shut, one-way: true}
artifacts:
  plan: {description: Creased., in: workshop, actions: {verbs: burn, message: It is ash., effects: {destroy: plan}}}
  pork-pie: {class: food, strength: 3, description: Cold., in: player}
  apple: {class: food, strength: 1, description: Green., in: workshop.crate}
  can: {name: oil can, synonyms: lever oil, description: Full., in: player}
  down-jacket: {description: Warm., clothing: unworn, in: player}
  axe: {class: weapon, strength: 2, description: Sharp., in: workshop}
  long-nail: {description: Long., in: workshop}
  short-nail: {description: Short., in: workshop}
  bent-nail: {description: Bent., in: workshop}
creatures:
  joiner:
    description: Dusty.
    pronoun: she
    strength: 9
    damage: 1
    in: workshop
    topics:
      - message: '"Ask me about glue."'
      - {about: [glue pot, pot], message: '"It is on the hob."'}
      - {about: [glue], message: '"It takes a day to set."'}
      - {about: [plan], message: '"I drew it."'}
    orders:
      - {verbs: pull, object: loft.lever, message: She goes up and pulls it.}
triggers:
  fall: {enter: pit, message: You fall., effects: {strength: -99}}
