# The one coin can be thrown away, and the one apple eaten, before they are needed.
format: 1
id: wasteful
title: Wasteful
scores: {wish: 1}
rooms:
  square:
    name: Square
    description: A fountain plays.
    scenery:
      fountain:
        description: It glitters.
        actions:
          - {verbs: throw, tool: coin, message: Plop., effects: [{destroy: tool}, {score: wish}]}
  stable:
    name: Stable
    description: A turnstile stands here.
    scenery:
      turnstile:
        description: It takes coins.
        actions:
          - {verbs: put, tool: coin, message: Click., effects: [{destroy: tool}, {unlock: gate}]}
  paddock: {name: Paddock, description: It is fenced.}
portals:
  lane: {from: square, direction: east, to: stable, description: a lane}
  gate: {from: stable, direction: east, to: paddock, name: gate, description: a gate, door: locked}
artifacts:
  coin: {description: It is round., in: square}
  apple: {class: food, strength: 2, description: It is red.}
creatures:
  horse:
    description: It is hungry.
    strength: 30
    in: paddock
    actions:
      - {verbs: give, tool: apple, message: It kneels., effects: [{win: You ride away.}]}
