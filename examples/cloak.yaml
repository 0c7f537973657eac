# After Roger Firth's "Cloak of Darkness", the small game in which adventure systems introduce themselves.
# The idea is his, and the words are ours. The manual's "Writing a world" builds this file up step by step.
#
#   games dragon --world examples/cloak.yaml

format: 2
id: cloak
title: The Interval
intro: >-
  The note said to come to the opera house, and to come alone. You have run all the way through the rain, and it seems
  that everybody else got a note saying not to come at all.

counters:
  scuffs: {max: 2}

scores:
  hang-the-cloak: {points: 1, for: hanging up your cloak}
  read-the-message: {points: 1, for: reading the message}

ranks: {0: Latecomer, 1: Season Ticket Holder, 2: Patron of the Arts}

rooms:
  foyer:
    name: Foyer
    description: A chandelier blazes away for nobody. The street door is north, a cloakroom west and the bar south.
    unlisted: [west, south]
    scenery:
      chandelier: It has three hundred candles, and drips on the best people.
      door:
        name: street door
        description: The rain is trying to get in under it.
    instead:
      - of: north
        message: You did not get this wet in order to go home again.
  cloakroom:
    name: Cloakroom
    description: One brass hook has outlived all the others.
    scenery:
      hook:
        name: brass hook
        synonyms: [peg]
        description: It is number 114.
        surface: true
  bar:
    name: Bar
    description:
      - Somebody has written a message in the sawdust.
      - when: {count: {scuffs: {min: 1}}}
        text: Somebody else has been walking about in it.
    dark: {has: cloak}
    scenery:
      message:
        synonyms: [sawdust, writing]
        description: It was done with the tip of an umbrella.
        actions:
          - verbs: [read, examine]
            when: {count: {scuffs: {max: 1}}}
            message: You crouch, and make it out.
            effects:
              - score: read-the-message
              - win: '"The tenor has fled," it says. "You are on in five minutes." You have waited all your life for this.'
          - verbs: [read, examine]
            message: You crouch, but it is mostly bootprints now.
            effects:
              - lose: '"You are," it says, and then something about minutes. You will wonder for the rest of your life.'
    instead:
      - except: [north, look, inventory]
        unless: {lit: here}
        message: You blunder about in the dark, and something soft scuffs under your boots.
        dead-end: true
        effects:
          - add: {scuffs: 1}

portals:
  curtain: {from: foyer, direction: west, to: cloakroom, name: curtain, description: a plush curtain}
  arch: {from: foyer, direction: south, to: bar, name: arch, description: a gilded arch}

artifacts:
  cloak:
    name: black cloak
    description: It is so black that the light near it goes in and does not come out.
    clothing: worn
    actions:
      - verbs: [drop]
        unless: {in: cloakroom}
        message: It is much too good a cloak to leave lying about. There must be a proper place for it.

triggers:
  hung-up:
    when: {at: {cloak: cloakroom.hook}}
    message: The room seems a little brighter.
    effects:
      - score: hang-the-cloak
