# No weapon, and a guard that only an answer moves.
format: 1
id: wit-only
title: Wit Only
rooms:
  road: {name: Road, description: It is dusty.}
  city: {name: City, description: It is loud.}
portals:
  pass: {from: road, direction: north, to: city, description: a pass, guard: sphinx}
creatures:
  sphinx:
    description: She waits.
    strength: 500
    damage: 50
    in: road
    topics:
      - {about: [echo], message: She bows., effects: [{pacify: sphinx}]}
      - {message: "\"What answers without being asked?\""}
triggers:
  arrive: {enter: city, effects: [{win: You are through.}]}
