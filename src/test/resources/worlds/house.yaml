# One of everything that the parser has to tell apart. To win: break the egg, and bow in the yard.
format: 1
id: house
title: The House
strength: 10
flags: [cracked]
scores: {omelette: 5}
rooms:
  hall:
    name: Hall
    description: A bare hall.
    actions: {verbs: zorkmid, message: Money talks.}
    scenery:
      box: {description: Plain., container: shut}
  yard:
    name: Yard
    description: A muddy yard.
    actions: {verbs: bow, when: {flag: cracked}, message: Applause., effects: {win: Curtain.}}
    scenery:
      red-pot: {description: Red., container: open}
      blue-pot: {description: Blue., container: open}
  pantry:
    name: Pantry
    description: A cool pantry.
    scenery: {shelf: Empty.}
  loft: {name: Loft, description: A dusty loft.}
  pit: {name: Pit, description: A deep pit.}
  sump: {name: Sump, description: A wet sump.}
portals:
  arch: {from: hall, direction: north, to: yard, description: an arch}
  pantry-door: {name: pantry door, from: hall, direction: east, to: pantry, description: a door, door: shut}
  ladder: {from: hall, direction: up, to: loft, description: a ladder}
  hole: {from: hall, direction: down, to: pit, description: a hole}
  drain: {from: pit, direction: down, to: sump, description: a drain}
artifacts:
  brass-key: {description: Shiny., in: hall}
  iron-key: {description: Rusty., in: hall}
  hammer: {class: weapon, strength: 2, description: Heavy., in: hall}
  bun: {class: food, strength: 3, description: Sticky., in: hall}
  spade: {description: Muddy., in: yard}
  ring: {class: treasure, points: 2, description: Gold., in: hall.box}
  egg:
    description: Speckled.
    in: hall
    actions:
      - verbs: [hit, break]
        tool: hammer
        message: It cracks.
        effects: [{set: cracked}, {score: omelette}]
        nudge: Eggs are for breaking.
      - {verbs: burn, message: Up it goes., effects: {destroy: egg}}
creatures:
  rat:
    description: Whiskery.
    strength: 9
    in: pantry
    actions: {verbs: give, tool: bun, message: It is your friend for life., effects: {pacify: rat}}
  owl: {description: Wise., pronoun: she, strength: 9, in: loft}
  bat: {description: Upside down., pronoun: he, strength: 9, in: loft}
  troll: {description: Large., strength: 50, damage: 3, attack: 100, in: pit}
