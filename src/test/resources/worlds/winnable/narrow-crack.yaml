# The ladder is needed first, and must then be put down to pass the crack.
format: 1
id: narrow-crack
title: Narrow Crack
rooms:
  cave: {name: Cave, description: It drips.}
  loft: {name: Loft, description: It is high.}
  grotto: {name: Grotto, description: It sparkles.}
portals:
  hole: {from: cave, direction: up, to: loft, description: a hole, when: {has: ladder}, otherwise: It is too high.}
  crack: {from: cave, direction: east, to: grotto, description: a crack, unless: {has: ladder}, otherwise: The ladder jams.}
artifacts:
  ladder: {class: tool, description: It is long., in: cave}
  crystal: {description: It hums., in: loft}
triggers:
  sing: {when: {in: grotto, has: crystal}, effects: [{win: It sings.}]}
