# The guard kills at a blow, and there is nothing to fight it with.
format: 1
id: hopeless-fight
title: Hopeless Fight
rooms:
  road: {name: Road, description: It is dusty.}
  castle: {name: Castle, description: It is grand.}
portals:
  drawbridge: {from: road, direction: north, to: castle, description: a drawbridge, guard: giant}
creatures:
  giant: {description: He is vast., strength: 500, damage: 50, in: road}
triggers:
  arrive: {enter: castle, effects: [{win: You are in.}]}
